"""The Python for each operation of the intermediate form. A new primitive needs one line here.

"top": "s.top({})"      writes `top(zone deck)` as `s.top(DECK)`, a method of `runtime.table.Table`
"""

from typing import NamedTuple

# How tightly Python's operators bind, loosest first.
ANY, OR, AND, NOT, COMPARE, BIT_OR, BIT_AND, SHIFT, SUM, PRODUCT, UNARY, ATOM = range(12)


class Form(NamedTuple):
    pattern: str
    binds: int = ATOM
    needs: tuple[int, ...] = (ANY,) * 8  # how tightly each operand must bind, to go without brackets


def _infix(symbol: str, level: int) -> Form:
    left = level + 1 if level == COMPARE else level  # `a < b < c` would be a chain
    return Form(f"{{}} {symbol} {{}}", level, (left, level + 1))


# Calls and look-ups, whose operands never need brackets, and statements.
_PLAIN = {
    # Numbers and lists
    "min": "min({}, {})",
    "max": "max({}, {})",
    "product": "product({}, {})",
    "range": "numbers({}, {})",
    "random_below": "s.below({})",
    "length": "len({})",
    "item": "item_at({}, {})",
    "position": "position_in({}, {})",
    "join": "joined({}, {})",
    "except": "without({}, {})",
    "common": "within({}, {})",
    "without_one": "without_one({}, {})",
    "first_of_each": "first_of_each({}, {})",
    "sets": "sets_in({}, {})",
    "can_total": "can_total({}, {})",
    "reversed": "reversed({})",
    "known": "known({})",
    "has_items": "bool({})",
    # Collectors
    "collector": "[]",
    "append": "{}.append({})",
    "extend": "gather({}, {})",
    "collected": "tuple({})",
    "gathered": "gathered({})",
    "ranked": "ranked({}, {}, descending=False)",
    "ranked_down": "ranked({}, {}, descending=True)",
    "highest": "max({}, default=0)",
    "lowest": "min({}, default=0)",
    # The set-up
    "players": "s.config.players",
    "opponents": "s.config.opponents[{}]",
    "clockwise": "s.config.clockwise[{}]",
    "next": "s.config.next_player[{}]",
    "previous": "s.config.previous_player[{}]",
    "designs": "s.config.designs",
    "copies": "s.config.copies[{}]",
    "module": "s.config.origins[{}]",
    "has_module": "s.has_module({}, {})",
    "seat_modules": "s.seat_modules[{}]",
    # Pieces
    "pieces": "s.pieces()",
    "in_play": "s.in_play({})",
    "copies_in_play": "s.lasting[{}].get({}, ())",
    "design": "s.design_of({})",
    "sure_design": "s.design[{}]",
    "contents": "s.contents[{}]",
    "place": "s.place[{}]",
    "lies_in": "s.lies_in({}, {})",
    "top": "s.top({})",
    "top_few": "s.top_few({}, {})",
    "room": "s.room({})",
    "carrier": "s.carrier({})",
    "holder": "s.holder({})",
    "origin": "s.origin({})",
    "is_in_play": "s.is_in_play({})",
    "is_piece": "s.is_piece({})",
    "first_owner": "s.first_owner({}, {}, {})",
    "spot": "s.spot[{}]",
    "footprint": "s.footprint[{}]",
    "covered": "s.covered({})",
    # Regions
    "cells": "GRID.cells({})",
    "first_cell": "first_cell({})",
    "last_cell": "last_cell({})",
    "around": "GRID.around({}, {})",
    "near": "GRID.near({}, {})",
    "row": "GRID.row({})",
    "column": "GRID.column({})",
    "has_line": "GRID.has_line({}, {})",
    "placements": "GRID.placements({}, {})",
    # Maps
    "neighbours": "GRID.neighbours({})",
    "edges": 'GRID.touching({}, "edge")',
    "links": 'GRID.touching({}, "edge")',
    "corners": 'GRID.touching({}, "corner")',
    "ends": 'GRID.touching({}, "corner")',
    "cells_beside": 'GRID.touching({}, "cell")',
    "step": "GRID.step({}, {}, 1)",
    "steps": "GRID.step({}, {}, {})",
    "ray": "GRID.ray({}, {}, {})",
    "distance": "GRID.distance({}, {})",
    "distance_through": "GRID.distance({}, {}, {})",
    "way": "GRID.way({}, {}, {})",
    "reach": "GRID.reach({}, {}, {})",
    "group": "GRID.group({}, {})",
    "connects": "GRID.connects({}, {}, {})",
    "groups": "GRID.groups({})",
    "longest_route": "GRID.longest_route({}, 0)",
    "longest_open_route": "GRID.longest_route({}, {})",
    "places_and_links": "GRID.printed_cells(s.config.designs)",
    "cell_of": "GRID.cell_of({})",
    "design_at": "GRID.design_at({})",
    "lying_on": "GRID.lying_on(s, {}, {})",
    "side": "GRID.side(s, s.facing, {}, {})",
    "side_at": "GRID.side_at(s, s.facing, {}, {})",
    "parts": "GRID.parts(s, s.facing, {})",
    "facings": "GRID.facings(s, s.facing, {}, {}, {})",
    "feature": "GRID.feature(s, s.facing, {}, {})",
    # Verbs
    "move": "s.move({}, {})",
    "move_under": "s.move({}, {}, under=True)",
    "move_to_spot": "s.move({}, {}, spot={})",
    "move_to_cells": "s.move({}, {}, footprint={})",
    "move_all": "s.move_all({}, {})",
    "move_all_under": "s.move_all({}, {}, under=True)",
    "new_piece": "s.create({}, {})",
    "new_piece_to_spot": "s.create({}, {}, spot={})",
    "new_piece_to_cells": "s.create({}, {}, footprint={})",
    "shuffle": "s.shuffle({})",
    "reveal": "s.reveal({})",
    "look": "s.look({}, {})",
    "transform": "s.transform({}, {})",
    "give": "s.give({}, {})",
    "refill": "s.refill({}, {})",
    # Ledgers
    "entries": "s.entries({})",
    "latest_entry": "s.latest_entry({})",
    "recorded": "s.recorded({}, {}, {})",
    "recorded_truth": "s.recorded_truth({}, {}, {})",
    "recorded_list": "s.recorded_list({}, {}, {})",
    "record": "s.record({}, {}, {})",
    "strike": "s.strike({}, {})",
    "strike_all": "s.strike_all({})",
    # Decisions
    "no_options": "{{}}",
    "cell_options": "GRID.cell_options({}, {})",
    "offer_action": "{}[{}] = 0",
    "claim": "{}.setdefault({}, {})",
    "prefer_seen": "s.prefer_seen({}, {}, {})",
    "pass_action": "PASS",
    # Bookkeeping
    "state": "s",
    "phase": "s.phase",
    "set_phase": "s.phase = {}",
    "is_inquiring": "s.trace.is_inquiring",
    "spread": "*{}",
    "memo": "s.memo",
    "setup_memo": "s.config.memo",
    "recall": "{}.get({})",
    "forget": "s.memo.clear()",
}
FORMS = {op: Form(pattern) for op, pattern in _PLAIN.items()} | {
    "add": _infix("+", SUM),
    "subtract": _infix("-", SUM),
    "multiply": _infix("*", PRODUCT),
    "divide": _infix("//", PRODUCT),
    "divide_up": Form("-(-{} // {})", UNARY, (ATOM, UNARY)),
    "remainder": _infix("%", PRODUCT),
    "negate": Form("-{}", UNARY, (ATOM,)),
    "less": _infix("<", COMPARE),
    "at_most": _infix("<=", COMPARE),
    "greater": _infix(">", COMPARE),
    "at_least": _infix(">=", COMPARE),
    "equal": _infix("==", COMPARE),
    "unequal": _infix("!=", COMPARE),
    "contains": Form("{1} in {0}", COMPARE, (BIT_OR, BIT_OR)),
    "lacks": Form("{1} not in {0}", COMPARE, (BIT_OR, BIT_OR)),
    "module_on": Form("{} in s.config.modules", COMPARE, (BIT_OR,)),
    "is_forgotten": Form("{} is None", COMPARE),
    "keep": Form("{}[{}] = {}", ANY),
    "is_empty": Form("not {}", NOT, (NOT,)),
    "index": Form("{}[{}]", ATOM, (ATOM, ANY)),
    "keyed": Form("{}[{}]", ATOM, (ATOM, ANY)),
    "tail": Form("{}[1:]", ATOM, (ATOM,)),
    "looked_up": Form("{}.get({}, {})", ATOM, (ATOM, ANY, ANY)),
    "with_key": Form("{} | {{{}: {}}}", BIT_OR, (ATOM, OR, ANY)),
    "area": Form("{}.bit_count()", ATOM, (ATOM,)),
    "union": _infix("|", BIT_OR),
    "intersection": _infix("&", BIT_AND),
    "difference": Form("{} & ~{}", BIT_AND, (BIT_AND, ATOM)),
    "shift": Form("{} >> {}", SHIFT, (ATOM, ATOM)),
    "overlaps": Form("({} & {}) != 0", COMPARE, (BIT_AND, SHIFT)),
    "avoids": Form("not {} & {}", NOT, (BIT_AND, SHIFT)),
    "inside": Form("not {} & ~{}", NOT, (BIT_AND, ATOM)),
    "outside": Form("({} & ~{}) != 0", COMPARE, (BIT_AND, ATOM)),
}
# Shorter ones for a condition, where any true value will do.
FORMS_AS_TESTS = FORMS | {
    "has_items": Form("{}", NOT, (NOT,)),
    "overlaps": FORMS["intersection"],
    "outside": FORMS["difference"],
}
# The operations that have a statement such as `total += 1`, and how tightly its right side must bind.
AUGMENTED = {
    "add": ("{} += {}", ANY),
    "subtract": ("{} -= {}", ANY),
    "multiply": ("{} *= {}", ANY),
    "union": ("{} |= {}", ANY),
    "intersection": ("{} &= {}", ANY),
    "difference": ("{} &= ~{}", ATOM),
}
