"""The list of components, and the boards with their legends."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from rulewright.model.nouns import Design, Kind
from rulewright.sheets.charts import draw_chart, is_charted, sites_on
from rulewright.sheets.drawings import draw_board, legend_of, terrains_of
from rulewright.sheets.reference import layout
from rulewright.sheets.reference.composer import Composer
from rulewright.sheets.reference.document import Block, Board, Drawing, Gallery, Listing, Span
from rulewright.sheets.reference.outline import Outline
from rulewright.sheets.structure import is_component
from rulewright.wording import Words

_FEW = 2  # designs of a kind; so few are worth naming one by one


def list_components(composer: Composer, outline: Outline) -> Iterator[Block]:
    """What is in the box: pieces by kind or by name, with where they start, and then the counters."""
    designs = _designs_in_box(composer)
    parents = {name for design in designs for name in composer.nouns.kinds[design.kind].lineage[1:]}
    entries = [
        (_name_component(composer, entry, count, entry.id in parents), Span(where and " " + where, "quiet"))
        for (entry, where), count in _count_components(composer, outline, designs, parents).items()
    ]
    if entries:
        yield Listing(tuple(entries))
    yield from layout.list_counters(composer, outline)


def _designs_in_box(composer: Composer) -> list[Design]:
    designs = [each for each in composer.words.designs.values() if each.count or not each.reverse]
    designs = [each for each in designs if is_component(composer.nouns, each)]
    if composer.focus:  # what it only changes is in the base game's box
        designs = [each for each in designs if each.needs & composer.focus]
    return sorted(designs, key=lambda design: design.family)


def _count_components(
    composer: Composer, outline: Outline, designs: list[Design], parents: set[str]
) -> Counter[tuple[Kind | Design, str]]:
    """By what they are listed as, and where they start. `parents` are the kinds that have others below."""
    sizes = Counter(design.kind for design in designs)
    counts = Counter[tuple[Kind | Design, str]]()
    for design in designs:
        if _is_made_in_play(outline, design) and not _copies_by_theme(composer, design):
            counts[design, composer.label("ref_as_needed")] = 0
            continue
        has_few_alike = sizes[design.kind] <= (4 * _FEW if design.kind in parents else _FEW)
        entry = (
            design
            if _is_listed_by_name(composer, design, has_few_alike)
            else composer.nouns.kinds[design.kind]
        )
        counts[entry, _tell_whereabouts(composer, outline, design)] += design.count
    return counts


def _is_listed_by_name(composer: Composer, design: Design, has_few_alike: bool) -> bool:
    if design.kind != design.family and composer.words.name(design).isdigit():  # "2 3s" would be a riddle
        return False
    return design.family == "token" or (design.family == "tile" and has_few_alike)


def _name_component(composer: Composer, entry: Kind | Design, count: int, has_subkinds: bool) -> Span:
    words, theme = composer.words, composer.theme
    name = words.counted(entry, count)
    if count == 0:
        name = words.name(entry, 2)
    elif isinstance(entry, Design) and entry.family == "token" and not entry.starts_in and count == 1:
        # The rules make as many as they need, so only the theme can say how many the box has.
        copies = _copies_by_theme(composer, entry)
        name = words.counted(entry, copies) if copies else words.name(entry)
    elif has_subkinds and isinstance(entry, Kind) and count > 1:
        name = composer.label("ref_counted_others", count=count, kind=words.lexicon.noun(entry).many)
    icon = composer.icon(entry) or theme.icon("card" if entry.family == "card" else "square", theme.accent)
    return Span(name, link=words.ref(entry), icon=icon)


def _is_made_in_play(outline: Outline, design: Design) -> bool:
    """Its one copy is then only a pattern, unless the pack says how many there are."""
    is_uncounted = design.starts_in is None and design.count == 1 and "count" not in design.spans
    return is_uncounted and design.family != "board" and outline.creates_pieces


def _copies_by_theme(composer: Composer, design: Design) -> int:
    named = (design.id, *composer.nouns.kinds[design.kind].lineage)
    return next(filter(None, map(composer.theme.copies.get, named)), 0)


def _tell_whereabouts(composer: Composer, outline: Outline, design: Design) -> str:
    """Derived rules never say where the pieces start, as a written set-up would."""
    zone = composer.nouns.zones.get(design.starts_in or "")
    notes = [composer.label("ref_each")] if zone and zone.per_player else []
    if design.family == "board" and (copies := _copies_by_theme(composer, design)) > 1:
        notes.append(composer.label("ref_of_each_design", count=copies))
    module = composer.nouns.modules.get(design.module or "")
    if not outline.is_set_up_written or (composer.focus and module and not module.wording.text):
        if zone:
            notes.append(composer.words.place(zone))
        elif design.family != "board":
            notes.append(composer.label("ref_aside"))
    return ", ".join(notes)


def show_boards(composer: Composer) -> Iterator[Block]:
    every = (d for d in composer.words.designs.values() if d.family == "board" and composer.is_own(d))
    drawn = [board for board in every if is_component(composer.nouns, board)]
    if drawn:
        yield composer.chapter("ref_boards")
        yield Gallery(tuple(_show_board(composer, design) for design in drawn))


def _show_board(composer: Composer, design: Design) -> Board:
    words, theme, rows = composer.words, composer.theme, design.map.rows if design.map else ()
    drawn = draw_chart(design, theme, words).drawing if is_charted(design) else draw_board(design, theme)
    title = composer.title(design) + composer.mark(design.sources.get("map"), design.source)
    tag = composer.module_tag(design)
    if tag and tag[0].text not in title[0].text:
        title += (Span("  "), replace(tag[0], link=None))
    drawing = Drawing(drawn.picture, drawn.columns, drawn.rows, _sketch_board(design, words))
    named = {terrain: ", ".join(map(words.word, terrain.layers)) for terrain in terrains_of(design, theme)}
    swatches = tuple((terrain.swatch.picture, named[terrain]) for terrain in legend_of(design, theme))
    symbols = tuple(
        (rows[row][column], named[terrain])
        for terrain, cells in terrains_of(design, theme).items()
        for row, column in [min(cells)]
        if terrain.layers
    )
    return Board(title, words.ref(design), drawing, swatches, symbols, composer.text(design))


def _sketch_board(board: Design, words: Words) -> tuple[str, ...]:
    """The board as lines of text."""
    if board.map is None:
        _, links = sites_on(board, words)
        return tuple(map(words.name, links))
    return board.map.lines if is_charted(board) else tuple(" ".join(row) for row in board.map.rows)
