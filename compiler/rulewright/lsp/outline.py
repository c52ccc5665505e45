"""What each text in a YAML file is for, also while the file is half typed.

    cards:
      bean: {effect: gain 1 coin}     # the leaf `gain 1 coin` has the path ("cards", "bean", "effect")

Each entry is parsed alone under its section, so a slip in one costs nothing in the others.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, Literal

import yaml

from rulewright import limits
from rulewright.link.linked import Linked
from rulewright.lsp.texts import Stretch
from rulewright.read.yaml_parser import Parser
from rulewright.validate import schema
from rulewright.validate.complaints import branches_of
from rulewright.validate.derived import DESIGN_SECTIONS, KindWithSchema
from rulewright.validate.schemas import Schema

Start = Literal["statement", "expression"]

ITEM = "-"  # in a path, for an item of a list
CURSOR = "\ue000"  # from the private use area, so that no text has it
_KEY_SO_FAR = re.compile(r"\s*(- +)?[\w-]*")
_IN_SCENARIOS: dict[str, Start] = {"given": "statement", "do": "statement", "expect": "expression"}


@dataclass(frozen=True, slots=True)
class Leaf:
    """A key or a value."""

    path: tuple[str, ...]  # the keys above it
    is_key: bool
    text: str
    stretches: list[Stretch]  # of each of its lines, without quotes or a `|`
    beside: dict[str, str]  # the mapping that it is in, with the values that are plain texts
    entry: dict[str, str]  # likewise, the entry that it is in
    first_line: int  # of that entry


def find_leaves(lines: list[str]) -> Iterator[Leaf]:
    for numbers in _lines_by_entry(lines):
        yield from _parse_entry(lines, numbers)


def leaf_at(lines: list[str], line: int, column: int) -> Leaf | None:
    """The one that typing there would add to. Its text has `CURSOR` at that place."""
    before, after = lines[line][:column] + CURSOR, lines[line][column:]
    readings = [before + after, before + '"', before + "'"]
    if _KEY_SO_FAR.fullmatch(before[:-1]) and ":" not in after:
        readings.insert(0, f"{before}: x")
    for reading in readings:
        typed = [*lines[:line], reading, *lines[line + 1 :]]
        numbers = next((numbers for numbers in _lines_by_entry(typed) if line in numbers), [])
        for leaf in _parse_entry(typed, numbers):
            if CURSOR in leaf.text:
                return leaf if leaf.path else replace(leaf, beside=_top_keys(lines))
    return None


def schemas_at(leaf: Leaf, role: str, linked: Linked | None) -> list[Schema]:
    """What may stand at a leaf's path. For a key, that is the mapping which it is in."""
    found = [schema(role)]
    for depth, key in enumerate(leaf.path):
        found = [
            branch for each in found for part in _schemas_under(each, key) for branch in branches_of(part)
        ]
        if depth == 1 and linked and role != "translation":
            found = _schemas_of_entry(leaf, linked) or found
    return found


def code_start(leaf: Leaf, role: str, linked: Linked | None) -> Start | None:
    """What its lines are parsed as, if the leaf is code."""
    if role == "scenarios":
        keys = [key for key in leaf.path[1:] if key != ITEM]
        return _IN_SCENARIOS.get(keys[-1]) if keys else None
    found = schemas_at(leaf, role, linked)
    if leaf.is_key and any("properties" in each for each in found):
        return None
    code = next((each for each in found if each.get("x-reads") == "code"), None)
    if code is None:
        return None
    return "statement" if code["x-expects"] == schema("common", "code")["x-expects"] else "expression"


def _schemas_under(parent: Schema, key: str) -> list[Schema]:
    if parent.get("x-reads") == "code":  # YAML has taken its colons or brackets for its own
        return [parent]
    if key == ITEM:
        return [parent.get("items") or parent]
    part = parent.get("properties", {}).get(key) or parent.get("additionalProperties")
    return [part] if isinstance(part, dict) else []


def _schemas_of_entry(leaf: Leaf, linked: Linked) -> list[Schema]:
    """A design is held to its kind, and a change to what it changes."""
    (section, id), nouns = leaf.path[:2], linked.nouns
    if section == "change" and id not in nouns.designs:
        return branches_of(schema("sections", "value"))
    if section == "change":
        kind = nouns.kinds.get(nouns.designs[id].kind)
    elif section in DESIGN_SECTIONS and not any(
        id in table.get("properties", ()) for table in branches_of(schema("sections", "table"))
    ):
        kind = nouns.kinds.get(leaf.entry.get("kind", "")) or nouns.kinds[DESIGN_SECTIONS[section]]
    else:
        return []
    return [kind.schema] if isinstance(kind, KindWithSchema) else []


def _top_keys(lines: list[str]) -> dict[str, str]:
    return {found[1]: "" for line in lines if (found := re.match(r"([\w-]+):", line))}


def _lines_by_entry(lines: list[str]) -> Iterator[list[int]]:
    """The numbers of each entry's lines, after that of its section's heading."""
    heading: list[int] = []
    entry: list[int] = []
    entry_indent = None
    for number, line in enumerate(lines):
        content = line.lstrip()
        indent = len(line) - len(content)
        if content and not content.startswith("#"):
            if indent == 0:
                yield heading + entry
                heading, entry, entry_indent = [number], [], None
                continue
            if entry_indent is None:
                entry_indent = indent
            elif indent <= entry_indent and not content.startswith(("}", "]")):
                yield heading + entry
                entry = []
        entry.append(number)
    yield heading + entry


def _parse_entry(lines: list[str], numbers: list[int]) -> list[Leaf]:
    """Its leaves up to the first slip."""
    walk = _Walk([lines[number] for number in numbers], numbers)
    with suppress(yaml.YAMLError):
        walk.read_document()
    return walk.leaves


class _Walk:
    def __init__(self, lines: list[str], numbers: list[int]) -> None:
        self._next = Parser("\n".join(lines) + "\n").get_event
        self._lines, self._numbers = lines, numbers
        self._entry: dict[str, str] = {}
        self.leaves: list[Leaf] = []

    def read_document(self) -> None:
        while not isinstance(event := self._next(), yaml.StreamEndEvent):
            self._read_node(event, (), {})

    def _read_node(
        self, event: Any, path: tuple[str, ...], beside: dict[str, str], is_key: bool = False
    ) -> str:
        if len(path) > limits.NESTING:
            raise yaml.YAMLError
        if isinstance(event, yaml.ScalarEvent):
            first = self._numbers[min(1, len(self._numbers) - 1)] if self._numbers else 0
            self.leaves.append(
                Leaf(path, is_key, event.value, self._stretches_of(event), beside, self._entry, first)
            )
            return str(event.value)
        if isinstance(event, yaml.SequenceStartEvent):
            while not isinstance(item := self._next(), yaml.SequenceEndEvent):
                self._read_node(item, (*path, ITEM), beside)
        elif isinstance(event, yaml.MappingStartEvent):
            own = self._entry if len(path) == 2 else {}
            while not isinstance(written := self._next(), yaml.MappingEndEvent):
                key = self._read_node(written, path, own, is_key=True)
                own[key] = self._read_node(self._next(), (*path, key), own)
        return ""

    def _stretches_of(self, event: Any) -> list[Stretch]:
        first, start = event.start_mark.line, event.start_mark.column
        last, end = event.end_mark.line, event.end_mark.column
        if event.style in ("|", ">"):
            first, start = first + 1, 0
        elif event.style:
            start, end = start + 1, end - 1
        return [
            Stretch(
                self._numbers[at], start if at == first else 0, end if at == last else len(self._lines[at])
            )
            for at in range(first, min(last + 1, len(self._lines)))
        ]
