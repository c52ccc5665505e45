"""Playtests of games that are won together, in teams, or by nobody."""

import pytest

from rulewright import balance, load_pack, simulate
from rulewright.playtest.report import html_report
from rulewright.playtest.summary import summary

GAME = """
    format: 1
    game: raft
    players: {players}
    {teams}
    counters:
      logs: {{per: player}}
    values:
      score: logs
    phases:
      game: {{effect: do turn}}
      turn: {{per: player, effect: take an action or else do nothing}}
    actions:
      gather: {{during: turn, effect: gain seat of player logs}}
      {other}
"""
CAPSIZE = "capsize: {during: turn, name: Capsizing, effect: end the game won by nobody}"


@pytest.fixture
def raft(write_pack):
    def load(players, teams="", other="", change=("", "")):
        text = GAME.format(players=players, teams=teams and f"teams: {teams}", other=other)
        return load_pack(write_pack({"game.yaml": text.replace(*change)}))

    return load


def test_partners_who_win_have_not_tied(raft):
    found = simulate(raft(4, "seat of player mod 2"), 10).as_json()
    assert [rate["value"] for rate in found["win_rates"]] == [0, 1, 0, 1]
    assert (found["ties"], found["outright_wins"], found["endings"]) == (0, [0, 10, 0, 10], [])


def test_tied_teams_split_the_win_whatever_their_sizes(raft):
    found = simulate(raft(3, "seat of player mod 2", change=("score: logs", "score: 1")), 10).as_json()
    assert ([rate["value"] for rate in found["win_rates"]], found["ties"]) == ([0.5] * 3, 10)


@pytest.mark.parametrize(
    ("players", "teams", "who"), [(2, "everyone", "players won together"), (1, "", "player won")]
)
def test_one_team_has_a_win_rate_and_its_causes(raft, players, teams, who):
    results = simulate(raft(players, teams, CAPSIZE), 400)
    won = results.wins[0]
    assert results.win_rate(0).low < 0.5**players < results.win_rate(0).high
    assert (results.ties, results.unwon) == (0, 400 - won)
    for text in ("\n".join(summary(results)), html_report(results)):
        assert f"The {who} in {won / 400:.1%}" in text
        assert f"Capsizing: {400 - won} games lost" in text
        assert f"The usual end: {won} games won" in text


def test_games_that_nobody_wins_are_counted(raft):
    results = simulate(raft(2, other=CAPSIZE), 40)
    assert f"Won by nobody: {40 - results.wins[1]}." in "\n".join(summary(results))


@pytest.mark.parametrize("bot", ["greedy", "mcts:200", "learned"])
def test_bots_work_together(raft, bot):
    others = f"{CAPSIZE}\n      rest: {{during: turn, effect: do nothing}}"
    pack = raft(2, "everyone", others, ("score: logs", "score: sum of logs for each player"))
    results = simulate(pack, 10, bots=[bot], **({"learn": 200} if bot == "learned" else {}))
    assert (results.wins, results.scores(0)) == ([10, 10], {1 + 2: 10})


def test_a_solo_bot_aims_low_where_that_is_better(raft):
    golf = ("score: logs", 'score: logs\n      standing: "[-score]"')
    pack = raft(1, other="rest: {during: turn, effect: do nothing}", change=golf)
    assert simulate(pack, 10, bots=["learned"], learn=200).scores(0) == {0: 10}


def test_what_a_partner_gains_is_no_loss(write_pack):
    game = """
        format: 1
        game: picnic
        players: 2
        teams: everyone
        kinds:
          dish: {starts_in: deck, fields: {helpings: number}}
        zones:
          deck: {visible: nobody}
          hand: {per: player, visible: owner}
        values:
          own: sum of helpings of dish for each dish in hand
          score: sum of own for each player
        cards:
          pie: {kind: dish, helpings: 9}
          roll: {kind: dish, helpings: 1, count: 3}
        phases:
          game:
            effect: |
              shuffle deck
              for each player: choose a seat_back from 1 to 2: move top of deck to hand
    """
    worth = balance(load_pack(write_pack({"game.yaml": game})), 64, only=["pie"], bots=["random"]).designs[
        "pie"
    ]
    assert (worth.verdict, worth.points.estimate, worth.wins.estimate) == ("strong", 9 - 1, 0)
