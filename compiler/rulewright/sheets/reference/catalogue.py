"""The list of components, and the boards with their legends."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace

from rulewright.model.game import ROOT_PHASE
from rulewright.model.nouns import Design, Kind
from rulewright.model.types import Base
from rulewright.sheets.charts import draw_chart, is_charted, sites_on
from rulewright.sheets.drawings import draw_board, legend, terrains
from rulewright.sheets.reference.composer import Composer, line, separated
from rulewright.sheets.reference.document import Block, Board, Drawing, Gallery, Listing, Prose, Span, Spans
from rulewright.sheets.structure import is_component
from rulewright.wording import Words
from rulewright.wording.mentions import is_derived

_FEW = 2  # designs of a kind; so few are worth naming one by one


def components(composer: Composer) -> Iterator[Block]:
    designs = [each for each in composer.words.designs.values() if each.count or not each.reverse]
    designs = [each for each in designs if is_component(composer.nouns, each)]
    designs.sort(key=lambda design: design.family)
    sizes = Counter(design.kind for design in designs)
    parents = {name for kind in composer.nouns.kinds.values() for name in kind.lineage[1:]}
    counts = Counter[tuple[Kind | Design, bool]]()
    starts: dict[Kind | Design, set[str | None]] = defaultdict(set)
    for design in designs:
        is_odd = sizes[design.kind] <= _FEW or (design.kind in parents and sizes[design.kind] <= 4 * _FEW)
        is_named = design.family == "token" or (design.family == "tile" and is_odd)
        if design.kind != design.family and composer.words.name(design).isdigit():  # "2 3s" would be a riddle
            is_named = False
        zone = composer.nouns.zones.get(design.starts_in or "")
        entry = design if is_named else composer.nouns.kinds[design.kind]
        counts[entry, bool(zone and zone.per_player)] += design.count
        starts[entry].add(design.starts_in)
    tracked = list(_tracked(composer))
    if counts or tracked:
        yield composer.chapter("ref_components")
    if counts:
        yield Listing(
            tuple(
                _component(composer, entry, count) + _whereabouts(composer, is_each, starts[entry])
                for (entry, is_each), count in counts.items()
            )
        )
    if tracked:
        yield Prose(line(Span(composer.label("ref_tracked") + " ", "quiet"), *separated(tracked)))


def _component(composer: Composer, entry: Kind | Design, count: int) -> Spans:
    words, theme = composer.words, composer.theme
    is_unlimited = (
        isinstance(entry, Design) and entry.family == "token" and not entry.starts_in and count == 1
    )
    name = words.name(entry) if is_unlimited else words.counted(entry, count)
    icon = composer.icon(entry) or theme.icon("card" if entry.family == "card" else "square", theme.accent)
    return (Span(name, link=words.ref(entry), icon=icon),)


def _whereabouts(composer: Composer, is_each: bool, starts: set[str | None]) -> Spans:
    """Derived rules never say where the pieces start, as a written set-up would."""
    if is_each:
        return (Span(" " + composer.label("ref_each"), "quiet"),)
    root, zone = composer.game.routines.get(ROOT_PHASE), composer.nouns.zones.get(next(iter(starts)) or "")
    if root and is_derived(root) and zone and zone.id != "box" and len(starts) == 1:
        return (Span(" " + composer.words.place(zone), "quiet"),)
    return ()


def _tracked(composer: Composer) -> Iterator[Spans]:
    """The counters that need a track or a pencil, or that don't start at nothing."""
    words = composer.words
    tokens = {words.name(design, 2) for design in words.designs.values() if design.family == "token"}
    for counter in filter(composer.is_on, composer.nouns.counters.values()):
        name, start = words.name(counter, 2), counter.start if isinstance(counter.start, int) else 0
        is_count = counter.shown and counter.type.base is Base.NUMBER and counter.per in (None, "player")
        if is_count and (start or name not in tokens):
            is_currency = len(name) == 1 and unicodedata.category(name) == "Sc"
            title = Span(
                words.label("ref_money", symbol=name) if is_currency else name, icon=composer.icon(counter)
            )
            note = words.label("ref_start_each" if counter.per else "ref_start", count=start)
            yield (title, Span(f" {note}", "quiet")) if start else (title,)
        elif counter.shown and counter.start and counter.by is None and not (is_count or counter.built_in):
            note = words.label("ref_start", count=words.data(counter.start, counter.type))
            yield Span(words.name(counter), icon=composer.icon(counter)), Span(f" {note}", "quiet")


def boards(composer: Composer) -> Iterator[Block]:
    every = (design for design in composer.words.designs.values() if design.family == "board")
    drawn = [board for board in every if is_component(composer.nouns, board)]
    if drawn:
        yield composer.chapter("ref_boards")
        yield Gallery(tuple(_board(composer, design) for design in drawn))


def _board(composer: Composer, design: Design) -> Board:
    words, theme, rows = composer.words, composer.theme, design.map.rows if design.map else ()
    drawn = draw_chart(design, theme, words).drawing if is_charted(design) else draw_board(design, theme)
    title = composer.title(design) + composer.mark(design.sources.get("map"), design.source)
    tag = composer.module_tag(design)
    if tag and tag[0].text not in title[0].text:
        title += (Span("  "), replace(tag[0], link=None))
    drawing = Drawing(drawn.picture, drawn.columns, drawn.rows, _sketch(design, words))
    named = {terrain: ", ".join(map(words.word, terrain.layers)) for terrain in terrains(design, theme)}
    swatches = tuple((terrain.swatch.picture, named[terrain]) for terrain in legend(design, theme))
    symbols = tuple(
        (rows[row][column], named[terrain])
        for terrain, cells in terrains(design, theme).items()
        for row, column in [min(cells)]
        if terrain.layers
    )
    return Board(title, words.ref(design), drawing, swatches, symbols, composer.text(design))


def _sketch(board: Design, words: Words) -> tuple[str, ...]:
    """The board as lines of text."""
    if board.map is None:
        _, links = sites_on(board, words)
        return tuple(map(words.name, links))
    return board.map.lines if is_charted(board) else tuple(" ".join(row) for row in board.map.rows)
