"""An observation of a fixed size: the features, and then the tokens of the whole view.

Encoder(lambda seed: engine.new_game(seed=seed)).encode(state, seat=0)
"""

import warnings
from collections.abc import Callable, Iterator
from random import Random
from typing import cast, is_typeddict

import numpy as np
from numpy.typing import NDArray

from rulewright.environment.features import Features
from rulewright.environment.tokens import SHORTEST, Vocabulary, fit_tokens
from rulewright.runtime import answers
from rulewright.runtime.protocols import State
from rulewright.runtime.setup import Setup
from rulewright.runtime.state import BaseState

_TRIAL_GAMES = 3
_TRIAL_MOVES = 1000  # in each


class Encoder:
    def __init__(self, start: Callable[[int], State], view_size: int | None = None) -> None:
        """`start` gives a new game from a seed."""
        if view_size is not None and view_size < SHORTEST:
            raise ValueError(f"view_size must be at least {SHORTEST}")
        setup = cast(BaseState, start(0)).setup
        self.features = Features(setup)
        self.vocabulary = Vocabulary(_list_words(setup))
        self.view_size = view_size or self._find_view_size(start)
        self.size = len(self.features.names) + self.view_size

    def encode(self, state: State, seat: int) -> NDArray[np.float32]:
        view = state.view(seat)
        tokens = self.vocabulary.encode(view)
        if len(tokens) > self.view_size:
            message = (
                f"a view has more than {self.view_size} tokens and is cut short: give a larger view_size"
            )
            warnings.warn(message, stacklevel=1)
        fitted = np.array(fit_tokens(tokens, self.view_size), np.float32)
        return np.concatenate([self.features.encode(state, view), fitted])

    def _find_view_size(self, start: Callable[[int], State]) -> int:
        """Rules can create pieces and lengthen lists, so no bound can be read off them. We play and see."""
        longest = SHORTEST
        for seed in range(_TRIAL_GAMES):
            state, draw = start(seed), Random(seed)
            for _ in range(_TRIAL_MOVES):
                view = state.view(max(state.current_player, 0))
                longest = max(longest, len(self.vocabulary.encode(view)))
                if state.is_terminal:
                    break
                state.apply(draw.choice(state.legal_actions()))
        return 1 << (2 * longest - 1).bit_length()  # at least twice that, and a power of two


def _list_words(setup: Setup) -> Iterator[str]:
    """Those that views are made of."""
    layout, catalog = setup.layout, setup.layout.catalog
    for shape in filter(is_typeddict, vars(answers).values()):
        yield from shape.__annotations__
    for ids in (*layout.ids.values(), catalog["zones"], catalog["counters"], catalog["options"]):
        yield from ids
    yield from layout.facts["routines"]
    yield from layout.grid.names(layout.grid.frame)
    yield from (design["back"] for design in setup.design_facts)
    for question in layout.facts["questions"].values():
        yield from (question["prompt"], *question["about"])
