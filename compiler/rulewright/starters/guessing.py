"""Guessing what a designer's own table means: its header, its columns and their types."""

from collections import Counter
from dataclasses import dataclass
from itertools import islice
from statistics import median

from rulewright import limits
from rulewright.read.tables.grid import NO_VALUE, Grid
from rulewright.read.tables.headers import Vocabulary, fold, id_from, is_notes
from rulewright.read.tables.rows import TOTALS
from rulewright.validate.texts import folded, number, truth, whole_number

COMMON = Vocabulary(
    ("id", "name", "kind", "count", "text", "flavor", "effect", "image"),
    own={"card": "name", "carte": "name", "quote": "flavor"},
)

_CUT = {"cut", "removed", "deleted", "dropped"}
_NUMBERINGS = {"#", "no", "n", "nr", "num", "row", "index"}
_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg")
_MOST_WORDS = 12


@dataclass(frozen=True, slots=True)
class Sheet:
    """A tab's cards, each a mapping from header to cell, and what must be skipped to leave only those."""

    tab: str
    headers: list[str]
    name_header: str
    is_named: bool  # whether its header says so, or the column of names is a guess
    cards: list[dict[str, str]]
    skip: dict[str, list[str]]
    headings: list[str]  # of the rows that only divide the table into sections
    has_unheaded_cells: bool
    failed_headers: set[str]  # of the columns in which a card's formula has no result


def sheet_of(grid: Grid) -> Sheet | None:
    """None if the tab holds no table."""
    header = _header_row(grid)
    if header is None:
        return None
    top = grid.rows[header]
    headers = [cell for cell in top if cell]
    body = [grid.rows[row] for row in grid.filled_rows(header + 1) if grid.rows[row] != top]
    rows = [dict.fromkeys(headers, "") | {h: c for h, c in zip(top, row, strict=False) if h} for row in body]
    if not rows:
        return None
    named = [h for field in ("name", "id") for h in headers if COMMON.field(h, headers) == field]
    name = named[0] if named else max(headers, key=lambda h: _distinct_names([row[h] for row in rows]))
    headings = _headings(rows, name)
    skip = _skips(rows, name, headings)
    cards = [row for row in rows if not any(row[header] in values for header, values in skip.items())]
    unheaded = any(cell for row in body for at, cell in enumerate(row) if not grid.text(header, at))
    failed = {header for card in cards for header, cell in card.items() if cell == NO_VALUE}
    sheet = Sheet(grid.sheet, headers, name, bool(named), cards, skip, headings, unheaded, failed)
    return sheet if cards else None


def is_private(header: str) -> bool:
    """Whether the column is the designer's own bookkeeping."""
    return is_notes(header) or fold(header) in ("status", "statut", "changelog")


def is_numbering(header: str, cells: list[str]) -> bool:
    """Whether the column only numbers the rows."""
    return fold(header) in _NUMBERINGS and all(map(str.isdecimal, cells)) and len(set(cells)) == len(cells)


def are_pictures(cells: list[str]) -> bool:
    return all(cell.casefold().endswith(_PICTURES) for cell in cells)


def type_of(cells: list[str]) -> str | list[str]:
    """The narrowest type that holds all these cells, none of which is blank."""
    numbers = [whole_number(cell) for cell in cells]
    if all(n is not None and abs(n) <= limits.NUMBER for n in numbers):
        return "number"
    if all(truth(cell) is not None for cell in cells):
        return "truth"
    return words_of(cells) or "text"


def words_of(cells: list[str]) -> list[str]:
    """The words that these cells choose from, if they are a few that repeat."""
    words = list(dict.fromkeys(map(folded, cells)))
    are_few = len(words) <= _MOST_WORDS and 2 * len(words) <= len(cells)
    return words if are_few and all(map(is_word, words)) else []


def is_word(text: str) -> bool:
    return text.isidentifier() and text.count("_") < 3 and text == id_from(text)


def _header_row(grid: Grid) -> int | None:
    """The first row of labels that is about as wide as the table. A title above it is narrower."""
    rows = list(islice(grid.filled_rows(), 40))
    widths = {row: sum(map(bool, grid.rows[row])) for row in rows}
    usual = Counter(widths.values()).most_common(1)[0][0] if rows else 0
    labels = [r for r in rows if sum(bool(c) and number(c) is None for c in grid.rows[r]) >= 0.6 * usual]
    labels = [row for row in labels if widths[row] >= min(2, usual)]
    known = [
        row for row in labels[:4] if COMMON.score(grid.rows[row]) >= 2 or "name" in map(fold, grid.rows[row])
    ]
    return next(iter(known or labels), None)


def _distinct_names(cells: list[str]) -> int:
    return len({cell for cell in cells if 0 < len(cell) <= 40 and number(cell) is None})


def _headings(rows: list[dict[str, str]], name: str) -> list[str]:
    """The names that stand alone in their rows, where cards have much more."""
    widths = [sum(map(bool, row.values())) for row in rows]
    fuller = {row[name] for row, width in zip(rows, widths, strict=True) if width > 1}
    alone = [row[name] for row in rows if row[name] and row[name] not in fuller]
    return [text for text in alone if not TOTALS.fullmatch(text)] if median(widths) >= 3 else []


def _skips(rows: list[dict[str, str]], name: str, headings: list[str]) -> dict[str, list[str]]:
    skip: dict[str, dict[str, None]] = {}
    for row in rows:
        first = next((header for header, cell in row.items() if cell), name)
        label = name if row[name] else first
        cut = [header for header, cell in row.items() if is_private(header) and cell.casefold() in _CUT]
        if TOTALS.fullmatch(row[label]) or row[name] in headings:
            skip.setdefault(label, {})[row[label]] = None
        elif not row[name]:
            skip.setdefault(name, {})[""] = None
        elif cut:
            skip.setdefault(cut[0], {})[row[cut[0]]] = None
    return {header: list(values) for header, values in skip.items()}
