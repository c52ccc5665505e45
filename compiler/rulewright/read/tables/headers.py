"""Which row is the header, and which field each of its cells names."""

import re
import unicodedata
from collections.abc import Collection, Container, Mapping
from functools import lru_cache
from itertools import islice

from rulewright import limits
from rulewright.read.tables.grid import Grid

_ROWS_SEARCHED = 40
_LONGEST_HEADER = 40
_NOTES = re.compile(r"(\w+_)?(notes?|comments?|remarks?)|commentaires?|remarques?|to_?do")
_SYNONYMS = {
    "count": "qty quantity copies numberofcopies noofcopies nbofcopies quantite qte exemplaires",
    "name": "cardname title cardtitle nom titre",
    "id": "cardid",
    "text": "cardtext rulestext texte",
    "effect": "effet",
    "flavor": "flavour flavortext flavourtext",
    "color": "colour",
}


class Vocabulary:
    """The headers that a table may have: its fields, their usual synonyms, and the pack's own."""

    def __init__(
        self, fields: Collection[str], own: Mapping[str, str] | None = None, unread: Collection[str] = ()
    ) -> None:
        self.fields = frozenset(fields)
        self._meant = {fold(field): field for field in sorted(fields)}
        self._synonyms = {
            word: field for field, words in _SYNONYMS.items() if field in fields for word in words.split()
        }
        self._own = {fold(header): field for header, field in (own or {}).items()}
        self._unread = {fold(header) for header in unread}
        every = self._synonyms | self._meant | self._own
        self._naming = {key for key, field in every.items() if field in ("id", "name")}

    def field(self, header: str, beside: Collection[str] = ()) -> str | None:
        """A synonym gives way to a header `beside` it that names the field outright."""
        key = fold(header)
        if named := self._own.get(key) or (header if header in self.fields else self._meant.get(key)):
            return named
        meant = self._synonyms.get(key)
        outright = (self._own.get(fold(other)) or self._meant.get(fold(other)) for other in beside)
        return None if meant == "name" and meant in outright else meant

    def knows(self, header: str) -> bool:
        """Whether it names a field, or the pack's settings speak of it."""
        return bool(self.field(header)) or fold(header) in self._unread

    def score(self, row: list[str]) -> int:
        """How many different headers this row has."""
        return len({fold(cell) for cell in row if cell and self.knows(cell)})

    def fit(self, rows: list[list[str]]) -> tuple[int, int]:
        """How much these rows look like a table: by their best header, then by rows that are as wide."""
        widths = [len(row) for row in rows if len(row) > 1]
        return max(map(self.score, rows), default=0), max((n * widths.count(n) for n in widths), default=0)

    def header_row(self, grid: Grid) -> int | None:
        """The first row with the most headers. Titles and remarks may stand above it."""
        scores = {row: self.score(grid.rows[row]) for row in islice(grid.filled_rows(), _ROWS_SEARCHED)}
        best = max(scores, key=scores.__getitem__, default=None)
        return best if best is not None and scores[best] else None

    def is_header(self, row: list[str]) -> bool:
        """Whether it starts another table on the sheet: it has a column of names, and is mostly headers."""
        if not any(len(cell) < _LONGEST_HEADER and fold(cell) in self._naming for cell in row):
            return False
        filled = [cell for cell in row if cell]
        return not any(map(str.isdecimal, filled)) and self.score(row) * 2 > max(len(filled), 2)


def is_notes(header: str) -> bool:
    return bool(header and _NOTES.fullmatch(id_from(header)))


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """What is left of a header without its case, accents, spaces and punctuation."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if letter.isalnum()) or text.strip()


def plain_text(text: str) -> str:
    """What is left of a cell without its case and spacing."""
    return " ".join(text.casefold().split())


def id_from(name: str) -> str:
    """`Neighbour's gift` gives `neighbours_gift`. A name of symbols alone is spelt out."""
    letters = re.sub("['’ʼ]", "", name.lower())
    # Hindi and Thai write their vowels as marks.
    words = "".join(c if c.isalnum() or _is_vowel_mark(c) else " " for c in letters).split()
    words = words or re.findall(r"\w+", unicodedata.name(name[0], "card").lower())
    return "_".join(words)[: limits.ID_LENGTH]


def id_among(ids: Container[str], name: str) -> str:
    """The id that a name stands for as it is printed, such as `Fish market`. Anything else stays as it is."""
    is_printed = name not in ids and re.fullmatch(r"[\w '’-]+", name) and id_from(name) in ids
    return id_from(name) if is_printed else name


def _is_vowel_mark(character: str) -> bool:
    return "\u0590" <= character < "\u1aa0" and unicodedata.category(character).startswith("M")
