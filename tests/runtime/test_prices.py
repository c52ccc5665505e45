"""What a move costs, and which reasons really refuse one that leads to further choices."""

import pytest

from tests.building import build, play

# Room 1 costs 2, room 2 costs 4, and room 3, with its balcony, costs 6 + 3.
INN = """
counters:
  coins: {name: coin, plural: coins, per: player, start: 9}
  nerve: {per: player, start: 3, min: 2}
  larder: {per: player, by: [bread, ale], start: 1}
  booked: {}
  closed: {}
values:
  rate: {takes: {room: number}, is: room * 2}
phases:
  main: {effect: "may take an action"}
actions:
  rent:
    during: main
    effect: |
      choose a room in [1, 2, 3]
      pay rate of room coins
      do nothing
  stay:
    during: main
    effect: |
      choose a night in [1]
      choose a room in [1, 2, 3]
      pay rate of room coins
      do nothing
  haggle: {during: main, effect: "pay 2 nerve\\ndo nothing"}
  tip: {during: main, effect: "pay 1 coin\\npay 1 nerve\\ndo nothing"}
  sup: {during: main, effect: "pay 1 larder(bread) and 1 larder(ale)\\ndo nothing"}
  feast: {during: main, effect: "pay 1 larder(bread) and 2 larder(ale)\\ndo nothing"}
rules:
  balcony: {text: A balcony is extra., effect: increase rate of room by 3 if room is 3}
  taken: {text: It is taken., effect: forbid stay if room is booked}
  holiday: {text: The inn is closed., effect: forbid stay if closed > 0}
"""


@pytest.fixture(scope="module")
def inn(tmp_path_factory):
    return build(tmp_path_factory.mktemp("inn"), INN)


def staged(inn, **counters):
    state = inn.new_game()
    for counter, amount in counters.items():
        state.stage({"set": counter, "to": amount})
    return state


def prices(state):
    found = state.prices()
    return {c["name"]: [price["text"] for price in found.get(c["action"], ())] for c in state.choices()}


def reasons(state, name):
    [move] = [move for move in state.why_not() if move["name"] == name]
    return {reason["text"]: reason.get("weight") for reason in move["reasons"]}


def test_each_legal_move_has_its_price(inn):
    assert prices(inn.new_game()) == {
        "rent 1": ["2 coins"],
        "rent 2": ["4 coins"],
        "rent 3": ["9 coins"],
        "stay 1": ["2 to 9 coins"],
        "tip": ["1 coin", "1 nerve"],
        "sup": ["1 bread", "1 ale"],
        "pass": [],
    }


def test_a_price_only_counts_the_choices_that_are_open(inn):
    assert prices(staged(inn, booked=1))["stay 1"] == ["4 to 9 coins"]
    assert prices(staged(inn, booked=1, coins=8))["stay 1"] == ["4 coins"]
    assert prices(play(staged(inn, booked=1), "stay 1")) == {"2": ["4 coins"], "3": ["9 coins"]}


def test_a_refusal_names_the_rule_that_raised_the_price(inn):
    state = staged(inn, coins=3)
    assert list(reasons(state, "rent 3")) == ["It costs 9 coins, and you have 3.", "A balcony is extra."]
    assert list(reasons(state, "rent 2")) == ["It costs 4 coins, and you have 3."]


def test_a_counters_minimum_is_not_part_of_the_price(inn):
    [text] = reasons(inn.new_game(), "haggle")
    assert text.startswith("It costs 2 nerve") and text.endswith("and you can spend 1.")


def test_a_refusal_names_what_is_short(inn):
    assert list(reasons(inn.new_game(), "feast")) == ["It costs 2 ale, and you have 1."]


def test_a_reason_is_weighed_by_the_choices_that_it_rules_out(inn):
    assert reasons(staged(inn, coins=3, closed=1), "stay 1") == {
        "The inn is closed.": None,
        "It costs at least 4 coins, and you have 3.": "incidental",
    }
    assert reasons(staged(inn, coins=3, booked=1), "stay 1") == {
        "It is taken.": "partial",
        "It costs at least 4 coins, and you have 3.": "partial",
    }
    # The cheapest room is taken, so its price is not the one to beat.
    assert reasons(staged(inn, coins=1, booked=1), "stay 1") == {
        "It costs at least 4 coins, and you have 1.": None,
        "It is taken.": "incidental",
    }
