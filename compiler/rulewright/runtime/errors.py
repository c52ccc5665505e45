"""What can go wrong in play."""

from typing import Any


class IllegalAction(ValueError):
    """The action is not one of the legal ones. The state is unchanged."""


class Fault(Exception):
    """A rule asked for something impossible. It becomes a `RuleFault` once its place is known."""


class RuleFault(Exception):
    """A mistake in the rules that only showed in play.

    `moves` names the steps that lead to it, and loading `save` repeats it. A resampled state has neither.
    """

    def __init__(self, problem: str, rule: str, file: str, line: int, moves: list[str], save: str) -> None:
        super().__init__(f"{file}:{line}: in {rule}: {problem}")
        self.problem = problem
        self.rule = rule
        self.file = file
        self.line = line
        self.moves = moves
        self.save = save

    def __reduce__(self) -> tuple[Any, ...]:
        return RuleFault, (self.problem, self.rule, self.file, self.line, self.moves, self.save)


# Python's own errors stand for faults too, which spares the rules a test before each step.
FAULTS = (Fault, LookupError, ZeroDivisionError, RecursionError)
