"""What newcomers type: it is either read as meant, or the hint is a line that works."""

import pytest

from rulewright.diagnostics import Report
from rulewright.parse import Phrase, Phrasebook, parse_effect, parse_expression
from tests.parse.test_effects import outline, whole

PHRASES = Phrasebook(
    [Phrase("draw", "draw {n} card(s)", ("n",))],
    names=["first", "victory_points", "blue-gem", "money", "mill"],
)


def read(text):
    report = Report()
    return outline(parse_effect(whole(text), PHRASES, report)), report.diagnostics


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("Gain 3 coins.", "gain 3 coins"),
        ("Draw 2 cards. # at once", "draw 2 cards"),
        ("If coins > 3: Stop.\nElse: May draw 1 card.", "if coins > 3: stop\nelse: may draw 1 card"),
        ("move the top of the deck to hand", "move top of deck to hand"),
        ("end the game", "end game"),
        ("if a: stop\notherwise: end game", "if a: stop\nelse: end game"),
        ("pay 1 coin: stop\nOtherwise, end game.", "pay 1 coin: stop\nor else: end game"),
    ],
)
def test_a_harmless_habit_is_read_as_meant(typed, plain):
    assert read(typed) == (read(plain)[0], [])


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("each player gains 1 coin", "for each player: gain 1 coin"),
        ("Every opponent draws 2 cards.", "for each opponent: as opponent: draw 2 cards"),
        ("pay 2 coins to draw 1 card", "pay 2 coins: draw 1 card"),
        ("take 2 actions", "repeat 2 times: take an action"),
        ("Move Top Of Deck To Hand", "move top of deck to hand"),
        ("gain coins equal to level of this", "gain level of this coins"),
        ("gain 1,000 coins", "gain 1000 coins"),
        ("require coins > 3 and < 6", "require coins > 3 and coins < 6"),
        ("opponent loses 2 coins", "choose an opponent: as opponent: lose 2 coins"),
        ("You may draw 1 card.", "may draw 1 card"),
        ("+3 coins", "gain 3 coins"),
        ("take 3 coins", "gain 3 coins"),
        ("gain card’s price coins", "gain price of card coins"),
        ("gain 1 coin per card in your hand", "gain 1 coin for each card in hand"),
        ("gain 1 coin if coins > 3", "if coins > 3: gain 1 coin"),
        ("if coins = 3: stop", "if coins is 3"),
        ("if coins is at least 3 then stop", "if coins >= 3: stop"),
        (
            "if card.price != 3 && 1 < coins < 5: stop",
            "if price of card is not 3 and 1 < coins and coins < 5",
        ),
        ("unless a or b: stop", "if not (a or b)"),
        ("if a: stop\nelif b: stop\nelse: stop", "else if b"),
        ("coins += 1", "add 1 to coins"),
        ("let x = 3", "let x be 3"),
        ("repeat twice: stop", "repeat 2 times"),
        ("put this card into the discards", "move this to the discards"),
        ("move a card from hand to deck", "choose a card in hand: move card to deck"),
        ("choose 2 cards from hand", "choose 2 cards in hand"),
        ("choose at most 2 cards in hand", "choose up to 2 cards in hand"),
        ("when this is drawn: stop", "when this enters hand from deck"),
        ("when a card leaves hand to deck: stop", "when a card enters deck from hand"),
        ("when coins increases by 2: stop", "when coins increases by n if n is 2"),
        ("when coins > 3: stop", "as soon as coins > 3"),
        ("at the end of your turn: stop", "after turn"),
        ("next turn: stop", "at the start of your next turn"),
        ("until the start of your next turn: forbid buy", "until your next turn"),
        ("until coins > 3: stop", "while not (coins > 3)"),
        ("increase price by 2 this turn", "this turn: increase price by 2"),
        ("once a turn: after buy: stop", "once each turn"),
        ("once per turn: after buy: stop", "once each turn"),
        ("Whenever this is drawn: stop", "when this enters hand from deck"),
        ("whenever coins increases: stop", "when coins increases"),
        ("until end of turn: forbid buy", "this turn"),
        ("drop out of this round", "drop out of the round"),
        ("choose cards in hand totalling 5 price", "choose cards in hand totalling exactly 5 price"),
        ("gain total cost of those coins", "gain (sum of cost of piece for each piece in those) coins"),
        ("gain $2", "gain 2 money"),
        ("gain 2 money per Mill in hand", "gain 2 money for each mill in hand"),
        ("take another turn", "take an extra turn"),
        ("halve price of card", "divide price of card by 2"),
        ("may draw 1 card\nif you don't: stop", "or else"),
        ("gain 2 victory points", "gain 2 victory_points"),
        ("gain 2 blue-gem", 'gain 2 "blue-gem"'),
        ("gain first coins", 'gain "first" coins'),
        ("let count be 1\ngain count coins", 'gain "count" coins'),
    ],
)
def test_the_hint_is_the_line_that_was_meant(typed, meant):
    [found] = read(typed)[1]
    assert found.hint.endswith(f"Write `{meant}`.")


def test_an_expression_is_never_mended_into_a_statement():
    report = Report()
    parse_expression(whole("coins = 3"), PHRASES, report)
    assert [found.hint for found in report.diagnostics] == ["Write `coins is 3`."]


def test_lines_of_one_shape_keep_their_own_words():
    assert read('gain 3 coins\ngain 120   "old wood"') == ("(gain 3 coins); (gain 120 old wood)", [])


def test_an_else_belongs_to_the_if_that_it_lines_up_with():
    [found] = read("if a: stop\nelse:\n  if b: stop\nelse: end game")[1]
    assert found.place.line == 4
