"""How each operation of the intermediate form is written in Python."""

from collections.abc import Callable
from typing import Any, NamedTuple

from rulewright.engine.names import quoted
from rulewright.engine.numbering import RANKED_LIMIT
from rulewright.engine.symbols import Symbols, tuple_of
from rulewright.lower import terms
from rulewright.lower.ir import Term
from rulewright.model.types import TEXT, Base, Type

ANY, OR, AND, NOT, COMPARE, BIT_OR, BIT_AND, SHIFT, SUM, PRODUCT, UNARY, ATOM = range(12)
Spelt = tuple[str, int]  # the text, and how tightly it binds


class Form(NamedTuple):
    pattern: str
    binds: int = ATOM
    needs: tuple[int, ...] = (ANY, ANY, ANY, ANY)  # how tightly each argument must bind


def _infix(symbol: str, level: int) -> Form:
    return Form(f"{{}} {symbol} {{}}", level, (level + (level == COMPARE), level + 1))


_PLAIN = {
    "min": "min({}, {})",
    "max": "max({}, {})",
    "product": "product({}, {})",
    "range": "numbers({}, {})",
    "length": "len({})",
    "item": "item_at({}, {})",
    "position": "position_in({}, {})",
    "join": "joined({}, {})",
    "except": "without({}, {})",
    "common": "within({}, {})",
    "reversed": "reversed({})",
    "ranked": "ranked({}, {}, {})",
    "tuple": "tuple({})",
    "highest": "max({}, default=0)",
    "lowest": "min({}, default=0)",
    "collector": "[]",
    "append": "{}.append({})",
    "extend": "gather({}, {})",
    "gathered": "gathered({})",
    "copies_in_play": "s.lasting[{}].get({}, ())",
    "claim": "{}.setdefault({}, {})",
    "prefer_seen": "s.prefer_seen({}, {}, {})",
    "memo": "s.memo",
    "setup_memo": "s.config.memo",
    "recall": "{}.get({})",
    "forget": "s.memo.clear()",
    "spread": "*{}",
    "known": "known({})",
    "has_items": "bool({})",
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
    "pieces": "s.pieces()",
    "in_play": "s.in_play({})",
    "design": "s.design[{}]",
    "design_or_nothing": "s.design_of({})",
    "contents": "s.contents[{}]",
    "place": "s.place[{}]",
    "lies_in": "s.lies_in({}, {})",
    "top": "s.top({})",
    "top_few": "s.top_few({}, {})",
    "room": "s.room({})",
    "carrier": "s.carrier({})",
    "holder": "s.holder({})",
    "spot": "s.spot[{}]",
    "footprint": "s.footprint[{}]",
    "covered": "s.covered({})",
    "cells": "GRID.cells({})",
    "first_cell": "first_cell({})",
    "last_cell": "last_cell({})",
    "around": "GRID.around({}, {})",
    "near": "GRID.near({}, {})",
    "row": "GRID.row({})",
    "column": "GRID.column({})",
    "has_line": "GRID.has_line({}, {})",
    "placements": "GRID.placements({}, {})",
    "cell_options": "GRID.cell_options({}, {})",
    "move": "s.move({}, {})",
    "move_under": "s.move({}, {}, under=True)",
    "move_at": "s.move({}, {}, spot={}, footprint={})",
    "move_all": "s.move_all({}, {})",
    "move_all_under": "s.move_all({}, {}, under=True)",
    "shuffle": "s.shuffle({})",
    "reveal": "s.reveal({})",
    "look": "s.look({}, {})",
    "transform": "s.transform({}, {})",
    "give": "s.give({}, {})",
    "no_options": "{{}}",
    "pass_action": "PASS",
    "state": "s",
    "phase": "s.phase",
    "is_inquiring": "s.trace.is_inquiring",
}
FORMS = {op: Form(pattern) for op, pattern in _PLAIN.items()} | {
    "add": _infix("+", SUM),
    "subtract": _infix("-", SUM),
    "multiply": _infix("*", PRODUCT),
    "divide": _infix("//", PRODUCT),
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
    "is_unknown": Form("{} is None", COMPARE),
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
    "overlaps": Form("{} & {} != 0", COMPARE, (BIT_AND, SHIFT)),
    "avoids": Form("not {} & {}", NOT, (BIT_AND, SHIFT)),
    "inside": Form("not {} & ~{}", NOT, (BIT_AND, ATOM)),
    "outside": Form("{} & ~{} != 0", COMPARE, (BIT_AND, ATOM)),
}
# Where any true value will do.
_AS_TESTS = {
    "has_items": Form("{}", NOT, (NOT,)),
    "overlaps": _infix("&", BIT_AND),
    "outside": FORMS["difference"],
}
# Calls to the trace. In the fast engine, each stands for its first argument.
_TRACED = ("step", "passes", "exempts", "using", "holding", "owing")
_OFFERS = {
    Base.CELL: "GRID.offer_cells",
    Base.PLACEMENT: "GRID.offer_placements",
    Base.PIECE: "s.offer_pieces",
}
_SELF_NUMBERED = (Base.PLAYER, Base.WORD, Base.DESIGN, Base.MODULE, Base.ZONE)


def type_in_json(kind: Type) -> list[Any]:
    return ["list", type_in_json(kind.item)] if kind.item else [kind.base.name.lower(), *kind.names]


class Speller:
    def __init__(self, symbols: Symbols, global_names: dict[object, str]) -> None:
        self.symbols = symbols
        self.global_names = global_names  # of functions and dispatch tables
        self.local_names: dict[Term, str] = {}
        self.traced = False
        self.differs = False  # whether the traced engine would spell what was just spelt differently
        self._special: dict[str, Callable[[Term], Spelt]] = {
            name.removeprefix("_spell_"): getattr(self, name)
            for name in dir(self)
            if name.startswith("_spell_")
        }
        self._special |= dict.fromkeys(_TRACED, self._wrapper)

    def text(self, term: Term, needs: int = ANY, as_test: bool = False) -> str:
        op = term.op
        if op == "var":
            return self.local_names[term]
        form = (as_test and _AS_TESTS.get(op)) or FORMS.get(op)
        if form:
            text = form.pattern.format(*map(self.text, term.args, form.needs))
            binds = form.binds
        elif op in ("and", "or"):
            binds = AND if op == "and" else OR
            text = f" {op} ".join(
                [self.text(arg, binds if arg.op == op else NOT, as_test) for arg in term.args]
            )
        elif op in _TRACED and not self.traced:
            self.differs = True
            return self.text(term.args[0], needs, as_test)
        else:
            text, binds = self._special[op](term)
        return text if binds >= needs else f"({text})"

    def test(self, term: Term) -> str:
        return self.text(term, ANY, True)

    def arguments(self, args: tuple[Term, ...]) -> str:
        return ", ".join([self.text(arg) for arg in args])

    def _wrapper(self, term: Term) -> Spelt:
        given = [*map(self.text, term.args[1:])] if term.data is None else [quoted(term.data)]
        return f"s.trace.{term.op}({', '.join(given)}, {self.text(term.args[0])})", ATOM

    def _spell_constant(self, term: Term) -> Spelt:
        if term.type is TEXT:
            return quoted(term.data or ""), ATOM
        text = self.symbols.literal(term.data, term.type)
        return text, UNARY if text[0] == "-" or text.isdigit() else ATOM

    def _spell_named(self, term: Term) -> Spelt:
        value, rule = term.data
        name = self.symbols.named(value, term.type, self.text(term.args[0]))
        self.differs = True
        return f"s.trace.using({quoted(rule)}, {name})" if self.traced else name, ATOM

    def _spell_not(self, term: Term) -> Spelt:
        inner = term.args[0]
        if inner.op in _TRACED and not self.traced:
            self.differs = True
            return self.text(terms.negation(inner.args[0]), NOT), NOT
        return f"not {self.text(inner, NOT, True)}", NOT

    def _spell_conditional(self, term: Term) -> Spelt:
        condition, then, otherwise = term.args
        return f"{self.text(then, OR)} if {self.text(condition, OR, True)} else {self.text(otherwise)}", ANY

    def _spell_list(self, term: Term) -> Spelt:
        return tuple_of([self.text(arg) for arg in term.args]), ATOM

    def _spell_call(self, term: Term) -> Spelt:
        return f"{self.global_names[term.data]}({self.arguments((terms.STATE, *term.args))})", ATOM

    def _spell_dispatch(self, term: Term) -> Spelt:
        table, default = self.global_names[term.data], self.global_names[term.data.default]
        return f"{table}.get({self.text(term.args[0])}, {default})(s, {self.arguments(term.args[1:])})", ATOM

    def _spell_trace(self, term: Term) -> Spelt:
        return f"s.trace.{term.data}({self.arguments(term.args)})", ATOM

    def _spell_create(self, term: Term) -> Spelt:
        position = "".join(
            f", {key}={self.text(arg)}"
            for key, arg in zip(("spot", "footprint"), term.args[2:], strict=False)
        )
        return f"s.create({self.arguments(term.args[:2])}{position})", ATOM

    def _spell_random_item(self, term: Term) -> Spelt:
        items = term.args[0]
        if items.op != "range":
            return f"{self.text(items, ATOM)}[s.below(len({self.text(items)}))]", ATOM
        low, high = items.args
        if terms.is_constant(low, 1):
            return f"1 + s.below({self.text(high)})", SUM
        return f"{self.text(low, SUM)} + s.below({self.text(high, SUM)} - {self.text(low, PRODUCT)} + 1)", SUM

    def _spell_offer(self, term: Term) -> Spelt:
        options, found, mover = map(self.text, term.args)
        numbers, base = term.data, term.data.type.base
        start = f"{options}, {self.symbols.first_action(numbers)}, {found}"
        if base in _OFFERS:
            return f"{_OFFERS[base]}({start}{f', {mover}' if base is Base.PIECE else ''})", ATOM
        if base is Base.NUMBER:
            return f"offer_numbers({start}, low={numbers.low}, high={numbers.high})", ATOM
        return (
            f"offer_each({start})" if base in _SELF_NUMBERED else f"offer_ranked({start}, {RANKED_LIMIT})",
            ATOM,
        )

    def _spell_counter(self, term: Term) -> Spelt:
        held = f"s.{self.symbols.counters[term.data]}"
        return f"{held}[{self.text(term.args[0])}]" if term.args else held, ATOM

    def _spell_zone_ref(self, term: Term) -> Spelt:
        first = self.symbols.zone(term.data)
        return (f"{first} + {self.text(term.args[0], PRODUCT)}", SUM) if term.args else (first, ATOM)

    def _spell_field(self, term: Term) -> Spelt:
        return f"{self.symbols.field(term.data)}[{self.text(term.args[0])}]", ATOM

    def _spell_cell_step(self, term: Term) -> Spelt:
        direction, steps = term.data
        stride = self.symbols.numbering.grid.stride
        bits = {"across": 1, "down": stride, "down_left": stride - 1, "down_right": stride + 1}[direction]
        return str(bits * steps), ATOM

    def _spell_type(self, term: Term) -> Spelt:
        return repr(type_in_json(Type(term.data.base, item=term.data.item))).replace("'", '"'), ATOM

    def _spell_kind(self, term: Term) -> Spelt:
        return self.symbols.kind(term.data), ATOM

    def _spell_option(self, term: Term) -> Spelt:
        return self.symbols.option(term.data), ATOM

    def _spell_is_on(self, term: Term) -> Spelt:
        return self.symbols.module(term.data), ATOM

    def _spell_designs_of(self, term: Term) -> Spelt:
        return self.symbols.designs_of(term.data), ATOM

    def _spell_first_action(self, term: Term) -> Spelt:
        return self.symbols.first_action(term.data), ATOM
