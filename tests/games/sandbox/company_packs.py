"""Whole games of random rules in which players act at once, drop out, win, lose and are told things."""

import re
from textwrap import indent

from tests.games.sandbox.packs import RandomPack
from tests.games.sandbox.writer import Writer

PASSES = ["move hand to hand of next of player", "move top of hand to hand of previous of player"]
STATEMENTS = [
    *PASSES,
    "move top of deck to rack",
    "swap hand with hand of <player>",
    "swap rack with pile",
    "swap top of hand with top of pile",
    "swap bottom of rack with top of hand of <player>",
    "reveal whether top of rack is red",
    "reveal power of top of rack of next of player to <player>",
    "reveal hand to <player>",
    "look at code of <player>",
    "reveal code",
    "reveal rack to each player where <truth> in secret",
    "reveal top of deck to <player> in secret",
    "set code to <number>",
    "gain prize [5, 2] for most (<number>) with ties <ties> coins",
    "add prize -3 for fewest camp with ties <ties> to tally",
    "add seat of player to tally",
    "set first_player to next of player",
    "set leader to next_in_turn",
    "reverse the turn order",
    "if <truth>: drop out of the round",
    "if <truth> and <truth> and <truth>: <ending>",
]
CHOICES = [
    "choose a unit in rack without looking: move unit to camp",
    "choose a unit in hand: move unit to hand of next of player",
    "choose a unit in pile: move unit to camp",
    "may choose a n from 1 to 3: add n to tally",
]
WORDS = {
    "ties": ["pooled", "split", "friendly", "lowered", "cancelled"],
    "ending": [
        "win the game",
        "lose the game",
        "lose the game",
        "drop out of the game",
        "end game won by nobody",
    ],
}
TURNS = ["do turn", "do turn until laps > 5", "do turn until all have passed"]


class CompanyWriter(Writer):
    def __init__(self, seed):
        super().__init__(seed)
        self.is_at_once = False

    def expression(self, type, scope, depth):
        return self.random.choice(WORDS[type]) if type in WORDS else super().expression(type, scope, depth)

    def at_once(self):
        self.is_at_once = True
        lines = [self.random.choice(CHOICES), self.block({}, 1), self.random.choice(CHOICES)]
        self.is_at_once = False
        passing = [
            self.random.choice(PASSES),
            self.random.choice(CHOICES),
        ]  # apart, so that none is sent twice
        return "\n".join(
            "for each player at once:\n" + indent("\n".join(part), "  ") for part in (lines, passing)
        )

    def _statement(self, scope, depth):
        if self._sometimes(0.5):
            line = self.fill(self.random.choice(STATEMENTS + CHOICES), scope, 1)[0]
        else:
            line = super()._statement(scope, depth)
        is_unfit = "stop" in line.split() or (line not in CHOICES and re.search(r"move .* to .* of ", line))
        return self._statement(scope, depth) if self.is_at_once and is_unfit else line


def company_pack(seed):
    pack = RandomPack(seed, CompanyWriter)
    writer, chooser = pack.writer, pack.writer.random
    if teams := chooser.choice(["", "", "everyone", "seat of player mod 2", "seat of player mod 3"]):
        pack.game["teams"] = teams
    pack.add("zones", "rack", per="player", visible="others", holds="unit")
    pack.add("counters", "code", per="player", visible=chooser.choice(["owner", "others", "nobody"]), max=9)
    pack.add("counters", "laps")
    pack.add("actions", "work", during="turn", effect=f"require laps < 9\n{writer.block({}, 1)}")
    pack.add("phases", "turn", per="player", effect=f"gain 1 laps\n{writer.block({}, 1)}\nmay take an action")
    lines = [
        "set laps to 0",
        "if no: reverse the turn order",
        writer.at_once(),
        chooser.choice(TURNS),
        writer.at_once(),
    ]
    pack.add("phases", "round", effect="\n".join(lines))
    pack.add(
        "phases",
        "game",
        effect="do deal\nfor each player: move top of deck to rack\nrepeat 2 times: do round",
    )
    return pack.files()
