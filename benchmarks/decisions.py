"""How fast the two real games decide, against OpenSpiel's Connect Four, and what a clone costs."""

import json
import random
from itertools import count
from statistics import median
from time import process_time
from typing import Any

from benchmarks.measuring import Game, engines_of, open_spiel, ours, race, rate, ratio, report
from rulewright import pack
from rulewright.engine import load_engine
from rulewright.runtime.protocols import Engine
from rulewright.scenarios import run_scenarios

PLAYERS = 4
TARGETS = {"Greenovation, pure Python": 0.15, "Greenovation, native": 0.5}
SMALL_CITY_TARGET = 0.03
# Whole games of Small City with developed boroughs, one on each of its two largest sets of modules.
RECORDINGS = {"the beach": "every_module_on_the_beach", "America": "every_module_in_america"}


def main() -> None:
    packs = {name: pack.load(name) for name in ("tic_tac_toe", "connect_four", "greenovation", "small_city")}
    engines = {name: load_engine(each.game, each.setup) for name, each in packs.items()}
    setups = {"greenovation": {"players": PLAYERS}}
    contenders = {"OpenSpiel": open_spiel("connect_four")}
    for who, engine in engines_of("greenovation").items():
        contenders[f"Greenovation, {who}"] = ours(engine, players=PLAYERS)
    for name, scenario in RECORDINGS.items():
        played = run_scenarios(packs["small_city"], [scenario]).outcomes[0].state
        assert played is not None
        saved = json.loads(played.save())
        setups["small_city"] = saved["setup"] | {"players": PLAYERS, "seats": {}}
        contenders[f"Small City with {name}, random play"] = ours(
            engines["small_city"], **setups["small_city"]
        )
        contenders[f"Small City with {name}, recorded game"] = replay(engines["small_city"], saved)
    rates = {who: [each.decisions for each in tallies] for who, tallies in race(contenders).items()}
    theirs = rates.pop("OpenSpiel")
    for who, decisions in rates.items():
        detail = f"{median(decisions):,.0f} against {median(theirs):,.0f} decisions a second"
        report(who, ratio(decisions, theirs), TARGETS.get(who, SMALL_CITY_TARGET), detail=detail)
    for name, engine in engines.items():
        _report_clone(name, engine, setups.get(name, {}))


def replay(engine: Engine, saved: dict[str, Any]) -> Game:
    """Plays a save again and again, by action numbers that are looked up once."""
    state, actions = engine.new_game(seed=saved["seed"], **saved["setup"]), []
    for step in saved["steps"]:
        actions.append(next(action for action in state.legal_actions() if state.describe(action) == step))
        state.apply(actions[-1])

    def play(_: int) -> int:
        state, decisions = engine.new_game(seed=saved["seed"], **saved["setup"]), 0
        for action in actions:
            decisions += len(state.legal_actions()) > 1
            state.apply(action)
        return decisions

    return play


def _report_clone(name: str, engine: Engine, setup: dict[str, Any]) -> None:
    state, chance = engine.new_game(seed=0, **setup), random.Random(0)
    states = []
    while not state.is_terminal:
        states.append(state.clone())
        state.apply(chance.choice(state.legal_actions()))
    middle = states[len(states) // 2]
    a_decision = 1 / rate(ours(engine, **setup), count()).decisions
    start = process_time()
    for _ in range(50_000):
        middle.clone()
    a_clone = (process_time() - start) / 50_000
    report(
        f"{name}: a clone in mid-game, in decisions",
        a_clone / a_decision,
        5,
        at_most=True,
        detail=f"{a_clone * 1e6:.1f} µs",
    )
