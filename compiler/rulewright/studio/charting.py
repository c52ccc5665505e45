"""What the page needs to draw the boards and tiles of a game that has `maps`."""

from rulewright.model.geometry import cell_name, cells_of
from rulewright.model.nouns import Design
from rulewright.runtime.topology import TILINGS
from rulewright.sheets.charts import Chart, draw_chart, is_charted
from rulewright.sheets.drawings import UNIT, bounds_of, draw_board, legend_of
from rulewright.sheets.tile_drawings import draw_one_cell, has_own_drawing
from rulewright.studio.edition import Edition
from rulewright.studio.problems import Json


def chart_of(board: Design, edition: Edition) -> Json | None:
    """None for squares that take tiles of several cells, as those are turned and aimed on a plain board."""
    nouns, theme = edition.nouns, edition.theme
    if nouns.maps is None or board.family != "board" or (board.map and _has_large_tiles(edition)):
        return None
    tiling = TILINGS[nouns.maps.tiling]
    found: Json = {
        "tiling": {
            "sides": list(tiling.sides),
            "corners": tiling.corners,
            "outline": tiling.outline,
            "shift": tiling.row_shift,
            "height": tiling.row_height,
        },
        "legend": [
            {
                "name": ", ".join(map(edition.words.word, terrain.layers)),
                "swatch": terrain.swatch.picture.data_uri,
            }
            for terrain in legend_of(board, theme)
        ],
    }
    if board.map and board.map.is_growing:
        return found | {"grows": True, "spots": {}}
    chart = draw_chart(board, theme, edition.words) if is_charted(board) else _chart_squares(board, edition)
    return found | {
        "picture": chart.drawing.picture.data_uri,
        "box": [*chart.corner, chart.drawing.columns * UNIT, chart.drawing.rows * UNIT],
        "spots": chart.spots,
        "cells": [cell_name(nouns, cell) for cell in sorted(cells_of(board))] if board.map else [],
    }


def tile_picture(tile: Design, edition: Edition) -> str:
    """That of a tile with sides, or of a hexagon."""
    if not has_own_drawing(edition.nouns, tile):
        return ""
    return draw_one_cell(tile, edition.theme, edition.words).picture.data_uri


def _chart_squares(board: Design, edition: Edition) -> Chart:
    """On a chart, the origin is the centre of the first cell."""
    (top, left), _ = bounds_of(cells_of(board))
    return Chart(draw_board(board, edition.theme), ((left - 0.5) * UNIT, (top - 0.5) * UNIT))


def _has_large_tiles(edition: Edition) -> bool:
    shapes = (design.fields.get("shape") for design in edition.words.designs.values())
    return any(isinstance(shape, frozenset) and len(shape) > 1 for shape in shapes)
