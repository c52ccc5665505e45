"""What a line runs or works out on behalf of its own player.

`do upkeep` hands its player on to `upkeep` and the phases beside it, unless they are `per: player`.
"""

from collections.abc import Iterator, Mapping
from typing import TypeAlias

from rulewright.diagnostics import Span
from rulewright.model.expressions import Local, ValueRef, Variable
from rulewright.model.game import TURN_ORDER, running_order
from rulewright.model.nouns import Nouns
from rulewright.model.rules import Routine, Value
from rulewright.model.statements import Call, DoEffect, DoPhase
from rulewright.model.walk import walk

Use: TypeAlias = Call | DoPhase | DoEffect | ValueRef


def uses_for(player: Local, code: object) -> Iterator[Use]:
    for node in walk(code):
        if isinstance(node, Use) and isinstance(node.player, Variable) and node.player.local is player:
            yield node


def callees_of(
    use: Call | DoPhase | ValueRef, values: Mapping[str, Value], routines: Mapping[str, Routine]
) -> list[Value | Routine]:
    """The values and routines that get the player of this use. Any that had a mistake are left out."""
    found: list[Value | Routine | None]
    if isinstance(use, ValueRef):
        found = [values.get(use.value)]
    elif isinstance(use, Call):
        found = [routines.get(use.routine)]
    else:
        phases = running_order(routines, use.phase)
        found = [values.get(TURN_ORDER) if phase.per_player else phase for phase in phases]
    return [callee for callee in found if callee]


def phase_needing_player(use: DoPhase, routines: Mapping[str, Routine], nouns: Nouns) -> Routine | None:
    """A phase of a player's module that is run once, so that it asks whether this player has the module."""
    for phase in running_order(routines, use.phase):
        if not phase.per_player and nouns.personal_modules(phase.needs):
            return phase
    return None


def own_code(callee: Value | Routine) -> object:
    """Without what other rules add to it."""
    if isinstance(callee, Value):
        return callee.base, callee.amendments
    return callee.head, callee.body


def place_of_run(line: DoPhase, phase: Routine) -> Span:
    """What makes this phase run: the line that names it, or its own `before` or `after`."""
    return line.span if phase.id == line.phase else phase.insertions[0].anchor
