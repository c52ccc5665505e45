"""Writes a saved game as a scenario."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import yaml

from rulewright.model.game import Game
from rulewright.model.types import Base, Type
from rulewright.runtime.answers import View
from rulewright.runtime.protocols import Engine, State
from rulewright.scenarios.literals import as_literal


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
    scenario = {"text": text} | _write_setup(game, saved["setup"], usually_on) | {"seed": saved["seed"]}
    if "start" in saved["setup"]:
        scenario["given"] = _write_call(game, saved["setup"]["start"], [])
    scenario |= {
        "steps": [*(_write_step(game, step) for step in saved["steps"]), _expect_standing(state)],
        "expect": "".join(f"{line}\n" for line in expect or _expect_counters(game, state.view(0))),
    }
    written = {key: value for key, value in scenario.items() if value or key == "seed"}
    document = {"scenarios": {re.sub(r"\W+", "_", name.casefold()).strip("_") or "recorded": written}}
    return yaml.dump(document, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=200)


def _write_step(game: Game, step: Any) -> dict[str, str]:
    """A saved step is the name of a move, or a staged edit."""
    if isinstance(step, str):
        return {"play": step}
    return {"do": "\n".join(_write_edit(game, step))}


def _expect_standing(state: State) -> dict[str, Any]:
    if state.is_terminal:
        return {"winners": [seat + 1 for seat in state.winners()]}
    return {"mover": state.current_player + 1}


def _write_setup(game: Game, setup: Mapping[str, Any], usually_on: Sequence[str]) -> dict[str, Any]:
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


def _write_edit(game: Game, edit: Mapping[str, Any]) -> Iterator[str]:
    seat = edit.get("seat", 0)
    if "put" in edit:
        zone = _with_owner(_write_name(edit["zone"]), game.nouns.zones[edit["zone"]].per_player, seat)
        yield f"create {_write_name(edit['put'])} in {zone}"
    elif "set" in edit:
        yield from (
            f"set {target} to {value}" for target, value in _write_counts(game, edit["set"], edit["to"], seat)
        )
    elif "run" in edit:
        call = _write_call(game, edit["run"], edit.get("with", []))
        yield f"as seat_{seat + 1}: {call}" if seat else call
    else:
        raise ValueError("A scenario can't say how this game's pieces were turned or dealt again.")


def _write_call(game: Game, name: str, arguments: Sequence[Any]) -> str:
    routine = game.routines[name]
    pairs = zip(routine.parameters, arguments, strict=True)
    holes = {parameter.name: (argument, parameter.type) for parameter, argument in pairs}
    if routine.per_player or routine.role == "action" or any(t.base is Base.PIECE for _, t in holes.values()):
        raise ValueError(f"A scenario can't say how `{name}` was run by hand in this game.")
    if routine.role == "phase":
        return f"do {_write_name(name)}"
    if not routine.wording.phrase:
        return f"{name} {', '.join(as_literal(*hole) for hole in holes.values())}".strip()
    phrase = re.sub(r"\(\w+\)", "", routine.wording.phrase)
    return re.sub(r"\{(\w+)\}", lambda hole: as_literal(*holes[hole[1]]), phrase)


def _expect_counters(game: Game, view: View) -> Iterator[str]:
    own = [seat["counters"] for seat in view["seats"]]
    for seat, counters in [(0, view["counters"]), *enumerate(own)]:
        for name, value in counters.items():
            if game.nouns.counters[name].type.base is not Base.PIECE:
                yield from (
                    f"{target} is {count}" for target, count in _write_counts(game, name, value, seat)
                )


def _write_counts(game: Game, name: str, value: Any, seat: int) -> Iterator[tuple[str, str]]:
    """How to write a counter, or each of its counts, and the value that it has."""
    counter = game.nouns.counters[name]
    for key, count in value.items() if counter.by else [(None, value)]:
        target = f"{_write_name(name)}({_write_name(key)})" if key else _write_name(name)
        yield _with_owner(target, counter.per == "player", seat), as_literal(count, counter.type)


def _with_owner(target: str, per_player: bool, seat: int) -> str:
    return f"{target} of seat_{seat + 1}" if per_player else target


def _write_name(name: str) -> str:
    return as_literal(name, Type(Base.WORD))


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
