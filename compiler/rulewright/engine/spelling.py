"""Writes a term as a Python expression, with no more brackets than it needs.

`multiply(add(a, 1), field price[design])` is spelt `(a + 1) * PRICE[design]`. `forms` has the operations.
"""

from typing import assert_never

from rulewright.engine.forms import AND, ANY, ATOM, FORMS, FORMS_AS_TESTS, NOT, OR, PRODUCT, SUM, UNARY
from rulewright.engine.names import quoted
from rulewright.engine.numbering import RANKED_LIMIT
from rulewright.engine.symbols import Symbols, tuple_of
from rulewright.lower import terms
from rulewright.lower.ir import Function
from rulewright.lower.simplifying import negation
from rulewright.lower.terms import Term, Var
from rulewright.model.types import TEXT, Base, Type
from rulewright.runtime.facts import Kind

Spelt = tuple[str, int]  # the text, and how tightly it binds

_OFFERING = {
    Base.CELL: "GRID.offer_cells",
    Base.PLACEMENT: "GRID.offer_placements",
    Base.PIECE: "s.offer_pieces",
    **dict.fromkeys((Base.PLAYER, Base.WORD, Base.DESIGN, Base.MODULE, Base.ZONE), "offer_each"),
}


def type_in_json(kind: Type) -> Kind:
    if kind.item:
        return ["list", type_in_json(kind.item)]
    return [kind.base.name.lower(), *kind.names]


class Speller:
    def __init__(self, symbols: Symbols, global_names: dict[object, str]) -> None:
        self.symbols = symbols
        self.global_names = global_names  # of functions and dispatch tables
        self.local_names: dict[Var, str] = {}
        self.traced = False
        self.differs = False  # whether the traced engine would spell what was just spelt differently

    def spell(self, term: Term, needs: int = ANY, as_test: bool = False) -> str:
        """In brackets, if it binds less tightly than its place `needs`. A test may give any true value."""
        if isinstance(term, Var):
            return self.local_names[term]
        text, binds = self._spell_bare(term, as_test)
        return text if binds >= needs else f"({text})"

    def spell_all(self, args: tuple[Term, ...]) -> str:
        return ", ".join(map(self.spell, args))

    def spell_call(self, function: Function, args: tuple[Term, ...]) -> str:
        return f"{self.global_names[function]}({', '.join(['s', *map(self.spell, args)])})"

    def _spell_operation(self, term: terms.Apply, as_test: bool) -> Spelt:
        name = term.op.name
        if name in ("and", "or"):
            return self._spell_chain(term, as_test)
        if name == "not":
            return self._spell_not(term.args[0], as_test)
        if name == "conditional":
            condition, then, otherwise = term.args
            test = self.spell(condition, OR, as_test=True)
            return f"{self.spell(then, OR)} if {test} else {self.spell(otherwise)}", ANY
        if name == "kept":
            self.differs = True
            return self._spell_bare(term.args[1 if self.traced else 0], as_test)
        form = (FORMS_AS_TESTS if as_test else FORMS)[name]
        return form.pattern.format(*map(self.spell, term.args, form.needs)), form.binds

    def _spell_chain(self, term: terms.Apply, as_test: bool) -> Spelt:
        """Where `and` and `or` are mixed, brackets say which goes first."""
        name = term.op.name
        binds = AND if name == "and" else OR
        sides = [self._unwatched(arg) for arg in term.args]
        texts = [self.spell(side, binds if side.is_op(name) else NOT, as_test) for side in sides]
        return f" {name} ".join(texts), binds

    def _spell_not(self, inner: Term, as_test: bool) -> Spelt:
        opposite = negation(self._unwatched(inner))
        if opposite.is_op("not"):
            return f"not {self.spell(opposite.args[0], NOT, as_test=True)}", NOT
        return self._spell_bare(opposite, as_test)

    def _unwatched(self, term: Term) -> Term:
        """The term as this engine works it out: the fast one hands nothing to the trace."""
        while isinstance(term, terms.Watched) and not self.traced:
            term, self.differs = term.args[0], True
        return term

    def _spell_bare(self, term: Term, as_test: bool) -> Spelt:
        match term:  # the commonest first
            case terms.Apply():
                return self._spell_operation(term, as_test)
            case terms.Const():
                return self._spell_constant(term)
            case terms.CounterOf():
                held = f"s.{self.symbols.counters[term.counter]}"
                return f"{held}[{self.spell(term.args[0])}]" if term.args else held, ATOM
            case terms.Note():
                return f"s.trace.{term.method}({self.spell_all(term.args)})", ATOM
            case terms.Watched() if self.traced:
                return f"s.trace.{term.method}({self.spell_all((*term.args[1:], term.args[0]))})", ATOM
            case terms.Watched():
                return self._spell_bare(self._unwatched(term), as_test)
            case terms.Call():
                return self.spell_call(term.function, term.args), ATOM
            case terms.ZoneOf():
                first = self.symbols.zone(term.zone)
                return (f"{first} + {self.spell(term.args[0], PRODUCT)}", SUM) if term.args else (first, ATOM)
            case terms.FieldOf():
                return f"{self.symbols.field(term.field)}[{self.spell(term.args[0])}]", ATOM
            case terms.Items():
                return tuple_of([self.spell(arg) for arg in term.args]), ATOM
            case terms.Named():
                return self._spell_named(term), ATOM
            case terms.Setting():
                return self._spell_setting(term), ATOM
            case terms.FirstAction():
                return self.symbols.first_action(term.numbers), ATOM
            case terms.OfferEach():
                return self._spell_offer(term), ATOM
            case terms.DispatchCall():
                table, default = self.global_names[term.table], self.global_names[term.table.default]
                found = f"{table}.get({self.spell(term.args[0])}, {default})"
                return f"{found}(s, {self.spell_all(term.args[1:])})", ATOM
            case terms.CellSteps():
                stride = self.symbols.numbering.grid.stride
                bits = {"across": 1, "down": stride, "down_left": stride - 1, "down_right": stride + 1}
                return str(bits[term.direction] * term.steps), ATOM
            case terms.TypeName():
                bare = Type(term.described.base, item=term.described.item)
                return repr(type_in_json(bare)).replace("'", '"'), ATOM
            case Var():
                return self.local_names[term], ATOM
            case _:
                assert_never(term)

    def _spell_constant(self, term: terms.Const) -> Spelt:
        if term.type is TEXT:
            return quoted(str(term.value or "")), ATOM
        text = self.symbols.literal(term.value, term.type)
        return text, UNARY if text[0] == "-" or text.isdigit() else ATOM  # `1.bit_count()` won't do

    def _spell_named(self, term: terms.Named) -> str:
        name = self.symbols.named(term.value, term.type, self.spell(term.args[0]))
        self.differs = True
        return f"s.trace.using({quoted(term.rule)}, {name})" if self.traced else name

    def _spell_setting(self, term: terms.Setting) -> str:
        match term.about:
            case "option":
                return self.symbols.option(term.name)
            case "module":
                return self.symbols.module(term.name)
            case "kind":
                return self.symbols.kind(term.name)
            case "designs":
                return self.symbols.designs_of(term.name)
            case _:
                assert_never(term.about)

    def _spell_offer(self, term: terms.OfferEach) -> str:
        numbers = term.numbers
        assert numbers.type is not None
        first = self.symbols.first_action(numbers)
        arguments = f"{self.spell(term.args[0])}, {first}, {self.spell_all(term.args[1:])}"
        if numbers.type.base in _OFFERING:
            return f"{_OFFERING[numbers.type.base]}({arguments})"
        if numbers.type.base is Base.NUMBER:
            return f"offer_numbers({arguments}, low={numbers.low}, high={numbers.high})"
        return f"offer_ranked({arguments}, {RANKED_LIMIT})"
