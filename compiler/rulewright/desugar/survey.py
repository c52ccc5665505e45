"""What a game's rules listen for and look back on, so that nothing else is ever recorded or announced.

A game with no `when` line and no history has an empty survey, and its moves stay plain moves.
"""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from rulewright.model import statements as said
from rulewright.model.expressions import Local, Operation, Past, Running
from rulewright.model.game import Game
from rulewright.model.happenings import Happening
from rulewright.model.walk import walk


class Chronicle(NamedTuple):
    """One thing that history is kept of."""

    happening: Happening
    period: str
    witnesses: str | None = None  # each entry lists the pieces that were then in this place

    @classmethod
    def of(cls, past: Past) -> "Chronicle":
        return cls(past.happening, past.period, past.stay.place if past.stay else None)


@dataclass
class Survey:
    kept: dict[said.Lease, tuple[Local, ...]] = field(default_factory=dict)
    chronicles: dict[Chronicle, None] = field(default_factory=dict)
    carried_over: set[Chronicle] = field(default_factory=set)  # someone asks about `last turn`
    # Someone asks whether one piece is in it, with whether that is about `last turn`.
    tested: set[tuple[Chronicle, bool]] = field(default_factory=set)
    running: dict[str, Running] = field(default_factory=dict)  # by routine
    rescheduled: set[tuple[str, str]] = field(default_factory=set)  # the verb and the phase
    counts_passes: bool = False  # some phase runs `until all have passed`
    run_as_usual: set[str] = field(default_factory=set)
    demands: dict[str, list[said.DoAction]] = field(default_factory=lambda: defaultdict(list))  # by action


def survey_game(game: Game) -> Survey:
    found = Survey()
    code = (
        *game.values.values(),
        *game.routines.values(),
        *game.all_scripts(),
        *game.listeners,
        *game.refills,
    )
    for node in walk(code):
        if type(node) in _OF_INTEREST:
            _note_node(found, node)
    return found


_OF_INTEREST = {
    *(said.Temporarily, said.Later, said.DoAction, said.Reschedule, said.AsUsual, said.DoPhase),
    *(Past, Running, Operation),
}


def _note_node(found: Survey, node: object) -> None:
    match node:
        case Operation(operator="contains", operands=(Past() as past, _)):
            found.tested.add((Chronicle.of(past), past.is_last))
        case said.Temporarily() | said.Later() | said.DoAction() if node.lease not in found.kept:
            found.kept[node.lease] = tuple(let.local for let in node.kept)
            if isinstance(node, said.DoAction) and (node.condition or node.unpaid):
                found.demands[node.action].append(node)
        case Past():
            chronicle = Chronicle.of(node)
            found.chronicles[chronicle] = None
            if node.is_last:
                found.carried_over.add(chronicle)
        case Running():
            found.running[node.routine] = node
        case said.Reschedule():
            found.rescheduled.add((node.verb, node.phase))
        case said.DoPhase(until_all_pass=True):
            found.counts_passes = True
        case said.AsUsual():
            found.run_as_usual.add(node.routine)
        case _:
            pass
