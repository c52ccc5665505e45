"""Saves and replays. A fast state only keeps its actions, and the traced rules retell them on request."""

import json
from typing import TYPE_CHECKING, Any

from . import naming
from .errors import RuleFault
from .layout import Json, Layout
from .selection import Selection, select

if TYPE_CHECKING:
    from .engine import Engine, State
    from .state import BaseState

FORMAT = 1
SETUP_KEYS = ("players", "modules", "options", "seats", "without", "start")


def logged_twin(state: "BaseState") -> "BaseState":
    """The same game, played again with a log. Clones inherit it, so asking again only plays what is new."""
    if state.seed is None:
        raise ValueError("a resampled state has no history")
    twin = state.retold or state.engine.retell(state.setup, state.seed)
    if len(twin.history) < len(state.history):
        earlier, twin = twin, twin.clone()
        twin.trace.continue_log(earlier.trace)
        for step in state.history[len(twin.history) :]:
            _take_step(twin, step)
    state.retold = twin
    return twin


def steps_to_fault(state: "BaseState") -> list[Any]:
    """The steps by name, without running the last one, which may have been slow to fail."""
    if state.logged or not state.history:
        return list(state.trace.steps)
    try:
        twin = state.engine.retell(state.setup, state.seed or 0)
        for step in state.history[:-1]:
            _take_step(twin, step)
    except RuleFault as earlier:
        return list(json.loads(earlier.save)["steps"])
    last = state.history[-1]
    return [*twin.trace.steps, last if isinstance(last, dict) else twin.describe(last)]


def edit_name(edit: Json) -> str:
    return " ".join(f"{key} {value + 1 if key == 'seat' else value}" for key, value in edit.items())


def save(state: "BaseState", steps: list[Any]) -> str:
    catalog = state.setup.layout.catalog
    saved = {
        "format": FORMAT,
        "game": catalog["id"],
        "fingerprint": catalog["fingerprint"],
        "setup": state.setup.selection.arguments(),
        "seed": state.seed,
        "steps": steps,
    }
    return json.dumps(saved, indent=1) + "\n"


def load(engine: "Engine[State]", text: str, partial: bool, traced: bool) -> "State":
    saved = _parse_save(text, engine.layout.catalog["id"])
    players, modules, options, seats, without, start = (saved["setup"].get(key) for key in SETUP_KEYS)
    selection = select(engine.layout, players, modules, options, seats, without, start)
    options = _older_options(engine.layout, selection) | (options or {})
    state = engine.new_game(players, saved["seed"], modules, options, seats, without, start, traced)
    for number, step in enumerate(saved["steps"], 1):
        before = state.clone() if partial else state
        try:
            _take_step(state, step if isinstance(step, dict) else _action_named(state, step))
        except RuleFault:
            if partial:
                return before
            raise
        except ValueError as error:
            if partial:
                return before
            changed = saved.get("fingerprint") != engine.layout.catalog["fingerprint"]
            note = ". The rules have changed since it was saved" if changed else ""
            raise ValueError(f"step {number} of the save, {step!r}, is not legal: {error}{note}") from None
    return state


def _older_options(layout: Layout, selection: Selection) -> Json:
    """A save names all its options, so one that it lacks was added to the pack since."""
    fixed = {name for module in selection.modules for name in layout.facts["fixes"].get(module, ())}
    in_play = {name: layout.facts["options"][name] for name, _ in selection.options if name not in fixed}
    return {name: about["in_older_saves"] for name, about in in_play.items() if "in_older_saves" in about}


def _take_step(state: "BaseState", step: Any) -> None:
    if isinstance(step, dict):
        state.stage(step)
    else:
        state.apply(step)


def _action_named(state: "BaseState", name: object) -> int:
    names = naming.names(state)
    for action, candidate in names.items():
        if candidate == name:
            return action
    if state.is_terminal:
        raise ValueError("the game is over by then")
    more = " and more" if len(names) > 8 else ""
    raise ValueError(f"the moves are {', '.join(list(names.values())[:8])}{more}")


def _parse_save(text: str, game: str) -> Json:
    try:
        saved = json.loads(text.removeprefix("\ufeff") if isinstance(text, str) else text)
    except (ValueError, TypeError, RecursionError):
        raise ValueError("this is not a saved game, or it is damaged") from None
    if not isinstance(saved, dict) or "format" not in saved:
        raise ValueError("this is not a saved game")
    if saved["format"] != FORMAT:
        raise ValueError(f"this save is in format {saved['format']!r}, and only format {FORMAT} can be read")
    if saved.get("game") != game:
        raise ValueError(f"this is a save of {saved.get('game')}, not of {game}")
    for key, kind in (("setup", dict), ("seed", int), ("steps", list)):
        if not isinstance(saved.get(key), kind):
            raise ValueError(f"this save is damaged: its {key} can't be read")
    return saved
