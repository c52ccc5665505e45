"""Playtests that go on from a scenario or a saved game."""

import json

import pytest

from rulewright import load_engine, load_pack, simulate

FLIP = """
    format: 1
    game: flip
    kinds:
      card: {starts_in: deck, fields: {pips: number}}
    cards:
      low: {kind: card, pips: 1}
      high: {kind: card, pips: 2}
    zones:
      deck: {visible: nobody}
    counters:
      coins: {per: player}
    values:
      score: coins
    phases:
      game:
        effect: |
          shuffle deck
          for each player:
            choose a stake in [100, 200]: gain stake coins
          do showdown
      showdown:
        per: player
        effect: |
          choose a side in [10, 20]: gain side coins
          gain pips of top of deck coins
"""
SCENARIOS = """
    scenarios:
      rich:
        given: |
          shuffle deck
          set coins to 500
          do showdown
        expect: coins is 500
      begun:
        steps: [play: "200"]
      over: {given: do nothing, expect: coins is 0}
      wrong: {given: do showdown, expect: coins is 7}
"""


@pytest.fixture
def folder(write_pack):
    return write_pack({"game.yaml": FLIP, "scenarios.yaml": SCENARIOS})


@pytest.mark.parametrize(("scenario", "coins"), [("rich", 500), ("begun", 200)])
def test_games_go_on_from_a_scenario_with_the_secrets_dealt_afresh(folder, scenario, coins):
    results = simulate(load_pack(folder), 40, start=scenario)
    assert set(results.scores(0)) == {coins + side + pips for side in (10, 20) for pips in (1, 2)}


def test_games_go_on_from_a_save(folder, cli, tmp_path):
    state = load_engine(load_pack(folder)).new_game(seed=3)
    state.apply(state.legal_actions()[0])
    (tmp_path / "half.json").write_text(state.save())
    run = cli(
        "simulate", folder, "--from", "half.json", "--bots", "greedy", "--games", "200", "--format", "json"
    )
    assert json.loads(run.out)["scores"][0]["value"] == pytest.approx(121.5, abs=0.15)


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (["over"], "already over"),
        (["wrong"], "Expected `coins is 7`"),
        (["ritch"], "Did you mean `rich`?"),
        (["lost.json"], "can't be read"),
        (["demo/game.yaml"], "not a saved game"),
        (["rich", "--players", "3"], "not 3"),
    ],
)
def test_a_start_that_cannot_be_used_says_why(folder, cli, arguments, says):
    run = cli("simulate", folder, "--from", *arguments)
    assert run.status in (1, 2)
    assert says in run.err
