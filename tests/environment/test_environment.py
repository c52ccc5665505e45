"""The PettingZoo environment: its authors' own tests, and what an observation may and must tell apart."""

import json
import os
import pickle
from functools import cache
from itertools import islice
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pettingzoo.test import api_test, seed_test

from rulewright import UsageError, extras, pettingzoo_env
from rulewright.environment.tokens import SHORTEST, Vocabulary, fit_tokens
from tests.shipped import GAMES, pack_of

pytestmark = pytest.mark.filterwarnings("error:a view has more than")
CYCLES = int(os.environ.get("RULEWRIGHT_CYCLES", "20"))  # moves of each seat. 1000 plays whole games


@cache
def env_of(game):
    return pettingzoo_env(pack_of(game))


def play(env, seed):
    """Gives way at each decision of a random game, and at its end."""
    env.reset(seed=seed)
    draw = Random(seed)
    while not env.game.is_terminal:
        yield env.game
        env.step(draw.choice(env.game.legal_actions()))
    yield env.game


def features(env, agent):
    values = env.observe(agent)["observation"]
    return {name: value for name, value in zip(env.feature_names, values, strict=False) if value}


def make_moves(env, *names):
    for name in names:
        env.step(next(each["action"] for each in env.game.choices() if each["name"].endswith(name)))


def final_rewards(env):
    rewards = {}
    for agent in env.agent_iter():
        _, rewards[agent], *_ = env.last()
        env.step(None)
    return [rewards[agent] for agent in env.possible_agents]


@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")  # once the game is over
@pytest.mark.parametrize("game", GAMES)
def test_pettingzoos_own_tests_pass(game):
    api_test(env_of(game), num_cycles=CYCLES)
    seed_test(lambda: pettingzoo_env(pack_of(game), view_size=env_of(game).view_size), num_cycles=CYCLES // 2)


@pytest.mark.parametrize("game", GAMES)
def test_equal_views_encode_alike_and_different_views_differ(game):
    env, pairs = env_of(game), set()
    for number, state in enumerate(islice(play(env, seed=7), 4 * CYCLES)):
        seat = number % state.players
        for each in (state, state.resample(seat, number), state.resample((seat + 1) % state.players, number)):
            encoded = env._encoder.encode(each, seat).tobytes()
            pairs.add((json.dumps(each.view(seat), sort_keys=True), encoded))
    assert len({view for view, _ in pairs}) == len({encoded for _, encoded in pairs}) == len(pairs) > 1


PLAIN = st.recursive(
    st.none() | st.booleans() | st.integers() | st.sampled_from(["a", "b", "{", "<end>", "1"]) | st.text(),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from("abc"), inner),
    max_leaves=12,
)


def read_back(tokens, words):
    """By the manual's account of the tokens."""
    token = int(next(tokens))
    word = words[token] if token < 11 else ""
    if word in ("{", "["):
        items = list(iter(lambda: read_back(tokens, words), ...))
        return items if word == "[" else dict(zip(items[::2], items[1::2], strict=True))
    if word in ("<text>", "<digits>"):
        text = "".join(chr(int(next(tokens))) for _ in range(int(next(tokens))))
        return text if word == "<text>" else int(text)
    if word == "<number>":
        return int(next(tokens))
    return {"<end>": ..., "<none>": None, "<no>": False, "<yes>": True, "": words[token]}[word]


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(PLAIN)
def test_any_value_can_be_read_back_from_its_tokens(value):
    vocabulary = Vocabulary(["a", "b", "{"])
    tokens = np.array(vocabulary.encode(value), np.float32)
    assert json.dumps(read_back(iter(tokens), vocabulary.words)) == json.dumps(value, sort_keys=True)


@pytest.mark.parametrize("game", GAMES)
def test_a_view_can_be_read_back_from_an_observation(game):
    env = env_of(game)
    *_, state = islice(play(env, seed=3), 25)
    tokens = env.observe("player_0")["observation"][len(env.feature_names) :]
    assert read_back(iter(tokens), env.vocabulary) == state.view(0)


def test_views_that_are_cut_short_still_differ_and_say_so():
    assert fit_tokens([7] * 99 + [1], SHORTEST) != fit_tokens([7] * 99 + [2], SHORTEST)
    env = pettingzoo_env(pack_of("hearts"), view_size=SHORTEST)
    env.reset(seed=1)
    with pytest.warns(UserWarning, match="give a larger view_size"):
        assert env.observation_space("player_0").contains(env.observe("player_0"))


def test_features_show_ones_own_hand_and_the_size_of_the_others():
    env = env_of("hearts")
    env.reset(seed=1)
    seen = features(env, "player_1")
    hand = {f"hand@0={card['design']}" for card in env.game.view(1)["seats"][1]["zones"]["hand"]}
    assert {name for name in seen if name.startswith("hand@0")} == hand
    others = {name: count for name, count in seen.items() if name.startswith("hand") and name not in hand}
    assert others == {"hand@1": 13, "hand@2": 13, "hand@3": 13}


def test_the_mask_and_the_board_are_each_seats_own():
    env = env_of("tic_tac_toe")
    env.reset()
    make_moves(env, "b2")
    assert [env.observe(agent)["action_mask"].sum() for agent in env.agents] == [0, 8]
    assert {"marks@0:b2", "(seat)=0", "(mover)@1"} <= features(env, "player_0").keys()
    assert {"marks@1:b2", "(seat)=1", "(mover)@0"} <= features(env, "player_1").keys()


@pytest.mark.parametrize(
    ("moves", "rewards"),
    [("a1 b1 a2 b2 a3", [1, -1]), ("a1 b1 a2 b2 c3 b3", [-1, 1]), ("b2 a1 c1 a3 a2 c2 b1 b3 c3", [0, 0])],
)
def test_rewards_come_at_the_end(moves, rewards):
    env = env_of("tic_tac_toe")
    env.reset()
    make_moves(env, *moves.split())
    assert final_rewards(env) == rewards


def test_the_set_up_and_the_settings_are_kept_by_a_pickle():
    env = pickle.loads(pickle.dumps(pettingzoo_env("pig", players=3, reward="score", render_mode="ansi")))
    *_, state = play(env, seed=1)
    assert env.render() == "\n".join(state.log(int(env.agent_selection[-1])))
    assert final_rewards(env) == state.scores()
    assert len(state.scores()) == 3


def test_a_game_is_cut_off_after_max_moves():
    env = pettingzoo_env(pack_of("tic_tac_toe"), max_moves=2)
    env.reset()
    make_moves(env, "a1", "b1")
    assert env.last()[2:4] == (False, True)
    assert final_rewards(env) == [0, 0]


def test_a_seed_deals_as_the_engine_does_and_fixes_the_later_deals():
    env, deals = env_of("hearts"), []
    for seed in (5, None, None, np.int64(5), None):
        env.reset(seed=seed)
        deals.append(env.game.view(0))
    assert deals[0] == deals[3] == env.engine.new_game(seed=5).view(0)
    assert deals[0] != deals[1] == deals[4] != deals[2]


def test_wrong_calls_are_refused():
    with pytest.raises(ValueError, match="players"):
        pettingzoo_env(pack_of("tic_tac_toe"), players=5)
    env = pettingzoo_env(pack_of("tic_tac_toe"))
    with pytest.raises(RuntimeError, match="reset"):
        env.step(0)
    env.reset()
    env.step(0)
    with pytest.raises(env.engine.IllegalAction):
        env.step(0)
    assert env.agent_selection == "player_1"


def test_without_the_extra_it_says_how_to_install_it(monkeypatch):
    monkeypatch.setattr(extras, "find_spec", lambda name: None)
    with pytest.raises(UsageError, match=r'pip install "rulewright\[pettingzoo\]"'):
        pettingzoo_env("pig")
