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
    is_within_entries: bool  # False if a line at the top level is lost


def salvage_yaml(text: str, path: str, name: str = "") -> Salvage | None:
    """Lines are blanked and not removed, so that the rest keeps its places."""
    lines = text.split("\n")
    lost: list[str] = []
    sections: list[str] = []
    for _ in range(_MOST_TRIES):
        node = parse_yaml("\n".join(lines), report := Report(), path, name)
        errors = [found for found in report.diagnostics if found.severity == "error"]
        if isinstance(node, Mapping) and not errors:
            is_within_entries = all(_indent(line) != 0 for line in lost)
            return Salvage(node, _words(lost + sections), _words(sections), is_within_entries)
        if not errors or errors[0].code == "over-limit":
            return None
        section, entry = _entry_around(min(errors[0].place.line, len(lines)) - 1, lines)
        sections.append(lines[section].partition(":")[0])
        lost += lines[entry.start : entry.stop]
        lines[entry.start : entry.stop] = [""] * len(entry)
    return None


def _entry_around(number: int, lines: list[str]) -> tuple[int, range]:
    """The line that opens this line's section, and the lines of its entry, or else of the whole section."""
    section = _opening_line(number, 0, lines)
    indents = (_indent(line) for line in lines[section + 1 : number + 1])
    depth = next((indent for indent in indents if indent is not None), 0)
    first = _opening_line(number, depth, lines)
    if first == number and _indent(lines[number]) != depth:
        # A line that is out of line was cut off from the entry above it.
        first = max(section + 1, _opening_line(number - 1, depth, lines))
    following = (n for n in range(number + 1, len(lines)) if _starts_within(lines[n], depth))
    return section, range(first, next(following, len(lines)))


def _opening_line(number: int, depth: int, lines: list[str]) -> int:
    return next((n for n in range(number, -1, -1) if _starts_within(lines[n], depth)), 0)


def _starts_within(line: str, depth: int) -> bool:
    indent = _indent(line)
    return indent is not None and indent <= depth


def _indent(line: str) -> int | None:
    """None for a line that says nothing."""
    content = line.lstrip()
    if not content or content.startswith("#"):
        return None
    return len(line) - len(content)


def _words(lines: list[str]) -> frozenset[str]:
    return frozenset(word for line in lines for word in re.findall(r"\w+", line.casefold()))
