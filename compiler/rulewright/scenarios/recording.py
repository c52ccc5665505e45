"""Writes a saved game as a scenario."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import yaml

from rulewright.model.game import Game
from rulewright.model.types import Base, Type
from rulewright.runtime.answers import View
from rulewright.runtime.protocols import Engine
from rulewright.scenarios.literals import literal


def from_save(
    save: str,
    name: str,
    game: Game,
    engine: Engine,
    *,
    text: str = "",
    expect: Sequence[str] = (),
    usually_on: Sequence[str] = (),
) -> str:
    """The text of a scenario file that replays a save, with its staged edits.

    It expects the given conditions, or else the counters as they stand, and who is to move or has won.
    `usually_on` are the modules that the file's folder switches on. Those that the save lacks are kept off.
    Raises ValueError for a save that doesn't load, or has an edit that the language can't say.
    """
    state = engine.load(save)
    saved = json.loads(state.save())  # it names the options that an older save was given
    scenario = {"text": text} | _setup(game, saved["setup"], usually_on) | {"seed": saved["seed"]}
    if "start" in saved["setup"]:
        scenario["given"] = _call(game, saved["setup"]["start"], [])
    steps: list[dict[str, Any]] = [
        {"play": step} if isinstance(step, str) else {"do": "\n".join(_edit(game, step))}
        for step in saved["steps"]
    ]
    if state.is_terminal:
        steps.append({"winners": [seat + 1 for seat in state.winners()]})
    else:
        steps.append({"mover": state.current_player + 1})
    scenario |= {
        "steps": steps,
        "expect": "".join(f"{line}\n" for line in expect or _counters(game, state.view(0))),
    }
    written = {key: value for key, value in scenario.items() if value or key == "seed"}
    document = {"scenarios": {re.sub(r"\W+", "_", name.casefold()).strip("_") or "recorded": written}}
    return yaml.dump(document, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=200)


def _setup(game: Game, setup: Mapping[str, Any], usually_on: Sequence[str]) -> dict[str, Any]:
    options = game.nouns.options
    return {
        "players": setup["players"],
        "with": setup["modules"],
        "switched_off": [module for module in usually_on if module not in setup["modules"]],
        "without": setup.get("without"),
        "options": {
            name: value for name, value in setup["options"].items() if value != options[name].default
        },
        "seats": {int(seat) + 1: modules for seat, modules in setup["seats"].items()},
    }


def _edit(game: Game, edit: Mapping[str, Any]) -> Iterator[str]:
    seat = edit.get("seat", 0)
    if "put" in edit:
        zone = _owned(_name(edit["zone"]), game.nouns.zones[edit["zone"]].per_player, seat)
        yield f"create {_name(edit['put'])} in {zone}"
    elif "set" in edit:
        yield from (
            f"set {target} to {value}" for target, value in _counts(game, edit["set"], edit["to"], seat)
        )
    elif "run" in edit:
        call = _call(game, edit["run"], edit.get("with", []))
        yield f"as seat_{seat + 1}: {call}" if seat else call
    else:
        raise ValueError("A scenario can't say how this game's pieces were turned or dealt again.")


def _call(game: Game, name: str, arguments: Sequence[Any]) -> str:
    routine = game.routines[name]
    pairs = zip(routine.parameters, arguments, strict=True)
    holes = {parameter.name: (argument, parameter.type) for parameter, argument in pairs}
    if routine.per_player or routine.role == "action" or any(t.base is Base.PIECE for _, t in holes.values()):
        raise ValueError(f"A scenario can't say how `{name}` was run by hand in this game.")
    if routine.role == "phase":
        return f"do {_name(name)}"
    if not routine.wording.phrase:
        return f"{name} {', '.join(literal(*hole) for hole in holes.values())}".strip()
    phrase = re.sub(r"\(\w+\)", "", routine.wording.phrase)
    return re.sub(r"\{(\w+)\}", lambda hole: literal(*holes[hole[1]]), phrase)


def _counters(game: Game, view: View) -> Iterator[str]:
    own = [seat["counters"] for seat in view["seats"]]
    for seat, counters in [(0, view["counters"]), *enumerate(own)]:
        for name, value in counters.items():
            if game.nouns.counters[name].type.base is not Base.PIECE:
                yield from (f"{target} is {count}" for target, count in _counts(game, name, value, seat))


def _counts(game: Game, name: str, value: Any, seat: int) -> Iterator[tuple[str, str]]:
    """How to write a counter, or each of its counts, and the value that it has."""
    counter = game.nouns.counters[name]
    for key, count in value.items() if counter.by else [(None, value)]:
        target = f"{_name(name)}({_name(key)})" if key else _name(name)
        yield _owned(target, counter.per == "player", seat), literal(count, counter.type)


def _owned(target: str, per_player: bool, seat: int) -> str:
    return f"{target} of seat_{seat + 1}" if per_player else target


def _name(name: str) -> str:
    return literal(name, Type(Base.WORD))


class _Dumper(yaml.SafeDumper):
    """Writes as designers do: code in blocks, short lists on one line, and `yes` and `no`."""

    def represent_data(self, data: Any) -> yaml.Node:
        if isinstance(data, bool):
            return self.represent_scalar("tag:yaml.org,2002:bool", "yes" if data else "no")
        if isinstance(data, str) and "\n" in data:
            return self.represent_scalar("tag:yaml.org,2002:str", data, style="|")
        if isinstance(data, list) and not any(isinstance(item, dict) for item in data):
            return self.represent_sequence("tag:yaml.org,2002:seq", data, flow_style=True)
        node: yaml.Node = super().represent_data(data)
        return node

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)
