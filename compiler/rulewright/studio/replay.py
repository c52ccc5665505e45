"""Plays a saved game again, as far as today's rules allow."""

import json
from collections.abc import Collection
from typing import Any, NamedTuple

from rulewright.studio.problems import Json


class Stop(NamedTuple):
    """The first step that could not be taken."""

    number: int  # from 1
    step: str | Json
    seat: int | None  # whose decision it had become
    problem: str
    reasons: list[Json]


class Replay(NamedTuple):
    state: Any
    earlier: list[Any]  # the state before each step that a person may take back
    stop: Stop | None


def replay(engine: Any, saved: Json, people: Collection[int], *, ask_always: bool) -> Replay:
    """Raises ValueError or a RuleFault if the game can't even begin."""
    state = engine.load(json.dumps(saved | {"steps": []}))
    earlier: list[Any] = []
    for number, step in enumerate(saved["steps"], 1):
        before = state.clone()
        try:
            _take(state, step)
        except (ValueError, engine.RuleFault) as problem:
            seat = None if before.is_terminal else before.current_player
            reasons = [r for move in before.why_not() if move["name"] == step for r in move["reasons"]]
            return Replay(before, earlier, Stop(number, step, seat, str(problem), reasons))
        was_asked = before.current_player in people and (ask_always or len(before.legal_actions()) > 1)
        if was_asked or isinstance(step, dict):
            earlier.append(before)
    return Replay(state, earlier, None)


def _take(state: Any, step: str | Json) -> None:
    if isinstance(step, dict):
        state.stage(step)
        return
    if state.is_terminal:
        raise ValueError("the game is over by then")
    action = next((action for action in state.legal_actions() if state.describe(action) == step), None)
    if action is None:
        raise ValueError("it isn't offered")
    state.apply(action)
