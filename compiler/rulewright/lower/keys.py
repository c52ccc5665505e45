"""What faults and coverage call each thing that has code: its id, or `section.id` if two share it.

A card and a phase that are both called `market` have the keys `cards.market` and `phases.market`.
"""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from rulewright.desugar import core
from rulewright.model.game import Game
from rulewright.model.nouns import Design, Entry
from rulewright.model.rules import Routine, Rule, Value


class Keyed(NamedTuple):
    section: str
    entry: Entry


class Keys:
    def __init__(self, game: Game) -> None:
        self.game = game
        entries = list(_entries_with_code(game))
        self._uses = Counter(entry.id for entry in entries)
        self.all = {self.of_entry(entry): Keyed(self.section(entry), entry) for entry in entries}

    def section(self, entry: Entry) -> str:
        if isinstance(entry, Design):
            return f"{entry.family}s"
        if isinstance(entry, Routine):
            return f"{entry.role}s"
        if isinstance(entry, Value | core.Value):
            return "values"
        return "keywords" if self.game.keywords.get(entry.id) is entry else "rules"

    def of_entry(self, entry: Entry) -> str:
        return self._key(self.section(entry), entry.id)

    def of_code(self, code: core.Clause | core.Routine | core.AddedPay | core.Pending) -> str:
        return self._key(code.section, code.rule)

    def _key(self, section: str, name: str) -> str:
        return f"{section}.{name}" if self._uses[name] > 1 else name

    def of_rule(self, name: str) -> str:
        """For an id that is only known to be that of something with lasting rules."""
        game = self.game
        entry: Rule | Design | None = (
            game.rules.get(name) or game.keywords.get(name) or game.nouns.designs.get(name)
        )
        return self.of_entry(entry) if entry else name

    def name(self, key: str) -> str:
        entry = self.all[key].entry
        return entry.wording.name or entry.id.replace("_", " ")


def _entries_with_code(game: Game) -> Iterator[Entry]:
    yield from (value for value in game.values.values() if not value.of_field and not value.implied)
    yield from (routine for routine in game.routines.values() if routine.role != "keyword")
    yield from (rule for rule in game.rules.values() if rule.clauses or rule.waivers or rule.overrides)
    yield from (
        word for word in game.keywords.values() if word.clauses or word.waivers or word.id in game.routines
    )
    yield from _designs_with_code(game)


def _designs_with_code(game: Game) -> list[Design]:
    scripts = (each for each in game.all_scripts() if each.head or each.body or each.formula or each.clauses)
    return [game.nouns.designs[id] for id in dict.fromkeys(script.design for script in scripts)]
