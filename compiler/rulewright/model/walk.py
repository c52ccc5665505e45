"""The one traversal of checked code, so that no pass has to know each node's parts.

counters = {node.counter for node in walk(routine) if isinstance(node, CounterRef)}
"""

from collections.abc import Callable, Hashable, Iterator, KeysView
from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar

from rulewright.diagnostics import Span
from rulewright.model.expressions import Code, Local, Node, Selection, Variable
from rulewright.model.nouns import Data, Entry
from rulewright.model.statements import Line

T = TypeVar("T")

_NEVER_CODE = {"type", "entry", "insertions", "subjects", "pronouns", *(part.name for part in fields(Entry))}
_PLAIN_TYPES = (str, bool, int, Local, Span, Data, frozenset[str], frozenset[Span])


def walk(*roots: object) -> Iterator[Code]:
    """Each expression, selection, statement and clause in `roots` or their tuples, parents first."""
    pending: list[Any] = list(reversed(roots))
    while pending:
        node = pending.pop()
        if type(node) is tuple:
            pending += node[::-1]
        elif (parts := _PARTS[type(node)]) is not None:
            yield node
            for name in parts:
                if part := getattr(node, name):
                    pending.append(part)


def rewrite(root: T, change: Callable[[Code], Code]) -> T:
    """The same code with `change` applied to each node, children first. What stays the same is shared."""
    node: Any = root
    if type(node) is tuple:
        items = [rewrite(item, change) for item in node]
        if any(new is not old for new, old in zip(items, node, strict=True)):
            node = tuple(items)
    elif (parts := _PARTS[type(node)]) is not None:
        changed = {}
        for name in parts:
            old = getattr(node, name)
            if old and (new := rewrite(old, change)) is not old:
                changed[name] = new
        node = change(replace(node, **changed) if changed else node)
    result: T = node
    return result


def blocks_in(node: Code) -> Iterator[tuple[Line, ...]]:
    """The runs of statements that stand directly in a node."""
    for name in reversed(_PARTS[type(node)] or ()):
        part = getattr(node, name)
        if type(part) is tuple and part and isinstance(part[0], Line):
            yield part


def locals_read(*roots: object) -> KeysView[Local]:
    """In the order of their first use. A set's would depend on their addresses, and so would the engine."""
    return {node.local: None for node in walk(*roots) if isinstance(node, Variable)}.keys()


def shape_of(node: object) -> Hashable:
    """An expression without its places, for telling whether two say the same."""
    if isinstance(node, Node):
        parts = (getattr(node, part.name) for part in fields(node) if part.name not in ("span", "type"))
        return (type(node), *map(shape_of, parts))
    return tuple(map(shape_of, node)) if isinstance(node, tuple) else node


class _Parts(dict[type, tuple[str, ...] | None]):
    """For each class of code, the fields that may hold more of it, last first. None for any other class."""

    def __missing__(self, node_class: type) -> tuple[str, ...] | None:
        self[node_class] = None
        if issubclass(node_class, Code) and is_dataclass(node_class):
            # An entry's `source` is its provenance, but a selection's is code.
            skipped = _NEVER_CODE - {"source"} if node_class is Selection else _NEVER_CODE
            may_be_code = (part for part in fields(node_class) if part.type not in _PLAIN_TYPES)
            self[node_class] = tuple(part.name for part in may_be_code if part.name not in skipped)[::-1]
        return self[node_class]


_PARTS = _Parts()
