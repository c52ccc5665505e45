"""Whole games of random rules that react, last a while and look back.

Anything may set off anything else, so each call and each reaction spends `fuel`, which a turn restores.
"""

from textwrap import indent

from tests.games.sandbox import timed_templates as timed
from tests.games.sandbox.packs import RandomPack
from tests.games.sandbox.writer import Writer

PRONOUNS = {"those": "units", "(the rest)": "units", "(that many)": "number"}
ROUTINES = {"work": {"n": "number"}, "spend": {"unit": "unit"}, "trade": {"unit": "unit"}, "raid": {}}
ROUTINES |= {"turn": {}, "round": {}, "cry of unit": {"unit": "unit"}, "effect of unit": {"unit": "unit"}}
AS_USUAL = {"work": "work n + 1 hours", "spend": "spend unit", "trade": "do trade", "turn": "do turn"}
REFUEL = "set fuel to 10"


class TimedWriter(Writer):
    def __init__(self, seed):
        super().__init__(seed)
        self.has_opponents = True  # a rule of the game has none
        self.blocks |= {
            "those": lambda scope, depth: f"spend those\n{self.block(scope | PRONOUNS, depth)}",
            "later": lambda scope, depth: self.block(_kept(scope), depth),
            "lasting": lambda scope, depth: self._under_duration(self.lasting_line, scope, depth),
            "trigger": lambda scope, depth: self._under_duration(self.trigger, scope, depth),
        }

    def expression(self, type, scope, depth):
        if type == "would":
            return self.random.choice(["", "", "would "])
        if type in timed.WORDS:
            return self.random.choice(timed.WORDS[type])
        if type in timed.QUESTIONS and depth > 0 and self._sometimes(0.25):
            return f"({self._any_of(timed.QUESTIONS[type], scope, depth - 1)})"
        return super().expression(type, scope, depth)

    def lasting_line(self, scope, depth, is_timed):
        if self._sometimes(0.3):
            return self._any_of(timed.MODIFIERS + timed.TIMED_MODIFIERS * 2 * is_timed, scope, 1)
        if self._sometimes(0.15):
            return self._any_of(timed.REQUIREMENTS, _without(scope, "unit"), depth)
        if self._sometimes(0.15):
            opening, _, body = self.trigger(scope, depth, is_timed).partition("\n")
            opening = self._any_of(["once each <period>:\n"], {}, 0) + f"  {opening}\n    may:\n"
            return opening + indent(body, "    ")
        line = self.trigger(scope, depth, is_timed)
        return (
            self._any_of(["the first time each <period>:\n"], {}, 0) + indent(line, "  ")
            if self._sometimes(0.2)
            else line
        )

    def trigger(self, scope, depth, is_timed):
        if self._sometimes(0.15):
            return self.fill("as soon as <truth>:\n", scope, 1)[0] + indent(
                self._fueled(self.block(scope, depth)), "  "
            )
        opening, names, ending = self._event(scope) if self._sometimes(0.6) else self._routine(is_timed)
        scope = scope | names
        opening = self.fill(f"{opening} if fuel > 0 and (<truth> or <truth>):", scope, 1)[0]
        if not (is_timed or self.has_opponents):
            opening = opening.replace(" opponent if", " anyone if").replace("of opponent", "of anyone")
        return opening + indent(f"\nsubtract 1 from fuel\n{self.block(scope, depth)}{ending}", "  ")

    def _event(self, scope):
        events = timed.EVENTS | (timed.OWN_EVENTS if "this" in scope else {})
        event = self.random.choice(list(events))
        return f"when {event}", events[event], ""

    def _routine(self, is_timed):
        routine, timing = (
            self.random.choice(list(ROUTINES)),
            self.random.choice(["before", "after", "instead of"]),
        )
        ending = ""
        if timing == "instead of" and routine in AS_USUAL and not (is_timed and self._sometimes(0.3)):
            ending = f"\n{AS_USUAL[routine]} as usual"
        elif timing == "instead of" and not is_timed and " of " not in routine:
            timing = "after"  # two plain replacements that always hold are a mistake
        return f"{timing} {routine}<doer>", ROUTINES[routine], ending

    def _under_duration(self, write, scope, depth):
        return "\n".join(write(_kept(scope), depth, True) for _ in range(self.random.randint(1, 2)))

    def _statement(self, scope, depth):
        if self._sometimes(0.15):
            return self._fueled(self._any_of(timed.CALLS, scope, max(depth, 0), depth > 0))
        if depth > 0 and self._sometimes(0.5):
            return self._any_of(self.random.choice([timed.DURATIONS, timed.FINDINGS]), scope, depth)
        return super()._statement(scope, depth)

    def _any_of(self, choices, scope, depth, with_blocks=True):
        usable = [choice for choice in self._usable(choices, scope) if with_blocks or ":" not in choice]
        return self.fill(self.random.choice(usable), scope, depth)[0]

    def _fueled(self, lines):
        return "if fuel > 0:" + indent(f"\nsubtract 1 from fuel\n{lines}", "  ")


def _kept(scope):
    """Under a duration, names can't be changed, and pronouns would be another line's."""
    return {name: type for name, type in scope.items() if not name.startswith("own")}


def _without(scope, name):
    return {other: type for other, type in scope.items() if other != name}


def timed_pack(seed):
    pack = RandomPack(seed, TimedWriter)
    _add_nouns(pack)
    _add_routines(pack)
    _add_lasting_lines(pack)
    return pack.files()


def _add_nouns(pack):
    pack.game["kinds"]["unit"]["fields"]["cry"] = "effect"
    pack.game["kinds"] |= {"relic": {}, "idol": {"is": ["hero", "relic"]}}
    pack.game["cards"]["giant"]["kind"] = "idol"
    pack.add("counters", "fuel")
    pack.add("counters", "extra_runs")
    pack.add("values", "bonus", **{"is": "3"})
    pack.add("rules", "no_trade", effect="forbid trade if mood > 4")
    if pack.writer.random.random() < 0.5:
        pack.add("rules", "reshuffle", effect="refill deck from pile")


def _add_routines(pack):
    writer = pack.writer
    pack.add(
        "procedures",
        "work",
        takes=ROUTINES["work"],
        phrase="work {n} hours",
        effect=writer.block(ROUTINES["work"], 1),
    )
    pack.add(
        "procedures",
        "spend",
        takes=ROUTINES["spend"],
        fills="pile",
        effect="add power of unit to tally\nmove unit to pile",
    )
    body = writer.block(ROUTINES["trade"], 1)
    pack.add(
        "actions",
        "trade",
        during="turn",
        effect=f"choose a unit in hand\npay 1 coins\nmove unit to camp\n{body}",
    )
    pack.add(
        "actions",
        "raid",
        during="turn",
        effect=writer.fill("choose <few> <offered>\nif yes:<those>", {}, 1)[0],
    )
    for card in writer.random.sample(list(pack.card_rules), 2):
        pack.game["cards"][card]["cry"] = writer.headed({"this": "unit"}, 1)[0]
        pack.card_rules[card].insert(0, writer.headed({"this": "unit"}, 1)[0])
    parts = [
        f"if (pace + seat of player) mod 3 is {n}:\n{indent(writer.block({}, 2), '  ')}" for n in range(3)
    ]
    lines = [REFUEL, *parts, REFUEL, "may take an action", "move top of deck to hand"]
    pack.add("phases", "turn", per="player", effect="\n".join(lines))
    pack.add("phases", "round", effect="do turn")
    pack.add("phases", "game", effect="do deal\nrepeat 3 times: do round")


def _add_lasting_lines(pack):
    writer = pack.writer
    for lines in pack.card_rules.values():
        lines.append(writer.lasting_line({"this": "unit"}, 1, False))
    writer.has_opponents = False
    for _ in range(4):
        pack.add_rule(writer.lasting_line({}, 1, False))
