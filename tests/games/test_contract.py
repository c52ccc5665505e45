"""What every engine promises to the programs that use it, beyond what random play checks."""

import json

import pytest

from rulewright.engine import load_engine
from tests.games.invariants import playout
from tests.shipped import GAMES, engine_of, pack_of

pytestmark = pytest.mark.parametrize("game", GAMES)


def some_moves(engine, count=3):
    state = engine.new_game(seed=5)
    for _ in range(count):
        if not state.is_terminal:
            state.apply(state.legal_actions()[0])
    return state


def test_a_game_starts_without_arguments(game):
    engine = engine_of(game)
    state = engine.new_game()
    assert state.players == engine.CATALOG["min_players"]
    assert set(engine.MODULES) == set(pack_of(game).game.nouns.modules)
    assert list(engine.DEFAULT_MODULES) == list(state.view(0)["modules"]) == []
    assert json.loads(json.dumps(engine.CATALOG))["id"] == game


@pytest.mark.parametrize(
    ("setup", "reason"),
    [
        ({"players": 0}, "player"),
        ({"players": 99}, "player"),
        ({"modules": ["no_such_module"]}, "no_such_module"),
        ({"options": {"no_such_option": 1}}, "no_such_option"),
        ({"seats": {0: "no_such_module"}}, "no_such_module"),
    ],
)
def test_a_bad_setup_is_refused_with_the_reason(game, setup, reason):
    with pytest.raises(ValueError, match=reason):
        engine_of(game).new_game(**setup)


def test_there_is_no_result_before_the_end(game):
    state = engine_of(game).new_game()
    for result in (state.scores, state.winners):
        with pytest.raises(ValueError, match=r"over|end|finish"):
            result()


def test_a_save_holds_the_setup_and_the_moves_by_name(game):
    engine = engine_of(game)
    state = engine.new_game(seed=5)
    name = state.describe(state.legal_actions()[0])
    state.apply(state.legal_actions()[0])
    save = json.loads(state.save())
    assert {"format", "setup"} <= set(save)
    assert (save["game"], save["fingerprint"]) == (game, engine.CATALOG["fingerprint"])
    assert (save["seed"], save["steps"]) == (5, [name])


def test_loading_names_the_first_step_that_is_no_longer_legal(game):
    engine = engine_of(game)
    state = some_moves(engine, 1)
    save = json.loads(state.save())
    save["steps"] += ["fly to the moon", "and back"]
    with pytest.raises(ValueError, match="fly to the moon"):
        engine.load(json.dumps(save))
    assert engine.load(json.dumps(save), partial=True).view(0) == state.view(0)


@pytest.mark.parametrize("text", ["", "not a save", "[]", "{}", '{"format": 1, "game": "another_game"}'])
def test_loading_refuses_what_is_not_a_save(game, text):
    with pytest.raises(ValueError, match=r"\w"):
        engine_of(game).load(text)


def test_a_resampled_state_has_no_history(game):
    state = some_moves(engine_of(game), 1).resample(0, 7)
    for history in (state.save, lambda: state.log(0)):
        with pytest.raises(ValueError, match=r"history|resampled"):
            history()


def test_two_builds_live_in_one_process(game):
    pack = pack_of(game)
    first, second = engine_of(game), load_engine(pack.game, pack.setup)
    state = some_moves(first)
    twin = second.load(state.save())
    assert playout(state, seed=1, most=30) == playout(twin, seed=1, most=30)
