"""Generic traversal of checked code."""

from collections.abc import Iterator
from dataclasses import fields

from rulewright.diagnostics import Span
from rulewright.model.expressions import Local, Node, Selection, Variable
from rulewright.model.rules import Clause, Exemption, Routine, Script, Value
from rulewright.model.statements import Line

_CODE = (Node, Line, Selection, Clause, Exemption, Value, Routine, Script)
_NEVER_CODE = {"span", "type", "wording", "source", "sources", "needs"}


def walk(*roots: object) -> Iterator[object]:
    """Each expression, selection, statement and clause in `roots` or their tuples, parents first."""
    pending = list(reversed(roots))
    while pending:
        node = pending.pop()
        if isinstance(node, _CODE):
            yield node
            pending.extend([getattr(node, name) for name in _PARTS[type(node)]])
        elif isinstance(node, tuple) and not isinstance(node, Span):
            pending.extend(reversed(node))


def locals_read(*roots: object) -> set[Local]:
    return {node.local for node in walk(*roots) if isinstance(node, Variable)}


def _parts(node_class: type) -> tuple[str, ...]:
    skipped = _NEVER_CODE - {"source"} if node_class is Selection else _NEVER_CODE
    return tuple(part.name for part in reversed(fields(node_class)) if part.name not in skipped)


class _Parts(dict[type, tuple[str, ...]]):
    def __missing__(self, node_class: type) -> tuple[str, ...]:
        self[node_class] = _parts(node_class)
        return self[node_class]


_PARTS = _Parts()
