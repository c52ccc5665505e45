"""Generic traversal of checked code."""

from collections.abc import Hashable, Iterator
from dataclasses import fields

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
        if type(node) is tuple:
            pending += node[::-1]
        elif (parts := _PARTS[type(node)]) is not None:
            yield node
            for name in parts:
                pending.append(getattr(node, name))


def locals_read(*roots: object) -> set[Local]:
    return {node.local for node in walk(*roots) if isinstance(node, Variable)}


def shape_of(node: object) -> Hashable:
    """An expression without its places, for telling whether two say the same."""
    if isinstance(node, Node):
        parts = (getattr(node, part.name) for part in fields(node) if part.name not in ("span", "type"))
        return (type(node), *map(shape_of, parts))
    return tuple(map(shape_of, node)) if isinstance(node, tuple) else node


def _parts(node_class: type) -> tuple[str, ...]:
    skipped = _NEVER_CODE - {"source"} if node_class is Selection else _NEVER_CODE
    code = (
        part
        for part in fields(node_class)
        if part.name not in skipped and part.type not in (str, bool, Local)
    )
    return tuple(part.name for part in code)[::-1]


class _Parts(dict[type, tuple[str, ...] | None]):
    """For each class of code, the fields that may hold more of it. None for any other class."""

    def __missing__(self, node_class: type) -> tuple[str, ...] | None:
        self[node_class] = _parts(node_class) if issubclass(node_class, _CODE) else None
        return self[node_class]


_PARTS = _Parts()
