"""Rich text: what wording hands to the sheets.

While a designer's text is being filled in, its styled runs travel inside the string between marks. The marks
are Unicode noncharacters, and `clean` keeps them out of a pack's own text.
"""

import re
import unicodedata
from dataclasses import dataclass
from typing import Literal, TypeAlias, cast

Style: TypeAlias = Literal["plain", "icon", "unit", "keyword", "reminder", "link", "strong"]
Ref: TypeAlias = tuple[str, str]  # a section of the pack, and an id in it


@dataclass(frozen=True, slots=True)
class Run:
    text: str  # of an icon, the word to use where it can't be drawn
    style: Style = "plain"  # a `unit` is what an amount counts; its icon, if it has one, goes before it
    ref: Ref | None = None
    icon: str = ""
    status: str = ""  # of a quoted figure: where it comes from
    bold: bool = False  # as the designer marked it
    italic: bool = False


@dataclass(frozen=True, slots=True)
class Paragraph:
    runs: tuple[Run, ...]
    depth: int = 0  # above 0, an item of a list
    gap: bool = False  # a blank line stands before it


Text: TypeAlias = tuple[Paragraph, ...]

_OPEN, _PART, _BODY, _CLOSE = "\ufdd0\ufdd1\ufdd2\ufdd3"
_MARKS = re.compile("[\ufdd0-\ufdd3]")
_MARKED = re.compile(f"{_OPEN}([^{_BODY}]*){_BODY}([^{_CLOSE}]*){_CLOSE}")
_START = re.compile(f"(?:{_OPEN}[^{_BODY}]*{_BODY})?")


def clean(text: str) -> str:
    return _MARKS.sub("", text)


def mark(text: str, style: Style, ref: Ref | None = None, icon: str = "", status: str = "") -> str:
    header = _PART.join(map(clean, (style, *(ref or ("", "")), icon, status)))
    return f"{_OPEN}{header}{_BODY}{visible(text)}{_CLOSE}"


def visible(marked: str) -> str:
    return _MARKED.sub(r"\2", marked)


def capital(marked: str) -> str:
    start = _START.match(marked)
    at = start.end() if start else 0
    if marked[at + 1 : at + 2].isupper():  # eBike, pH
        return marked
    return marked[:at] + marked[at : at + 1].upper() + marked[at + 1 :]


def paragraph(marked: str, depth: int = 0) -> Paragraph:
    runs, parts = [], _MARKED.split(marked)
    for index in range(0, len(parts), 3):
        if parts[index]:
            runs.append(Run(parts[index]))
        if index + 1 < len(parts):
            own, section, name, icon, status = parts[index + 1].split(_PART)
            runs.append(
                Run(parts[index + 2], cast(Style, own), (section, name) if section else None, icon, status)
            )
    return Paragraph(tuple(runs), depth)


def plain(text: Text) -> str:
    """One line for each paragraph, with words in place of icons."""
    return "\n".join(_bullet(part.depth) + "".join(run.text for run in part.runs) for part in text)


def _bullet(depth: int) -> str:
    bullet = "• " if depth == 1 else "– "  # the indent alone is lost where a text is put on one line
    return "  " * (depth - 1) + bullet if depth else ""


def bare_letters(text: str) -> str:
    """Without case or accents, to search and to sort by."""
    return "".join(c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c))
