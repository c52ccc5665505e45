"""The reasons against a move name nothing that is hidden from the mover."""

import json

import pytest

from rulewright import load_engine, load_pack
from tests.secrets.packs import parlour

HIDDEN = "Something that you can't see prevents it."
RULES = """
values: {fee: 0, may_dig: yes}
cards:
  mole: {rank: 7, count: 2, text: Nobody digs here., effect: "%s"}
actions:
  dig:
    during: turn
    effect: |
      %s
      do nothing
"""


def reasons_against_digging(write_pack, card, head):
    """In each of some deals in which the first player may not dig."""
    files = parlour("may take an action", RULES % (card, head.replace("\n", "\n      ")))
    engine = load_engine(load_pack(write_pack(files)))
    refusals = [refusal for seed in range(30) for refusal in engine.new_game(seed=seed).why_not()]
    assert refusals
    return [refusal["reasons"] for refusal in refusals]


@pytest.mark.parametrize(
    ("card", "head"),
    [
        ("forbid may_dig of opponent if this is in hand", "require may_dig"),
        ("increase fee of opponent by 3 if this is in hand", "pay fee coins"),
        ("forbid dig if this is in hand of next of player", "require may_dig"),
        ("forbid may_dig of opponent if this is in hand", "let free be may_dig\nrequire coins > 3"),
        ("do nothing", "pay rank of top of hand of next of player coins"),
        ("do nothing", "require top of deck is mole\nrequire top of vault of next of player is spy"),
    ],
)
def test_a_hidden_cause_gives_the_same_reason_in_every_deal(write_pack, card, head):
    [reasons] = {json.dumps(each) for each in reasons_against_digging(write_pack, card, head)}
    assert [(each["rule"], each["text"]) for each in json.loads(reasons)] == [("turn", HIDDEN)]


def test_an_open_reason_does_not_tell_whether_there_is_a_hidden_one_too(write_pack):
    card = "forbid may_dig of opponent if this is in hand"
    found = reasons_against_digging(write_pack, card, "require may_dig\npay 2 coins")
    assert {reason["text"] for reasons in found for reason in reasons} == {
        "It costs 2 coins, and you have 0."
    }


def test_a_price_that_depends_on_a_hidden_card_is_not_given(write_pack):
    def prices(card):
        files = parlour("gain 9 coins\nmay take an action", RULES % (card, "pay fee + 2 coins"))
        engine = load_engine(load_pack(write_pack(files, card.split()[2])))
        return {
            price["text"]
            for seed in range(30)
            for own in engine.new_game(seed=seed).prices().values()
            for price in own
        }

    assert prices("increase fee by 3 if this is in hand") == {"2 coins", "5 coins", "8 coins"}  # 0 to 2 moles
    assert prices("increase fee of opponent by 3 if this is in hand") == set()


def test_a_card_in_the_movers_own_hand_is_named(write_pack):
    found = reasons_against_digging(write_pack, "forbid may_dig if this is in hand", "require may_dig")
    assert {reason["text"] for reasons in found for reason in reasons} == {"Nobody digs here."}
