"""The shapes of random rules for docs/designers/timing.md, choices of several and piles.

`<lasting>` is a block of lasting lines, `<trigger>` one of triggers, `<later>` one that outlives its effect,
and `<those>` one that has the pronouns. A key of `WORDS` is one of its words.
"""

WORDS = {
    "period": ["turn", "turn", "round", "game", "work", "trade"],
    "phase": ["turn", "turn", "round"],
    "past": ["this turn", "this turn", "this round", "this game", "last turn", "last round", "this work"],
    "action": ["trade", "raid"],
    "doer": ["", "", " by anyone", " by opponent"],
    "whose": ["", "", " of anyone", " of opponent"],
    "whose_zone": ["", " of anyone", " of next of player"],
    "origins": ["hand", "deck", "play", "pile", "hand or deck", "play or pile or box"],
    "place": ["hand", "camp", "pile", "deck", "play", "box"],
    "own_place": ["hand", "camp", "play"],
    "counter": ["coins", "coins", "mood", "stock(red)"],
    "way": ["increase", "decrease", "change"],
    "few": ["1", "2", "2", "3", "(pace)", "(mood mod 3)"],
    "offered": [
        "units in hand",
        "units in pile",
        "units in camp of next of player",
        "red units in hand with pile",
        "units in pile with hand where power of unit > 1",
    ],
    "may": ["", "may "],
}
QUESTIONS = {
    "number": [
        "count of unit spent<doer> <past>",
        "count of work<doer> <past>",
        "count of <action><doer> <past>",
        "sum of power of unit for each unit that entered <place><whose> <past>",
        "count of red unit that left <place><whose> <past>",
        "count of card that entered <place> from <origins> <past>",
        "<counter> gained <past>",
        "coins of <player> lost <past>",
        "wounds of <unit> gained <past>",
        "sum of (count of card spent<doer> while unit was in <place>) for each unit in <zone>",
        "sum of (<counter> gained while unit was in <place>) for each unit in <zone>",
        "count of relic unit in <zone>",
        "count of unit in play<whose_zone>",
        "sum of power of unit for each unit in camp of anyone",
        "kinds of <zone>",
        "kinds of <unit>",
        "count of different unit in <zone>",
        "count of unit in <zone> with different hue",
        "count of unit in <zone> with the highest power",
        "count of gem in a unit in <zone> where power of unit > 1",
        "sets(<zone>, [scout, scout, guard])",
        "sets(<zone>, [red, green])",
        "bonus",
        "bonus of <player>",
    ],
    "truth": [
        "during your <period>",
        "during <period>",
        "player of this <period> is <player>",
        "<unit> was spent <past>",
        "<unit> entered <place> <past>",
        "<unit> is in play",
        "<unit> has cry",
        "any cry unit in <zone>",
        "origin of <unit> is deck",
    ],
    "units": ["each unit spent<doer> <past>", "each unit that left <place> <past>"],
}
CALLS = [
    "work <number> hours",
    "spend <unit>",
    "spend <units>",
    "do effect of <unit>",
    "do cry of <unit>",
    "do cry of <unit> as <unit>",
    # Each turn refuels, so these need a bound of their own.
    "if extra_runs < 6:\n  add 1 to extra_runs\n  take an extra <phase>",
    "skip your next <phase>",
    "<may>do <action>",
    "<may>do <action> where <truth>\nif you do:<block>\nelse:<block>",
    "<may>do trade without paying",
    "<may>do trade without paying coins where power of unit > 1",
    "<may>do <action>:<lasting>\nor else:<block>",
    "may take an action of turn\nif you do:<block>",
]
DURATIONS = [
    "this <period>:<lasting>",
    "this <period>:<lasting>",
    "until your next <period>:<lasting>",
    "until the end of your next <period>:<lasting>",
    "until your next <action><doer> if <truth>:<lasting>",
    "until <unit> leaves <place>:<lasting>",
    "until <counter> <way>s:<lasting>",
    "the next time:<trigger>",
    "the next time this <period>:<trigger>",
    "this round:\n  until your next work:<lasting>",
    "at the end of this <period>:<later>",
    "at the start of your next <period>:<later>",
    "at the end of your next <period>:<later>",
]
FINDINGS = [
    *(
        f"choose {quantity} <offered>{ending}"
        for quantity in ("<few>", "up to <few>", "at least <few>", "all but <few>", "any number of")
        for ending in ("\nif yes:<those>", ":<those>\nor else:<block>")
    ),
    "may choose <few> <offered>\nif you do:<those>",
    "choose <few> different units in hand with pile:<those>",
    "choose <few> units in <zone> at random:<those>",
    "choose up to 2 units in pile totalling at most <number> power:<those>",
    *(
        f"<may>choose units in hand with pile totalling {bound} <few> + 2 power:<those>"
        for bound in ("at least", "at most", "exactly")
    ),
    "choose 2 sizes in <numbers>: add item(1, sizes) - item(2, sizes) to tally",
    "choose up to 2 rivals in players: add seat of item(1, rivals) to tally",
    "for each unit in hand with pile in any order: spend unit",
    "move (top 3 of pile) under <zone> in any order",
    "reveal top(<few>, deck)\nif yes:<those>",
    "look at top 3 of deck\nchoose a unit in those: move unit to hand\nmove the rest to deck in any order",
    "reveal cards from deck until 2 red units\nif yes:<those>",
    "reveal cards from deck until a unit where <truth>\nif yes:<those>",
    "reveal up to <few> cards from deck\nif yes:<those>",
    "reveal up to 3 cards from deck until a hero\nif yes:<those>",
    "move first <unit?> to <zone>\nif you do:<block>\nelse:<block>",
    "move top of <zone> to <zone>",
    "move bottom of <zone> to <zone>",
    "spend each unit in <zone>\nspend those",
    "look at bottom(<few>, deck)\nif yes:<those>",
    "move top 2 of deck to hand\nadd that many to tally",
    "lose <number> coins\nadd that many to tally",
    "<may>choose two:\n  left:<head>\n  middle:<head>\n  right:<head>\nor else:<block>",
    "choose one:\n  many:\n    choose 2 <offered>\n    spend those\n  none:<block>\nor else:<block>",
    "for each <any?>:\n  if <truth%>: leave the loop\n  if yes:<block%>",
    "repeat 3 times:\n  add 1 to tally\n  may pay 1 coins: leave the loop",
]
# With the names that each gives its block.
EVENTS = {
    "a unit <would>enter <place><whose>": {"unit": "unit"},
    "a red unit <would>leave <place><whose>": {"unit": "unit"},
    "a unit <would>enter <place> from <origins>": {"unit": "unit"},
    "a gem <would>enter <place>": {},
    "<counter> <would><way> by amount": {"amount": "number"},
    "coins<whose> <would><way> by amount": {"amount": "number"},
    "wounds of a unit<whose> <would><way>": {"unit": "unit"},
    "alarm changes": {},
}
OWN_EVENTS = {
    "this <would>enter <place>": {},
    "this <would>leave <place>": {},
    "a gem <would>enter this": {},
    "another unit <would>enter <own_place>": {"unit": "unit"},
    "wounds of this <would><way> by amount": {"amount": "number"},
}
# Their conditions use no values, which might use these targets in turn.
MODIFIERS = [
    "increase bonus by 2",
    "multiply bonus by 2 if alarm or mood > 0",
    "divide bonus by 2",
    "divide bonus by -3 rounded up",
    "limit bonus to at most 9",
    "decrease power of hero by 1 if hero is in camp",
    "forbid <action> if <truth>",
    "waive no_trade",
]
TIMED_MODIFIERS = [
    "increase bonus by <number>",
    "replace bonus with <number>",
    "increase power of <unit> by <number>",
    "replace power of <unit> with <number>",
    "forbid in_force of <unit>",
]
REQUIREMENTS = [
    "to <action> if <truth>: pay <few> coins",
    "to <action> if <truth>:\n  pay 1 stock(red)\n  choose <mine?>:<block%>",
    "to <action> if <truth>:\n  choose 2 <offered>\n  if yes:<those>",
]
