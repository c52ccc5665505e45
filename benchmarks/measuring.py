"""What the benchmarks share. Times are processor seconds, so that other work counts for less."""

import atexit
import json
import random
import shutil
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import count
from operator import attrgetter
from pathlib import Path
from statistics import median
from tempfile import mkdtemp
from time import process_time
from typing import Any, NamedTuple

from rulewright import Pack, load_pack
from rulewright.diagnostics import UsageError
from rulewright.engine import generate, load_engine
from rulewright.engine.native import compile_native
from rulewright.importing import import_engine
from rulewright.runtime.protocols import Engine

ROUNDS = 7
SLICE = 0.4  # seconds for each contender in each round


class Tally(NamedTuple):
    games: float
    decisions: float  # with two or more options


Game = Callable[[int], int]  # plays one game from a seed, and returns how many real decisions it had


def random_playout(
    start: Callable[[int], Any], is_over: Callable[[Any], bool], kind: Any, apply: Callable[[Any, int], None]
) -> Game:
    """The one loop that drives every engine, ours or OpenSpiel's."""
    choice, legal_actions = random.Random(0).choice, kind.legal_actions

    def play(seed: int) -> int:
        state, decisions = start(seed), 0
        while not is_over(state):
            actions = legal_actions(state)
            decisions += len(actions) > 1
            apply(state, choice(actions))
        return decisions

    return play


def ours(engine: Engine, **setup: Any) -> Game:
    new_game = engine.new_game
    start = (lambda seed: new_game(seed=seed, **setup)) if setup else (lambda seed: new_game(seed=seed))
    kind = type(new_game(**setup))
    return random_playout(start, attrgetter("is_terminal"), kind, kind.apply)


def engines_of(name: str) -> dict[str, Engine]:
    """A shipped game in pure Python, and compiled if that can be done here."""
    loaded = load_pack(name)
    engines = {"pure Python": load_engine(loaded.game, loaded.setup)}
    try:
        compiled = compile_native(name, generate(loaded.game, loaded.setup, standalone=True))
        engines["native"] = import_engine(name, compiled)
    except UsageError as error:
        print(f"  {error}")
    return engines


def open_spiel(name: str) -> Game:
    import pyspiel

    game = pyspiel.load_game(name)
    kind = type(game.new_initial_state())
    return random_playout(lambda seed: game.new_initial_state(), kind.is_terminal, kind, kind.apply_action)


def race(contenders: Mapping[str, Game]) -> dict[str, list[Tally]]:
    """Each one's rates in each round. They take turns, so that all meet the same conditions."""
    seeds = {name: count() for name in contenders}
    rates: dict[str, list[Tally]] = {name: [] for name in contenders}
    for name, game in contenders.items():
        rate(game, seeds[name])  # warms its caches
    for _ in range(ROUNDS):
        for name, game in contenders.items():
            rates[name].append(rate(game, seeds[name]))
    return rates


def ratio(numerators: list[float], denominators: list[float]) -> float:
    return median(a / b for a, b in zip(numerators, denominators, strict=True))


def report(measure: str, figure: float, limit: float, *, at_most: bool = False, detail: str = "") -> None:
    is_met = figure <= limit if at_most else figure >= limit
    target = f"{'at most' if at_most else 'at least'} {limit:g}"
    print(
        f"  {measure:<62} {figure:>7.3g}  {target:<14} {'ok' if is_met else 'MISSED':<7} {detail}", flush=True
    )


def rate(game: Game, seeds: Iterator[int]) -> Tally:
    """Games go in growing batches, as reading the clock can take as long as a short game."""
    games = decisions = 0
    start = process_time()
    while (spent := process_time() - start) < SLICE:
        for _ in range(1 + games // 8):
            decisions += game(next(seeds))
            games += 1
    return Tally(games / spent, decisions / spent)


def written(name: str, text: str) -> Pack:
    """A pack of one file, in a folder that lasts as long as this process."""
    folder = Path(mkdtemp(), "pack")
    atexit.register(shutil.rmtree, folder.parent)
    folder.mkdir()
    (folder / name).write_text(text, encoding="utf-8")
    return load_pack(folder)


def expansion(game: str, cards: Mapping[str, object], requires: Sequence[str] = ()) -> Pack:
    module = {"format": 1, "module": "planted", "extends": game, "requires": requires, "cards": cards}
    return written("module.yaml", json.dumps(module, indent=1))
