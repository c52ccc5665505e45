"""Shapes and boards as SVG. Those of `draw_shape` and `draw_board` have no ids, so they may stand inline."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from rulewright.model.nouns import Cell, Cells, Design
from rulewright.theme.colors import PALETTE, WHITE, make_pale, make_readable, shade, tint
from rulewright.theme.model import Theme
from rulewright.theme.pictures import Picture

UNIT = 24  # the side of a square, in a drawing's own units
MARGIN = 1  # room for the outline
# Strokes over one square. They tell apart without colour, and whichever way the board is turned.
PATTERNS = (
    "M0 12L12 0M0 24L24 0M12 24L24 12",
    "M6 6h.1M18 6h.1M12 12h.1M6 18h.1M18 18h.1",
    "M0 12L12 0 24 12 12 24zM0 0l24 24M0 24L24 0",
    "M3 6h6M6 3v6M15 18h6M18 15v6",
    "M6 2l4 4-4 4-4-4zM18 14l4 4-4 4-4-4z",
    "M7 12a5 5 0 1 0 10 0a5 5 0 1 0-10 0",
    "M0 9l6-6 6 6 6-6 6 6M0 21l6-6 6 6 6-6 6 6",
    "M7 7h10v10H7z",
    "M0 6q3-3 6 0t6 0 6 0 6 0M0 18q3-3 6 0t6 0 6 0 6 0",
    "M12 6l6 11H6z",
    "M0 4h24M0 12h24M0 20h24",
)


@dataclass(frozen=True, slots=True)
class Drawing:
    svg: str
    columns: float
    rows: float

    @property
    def picture(self) -> Picture:
        return Picture(self.svg.encode())


@dataclass(frozen=True, slots=True)
class Terrain:
    """How the squares with one set of layers look."""

    layers: tuple[str, ...]  # those that set it apart: a cliff is "cliff", not "land, coast, cliff"
    fill: str
    pattern: str = ""
    icon: Picture | None = None
    number: str = ""  # once the patterns have run out
    is_blend: bool = False  # it is just the icon of one layer over the pattern of another
    is_bare: bool = False  # to save ink, its colour is only in its lines

    @property
    def swatch(self) -> Drawing:
        """One square, for a legend."""
        square = frozenset({(0, 0)})
        return _frame_drawing(
            square, [_paint_terrain(self, square), stroke(outline_path(square), shade(self.fill, 0.6), 1)]
        )


def draw_shape(shape: Cells, color: str, *, halo: Cells = frozenset()) -> Drawing:
    """A tile, with the squares that it reaches."""
    reached = [_draw_squares(halo, tint(color, 0.85), tint(color, 0.45))] if halo else []
    tile = [_draw_squares(shape, color, tint(color, 0.5)), stroke(outline_path(shape), shade(color, 0.55), 2)]
    return _frame_drawing(shape | halo, reached + tile)


def draw_tile(
    shape: Cells,
    color: str,
    picture: Picture | None = None,
    *,
    is_fitted: bool = False,
    low_ink: bool = False,
) -> Drawing:
    """A tile to cut out: pale enough to write on, with a rim of its colour."""
    body = _draw_squares(shape, WHITE if low_ink else tint(color, 0.72), tint(color, 0.6))
    if picture:
        body = (
            body + _cover_with_picture(picture, shape, "meet")
            if is_fitted
            else _cover_with_picture(picture, shape)
        )
    rim = stroke(outline_path(shape), color, 1 if low_ink else 3).replace('"round"', '"square"')
    inside = f'<g clip-path="url(#shape)">{body}{rim}</g>'
    return _frame_drawing(
        shape, [_clip_path(shape), inside, stroke(outline_path(shape), shade(color, 0.5), 0.4)]
    )


def draw_grid(cells: Cells, ink: str, picture: Picture) -> Drawing:
    """A board's squares over a designer's own picture."""
    inside = f'<g clip-path="url(#shape)">{_cover_with_picture(picture, cells)}</g>'
    return _frame_drawing(
        cells,
        [_clip_path(cells), inside, _draw_squares(cells, "none", ink), stroke(outline_path(cells), ink, 1.4)],
    )


def draw_board(board: Design, theme: Theme) -> Drawing:
    areas = terrains_of(board, theme)
    cells = frozenset().union(*areas.values())
    parts = [_paint_terrain(terrain, area) for terrain, area in areas.items()]
    parts += [stroke(outline_path(area), shade(terrain.fill, 0.45), 0.7) for terrain, area in areas.items()]
    return _frame_drawing(cells, [*parts, stroke(outline_path(cells), theme.ink, 1.4)])


def legend_of(board: Design, theme: Theme) -> list[Terrain]:
    """The looks that need explaining. A blend of two that are explained speaks for itself."""
    looks = [terrain for terrain in terrains_of(board, theme) if terrain.layers]
    alone = {terrain.layers[0] for terrain in looks if len(terrain.layers) == 1}
    return [terrain for terrain in looks if not (terrain.is_blend and alone.issuperset(terrain.layers))]


def terrains_of(board: Design, theme: Theme) -> dict[Terrain, Cells]:
    """Each look that a board uses, and where. No two differ by colour alone."""
    areas = _areas_by_layers(board, theme)
    extent = Counter(layer for layers, cells in areas.items() for layer in layers for _ in cells)
    size = sum(map(len, areas.values()))
    # The first look that covers a quarter of the board stays plain.
    ground = max(areas, key=lambda layers: min(len(areas[layers]), size / 4), default=())
    found, taken = {}, {("", "")}
    for index, (layers, cells) in enumerate(areas.items()):
        rarest_first = sorted(layers, key=extent.__getitem__)  # the rarest layer says most about a square
        color = next(filter(None, (_layer_color(layer, theme) for layer in rarest_first)), "")
        spare = tint(theme.accent, 0.9) if layers == ground else tint(PALETTE[index % len(PALETTE)], 0.6)
        fill = make_pale(color) if color else spare
        if layers == ground:
            found[Terrain(tuple(rarest_first[:1]), fill, is_bare=theme.low_ink)] = cells
            continue
        own = [layer for layer in rarest_first if layer not in ground]
        found[_mark_terrain(own, layers, fill, index, taken, theme)] = cells
    return found


def _mark_terrain(
    own: list[str], layers: tuple[str, ...], fill: str, index: int, taken: set[tuple[str, str]], theme: Theme
) -> Terrain:
    """With an icon and a pattern that aren't `taken` together yet, or else with its number."""
    icon, usual = _marks_for(own, theme)
    pattern = next((each for each in (usual, *PATTERNS) if (icon, each) not in taken), None)
    taken.add((icon, pattern or ""))
    number = str(index) if pattern is None else ""
    is_blend = len(own) == 2 and bool(icon and usual) and pattern == usual
    picture = theme.icon(icon, make_readable(fill, fill))
    return Terrain(tuple(own) or layers, fill, pattern or "", picture, number, is_blend, theme.low_ink)


def _marks_for(layers: list[str], theme: Theme) -> tuple[str, str]:
    """An icon's name and a pattern. A layer has the same ones on every board of a game."""
    plain = [
        field.id for field in theme.nouns.fields.values() if field.layer and not _layer_icon(field.id, theme)
    ]
    icons = (_layer_icon(layer, theme) for layer in layers)
    patterns = (PATTERNS[plain.index(layer) % len(PATTERNS)] for layer in layers if layer in plain)
    return next(filter(None, icons), ""), next(patterns, "")


def _layer_color(layer: str, theme: Theme) -> str:
    return theme.given_color(theme.nouns.words.get(layer) or theme.nouns.fields.get(layer))


def _layer_icon(layer: str, theme: Theme) -> str:
    return theme.icon_name(theme.nouns.words.get(layer) or theme.nouns.fields.get(layer))


def outline_path(cells: Cells) -> str:
    """Path data for every edge that has one of these squares on one side only."""
    edges = []
    for row, column in sorted(cells):
        x, y = column * UNIT, row * UNIT
        sides = {
            (row - 1, column): f"M{x} {y}h{UNIT}",
            (row + 1, column): f"M{x} {y + UNIT}h{UNIT}",
            (row, column - 1): f"M{x} {y}v{UNIT}",
            (row, column + 1): f"M{x + UNIT} {y}v{UNIT}",
        }
        edges += [edge for neighbour, edge in sides.items() if neighbour not in cells]
    return "".join(edges)


def _areas_by_layers(board: Design, theme: Theme) -> dict[tuple[str, ...], Cells]:
    if board.map is None:  # it has places
        return {}
    legend = board.map.legend
    areas: dict[tuple[str, ...], set[Cell]] = {}
    for row, symbols in enumerate(board.map.rows):
        for column, symbol in enumerate(symbols):
            if symbol != " ":
                areas.setdefault(legend.get(symbol, ()), set()).add((row, column))
    order = {name: index for index, name in enumerate(theme.nouns.fields)}
    used = sorted(areas, key=lambda layers: sorted(order.get(n, 0) for n in layers)[::-1])
    return {layers: frozenset(areas[layers]) for layers in used}


def mark_of_terrain(terrain: Terrain) -> str:
    """What is drawn over one square."""
    dark = shade(terrain.fill, 0.3)
    mark = ""
    if terrain.pattern:
        is_dotted = "h.1" in terrain.pattern
        mark = stroke(terrain.pattern, dark, 2.4 if is_dotted else 0.7)
    if terrain.icon:
        mark += f'<image x="6" y="6" width="12" height="12" href="{terrain.icon.data_uri}"/>'
    if terrain.number:
        style = 'font-family="Roboto, sans-serif" font-size="10" text-anchor="middle"'
        mark += f'<text x="12" y="15.5" {style}>{terrain.number}</text>'
    return mark


def _paint_terrain(terrain: Terrain, cells: Cells) -> str:
    mark, dark = mark_of_terrain(terrain), shade(terrain.fill, 0.3)
    marks = (f'<g transform="translate({c * UNIT} {r * UNIT})">{mark}</g>' for r, c in sorted(cells) if mark)
    return _draw_squares(cells, WHITE if terrain.is_bare else terrain.fill, dark) + "".join(marks)


def _cover_with_picture(picture: Picture, cells: Cells, scaling: str = "slice") -> str:
    (top, left), (rows, columns) = bounds_of(cells)
    area = f'x="{left * UNIT}" y="{top * UNIT}" width="{columns * UNIT}" height="{rows * UNIT}"'
    return f'<image {area} preserveAspectRatio="xMidYMid {scaling}" href="{picture.data_uri}"/>'


def _clip_path(cells: Cells) -> str:
    return f'<clipPath id="shape"><path d="{_squares_path(cells)}"/></clipPath>'


def _squares_path(cells: Cells) -> str:
    return "".join(f"M{c * UNIT} {r * UNIT}h{UNIT}v{UNIT}h-{UNIT}z" for r, c in sorted(cells))


def _draw_squares(cells: Cells, fill: str, line: str) -> str:
    return f'<path d="{_squares_path(cells)}" fill="{fill}" stroke="{line}" stroke-width="0.5"/>'


def stroke(path: str, color: str, width: float) -> str:
    return f'<path d="{path}" fill="none" stroke="{color}" stroke-width="{width}" stroke-linecap="round"/>'


def _frame_drawing(cells: Cells, parts: Iterable[str]) -> Drawing:
    (top, left), (rows, columns) = bounds_of(cells)
    width, height = columns * UNIT + 2 * MARGIN, rows * UNIT + 2 * MARGIN
    view = f"{left * UNIT - MARGIN} {top * UNIT - MARGIN} {width} {height}"
    head = f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="{view}">'
    return Drawing(f"{head}{''.join(parts)}</svg>", columns, rows)


def bounds_of(cells: Cells) -> tuple[Cell, tuple[int, int]]:
    """The top left corner of these squares, and how many rows and columns they span."""
    rows, columns = zip(*(cells or {(0, 0)}), strict=True)
    return (min(rows), min(columns)), (max(rows) - min(rows) + 1, max(columns) - min(columns) + 1)
