"""What a designer marks up on a card is kept in the reference."""

import pytest

from rulewright.pack import load
from rulewright.sheets.reference import render_reference

GAME = """
format: 1
game: marked
kinds: {card: {fields: {motto: text}}}
values: {fee: 2}
cards:
  squire: {count: 3, reverse: knight, motto: "*Soon*", text: "**Pay {fee}** or ***flee***. Gain [star]. 3*4"}
  knight: {motto: Now, text: Charge.}
"""


@pytest.fixture
def files(write_pack):
    return render_reference(load(write_pack({"game.yaml": GAME})))


def test_emphasis_and_icons_are_printed_and_their_marks_are_not(files):
    page = files["reference.html"].decode()
    for expected in ("<b>Pay 2</b>", "<b><i>flee</i></b>", "<i>Soon</i>", 'aria-label="star"', "3*4"):
        assert expected in page


def test_a_card_with_two_faces_is_counted_once_and_names_its_other_side(files):
    text = files["reference.md"].decode()
    assert "3 cards" in text.lower()
    assert "Other side: [Knight]" in text
    assert "Other side: [Squire]" in text
