"""Where the games of a playtest begin, if not at the beginning: a saved game, or where a scenario ends.

pack, save = find_opening(pack, "late_game")   # a scenario's id, or the path of a save
"""

import json
import os
from dataclasses import replace
from pathlib import Path

from rulewright.api import load_engine
from rulewright.diagnostics import RulesError, UsageError, did_you_mean
from rulewright.pack import Pack
from rulewright.runtime.protocols import State
from rulewright.scenarios.compiling import compile_scenarios
from rulewright.scenarios.reading import read_scenarios
from rulewright.scenarios.running import run_scenario


def is_a_save(start: str | Path) -> bool:
    return os.path.isfile(start) or str(start).casefold().endswith(".json")  # noqa: PTH113 (it never raises)


def find_opening(pack: Pack, start: str | Path) -> tuple[Pack, str]:
    """The save that the games go on from, and the pack with any code that replaying it needs."""
    if is_a_save(start):
        state = _from_save(pack, Path(start))
        advice = ""
    else:
        pack, state = _from_scenario(pack, str(start))
        advice = " A scenario's game ends when its `given` does, so `do` the remaining phases there."
    if state.is_terminal:
        raise UsageError(f"The game is already over at the end of `{start}`.{advice}")
    return pack, state.save()


def _from_save(pack: Pack, path: Path) -> State:
    try:
        text = path.read_text("utf-8-sig")
    except (OSError, UnicodeError) as error:
        raise UsageError(f"{path} can't be read as a saved game: {error}") from None
    engine, added = load_engine(pack), list[str]()
    try:
        saved = json.loads(engine.load(text).save())
        added = [module for module in pack.setup.modules if module not in saved["setup"]["modules"]]
        saved["setup"]["modules"] += added
        saved["setup"]["options"] |= pack.setup.options
        return engine.load(json.dumps(saved))
    except (ValueError, engine.RuleFault) as error:
        note = f" It was saved without {', '.join(added)}, which may change the deal." if added else ""
        raise UsageError(f"{path}: {error}.{note}") from None


def _from_scenario(pack: Pack, name: str) -> tuple[Pack, State]:
    scenarios, mistaken = read_scenarios(pack)
    suite = compile_scenarios(pack.linked, [scenario for scenario in scenarios if scenario.id == name][:1])
    for outcome in (*mistaken, *suite.mistaken):
        if outcome.id == name:
            raise RulesError(list(outcome.problems))
    if not suite.scenarios:
        hint = did_you_mean(name, [scenario.id for scenario in scenarios])
        raise UsageError(f"`{name}` is neither a file nor a scenario of this pack. {hint}".strip())
    pack = replace(pack, game=suite.game)
    outcome = run_scenario(suite.scenarios[0], suite, load_engine(pack), traced=False)
    if outcome.problems or not outcome.state:
        raise RulesError(list(outcome.problems))
    return pack, outcome.state
