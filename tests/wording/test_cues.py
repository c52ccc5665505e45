"""What a player is asked and told in play is worded, and never quoted from the code."""

import pytest

from rulewright.engine import load_engine
from rulewright.pack import load
from tests.wording import bazaar


@pytest.fixture
def state(write_pack):
    def after_dealing(effect):
        files = bazaar.files(
            cards={"imp": {"kind": "unit", "element": "earth", "price": 1, "starts_in": "hand"}},
            phases={"opening": {"before": "turn", "per": "player", "effect": effect}},
        )
        pack = load(write_pack(files))
        return load_engine(pack.game, pack.setup).new_game(2, seed=0)

    return after_dealing


@pytest.mark.parametrize(
    ("effect", "prompt"),
    [
        ("may do nothing", "Yes, or pass?"),
        ("may pay 2 coins: draw 1 card", "Do you want to pay 2 coins to draw 1 card?"),
        ("may choose a card in hand: move card to discards", "Discard a card"),
        (
            "choose up to 2 cards in hand\nmove those under deck",
            "Put up to 2 cards from your hand on the bottom of the deck",
        ),
        ("choose a n from 1 to 3\ngain n coins", "Choose X, a number from 1 to 3"),
    ],
)
def test_a_prompt_says_what_the_choice_is_for(state, effect, prompt):
    assert state(effect).view(0)["decision"]["prompt"] == prompt


@pytest.mark.parametrize(
    ("head", "reason"),
    [
        ("choose a unit in hand where price of unit >= 3", "You can only do this if it costs 3 or more."),
        (
            "choose a unit in hand\n  require size of table > 1",
            "You can only do this if you have more than 1 card on your table.",
        ),
    ],
)
def test_a_reason_is_the_condition_in_words(state, head, reason):
    refusals = state(f"may:\n  {head}\n  move unit to table").why_not()
    assert [each["text"] for refusal in refusals for each in refusal["reasons"]] == [reason]
