"""The meaning of each operator in `rulewright.model.primitives`, but for `and` and `or`."""

import operator

from tests.interpreter import geometry
from tests.interpreter.maps import ON_MAPS
from tests.interpreter.table import Fault, Piece

NO_CAPACITY = 1_000_000


def _divisor(number):
    if number == 0:
        raise Fault("division by 0")
    return number


def _item(n, items):
    if not items:
        raise Fault("an item of an empty list")
    return items[min(max(n, 1), len(items)) - 1]


def _clockwise(table, seat):
    return (*table.seats[seat:], *table.seats[:seat])


def in_turn_after(seat, order, backwards):
    step = -1 if backwards else 1
    start = order.index(seat) + step if seat in order else 0
    return tuple(order[(start + n * step) % len(order)] for n in range(len(order)))


def _prize(prizes, amounts, seat, most, ties):
    places = [n for n, each in enumerate(sorted(amounts, reverse=most)) if each == amounts[seat]]
    worth = [*prizes, *[0] * (len(amounts) + 1)]
    if most and amounts[seat] == 0:
        return 0
    if len(places) == 1:
        return worth[places[0]]
    return {
        "pooled": int(sum(worth[n] for n in places) / len(places)),
        "split": int(worth[places[0]] / len(places)),
        "friendly": worth[places[0]],
        "lowered": worth[places[1]],
        "cancelled": 0,
    }[ties]


def _in_play(table, seat):
    zones = [zone for zone in table.zones.values() if zone.declared.in_play and zone.owner in (seat, None)]
    return tuple(piece for zone in zones for piece in zone.pieces)


def _count_kinds(table, designs):
    kinds = table.nouns.kinds

    def parents(kind):
        above = set(kinds[kind].lineage[1:])
        return above.difference(*(kinds[each].lineage[1:] for each in above))

    found = {kind for name in designs if name for kind in kinds[table.printed[name].kind].lineage}
    return sum(len(parents(kind)) == 1 for kind in found)


def _room(zone):
    return (
        NO_CAPACITY if zone.declared.capacity is None else max(0, zone.declared.capacity - len(zone.pieces))
    )


# Any other operator is a fault if one of its operands is nothing.
TAKE_NOTHING = {
    "equal",
    "unequal",
    "contains",
    "position",
    "design",
    "lies_in",
    "is_in_play",
    "has_module",
    "cell_of",
    "in_turn_after",
}

PURE = {
    "add": operator.add,
    "subtract": operator.sub,
    "multiply": operator.mul,
    "divide": lambda a, b: a // _divisor(b),
    "remainder": lambda a, b: a % _divisor(b),
    "negate": operator.neg,
    "in_turn_after": in_turn_after,
    "prize": _prize,
    "min": min,
    "max": max,
    "less": operator.lt,
    "at_most": operator.le,
    "greater": operator.gt,
    "at_least": operator.ge,
    "range": lambda low, high: tuple(range(low, high + 1)),
    "equal": operator.eq,
    "unequal": operator.ne,
    "not": operator.not_,
    "length": len,
    "contains": lambda items, item: item in items,
    "item": _item,
    "position": lambda item, items: items.index(item) + 1 if item in items else 0,
    "join": lambda a, b: (*a, *b),
    "unite": lambda a, b: (*a, *dict.fromkeys(item for item in b if item not in a)),
    "except": lambda a, b: tuple(item for item in a if item not in b),
    "common": lambda a, b: tuple(item for item in a if item in b),
    "sets": lambda items, wanted: min((items.count(x) // wanted.count(x) for x in wanted), default=0),
    "origin": lambda piece: piece.origin,
    "is_in_play": lambda piece: (
        piece is not None and piece.place is piece.zone and piece.zone.declared.in_play
    ),
    "seat": lambda seat: seat + 1,
    "design": lambda piece: piece and piece.design,
    "contents": lambda place: tuple(place.pieces),
    "lies_in": lambda piece, place: piece is not None and piece.place is place,
    "top": lambda place: place.pieces[-1] if place.pieces else None,
    "bottom": lambda place: place.pieces[0] if place.pieces else None,
    "bottom_few": lambda n, place: tuple(place.pieces)[: max(n, 0)],
    "top_few": lambda n, place: tuple(reversed(place.pieces))[: max(n, 0)],
    "room": _room,
    "carrier": lambda piece: piece.place if isinstance(piece.place, Piece) else None,
    "holder": lambda piece: piece.zone.owner,
    "spot": lambda piece: piece.spot,
    "footprint": lambda piece: piece.cells,
    "covered": lambda zone: frozenset(cell for piece in zone.pieces for cell in piece.cells),
    "area": len,
    "cells": lambda region: tuple(frozenset([cell]) for cell in sorted(region)),
    "union": operator.or_,
    "difference": operator.sub,
    "intersection": operator.and_,
    "overlaps": lambda a, b: bool(a & b),
    "inside": operator.le,
    "placements": geometry.placements,
}

ON_TABLE = {
    "players": lambda table: tuple(table.seats),
    "opponents": lambda table, seat: _clockwise(table, seat)[1:],
    "clockwise": _clockwise,
    "next": lambda table, seat: (seat + 1) % len(table.seats),
    "previous": lambda table, seat: (seat - 1) % len(table.seats),
    "designs": lambda table: tuple(table.designs),
    "copies": lambda table, design: table.printed[design].count,
    "module": lambda table, design: table.printed[design].module,
    "module_on": lambda table, module: module in table.modules,
    "has_module": lambda table, seat, module: seat is not None and module in table.seat_modules[seat],
    "pieces": lambda table: tuple(piece for piece in table.pieces if piece.zone.declared.id != "box"),
    "in_play": _in_play,
    "kinds": _count_kinds,
    **ON_MAPS,
    "row": lambda table, region: frozenset(c for c in table.frame if c[0] in {row for row, _ in region}),
    "column": lambda table, region: frozenset(c for c in table.frame if c[1] in {col for _, col in region}),
}
