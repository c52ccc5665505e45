"""A board at true size, and the legend that goes with it."""

from rulewright.sheets.charts import draw_chart, is_charted
from rulewright.sheets.drawings import MARGIN, UNIT, bounds_of, draw_board, draw_grid, legend_of, terrains_of
from rulewright.sheets.faces.content import NO_BREAK, Content, Mark, joined
from rulewright.sheets.marks import mark_of
from rulewright.sheets.scene import Area, Face, Image, Line, Piece
from rulewright.theme.colors import make_readable
from rulewright.theme.pictures import PictureFile


def board_face(content: Content) -> Face:
    theme, cell = content.theme, content.theme.cell
    if is_charted(content.design):
        return _chart_face(content)
    cells = frozenset().union(*terrains_of(content.design, theme).values())
    # Empty rows and columns at the top left stay, since the names of the squares count them.
    (top, left), (rows, columns) = bounds_of(cells)
    area, margin = Area(left * cell, top * cell, columns * cell, rows * cell), MARGIN * cell / UNIT
    if file := _background_of(content):
        drawing = draw_grid(cells, theme.ink, content.develop(file, area).picture)
    else:
        drawing = draw_board(content.design, theme)
    return Face(
        area.right, area.bottom, (Image(area.inset(-margin), drawing.picture),), margin, content.design
    )


def _chart_face(content: Content) -> Face:
    theme, board = content.theme, content.design
    drawing = draw_chart(board, theme, content.words).drawing
    area, margin = (
        Area(0, 0, drawing.columns * theme.cell, drawing.rows * theme.cell),
        MARGIN * theme.cell / UNIT,
    )
    if file := _background_of(content):
        drawing = draw_chart(board, theme, content.words, content.develop(file, area).picture).drawing
    return Face(area.width, area.height, (Image(area.inset(-margin), drawing.picture),), margin, board)


def _background_of(content: Content) -> PictureFile | None:
    """It lies behind the squares, so it counts as a background."""
    return None if content.theme.low_ink else content.image or content.background


def board_notes(content: Content) -> tuple[Line, ...]:
    """The legend, and then whatever else the board has to say."""
    theme, words = content.theme, content.words
    swatches = [
        (
            Piece(icon=terrain.swatch.picture, scale=1.9),
            Piece(2 * NO_BREAK + ", ".join(map(words.word, terrain.layers)).replace(" ", NO_BREAK)),
        )
        for terrain in legend_of(content.design, theme)
        if not _background_of(content)
    ]
    details = (each for figure in content.figures.values() for each in content.detail(figure))
    return (*joined(swatches, "     "), *details, *content.text)


def board_rules(content: Content) -> tuple[Line, ...]:
    """A board that comes with one player's own module tells that player the module's rules."""
    words, module = content.words, content.theme.nouns.modules.get(content.design.module or "")
    if not (module and module.per_player):
        return ()
    lines: list[Line] = []
    for rule in words.game.rules.values():
        mark = mark_of(rule.source)
        if rule.module == module.id and rule.needs <= content.theme.modules:
            title = (
                Piece(words.name(rule), bold=True, color=make_readable(content.color)),
                Mark(mark),
                Piece("  "),
            )
            text = content.lines(words.text(rule), mark)
            lines += [Line((*title, *first.pieces)) for first in text[:1]] + text[1:]
    return (Line((Piece(NO_BREAK, scale=0.3),)), *lines) if lines else ()  # a gap sets them off
