"""Draws a board in characters. Walls show the tiles, so it reads without colour too."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from rich.text import Text

from rulewright.play.match import Json

Cell = tuple[int, int]

SEAT_COLORS = ("red", "blue", "green", "yellow", "magenta", "cyan")
SEAT_MARKS = "XO+*#@"
# By which of up, down, left and right have a wall, as bits from the highest.
_CORNERS = " ╶╴─╷┌┐┬╵└┘┴│├┤┼"


class Face(NamedTuple):
    text: str
    style: str = ""
    tile: int | None = None


def cell_of(name: str) -> Cell:
    return int(name[1:]) - 1, ord(name[0]) - ord("a")


def draw_board(catalog: Json, board: Json, pieces: list[Json], lit: Collection[str]) -> Text:
    """The board with its tiles and marks, `?` on the cells that may be chosen, and a key."""
    design = catalog["designs"][board["board"]]
    key: dict[str, str] = {}
    faces = _terrain(catalog, design, key, plain=board["zone"] is None)
    faces |= {cell: Face("?", "bold") for name in lit if (cell := cell_of(name)) in faces}
    for mark in board["marks"]:
        seat, name = mark["seat"], catalog["counters"][mark["counter"]]["name"]
        symbol = name[0] + "*" if seat is None or board["seat"] is not None else SEAT_MARKS[seat % 6]
        style = "bold" if seat is None else f"bold {SEAT_COLORS[seat % 6]}"
        faces |= {cell_of(cell): Face(symbol, style) for cell in mark["cells"]}
        if mark["cells"]:
            key[symbol] = name if seat is None or board["seat"] is not None else f"seat {seat + 1}"
    for number, piece in enumerate(pieces):
        faces |= _tile(catalog, piece, number, key)
    drawn = _grid(faces, len(design["map"]), max(map(len, design["map"])), walls=board["zone"] is not None)
    return drawn.append(
        ", ".join(f"{symbol} {name}" for symbol, name in key.items() if symbol != name), "dim"
    )


def draw_shape(names: Collection[str]) -> str:
    """A tile's shape on one line, with a stroke between its rows."""
    cells = set(map(cell_of, names))
    rows, columns = (range(max(axis) + 1) for axis in zip(*cells, strict=True))
    return "/".join("".join("■" if (row, column) in cells else "·" for column in columns) for row in rows)


def _terrain(catalog: Json, design: Json, key: dict[str, str], *, plain: bool) -> dict[Cell, Face]:
    faces = {}
    for name in design["fields"]["cells"]:
        row, column = cell_of(name)
        symbol = design["map"][row][column]
        words = [catalog["words"].get(layer, {"name": layer}) for layer in design["legend"].get(symbol, ())]
        color = next((word["color"] for word in reversed(words) if word.get("color")), "")
        if symbol == "." or (plain and not color):
            faces[row, column] = Face("·", "dim")
        else:
            faces[row, column] = Face(symbol, color or "dim")
            key[symbol] = " and ".join(word["name"] for word in words)
    return faces


def _tile(catalog: Json, piece: Json, number: int, key: dict[str, str]) -> dict[Cell, Face]:
    """Its short name on every cell, and beside that a letter for what lies on each spot."""
    design = catalog["designs"].get(piece.get("design"), {"name": "face down", "color": ""})
    label, cells = short_name(design["name"], key), piece.get("cells", [])
    on_cell = dict.fromkeys(cells, "")
    for held in sorted(piece.get("holds", ()), key=lambda held: "spot" not in held) if cells else ():
        name = catalog["designs"].get(held.get("design"), {"name": "?"})["name"]
        spot = (
            cells[(held["spot"] - 1) % len(cells)] if "spot" in held else min(cells, key=on_cell.__getitem__)
        )
        letters = (c for c in name.lower() if c.isalpha() and key.setdefault(f"+{c}", name) == name)
        on_cell[spot] += next(letters, "?")
    style = f"{_ink(design['color'])} on {design['color']}" if design["color"] else "bold"
    texts = {cell: label + (f"+{held}" if len(held) == 1 else held[:2]) for cell, held in on_cell.items()}
    return {cell_of(cell): Face(text, style, number) for cell, text in texts.items()}


def short_name(name: str, key: dict[str, str]) -> str:
    words = name.split() or ["?"]
    guesses = [words[0][0] + word[0] for word in words[:0:-1]] + [
        name[0] + c for c in name[1:] if c.isalnum()
    ]
    return next((guess for guess in guesses if key.setdefault(guess, name) == name), name[:2])


def _ink(color: str) -> str:
    red, green, blue = bytes.fromhex(color.lstrip("#"))
    return "#000000" if 0.3 * red + 0.59 * green + 0.11 * blue > 140 else "#ffffff"


def _grid(faces: Mapping[Cell, Face], rows: int, columns: int, *, walls: bool) -> Text:
    width = 4 if walls else 2

    def tile(row: int, column: int) -> int | None:
        return faces.get((row, column), Face("")).tile

    def left_wall(row: int, column: int) -> bool:
        return tile(row, column - 1) != tile(row, column)

    def top_wall(row: int, column: int) -> bool:
        return tile(row - 1, column) != tile(row, column)

    def wall_line(row: int) -> str:
        def corner(c: int) -> str:
            arms = left_wall(row - 1, c), left_wall(row, c), top_wall(row, c - 1), top_wall(row, c)
            return _CORNERS[sum(arm << shift for arm, shift in zip(arms, (3, 2, 1, 0), strict=True))]

        return "".join(corner(c) + ("─" if top_wall(row, c) else " ") * width for c in range(columns + 1))

    text = Text("    " + " ".join(chr(ord("a") + c).center(width) for c in range(columns)) + "\n")
    for row in range(rows + 1):
        if walls and (line := wall_line(row).rstrip()):
            text.append(f"   {line}\n")
        if row < rows:
            text.append(f"{row + 1:>2} ")
            for column in range(columns):
                face = faces.get((row, column), Face(""))
                text.append("│" if left_wall(row, column) else " ").append(
                    face.text.center(width), face.style
                )
            text.append("│\n" if left_wall(row, columns) else "\n")
    return text
