"""Shortens a stretch of the log, so that a deal or a quiet phase doesn't push the moves off the screen."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, zip_longest

_MOVE = re.compile(r"(.+?) (moves from .+)")


def condensed(log: list[str]) -> list[str]:
    """Without headings that have nothing under them, and with each run of like lines told once."""
    eventful = [
        line
        for line, following in zip_longest(log, log[1:], fillvalue=":")
        if not (line.endswith(":") and following.endswith(":"))
    ]
    return [line for journey, lines in groupby(eventful, _journey) for line in _told(journey, list(lines))]


def tallied(names: list[str]) -> list[str]:
    return [name if times == 1 else f"{times} × {name}" for name, times in Counter(names).items()]


def _journey(line: str) -> str:
    return move[2] if (move := _MOVE.fullmatch(line)) else line


def _told(journey: str, lines: list[str]) -> Iterator[str]:
    if len(set(lines)) == 1:
        yield lines[0] + (f" ({len(lines)} times)" if len(lines) > 1 else "")
    else:
        yield f"{', '.join(tallied([line.removesuffix(journey).strip() for line in lines]))}: each {journey}"
