"""The intermediate form: pure terms, structured instructions, and functions."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count
from typing import Any, Literal, NamedTuple, TypeAlias

from rulewright.diagnostics import Span
from rulewright.model.types import Type

_NO_VARIABLES: "frozenset[Var]" = frozenset()
_SERIALS = count()


class Site(NamedTuple):
    """Where an instruction came from."""

    rule: str
    span: Span


class Term:
    """An expression without loops. `engine.spelling` lists the operations."""

    __slots__ = ("args", "data", "op", "reads", "type")

    def __init__(self, op: str, type: Type, args: "tuple[Term, ...]" = (), data: Any = None) -> None:
        self.op = op
        self.type = type
        self.args = args
        self.data = data
        reads: frozenset[Var] = _NO_VARIABLES
        for arg in args:
            if arg.reads:
                reads = reads | arg.reads if reads else arg.reads
        self.reads: frozenset[Var] = reads


class Var(Term):
    """A local variable, whose `data` is the name that it would like."""

    __slots__ = ("is_sure", "serial")

    def __init__(self, name: str, type: Type, is_sure: bool = False) -> None:
        self.op = "var"
        self.type = type
        self.args = ()
        self.data = name
        self.reads = frozenset((self,))
        self.is_sure = is_sure  # it is never nothing
        self.serial = next(_SERIALS)  # orders sets of variables the same way in every build


Op: TypeAlias = Literal[
    "let",  # a new variable `target`, until the end of the block
    "set",  # `target`, a variable or a counter, takes `value`
    "do",  # a `value` that changes the table
    "if",
    "for",  # `target` is each item of `value`
    "repeat",  # `value` times
    "loop",  # until a `break`, which stands alone in an `if` directly inside it
    "break",
    "continue",
    "return",
    "run",  # a call that may pause
    "ask",  # `value` holds the player, the options and a `Question`; `body` takes the answer
    "end",  # of the game
    "traced",  # `body` in the traced engine, `otherwise` in the fast one
    # Only after splitting, in place of the loops and calls that pause:
    "goto",  # on to the block in `value`
    "push",  # leaves the block or the call in `value` for the driver
]


@dataclass(slots=True, eq=False)
class Instruction:
    op: Op
    site: Site
    value: Term | None = None
    target: Term | None = None
    body: "list[Instruction]" = field(default_factory=list)
    otherwise: "list[Instruction]" = field(default_factory=list)


Code: TypeAlias = list[Instruction]


@dataclass(slots=True, eq=False)
class Function:
    name: str  # the one that it would like
    title: str
    site: Site
    parameters: tuple[Var, ...] = ()
    returns: Type | None = None
    body: Code = field(default_factory=list)
    phase: str | None = None  # the phase that it is part of
    pauses: bool = False  # or ends the game, which its callers must allow for in the same way
    callees: "list[Function]" = field(default_factory=list)  # those that it goes to without the driver
    blocks: "list[Function]" = field(default_factory=list)  # the rest of it, once split
    answers: "Question | None" = None  # its first two parameters are then the action and what it chooses
    has_loop: bool = False
    is_resumed: bool = False  # frames name it


@dataclass(slots=True, eq=False)
class Question:
    name: str
    prompt: str
    options: Term  # a call, all of whose arguments are variables
    about: tuple[Var, ...]  # what the mover is told has been chosen
    action: Var
    chosen: Var
    board_owner: Term | None = None  # a call that gives whose cells are meant, if not the mover's
    answer: Function | None = None  # once split


@dataclass(slots=True, eq=False)
class Dispatch:
    """Each design's own function for one field."""

    name: str
    default: Function
    entries: dict[str, Function] = field(default_factory=dict)


def instructions(code: Code) -> Iterator[Instruction]:
    """Each instruction and all that it holds."""
    for instruction in code:
        yield instruction
        if instruction.body:
            yield from instructions(instruction.body)
        if instruction.otherwise:
            yield from instructions(instruction.otherwise)


def in_order(variables: "set[Var] | frozenset[Var]") -> tuple[Var, ...]:
    return tuple(sorted(variables, key=lambda variable: variable.serial))
