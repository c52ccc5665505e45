"""The bot that plays by what was learnt."""

from collections import Counter
from copy import copy
from dataclasses import dataclass
from random import Random

import numpy as np

from rulewright.playtest.learning.features import Describer, Description, Vocabulary
from rulewright.playtest.learning.network import Network
from rulewright.playtest.learning.survey import Survey
from rulewright.runtime.protocols import Engine, State

# Nearly always its best move, but not so surely that it could repeat a harmless one for ever.
TEMPERATURE = 0.25


@dataclass(frozen=True, eq=False)
class Skill:
    """All that was learnt about a game. It names things by their ids, so it fits any build."""

    survey: Survey
    network: Network
    games: int  # that it took, with those of any skill that it began from

    def describer(self, engine: Engine, is_steered: bool) -> Describer:
        names = self.network.table_names, self.network.option_names
        return Describer(engine, self.survey, is_steered, *map(Vocabulary, names))


@dataclass(frozen=True)
class Course:
    """Learning that is under way. It improves the skill's network in place."""

    skill: Skill  # whose `games` are those from before the course
    games: int
    played: int = 0


class LearnedBot:
    def __init__(self, network: Network, describer: Describer, temperature: float = TEMPERATURE) -> None:
        self._network, self._describer, self._temperature = network, describer, temperature
        # A player remembers what they took, even once it is shuffled into their deck.
        self._taken = Counter[tuple[str, str]]()
        self.latest: Description | None = None

    def choose(self, state: State, random: Random) -> int:
        described = self.latest = self._describer.describe(state, self._taken)
        scores = self._network.scores(described)
        weights = np.exp((scores - scores.max()) / self._temperature)
        action = random.choices(described.actions, weights.tolist())[0]
        verb, chosen = described.decision.options[action]
        if isinstance(chosen.name, str) and chosen.seat is None:
            self._taken[verb, chosen.name] += 1
        return action

    def __deepcopy__(self, memo: object) -> "LearnedBot":
        """Its memory is copied, and its skill is shared."""
        twin = copy(self)
        twin._taken = self._taken.copy()
        return twin
