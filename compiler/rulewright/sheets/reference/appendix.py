"""The chapters for looking things up: modules, options, figures, the glossary, and the key to the marks."""

import unicodedata
from collections.abc import Iterator
from dataclasses import replace

from rulewright.model.expressions import OptionRef, ValueRef
from rulewright.model.game import SCORE, STANDING
from rulewright.model.nouns import Entry, Module, Option, Source
from rulewright.model.rules import Amendment, Value
from rulewright.model.turns import OUT, TEAM, built_in_counters
from rulewright.model.types import Base
from rulewright.model.walk import walk
from rulewright.sheets.marks import MARKS
from rulewright.sheets.reference.composer import Composer, line, separated
from rulewright.sheets.reference.document import (
    Block,
    Column,
    Group,
    Item,
    Lines,
    Panel,
    Row,
    Span,
    Table,
)
from rulewright.sheets.reference.outline import Outline, entry_of
from rulewright.wording.lexicon import entries_of
from rulewright.wording.mentions import explained

_MOST_NAMES = 12  # of the designs that a module adds or changes; the tables have them all


def modules(composer: Composer, outline: Outline) -> Iterator[Block]:
    on = [
        module
        for module in composer.nouns.modules.values()
        if module.id in (composer.focus or composer.modules)
    ]
    if on:
        yield composer.chapter("ref_what_changes" if composer.focus else "ref_modules")
    for module in sorted(on, key=lambda module: module.per_player):
        lines = composer.text(module) + tuple(
            part for lines in _changes(composer, outline, module) for part in lines
        )
        if module.per_player:
            lines += line(Span(_holders(composer, module), "quiet"))
        item = Item((), lines, composer.words.ref(module))
        color = composer.theme.module_color(module.id)
        yield Panel(composer.words.name(module), color, composer.words.ref(module), (item,))


def _holders(composer: Composer, module: Module) -> str:
    seats = [str(seat + 1) for seat, own in sorted(composer.words.setup.seats.items()) if module.id in own]
    return (
        composer.label("ref_seats", seats=composer.words.listed(seats))
        if seats
        else composer.label("ref_personal")
    )


def _changes(composer: Composer, outline: Outline, module: Module) -> Iterator[Lines]:
    nouns, in_game = composer.nouns, composer.words.designs
    revised = [
        (nouns.designs[name], revision.design)
        for name, revisions in nouns.revisions.items()
        for revision in revisions
        if revision.module == module.id and revision.needs <= composer.modules
    ]
    phases = [
        phase.routine
        for name, phase in outline.phases.items()
        if phase.routine.module == module.id
        or any(entry_of(e).module == module.id for e in outline.under[name])
    ]
    added: list[Entry] = [*in_game.values()]
    if not module.wording.text:  # then the names of its rules are all that says what it is about
        added += [e for entries in outline.under.values() for e in entries if not isinstance(e, Amendment)]
    lists: dict[str, list[Entry]] = {
        "ref_adds": [entry for entry in added if entry.module == module.id],
        "ref_changes": [design for design, new in revised if new and design.id in in_game],
        "ref_removes": [design for design, new in revised if new is None],
        "ref_see": list(phases),
    }
    for key, entries in lists.items():
        if entries:
            names = [(composer.link(entry),) for entry in entries[:_MOST_NAMES]]
            more = "…" if len(entries) > _MOST_NAMES else ""
            yield line(Span(composer.label(key) + " ", "quiet"), *separated(names), more)


def options(composer: Composer) -> Iterator[Block]:
    fixed = {name for module in composer.modules for name in composer.nouns.modules[module].fixes}
    free = [
        option
        for option in composer.nouns.options.values()
        if option.shown and composer.is_own(option) and option.id not in fixed
    ]
    if free:
        yield composer.chapter("ref_options")
    for option in free:
        yield Item(
            composer.title(option),
            composer.text(option) + _setting(composer, option),
            composer.words.ref(option),
        )


def _setting(composer: Composer, option: Option) -> Lines:
    words = composer.words
    chosen = words.data(
        words.figures.formula(OptionRef(option.span, option.type, option.id), {}), option.type
    )
    among = words.listed([words.word(name) for name in option.type.names], "or")
    key = "ref_setting_among" if option.type.base is Base.WORD and among else "ref_setting"
    return line(composer.label(key, chosen=chosen, among=among))


def figures(composer: Composer, outline: Outline) -> Iterator[Block]:
    """The named values that are fixed before play, as they stand with the modules on."""
    words, groups = composer.words, []
    values = [v for v in composer.game.values.values() if composer.is_own(v) and words.is_figure(v)]
    values = [value for value in values if value.id not in outline.lapsed_values]
    for module in dict.fromkeys(value.module for value in values):
        rows = [_figure(composer, value) for value in values if value.module == module]
        title = (Span(words.name(composer.nouns.modules[module]), "bold"),) if module else ()
        groups.append(Group(tuple(rows), title, composer.theme.module_color(module)))
    # A plain number is printed wherever it is used. A list, or a number that can change, is only named there.
    if len(values) > 2 or any(value.type.item or value.modifiers for value in values):
        yield composer.chapter("ref_figures")
        yield Table((Column("", "text"), Column("", "figure")), tuple(groups))


def _figure(composer: Composer, value: Value) -> Row:
    mark = composer.mark(composer.words.figures.source_of(value))
    return Row((line(composer.words.name(value)), line(Span(composer.words.amount(value), "bold"), *mark)))


def glossary(composer: Composer) -> Iterator[Block]:
    heading = composer.chapter("ref_glossary")
    items = [*map(composer.item, _terms(composer)), *_kinds(composer)]
    if items:
        yield heading
        yield from sorted(items, key=lambda item: _alphabetical(item.title[0].text))


def terms_of_scoring(composer: Composer) -> list[Entry]:
    """The terms of the glossary that the score is made of."""
    values, used = composer.game.values, [SCORE]
    for name in used:
        code = walk(values[name].base_with(composer.modules)) if name in values else ()
        used += dict.fromkeys(n.value for n in code if isinstance(n, ValueRef) and n.value not in used)
    return [term for term in _terms(composer) if isinstance(term, Value) and term.id in used]


def _terms(composer: Composer) -> list[Entry]:
    """Keywords, whatever has a text, and the values that derived rules lean on."""
    game, nouns, needed = composer.game, composer.nouns, explained(composer.game)
    values = [
        value
        for value in game.values.values()
        if value.id not in (SCORE, STANDING, TEAM) and not value.of_field
    ]
    fields = [field for field in nouns.fields.values() if field.id not in game.keywords]
    counters = [counter for counter in nouns.counters.values() if counter.shown]
    terms: list[Entry] = [*game.keywords.values()]
    terms += [entry for entry in (*values, *fields, *counters, *nouns.words.values()) if entry.wording.text]
    terms += [
        v for v in values if v in needed and not composer.words.is_figure(v) and composer.words.derived(v)
    ]
    if built_in_counters(nouns, "out"):  # the conventions say what that is
        terms = [term for term in terms if term.id != OUT or term.wording.text]
    return [term for term in terms if composer.is_own(term)]


def _kinds(composer: Composer) -> Iterator[Item]:
    """Their anchors are in the tables, so here their names are links."""
    for kind in composer.nouns.kinds.values():
        if kind.wording.text and composer.is_own(kind):
            name, *marks = composer.title(kind, icon=True)
            yield Item((replace(name, link=composer.words.ref(kind)), *marks), composer.text(kind))


def _alphabetical(name: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", name.casefold()) if not unicodedata.combining(c))


def key_line(composer: Composer) -> str:
    used = [status for status in MARKS if status in composer.marks_used]
    return "   ".join(
        f"{MARKS[status]}\N{NO-BREAK SPACE}{composer.label(f'ref_{status}')}" for status in used
    )


def sources(composer: Composer) -> Iterator[Block]:
    """Call it last, when every mark has been used."""
    items = [
        Item(
            (Span(f"{mark} {composer.label(f'ref_{status}')}", "bold"),),
            line(composer.label(f"ref_{status}_means")),
        )
        for status, mark in MARKS.items()
        if status in composer.marks_used
    ]
    cited: list[Source] = [e.source for e in entries_of(composer.game) if e.source and composer.is_own(e)]
    for status in ("rulebook", "reported"):
        if refs := dict.fromkeys(
            composer.words.citation(s.ref) for s in cited if s.status == status and s.ref
        ):
            items.append(
                Item((Span(composer.label(f"ref_{status}"), "bold"),), line(Span(" · ".join(refs), "quiet")))
            )
    if items:
        yield composer.chapter("ref_sources")
        yield from items
