import json
import pickle

import pytest

from rulewright import load_engine, load_pack
from rulewright.playtest.findings import find_shifts, find_standouts
from rulewright.playtest.planning import simulate
from rulewright.playtest.report import html_report

PLANTED = """
    format: 1
    module: planted
    extends: greenovation
    cards:
      miracle: &card
        {kind: resource, name: <b>Miracle</b>, category: heat, type: miracle, level: 1,
         price: 0, performance: 40, grey_energy: 0}
      palace: {<<: *card, name: Palace, type: palace, price: 500}
      idea: {kind: chance, name: Idea, text: Something good happens.}
    remove: [very_cold_winter]
    rules:
      riches: {effect: "after turn if coins > 400: end game"}
"""
SHAKY = """
    format: 1
    game: shaky
    counters:
      coins: {per: player}
    values:
      score: coins
    phases:
      game:
        effect: |
          for each player:
            choose a share from 0 to 3
            gain 12 / share coins
"""
DARE = """
    format: 1
    game: dare
    players: 2
    zones:
      table: {}
    kinds:
      trump: {starts_in: table}
    cards:
      ace: {kind: trump}
    values:
      score: if table is empty then 0 - seat of player else seat of player
    phases:
      game:
        effect: |
          as first player: may take an action
    actions:
      dare:
        during: game
        effect: |
          choose a trump in table
          remove trump
"""
BOTS = """
import os
from multiprocessing import parent_process
from pathlib import Path

class Lowest:
    def choose(self, state, random):
        return state.legal_actions()[0]

class Clumsy:
    def choose(self, state, random):
        return state.describe(-1)

class Mortal(Lowest):
    def choose(self, state, random):
        try:
            Path(os.environ["FUSE"]).unlink()
        except FileNotFoundError:
            return super().choose(state, random)
        assert parent_process(), "only a worker may die"
        os._exit(1)
"""


@pytest.fixture
def own_bots(tmp_path, monkeypatch):
    (tmp_path / "own_bots.py").write_text(BOTS)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv("FUSE", str(tmp_path / "fuse"))
    return tmp_path / "fuse"


def test_random_tic_tac_toe_has_its_known_odds(pack_of):
    found = simulate(pack_of("tic_tac_toe"), 10_000, seed=1).as_json()
    shares = [n / 10_000 for n in (*found["outright_wins"], found["ties"])]
    assert shares == pytest.approx([737 / 1260, 121 / 420, 8 / 63], abs=0.015)
    assert found["wins"] == [n + found["ties"] for n in found["outright_wins"]]


def test_planted_cards_stand_out(write_pack):
    results = simulate(load_pack(write_pack({"module.yaml": PLANTED})), 600, players=3)
    verdicts = [(found.design, found.verdict) for found in find_standouts(results)]
    assert verdicts[0] == ("miracle", "strong")
    assert ("palace", "never available") in verdicts
    assert results.left_out == ["idea"]
    assert "idea" not in results.usages
    assert "riches" in results.never_fired
    assert "discard" not in results.never_fired
    assert "very_cold_winter" not in results.never_fired  # it isn't in the game
    page = html_report(results)
    assert "&lt;b&gt;Miracle" in page
    assert "<b>" not in page
    assert "http" not in page


@pytest.mark.parametrize(
    ("game", "games"), [("greenovation", 600), ("deck_builder", 300), ("greenovation", 20)]
)
def test_dear_rare_and_starting_cards_are_not_flagged_for_that(pack_of, game, games):
    assert find_standouts(simulate(pack_of(game), games)) == []


def test_compare_finds_a_planted_change(pack_of, write_pack):
    change = (
        "format: 1\nmodule: boost\nextends: greenovation\nchange:\n  gas_condensing_boiler: {price: 99}\n"
    )
    old, new = (
        simulate(pack, 400)
        for pack in (pack_of("greenovation"), load_pack(write_pack({"module.yaml": change})))
    )
    assert (find_shifts(old, new)[0].subject, find_shifts(old, new)[0].measure) == (
        "gas_condensing_boiler",
        "availability",
    )


def test_a_game_compared_with_itself_seldom_raises_a_flag(pack_of):
    runs = [simulate(pack_of("greenovation"), 150, seed=seed) for seed in range(21)]
    assert sum(bool(find_shifts(runs[n], runs[n + 1])) for n in range(20)) <= 2


def test_a_winning_card_that_is_taken_half_the_time_has_two_win_rates(write_pack):
    [usage] = simulate(load_pack(write_pack({"game.yaml": DARE})), 2000).usages["ace"]
    assert (usage.availability.value, usage.win_rate.value) == (0.5, 1)
    assert usage.win_rate_if_available.value == usage.use_rate.value == pytest.approx(0.5, abs=0.04)


def test_an_earlier_run_changes_nothing(write_pack):
    pack = load_pack(write_pack({"game.yaml": DARE}))
    seed = next(seed for seed in range(20) if simulate(pack, 1, seed=seed).never_fired)
    assert simulate(pack, 50, seed=seed).never_fired == []
    assert simulate(pack, 1, seed=seed).never_fired == ["dare"]


def test_a_fault_is_saved_and_the_rest_go_on(write_pack, cli, tmp_path):
    folder = write_pack({"game.yaml": SHAKY})
    run = cli("simulate", str(folder), "--games", "40", "--format", "json")
    found = json.loads(run.out)
    assert run.status == 1
    assert 0 < found["faulted"] < 20
    assert found["wins"] == [40 - found["faulted"]]
    assert "game.yaml:12" in found["faults"][0]["message"]
    engine = load_engine(load_pack(folder))
    with pytest.raises(engine.RuleFault):
        engine.load(next((tmp_path / "faults").iterdir()).read_text())


def test_if_every_game_faults_the_summary_says_so_and_how_to_replay_one(write_pack, cli):
    write_pack({"game.yaml": SHAKY.replace("0 to 3", "0 to 0")}, name="my game")
    run = cli("simulate", "my game", "--games", "2")
    assert "Faults in the rules, in 2 games" in run.out
    assert "never fired" not in run.out
    assert 'rulewright play "my game" --load faults' in run.err


@pytest.mark.parametrize("command", ["simulate", "play"])
def test_a_bot_that_fails_is_blamed_at_its_own_line(cli, own_bots, command):
    run = cli(command, "pig", "--bots", "own_bots:Clumsy,random")
    line = BOTS.splitlines().index("        return state.describe(-1)") + 1
    assert run.status == 2
    assert f"The bot Clumsy failed at own_bots.py:{line}: IllegalAction" in run.err


def test_a_long_game_is_cut_short(pack_of):
    found = simulate(pack_of("tic_tac_toe"), 50, max_moves=4).as_json()  # no game ends before move 5
    assert (found["games"], found["truncated"], found["wins"]) == (50, 50, [0, 0])


def test_ctrl_c_gives_the_results_so_far(pack_of):
    def interrupt(played):
        if played >= 10:
            raise KeyboardInterrupt

    results = simulate(pack_of("pig"), 10**6, progress=interrupt)
    assert results.interrupted
    assert results.wins == simulate(pack_of("pig"), results.tally.games).wins


def test_memory_does_not_grow_with_the_games(pack_of):
    few, many = (len(pickle.dumps(simulate(pack_of("tic_tac_toe"), n).tally)) for n in (300, 3000))
    assert many < few * 1.1


def test_local_workers_give_the_same_results_even_if_one_dies(pack_of, own_bots):
    settings = {"bots": ["random", "own_bots:Mortal"], "seed": 4}
    alone = simulate(pack_of("greenovation"), 40, **settings).as_json()
    own_bots.touch()
    assert simulate(pack_of("greenovation"), 40, jobs=2, **settings).as_json() == alone
    assert not own_bots.exists()


def test_a_cluster_gives_the_same_results_even_if_a_worker_dies(pack_of, own_bots):
    from distributed import LocalCluster

    settings = {"bots": ["random", "own_bots:Mortal"], "seed": 4}
    alone = simulate(pack_of("greenovation"), 40, **settings).as_json()
    own_bots.touch()
    with LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as cluster:
        spread = simulate(pack_of("greenovation"), 40, scheduler=cluster.scheduler_address, **settings)
    assert spread.as_json() == alone
    assert not own_bots.exists()


@pytest.mark.parametrize(
    ("arguments", "says"),
    [(["--players", "9"], "players"), (["--players", "3", "--bots", "random,mcts"], "3 seats")],
)
def test_a_wrong_call_says_why(cli, arguments, says):
    run = cli("simulate", "greenovation", *arguments)
    assert run.status == 2
    assert says in run.err
