"""A whole checked game."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from rulewright.diagnostics import Span
from rulewright.model.nouns import Nouns
from rulewright.model.rules import Amendment, Routine, Rule, Script, Value
from rulewright.model.said import game as said

ROOT_PHASE = "game"
SCORE = "score"
STANDING = "standing"
TURN_ORDER = "turn_order"
IN_FORCE = "in_force"


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Game:
    """A game with every module of the build, on or off. A playable one has a `score` and a `standing`."""

    nouns: Nouns
    values: Mapping[str, Value]
    routines: Mapping[str, Routine]
    # By field, then by design. Of a design's scripts, the last whose `needs` are on is the one in force.
    scripts: Mapping[str, Mapping[str, tuple[Script, ...]]]
    rules: Mapping[str, Rule]
    keywords: Mapping[str, Rule]
    amendments: tuple[Amendment, ...] = ()
    said: said.Game
    # The tests in heads that read what the chooser can't see. Players aren't told why these fail.
    secret_tests: frozenset[Span] = frozenset()

    @property
    def id(self) -> str:
        return self.nouns.about.id

    @property
    def is_playable(self) -> bool:
        return ROOT_PHASE in self.routines

    def all_scripts(self) -> Iterator[Script]:
        for by_design in self.scripts.values():
            for scripts in by_design.values():
                yield from scripts
