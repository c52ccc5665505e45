"""Every command ends, however the loops nest, and says where the work ran out."""

from textwrap import indent

import pytest

import rulewright
from rulewright.engine import generate
from tests.building import play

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
    monkeypatch.setattr("rulewright.runtime.state.WORK_LIMIT", 50_000)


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


def doubling(section, entry, last):
    """Thirty entries, each of which uses the next twice."""
    entries = [f"  step{n}: {entry.replace('NEXT', f'step{n + 1}')}" for n in range(30)]
    return "\n".join([f"{section}:", *entries, f"  step30: {last}"])


def with_a_sprint(effect, more=""):
    return {
        "game.yaml": GAME + "  sprint:\n    during: turn\n    effect: |\n" + indent(effect, " " * 6),
        "more.yaml": more or "cards: {}",
    }


PILE = "zones: {pile: {}}\ncards: {stone: {count: 99, starts_in: pile}}"
RUNAWAYS = {
    "repeats": with_a_sprint("repeat 90000 times:\n  repeat 90000 times: gain 1 laps"),
    "short repeats": with_a_sprint(
        "".join(f"{'  ' * n}repeat 9 times:\n" for n in range(12)) + " " * 24 + "gain 1 laps"
    ),
    "while": with_a_sprint("repeat 9000 times:\n  set laps to 0\n  while laps < 9000: gain 1 laps"),
    "pieces": with_a_sprint(
        "".join(f"{'  ' * n}for each stone in pile:\n" for n in range(6)) + " " * 12 + "gain 1 laps",
        PILE,
    ),
    "a small loop that comes round often": with_a_sprint(
        "repeat 20000 times:\n  for each stone in pile: gain 1 laps", PILE
    ),
    "a small loop in a value": with_a_sprint(
        "repeat 20000 times: gain heavy(laps) laps",
        PILE + "\nvalues: {heavy: {takes: {n: number}, is: count of stones in pile where n >= 0}}",
    ),
    "ranges": with_a_sprint("repeat 9000 times: gain size of (each n from laps to laps + 9000) laps"),
    "a loop that could ask": with_a_sprint(
        "while laps >= 0:\n  repeat 9000 times: gain 1 laps\n  if laps < 0:\n    may gain 1 laps"
    ),
    "calls": with_a_sprint(
        "do step0", doubling("phases", '{effect: "do NEXT\\ndo NEXT"}', "{effect: gain 1 laps}")
    ),
    "a head": with_a_sprint(
        "".join(f"choose a {name} from 0 to 1000\n" for name in "xyz")
        + "require x + y + z < laps\ngain 1 laps"
    ),
}


@pytest.mark.parametrize("files", RUNAWAYS.values(), ids=RUNAWAYS)
def test_a_step_of_play_that_takes_too_long_is_a_fault_on_a_line_of_it(write_pack, files):
    engine = rulewright.load_engine(rulewright.load_pack(write_pack(files)))
    with pytest.raises(engine.RuleFault, match="steps without a decision") as caught:
        play(engine.new_game(), "sprint")
    assert caught.value.file.endswith("more.yaml") or caught.value.line > GAME.count("\n") + 2


@pytest.mark.parametrize(("stones", "pays"), [(99, False), (900, True)])
def test_a_single_loop_over_a_zone_only_pays_on_a_large_table(write_pack, stones, pays):
    files = with_a_sprint(
        "gain (count of stones in pile where laps > 0) laps", PILE.replace("99", str(stones))
    )
    pack = rulewright.load_pack(write_pack(files))
    assert ("s.metered(" in generate(pack.game, pack.setup)["rules.py"]) == pays


def test_each_move_and_each_question_has_a_budget_of_its_own(write_pack):
    more = "values: {score: sum of n for each n from laps to laps + 30000}"
    files = with_a_sprint("repeat 30000 times: gain 1 laps", more)
    state = play(
        rulewright.load_engine(rulewright.load_pack(write_pack(files))).new_game(), "sprint", "sprint"
    )
    assert [state.value("score") for _ in range(3)] == [sum(range(30000, 60001))] * 3


def test_a_playtest_stops_at_the_first_such_fault(write_pack, cli):
    result = cli("simulate", write_pack(RUNAWAYS["repeats"]), "--games", "100000", "--jobs", "1")
    assert result.status != 0
    assert "game.yaml:14: in sprint: this takes over" in result.err
