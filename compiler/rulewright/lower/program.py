"""Lowers a whole game. Each function is made when it is first needed, so that callers come first.

program = lower(game)
program.routines["game"]  # the function `phase_game`, whose `blocks` are the rest of it
"""

from collections import deque
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, get_args

from rulewright.desugar.core import Game, Routine, Value
from rulewright.diagnostics import Span
from rulewright.lower import (
    clauses,
    expressions,
    flow,
    heads,
    hoisting,
    memoising,
    metering,
    offers,
    splitting,
    verifying,
)
from rulewright.lower.actions import Ranges
from rulewright.lower.builder import Builder, Fill
from rulewright.lower.facts import Facts
from rulewright.lower.features import find_features
from rulewright.lower.ir import Function, Site
from rulewright.lower.keys import Keys
from rulewright.lower.queries import OutlinedQuery
from rulewright.lower.scripts import Scripts
from rulewright.lower.simplifying import apply, number
from rulewright.lower.terms import CellSteps, Const, Direction, Named, Term, Var
from rulewright.model.expressions import Constant, ListOf, Local, Operation, Query
from rulewright.model.types import REGION, TRUTH, Base

_PREFIXES = {"procedure": "do", "usual": "do", "event": "when"}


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
    demand: Span | None = None  # a condition, whose wording is a better reason than `text`


class Program:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.keys = Keys(game.model)
        self.features = find_features(game)
        self.facts = Facts(game, self.features)
        self.ranges = Ranges(game)
        self.scripts = Scripts(self)
        self.functions: list[Function] = []
        self.values: dict[str, LoweredValue] = {}
        self.routines: dict[str, Function] = {}
        self.listings: dict[tuple[str, ...], Function] = {}  # by the actions whose options they list
        self.queries: dict[tuple[Query, str, frozenset[Local]], OutlinedQuery] = {}
        self.remarks: list[Remark] = []
        self.lasting: set[str] = set()  # the designs whose copies in play are looked for
        self._actions: dict[str, offers.ActionParts] = {}
        self._line_finders: dict[int, Function] = {}
        self._variables: dict[Local, Var] = {}
        self._pending: deque[tuple[Function, Fill]] = deque()

    def all_blocks(self) -> list[Function]:
        """Each function, followed by the blocks that it was split into."""
        return [block for function in self.functions for block in (function, *function.blocks)]

    def variable_for(self, local: Local) -> Var:
        variable = self._variables.get(local)
        if variable is None:
            variable = self._variables[local] = Var(local.name, local.type)
        return variable

    def add(self, function: Function) -> Function:
        self.functions.append(function)
        return function

    def fill_later(self, function: Function, fill: Fill) -> Function:
        """Puts off a body, so that functions can call each other."""
        self._pending.append((function, fill))
        return function

    def fill_pending(self) -> None:
        while self._pending:
            function, fill = self._pending.popleft()
            fill(Builder(self, self.add(function)))
            flow.drop_unused(function)

    def cite_reason(self, site: Site, text: str = "", demand: Span | None = None) -> Const:
        """The number by which the traced engine gives a reason against a move."""
        self.remarks.append(Remark(site, text, demand=demand))
        return number(len(self.remarks) - 1)

    def cite_change(self, site: Site, change: str) -> Const:
        """The number by which the traced engine tells of a step in working out a value."""
        self.remarks.append(Remark(site, change=change))
        return number(len(self.remarks) - 1)

    def lower_value(self, value: Value) -> LoweredValue:
        """It is lowered at once, because its callers must know which parameters it takes."""
        if value.id in self.values:
            self.values[value.id].is_called = True
            return self.values[value.id]
        parameters = self._parameters(value.player, (*value.parameters, *filter(None, [value.piece])))
        site = Site(self.keys.of_entry(value), value.span)
        function = Function(f"value_{value.id}", f"The value {value.id}", site, parameters, value.type)
        lowered = self.values[value.id] = LoweredValue(function, tuple(range(len(parameters))))
        builder = Builder(self, self.add(function))
        builder.blame(value.base.span)
        clauses.lower_value_body(builder, value)
        flow.drop_unused(function)
        if not lowered.is_called:  # by itself, with all its parameters
            needed = flow.free_variables(function.body)
            lowered.uses = tuple(index for index, each in enumerate(parameters) if each in needed)
            function.parameters = tuple(parameters[index] for index in lowered.uses)
        lowered.constant = _as_constant(builder, value)
        return lowered

    def lower_routine(self, routine: Routine) -> Function:
        if routine.id not in self.routines:
            prefix = _PREFIXES.get(routine.role, routine.role)
            title = f"When {routine.id}" if routine.role == "event" else f"The {routine.role} {routine.id}"
            parameters = self._parameters(routine.player, routine.parameters)
            function = Function(f"{prefix}_{routine.id}", title, self._site_of(routine), parameters)
            if routine.role == "phase":
                function.phase = routine.id
            body = partial(clauses.lower_routine_body, routine=routine)
            self.routines[routine.id] = self.fill_later(function, body)
        return self.routines[routine.id]

    def lower_action(self, action: Routine) -> offers.ActionParts:
        if action.id not in self._actions:
            head = heads.Head(action.id, action.head)
            parameters = self._parameters(action.player, tuple(choice.local for choice in head.choices[:1]))
            take = Function(
                f"action_{action.id}", f"The action {action.id}", self._site_of(action), parameters
            )
            numbers = self.ranges.range_for(action.id, head.first_choice)
            self._actions[action.id] = offers.ActionParts(numbers, head, take)
            body = partial(clauses.lower_routine_body, routine=action)
            self.fill_later(take, lambda b: head.complete(b, parameters[-1], parameters[0], body))
        return self._actions[action.id]

    def line_finder(self, length: int, site: Site) -> Function:
        if length not in self._line_finders:
            title = f"Whether {length} cells lie in a line"
            function = Function(f"has_line_of_{length}", title, site, (Var("region", REGION),), TRUTH)
            self._line_finders[length] = self.fill_later(function, partial(_find_line, length))
        return self._line_finders[length]

    def _site_of(self, routine: Routine) -> Site:
        return Site(self.keys.of_code(routine), routine.span)

    def _parameters(self, player: Local, others: tuple[Local, ...]) -> tuple[Var, ...]:
        self.variable_for(player).is_sure = True
        return tuple(self.variable_for(local) for local in (player, *others))


def _find_line(length: int, b: Builder) -> None:
    """`has_line` for a fixed length, unrolled. Each step keeps the cells that start a run twice as long."""
    found: Term | None = None
    for direction in get_args(Direction):
        starts: Term = b.function.parameters[0]
        run = 1
        while run < length:
            step = min(run, length - run)
            starts = apply("intersection", starts, apply("shift", starts, CellSteps(direction, step)))
            run += step
            if run < length:
                starts = b.let(direction, starts)
        found = apply("union", found, starts) if found else starts
    assert found is not None
    b.leave(apply("has_items", found))


def _as_constant(b: Builder, value: Value) -> Term | None:
    """What can stand in for each call to a value that never changes."""
    base = value.base
    if value.modifiers or value.parameters:
        return None
    if value.implied:
        is_all_players = isinstance(base, Operation) and base.operator == "players"
        return apply("players") if is_all_players else None
    is_number = isinstance(base, Constant) and value.type.base is Base.NUMBER
    is_list = (
        isinstance(base, ListOf) and base.items and all(isinstance(item, Constant) for item in base.items)
    )
    if is_number or is_list:
        return Named(value.id, b.site.rule, value.type, expressions.lower_expr(b, base, value.type))
    return None


def lower(game: Game) -> Program:
    program = Program(game)
    for routine in game.routines.values():
        if routine.role in ("phase", "procedure"):
            program.lower_routine(routine)
            program.fill_pending()
    for value in game.values.values():
        program.lower_value(value)
    program.fill_pending()
    memoising.memoise_values(
        program.functions, {name: each.function for name, each in program.values.items()}
    )
    splitting.split_functions(program.functions, dispatchers=list(program.scripts.dispatchers.values()))
    metering.meter_functions(program.all_blocks(), game.model.nouns)
    hoisting.hoist_calls(program.functions)
    if verifying.is_switched_on():
        verifying.verify_functions(program.all_blocks())
    return program
