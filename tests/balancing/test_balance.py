"""`balance` on games so small that each design's worth follows from the rules."""

import json
import re

import pytest

from benchmarks.allotment import GAME, true_worth
from rulewright import UsageError, balance, load_pack
from rulewright.balancing.report import html_report

# Seat 1 takes a stall, then seat 2. The dice only spread the scores.
FAIR = """
    format: 1
    game: fair
    players: 2
    kinds:
      stall: {starts_in: market, fields: {takings: number}}
      ticket: {starts_in: deck}
    zones:
      market: {}
      pitch: {per: player, in_play: yes}
      deck: {visible: nobody}
      hand: {per: player, visible: owner}
    counters:
      coins: {per: player}
    values:
      prize: 3
      score: coins + (sum of takings of stall for each stall in pitch)
    cards:
      tombola: {kind: stall, takings: 3, count: 2}
      hoopla: {kind: stall, takings: 1, count: 2}
      raffle: {kind: ticket, count: 4, effect: gain 3 coins}
    phases:
      game:
        effect: |
          shuffle deck
          for each player: move top of deck to hand
          do turn
          for each player:
            choose a luck from 0 to 17 at random: gain luck coins
      turn:
        per: player
        effect: |
          choose a stall in market: move stall to pitch
          may take an action
    actions:
      redeem:
        during: turn
        effect: |
          choose a ticket in hand
          require coins >= 0
          remove ticket
          do effect of ticket
"""


@pytest.fixture
def expansion(write_pack):
    def write(cards, more=""):
        write_pack({"game.yaml": FAIR}, name="fair")
        module = f"format: 1\nmodule: extra\nextends: fair\ncards:\n  {cards}\n{more}"
        return write_pack({"module.yaml": module}, name="extra")

    return write


@pytest.fixture
def allotment(write_pack):
    return lambda weight: load_pack(write_pack({"game.yaml": GAME.format(weight=weight)}))


def judged(folder, games=300, **settings):
    [worth] = balance(load_pack(folder), games, bots=["greedy"], **settings).designs.values()
    return worth


def test_the_truth_is_worked_out_rightly():
    # Against sizes 1 to 6, a 7 and an 8 are always kept, and a 0 and a 1 never make a difference.
    assert true_worth(8) - true_worth(7) == pytest.approx(1)
    assert true_worth(0) == pytest.approx(true_worth(1))


@pytest.mark.parametrize(("weight", "verdict"), [(1, "weak"), (4, "fair"), (8, "strong")])
def test_the_interval_holds_the_true_worth(allotment, weight, verdict):
    worth = balance(allotment(weight), only=["marrow"], bots=["greedy"]).designs["marrow"]
    assert worth.verdict == verdict
    assert worth.points.low < true_worth(weight) < worth.points.high
    assert worth.games < 2000  # it stopped once that was clear


def test_a_plain_card_that_is_too_poor_to_use_is_weak(allotment):
    worth = balance(allotment(1), 128, only=["marrow"], bots=["greedy"]).designs["marrow"]
    assert worth.verdict == "weak"
    assert worth.paid < 10


def test_a_design_from_a_market_is_worth_its_lead_over_the_next_best(expansion):
    worth = judged(expansion("carousel: {kind: stall, takings: 10, count: 2}"))
    assert (worth.verdict, worth.way, worth.points.estimate) == ("strong", "offered", 10 - 3)
    assert worth.drawn == worth.used == worth.paid == 2 * worth.games


def test_what_a_rival_gains_counts_too(expansion):
    # Without the only copy, seat 1 makes do with 3, and seat 2 gets the 10 instead of its 3.
    assert judged(expansion("carousel: {kind: stall, takings: 10}")).points.estimate == 2 * (10 - 3)


def test_a_design_that_nobody_wants_is_weak(expansion):
    worth = judged(expansion("puddle: {kind: stall, takings: -1}"))
    assert (worth.verdict, worth.used) == ("weak", 0)


def test_a_text_that_the_bots_never_try_is_not_called_weak(expansion):
    # It is the best stall by far, but only at the very end, which is too late for `greedy` to see.
    card = 'goldmine: {kind: stall, takings: -1, count: 2, effect: "after game: gain 50 coins"}'
    worth = judged(expansion(card))
    assert (worth.verdict, worth.used) == ("unknown", 0)
    steered = judged(expansion(card, "values:\n  bot_bonus: 20 * (count of goldmine in pitch)\n"))
    assert steered.verdict == "strong"


def test_an_exact_copy_is_fair(expansion):
    worth = judged(expansion("lottery: {kind: ticket, effect: gain 3 coins}"))
    assert (worth.verdict, worth.points.estimate, worth.paid) == ("fair", 0, worth.used)


def test_a_wild_card_does_not_make_its_neighbour_look_fair(expansion):
    cards = "jackpot: {kind: ticket, effect: gain 200 coins}\n  double: {kind: ticket, effect: gain 6 coins}"
    found = balance(load_pack(expansion(cards)), 128, bots=["greedy"]).designs
    assert (found["double"].verdict, found["double"].points.estimate) == ("strong", 6 - 3)
    assert found["double"].margin == pytest.approx(7.3 / 5, rel=0.25)  # as the dice alone make it


def test_a_rare_windfall_does_not_widen_its_own_margin(expansion):
    # It gives 300 one time in 30, and else 3 as the raffle does: nearly 10 more on average.
    effect = '"choose a luck from 1 to 30 at random: gain (if luck is 1 then 300 else 3) coins"'
    worth = judged(expansion(f"lottery: {{kind: ticket, count: 2, effect: {effect}}}"), 128)
    assert worth.margin == pytest.approx(7.3 / 5, rel=0.25)
    assert worth.verdict != "fair"


def test_a_card_that_never_pays_is_never_fair(expansion):
    effect = "gain 200 coins for each hoopla in pitch"  # and nobody takes one
    folder = expansion(f"jackpot: {{kind: ticket, count: 2, effect: {effect}}}")
    worth = judged(folder)
    assert (worth.verdict, worth.paid) == ("unknown", 0)
    assert worth.used > 20
    assert "never paid" in worth.text


def test_bots_can_be_steered_to_where_it_pays(expansion):
    card = "jackpot: {kind: ticket, count: 2, effect: gain 200 coins for each hoopla in pitch}"
    worth = judged(expansion(card, "values:\n  bot_bonus: 5 * (count of hoopla in pitch)\n"))
    assert (worth.verdict, worth.points.estimate) == ("strong", 200 - 3)


@pytest.mark.parametrize(
    ("card", "more", "reason"),
    [
        ("dream: {kind: ticket, starts_in: nothing}", "", "no player was ever dealt it"),
        (
            "forgery: {kind: ticket, count: 4}",
            "rules:\n  no_fakes: {effect: forbid redeem if ticket is a forgery}",
            "never allowed “redeem”",
        ),
    ],
)
def test_unknown_comes_with_its_reason(expansion, card, more, reason):
    worth = judged(expansion(card, more))
    assert worth.verdict == "unknown"
    assert reason in worth.text


def test_advice_names_the_command_that_a_flag_belongs_to(expansion):
    pack = load_pack(expansion("dream: {kind: ticket, starts_in: nothing}"))
    found = balance(pack, 20, bots=["greedy"])
    assert "run `rulewright balance` with `--from`" in "".join(found.summary())
    assert "run <code>rulewright balance</code> with <code>--from</code>" in html_report(found)


def test_only_a_text_that_no_rule_carries_out_is_left_out(expansion):
    cards = "idea: {kind: ticket, text: Wish.}\n  charm: {kind: ticket, count: 2, text: Gain 20 coins.}"
    rule = 'rules:\n  charmed: {effect: "after redeem if ticket is a charm: gain 20 coins"}'
    found = balance(load_pack(expansion(cards, rule)), 128, bots=["greedy"])
    assert list(found.designs) == ["charm"]
    assert (found.designs["charm"].verdict, found.designs["charm"].points.estimate) == ("strong", 20 - 3)
    assert "as they have no effect yet: Idea." in "".join(found.summary())


def test_varying_a_value_gives_the_fair_range(expansion):
    pack = load_pack(expansion("lottery: {kind: ticket, count: 2, effect: gain prize coins}"))
    found = balance(pack, 200, vary="prize=0..6", bots=["greedy"])
    # The dice give a lead a deviation of 7.3, so fair is within about 1.5 of the raffle's 3.
    assert found.fair == (2, 4)
    curve = found.curve_of("lottery")
    assert [curve[prize].points.estimate for prize in range(1, 7)] == [-2, -1, 0, 1, 2, 3]
    assert [curve[prize].verdict for prize in (0, 1, 6)] == ["unknown", "weak", "strong"]
    assert "prize is fair from 2 to 4." in html_report(found)


def test_the_command_varies_a_field_and_writes_a_report(expansion, cli, tmp_path):
    folder = expansion("carousel: {kind: stall, name: <b>Carousel</b>, takings: 10, count: 2}")
    arguments = ["--vary", "carousel.takings=4,9", "--bots", "greedy", "--report", "out.html", "--jobs", "1"]
    cli("balance", folder, *arguments, "--games", "10")  # a report may replace an earlier one
    run = cli("balance", folder, *arguments, "--format", "json")
    found = json.loads(run.out)
    assert run.status == 0
    assert found["designs"]["carousel"]["verdict"] == "strong"
    assert found["designs"]["carousel"]["points"] == {"estimate": 7, "low": 7, "high": 7}
    assert found["fair"] == [4, 4]
    page = (tmp_path / "out.html").read_text()
    assert page.count("<svg") == 2
    assert "&lt;b&gt;Carousel" in page
    assert "<b>" not in page
    assert "carousel.takings is fair at 4. Nothing below that was tried." in page


def test_compare_judges_what_differs(write_pack, cli):
    write_pack({"game.yaml": FAIR}, name="old")
    write_pack({"game.yaml": FAIR.replace("takings: 3", "takings: 9")}, name="new")
    run = cli("balance", "new", "--compare", "old", "--bots", "greedy", "--jobs", "1")
    assert "Tombola is strong: being free to take it is worth 8.0 points more" in run.out
    assert "Hoopla" not in run.out


def test_workers_give_the_same_results(allotment):
    settings = {"only": ["marrow"], "bots": ["greedy"], "games": 128}
    assert balance(allotment(5), jobs=2, **settings).as_json() == balance(allotment(5), **settings).as_json()


def test_a_cluster_learns_and_judges_as_one_process_does(allotment, monkeypatch, tmp_path):
    from distributed import LocalCluster

    def run(cache, **settings):
        monkeypatch.setattr("rulewright.playtest.learning.cache.user_cache_path", lambda _: tmp_path / cache)
        return balance(allotment(8), 64, only=["marrow"], learn=100, **settings).as_json()

    here = {"protocol": "tcp", "host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "processes": False}
    with LocalCluster(n_workers=1, threads_per_worker=2, **here) as cluster:
        spread = run("one", scheduler=cluster.scheduler_address)
    assert spread == run("another")
    assert spread["designs"]["marrow"]["verdict"] == "strong"


def test_a_late_start_can_be_varied(expansion):
    folder = expansion("lottery: {kind: ticket, count: 0, effect: gain prize coins}")
    given = "create lottery in hand\\ndo turn"
    (folder / "scenarios.yaml").write_text(f'scenarios:\n  late: {{given: "{given}", expect: coins is 0}}')
    found = balance(load_pack(folder), 64, bots=["greedy"], start="late", vary="prize=5,9")
    assert [worth.points.estimate for worth in found.curve_of("lottery").values()] == [5 - 3, 9 - 3]


def test_ctrl_c_gives_the_results_so_far(allotment):
    def interrupt(stage, done, total):
        if done >= 20:
            raise KeyboardInterrupt

    found = balance(allotment(5), only=["marrow"], bots=["greedy"], stages=interrupt)
    assert found.interrupted
    assert 20 <= found.designs["marrow"].games <= 64


def test_a_fault_is_saved_and_the_rest_go_on(expansion, cli, tmp_path):
    folder = expansion("dud: {kind: ticket, effect: gain 1 / coins coins}")
    run = cli("balance", folder, "--bots", "random", "--games", "40")
    assert run.status == 1
    assert "Faults in the rules" in run.out
    assert list((tmp_path / "faults").iterdir())


@pytest.mark.parametrize(
    ("settings", "says"),
    [
        ({"only": ["marow"]}, "Did you mean `marrow`?"),
        ({}, "Name those to judge"),
        ({"vary": "marrow.weight"}, "should look like"),
        ({"vary": "marrow.wieght=1..3"}, "Did you mean `weight`?"),
        ({"vary": "marrow=1..3"}, "which number"),
        ({"vary": "rain=1..3"}, "no named number"),
        ({"vary": "marrow.weight=1..999999999"}, "40 is the most"),
        ({"vary": "marrow.count=-1..1"}, "can't be varied so"),
    ],
)
def test_a_wrong_call_says_why(allotment, settings, says):
    with pytest.raises(UsageError, match=re.escape(says)):
        balance(allotment(4), bots=["random"], **settings)
