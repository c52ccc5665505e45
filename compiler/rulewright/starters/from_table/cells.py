"""What cells hold: one at a time, and a column at a time. None of it depends on a language."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from rulewright import limits
from rulewright.read.pictures import is_picture_name
from rulewright.read.tables.headers import fold, id_from
from rulewright.read.tables.layout import Table
from rulewright.read.tables.rows import TIMES, TOTALS
from rulewright.read.text import NOT_GIVEN
from rulewright.validate.texts import number, whole_number

_LONGEST_NAME = 60
_MOST_COPIES = 60
_END = re.compile(r"""\s.*\w[.?…]["”»)]?$|[。？\n]|\\n|<br""")  # of a sentence, or of a line
_DATA = re.compile(r"""(\[\s*)?\{\s*["']\w+["']\s*:.*[}\]]|\[\s*\[\s*["'].*\]|\[\]|\{\}""", re.DOTALL)
# A kind of such a name would hide a family or a type.
_NOT_KINDS = {"card", "tile", "board", "token", "number", "truth", "text", "word", "player", "region", "cell"}
_NOT_KINDS |= {"zone", "shape", "effect", "condition", "formula", "piece", "design", "placement", "module"}


@dataclass(frozen=True, eq=False)
class Row:
    table: Table
    index: int
    columns: dict[str, int]  # of its table, by label

    def value(self, label: str) -> str:
        return self.table.grid.value(self.index, self.columns[label]) if label in self.columns else ""

    @cached_property
    def given(self) -> dict[str, str]:
        """The cells that say something."""
        return {label: self.value(label) for label in self.columns if is_given(self.value(label))}


@dataclass(frozen=True, eq=False)
class Column:
    label: str  # its header, or `column C`
    header: str
    position: int
    rows: list[Row]  # those that have this column

    @cached_property
    def cells(self) -> list[str]:
        """Those that say something."""
        return [row.given[self.label] for row in self.rows if self.label in row.given]

    @property
    def filled(self) -> float:
        return len(self.cells) / max(len(self.rows), 1)

    @property
    def distinct(self) -> float:
        return len(set(self.cells)) / max(len(self.cells), 1)

    @cached_property
    def counts(self) -> list[int]:
        """Its cells as numbers of copies, or none if any is not one."""
        counts = [as_count(cell) for cell in self.cells]
        return [] if None in counts else [count for count in counts if count is not None]

    @property
    def could_be_copies(self) -> bool:
        """Small numbers, of which few are 0."""
        counts = self.counts
        are_small = bool(counts) and max(counts) <= _MOST_COPIES
        return are_small and counts.count(0) * 5 <= len(counts) and not self.counts_up

    @property
    def is_prose(self) -> bool:
        """Long phrases count, if some of them are sentences."""
        are_long = self.share(lambda cell: len(cell.split()) > 5) > 0.5
        return self.share(is_sentence) >= (0.2 if are_long else 0.4)

    @property
    def counts_up(self) -> bool:
        """Whether it goes 1, 2, 3, or 0, 1, 2. A long run may start anywhere, and lack a few."""
        numbers = [whole_number(cell) for cell in self.cells]
        runs = [list(range(first, first + len(self.rows))) for first in (0, 1)]
        steps = sum(a is not None and a + 1 == b for a, b in pairwise(numbers))
        return (len(numbers) > 1 and numbers in runs) or steps >= max(5, 0.8 * len(self.rows))

    def share(self, test: Callable[[str], object]) -> float:
        """Of the cells that say something."""
        return sum(bool(test(cell)) for cell in self.cells) / max(len(self.cells), 1)


def is_given(cell: str) -> bool:
    return cell.casefold() not in ("", *NOT_GIVEN)


def is_number(cell: str) -> bool:
    return number(cell.removesuffix("%")) is not None


def as_count(cell: str) -> int | None:
    count = whole_number(cell.strip("xX× ") if TIMES.fullmatch(cell) else cell)
    return count if count is not None and 0 <= count <= limits.COPIES else None


def is_link(cell: str) -> bool:
    return cell.startswith(("http://", "https://", "data:image/"))


def is_color(cell: str) -> bool:
    return bool(re.fullmatch(r"#[0-9a-fA-F]{6}", cell))


def is_data(cell: str) -> bool:
    """As in `[{"op": "draw"}]` or `[["draw", 2]]`."""
    return bool(_DATA.fullmatch(cell))


def is_sentence(cell: str) -> bool:
    if is_link(cell) or is_picture_name(cell) or is_data(cell):
        return False
    return len(cell) > _LONGEST_NAME or len(cell.split()) > 8 or bool(_END.search(cell))


def is_label(cell: str) -> bool:
    """Whether it could be a name or a header."""
    is_other = is_sentence(cell) or is_link(cell) or is_picture_name(cell) or is_color(cell)
    return any(map(str.isalpha, cell)) and not is_other and not is_data(cell)


def is_code(cell: str) -> bool:
    """As in `A-01`, `fire_orb` or `red;blue`."""
    return " " not in cell and bool(re.search(r"[\d_;]", cell))


def is_slug(cell: str) -> bool:
    """As a file or an icon is named: `crossed-swords`."""
    return bool(re.fullmatch(r"[A-Za-z][A-Za-z0-9_/:-]{2,}", cell))


def is_keyword(cell: str) -> bool:
    """As a program would have it: `pay`, `go_to` or `crossed-swords`."""
    return is_slug(cell) and cell.islower()


def sort_of(cell: str) -> str:
    if is_number(cell):
        return "number"
    return "label" if is_label(cell) else "other"


def is_summary(rows: list[list[str]], known: set[str]) -> bool:
    """Whether nearly every row is a `known` word, folded, with nothing more than figures or codes."""
    rows = [[cell for cell in row if not is_number(cell)] for row in rows]
    words = [row[0] for row in rows if row and not TOTALS.fullmatch(row[0])]
    is_bare = not any(is_sentence(cell) or is_picture_name(cell) for row in rows for cell in row)
    return is_bare and sum(fold(word) in known for word in words) > 0.7 * len(words)


def is_word(text: str) -> bool:
    """Whether it can be a kind or a choice as it stands."""
    is_short = text.count("_") < 3 and len(text) <= _LONGEST_NAME
    return text.isidentifier() and is_short and text == id_from(text) and text != "nothing"


def is_kind(text: str) -> bool:
    return is_word(text) and text not in _NOT_KINDS
