"""How fast the two real games decide, against OpenSpiel's Connect Four, and what a clone costs in each game."""

import random
from itertools import count
from statistics import mean, median
from time import process_time
from typing import Any

from benchmarks.measuring import Game, open_spiel, ours, race, rate, ratio, report
from rulewright import pack
from rulewright.engine import load_engine

PLAYERS = 4
RECORDINGS = 6
# Small City's two largest sets of modules, by what each leaves out.
LARGEST_SETS = {"beach": {"america"}, "america": {"beach", "landmarks", "urban_expansion"}}
GRANT = 12  # dollars for each player in each round of a recorded game

Recording = tuple[int, list[Any]]  # a seed, and its actions and staged edits


def main() -> None:
    engines = {name: _engine(name) for name in ("tic_tac_toe", "connect_four", "greenovation", "small_city")}
    city = engines["small_city"]
    setups = {name: _city_setup(city, left_out) for name, left_out in LARGEST_SETS.items()}
    contenders = {
        "OpenSpiel": open_spiel("connect_four"),
        "Greenovation": ours(engines["greenovation"], players=PLAYERS),
    }
    for name, setup in setups.items():
        contenders[f"Small City with {name}, random"] = ours(city, **setup)
        recordings, tiles = zip(*(_record(city, setup, seed) for seed in range(RECORDINGS)), strict=True)
        contenders[f"Small City with {name}, recorded ({mean(tiles):.0f} tiles a borough)"] = _replay(
            city, setup, list(recordings)
        )
    rates = {who: [each.decisions for each in tallies] for who, tallies in race(contenders).items()}
    theirs = rates.pop("OpenSpiel")
    for who, decisions in rates.items():
        detail = f"{median(decisions):,.0f} against {median(theirs):,.0f} decisions a second"
        report(who, ratio(decisions, theirs), 0.15 if who == "Greenovation" else 0.01, detail=detail)
    for name, engine in engines.items():
        _report_clone(
            name, engine, {"small_city": setups["beach"], "greenovation": {"players": PLAYERS}}.get(name, {})
        )


def _engine(name: str) -> Any:
    loaded = pack.load(name)
    return load_engine(loaded.game, loaded.setup)


def _city_setup(city: Any, left_out: set[str]) -> dict[str, Any]:
    known = city.CATALOG["modules"]
    modules = [name for name, about in known.items() if not left_out & {name, *about["requires"]}]
    return {"players": PLAYERS, "modules": modules, "options": {"advanced": True}}


def _record(city: Any, setup: dict[str, Any], seed: int) -> tuple[Recording, float]:
    """A game between players who are given money and never pass, and how many tiles their boroughs end with."""
    state, chance = city.new_game(seed=seed, **setup), random.Random(seed)
    steps: list[Any] = []
    builder = None
    while not state.is_terminal:
        seat = state.current_player
        if state.phase == "building" and builder != seat:
            builder = seat
            steps.append({"set": "money", "to": GRANT, "seat": seat})
            state.stage(steps[-1])
        eager = [choice["action"] for choice in state.choices() if choice["name"] != "pass"]
        steps.append(chance.choice(eager or state.legal_actions()))
        state.apply(steps[-1])
    return (seed, steps), mean(len(seat["zones"]["borough"]) for seat in state.view(0)["seats"])


def _replay(city: Any, setup: dict[str, Any], recordings: list[Recording]) -> Game:
    def play(number: int) -> int:
        seed, steps = recordings[number % len(recordings)]
        state, decisions = city.new_game(seed=seed, **setup), 0
        for step in steps:
            if isinstance(step, dict):
                state.stage(step)
            else:
                decisions += len(state.legal_actions()) > 1
                state.apply(step)
        return decisions

    return play


def _report_clone(name: str, engine: Any, setup: dict[str, Any]) -> None:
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
