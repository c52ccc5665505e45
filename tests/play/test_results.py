"""How an ending and a secret are put to the people at the table."""

import re

import pytest
from rich.console import Console

from rulewright.play.results import name_winners
from rulewright.play.secrets import know_the_same
from rulewright.play.table import TablePicture
from tests.company.packs import build

FIRST = "for each player where seat of player is 1:\n  "


@pytest.mark.parametrize(
    ("rules", "told"),
    [
        ({"game": f"{FIRST}gain 1 coin"}, "Seat 1 wins"),
        ({"game": "do nothing"}, "Seats 1, 2 and 3 tie"),
        ({"game": f"{FIRST}gain 1 coin", "teams": "seat of player mod 2"}, "Seats 1 and 3 win"),
        ({"game": "do nothing", "teams": "seat of player mod 2"}, "Seats 1, 2 and 3 tie"),
        ({"game": "do nothing", "teams": "everyone"}, "Everyone wins"),
        ({"game": "end the game won by nobody"}, "Nobody wins"),
        ({"game": "end the game won by each player where seat of player > 1"}, "Seats 2 and 3 win"),
    ],
)
def test_the_winners_are_named(tmp_path, rules, told):
    _, engine = build(tmp_path, **rules)
    assert name_winners(engine.new_game().view(0)) == told


@pytest.mark.parametrize(("when", "may_share"), [("", True), (" at once", False)])
def test_nobody_may_watch_a_sealed_choice(tmp_path, when, may_share):
    game = f"for each player{when}:\n  choose a bid from 1 to 5\n  gain bid coins"
    _, engine = build(tmp_path, game=game, counters={"code": {"per": "player"}})
    assert know_the_same(engine.new_game(), 0, 1) is may_share


def test_the_terminal_shows_what_was_told_and_what_is_unknown(tmp_path):
    game = (
        f"shuffle deck\n{FIRST}move top of deck to rack\n  reveal colour of top of rack\n  may: gain 1 coin"
    )
    _, engine = build(tmp_path, game=game)
    console = Console(record=True, width=80)
    console.print(TablePicture(engine.CATALOG, engine.new_game().view(0), []))
    text = console.export_text()
    assert re.search(r"face down \(known: (red|blue)\)", text) and text.count(": ?") == 2
