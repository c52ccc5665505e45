"""The rules in the words that hold for one seat of one game.

An engine's texts quote the figures of the set-up that it was built with. The table's game may have other
modules on, and a seat some of its own.
"""

from collections.abc import Collection

from rulewright.model.nouns import Entry
from rulewright.runtime.answers import Reason
from rulewright.studio.edition import Edition
from rulewright.wording import Words, plain


class Narrator:
    def __init__(self, edition: Edition, own_modules: Collection[str], as_built: Words) -> None:
        self.edition = edition
        self.words = edition.words_for(own_modules)
        self._as_built = as_built

    def written_about(self, rule: str) -> str:
        """What the pack wrote about a phase, an action or a procedure."""
        routine = self.words.game.routines.get(rule)
        return plain(self.words.written(routine)) if routine else ""

    def reworded(self, reason: Reason) -> Reason:
        """A reason that is a rule's or a card's own text gets this seat's figures."""
        entry, as_built = (_bearer_of(words, reason["rule"]) for words in (self.words, self._as_built))
        if entry and as_built and reason["text"] == plain(self._as_built.text(as_built)):
            return {**reason, "text": plain(self.words.text(entry))}
        return reason


def _bearer_of(words: Words, rule: str) -> Entry | None:
    game = words.game
    return (
        game.rules.get(rule)
        or game.keywords.get(rule)
        or words.designs.get(rule)
        or game.nouns.designs.get(rule)
    )
