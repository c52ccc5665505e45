"""Diagnostics as text for people, and as JSON for programs.

The text carries colour codes, which `click.echo` drops when it isn't writing to a terminal.
"""

import os
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import click
from rich.cells import cell_len

from rulewright.diagnostics.places import Place
from rulewright.diagnostics.report import Diagnostic

EXCERPT_WIDTH = 100
MOST_SHOWN = 100

_COLORS = {"error": "red", "warning": "yellow"}
# A stranger's pack must not steer the terminal, nor reorder what it shows.
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def render(diagnostic: Diagnostic) -> str:
    """The message, each place with its words underlined, and the hint."""
    color = _COLORS[diagnostic.severity]
    places = [diagnostic.place, *(place for _, place in diagnostic.related)]
    margin = " " * max(len(str(place.line)) for place in places)
    heading = _paint(f"{diagnostic.severity}[{diagnostic.code}]", color)
    lines = [f"{heading}: {_paint(visible(diagnostic.message))}"]
    lines += _render_snippet(diagnostic.place, margin, "-->", "^", color)
    for label, place in diagnostic.related:
        lines += _render_snippet(place, margin, ":::", "-", "blue", visible(label))
    if diagnostic.hint:
        hint = visible(diagnostic.hint).replace("\n", f"\n{margin}         ")
        lines.append(f"{margin} {_paint('=', 'blue')} {_paint('hint')}: {hint}")
    return "\n".join(lines)


def render_all(diagnostics: Sequence[Diagnostic]) -> str:
    """Each diagnostic and a blank line. Of a flood, errors are shown first and the rest is counted."""
    if len(diagnostics) <= MOST_SHOWN:
        return "".join(f"{render(diagnostic)}\n\n" for diagnostic in diagnostics)
    shown = sorted(diagnostics, key=lambda diagnostic: diagnostic.severity)[:MOST_SHOWN]
    rest = len(diagnostics) - MOST_SHOWN
    return f"{render_all(shown)}And {rest} more. `rulewright check --format json` lists them all.\n\n"


def tally(diagnostics: Sequence[Diagnostic]) -> str:
    """The closing line of a run that found something."""
    errors = [diagnostic for diagnostic in diagnostics if diagnostic.severity == "error"]
    counts = {"error": len(errors), "warning": len(diagnostics) - len(errors)}
    found = " and ".join(counted(n, noun) for noun, n in counts.items() if n)
    return f"{found}. For an example and its fix: rulewright explain {(errors or diagnostics)[0].code}"


def as_json(diagnostics: Iterable[Diagnostic]) -> dict[str, list[dict[str, object]]]:
    return {
        "diagnostics": [
            {"severity": d.severity, "code": d.code, "message": d.message, "hint": d.hint}
            | _place_as_json(d.place)
            | {"related": [{"label": label} | _place_as_json(place) for label, place in d.related]}
            | {
                "fixes": [
                    {"text": fix.text} | _place_as_json(fix.place)
                    for fix in d.fixes
                    if fix.place.sheet is None
                ]
            }
            for d in diagnostics
        ]
    }


def where(place: Place) -> str:
    """`cards.yaml:3:5`, or a cell as its spreadsheet shows it."""
    file = visible(short_path(place.file))
    if place.sheet is None:
        return f"{file}:{place.line}:{place.column}"
    sheet = f', sheet "{visible(place.sheet)}"' if place.sheet else ""
    return f"{file}{sheet}, row {place.line}, column {spreadsheet_column(place.column)}"


def short_path(path: str | Path) -> str:
    """A path as it is best typed from the working folder."""
    try:
        return str(Path(path).relative_to(Path.cwd()))
    except (ValueError, OSError):
        return str(path)


def spreadsheet_column(column: int) -> str:
    """A spreadsheet's name for a column: 1 is A, and 27 is AA."""
    higher, last = divmod(column - 1, 26)
    return (spreadsheet_column(higher) if higher else "") + chr(ord("A") + last)


def counted(n: int, noun: str) -> str:
    return f"{n} {noun}" if n == 1 else f"{n} {noun}s"


def visible(text: str) -> str:
    return _CONTROLS.sub("\ufffd", text)


def _place_as_json(place: Place) -> dict[str, object]:
    found: dict[str, object] = {"file": place.file, "line": place.line, "column": place.column}
    return found | ({"length": place.length} if place.sheet is None else {"sheet": place.sheet})


def _render_snippet(
    place: Place, margin: str, arrow: str, mark: str, color: str, label: str = ""
) -> list[str]:
    heading = f"{margin}{_paint(arrow, 'blue')} {where(place)}"
    if not place.excerpt.strip():
        return [f"{heading}: {label}" if label else heading]
    before, word, after = cut_to_fit(place)
    underline = _paint(f"{mark * max(1, cell_len(word))} {label}".rstrip(), color)
    gutter = _paint(f"{margin} |", "blue")
    number = _paint(f"{place.line:>{len(margin)}} |", "blue")
    source = f"{number} {before}{word}{after}".rstrip()
    return [heading, gutter, source, f"{gutter} {' ' * cell_len(before)}{underline}"]


def cut_to_fit(place: Place) -> tuple[str, str, str]:
    """What stands before, at and after the place on its line, cut to fit a terminal."""
    text, start, end = place.excerpt, place.offset, place.offset + place.length
    before = text[:start].rpartition("\n")[2] + " " * (start - len(text))
    word, broken, _ = text[start:end].partition("\n")
    after = "" if broken else text[end:].partition("\n")[0]
    before, word, after = (visible(part.rstrip("\r")).replace("\t", "    ") for part in (before, word, after))
    if len(before + word + after) <= EXCERPT_WIDTH:
        return before, word, after
    side = EXCERPT_WIDTH // 3
    before = before if len(before) <= side else "..." + before[-side:]
    room = EXCERPT_WIDTH - len(before)
    rest = word + after
    return before, word[:room], rest[len(word) : room] + ("..." if len(rest) > room else "")


def _paint(text: str, color: str | None = None) -> str:
    return text if os.environ.get("NO_COLOR") else click.style(text, fg=color, bold=True)


def with_moves(fault: Any) -> str:
    """An engine's `RuleFault`, and the moves that lead to it."""
    return f"{fault}\nThe moves that lead there: {', '.join(fault.moves)}" if fault.moves else str(fault)
