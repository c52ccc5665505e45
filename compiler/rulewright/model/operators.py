"""Every operation that an expression can use, with its operands and its meaning.

The frame is the smallest rectangle that holds each board of the game from its top left corner.
A place is a zone, or a piece that others lie on.
"""

OPERATORS: dict[str, str] = {
    # Numbers
    "add": "a, b",
    "subtract": "a, b",
    "multiply": "a, b",
    "divide": "a, b: rounded down; a fault if b is 0",
    "remainder": "a, b: with the sign of b; a fault if b is 0",
    "negate": "a",
    "min": "a, b",
    "max": "a, b",
    "less": "a, b",
    "at_most": "a, b",
    "greater": "a, b",
    "at_least": "a, b",
    "range": "low, high: the numbers from low to high, both included",
    # Truths
    "equal": "a, b: of one type, or one of them nothing",
    "unequal": "a, b",
    "and": "a, b: b is only worked out if a holds",
    "or": "a, b: b is only worked out if a fails",
    "not": "a",
    # Lists
    "length": "list",
    "contains": "list, item",
    "item": "n, list: from 1, and the nearest end if n is outside; a fault if the list is empty",
    "position": "item, list: from 1; 0 if it isn't there",
    "join": "a, b: the items of a, then those of b",
    "except": "a, b: the items of a that are not in b",
    "common": "a, b: the items of a that are in b",
    # Players
    "players": "all of them, in seat order",
    "opponents": "player: the others, clockwise",
    "clockwise": "player: all of them, starting with this one",
    "next": "player",
    "previous": "player",
    "seat": "player: from 1",
    # Designs and modules
    "designs": "those in this game, in the model's order: their modules on, not removed or left out",
    "copies": "design: its count",
    "module": "design: the module that it was written in, or nothing",
    "module_on": "module",
    "has_module": "player, module: no for nothing",
    # Pieces and places
    "pieces": "all but those in the box, oldest first",
    "in_play": "player: the pieces in this player's and in shared `in_play` zones, zone by zone",
    "design": "piece: nothing for nothing",
    "contents": "place: its pieces, bottom first",
    "lies_in": "piece, place: directly; no for nothing",
    "top": "place: its last piece, or nothing",
    "top_few": "n, place: up to n pieces, top first",
    "room": "zone: its capacity less its pieces; 1000000 if it has no capacity",
    "carrier": "piece: the piece that it lies on, or nothing",
    "holder": "piece: the player whose zone it is in, through any carriers; nothing in a shared zone",
    "spot": "piece: the number that it was moved `at`, else 0",
    "footprint": "piece: the region that it was moved `at`, else an empty one",
    "covered": "zone: the footprints of its pieces together",
    # Regions
    "area": "region or shape: how many cells",
    "cells": "region: a list of its cells, row by row",
    "union": "a, b",
    "difference": "a, b",
    "intersection": "a, b",
    "overlaps": "a, b",
    "inside": "a, b: every cell of a is in b",
    "around": "region, n: itself and the frame's cells up to n steps away, diagonals included",
    "near": "region, n: itself and the frame's cells up to n orthogonal steps away",
    "row": "region: the frame's cells in its rows",
    "column": "region: the frame's cells in its columns",
    "has_line": "region, n: whether n of its cells lie in a row, a column or a diagonal with no gap",
    "placements": "shape, region: each way to lay it inside, turned or flipped, ordered by their cell lists",
}
