"""The learned bot, on games that take it a moment."""

import json
import re
from collections import Counter
from io import StringIO
from random import Random

import numpy as np
import pytest

from rulewright import UsageError, load_engine, load_pack, simulate
from rulewright.playtest.learning.bot import Skill
from rulewright.playtest.learning.network import Network
from rulewright.playtest.learning.newcomers import introduce_newcomers
from rulewright.playtest.learning.survey import survey
from rulewright.playtest.learning.training import train
from rulewright.playtest.yardstick import measure_yardstick

# Picking pays at once. Each tree pays 3 at the end, which a bot that only looks at the score can't see.
ORCHARD = """
    format: 1
    game: orchard
    players: 2
    counters:
      apples: {per: player}
      trees: {per: player}
      naps: {per: player}
    values:
      score: apples
    phases:
      game:
        effect: |
          repeat 4 times: do turn
          for each player: gain 3 * trees apples
          for each player: set trees to 0
      turn: {per: player, effect: take an action or else do nothing}
    actions:
      pick: {during: turn, effect: gain 1 apple}
      plant: {during: turn, effect: gain 1 tree}
      rest: {during: turn, effect: gain 1 nap}
"""


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setattr("rulewright.playtest.learning.cache.user_cache_path", lambda name: tmp_path / "cache")
    return tmp_path / "cache"


def play(folder, bots=("learned", "greedy"), **settings):
    """The results, and how many games were learnt from first."""
    learnt = [0]

    def note(stage, done, total):
        if stage == "Learning":
            learnt.append(done)

    results = simulate(load_pack(folder), 20, bots=bots, learn=400, stages=note, **settings)
    return results.as_json(), learnt[-1]


def test_it_learns_what_pays_later_and_remembers_through_a_small_edit(write_pack):
    first, learnt = play(write_pack({"game.yaml": ORCHARD}))
    assert (learnt, first["wins"][0]) == (400, 20)
    assert first["scores"][0]["value"] > 11  # the most is 12
    assert play(write_pack({"game.yaml": ORCHARD})) == (first, 0)
    edited, learnt = play(write_pack({"game.yaml": ORCHARD.replace("3 * trees", "4 * trees")}))
    assert learnt == 60
    assert edited["scores"][0]["value"] > 15


def test_learning_that_is_stopped_goes_on_from_there(write_pack, cli, monkeypatch):
    def stop_half_way(course, crew):
        for so_far in train(course, crew):
            yield so_far
            if so_far.played >= 200:
                raise KeyboardInterrupt

    arguments = "simulate", write_pack({"game.yaml": ORCHARD}), "--bots", "learned,greedy", "--learn", 400
    with monkeypatch.context() as patched:
        patched.setattr("rulewright.playtest.learning.acquiring.SAVE_SECONDS", 0)
        patched.setattr("rulewright.playtest.learning.acquiring.train", stop_half_way)
        assert "What the bots have learnt is kept" in cli(*arguments).err
    run = cli(*arguments, "--games", 20, "--format", "json")
    assert re.search(r"where they stopped, after 2\d\d of 400 games", run.err)
    assert json.loads(run.out)["wins"] == [20, 0]
    assert "learn" not in cli(*arguments, "--games", 1).err


def test_a_score_that_faults_until_the_end_is_no_obstacle(write_pack):
    late = ORCHARD.replace("score: apples", "score: apples / counted").replace(
        "set trees to 0", "set trees to 0\n          set counted to 1"
    )
    late = late.replace("naps: {per: player}", "counted: {}\n      naps: {per: player}")
    results = simulate(load_pack(write_pack({"game.yaml": late})), 10, bots=["learned"], learn=400)
    assert min(results.scores(0)) > 8


def test_it_aims_low_where_the_lowest_score_wins(write_pack):
    golf = ORCHARD.replace("score: apples", 'score: apples\n      standing: "[-score]"')
    assert play(write_pack({"game.yaml": golf}))[0]["scores"][0]["value"] < 0.5


@pytest.mark.parametrize("bot", ["learned", "greedy", "mcts:100"])
def test_a_bonus_steers_bots_and_scores_nothing(write_pack, bot):
    lazy = ORCHARD.replace("score: apples", "score: apples\n      bot_bonus: 20 * naps")
    settings = {"learn": 200} if bot == "learned" else {}
    results = simulate(load_pack(write_pack({"game.yaml": lazy})), 5, bots=[bot, "random"], **settings)
    # A search also wants to win, so it only rests once it has.
    assert results.as_json()["scores"][0]["value"] < (10 if bot.startswith("mcts") else 1)


def test_a_new_aim_is_learnt_from_nothing_and_leaves_no_trace(write_pack):
    def aiming(bonus, game=ORCHARD):
        return write_pack({"game.yaml": game.replace("score: apples", f"score: apples\n      {bonus}")})

    assert play(aiming("bot_bonus: 20 * naps"))[1] == 400
    assert play(aiming("bot_bonus: 20 * (naps)", ORCHARD.replace("3 * trees", "4 * trees")))[1] == 60
    assert play(aiming("bot_bonus: 20 * apples"))[1] == 400
    assert play(aiming(""))[1] == 400


def test_a_bonus_in_a_module_that_is_off_steers_nobody(write_pack):
    module = "format: 1\nmodule: lazy\nvalues:\n  bot_bonus: 20 * naps\n"
    folder = write_pack({"game.yaml": ORCHARD, "lazy/module.yaml": module})
    off, on = (simulate(load_pack(folder, modules=names), 5, bots=["greedy"]) for names in ([], ["lazy"]))
    assert (set(off.scores(0)), set(on.scores(0))) == ({4}, {0})


def test_a_bonus_must_be_a_number(write_pack):
    odd = ORCHARD.replace("score: apples", "score: apples\n      bot_bonus: naps > 1")
    with pytest.raises(UsageError, match="must be a number"):
        simulate(load_pack(write_pack({"game.yaml": odd})), 1, bots=["greedy"])


def test_workers_learn_the_same_and_a_damaged_cache_is_learnt_again(write_pack, own_cache):
    folder = write_pack({"game.yaml": ORCHARD})
    alone = play(folder)
    [file] = own_cache.rglob("*.npz")
    with np.load(file) as archive:
        weights = archive["options"]
    file.write_bytes(file.read_bytes()[:100])
    assert play(folder, jobs=2) == alone
    with np.load(file) as archive:
        assert (archive["options"] == weights).all()


@pytest.mark.parametrize("game", ["hearts", "greenovation", "small_city", "connect_four", "kuhn_poker"])
def test_what_it_is_shown_of_the_table_holds_no_secret(engine_of, game):
    engine, random = engine_of(game), Random(2)
    state = engine.new_game(seed=2)
    found = survey(engine, lambda seed: engine.new_game(seed=seed), state.players, games=2)
    describer = Skill(found, Network.blank(), 0).describer(engine, is_steered=False)
    for _ in range(30):
        if state.is_terminal:
            break
        seat = state.current_player
        # Two games that the seat can't tell apart, each dealt afresh as for any bot.
        samples = [each.resample(seat, 7) for each in (state, state.resample(seat, 1))]
        one, other = (describer.describe(sample, Counter()) for sample in samples)
        assert one == other
        assert len(one.starts) == len(state.legal_actions())
        state.apply(random.choice(state.legal_actions()))


def test_a_new_design_starts_with_the_weights_of_its_like():
    def card(kind, cost):
        return {"kind": kind, "fields": {"cost": cost}}

    designs = {
        "tea": card("cargo", 3),
        "rum": card("cargo", 3),
        "silk": card("cargo", 6),
        "cook": card("crew", 3),
    }
    network = Network.blank()
    network.learn_names([], [f"buy: {name}" for name in designs], np.random.default_rng(0))
    network.options[-5:-1, -1] = 1, 3, 50, 70
    introduce_newcomers(network, designs | {"coffee": card("cargo", 4)})
    assert network.options[network.option_names.index("buy: coffee"), -1] == 2


def test_partners_are_no_rivals(write_pack):
    shared = "score: sum of apples for each player"
    engine = load_engine(load_pack(write_pack({"game.yaml": ORCHARD.replace("score: apples", shared)})))
    random, finished = Random(0), [engine.new_game(seed=seed) for seed in range(5)]
    for state in finished:
        while not state.is_terminal:
            state.apply(random.choice(state.legal_actions()))
    yardstick = measure_yardstick(finished, players=2)
    assert (yardstick.lead([9, 9], seat=0), yardstick.win_share([0, 1], seat=0)) == (9, 1)


def test_a_person_can_play_against_it(write_pack, cli, monkeypatch):
    monkeypatch.setattr("rulewright.playtest.learning.acquiring.MOST_GAMES", 300)
    monkeypatch.setattr("sys.stdin", StringIO("rest\n" * 4))
    run = cli("play", write_pack({"game.yaml": ORCHARD}), "--bots", "learned")
    assert run.status == 0
    assert "plant" in run.out.casefold().partition("seat 2")[2]
    assert "playing it 300 times" in run.err
