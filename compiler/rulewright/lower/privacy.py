"""Finds the choices that other players' logs must leave out, as they lead to a change in a secret counter.

choose a number from 1 to 6         Seat 1 chooses in secret.
set code to number
"""

from rulewright.desugar import core
from rulewright.model.expressions import CounterRef
from rulewright.model.walk import walk

_Headed = core.Attempt | core.Alternative | core.Routine | core.Script


def find_secret_choices(game: core.Game) -> frozenset[object]:
    """The locals of such choices and of such picks by chance, and such alternatives."""
    secret = {counter.id for counter in game.nouns.counters.values() if counter.is_secret}
    if not secret:
        return frozenset()
    writers: set[str] = set()

    def writes_secret(*code: object) -> bool:
        return any(_writes(node, secret, writers) for node in walk(*code))

    procedures = [routine for routine in game.routines.values() if routine.role == "procedure"]
    while more := {each.id for each in procedures if each.id not in writers and writes_secret(each.body)}:
        writers |= more
    found: set[object] = set()
    for node in walk(*game.routines.values(), *game.all_scripts()):
        if isinstance(node, core.Pick) and writes_secret(node.body):
            found.add(node.selection.local)
        elif isinstance(node, _Headed) and writes_secret(node.head, node.body):
            found |= {
                node,
                *(step.selection.local for step in node.head if isinstance(step, core.Choose)),
            }
    return frozenset(found)


def _writes(node: object, counters: set[str], procedures: set[str]) -> bool:
    match node:
        case core.Update(target=CounterRef(counter=counter)):
            return counter in counters
        case core.Pay():
            return any(ref.counter in counters for _, ref in node.costs)
        case core.Call():
            return node.routine in procedures
        case _:
            return False
