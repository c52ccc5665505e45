"""Shapes and maps, which are drawn as rows of characters."""

import re
from collections import Counter
from collections.abc import Mapping

from rulewright import limits
from rulewright.diagnostics import Report
from rulewright.model.nouns import Cell, Cells, Map
from rulewright.read import Node, Scalar, Sequence
from rulewright.runtime.topology import MIDDLE

ONE_SQUARE: Cells = frozenset({(0, 0)})
Legend = Mapping[str, tuple[str, ...]]


def read_shape(node: Node, report: Report) -> Cells:
    """The squares, moved to the top left. In a single line, `/` ends a row."""
    rows = _read_rows(node, report, slashes=True)
    if rows is None:
        return ONE_SQUARE
    squares = {
        (r, c) for r, row in enumerate(rows) for c, symbol in enumerate(row.text) if symbol not in "._ \xa0"
    }
    if odd := sorted((r, c) for r, c in squares if rows[r].text[c] not in "Xx#"):
        symbol = rows[odd[0][0]].part(odd[0][1], odd[0][1] + 1)
        hint = "Draw each square as an `X` and each gap as a dot: `X./XX`."
        report.error("bad-shape", f"`{symbol.text}` has no meaning in a shape.", symbol.span, hint)
        return ONE_SQUARE
    if not squares:
        report.error("bad-shape", "This shape has no squares.", node.span, "Draw each square as an `X`.")
        return ONE_SQUARE
    if apart := squares - _joined_squares(squares, min(squares)):
        row, column = min(apart)
        message = (
            f"This shape is in several pieces: this square, in row {row + 1}, isn't joined to the first."
        )
        hint = "Squares must touch along a side, not only at a corner."
        report.error("bad-shape", message, rows[row].part(column, column + 1).span, hint)
    top, left = min(r for r, _ in squares), min(c for _, c in squares)
    return frozenset((r - top, c - left) for r, c in squares)


def read_map(
    node: Node, legend: Legend, report: Report, *, trust_legend: bool = True, tiling: str = "squares"
) -> Map | None:
    is_square = tiling == "squares"
    rows = _read_rows(node, report, slashes=False, widest=limits.BOARD_COLUMNS * (1 if is_square else 4))
    if rows is None:
        return None
    gaps = str.maketrans({symbol: " " for symbol in "_\xa0" if symbol not in legend})
    if is_square:
        width = _usual_width(rows, report)
        drawn = tuple(row.text.translate(gaps).ljust(width)[:width] for row in rows)
    elif (hexagons := _read_hexagons(rows, gaps, report)) is not None:
        drawn = hexagons
    else:
        return None
    symbols = dict.fromkeys("".join(drawn).replace(" ", ""))
    if not symbols:
        report.error("bad-map", "This map has no cells.", node.span, "Draw each cell as a `.`.")
        return None
    if is_square and _is_spaced_out(drawn):
        message = "A space is a gap in the board, so no two columns touch."
        report.warning("bad-map", message, rows[0].span, "Write the symbols without spaces between them.")
    if trust_legend and list(symbols) != ["."]:  # a plain board needs no legend
        for symbol in symbols:
            if symbol not in legend:
                _report_symbol(symbol, rows, report)
    return Map(drawn, dict.fromkeys(symbols, ()) | dict(legend), tiling)


def _is_spaced_out(rows: tuple[str, ...]) -> bool:
    return len(rows[0]) > 2 and not any(row[1::2].strip() for row in rows)


def growing_map(tiling: str) -> Map:
    across = 2 * MIDDLE + 1
    return Map(("." * across,) * across, {".": ()}, tiling, is_growing=True)


def regions_of(drawn: Map) -> dict[str, Cells]:
    """`cells`, and each layer of the legend."""
    regions: dict[str, set[Cell]] = {"cells": set()} | {
        n: set() for names in drawn.legend.values() for n in names
    }
    for r, row in enumerate(drawn.rows):
        for c, symbol in enumerate(row):
            for name in () if symbol == " " else ("cells", *drawn.legend[symbol]):
                regions[name].add((r, c))
    return {name: frozenset(cells) for name, cells in regions.items()}


def _read_rows(
    node: Node, report: Report, *, slashes: bool, widest: int = limits.BOARD_COLUMNS
) -> list[Scalar] | None:
    if isinstance(node, Sequence):
        rows = [row for row in node if isinstance(row, Scalar)]
    else:
        assert isinstance(node, Scalar)
        if node.is_folded:
            hint = "Put `|` after the colon, and start the drawing on the next line."
            report.error("needs-quotes", "These rows need a `|` to keep them apart.", node.opening(), hint)
            return None
        pattern = r"[^/]+" if slashes and "\n" not in node.text.strip() else r"(?m)^.*$"
        rows = [node.part(*found.span()) for found in re.finditer(pattern, node.text.rstrip("\n"))]
    filled = [number for number, row in enumerate(rows) if row.text.strip()]
    rows = rows[filled[0] : filled[-1] + 1] if filled else []
    return rows if _is_drawable(rows, widest, report) else None


def _is_drawable(rows: list[Scalar], widest: int, report: Report) -> bool:
    for number, row in enumerate(rows):
        if "\t" in row.text.rstrip():
            tab = row.text.index("\t")
            report.error(
                "bad-map", "There is a tab in this drawing.", row.part(tab, tab + 1).span, "Remove it."
            )
        elif number >= limits.BOARD_ROWS:
            report.error(
                "over-limit", f"This drawing is over the limit of {limits.BOARD_ROWS} rows.", row.span
            )
        elif len(row.text.rstrip()) > widest:
            report.error(
                "over-limit", f"This row is over the limit of {limits.BOARD_COLUMNS} columns.", row.span
            )
        else:
            continue
        return False
    return True


def _read_hexagons(rows: list[Scalar], gaps: dict[int, str], report: Report) -> tuple[str, ...] | None:
    """The rows with a symbol for each column. A column slants down to the right, a character a row."""
    found = {
        (number, at - number): symbol
        for number, row in enumerate(rows)
        for at, symbol in enumerate(row.text.rstrip().translate(gaps))
        if symbol != " "
    }
    if not found:
        return ()
    first = min(found)[1]
    if odd := next((cell for cell in found if (cell[1] - first) % 2), None):
        message = f"This hexagon, in row {odd[0] + 1}, is half a cell out of line."
        hint = "Put a space between hexagons, and shift each row by one character."
        report.error("bad-map", message, rows[odd[0]].part(sum(odd), sum(odd) + 1).span, hint)
        return None
    columns = range(min(at for _, at in found), max(at for _, at in found) + 1, 2)
    if len(columns) > limits.BOARD_COLUMNS:
        message = f"This map is over the limit of {limits.BOARD_COLUMNS} columns."
        report.error("over-limit", message, rows[0].span, "Columns of hexagons slant down to the right.")
        return None
    return tuple("".join(found.get((row, at), " ") for at in columns) for row in range(len(rows)))


def _usual_width(rows: list[Scalar], report: Report) -> int:
    """The width that most rows have. Spaces at the end of a row count if they are needed."""
    fits = [range(len(row.text.rstrip()), min(len(row.text), limits.BOARD_COLUMNS) + 1) for row in rows]
    votes = Counter(width for widths in fits for width in widths)
    width = max(votes, key=votes.__getitem__, default=0)
    for number, (row, widths) in enumerate(zip(rows, fits, strict=True), 1):
        if width not in widths:
            message = f"Row {number} of this map is {widths.start} wide, where the others are {width}."
            hint = "Make the rows equally long. Write `_` for a place that is not part of the board."
            report.error("bad-map", message, row.span, hint)
    return width


def _report_symbol(symbol: str, rows: list[Scalar], report: Report) -> None:
    number, row = next((number, row) for number, row in enumerate(rows, 1) if symbol in row.text)
    column = row.text.index(symbol)
    message = f"`{symbol}`, in row {number} of this map, is not in the legend."
    hint = f'Add it to `legend` with its layers, or with none: `"{symbol}": []`.'
    report.error("bad-map", message, row.part(column, column + 1).span, hint)


def _joined_squares(squares: set[Cell], start: Cell) -> set[Cell]:
    found, waiting = {start}, [start]
    while waiting:
        r, c = waiting.pop()
        new = squares.intersection([(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]) - found
        found |= new
        waiting += new
    return found
