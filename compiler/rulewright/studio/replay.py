"""Plays a saved game again, as far as today's rules allow."""

import json
from collections.abc import Collection
from typing import Any, NamedTuple

from rulewright.studio.problems import Json


class Record(NamedTuple):
    """A saved game, and the rules that it was played under."""

    saved: Json
    engine: Any

    def up_to(self, number: int) -> str:
        """The save without that step, counted from 1, and those after it."""
        return json.dumps(self.saved | {"steps": self.saved["steps"][: number - 1]})

    def author(self, number: int) -> int:
        return max(0, int(self.engine.load(self.up_to(number), partial=True).current_player))


class Stop(NamedTuple):
    """The first step that could not be taken."""

    number: int  # from 1
    step: str | Json
    problem: str
    reasons: list[Json]


class Replay(NamedTuple):
    state: Any
    earlier: list[Any]  # the state before each step that a person may take back
    stop: Stop | None


def replay(engine: Any, record: Record, people: Collection[int], *, ask_always: bool) -> Replay:
    """Raises ValueError or a RuleFault if the game can't even begin."""
    state = engine.load(record.up_to(1))
    earlier: list[Any] = []
    for number, step in enumerate(record.saved["steps"], 1):
        before = state.clone()
        try:
            _take(state, step)
        except (ValueError, engine.RuleFault) as problem:
            reasons = [r for move in before.why_not() if move["name"] == step for r in move["reasons"]]
            return Replay(before, earlier, Stop(number, step, str(problem), reasons))
        was_asked = before.current_player in people and (ask_always or len(before.legal_actions()) > 1)
        if was_asked or isinstance(step, dict):
            earlier.append(before)
    return Replay(state, earlier, None)


def _take(state: Any, step: object) -> None:
    if isinstance(step, dict):
        state.stage(step)
        return
    if not isinstance(step, str):
        raise ValueError("that part of the save is damaged")
    if state.is_terminal:
        raise ValueError("the game is over by then")
    action = next((action for action in state.legal_actions() if state.describe(action) == step), None)
    if action is None:
        raise ValueError("it isn't offered")
    state.apply(action)
