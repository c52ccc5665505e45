"""Shortens a stretch of the log, so that a deal or a quiet phase doesn't push the moves off the screen.

tallied(["Gem", "Gem", "Castle"])  # ["2 × Gem", "Castle"]
"""

import re
from collections import Counter
from itertools import groupby, zip_longest

_MOVE = re.compile(r"(?P<what>.+?) (?P<run>moves from .+)")
_SHIFT = re.compile(r"(?P<what>.+?) (?P<run>moves within .+), (?P<spot>spot \d+)\.")
_COUNT = re.compile(r"(?P<run>.+): (?P<what>[-+]\d+), (?P<now>now -?\d+(?P<cause>, because of .+)?\.)")


def condense_log(log: list[str]) -> list[str]:
    """Without headings that have nothing under them, and with each run of like lines told once."""
    eventful = [
        line
        for line, following in zip_longest(log, log[1:], fillvalue=":")
        if not (line.endswith(":") and following.endswith(":"))
    ]
    return [_tell_together(list(lines)) for _, lines in groupby(eventful, _likeness_of)]


def tallied(names: list[str]) -> list[str]:
    return [name if times == 1 else f"{times} × {name}" for name, times in Counter(names).items()]


def _parse_line(line: str) -> re.Match[str] | None:
    return _MOVE.fullmatch(line) or _SHIFT.fullmatch(line) or _COUNT.fullmatch(line)


def _likeness_of(line: str) -> str:
    """What a line must share with its neighbours to be told with them."""
    parts = _parse_line(line)
    return parts["run"] + (parts.groupdict().get("cause") or "") if parts else line


def _tell_together(lines: list[str]) -> str:
    if len(set(lines)) == 1:
        return lines[0] + (f" ({len(lines)} times)" if len(lines) > 1 else "")
    found = list(filter(None, map(_parse_line, lines)))
    run = found[0]["run"]
    if found[0].re is _COUNT:
        return f"{run}: {', '.join(each['what'] for each in found)}, {found[-1]['now']}"
    if found[0].re is _SHIFT:
        return f"{', '.join('{what} ({spot})'.format_map(each) for each in found)}: each {run}."
    return f"{', '.join(tallied([each['what'] for each in found]))}: each {run}"
