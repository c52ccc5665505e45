"""Which modules, options and seats a command works with."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from rulewright.model.nouns import Data


@dataclass(frozen=True, slots=True)
class Setup:
    """A legal selection, in the terms that an engine's `new_game` takes."""

    modules: tuple[str, ...] = ()  # in the order of the pack, with those that switch themselves on
    options: Mapping[str, Data] = field(default_factory=dict)  # only those that were given
    seats: Mapping[int, tuple[str, ...]] = field(default_factory=dict)  # from 0
