"""The chapters for looking things up: modules, options, figures, the glossary, and the key to the marks."""

from collections.abc import Iterator, Sequence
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
from rulewright.wording.rich import bare_letters

_MOST_NAMES = 12  # of the designs that a module adds or changes; the tables have them all


def list_modules(composer: Composer, outline: Outline) -> Iterator[Block]:
    on = [
        module
        for module in composer.nouns.modules.values()
        if module.id in (composer.focus or composer.modules)
    ]
    if on:
        yield composer.chapter("ref_what_changes" if composer.focus else "ref_modules")
    for module in sorted(on, key=lambda module: module.per_player):
        lines = composer.text(module) + tuple(
            part for lines in _tell_changes(composer, outline, module) for part in lines
        )
        if module.per_player:
            lines += line(Span(_tell_holders(composer, module), "quiet"))
        item = Item((), lines, composer.words.ref(module))
        color = composer.theme.module_color(module.id)
        yield Panel(composer.words.name(module), color, composer.words.ref(module), (item,))


def _tell_holders(composer: Composer, module: Module) -> str:
    seats = [str(seat + 1) for seat, own in sorted(composer.words.setup.seats.items()) if module.id in own]
    return (
        composer.label("ref_seats", seats=composer.words.listed(seats))
        if seats
        else composer.label("ref_personal")
    )


def _tell_changes(composer: Composer, outline: Outline, module: Module) -> Iterator[Lines]:
    """What a module adds, changes and removes, and the phases where its rules stand."""
    changed, removed = _designs_revised_by(composer, module)
    lists: dict[str, Sequence[Entry]] = {
        "ref_adds": _entries_added_by(composer, outline, module),
        "ref_changes": changed,
        "ref_removes": removed,
        "ref_see": _phases_touched_by(outline, module),
    }
    for key, entries in lists.items():
        if entries:
            names = [(composer.link(entry),) for entry in entries[:_MOST_NAMES]]
            more = "…" if len(entries) > _MOST_NAMES else ""
            yield line(Span(composer.label(key) + " ", "quiet"), *separated(names), more)


def _designs_revised_by(composer: Composer, module: Module) -> tuple[list[Entry], list[Entry]]:
    """Those that it changes, and those that it removes."""
    changed: list[Entry] = []
    removed: list[Entry] = []
    for name, revisions in composer.nouns.revisions.items():
        for revision in revisions:
            if revision.module != module.id or not revision.needs <= composer.modules:
                continue
            if revision.design is None:
                removed.append(composer.nouns.designs[name])
            elif name in composer.words.designs:
                changed.append(composer.nouns.designs[name])
    return changed, removed


def _entries_added_by(composer: Composer, outline: Outline, module: Module) -> list[Entry]:
    entries: list[Entry] = [*composer.words.designs.values()]
    if not module.wording.text:  # then the names of its rules are all that says what it is about
        entries += [
            each for under in outline.under.values() for each in under if not isinstance(each, Amendment)
        ]
    return [entry for entry in entries if entry.module == module.id]


def _phases_touched_by(outline: Outline, module: Module) -> list[Entry]:
    return [
        phase.routine
        for name, phase in outline.phases.items()
        if module.id in (entry_of(each).module for each in (phase.routine, *outline.under[name]))
    ]


def list_options(composer: Composer) -> Iterator[Block]:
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
            composer.text(option) + _tell_setting(composer, option),
            composer.words.ref(option),
        )


def _tell_setting(composer: Composer, option: Option) -> Lines:
    words = composer.words
    chosen = words.data(
        words.figures.formula(OptionRef(option.span, option.type, option.id), {}), option.type
    )
    among = words.listed([words.word(name) for name in option.type.names], "or")
    key = "ref_setting_among" if option.type.base is Base.WORD and among else "ref_setting"
    return line(composer.label(key, chosen=chosen, among=among))


def list_figures(composer: Composer, outline: Outline) -> Iterator[Block]:
    """The named values that are fixed before play, as they stand with the modules on."""
    words, groups = composer.words, []
    values = [v for v in composer.game.values.values() if composer.is_own(v) and words.is_figure(v)]
    values = [value for value in values if value.id not in outline.lapsed_values]
    for module in dict.fromkeys(value.module for value in values):
        rows = [_figure_row(composer, value) for value in values if value.module == module]
        title = (Span(words.name(composer.nouns.modules[module]), "bold"),) if module else ()
        groups.append(Group(tuple(rows), title, composer.theme.module_color(module)))
    # A plain number is printed wherever it is used. A list, or a number that can change, is only named there.
    if len(values) > 2 or any(value.type.item or value.modifiers for value in values):
        yield composer.chapter("ref_figures")
        yield Table((Column("", "text"), Column("", "figure")), tuple(groups))


def _figure_row(composer: Composer, value: Value) -> Row:
    mark = composer.mark(composer.words.figures.source_of(value))
    return Row((line(composer.words.name(value)), line(Span(composer.words.amount(value), "bold"), *mark)))


def write_glossary(composer: Composer) -> Iterator[Block]:
    heading = composer.chapter("ref_glossary")
    items = [*map(composer.item, _glossary_terms(composer)), *_glossary_kinds(composer)]
    if items:
        yield heading
        yield from sorted(items, key=lambda item: bare_letters(item.title[0].text))


def terms_of_scoring(composer: Composer) -> list[Entry]:
    """The terms of the glossary that the score is made of."""
    values, used = composer.game.values, [SCORE]
    for name in used:
        code = walk(values[name].base_with(composer.modules)) if name in values else ()
        used += dict.fromkeys(n.value for n in code if isinstance(n, ValueRef) and n.value not in used)
    return [term for term in _glossary_terms(composer) if isinstance(term, Value) and term.id in used]


def _glossary_terms(composer: Composer) -> list[Entry]:
    """Keywords, whatever has a text, and the values that derived rules lean on."""
    game, words = composer.game, composer.words
    values = [v for v in game.values.values() if v.id not in (SCORE, STANDING, TEAM) and not v.of_field]
    terms: list[Entry] = [*game.keywords.values()]
    terms += [entry for entry in (*values, *_nouns_in_rules(composer)) if entry.wording.text]
    needed = explained(game)
    if built_in_counters(composer.nouns, "out"):  # the conventions say what that is
        values = [value for value in values if value.id != OUT or value.wording.text]
    terms += [
        value for value in values if value in needed and not words.is_figure(value) and words.derived(value)
    ]
    return list(filter(composer.is_own, terms))


def _nouns_in_rules(composer: Composer) -> Iterator[Entry]:
    nouns = composer.nouns
    yield from (field for field in nouns.fields.values() if field.id not in composer.game.keywords)
    yield from (counter for counter in nouns.counters.values() if counter.shown)
    yield from nouns.words.values()


def _glossary_kinds(composer: Composer) -> Iterator[Item]:
    """Their anchors are in the tables, so here their names are links."""
    for kind in composer.nouns.kinds.values():
        if kind.wording.text and composer.is_own(kind):
            name, *marks = composer.title(kind, icon=True)
            yield Item((replace(name, link=composer.words.ref(kind)), *marks), composer.text(kind))


def key_line(composer: Composer) -> str:
    used = [status for status in MARKS if status in composer.marks_used]
    return "   ".join(
        f"{MARKS[status]}\N{NO-BREAK SPACE}{composer.label(f'ref_{status}')}" for status in used
    )


def list_sources(composer: Composer) -> Iterator[Block]:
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
