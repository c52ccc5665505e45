"""Seeded random games of every shipped game, in lockstep with the plain interpreter.

`python -m tests.soak combinations` plays all the set-ups that these tests take a sample of.
"""

import random

import pytest

from tests.games.invariants import check_game
from tests.games.setups import largest_sets, setups
from tests.shipped import GAMES, engine_of, pack_of

DECISIONS = 100  # whole games are played until there have been this many
SHARE = 0.01  # and until this much of the set-ups has been tried


@pytest.mark.parametrize("game", GAMES)
def test_random_games_keep_every_invariant(game):
    model = pack_of(game).game
    sample = list(setups(model.nouns).values())
    random.Random(game).shuffle(sample)
    seed = played = 0
    while played < DECISIONS or seed < SHARE * len(sample):
        played += check_game(
            model, engine_of(game), sample[seed % len(sample)], seed, reload_every=10 + 20 * seed
        )
        seed += 1


@pytest.mark.parametrize("game", ["small_city", "deck_builder"])
def test_so_do_games_with_as_many_modules_as_go_together(game):
    model = pack_of(game).game
    for seed, modules in enumerate(largest_sets(model.nouns)):
        check_game(model, engine_of(game), {"players": 2, "modules": modules}, seed, reload_every=25)
