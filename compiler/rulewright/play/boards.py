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
    faces = _draw_terrain(catalog, design, key, plain=board["zone"] is None)
    faces |= {cell: Face("?", "bold") for name in lit if (cell := cell_of(name)) in faces}
    for mark in board["marks"]:
        faces |= _draw_mark(catalog, board, mark, key)
    for number, piece in enumerate(pieces):
        faces |= _draw_tile(catalog, piece, number, key)
    drawn = _draw_grid(
        faces, len(design["map"]), max(map(len, design["map"])), walls=board["zone"] is not None
    )
    return drawn.append(write_key(key), "dim")


def write_key(key: Mapping[str, str]) -> str:
    return ", ".join(f"{sign} {meaning}" for sign, meaning in key.items() if sign != meaning)


def style_of_seat(seat: int | None) -> str:
    return "bold" if seat is None else f"bold {SEAT_COLORS[seat % len(SEAT_COLORS)]}"


def _draw_mark(catalog: Json, board: Json, mark: Json, key: dict[str, str]) -> dict[Cell, Face]:
    """On a shared board a player's cells show whose they are. Any others show their counter."""
    seat, name = mark["seat"], catalog["counters"][mark["counter"]]["name"]
    if seat is not None and board["seat"] is None:
        sign, meaning = SEAT_MARKS[seat % len(SEAT_MARKS)], f"seat {seat + 1}"
    else:
        sign, meaning = name[0] + "*", name
    if mark["cells"]:
        key[sign] = meaning
    return {cell_of(cell): Face(sign, style_of_seat(seat)) for cell in mark["cells"]}


def draw_shape(names: Collection[str]) -> str:
    """A tile's shape on one line, with a stroke between its rows."""
    cells = set(map(cell_of, names))
    rows, columns = (range(max(axis) + 1) for axis in zip(*cells, strict=True))
    return "/".join("".join("■" if (row, column) in cells else "·" for column in columns) for row in rows)


def _draw_terrain(catalog: Json, design: Json, key: dict[str, str], *, plain: bool) -> dict[Cell, Face]:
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


def _draw_tile(catalog: Json, piece: Json, number: int, key: dict[str, str]) -> dict[Cell, Face]:
    """Its short name on every cell, and beside that a letter for what lies on each spot."""
    design = catalog["designs"].get(piece.get("design"), {"name": "face down", "color": ""})
    label = short_name(design["name"], key)
    on_cell = _letters_by_cell(catalog, piece, key)
    style = f"{_ink_on(design['color'])} on {design['color']}" if design["color"] else "bold"
    texts = {cell: label + (f"+{held}" if len(held) == 1 else held[:2]) for cell, held in on_cell.items()}
    return {cell_of(cell): Face(text, style, number) for cell, text in texts.items()}


def _letters_by_cell(catalog: Json, tile: Json, key: dict[str, str]) -> dict[str, str]:
    """A letter for each piece that a tile holds: on its spot, or else where there is most room."""
    cells = tile.get("cells", [])
    on_cell = dict.fromkeys(cells, "")
    if not cells:
        return on_cell
    for held in sorted(tile.get("holds", ()), key=lambda held: "spot" not in held):
        name = catalog["designs"].get(held.get("design"), {"name": "?"})["name"]
        if "spot" in held:
            spot = cells[(held["spot"] - 1) % len(cells)]
        else:
            spot = min(cells, key=on_cell.__getitem__)
        letters = (c for c in name.lower() if c.isalpha() and key.setdefault(f"+{c}", name) == name)
        on_cell[spot] += next(letters, "?")
    return on_cell


def short_name(name: str, key: dict[str, str]) -> str:
    """Two letters that `key` doesn't have for another name yet, and which it then has for this one."""
    words = name.split() or ["?"]
    guesses = [words[0][0] + word[0] for word in reversed(words[1:])]
    guesses += [name[0] + letter for letter in name[1:] if letter.isalnum()]
    return next((guess for guess in guesses if key.setdefault(guess, name) == name), name[:2])


def _ink_on(color: str) -> str:
    red, green, blue = bytes.fromhex(color.lstrip("#"))
    return "#000000" if 0.3 * red + 0.59 * green + 0.11 * blue > 140 else "#ffffff"


def _draw_grid(faces: Mapping[Cell, Face], rows: int, columns: int, *, walls: bool) -> Text:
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
