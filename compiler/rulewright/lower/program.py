"""Lowers a whole game."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from rulewright.lower import clauses, expressions, flow, heads, memoising, offers, splitting, terms
from rulewright.lower.actions import Ranges
from rulewright.lower.builder import Builder
from rulewright.lower.facts import Facts
from rulewright.lower.features import features_of
from rulewright.lower.ir import Function, Site, Term, Var
from rulewright.lower.keys import Keys
from rulewright.lower.scripts import Scripts
from rulewright.model.expressions import Constant, ListOf, Local, Operation
from rulewright.model.game import Game
from rulewright.model.rules import Routine, Value
from rulewright.model.types import NUMBER, REGION, TRUTH, Base


@dataclass(slots=True)
class LoweredValue:
    function: Function
    uses: tuple[int, ...]  # which it takes, of the player, its parameters and a field's piece
    constant: Term | None = None  # what to use in place of a call
    is_called: bool = False


class Remark(NamedTuple):
    """Something that the traced engine can say: a reason against a move, or a step in working out a value."""

    site: Site
    text: str = ""  # a reason; if empty, the rule's own text
    change: str = ""  # a step


class Program:
    """The functions of a game. Each is made when it is first needed."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.keys = Keys(game)
        self.features = features_of(game)
        self.facts = Facts(game, self.features)
        self.ranges = Ranges(game)
        self.scripts = Scripts(self)
        self.functions: list[Function] = []
        self.values: dict[str, LoweredValue] = {}
        self.routines: dict[str, Function] = {}
        self.listings: dict[tuple[str, ...], Function] = {}  # by the actions whose options they list
        self.remarks: list[Remark] = []
        self.lasting: set[str] = set()  # the designs whose copies in play are looked for
        self._actions: dict[str, offers.ActionParts] = {}
        self._line_finders: dict[int, Function] = {}
        self._variables: dict[Local, Var] = {}
        self._pending: deque[tuple[Function, Callable[[Builder], object]]] = deque()

    def var(self, local: Local) -> Var:
        variable = self._variables.get(local)
        if variable is None:
            variable = self._variables[local] = Var(local.name, local.type)
        return variable

    def add(self, function: Function) -> Function:
        self.functions.append(function)
        return function

    def later(self, function: Function, fill: Callable[[Builder], object]) -> Function:
        """Puts off a body, so that functions can call each other."""
        self._pending.append((function, fill))
        return function

    def finish(self) -> None:
        while self._pending:
            function, fill = self._pending.popleft()
            fill(Builder(self, self.add(function)))
            flow.tidy(function)

    def reason(self, site: Site, text: str = "") -> Term:
        self.remarks.append(Remark(site, text))
        return terms.number(len(self.remarks) - 1)

    def change(self, site: Site, change: str) -> Term:
        self.remarks.append(Remark(site, change=change))
        return terms.number(len(self.remarks) - 1)

    def value(self, value: Value) -> LoweredValue:
        """It is lowered at once, because its callers must know which parameters it takes."""
        if value.id in self.values:
            self.values[value.id].is_called = True
            return self.values[value.id]
        parameters = self._parameters(value.player, (*value.parameters, *filter(None, [value.piece])))
        site = Site(self.keys.of_entry(value), value.span)
        function = Function(f"value_{value.id}", f"The value {value.id}", site, parameters, value.type)
        lowered = self.values[value.id] = LoweredValue(function, tuple(range(len(parameters))))
        builder = Builder(self, self.add(function))
        builder.at(value.base.span)
        clauses.value_body(builder, value)
        needed = flow.needs(function)
        if not lowered.is_called:  # by itself, with all its parameters
            lowered.uses = tuple(index for index, each in enumerate(parameters) if each in needed)
            function.parameters = tuple(parameters[index] for index in lowered.uses)
        lowered.constant = _constant(builder, value)
        return lowered

    def routine(self, routine: Routine) -> Function:
        if routine.id not in self.routines:
            parameters = self._parameters(routine.player, routine.parameters)
            prefix = {"procedure": "do"}.get(routine.role, routine.role)
            function = Function(
                f"{prefix}_{routine.id}", f"The {routine.role} {routine.id}", self._site(routine), parameters
            )
            function.phase = routine.id if routine.role == "phase" else None
            self.routines[routine.id] = self.later(function, partial(clauses.routine_body, routine=routine))
        return self.routines[routine.id]

    def action(self, action: Routine) -> offers.ActionParts:
        if action.id not in self._actions:
            head = heads.Head(action.id, action.head)
            parameters = self._parameters(action.player, tuple(choice.local for choice in head.choices[:1]))
            take = Function(f"action_{action.id}", f"The action {action.id}", self._site(action), parameters)
            self._actions[action.id] = offers.ActionParts(
                self.ranges.get(action.id, head.first_choice), head, take
            )
            body = partial(clauses.routine_body, routine=action)
            self.later(take, lambda b: head.complete(b, parameters[-1], parameters[0], body))
        return self._actions[action.id]

    def line_finder(self, length: int, site: Site) -> Function:
        if length not in self._line_finders:
            title = f"Whether {length} cells lie in a line"
            function = Function(f"has_line_of_{length}", title, site, (Var("region", REGION),), TRUTH)
            self._line_finders[length] = self.later(function, partial(_find_line, length))
        return self._line_finders[length]

    def _site(self, routine: Routine) -> Site:
        return Site(self.keys.of_entry(routine), routine.span)

    def _parameters(self, player: Local, others: tuple[Local, ...]) -> tuple[Var, ...]:
        self.var(player).is_sure = True
        return tuple(self.var(local) for local in (player, *others))


def _find_line(length: int, b: Builder) -> None:
    """`has_line` for a fixed length, unrolled. Each step keeps the cells that start a run twice as long."""
    found = terms.NO
    for direction in ("across", "down", "down_left", "down_right"):
        starts: Term = b.function.parameters[0]
        run = 1
        while run < length:
            step = min(run, length - run)
            shifted = Term("shift", REGION, (starts, Term("cell_step", NUMBER, data=(direction, step))))
            starts, run = Term("intersection", REGION, (starts, shifted)), run + step
            if run < length:
                starts = b.let(direction, starts)
        found = starts if found is terms.NO else Term("union", REGION, (found, starts))
    b.emit("return", terms.test("has_items", found))


def _constant(b: Builder, value: Value) -> Term | None:
    base = value.base
    if value.modifiers or value.parameters:
        return None
    is_list = (
        isinstance(base, ListOf) and base.items and all(isinstance(item, Constant) for item in base.items)
    )
    if not value.implied and (is_list or (isinstance(base, Constant) and value.type.base is Base.NUMBER)):
        return Term("named", value.type, (expressions.term(b, base, value.type),), (value.id, b.site.rule))
    if isinstance(base, Operation) and base.operator == "players" and value.implied:
        return Term("players", value.type)
    return None


def lower(game: Game) -> Program:
    program = Program(game)
    for routine in game.routines.values():
        if routine.role in ("phase", "procedure"):
            program.routine(routine)
            program.finish()
    for value in game.values.values():
        program.value(value)
    program.finish()
    memoising.memoise(program.functions, {name: each.function for name, each in program.values.items()})
    splitting.split(program.functions, first=list(program.scripts.dispatchers.values()))
    return program
