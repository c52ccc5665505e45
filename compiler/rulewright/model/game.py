"""A whole checked game."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from rulewright.diagnostics import Span
from rulewright.model.expressions import Constant
from rulewright.model.nouns import Design, Nouns
from rulewright.model.rules import Amendment, Refill, Routine, Rule, Script, Trigger, Value
from rulewright.model.types import Base
from rulewright.model.walk import walk
from rulewright.runtime.built_in import ROOT_PHASE as ROOT_PHASE
from rulewright.runtime.built_in import SCORE as SCORE
from rulewright.runtime.built_in import STANDING as STANDING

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
    # The tests in heads that read what the chooser can't see. Players aren't told why these fail.
    secret_tests: frozenset[Span] = frozenset()
    listeners: tuple[Trigger, ...] = ()  # the lines that have an event, in the order that they run
    refills: tuple[Refill, ...] = ()

    @property
    def id(self) -> str:
        return self.nouns.about.id

    @property
    def is_playable(self) -> bool:
        return ROOT_PHASE in self.routines

    @property
    def amendments(self) -> tuple[Amendment, ...]:
        return tuple(amendment for value in self.values.values() for amendment in value.amendments)

    def keywords_after(self, field: str) -> list[Routine]:
        """The keywords that may act once this code of a piece has run."""
        if field != "effect":
            return []
        return [routine for routine in self.routines.values() if routine.role == "keyword"]

    def unfinished(self, designs: Iterable[Design]) -> set[str]:
        """The ids of the cards whose text nothing carries out: they have no code, and no rule names them."""
        found = {design.id for design in designs if not design.is_encoded}
        if not found:
            return found
        code = walk(*self.values.values(), *self.routines.values(), self.listeners)
        return found.difference(
            node.value for node in code if isinstance(node, Constant) and node.type.base is Base.DESIGN
        )

    def all_scripts(self) -> Iterator[Script]:
        for by_design in self.scripts.values():
            for scripts in by_design.values():
                yield from scripts


def phases_beside(routines: Mapping[str, Routine], side: str, anchor: str) -> list[Routine]:
    """The phases that are put directly before or after this one, in the order of the pack."""
    return [
        phase
        for phase in routines.values()
        if phase.insertions and any((at.side, at.anchor.text) == (side, anchor) for at in phase.insertions)
    ]


def running_order(routines: Mapping[str, Routine], phase: str) -> list[Routine]:
    """All that `do` runs for this phase when every module is on."""

    def beside(side: str) -> list[Routine]:
        others = phases_beside(routines, side, phase)
        return [each for other in others for each in running_order(routines, other.id)]

    return [*beside("before"), routines[phase], *beside("after")]
