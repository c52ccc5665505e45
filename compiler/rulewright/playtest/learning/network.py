"""Weighs the options of a decision, and learns from how games went by proximal policy optimisation.

The table's features add up to a few hidden units. An option's score is the sum, over its features, of a
weight of their own and of weights for those units, so what an option is worth can depend on the table. Other
units feed a critic, which guesses the points still to come (Schulman and others, 2016 and 2017).
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from rulewright.playtest.learning.features import OWN_POINTS, WIN, Describer, Description, Vocabulary

Floats: TypeAlias = NDArray[np.float32]

UNITS = 24  # for the options, and as many again for the critic


@dataclass
class Network:
    """Each feature has a row of weights. The last row is all 0, and stands for any feature that is new."""

    table_names: list[str]
    option_names: list[str]
    table: Floats  # for the options' units, then for the critic's, then straight to the critic
    options: Floats  # for each unit, then its own
    critic: Floats  # for each of its units

    @classmethod
    def blank(cls) -> "Network":
        """It knows only that points and wins are good."""
        table, options = np.zeros((1, 2 * UNITS + 1), np.float32), np.zeros((3, UNITS + 1), np.float32)
        options[:2, UNITS] = 0.5, 2
        return cls([], [OWN_POINTS, WIN], table, options, np.zeros(UNITS, np.float32))

    def scores(self, described: Description) -> Floats:
        """One for each option. The chance of choosing it goes by its exponential."""
        table, options = described.table, described.options
        summed = np.array(table.amounts, np.float32) @ self.table.take(table.numbers, 0, mode="clip")
        units = np.tanh(summed[: UNITS + 1])
        units[UNITS] = 1
        parts = self.options.take(options.numbers, 0, mode="clip") @ units
        scores: Floats = np.add.reduceat(parts * np.array(options.amounts, np.float32), described.starts)
        return scores

    def numbered_as(self, describer: Describer) -> "Network":
        """A copy for playing with, whose rows are in the order of a describer that has met other features."""
        table = _renumber_weights(self.table, self.table_names, describer.table)
        options = _renumber_weights(self.options, self.option_names, describer.options)
        return Network(describer.table.names, describer.options.names, table, options, self.critic)

    def learn_names(self, table: Sequence[str], options: Sequence[str], random: np.random.Generator) -> None:
        """Gives rows to features that have none."""
        rows = random.normal(0, 0.1, (len(table), self.table.shape[1]))
        rows[:, -1] = 0
        self.table = with_rows(self.table, rows)
        self.options = with_rows(self.options, np.zeros((len(options), UNITS + 1)))
        self.table_names += table
        self.option_names += options


def _renumber_weights(weights: Floats, names: Sequence[str], vocabulary: Vocabulary) -> Floats:
    numbers = [vocabulary.number(name) for name in names]
    moved = np.zeros((len(vocabulary.names) + 1, weights.shape[1]), np.float32)
    moved[numbers] = weights[:-1]
    return moved


def with_rows(weights: Floats, rows: NDArray[Any]) -> Floats:
    return np.concatenate([weights[:-1], rows, weights[-1:]], dtype=np.float32)
