"""Tiles, at the size of the boards' squares."""

from collections.abc import Iterator
from math import dist

from rulewright.model.nouns import Cells, Design
from rulewright.sheets.drawings import MARGIN, UNIT, Drawing, bounds_of, draw_tile
from rulewright.sheets.faces.boxes import draw_boxes
from rulewright.sheets.faces.content import Content
from rulewright.sheets.faces.inscriptions import draw_inscription
from rulewright.sheets.scene import Area, Face, Image, Item
from rulewright.sheets.tile_drawings import draw_one_cell, has_own_drawing
from rulewright.theme import Theme

_MARK = 0.22  # of a square's side


def tile_face(content: Content) -> Face:
    theme = content.theme
    if has_own_drawing(theme.nouns, content.design):
        return _one_cell_face(content)
    shape = mirror_shape(tile_shape(content.front)) if content.front else tile_shape(content.design)
    _, (rows, columns) = bounds_of(shape)
    whole = Area(0, 0, columns * theme.cell, rows * theme.cell)
    ground = tile_image(_draw_ground(content, shape, whole), theme)
    items: list[Item] = [ground, *_square_marks(content, shape)]
    if content.layout.boxes:
        items += draw_boxes(content, whole, theme.bleed)
    else:
        items += draw_inscription(content, label_area(shape, theme), _emblem_area(shape, theme))
    return Face(whole.width, whole.height, tuple(items), -ground.area.x, content.design)


def _square_marks(content: Content, shape: Cells) -> Iterator[Image]:
    """Squares are marked in reading order, each in its free corner that is furthest from the label."""
    theme, side = content.theme, content.theme.cell * _MARK
    label = label_area(shape, theme)
    centre = label.x + (label.width - side) / 2, label.y + label.height * 0.6 - side / 2
    for number, (row, column) in enumerate(sorted(shape)):
        room = Area(column * theme.cell, row * theme.cell, theme.cell, theme.cell).inset(side * 0.4)
        corners = [(x, y) for y in (room.y, room.bottom - side) for x in (room.x, room.right - side)]
        corners.sort(key=lambda corner: -round(dist(corner, centre), 2))
        counts = {name: content.design.fields.get(name) for name in content.layout.marks}
        marked = (name for name, count in counts.items() if isinstance(count, int) and number < count)
        for name, corner in zip(marked, corners, strict=False):
            field = theme.nouns.fields[name]
            if icon := theme.icon(theme.icon_name(field) or "star", theme.given_color(field) or theme.ink):
                yield Image(Area(*corner, side, side), icon)


def _one_cell_face(content: Content) -> Face:
    """A hexagon, or a tile with sides. Its name goes in the middle, clear of those."""
    theme, tile = content.theme, content.design
    drawing = draw_one_cell(tile, theme, content.words)
    whole = Area(0, 0, theme.cell, drawing.rows * theme.cell)
    if file := content.image or content.background:
        drawing = draw_one_cell(tile, theme, content.words, content.develop(file, whole).picture)
    ground = tile_image(drawing, theme)
    if content.layout.boxes:
        words = draw_boxes(content, whole, theme.bleed)
    else:
        across, down = 0.8, 0.66
        if theme.nouns.maps is not None and tile.id in theme.nouns.maps.sided:  # its sides take the rim
            across, down = 0.46, 0.3
            if content.figures or content.text:
                down += 0.15
        words = draw_inscription(content, whole.centred(theme.cell * across, theme.cell * down))
    return Face(whole.width, whole.height, (ground, *words), -ground.area.x, tile)


def tile_shape(tile: Design) -> Cells:
    shape = tile.fields.get("shape")
    cells = shape if isinstance(shape, frozenset) and shape else frozenset({(0, 0)})
    (top, left), _ = bounds_of(cells)
    return frozenset((row - top, column - left) for row, column in cells)


def mirror_shape(shape: Cells) -> Cells:
    """As it is once the tile is turned over."""
    _, (_, columns) = bounds_of(shape)
    return frozenset((row, columns - 1 - column) for row, column in shape)


def tile_image(drawing: Drawing, theme: Theme) -> Image:
    """Its outline reaches a little past the tile's squares."""
    whole = Area(0, 0, drawing.columns * theme.cell, drawing.rows * theme.cell)
    return Image(whole.inset(-MARGIN * theme.cell / UNIT), drawing.picture)


def label_area(shape: Cells, theme: Theme) -> Area:
    return Area(*(length * theme.cell for length in _largest_rectangle(shape))).inset(theme.cell * 0.1)


def _draw_ground(content: Content, shape: Cells, whole: Area) -> Drawing:
    picture, is_fitted = None, False
    if file := content.image or content.background:
        picture = content.develop(file, whole).picture
        is_fitted = file == content.image and content.is_fitted(file, whole)
    return draw_tile(shape, content.color, picture, is_fitted=is_fitted, low_ink=content.theme.low_ink)


def _emblem_area(shape: Cells, theme: Theme) -> Area | None:
    """The first square that the label leaves free."""
    squares, side = _largest_rectangle(shape), theme.cell
    for row, column in sorted(shape):
        if not _covers(squares, (row, column)):
            return Area(column * side, row * side, side, side).inset(side * 0.2)
    return None


def _largest_rectangle(shape: Cells) -> Area:
    """In squares. Of two that are as large, the wider one suits a name better."""
    candidates = []
    for top, left in sorted(shape):
        width, height = len(shape), 0
        while (top + height, left) in shape:
            width = next(n for n in range(width + 1) if n == width or (top + height, left + n) not in shape)
            height += 1
            candidates.append(Area(left, top, width, height))
    return max(candidates, key=lambda area: (area.width * area.height, area.width))


def _covers(squares: Area, cell: tuple[int, int]) -> bool:
    return squares.y <= cell[0] < squares.bottom and squares.x <= cell[1] < squares.right
