"""`why`, `why_not`, `fired` and `stage`, on one small shop."""

import pytest

from tests.building import build, line_of, names, play

SHOP = """
kinds:
  ware: {starts_in: shelf, fields: {price: number, heavy: {type: truth, default: no}}}
cards:
  apple: {kind: ware, price: 1}
  anvil: {kind: ware, price: 9, heavy: yes}
  brick: {kind: ware, price: 1, heavy: yes}
zones: {shelf: {}, bag: {per: player, capacity: 2}}
counters: {coins: {per: player, start: 3, max: 20}, strength: {per: player}}
values:
  tax: 2
  liftable: {takes: {ware: ware}, is: yes}
procedures:
  tip: {phrase: leave a tip, effect: "may pay 1 coin: do nothing"}
  close: {phrase: close the shop, effect: move shelf to box}
phases:
  main: {effect: "take an action or else gain 5 strength"}
actions:
  buy:
    during: main
    effect: |
      choose a ware in shelf
      require ware is liftable
      pay price of ware coins
      move ware to bag
rules:
  surtax: {effect: increase tax by 3}
  doubling: {effect: multiply tax by 2}
  relief: {effect: limit tax to at most 6}
  too_heavy: {text: You can't lift it., effect: forbid liftable of ware if ware is heavy}
  luxury: {text: Luxuries are banned., effect: forbid buy if price of ware > 5}
  strong_arms: {effect: waive too_heavy if strength > 0}
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("shop")


@pytest.fixture(scope="module")
def shop(folder):
    return build(folder, SHOP)


def test_why_gives_the_base_and_each_modifier_by_stage(shop, folder):
    answer = shop.new_game().why("tax")
    steps = [(step["rule"], step["change"], step["result"]) for step in answer["steps"]]
    assert steps == [
        ("tax", "base", 2),
        ("doubling", "multiply", 4),
        ("surtax", "increase", 7),
        ("relief", "at_most", 6),
    ]
    assert answer["value"] == 6
    assert answer["steps"][2]["line"] == line_of(folder, "surtax")


def test_why_not_gives_every_reason_against_each_move(shop):
    state = shop.new_game()
    refused = {move["name"]: move["reasons"] for move in state.why_not()}
    assert names(state) == ["buy apple"]
    assert set(refused) == {"buy anvil", "buy brick"}
    assert {reason["rule"] for reason in refused["buy anvil"]} == {"luxury", "too_heavy", "buy"}
    assert refused["buy anvil"][-1]["text"] == "It costs 9 coins, and you have 3."
    assert [reason["text"] for reason in refused["buy brick"]] == ["You can't lift it."]


def test_a_waiver_fires_when_it_takes_effect(shop):
    state = shop.new_game(traced=True)
    assert (state.fired["too_heavy"] > 0, state.fired["strong_arms"], state.fired["buy"]) == (True, 0, 0)
    state.stage({"set": "strength", "to": 1})
    assert play(state, "buy brick").fired["strong_arms"] > 0
    assert state.fired["buy"] == 1
    assert set(state.fired) == set(shop.CATALOG["rules"])


def test_a_staged_procedure_may_ask_before_the_decision_comes_back(shop):
    state = shop.new_game()
    state.stage({"run": "tip", "seat": 1})
    assert (state.current_player, names(state)) == (1, ["yes", "pass"])
    play(state, "yes")
    assert (state.current_player, names(state)) == (0, ["buy apple"])
    assert shop.load(state.save()).view(1)["seats"][1]["counters"]["coins"] == 2


def test_or_else_runs_when_an_edit_leaves_no_option(shop):
    state = shop.new_game()
    state.stage({"run": "close"})
    assert state.is_terminal
    assert state.view(0)["seats"][0]["counters"]["strength"] == 5


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        ({"put": "aple", "zone": "bag"}, "did you mean 'apple'"),
        ({"put": "apple", "zone": "bag", "seat": 2}, "no seat 2"),
        ({"set": "coins", "to": 21}, "above 20"),
        ({"set": "coins", "to": "many"}, "not a number"),
        ({"set": "coins"}, "needs a `to`"),
        ({"run": "buy"}, "no phase or procedure"),
        ({"move": "apple"}, "put, set, run"),
    ],
)
def test_a_bad_edit_changes_nothing(shop, edit, message):
    state = shop.new_game()
    before = state.view(0), state.save()
    with pytest.raises(ValueError, match=message):
        state.stage(edit)
    assert (state.view(0), state.save()) == before


def test_a_piece_is_not_put_in_a_full_zone(shop):
    state = shop.new_game()
    for _ in range(2):
        state.stage({"put": "apple", "zone": "bag", "seat": 1})
    with pytest.raises(ValueError, match="full"):
        state.stage({"put": "apple", "zone": "bag", "seat": 1})
    assert state.view(0)["seats"][1]["zones"]["bag"] == [{"design": "apple"}] * 2
