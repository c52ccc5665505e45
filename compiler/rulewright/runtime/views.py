"""All that one seat may know of the table, ready for JSON."""

import json
from typing import TYPE_CHECKING, Any

from . import phrases
from .answers import BoardView, DecisionView, MarkView, PendingView, PieceView, SeatView, View
from .facts import CounterFacts, Kind
from .layout import Json
from .operations import NOTHING
from .plain import REGIONS, to_plain

if TYPE_CHECKING:
    from .state import BaseState


def view(state: "BaseState", seat: int) -> View:
    return _Viewer(state, seat).view()


class _Viewer:
    def __init__(self, state: "BaseState", seat: int) -> None:
        self.state = state
        self.seat = seat
        self.setup = state.setup
        self.layout = state.setup.layout
        self.catalog = self.layout.catalog
        self.shown = {
            name: about
            for name, about in self.layout.counters.items()
            if self.catalog["counters"][name]["shown"] and self.setup.exists(about)
        }
        self.on_pieces = {name: about for name, about in self.shown.items() if about["per_piece"]}

    def view(self) -> View:
        state, over = self.state, self.state.is_terminal
        found: View = {
            "seat": self.seat,
            "players": state.players,
            "modules": list(self.setup.selection.modules),
            "options": dict(self.setup.selection.options),
            "current_player": None if over else state.current_player,
            "phase": None if over else state.phase or None,
            "counters": self.counters(None),
            "zones": self.zones(None),
            "seats": [self.player(seat) for seat in self.setup.players],
            "boards": self.boards(),
            "decision": self.decision() if state.current_player == self.seat else None,
            "scores": state.scores() if over else None,
            "winners": state.winners() if over else None,
        }
        if pending := self.pending():
            found["pending"] = pending
        if over and len(state.teams()) < state.players:
            found["teams"] = state.teams()
        if over and (cause := state.cause()):
            found["cause"] = cause
        return found

    def player(self, seat: int) -> SeatView:
        modules = [self.layout.ids["module"][module] for module in sorted(self.state.seat_modules[seat])]
        return {"modules": modules, "counters": self.counters(seat), "zones": self.zones(seat)}

    def pending(self) -> list[PendingView]:
        found: dict[int, PendingView] = {}
        for ledger, about in self.layout.facts.get("pending", {}).items():
            for number, entry in self.state.ledgers.by_name.get(ledger, {}).items():
                kept = zip(about["kept"][1:], entry.values[1:], strict=False)
                hidden = () if entry.values[0] == self.seat else about.get("hides", ())
                found[number] = {
                    "rule": about["rule"],
                    "seat": entry.values[0],
                    "when": about["when"],
                    "is_delay": about["is_delay"],
                    "about": {
                        name: self.plain(kind, value) for (name, kind), value in kept if name not in hidden
                    },
                }
                if players := [
                    name for name, kind in about["kept"][1:] if kind in (["player"], ["list", ["player"]])
                ]:
                    found[number]["players"] = players
        return [found[number] for number in sorted(found)]

    def plain(self, kind: Kind, value: Any) -> Any:
        return to_plain(self.layout, kind, value, self.face)

    def counter(self, about: CounterFacts, subject: int | None) -> Any:
        held = getattr(self.state, about["attribute"])
        value = held if subject is None else held[subject]
        if about["by"] is None:
            return self.plain(about["type"], value)
        counts = {self.plain(about["by"], key): self.plain(about["type"], n) for key, n in value.items()}
        on, needs = self.setup.on, about["keys_need"]
        return {key: count for key, count in counts.items() if on.issuperset(needs.get(key, ()))}

    def counters(self, seat: int | None) -> Json:
        per = None if seat is None else "player"
        return {
            name: self.counter(about, seat)
            for name, about in self.shown.items()
            if self.catalog["counters"][name]["per"] == per
            and self.state.can_read(name, NOTHING if seat is None else seat, self.seat)
        }

    def zones(self, seat: int | None) -> dict[str, list[PieceView]]:
        found = {}
        for number, (zone, owner) in enumerate(self.layout.zones):
            if owner == seat and self.setup.exists(self.layout.facts["zones"][zone]):
                found[zone] = [self.piece(piece) for piece in self.state.contents[number]]
                if not self.catalog["zones"][zone]["ordered"]:
                    found[zone].sort(key=json.dumps)
        return found

    def face(self, piece: int) -> PieceView:
        """A piece and its position, without what it carries."""
        state = self.state
        design = state.design[piece]
        if state.seen[piece] >> self.seat & 1:
            found: PieceView = {"design": self.layout.ids["design"][design]}
        else:
            found = {"back": self.setup.design_facts[design]["back"]}
        if state.footprint[piece]:
            found["cells"] = self.layout.grid.names(state.footprint[piece])
        if state.spot[piece]:
            found["spot"] = state.spot[piece]
        if state.knowledge.facts and (designs := told_of(state, piece, self.seat)):
            found["could_be"] = [self.layout.ids["design"][each] for each in sorted(designs)]
            found["told"] = phrases.name_possibilities(state, piece, designs)
        return found

    def piece(self, piece: int) -> PieceView:
        found = self.face(piece)
        counters = {
            name: self.counter(about, piece)
            for name, about in self.on_pieces.items()
            # Which counters a hidden piece has would give away its kind.
            if has_changed(self.state, about, piece)
            or ("design" in found and self.state.design[piece] in self.layout.designs_with(name))
        }
        if counters:
            found["counters"] = counters
        if self.state.contents[piece]:
            found["holds"] = [self.piece(each) for each in self.state.contents[piece]]
        return found

    def boards(self) -> list[BoardView]:
        """Each zone that lies on a board, and then each board that only has marks drawn on it."""
        found = []
        for zone, seat in self.layout.zones:
            source = self.catalog["zones"][zone]["board"]
            is_seated = (seat or 0) < self.state.players
            if source and is_seated and self.setup.exists(self.layout.facts["zones"][zone]):
                found.append(self.board(source, zone, seat))
        for target in dict.fromkeys(self.catalog["counters"][name]["on"] for name in self.shown):
            if target and target not in self.catalog["zones"] and all(b["board"] != target for b in found):
                found.append(self.board(target, None, None))
        for name in self.layout.boards_of_places:  # everyone's, even if only the players' zones lie on it
            is_in_game = self.layout.numbers["design"][name] in self.setup.designs
            if is_in_game and all((b["board"], b["seat"]) != (name, None) for b in found):
                found.append(self.board(name, None, None))
        return [board for board in found if board["board"]]

    def board(self, source: str, zone: str | None, seat: int | None) -> BoardView:
        """`source` is a board, or a counter that holds one. The board is "" while that holds nothing."""
        board = source
        if source in self.layout.counters:
            held = getattr(self.state, self.layout.counters[source]["attribute"])
            design = held[seat or 0] if isinstance(held, list) else held
            board = "" if design == NOTHING else self.layout.ids["design"][design]
        return {"board": board, "zone": zone, "seat": seat, "marks": self.marks((zone, board, source), seat)}

    def marks(self, surfaces: tuple[str | None, ...], seat: int | None) -> list[MarkView]:
        """The regions that are drawn on any of these zones or boards."""
        found: list[MarkView] = []
        for name, about in self.shown.items():
            entry = self.catalog["counters"][name]
            is_one_region = about["type"][0] in REGIONS and not about["per_piece"] and about["by"] is None
            if not (is_one_region and entry["on"] and entry["on"] in surfaces):
                continue
            owners = self.setup.players if entry["per"] else (None,)
            for owner in owners:
                is_known = self.state.can_read(name, NOTHING if owner is None else owner, self.seat)
                if is_known and (seat is None or owner in (None, seat)):
                    found.append({"counter": name, "seat": owner, "cells": self.counter(about, owner)})
        return found

    def decision(self) -> DecisionView:
        facts = self.layout.facts
        question, frame = facts["questions"][self.state.question], facts["frames"][self.state.question]
        about = {
            name: self.plain(frame["locals"][index], self.state.locals[index])
            for name, index in question["about"].items()
        }
        owner = self.state.consult(question["seat"], self.state.locals) if question["seat"] else self.seat
        seat = owner if owner in self.setup.players else self.seat
        found: DecisionView = {"prompt": question["prompt"], "seat": seat, "about": about}
        if self.state.is_rehearsing or question.get("hides"):
            found["secret"] = True
        return found


def told_of(state: "BaseState", piece: int, seat: int) -> frozenset[int] | None:
    """The designs that fit what a seat was told of a piece, for as long as it lies out of someone's sight."""
    if state.viewers(state.place[piece]) == state.setup.everyone:
        return None
    return state.knowledge.could_be(piece, seat)


def has_changed(state: "BaseState", counter: CounterFacts, piece: int) -> bool:
    """Whether a piece's counter is no longer as it started."""
    value = getattr(state, counter["attribute"])[piece]
    return any(each != counter["start"] for each in (value.values() if counter["by"] else [value]))
