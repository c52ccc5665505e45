"""The instructions and functions of the intermediate form. `terms` has its expressions.

Code is structured, and a variable lasts until the end of the block that defines it. As `dumping` prints it:

    function value_points(player: player) -> number
        let total = 0
        for card in contents(zone taken[player]):
            set total = add(total, field penalty[sure_design(card)])
        return total

A pass that doesn't care which instruction it has asks for its `operands`, its `blocks` and what it `defines`.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from rulewright.diagnostics import Span
from rulewright.lower.terms import Call, CounterOf, Term, Var
from rulewright.model.types import Type


class Site(NamedTuple):
    """Where an instruction came from."""

    rule: str
    span: Span


@dataclass(slots=True, eq=False)
class _Instruction:
    site: Site

    @property
    def operands(self) -> tuple[Term, ...]:
        """The terms that it works out itself, before any of its blocks."""
        return ()

    @property
    def blocks(self) -> "tuple[Code, ...]":
        return ()

    @property
    def defines(self) -> tuple[Var, ...]:
        """New variables: for its blocks if it has any, and else for what follows it."""
        return ()


@dataclass(slots=True, eq=False)
class Let(_Instruction):
    variable: Var
    value: Term

    @property
    def operands(self) -> tuple[Term, ...]:
        return (self.value,)

    @property
    def defines(self) -> tuple[Var, ...]:
        return (self.variable,)


@dataclass(slots=True, eq=False)
class Assign(_Instruction):
    target: Var | CounterOf
    value: Term

    @property
    def operands(self) -> tuple[Term, ...]:
        return self.target, self.value


@dataclass(slots=True, eq=False)
class Do(_Instruction):
    """Works out a term for what it changes."""

    value: Term

    @property
    def operands(self) -> tuple[Term, ...]:
        return (self.value,)


@dataclass(slots=True, eq=False)
class If(_Instruction):
    condition: Term
    then: "Code" = field(default_factory=list)
    otherwise: "Code" = field(default_factory=list)

    @property
    def operands(self) -> tuple[Term, ...]:
        return (self.condition,)

    @property
    def blocks(self) -> "tuple[Code, ...]":
        return self.then, self.otherwise


@dataclass(slots=True, eq=False)
class For(_Instruction):
    variable: Var
    items: Term
    body: "Code" = field(default_factory=list)

    @property
    def operands(self) -> tuple[Term, ...]:
        return (self.items,)

    @property
    def blocks(self) -> "tuple[Code, ...]":
        return (self.body,)

    @property
    def defines(self) -> tuple[Var, ...]:
        return (self.variable,)


@dataclass(slots=True, eq=False)
class Repeat(_Instruction):
    times: Term
    body: "Code" = field(default_factory=list)

    @property
    def operands(self) -> tuple[Term, ...]:
        return (self.times,)

    @property
    def blocks(self) -> "tuple[Code, ...]":
        return (self.body,)


@dataclass(slots=True, eq=False)
class Loop(_Instruction):
    """Runs until a `Break`. If it can pause, that must stand alone in an `If` directly inside it."""

    body: "Code" = field(default_factory=list)

    @property
    def blocks(self) -> "tuple[Code, ...]":
        return (self.body,)


@dataclass(slots=True, eq=False)
class Break(_Instruction):
    pass


@dataclass(slots=True, eq=False)
class Continue(_Instruction):
    pass


@dataclass(slots=True, eq=False)
class Return(_Instruction):
    value: Term | None = None

    @property
    def operands(self) -> tuple[Term, ...]:
        return () if self.value is None else (self.value,)


@dataclass(slots=True, eq=False)
class Run(_Instruction):
    """A call that may pause."""

    call: Call

    @property
    def operands(self) -> tuple[Term, ...]:
        return (self.call,)


@dataclass(slots=True, eq=False)
class Ask(_Instruction):
    """Waits for a decision. `body` takes the answer, until splitting moves it to a block given `kept`."""

    mover: Term
    question: "Question"
    body: "Code" = field(default_factory=list)
    kept: tuple[Var, ...] = ()

    @property
    def operands(self) -> tuple[Term, ...]:
        return self.mover, self.question.options, *self.question.about, *self.kept

    @property
    def blocks(self) -> "tuple[Code, ...]":
        return (self.body,)

    @property
    def defines(self) -> tuple[Var, ...]:
        return self.question.action, self.question.chosen


@dataclass(slots=True, eq=False)
class EndGame(_Instruction):
    pass


@dataclass(slots=True, eq=False)
class Variants(_Instruction):
    """Code that the two engines have in place of each other."""

    traced: "Code" = field(default_factory=list)
    fast: "Code" = field(default_factory=list)

    @property
    def blocks(self) -> "tuple[Code, ...]":
        return self.traced, self.fast


@dataclass(slots=True, eq=False)
class _Jump(_Instruction):
    """Splitting makes these, in place of the loops and calls that pause."""

    block: "Function"
    args: tuple[Term, ...] = ()

    @property
    def operands(self) -> tuple[Term, ...]:
        return self.args


@dataclass(slots=True, eq=False)
class Goto(_Jump):
    """Goes on to a block at once."""


@dataclass(slots=True, eq=False)
class Push(_Jump):
    """Leaves a frame on the state's stack, for the driver to run later."""


Instruction: TypeAlias = (
    Let
    | Assign
    | Do
    | If
    | For
    | Repeat
    | Loop
    | Break
    | Continue
    | Return
    | Run
    | Ask
    | EndGame
    | Variants
    | Goto
    | Push
)
Code: TypeAlias = list[Instruction]


@dataclass(slots=True, eq=False)
class Function:
    """One that `returns` something changes nothing, except that listing options shows pieces to the mover."""

    name: str  # the one that it would like
    title: str
    site: Site
    parameters: tuple[Var, ...] = ()
    returns: Type | None = None
    body: Code = field(default_factory=list)
    phase: str | None = None  # the phase that it is part of
    is_query: bool = False  # it is a loop that was taken out of an expression
    pauses: bool = False  # or ends the game, which its callers must allow for in the same way
    callees: "list[Function]" = field(default_factory=list)  # those that it goes to without the driver
    blocks: "list[Function]" = field(default_factory=list)  # the rest of it, once split
    answers: "Question | None" = None  # it then takes the action and what it chooses before its parameters
    has_loop: bool = False
    is_resumed: bool = False  # frames name it

    @property
    def all_parameters(self) -> tuple[Var, ...]:
        if self.answers:
            return self.answers.action, self.answers.chosen, *self.parameters
        return self.parameters


class Prompt(NamedTuple):
    text: str
    span: Span | None = None  # of the line that asks, whose wording may say more


@dataclass(slots=True, eq=False)
class Question:
    name: str
    prompt: Prompt
    options: Call  # all of whose arguments are variables
    about: tuple[Var, ...]  # what the mover is told has been chosen
    action: Var
    chosen: Var
    board_owner: Call | None = None  # it gives whose cells are meant, if not the mover's
    hides: str = ""  # from the others' logs: the `choice`, or the whole `answer`
    answer: Function | None = None  # once split


@dataclass(slots=True, eq=False)
class Dispatch:
    """Each design's own function for one field."""

    name: str
    default: Function
    entries: dict[str, Function] = field(default_factory=dict)


def walk_code(code: Code) -> Iterator[Instruction]:
    """Each instruction and all that it holds, in the order that they are written."""
    for instruction in code:
        yield instruction
        for block in instruction.blocks:
            if block:
                yield from walk_code(block)


def ends_function(code: Code) -> bool:
    """Whether the last instruction leaves the function, so that nothing could follow it."""
    return bool(code) and isinstance(code[-1], (Return, EndGame))
