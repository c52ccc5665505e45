"""Every command ends, however the loops nest, and says where the work ran out."""

import pytest

import rulewright

GAME = """
format: 1
game: treadmill
players: 2
counters: {laps: {per: player}}
phases:
  game: {effect: do turn}
  turn: {per: player, effect: take an action}
actions:
  rest: {during: turn, effect: gain 1 laps}
"""
HUGE = "sum of (sum of i * j for each j from 1 to 2000) for each i from 1 to 2000"


@pytest.fixture(autouse=True)
def small_budget(monkeypatch):
    monkeypatch.setattr("rulewright.limits.WORK", 50_000)


@pytest.mark.parametrize(
    "more",
    [
        f"checks:\n  big: {{that: ({HUGE}) > 0}}\n  bigger: {{that: ({HUGE}) > 1}}",
        f"values:\n  big: {HUGE}\n  score: big",
        f"values:\n  score: part(2000)\n  part: {{takes: {{n: number}}, is: {HUGE.replace('2000', 'n')}}}",
        "values:\n  big: size of (union of (each i from 1 to 40000) for each j from 1 to 40000)",
    ],
)
@pytest.mark.parametrize("command", [["check"], ["export", "--to", "json"], ["sheets"]], ids=lambda c: c[0])
def test_a_figure_that_takes_too_long_is_refused(write_pack, cli, more, command):
    result = cli(*command, write_pack({"game.yaml": GAME, "more.yaml": more}))
    said = result.out + result.err
    assert (result.status, said.count("error[over-limit]")) == (1, 1)
    assert "more.yaml:2:" in said


def test_a_figure_within_the_budget_is_worked_out(write_pack):
    more = "checks: {gauss: {that: (sum of i for each i from 1 to 10000) is 50005000}}"
    assert rulewright.check_pack(write_pack({"game.yaml": GAME, "more.yaml": more})) == []
