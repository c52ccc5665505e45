"""What still holds of a YAML file that doesn't parse: all but the entries that its mistakes are in.

cards:
  mill: {price: 2}
  forge: {price: 3        <- lost, with the words `cards`, `forge`, `price` and `3`
  well: {price: 1}
"""

import re
from typing import NamedTuple

from rulewright.diagnostics import Report
from rulewright.read.nodes import Mapping
from rulewright.read.yaml_file import parse_yaml

_MOST_TRIES = 5  # each reads the whole file again


class Salvage(NamedTuple):
    node: Mapping
    lost_words: frozenset[str]  # in lower case, with the keys of the sections that they were in
    lost_sections: frozenset[str]
    is_within_entries: bool  # False if a line that is, or may be, at the top level is lost


def salvage_yaml(text: str, path: str, name: str = "") -> Salvage | None:
    """Lines are blanked and not removed, so that the rest keeps its places."""
    lines = text.split("\n")
    lost: list[str] = []
    sections: list[str] = []
    is_within_entries = True
    for _ in range(_MOST_TRIES):
        node = parse_yaml("\n".join(lines), report := Report(), path, name)
        errors = [found for found in report.diagnostics if found.severity == "error"]
        if isinstance(node, Mapping) and not errors:
            return Salvage(node, _words_in(lost + sections), _words_in(sections), is_within_entries)
        if not errors or errors[0].code == "over-limit":
            return None
        number = min(errors[0].place.line, len(lines)) - 1
        section = _opening_line(number, 0, lines)
        depth = _depth_of_entries(section, number, lines)
        entry = _entry_around(number, section, depth, lines)
        # A line further out than the entries may have been meant to open a section.
        is_within_entries &= depth > 0 and not any(_starts_within(lines[n], depth - 1) for n in entry)
        sections.append(lines[section].partition(":")[0])
        lost += lines[entry.start : entry.stop]
        lines[entry.start : entry.stop] = [""] * len(entry)
    return None


def _depth_of_entries(section: int, number: int, lines: list[str]) -> int:
    """How far in the section's first entry stands; 0 if line `number` comes before any."""
    indents = (_indent_of(line) for line in lines[section + 1 : number + 1])
    return next((indent for indent in indents if indent is not None), 0)


def _entry_around(number: int, section: int, depth: int, lines: list[str]) -> range:
    """The lines of the entry that this line is in. At a depth of 0, that is the whole section."""
    first = _opening_line(number, depth, lines)
    if first == number and _indent_of(lines[number]) != depth:
        # A line that is out of line was cut off from the entry above it.
        first = max(section + 1, _opening_line(number - 1, depth, lines))
    following = (n for n in range(number + 1, len(lines)) if _starts_within(lines[n], depth))
    return range(first, next(following, len(lines)))


def _opening_line(number: int, depth: int, lines: list[str]) -> int:
    return next((n for n in range(number, -1, -1) if _starts_within(lines[n], depth)), 0)


def _starts_within(line: str, depth: int) -> bool:
    indent = _indent_of(line)
    return indent is not None and indent <= depth


def _indent_of(line: str) -> int | None:
    """None for a line that says nothing."""
    content = line.lstrip()
    if not content or content.startswith("#"):
        return None
    return len(line) - len(content)


def _words_in(lines: list[str]) -> frozenset[str]:
    return frozenset(word for line in lines for word in re.findall(r"\w+", line.casefold()))
