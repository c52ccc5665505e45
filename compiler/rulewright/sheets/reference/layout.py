"""What lies where: the zones and who sees into them, the counters, and what depends on how many play."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from rulewright.model.expressions import Code, Constant, CounterRef, Operation, Query, ZoneRef
from rulewright.model.nouns import Counter, Zone
from rulewright.model.rules import Value
from rulewright.model.static import NotStatic
from rulewright.model.types import NUMBER, Base, Type
from rulewright.model.walk import rewrite, walk
from rulewright.sheets.reference.composer import Composer, line, separated
from rulewright.sheets.reference.document import (
    Block,
    Column,
    Group,
    Line,
    Lines,
    Listing,
    Prose,
    Row,
    Span,
    Spans,
    Table,
)
from rulewright.sheets.reference.outline import Outline
from rulewright.wording.figures import Figures

_MOST_PLAYER_COUNTS = 10  # columns
_MOST_KEYS = 8  # that are named beside a counter with `by`


def list_zones(composer: Composer, outline: Outline, rules: str) -> Iterator[Block]:
    """`rules` is all that the other chapters say. An open zone that they never name is bookkeeping."""
    used = {node.zone for node in walk(*outline.derived_code) if isinstance(node, ZoneRef)}
    alike: dict[tuple[Lines, ...], list[Zone]] = defaultdict(list)
    for zone in filter(composer.is_own, composer.nouns.zones.values()):
        is_named = re.search(rf"\b{re.escape(composer.words.name(zone))}\b", rules, re.IGNORECASE)
        is_notable = zone.visible != "everyone" or zone.capacity
        if is_notable or (zone.id != "box" and (is_named or zone.id in used)):
            alike[_facts_of(composer, zone)].append(zone)
    rows = [
        Row((line(*separated(map(composer.title, named))), *facts), composer.words.ref(named[0]))
        for facts, named in alike.items()
    ]
    if rows:
        yield composer.section("ref_zones")
        columns = Column(composer.label("ref_name"), "name"), Column(composer.label("ref_who_sees"), "text")
        yield Table(columns, (Group(tuple(rows)),))


def _facts_of(composer: Composer, zone: Zone) -> tuple[Lines]:
    label = composer.label
    facts = [label(f"ref_{'own' if zone.per_player else 'shared'}_{zone.visible}")]
    if zone.capacity:
        facts.append(label("ref_capacity", count=zone.capacity))
    if zone.in_play:
        facts.append(label("ref_in_play"))
    return (composer.text(zone) + line(" ".join(facts)),)


def list_counters(composer: Composer, outline: Outline) -> Iterator[Block]:
    """Those that need a track, a pencil or markers, and those that aren't shown but that the rules name."""
    used = {node.counter for node in walk(*outline.derived_code) if isinstance(node, CounterRef)}
    words = composer.words
    tokens = {words.name(design, 2) for design in words.designs.values() if design.family == "token"}
    entries = []
    for counter in filter(composer.is_own, composer.nouns.counters.values()):
        is_needed = counter.id in used or _needs_tracking(counter, outline)
        if is_needed and not _goes_without_saying(composer, counter, tokens):
            entries.append(_describe_counter(composer, counter))
    if entries:
        yield Prose(line(Span(composer.label("ref_tracked"), "quiet")))
        yield Listing(tuple(entries))


def _needs_tracking(counter: Counter, outline: Outline) -> bool:
    is_count = counter.type.base is Base.NUMBER or counter.type.is_region
    has_untold_start = bool(counter.start) and not outline.is_set_up_written
    return counter.shown and (is_count or has_untold_start)


def _goes_without_saying(composer: Composer, counter: Counter, tokens: set[str]) -> bool:
    """Whether it is built in, shows on a piece's face, or is kept with tokens that are already listed."""
    words = composer.words
    is_on_its_face = counter.per not in (None, "player") and words.lexicon.is_built_in(counter)
    has_tokens = words.name(counter, 2) in tokens and not (counter.start or counter.is_secret)
    return bool(counter.built_in) or is_on_its_face or has_tokens


def _describe_counter(composer: Composer, counter: Counter) -> Spans:
    is_several = counter.type.base in (Base.NUMBER, Base.REGION) and counter.per is not None
    name = composer.count_name(counter, 2 if is_several or counter.start or counter.max else 1)
    notes = ", ".join(_notes_on(composer, counter))
    return Span(name, icon=composer.icon(counter)), Span(f" ({notes})", "quiet")


def _notes_on(composer: Composer, counter: Counter) -> Iterator[str]:
    label, start = composer.label, _start_in_words(composer, counter)
    yield from _tell_owner(composer, counter, start)
    if counter.by:
        yield _tell_keys(composer, counter.by)
    if counter.type.base is Base.NUMBER and counter.min != 0:
        yield label("ref_no_minimum") if counter.min is None else label("ref_at_least", count=counter.min)
    if counter.max is not None:
        yield label("ref_at_most", count=counter.max)
    if counter.type.base is Base.REGION and not start:
        yield label("ref_marked")
    if counter.is_secret:
        yield label(f"ref_seen_by_{counter.visible if counter.per else 'nobody'}")


def _start_in_words(composer: Composer, counter: Counter) -> str:
    if not counter.start:
        return ""
    if counter.type.base is Base.NUMBER:
        return str(counter.start)
    return composer.words.data(counter.start, counter.type)


def _tell_owner(composer: Composer, counter: Counter, start: str) -> Iterator[str]:
    label = composer.label
    if counter.per == "player":
        yield label("ref_start_each", count=start) if start else label("ref_each")
        return
    kind = composer.nouns.kinds.get(counter.per or "")
    yield label("ref_on_each", kind=composer.words.lexicon.noun(kind).one) if kind else label("ref_shared")
    if start:
        yield label("ref_start", count=start)


def _tell_keys(composer: Composer, by: Type) -> str:
    """What a counter has one count for each of."""
    words = composer.words
    keys = [words.lexicon.noun(key).one for key in composer.nouns.keys_of(by)]
    if 0 < len(keys) <= _MOST_KEYS:
        return composer.label("ref_of_each", names=words.listed(keys))
    kind = next(filter(None, map(composer.nouns.kinds.get, by.names)), None)
    if kind and by.base is not Base.WORD:
        return composer.label("ref_for_each", kind=words.lexicon.noun(kind).one)
    return composer.label("ref_of_each_sort")


def by_players(composer: Composer) -> Iterator[Block]:
    """A column for each number of players, and a row for each figure that this alone decides."""
    nouns = composer.nouns
    counts = range(nouns.min_players, nouns.max_players + 1)
    asks = any(map(_counts_players, walk(*composer.game.values.values())))
    if not asks or not 1 < len(counts) <= _MOST_PLAYER_COUNTS:
        return
    tables = [_figures_for(composer, count) for count in counts]
    values = (value for value in composer.game.values.values() if composer.is_own(value))
    if rows := [row for value in values for row in _rows_of(composer, value, tables)]:
        yield composer.section("ref_by_players")
        columns = (
            Column(composer.label("ref_player_count"), "text"),
            *(Column(str(n), "figure") for n in counts),
        )
        yield Table(columns, (Group(tuple(rows)),))


def _counts_players(node: Code) -> bool:
    match node:
        case Operation(operator="length", operands=(Operation(operator="players"),)):
            return True
        case Query(kind="count", selection=selection) if isinstance(selection.source, Operation):
            is_narrowed = selection.filters or selection.where or selection.only_best or selection.distinct
            return selection.source.operator == "players" and not is_narrowed
    return False


def _figures_for(composer: Composer, players: int) -> Figures:
    def settle(node: Code) -> Code:
        if isinstance(node, Operation | Query) and _counts_players(node):
            return Constant(node.span, NUMBER, players)
        return node

    values = {name: rewrite(value, settle) for name, value in composer.game.values.items()}
    return Figures(replace(composer.game, values=values), composer.words.setup)


def _arguments_by_name(composer: Composer, takes: list[Type]) -> dict[str, tuple[str, ...]]:
    """Each way to ask for a value that takes nothing, or one design. Others have too many to list."""
    if not takes:
        return {"": ()}
    if [type_.base for type_ in takes] != [Base.DESIGN]:
        return {}
    designs = (
        each for each in composer.nouns.designs_of(takes[0].names) if each.id in composer.words.designs
    )
    return {composer.words.name(design): (design.id,) for design in designs}


def _rows_of(composer: Composer, value: Value, tables: list[Figures]) -> Iterator[Row]:
    """A value that takes a design has a row for each group of designs that it treats alike."""
    words, takes = composer.words, [local.type for local in value.parameters]
    if (value.type.item or value.type).base is not Base.NUMBER:
        return
    alike: dict[tuple[str, ...], list[str]] = defaultdict(list)
    for name, arguments in _arguments_by_name(composer, takes).items():
        try:
            figures = tuple(words.data(table.usual(value.id, *arguments), value.type) for table in tables)
        except NotStatic:
            continue
        if len(set(figures)) > 1:
            alike[figures].append(name)
    for figures, names in alike.items():
        which = (Line((Span(words.listed(names), "quiet"),)),) if takes else ()
        yield Row((line(*composer.title(value)) + which, *map(line, figures)))
