"""A game between bots that can be forked, so that the two games of a pair share their past and their luck."""

from collections.abc import Collection
from copy import deepcopy
from dataclasses import dataclass, replace
from random import Random
from typing import Any, cast

from rulewright.playtest.bots import Bot, decide
from rulewright.runtime.answers import Choice
from rulewright.runtime.observing import Decision
from rulewright.runtime.protocols import State


@dataclass
class Playout:
    state: State
    bots: list[Bot]
    seed: int
    asked: list[int]  # how many real choices each seat has had
    moves_left: int

    @property
    def goes_on(self) -> bool:
        return not self.state.is_terminal and self.moves_left > 0

    def fork(self, state: State) -> "Playout":
        """The same players as they are now, at another table."""
        return replace(self, state=state, bots=deepcopy(self.bots), asked=self.asked.copy())

    def step(self, barred: Collection[int] = ()) -> int:
        """Has the mover choose, among other actions than the barred ones if there are any, and plays that."""
        state, seat = self.state, self.state.current_player
        action, *others = state.legal_actions()
        if others:
            self.asked[seat] += 1
            # A seat's tenth choice has the same dice in both games, whatever came before it.
            random = Random(f"{self.seed} {seat} {self.asked[seat]}")
            shown = cast(State, _Narrowed(state, seat, barred)) if barred else state
            action = decide(self.bots[seat], shown, random)
        state.apply(action)
        self.moves_left -= 1
        return action

    def finish(self, seat: int | None = None, without: str = "") -> None:
        """Plays on to the end. That seat may not take that design from any supply."""
        while self.goes_on:
            is_barred = self.state.current_player == seat
            self.step(actions_supplying(self.state.observe_decision(), without) if is_barred else ())


def actions_supplying(decision: Decision, design: str) -> set[int]:
    """The actions that choose a design from a shared zone, or by its name."""
    return {action for action, (_, sight) in decision.options.items() if sight[1:3] == (None, design)}


class _Narrowed:
    """A state that keeps some of a seat's options from it."""

    def __init__(self, state: State, seat: int, barred: Collection[int]) -> None:
        self._state, self._seat, self._barred = state, seat, barred

    def legal_actions(self) -> list[int]:
        actions = self._state.legal_actions()
        if self._state.current_player != self._seat:
            return actions
        return [action for action in actions if action not in self._barred] or actions

    def choices(self) -> list[Choice]:
        actions = self.legal_actions()
        return [choice for choice in self._state.choices() if choice["action"] in actions]

    def resample(self, seat: int, seed: int) -> "_Narrowed":
        return _Narrowed(self._state.resample(seat, seed), self._seat, self._barred)

    def __getattr__(self, name: str) -> Any:
        return getattr(object.__getattribute__(self, "_state"), name)
