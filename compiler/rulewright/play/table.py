"""Draws what one seat may know of the table, from its view alone."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any

from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from rulewright.play.boards import SEAT_COLORS, draw_board, draw_shape
from rulewright.play.charts import Chart, Laid, is_charted
from rulewright.play.match import Json
from rulewright.play.news import tallied
from rulewright.runtime.phrases import capital

MOST_NAMED = 8  # of a pile's different pieces


class TablePicture:
    def __init__(self, catalog: Json, view: Json, choices: Sequence[Json]) -> None:
        self.catalog = catalog
        self.view = view
        self._lit = {cell for c in choices if "design" not in c for cell in c.get("cells", ())}
        self._lit_seat = (view["decision"] or {}).get("seat", view["seat"])

    def __rich__(self) -> RenderableType:
        shared = list(self._draw_area(self.view, None))
        # The board to choose on, or else one's own, comes last: next to the question.
        seats = sorted(range(self.view["players"]), key=lambda seat: seat == self._lit_seat)
        panels = [panel for seat in seats if (panel := self._draw_seat(seat, self.view["seats"][seat]))]
        has_boards = any(board["seat"] is not None for board in self.view["boards"])
        pending = [Text(self._tell_pending(each), "italic") for each in self.view.get("pending", ())]
        return Group(*shared, *([Columns(panels)] if has_boards else panels), *pending)

    def _tell_pending(self, pending: Json) -> str:
        """ "War cry, for seat 1: this turn (unit: Giant)"."""
        rule = capital(self.catalog["rules"][pending["rule"]]["name"])
        types = dict.fromkeys(pending.get("players", ()), "player")
        kept = {name: value for name, value in pending["about"].items() if name != "this"}
        named = [f"{name}: {self.words(value, types.get(name, ''))}" for name, value in kept.items()]
        about = f" ({', '.join(named)})" if named else ""
        return f"{rule}, for seat {pending['seat'] + 1}: {pending['when']}{about}"

    def name(self, design: str) -> str:
        return str(self.catalog["designs"][design]["name"])

    def details(self, design: str) -> str:
        """A card's figures and text."""
        about = self.catalog["designs"][design]
        figures = [figure for field in about["fields"].items() if (figure := self._tell_figure(*field))]
        if "maps" in self.catalog and (sides := about["fields"].get("sides")):
            figures.insert(0, "/".join(map(self.words, sides)))
        elif about["shape"]:
            figures.insert(0, draw_shape(about["shape"]))
        return ". ".join(part for part in (", ".join(figures), " ".join(about["text"].split())) if part)

    def spells_out(self, design: str) -> bool:
        """Whether the picture gives this design's details, as it does for the viewer's own hand."""
        return any(
            piece.get("design") == design
            for zone, pieces in self.view["seats"][self.view["seat"]]["zones"].items()
            if self.catalog["zones"][zone]["visible"] == "owner"
            for piece in pieces
        )

    def words(self, value: Any, type: str = "") -> str:
        match value:
            case None | []:
                return "none"
            case bool():
                return "yes" if value else "no"
            case int() if type == "player":
                return f"seat {value + 1}"
            case str():
                named = self.catalog["words"].get(value) or self.catalog["designs"].get(value)
                return str(named["name"]) if named else value
            case list():
                return " ".join(self.words(each, type) for each in value)
            case {"design": _} | {"back": _}:
                return self._tell_piece(value)
            case dict():
                return ", ".join(f"{self.words(key)} {self.words(each, type)}" for key, each in value.items())
        return str(value)

    def _tell_figure(self, field: str, value: Any) -> str:
        name = self.catalog["fields"].get(field, {"name": field})["name"]
        if isinstance(value, dict):
            amounts = [f"{n} {self.words(key)}" for key, n in value.items() if type(n) is int and n]
            return f"{name} {' + '.join(amounts)}" if amounts else ""
        if isinstance(value, str) and value in self.catalog["words"]:
            return self.words(value)
        return f"{name} {self.words(value)}" if value and type(value) in (int, str) else ""

    def _draw_seat(self, seat: int, area: Json) -> Panel | None:
        parts = list(self._draw_area(area, seat))
        if not parts:
            return None
        who = f"Seat {seat + 1} (you)" if seat == self.view["seat"] else f"Seat {seat + 1}"
        title = Text(", ".join([who, *(self.catalog["modules"][id]["name"] for id in area["modules"])]))
        color = SEAT_COLORS[seat % len(SEAT_COLORS)]
        return Panel(
            Group(*parts), title=title, title_align="left", border_style=color, width=self._width_for(seat)
        )

    def _width_for(self, seat: int) -> int | None:
        """Enough for a player's boards of squares, so that several panels fit side by side."""
        if "maps" in self.catalog:
            return None
        boards = [self.catalog["designs"][b["board"]] for b in self.view["boards"] if b["seat"] == seat]
        return max((max(48, 5 * len(board["map"][0]) + 8) for board in boards), default=None)

    def _draw_area(self, area: Json, seat: int | None) -> Iterator[RenderableType]:
        if counters := [*self._tell_counters(area["counters"]), *self._unread_counters(area, seat)]:
            yield Text("   ".join(counters), "bold")
        yield from self._draw_boards(area, seat)
        yield from self._list_zones(area, seat)

    def _draw_boards(self, area: Json, seat: int | None) -> Iterator[RenderableType]:
        boards = [board for board in self.view["boards"] if board["seat"] == seat]
        lit = self._lit if seat in (None, self._lit_seat) else ()
        for board in boards:
            if not (is_charted(self.catalog) or self.catalog["designs"][board["board"]]["map"] is None):
                yield draw_board(self.catalog, board, area["zones"].get(board["zone"], []), lit)
            elif self._host_of(board) is board:
                yield self._draw_chart(board, lit)

    def _list_zones(self, area: Json, seat: int | None) -> Iterator[RenderableType]:
        """The pieces that lie on no board."""
        for zone, pieces in area["zones"].items():
            about = self.catalog["zones"][zone]
            loose = [piece for piece in pieces if "cells" not in piece]
            if loose and about["visible"] == "owner" and seat == self.view["seat"]:
                yield Text(f"{capital(about['name'])}:")
                yield Padding(self._draw_hand(loose), (0, 0, 0, 2))
            elif loose:
                yield Text(f"{capital(about['name'])}: {self._tell_pile(loose, about['ordered'])}")

    def _host_of(self, board: Json) -> Json:
        """The drawing that a zone's pieces are on: that of the board in the middle, if there is one."""
        twins: list[Json] = [each for each in self.view["boards"] if each["board"] == board["board"]]
        return min(
            (each for each in twins if each["seat"] in (None, board["seat"])),
            key=lambda each: each["seat"] is not None,
        )

    def _draw_chart(self, host: Json, lit: Collection[str]) -> Chart:
        boards = [board for board in self.view["boards"] if self._host_of(board) is host]
        marks = {(mark["counter"], mark["seat"]): mark for board in boards for mark in board["marks"]}
        chart = Chart(self.catalog, {**host, "marks": list(marks.values())}, lit)
        for board in boards:
            area = self.view if board["seat"] is None else self.view["seats"][board["seat"]]
            owner = None if board["seat"] == host["seat"] else board["seat"]
            for piece in area["zones"].get(board["zone"], []):
                chart.add_piece(Laid(piece, owner), self._tell_piece)
        for seat, area in [(None, self.view), *enumerate(self.view["seats"])]:
            for site, note in self._counts_by_place(area["counters"]):
                chart.add_note(site, note if seat is None else f"{note} of seat {seat + 1}")
        return chart

    def _counts_by_place(self, counters: Json) -> Iterator[tuple[str, str]]:
        for counter, held in counters.items():
            if not self._is_by_place(held):
                continue
            is_seat = self.catalog["counters"][counter]["type"] == "player"  # then 0 is the first
            for site, value in held.items():
                if value != [] and (value != 0 or is_seat):
                    yield from (
                        (site, note.replace(":", "").lower())
                        for note in self._tell_counters({counter: value})
                    )

    def _is_by_place(self, held: Any) -> bool:
        """Whether a counter has a value for each place or link, which the map then shows."""
        if "maps" not in self.catalog or not isinstance(held, dict) or not held:
            return False
        maps = self.catalog["maps"]
        return held.keys() <= {*maps["places"], *(link["id"] for link in maps["links"])}

    def _draw_hand(self, pieces: list[Json]) -> Table:
        rows = Table.grid(padding=(0, 2))
        for piece in pieces:
            details = self.details(piece["design"]) if "design" in piece else ""
            rows.add_row(Text(self._tell_piece(piece)), Text(details, "dim"))
        return rows

    def _tell_counters(self, counters: Json) -> list[str]:
        found = ((self.catalog["counters"][name], value) for name, value in counters.items())
        return [
            f"{capital(about.get('plural', about['name']))}: {self.words(value, about['type'])}"
            for about, value in found
            if not about["on"] and value is not None and value is not False and not self._is_by_place(value)
        ]

    def _unread_counters(self, area: Json, seat: int | None) -> Iterator[str]:
        """A view leaves out those that are a secret from its seat."""
        for name, about in self.catalog["counters"].items():
            is_here = about["per"] == (None if seat is None else "player") and name not in area["counters"]
            is_secret = "visible" in about and about["shown"]
            if is_here and is_secret and {*about["needs"]} <= {*self.view["modules"]}:
                yield f"{capital(about['plural'])}: ?"

    def _tell_pile(self, pieces: list[Json], ordered: bool) -> str:
        if any("spot" in piece for piece in pieces):
            return ", ".join(
                f"{p.get('spot', '')} {self._tell_piece(p)}"
                for p in sorted(pieces, key=lambda p: p.get("spot", 0))
            )
        said = tallied([self._tell_piece(piece) for piece in pieces])
        if ordered and len(said) > MOST_NAMED and len(pieces) > 2 * MOST_NAMED:
            return f"{len(pieces)}, with {self._tell_piece(pieces[-1])} on top"
        return ", ".join(said)

    def _tell_piece(self, piece: Json) -> str:
        counters, extras = dict(piece.get("counters", {})), []
        if piece.get("design") in self.catalog.get("dice", ()):
            face = filter(None, (counters.pop("face", 0), counters.pop("symbol", None)))
            extras.append(" ".join(map(self.words, face)) or "blank")
        if "maps" in self.catalog and "cells" not in piece:
            counters.pop("facing", None)  # it has none to speak of until it is laid
        extras += [*self._tell_counters(counters), *map(self._tell_piece, piece.get("holds", ()))]
        if "told" in piece:
            extras.append(f"known: {piece['told']}")
        name = self.name(piece["design"]) if "design" in piece else "face down"
        return f"{name} ({', '.join(extras)})" if extras else name
