"""Nests an effect's lines by their indentation, and joins those that continue the line above."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

from rulewright.diagnostics import Report, Span
from rulewright.parse.lines import Code

_LINE = re.compile(r"^([^\S\n]*)(\S[^\n]*)", re.MULTILINE)
_OPENERS = "if|else|or else|otherwise|for|repeat|while|as|choose|pay|before|after|instead|when|until"
_MAY_OPEN_BLOCK = re.compile(rf"(may )?({_OPENERS})\b[^:]*\Z|may\Z", re.IGNORECASE)


@dataclass(slots=True)
class Line:
    indent: int
    start: int
    end: int
    children: "list[Line]" = field(default_factory=list)


def nested_lines(code: Code, report: Report, starts_statement: Callable[[Span, str], bool]) -> list[Line]:
    """`starts_statement` is asked about a line that would otherwise continue the one above."""
    top = Line(-1, 0, 0)
    open_lines = [top]
    strays: set[int] = set()  # indents that were reported as out of line
    for match in _LINE.finditer(code.text, code.start, code.end):
        text, last = match[2].rstrip(), open_lines[-1]
        line = Line(len(match[1].expandtabs(4)), match.start(2), match.start(2) + len(text))
        is_further = line.indent > last.indent or text[0] in ")]"
        if is_further and last is not top and not _opens_block(code, last, open_lines[-2]):
            if not starts_statement(code.span(last.start, last.end), text):
                last.end = line.end
                continue
            if not may_open_block(code.text[last.start : last.end]):
                open_lines.pop()
        while open_lines[-1].indent >= line.indent:
            open_lines.pop()
        if _follows_stray(code, open_lines[-1], line):
            open_lines.pop()
        siblings = open_lines[-1].children
        if siblings and siblings[-1].indent != line.indent:
            _line_up(code, report, siblings[-1], line, strays)
        siblings.append(line)
        open_lines.append(line)
    return top.children


def may_open_block(text: str) -> bool:
    """Whether a colon could follow this."""
    return _MAY_OPEN_BLOCK.match(text) is not None


def _opens_block(code: Code, line: Line, parent: Line) -> bool:
    """`choose one` and the names of its alternatives do so even if their colon is forgotten."""
    text = code.text[line.start : line.end].lower()
    is_label = ":" not in text and code.text[parent.start : parent.end].lower().endswith("choose one:")
    return is_label or text.endswith((":", "choose one"))


def _is_odd(code: Code, line: Line) -> bool:
    """Files are indented in twos or fours, so a line at an odd indent is the one to blame."""
    return code.span(line.start, line.end).place.offset % 2 == 1


def _follows_stray(code: Code, parent: Line, line: Line) -> bool:
    """Whether the line only seems to be in its parent's block, as the parent is one space too far out."""
    is_between = bool(parent.children) and 0 < parent.indent + 1 == line.indent < parent.children[-1].indent
    return is_between and _is_odd(code, parent)


def _line_up(code: Code, report: Report, above: Line, line: Line, strays: set[int]) -> None:
    stray, sound = (above, line) if _is_odd(code, above) and not _is_odd(code, line) else (line, above)
    if stray.indent not in strays:
        message = "This line doesn't line up with those around it."
        hint = "Indent it like them. Only a line that ends in `:` has lines indented under it."
        report.error("syntax", message, code.span(stray.start, stray.end), hint)
    strays.add(stray.indent)
    stray.indent = sound.indent
