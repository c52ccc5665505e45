"""The log says what changed a counter, but names no card that is hidden from its reader."""

from rulewright import load_engine, load_pack
from rulewright.play.news import condense_log
from tests.secrets.packs import parlour

RULES = """
cards:
  mole: {name: Mole, rank: 7, count: 0, effect: "after dig: gain 2 coins"}
  gift: {name: Gift, rank: 8, count: 0, effect: gain 4 coins}
rules:
  luck: {name: Luck, effect: "after dig: gain 8 coins"}
actions:
  dig: {name: Dig, during: turn, effect: "gain 1 coin\\ngain 1 coin"}
"""
TURN = """
gain 16 coins
create mole in vault
create gift in hand
shuffle vault
shuffle hand
for each gift in hand: do effect of gift
take an action
"""


def test_each_change_has_its_cause_as_far_as_the_seat_may_know(write_pack):
    state = load_engine(load_pack(write_pack(parlour(TURN, RULES)))).new_game()
    state.apply(state.legal_actions()[0])

    def changes(seat):
        lines = condense_log(state.log(seat, causes=True))
        return [line.removeprefix("Seat 1's coins: ") for line in lines if line.startswith("Seat 1's coins")]

    def causes(seat):
        return {line.split(", now")[0]: line.partition("because of ")[2] for line in changes(seat)}

    public = {"+16": "", "+1, +1": "“Dig”.", "+8": "“Luck”."}
    assert causes(0) == public | {"+4": "Gift.", "+2": "Mole."}
    assert causes(1) == public | {"+4": "a hidden card.", "+2": "a hidden card."}
    assert not any("because" in line for line in state.log(0))
