"""A board at true size, and the legend that goes with it."""

from rulewright.sheets.drawings import MARGIN, UNIT, bounds, draw_board, draw_grid, terrains
from rulewright.sheets.faces.content import NO_BREAK, Content, joined
from rulewright.sheets.scene import Area, Face, Image, Line, Piece


def board_face(content: Content) -> Face:
    cell, image = content.theme.cell, content.image or content.layout.background
    cells = frozenset().union(*terrains(content.design, content.theme).values())
    drawing = (
        draw_grid(cells, content.theme.ink, image) if image else draw_board(content.design, content.theme)
    )
    # Empty rows and columns at the top left stay, since the names of the squares count them.
    (top, left), _ = bounds(cells)
    area, margin = (
        Area(left * cell, top * cell, drawing.columns * cell, drawing.rows * cell),
        MARGIN * cell / UNIT,
    )
    return Face(
        area.right, area.bottom, (Image(area.inset(-margin), drawing.picture),), margin, content.design
    )


def board_notes(content: Content) -> tuple[Line, ...]:
    """The legend, and then whatever else the board has to say."""
    theme, words = content.theme, content.words
    legend = [
        (
            Piece(icon=terrain.swatch.picture, scale=1.9),
            Piece(NO_BREAK + ", ".join(map(words.word, terrain.layers)).replace(" ", NO_BREAK)),
        )
        for terrain in terrains(content.design, theme)
        if terrain.layers and not (content.image or content.layout.background)
    ]
    return (*joined(legend, "     "), *map(content.detail, content.figures.values()), *content.text)
