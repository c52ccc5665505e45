"""Finds the choices and names that other players mustn't see, as they lead to a change in a secret counter.

choose a number from 1 to 6         Seat 1 chooses in secret.
set code to number
"""

from collections.abc import Iterator, Sequence

from rulewright.desugar import core
from rulewright.model.expressions import Constant, CounterRef, ListOf, Local, Variable
from rulewright.model.walk import locals_read, walk

_Headed = core.Attempt | core.Alternative | core.Routine | core.Script


def find_secret_choices(game: core.Game) -> frozenset[object]:
    """The locals of such choices, of such picks by chance and of what carries them, and alternatives."""
    if not any(counter.is_secret for counter in game.nouns.counters.values()):
        return frozenset()
    nodes = list(walk(*game.routines.values(), *game.all_scripts()))
    flow = _Flow(game, nodes)
    found: set[object] = {*flow.carriers}
    for node in nodes:
        if isinstance(node, core.Pick) and flow.writes_secret(node.body):
            found.add(node.selection.local)
        elif isinstance(node, _Headed) and flow.writes_secret(node.head, node.body):
            found |= {node, *(step.selection.local for step in node.head if isinstance(step, core.Choose))}
        found |= {name for name, value in flow.kept_by(node) if flow.carriers & locals_read(value)}
    return frozenset(found)


class _Flow:
    """Follows what is written to a secret counter back through names, procedures and delays."""

    def __init__(self, game: core.Game, nodes: Sequence[object]) -> None:
        self.game = game
        self.writers: set[str] = set()  # procedures
        self.carriers: set[Local] = set()
        procedures = [routine for routine in game.routines.values() if routine.role == "procedure"]
        before = None
        while before != (size := (len(self.writers), len(self.carriers))):
            before = size
            self.writers |= {each.id for each in procedures if self.writes_secret(each.body, by_name=False)}
            self.carriers |= locals_read(*(source for node in nodes for source in self._sources(node)))

    def writes_secret(self, *code: object, by_name: bool = True) -> bool:
        return any(self._writes(node) or (by_name and self._fills_carrier(node)) for node in walk(*code))

    def kept_by(self, node: object) -> Sequence[tuple[Local, object]]:
        """The names that a line keeps for a delay or a duration, with their values, but for the player."""
        match node:
            case core.Command(verb="record", operands=(Constant(value=str(ledger)), ListOf() as values, _)):
                kept = self.game.pending[ledger].kept if ledger in self.game.pending else ()
                return list(zip(kept, values.items, strict=False))[1:]
        return []

    def _writes(self, node: object) -> bool:
        counters = self.game.nouns.counters
        match node:
            case core.Update(target=CounterRef(counter=counter)):
                return counters[counter].is_secret
            case core.Pay():
                return any(counters[ref.counter].is_secret for _, ref in node.costs)
            case core.Call():
                return node.routine in self.writers
        return False

    def _fills_carrier(self, node: object) -> bool:
        if isinstance(node, core.Update) and isinstance(node.target, Variable):
            return node.target.local in self.carriers
        return any(name in self.carriers for name, _ in self.kept_by(node))

    def _sources(self, node: object) -> Iterator[object]:
        """What a line reads in order to change a secret counter, or a name that leads to one."""
        match node:
            case core.Update() if self._writes(node) or self._fills_carrier(node):
                yield node.value
            case core.Pay():
                yield from (due for due, ref in node.costs if self.game.nouns.counters[ref.counter].is_secret)
            case core.Call() if self._writes(node):
                yield from node.arguments
            case core.Let() if node.local in self.carriers:
                yield node.value
        yield from (value for name, value in self.kept_by(node) if name in self.carriers)
