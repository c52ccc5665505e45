"""What a few random games show of a pack before anything is learnt: which values and moves deserve a look."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from random import Random

from rulewright.playtest.yardstick import Yardstick, measure_yardstick
from rulewright.runtime.catalog import Catalog
from rulewright.runtime.protocols import Engine, State

GAMES = 24
LONGEST = 3000  # moves of one game
SAMPLES = 300  # positions at which the values are compared
MOST_GAUGES, MOST_WORD_GAUGES = 4, 12
SURE_AFTER = 10  # tries of a move that all left the table as it was

Gauge = tuple[str, ...]  # a named number, with the word that it is asked of if it takes one
Move = tuple[str, str, str]  # a phase, a prompt and a verb


@dataclass(frozen=True)
class Survey:
    yardstick: Yardstick
    # The values that change in play. Those without a word are read again after each option that is tried.
    gauges: tuple[Gauge, ...]
    word_gauges: tuple[Gauge, ...]
    quiet: frozenset[Move]  # moves that only lead to another question, so that trying them shows nothing
    length: float  # the decisions of a game that have two or more options


def survey(engine: Engine, new_game: Callable[[int], State], players: int, games: int = GAMES) -> Survey:
    random = Random(0)
    finished, positions = list[State](), list[State]()
    tried, noticed = Counter[Move](), set[Move]()
    for game in range(games):
        with suppress(engine.RuleFault):
            state = new_game(game)
            for _ in range(LONGEST):
                if state.is_terminal:
                    finished.append(state)
                    break
                before, decision = state.clone(), state.observe_decision()
                action = random.choice(list(decision.options))
                state.apply(action)
                if len(decision.options) > 1:
                    positions.append(before)
                    move = (decision.phase, decision.prompt, decision.options[action][0])
                    tried[move] += 1
                    if state.is_terminal or state.observe(before.current_player, since=before):
                        noticed.add(move)
    quiet = frozenset(move for move, times in tried.items() if times >= SURE_AFTER and move not in noticed)
    sample = random.sample(positions, min(SAMPLES, len(positions)))
    gauges = _choose_gauges(engine, sample)
    return Survey(
        measure_yardstick(finished, players),
        tuple([gauge for gauge in gauges if len(gauge) == 1][:MOST_GAUGES]),
        tuple([gauge for gauge in gauges if len(gauge) == 2][:MOST_WORD_GAUGES]),
        quiet,
        len(positions) / games,
    )


def _choose_gauges(engine: Engine, positions: list[State]) -> list[Gauge]:
    """Those that take the most different values come first."""
    variety = {}
    for gauge in _candidate_gauges(engine.CATALOG):
        with suppress(engine.RuleFault, ValueError):
            readings = [state.value(*gauge, seat=state.current_player) for state in positions]
            if all(isinstance(reading, int) for reading in readings) and len(set(readings)) > 1:
                variety[gauge] = len(set(readings))
    return sorted(variety, key=lambda gauge: -variety[gauge])


def _candidate_gauges(catalog: Catalog) -> Iterator[Gauge]:
    for name, value in catalog["values"].items():
        if not value["takes"] and name != "score":
            yield (name,)
        elif len(value["takes"]) == 1:
            yield from ((name, word) for word in catalog["words"])
