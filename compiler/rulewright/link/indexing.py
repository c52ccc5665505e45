"""What linking adds to the index of names: every definition, and the uses that aren't in code or in texts.

    zones:
      deck: {holds: card}      defines the zone `deck`, and uses the kind `card`

These are generators, which the index only runs when it is asked.
"""

import re
from collections.abc import Collection, Iterable, Iterator
from typing import cast, get_args

from rulewright.diagnostics import Span
from rulewright.diagnostics.names import NameSection, Occurrence
from rulewright.link.documents import Document
from rulewright.link.linked import Section
from rulewright.link.typenames import listed_words
from rulewright.model.nouns import Nouns
from rulewright.read import Mapping, Node, Scalar
from rulewright.validate.derived import DESIGN_SECTIONS

_DEFINING = ("kinds", "zones", "counters", "options", *get_args(Section))
_TYPED = ("counters", "options")
_QUOTED_WORD = re.compile(r"\w+(?=[^{}]*\})")
_ICON = re.compile(r"\[(\w+)\]")


def index_documents(documents: list[Document], nouns: Nouns) -> Iterator[Occurrence]:
    yield from _holes_in_phrases(documents)
    for document in documents:
        if document.role == "translation":
            yield from _index_translation(document.node, nouns)
        else:
            yield from _index_declarations(document, nouns)


def index_fields(design: Mapping, fields: Collection[str]) -> Iterator[Occurrence]:
    """The keys of a design, or of a change to one. In a table, they are the headers."""
    for name, key in design.keys.items():
        if name in fields:
            yield Occurrence("fields", name, key.span)
    yield from _index_layers(design)


def index_icons(texts: Iterable[Span], nouns: Nouns) -> Iterator[Occurrence]:
    """`Gain 2 [coins].` shows a counter's icon. Of names that are spelt alike, these come first."""
    meanings: dict[NameSection, Collection[str]] = {
        "counters": nouns.counters,
        "words": nouns.words,
        "fields": nouns.fields,
        "kinds": nouns.kinds,
        "zones": nouns.zones,
        "designs": nouns.designs,
    }
    for text in texts:
        for icon in _ICON.finditer(text.text):
            found = [(section, icon[1]) for section, ids in meanings.items() if icon[1] in ids]
            if f"{icon[1]}s" in nouns.counters:
                found.append(("counters", f"{icon[1]}s"))
            if found:
                start, end = icon.span(1)
                yield Occurrence(*found[0], Span(text.origin, text.start + start, text.start + end))


def index_looked_up(found: Iterable[tuple[str, str, Scalar]], nouns: Nouns) -> Iterator[Occurrence]:
    """`found` has what was looked for, as a message calls it, then the id, and where it is written."""
    for what, name, written in found:
        if section := _section_of(what, name, nouns):
            yield Occurrence(section, name, written.span)


def _section_of(what: str, name: str, nouns: Nouns) -> NameSection | None:
    """None for a word of the format itself, such as `player` after `per`, or `count` under `sources`."""
    if what.startswith("kind"):
        return "kinds" if name in nouns.kinds else None
    if what == "field":
        return "fields" if name in nouns.fields else None
    if what.startswith(("design", "board")):  # or the zone, counter or value that may stand in its place
        return "designs" if name in nouns.designs else "values"
    return cast(NameSection, f"{what}s")


def _index_declarations(document: Document, nouns: Nouns) -> Iterator[Occurrence]:
    node = document.node
    for name in node.scalars("game"):
        yield _as_definition("game", name)
    for name in node.scalars("module"):
        yield _as_definition("modules", name)
    for name in node.scalars("extends"):
        yield Occurrence("game", name.text, name.span)
    for section in _DEFINING:
        yield from (
            _as_definition(cast(NameSection, section), key) for key in node.mapping(section).keys.values()
        )
    for section in _TYPED:
        for entry in node.mapping(section).values.values():
            yield from _words_of_type(entry)
    for kind in node.mapping("kinds"):
        yield from _parts_of_kind(node.mapping("kinds").mapping(kind))
    for key in node.mapping("words").keys.values():
        section = _section_of_word(key.text, nouns)
        yield Occurrence(section, key.text, key.span, is_definition=section == "words")


def _parts_of_kind(kind: Mapping) -> Iterator[Occurrence]:
    for key, field in kind.mapping("fields").pairs():
        yield _as_definition("fields", key)
        yield from _words_of_type(field)
    yield from _index_layers(kind)


def _words_of_type(entry: Node) -> Iterator[Occurrence]:
    types = [entry.get("type"), entry.get("by")] if isinstance(entry, Mapping) else [entry]
    return (_as_definition("words", word) for written in types for word in listed_words(written))


def _index_layers(entry: Mapping) -> Iterator[Occurrence]:
    legend = entry.mapping("legend")
    return (_as_definition("fields", layer) for symbol in legend for layer in legend.scalars(symbol))


def _index_translation(translation: Mapping, nouns: Nouns) -> Iterator[Occurrence]:
    for section in translation:
        for key in translation.mapping(section).keys.values():
            if section in DESIGN_SECTIONS:
                yield Occurrence("designs", key.text, key.span)
            elif section == "words":
                yield Occurrence(_section_of_word(key.text, nouns), key.text, key.span)
            elif section in get_args(NameSection):
                yield Occurrence(cast(NameSection, section), key.text, key.span)


def _holes_in_phrases(documents: list[Document]) -> Iterator[Occurrence]:
    """`phrase: draw {n} cards` uses the `n` of the entry's `takes`, as its text and translations do."""
    entries = [
        ((section, name), document.node.mapping(section).mapping(name))
        for document in documents
        for section in get_args(Section)
        for name in document.node.mapping(section)
    ]
    takes = {key: entry.mapping("takes").keys for key, entry in entries if "takes" in entry}
    for key, entry in entries:
        for text in (*entry.scalars("phrase"), *entry.scalars("text")):
            for word in _QUOTED_WORD.finditer(text.text):
                if taken := takes.get(key, {}).get(word[0]):
                    yield Occurrence("locals", word[0], text.part(*word.span()).span, introduced=taken.span)


def _section_of_word(word: str, nouns: Nouns) -> NameSection:
    """A board's layer is a field, though it takes its name and look from `words`."""
    field = nouns.fields.get(word)
    return "fields" if field and field.layer else "words"


def _as_definition(section: NameSection, name: Scalar) -> Occurrence:
    return Occurrence(section, name.text, name.span, is_definition=True)
