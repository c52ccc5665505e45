"""Plays a game of a network against itself, and keeps what there is to learn from it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, pairwise
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rulewright.playtest.learning.bot import LearnedBot
from rulewright.playtest.learning.features import Bag, Describer, Description, Vocabulary
from rulewright.playtest.learning.network import Floats, Network
from rulewright.playtest.yardstick import Yardstick
from rulewright.runtime.protocols import State

RIVALRY = 0.5  # a rival's point counts half, or in a duel the bots would as soon wreck as build
WIN = 1.0  # on top of the points, in deviations of a score


@dataclass
class SparseRows:
    """Rows of features, numbered by the worker that played them."""

    numbers: NDArray[np.int32]
    amounts: Floats
    lengths: NDArray[np.intp]
    names: dict[int, str]

    def renumbered(self, by_name: Mapping[str, int]) -> NDArray[np.int32]:
        lookup = np.zeros(max(self.names) + 1, np.int32)
        lookup[list(self.names)] = [by_name[name] for name in self.names.values()]
        return lookup[self.numbers]


@dataclass
class Experience:
    """The decisions of one game, seat by seat."""

    tables: SparseRows
    options: SparseRows
    sizes: NDArray[np.intp]  # the options of each decision
    chosen: NDArray[np.intp]
    gains: Floats  # what each earned before the same seat's next
    wipe_outs: Floats  # the part of that which was the loss of all the seat's points, at the very end
    is_last: NDArray[np.bool_]

    def rewards(self, severity: float) -> Floats:
        """The gains, with only this share of each wipe-out."""
        return self.gains - np.float32(1 - severity) * self.wipe_outs


class _Step(NamedTuple):
    described: Description
    chosen: int
    standing: float  # before it
    own: float  # the part of that which is its own points


def play_against_itself(
    network: Network, describer: Describer, state: State, random: Random, longest: int
) -> Experience | None:
    """None if nobody had a choice to make."""
    seats, yardstick = range(state.players), describer.survey.yardstick
    bots = [LearnedBot(network, describer, temperature=1) for _ in seats]
    steps: list[list[_Step]] = [[] for _ in seats]
    for _ in range(longest):
        if state.is_terminal:
            break
        seat, actions = state.current_player, state.legal_actions()
        action = actions[0]
        if len(actions) > 1:
            action = bots[seat].choose(state.resample(seat, random.getrandbits(63)), random)
            described = bots[seat].latest
            assert described
            points = describer.points(state)
            standings = (
                _standing_of(points, seat, yardstick),
                _standing_of(points, seat, yardstick, rivalry=0),
            )
            steps[seat].append(_Step(described, described.actions.index(action), *standings))
        state.apply(action)
    if not any(steps):
        return None
    points = describer.points(state)
    winners = []
    if state.is_terminal:
        winners, yardstick = state.winners(), yardstick.for_teams_of(state)
    wins = [WIN * (yardstick.win_share(winners, seat) - yardstick.par) for seat in seats]
    ends = [_standing_of(points, seat, yardstick) + wins[seat] for seat in seats]
    return _gather_experience(describer, steps, ends, points)


def _standing_of(points: Sequence[float], seat: int, yardstick: Yardstick, rivalry: float = RIVALRY) -> float:
    return yardstick.lead(points, seat, rivalry) / yardstick.spread


def _gather_experience(
    describer: Describer, steps: list[list[_Step]], ends: list[float], points: list[float]
) -> Experience:
    gains, wipe_outs, is_last = list[float](), list[float](), list[bool]()
    for own, end, final in zip(steps, ends, points, strict=True):
        gains += [after - before for before, after in pairwise([*(step.standing for step in own), end])]
        wipe_outs += [-max(0, step.own) if step is own[-1] and not final else 0 for step in own]
        is_last += [step is own[-1] for step in own]
    described = [step.described for step in chain(*steps)]
    tables, options = [each.table for each in described], [each.options for each in described]
    bounds = [[*each.starts, len(each.options.numbers)] for each in described]
    return Experience(
        _as_sparse_rows(tables, [len(table.numbers) for table in tables], describer.table),
        _as_sparse_rows(
            options, [end - start for each in bounds for start, end in pairwise(each)], describer.options
        ),
        np.array([len(each.actions) for each in described]),
        np.array([step.chosen for step in chain(*steps)]),
        np.array(gains, np.float32),
        np.array(wipe_outs, np.float32),
        np.array(is_last),
    )


def _as_sparse_rows(bags: Sequence[Bag], lengths: list[int], vocabulary: Vocabulary) -> SparseRows:
    numbers = np.fromiter(chain.from_iterable(bag.numbers for bag in bags), np.int32)
    amounts = np.fromiter(chain.from_iterable(bag.amounts for bag in bags), np.float32)
    names = {number: vocabulary.names[number] for number in np.flatnonzero(np.bincount(numbers)).tolist()}
    return SparseRows(numbers, amounts, np.array(lengths), names)
