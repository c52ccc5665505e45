"""All that checking a game's rules can depend on, so that an edit to a card needn't have them checked again.

    givens_of(before) == givens_of(after)    # if only a card's effect, texts or figures differ

Everything counts unless it is left out here by name, so a new part of an entry is safe by default. Spans are
equal if they are of the very same text, which `read.unmoved` keeps true for the rest of an edited file.
"""

from collections.abc import Callable, Mapping
from dataclasses import fields
from functools import cache
from itertools import chain
from operator import attrgetter

from rulewright.check.names import Names
from rulewright.link.linked import Draft
from rulewright.model.nouns import Design, Entry, Nouns

# Only messages and printing read these of a design, a word or a module, and the rules' model has no copy.
_PRESENTATION = ("span", "spans", "wording", "source", "sources", "icon", "icon_span", "color", "image")


def givens_of(names: Names) -> object:
    nouns = names.nouns
    drafts = [*names.drafted_values.values(), *names.routines.values(), *names.rules.values()]
    drafts += [*names.keywords.values(), *names.checks.values(), *chain(*names.amendments.values())]
    return [_draft(draft) for draft in drafts], _nouns(nouns), {*names.modified}, {*names.broken}


def _draft(draft: Draft) -> object:
    """The entry of an implied value is the value itself, whose code follows from the rest."""
    return _parts(draft, "entry"), _getter(Entry)(draft.entry)


def _nouns(nouns: Nouns) -> object:
    in_full: dict[str, Mapping[str, Entry]] = {
        name: getattr(nouns, name) for name in ("options", "kinds", "fields", "zones", "counters")
    }
    entries = [nouns.about, *(entry for found in in_full.values() for entry in found.values())]
    revisions = [revision for found in nouns.revisions.values() for revision in found]
    apart = ("about", "modules", "words", "designs", "revisions", "translations")
    return (
        _parts(nouns, *in_full, *apart),
        [_parts(entry) for entry in entries],
        [_parts(word, *_PRESENTATION) for word in nouns.words.values()],
        [_parts(module, *_PRESENTATION) for module in nouns.modules.values()],
        [_design(design, nouns) for design in nouns.designs.values()],
        [*nouns.revisions],
        [_parts(revision, "span", "design") for revision in revisions],
        [revision.design and _design(revision.design, nouns) for revision in revisions],
    )


def _design(design: Design, nouns: Nouns) -> object:
    """Its code is checked after the rules. Its figures only matter to them if it is part of a map."""
    printed = design.fields
    if design.family != "board" and not (nouns.maps and design.id in nouns.maps.links):
        printed = {name: value for name, value in printed.items() if not isinstance(value, int)}
    return _parts(design, *_PRESENTATION, "code", "count", "fields"), design.wording.plural, printed


def _parts(entry: object, *left_out: str) -> object:
    entry_class: type = type(entry)
    return _getter(entry_class, *left_out)(entry)


@cache
def _getter(entry_class: type, *left_out: str) -> Callable[[object], object]:
    return attrgetter(*(part.name for part in fields(entry_class) if part.name not in left_out))
