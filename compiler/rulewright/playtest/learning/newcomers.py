"""Gives a design that is new to a network the weights of the designs that it most resembles.

Otherwise the bots would pass over a new card for an old one that is no better, only because they know it.
"""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence

import numpy as np

from rulewright.playtest.learning.network import Floats, Network, with_rows
from rulewright.runtime.catalog import DesignEntry

_WORD = re.compile(r"([\w-]+)")


def introduce_newcomers(network: Network, designs: Mapping[str, DesignEntry]) -> None:
    known = {word for name in (*network.table_names, *network.option_names) for word in _WORD.findall(name)}
    old = {name: design for name, design in designs.items() if name in known}
    for name, design in designs.items():
        if name not in known and (models := _most_alike(design, old)):
            network.table = _inherit_weights(network.table, network.table_names, name, models)
            network.options = _inherit_weights(network.options, network.option_names, name, models)


def _most_alike(design: DesignEntry, others: Mapping[str, DesignEntry]) -> list[str]:
    distances = {
        name: sum(
            _field_distance(value, other["fields"].get(field)) for field, value in design["fields"].items()
        )
        for name, other in others.items()
        if other["kind"] == design["kind"]
    }
    least = min(distances.values(), default=0)
    return [name for name, distance in distances.items() if distance == least]


def _field_distance(one: object, other: object) -> float:
    if isinstance(one, int) and isinstance(other, int):
        return abs(one - other) / max(1, abs(one) + abs(other))
    return one != other


def _inherit_weights(weights: Floats, names: list[str], newcomer: str, models: Sequence[str]) -> Floats:
    """Adds the mean of each feature that names a model, with the newcomer in its place."""
    rows = defaultdict[str, list[int]](list)
    for row, name in enumerate(names):
        words = _WORD.split(name)
        for model in set(models).intersection(words):
            rows["".join(newcomer if word == model else word for word in words)].append(row)
    names += sorted(rows)
    added = [weights[rows[name]].sum(axis=0) / len(models) for name in sorted(rows)]
    return with_rows(weights, np.reshape(added, (len(rows), weights.shape[1])))
