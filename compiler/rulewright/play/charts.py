"""Draws hexagons, linked places and growing tables in characters, for a game that has `maps`.

Cells are drawn where they lie. What is on edges, corners, places and links is listed, as moves name it.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from typing import NamedTuple

from rich.text import Text

from rulewright.play.boards import SEAT_MARKS, short_name, style_of_seat, write_key
from rulewright.play.match import Json
from rulewright.play.news import tallied
from rulewright.runtime.topology import Site, Topology

_WIDTH = 8  # of a cell


class Laid(NamedTuple):
    piece: Json
    seat: int | None  # whose it is, on a board that is everyone's


def is_charted(catalog: Json) -> bool:
    """Tiles of several squares read better between the walls that `boards` draws."""
    shapes = (design["shape"] or () for design in catalog["designs"].values())
    return "maps" in catalog and all(len(shape) <= 1 for shape in shapes)


class Chart:
    def __init__(self, catalog: Json, board: Json, lit: Collection[str]) -> None:
        self._catalog, self._design, self._lit = catalog, catalog["designs"][board["board"]], lit
        self._topology = Topology(catalog["maps"])
        self._key: dict[str, str] = {}
        self._things: dict[str, list[str]] = defaultdict(list)  # in words, by the name of their site
        self._tiles: dict[str, Json] = {}
        self._signs: dict[str, Text] = defaultdict(Text)  # for the drawing
        for mark in board["marks"]:
            self._add_mark(mark)

    def add_piece(self, laid: Laid, in_words: Callable[[Json], str]) -> None:
        design = self._catalog["designs"].get(laid.piece.get("design"), {})
        for cell in laid.piece.get("cells", ()):
            listed = [laid.piece]
            if design.get("family") == "tile" and self._is_drawn(cell) and cell not in self._tiles:
                self._tiles[cell] = laid.piece
                if laid.seat is None:  # then the drawing says all about the tile itself
                    listed = laid.piece.get("holds", [])
            self._things[cell] += [in_words(piece) + _of_seat(laid.seat) for piece in listed]

    def add_note(self, site: str, note: str) -> None:
        self._things[site].append(note)

    def __rich__(self) -> Text:
        return Text("\n").join(self._draw_lattice() if self._design["map"] else self._draw_network())

    def _add_mark(self, mark: Json) -> None:
        seat, name = mark["seat"], self._catalog["counters"][mark["counter"]]["name"]
        for cell in mark["cells"]:
            sign = name[0] + "*" if seat is None else SEAT_MARKS[seat % len(SEAT_MARKS)]
            meaning = name + _of_seat(seat)
            # Two counters of one seat can't share its sign, so the second is listed.
            if self._is_drawn(cell) and self._key.setdefault(sign, meaning) == meaning:
                self._signs[cell].append(sign, style_of_seat(seat))
            else:
                self._things[cell].append(meaning)

    def _is_drawn(self, name: str) -> bool:
        return self._topology.find(name) in self._topology.lattice.cells

    # Linked places

    def _draw_network(self) -> Iterator[Text]:
        links, places = self._catalog["maps"]["links"], self._design["fields"]["cells"]
        for place in places:
            yield self._draw_site(place, self._name_of(place), "bold")
            exits = [
                self._draw_site(link["id"], self._name_of(link["ends"][1 - end]), "")
                for link in links
                for end in ((0,) if link["one_way"] else (0, 1))
                if link["ends"][end] == place
            ]
            if exits:
                yield Text("  → ") + Text(" · ").join(exits)

    def _draw_site(self, site: str, name: str, style: str) -> Text:
        line = Text().append(name, style)
        if facts := ", ".join(self._list_facts(self._catalog["designs"][site]["fields"])):
            line.append(f" ({facts})", "dim")
        if site in self._lit:
            line.append(" ?", "bold")
        if things := ", ".join(tallied(self._things[site])):
            line.append(f": {things}")
        return line

    def _list_facts(self, fields: Json) -> Iterator[str]:
        has_lengths = any(link["length"] != 1 for link in self._catalog["maps"]["links"])
        for field, value in fields.items():
            name = self._catalog["fields"][field]["name"]
            if field in ("x", "y", "on", "from", "to", "one_way") or (field == "length" and not has_lengths):
                continue
            if value is True:
                yield name
            elif type(value) is int:
                yield f"{name} {value}"
            elif isinstance(value, str) and value in self._catalog["words"]:
                yield self._catalog["words"][value]["name"]

    def _name_of(self, design: str) -> str:
        return str(self._catalog["designs"][design]["name"])

    # Squares and hexagons

    def _draw_lattice(self) -> Iterator[Text]:
        cells, shift = self._cells_in_view(), self._topology.lattice.tiling.row_shift
        lefts = {cell: int((cell[1] + cell[0] * shift) * _WIDTH) for cell in cells}
        margin = min(lefts.values())
        for row in sorted({row for row, _ in cells}):
            blocks = {lefts[cell] - margin: self._draw_cell(cell) for cell in cells if cell[0] == row}
            for number in range(max(map(len, blocks.values()))):
                line = Text()
                for left, block in blocks.items():
                    line.pad_right(left + (_WIDTH - len(block[number])) // 2 - len(line))
                    line.append_text(block[number])
                yield line
        if key := write_key(self._key):
            yield Text(key, "dim")
        yield from self._list_things()

    def _list_things(self) -> Iterator[Text]:
        """Those that the drawing has no room for. A tile shows a single one itself."""
        sites_of = defaultdict(list)
        for site, things in self._things.items():
            if site not in self._tiles or len(things) > 1:
                for thing in tallied(things):
                    sites_of[thing].append(site)
        yield from (Text(f"{thing}: {', '.join(sites)}") for thing, sites in sites_of.items())

    def _cells_in_view(self) -> list[Site]:
        """All of a board, or the part of a growing table that is in use."""
        lattice = self._topology.lattice
        if not lattice.is_growing:
            return [site for name in self._design["fields"]["cells"] for site in lattice.find(name)]
        names = ("middle", *self._tiles, *self._things, *self._signs, *self._lit)
        return sorted(
            self._topology.touching([site for name in names for site in lattice.find(name)], "cell")
        )

    def _draw_cell(self, cell: Site) -> list[Text]:
        """A cell's lines: its name and what is on it, or a tile with a letter for each side."""
        name = self._topology.name(cell)
        tile, face = self._tiles.get(name), self._draw_contents(name) or self._draw_terrain(cell)
        if not any("sides" in design["fields"] for design in self._catalog["designs"].values()):
            return [Text(name, "dim"), face]
        signs = self._sides(tile) if tile else []
        if len(signs) == 4:
            return [
                Text(name, "dim"),
                Text(f"┌─{signs[0]}{signs[0]}─┐"),
                Text(f"{signs[3]} ") + face + f" {signs[1]}",
                Text(f"└─{signs[2]}{signs[2]}─┘"),
            ]
        if signs:
            return [
                Text(name, "dim"),
                Text(f"{signs[5]}/\\{signs[0]}"),
                Text(f"{signs[4]} ") + face + f" {signs[1]}",
                Text(f"{signs[3]}\\/{signs[2]}"),
            ]
        return [Text(name, "dim"), Text(), face, Text()]

    def _draw_contents(self, cell: str) -> Text:
        things = self._things.get(cell, [])
        face = self._signs.get(cell, Text()) + ("?" if cell in self._lit else "")
        if tile := self._tiles.get(cell):
            face = Text(short_name(self._name_of(tile["design"]), self._key), "bold") + face
            if len(things) == 1:
                face.append(f" {short_name(things[0], self._key)}")
        elif things and not face:
            face = Text("…")
        return face

    def _sides(self, tile: Json) -> list[str]:
        """A letter for each direction."""
        sides = self._catalog["designs"][tile["design"]]["fields"].get("sides", [])
        directions, facing = self._topology.lattice.directions, tile.get("counters", {}).get("facing")
        turn = directions.index(facing) if facing in directions else 0
        names = [self._catalog["words"][sides[number - turn]]["name"] for number in range(len(sides))]
        return [next((c for c in name if self._key.setdefault(c, name) == name), "?") for name in names]

    def _draw_terrain(self, cell: Site) -> Text:
        symbol = self._design["map"][cell[0]][cell[1]]
        layers = self._design["legend"].get(symbol, ())
        if symbol == "." or not layers:
            return Text("·", "dim")
        self._key[symbol] = " and ".join(self._catalog["fields"][layer]["name"] for layer in layers)
        return Text(symbol, "dim")


def _of_seat(seat: int | None) -> str:
    return "" if seat is None else f" of seat {seat + 1}"
