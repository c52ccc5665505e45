"""The table and the moves in the terms of engine.md, so that they can be compared with an engine's."""

import json
from collections import Counter

from rulewright.model.types import Base
from tests.interpreter.likeness import stands_out
from tests.interpreter.maps import cell_names
from tests.interpreter.table import Piece, Zone


def plain(nouns, value, show_piece=lambda piece: piece.design):
    match value:
        case frozenset():
            return cell_names(nouns, value)
        case tuple():
            return [plain(nouns, item, show_piece) for item in value]
        case Piece():
            return show_piece(value)
        case Zone():
            return value.declared.id + ("" if value.owner is None else f" of seat {value.owner + 1}")
    return value


class Viewer:
    """The parts of a view that say what is on the table."""

    def __init__(self, table, seat):
        self.table, self.seat = table, seat
        self.counters = [c for c in table.nouns.counters.values() if c.shown and c.needs <= table.modules]

    def view(self):
        seats = [
            {
                "modules": [m for m in self.table.nouns.modules if m in self.table.seat_modules[seat]],
                **self._part(seat),
            }
            for seat in self.table.seats
        ]
        return {**self._part(None), "seats": seats}

    def _part(self, owner):
        per = None if owner is None else "player"
        zones = [
            z
            for z in self.table.zones.values()
            if z.owner == owner and z.declared.needs <= self.table.modules
        ]
        return {
            "counters": {
                c.id: self._count(c, owner)
                for c in self.counters
                if c.per == per and self.seat in self.table.readers(c, owner)
            },
            "zones": {zone.declared.id: self._contents(zone) for zone in zones},
        }

    def _count(self, counter, subject):
        def read(key):
            return plain(self.table.nouns, self.table.read((counter.id, subject, key)), self._face)

        if counter.by is None:
            return read(None)
        nouns, names = self.table.nouns, counter.by.names
        keys = (
            [nouns.words[word] for word in names] if counter.by.base is Base.WORD else nouns.designs_of(names)
        )
        return {key.id: read(key.id) for key in keys if key.needs <= self.table.modules}

    def _contents(self, zone):
        pieces = [self._piece(piece) for piece in zone.pieces]
        return pieces if zone.declared.ordered else sorted(pieces, key=json.dumps)

    def _face(self, piece):
        is_seen = self.seat in piece.seen
        face = {"design": piece.design} if is_seen else {"back": self.table.printed[piece.design].back}
        return face | _given(
            cells=cell_names(self.table.nouns, piece.cells), spot=piece.spot, could_be=self._could_be(piece)
        )

    def _could_be(self, piece):
        is_in_sight = self.table.watchers(piece.place) == set(self.table.seats)
        told = () if is_in_sight else piece.could_be.get(self.seat, ())
        return [design for design in self.table.nouns.designs if design in told]

    def _piece(self, piece):
        changed = {name for name, _ in self.table.counters_on(piece)}
        counters = {
            counter.id: self._count(counter, piece)
            for counter in self.counters
            if counter.id in changed
            or (self.seat in piece.seen and self.table.is_a(piece.design, counter.per))
        }
        return self._face(piece) | _given(
            counters=counters, holds=[self._piece(held) for held in piece.pieces]
        )


def _given(**parts):
    return {key: value for key, value in parts.items() if value}


def named_options(match):
    """Each option of the decision, by its name. Pieces of one name go by their zones, counters and order."""
    namer = _Namer(match)
    names = {option: namer.option(option) for option in match.options}
    for mark in (namer.zone_mark, namer.counter_mark):
        pieces = [option for option in names if option.choice and isinstance(option.item, Piece)]
        marks = {(names[option], mark(option.item)) for option in pieces}
        differing = Counter(name for name, _ in marks)
        names |= {
            option: names[option] + mark(option.item) for option in pieces if differing[names[option]] > 1
        }
    ways = list(dict.fromkeys(option.way for option in names))
    uses, found = Counter(), {}
    for option in sorted(names, key=lambda option: (ways.index(option.way), namer.rank(option))):
        uses[names[option]] += 1
        found[names[option] + (f" #{uses[names[option]]}" if uses[names[option]] > 1 else "")] = option
    return found


class _Namer:
    def __init__(self, match):
        self.match, self.table, self.mover = match, match.table, match.mover

    def option(self, option):
        chosen = self.thing(option.item, option.choice.type) if option.choice else ""
        return f"{option.label} {chosen}".strip() or "yes"

    def thing(self, value, type):
        match value:
            case None:
                return "nothing"
            case bool():
                return "yes" if value else "no"
            case int():
                return f"seat {value + 1}" if type.base is Base.PLAYER else str(value)
            case frozenset():
                return " ".join(cell_names(self.table.nouns, value)) or "nowhere"
            case tuple():
                return " and ".join(self.thing(item, type.item) for item in value) or "none"
            case Piece():
                holder = value.zone.owner
                return self._located(value) + (
                    "" if holder in (None, self.mover) else f" of seat {holder + 1}"
                )
        return plain(self.table.nouns, value)

    def _located(self, piece):
        words = [piece.design if self.mover in piece.seen else self.table.printed[piece.design].back]
        words += ["at", cell_names(self.table.nouns, piece.cells)[0]] if piece.cells else []
        words += ["on", self._located(piece.place)] if isinstance(piece.place, Piece) else []
        return " ".join(words + (["spot", str(piece.spot)] if piece.spot else []))

    def zone_mark(self, piece):
        return f" in {piece.zone.declared.id}"

    def counter_mark(self, piece):
        changed = self.table.counters_on(piece)
        counters = [
            counter for counter in self.table.nouns.counters.values() if (counter.id, None) in changed
        ]
        marks = [
            f"{counter.id} {self.thing(changed[counter.id, None], counter.type)}" for counter in counters
        ]
        return f" with {' '.join(marks)}" if marks else ""

    def rank(self, option):
        """Plain pieces come before those that stand out, and each goes by its position from the bottom."""
        piece = option.item if option.choice else None
        if not isinstance(piece, Piece):
            return [], -1
        load = piece.place.pieces.index(piece) if stands_out(self.match, piece) else -1
        carriers = []
        while isinstance(piece := piece.place, Piece):
            carriers.insert(0, piece.place.pieces.index(piece))
        return carriers, load
