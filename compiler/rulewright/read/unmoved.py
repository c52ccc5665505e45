"""Carries texts over from one reading of a file to the next, so that what was made of them can be kept too.

    reuse_unmoved(parse_yaml(edited, ...), earlier)

A text is known by its identity. One that stands where it stood, on lines that are as they were, can't be told
from the earlier one in any other way, so the earlier one takes its place.
"""

from typing import TypeVar, cast

from rulewright.read.nodes import Mapping, Node, Sequence
from rulewright.read.scalars import YamlScalar

N = TypeVar("N", bound=Node)


def reuse_unmoved(node: N, earlier: Node | None) -> N:
    """Changes `node`, which nothing else may hold yet."""
    if isinstance(node, YamlScalar) and isinstance(earlier, YamlScalar) and _is_unmoved(node, earlier):
        earlier.file = node.file  # or each version of the file would stay in memory
        return cast(N, earlier)
    if isinstance(node, Mapping) and isinstance(earlier, Mapping):
        for name in node.keys.keys() & earlier.keys.keys():
            node.keys[name] = reuse_unmoved(node.keys[name], earlier.keys[name])
            node.values[name] = reuse_unmoved(node.values[name], earlier.values[name])
    elif isinstance(node, Sequence) and isinstance(earlier, Sequence):
        for index, (item, earlier_item) in enumerate(zip(node.items, earlier.items, strict=False)):
            node.items[index] = reuse_unmoved(item, earlier_item)
        node.written = node.written and reuse_unmoved(node.written, earlier.written)
    return node


def _is_unmoved(now: YamlScalar, then: YamlScalar) -> bool:
    if (now.text, now.style, now.start, now.end) != (then.text, then.style, then.start, then.end):
        return False
    last, column = now.end
    lines = slice(now.start[0], last + 1 if column else last)  # a block ends at the start of the next line
    return now.file.name == then.file.name and now.file.lines[lines] == then.file.lines[lines]
