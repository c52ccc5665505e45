"""Improves a network from a round of its own games."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from rulewright.playtest.learning.experience import Experience, SparseRows
from rulewright.playtest.learning.network import UNITS, Floats, Network

PASSES, PARTS = 4, 2  # over a round's decisions, and the steps that each pass takes
CLIP = 0.25  # how far a round may change the chance of a move that was made
ENTROPY = 0.02  # the reward for keeping an open mind, against advantages of deviation 1
TRACE = 0.85  # how far back a surprise is credited, for each decision
TABLE_RATE, UNIT_RATE, OWN_RATE, CRITIC_RATE = 0.003, 0.005, 0.04, 0.01


@dataclass
class _Lesson:
    """Decisions as matrices, with a row for each table and for each option."""

    tables: Any
    options: Any
    sizes: NDArray[np.intp]  # the options of each decision
    chosen: NDArray[np.intp]  # counted within the decision

    @property
    def starts(self) -> NDArray[np.intp]:
        return np.cumsum(self.sizes) - self.sizes

    def part(self, decisions: NDArray[np.intp]) -> "_Lesson":
        sizes = self.sizes[decisions]
        shifts = self.starts[decisions] - (np.cumsum(sizes) - sizes)
        options = np.repeat(shifts, sizes) + np.arange(sizes.sum())
        return _Lesson(self.tables[decisions], self.options[options], sizes, self.chosen[decisions])


class _Pass:
    """The network's answers for a lesson, with the workings that their gradients need."""

    def __init__(self, network: Network, lesson: _Lesson) -> None:
        summed, starts = lesson.tables @ network.table, lesson.starts
        self.hidden = np.tanh(summed[:, :-1])
        self.values = self.hidden[:, UNITS:] @ network.critic + summed[:, -1]
        self.units = np.repeat(self.hidden[:, : UNITS + 1], lesson.sizes, axis=0)
        self.units[:, UNITS] = 1
        self.weights = lesson.options @ network.options
        scores = np.einsum("ij,ij->i", self.weights, self.units)
        scores -= np.repeat(np.maximum.reduceat(scores, starts), lesson.sizes)
        self.logs = scores - np.repeat(np.log(np.add.reduceat(np.exp(scores), starts)), lesson.sizes)
        self.chosen_logs = self.logs[starts + lesson.chosen]


class _Adam:
    """Kingma and Ba's steps, for weights that gain rows as they go."""

    def __init__(self, rates: NDArray[Any] | float) -> None:
        self._rates = np.asarray(rates, np.float32)
        self._mean: Floats = np.zeros(0, np.float32)
        self._square: Floats = np.zeros(0, np.float32)
        self._steps = 0

    def step(self, weights: Floats, gradient: Floats, pace: float) -> None:
        if self._mean.shape != weights.shape:
            self._mean, self._square = _grow_array(self._mean, weights), _grow_array(self._square, weights)
        self._steps += 1
        self._mean += 0.2 * (gradient - self._mean)
        self._square += 0.01 * (gradient * gradient - self._square)
        deviation = np.sqrt(self._square / (1 - 0.99**self._steps))
        weights += pace * self._rates * self._mean / (deviation + 1e-4)


class Optimiser:
    def __init__(self, network: Network, random: np.random.Generator) -> None:
        self._network, self._random = network, random
        self._table = _Adam(np.array([TABLE_RATE] * 2 * UNITS + [TABLE_RATE / 3]))
        self._options = _Adam(np.array([UNIT_RATE] * UNITS + [OWN_RATE]))
        self._critic = _Adam(CRITIC_RATE)

    def improve(self, games: Sequence[Experience], rewards: Sequence[Floats], pace: float) -> None:
        """`rewards` has, for each game, what each decision earned before the same seat's next."""
        lesson = self._lesson(games)
        before = _Pass(self._network, lesson)
        is_last = np.concatenate([game.is_last for game in games])
        advantages = _estimate_advantages(np.concatenate(rewards), before.values, is_last)
        returns = before.values + advantages
        advantages = (advantages - advantages.mean()) / (advantages.std() + 1e-6)
        for _ in range(PASSES):
            for part in np.array_split(self._random.permutation(len(returns)), min(PARTS, len(returns))):
                self._step(lesson.part(part), before.chosen_logs[part], advantages[part], returns[part], pace)

    def _step(
        self, lesson: _Lesson, old_logs: Floats, advantages: Floats, returns: Floats, pace: float
    ) -> None:
        network, starts, count = self._network, lesson.starts, len(returns)
        now = _Pass(network, lesson)
        ratios = np.exp(np.minimum(now.chosen_logs - old_logs, 2))
        is_clipped = np.sign(advantages) * (ratios - 1) > CLIP
        pulls = np.where(is_clipped, 0, advantages * ratios)

        chances = np.exp(now.logs)
        entropies = np.repeat(-np.add.reduceat(chances * now.logs, starts), lesson.sizes)
        by_score = -chances * (np.repeat(pulls, lesson.sizes) + ENTROPY * pace * (now.logs + entropies))
        by_score[starts + lesson.chosen] += pulls
        by_score = by_score[:, None] / count
        by_value = (returns - now.values)[:, None] / count

        by_unit = np.add.reduceat(by_score * now.weights[:, :UNITS], starts)
        by_hidden = np.hstack([by_unit, by_value * network.critic]) * (1 - now.hidden**2)
        self._table.step(network.table, lesson.tables.T @ np.hstack([by_hidden, by_value]), pace)
        self._options.step(network.options, lesson.options.T @ (by_score * now.units), pace)
        self._critic.step(network.critic, (by_value * now.hidden[:, UNITS:]).sum(axis=0), pace)

    def _lesson(self, games: Sequence[Experience]) -> _Lesson:
        network = self._network
        tables, options = [game.tables for game in games], [game.options for game in games]
        network.learn_names(
            _new_names(tables, network.table_names), _new_names(options, network.option_names), self._random
        )
        return _Lesson(
            _as_matrix(tables, network.table_names),
            _as_matrix(options, network.option_names),
            np.concatenate([game.sizes for game in games]),
            np.concatenate([game.chosen for game in games]),
        )


def _new_names(parts: Sequence[SparseRows], known: Sequence[str]) -> list[str]:
    """Sorted, so that it never shows which worker met them first."""
    return sorted({name for part in parts for name in part.names.values()}.difference(known))


def _as_matrix(parts: Sequence[SparseRows], names: Sequence[str]) -> Any:
    numbers = {name: number for number, name in enumerate(names)}
    columns = np.concatenate([part.renumbered(numbers) for part in parts])
    ends = np.cumsum(np.concatenate([[0], *(part.lengths for part in parts)]))
    amounts = np.concatenate([part.amounts for part in parts])
    return csr_array((amounts, columns, ends), shape=(len(ends) - 1, len(names) + 1))


def _estimate_advantages(rewards: Floats, values: Floats, is_last: NDArray[np.bool_]) -> Floats:
    """How much better than the critic's guess each decision turned out."""
    surprises = (rewards + np.where(is_last, 0, np.roll(values, -1)) - values).tolist()
    for index in reversed(np.flatnonzero(~is_last).tolist()):
        surprises[index] += TRACE * surprises[index + 1]
    return np.array(surprises, np.float32)


def _grow_array(old: Floats, like: Floats) -> Floats:
    grown = np.zeros_like(like)
    if len(old):
        grown[: len(old)] = old
    return grown
