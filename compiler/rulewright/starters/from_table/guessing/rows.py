"""The rows that aren't cards: totals, headings, scraps and cards that were cut.

name     cost
AGE I             a heading, which is printed on the cards under it if there are several
Farm     2
Total    2        left out
"""

from collections.abc import Iterator
from itertools import pairwise
from statistics import median_high

from rulewright.read.tables.headers import fold, plain_text
from rulewright.read.tables.layout import NO_HEADER
from rulewright.read.tables.rows import TOTALS
from rulewright.starters.from_table import cells
from rulewright.starters.from_table.cells import Row, is_label, is_sentence
from rulewright.starters.from_table.tab import Tab, Wishes
from rulewright.starters.from_table.words import is_called, mentions

TOTAL = "a total"
_HEADING = "a heading or a remark"


def drop_rows(tab: Tab, wishes: Wishes) -> None:
    """A row can only be left out by a value that no card has, since that is how `skip` works."""
    reasons = _reasons_to_drop(tab, wishes)
    cards = [row for row in tab.rows if not reasons[row] or wishes.keeps(str(row.index + 1))]
    of_cards = {mark for row in cards for mark in _marks_of(tab, row)}
    for row in sorted(set(tab.rows).difference(cards), key=lambda row: row.index):
        _skip_row(tab, row, reasons[row], of_cards)
    tab.rows = _rows_not_skipped(tab)


def _reasons_to_drop(tab: Tab, wishes: Wishes) -> dict[Row, str]:
    """An empty one for a card."""
    named = [row for row in tab.rows if tab.name_of(row)] or tab.rows
    usual_width = median_high([len(row.given) for row in named] or [0])
    names_are_capitals = sum(tab.name_of(row).isupper() for row in named) > len(named) / 2
    reasons = {row: _why_no_card(tab, row, usual_width, names_are_capitals) for row in tab.rows}
    reasons |= dict.fromkeys(_plain_headings(tab, usual_width), _HEADING)
    reasons |= dict.fromkeys(_summary_rows(tab), "a summary of the cards above")
    return reasons | {row: "as you asked" for row in tab.rows if wishes.drops(str(row.index + 1))}


def _skip_row(tab: Tab, row: Row, reason: str, marks_of_cards: set[tuple[str, str]]) -> None:
    marks = [mark for mark in _marks_of(tab, row) if mark not in marks_of_cards]
    if marks:
        label = marks[0][0]
        text = tab.grid.text(row.index, row.columns[label])
        tab.skip[label] = list(dict.fromkeys([*tab.skip.get(label, []), text]))
        tab.dropped_rows[row] = reason
    elif row.given:
        tab.stuck_rows.append(row.index)


def _rows_not_skipped(tab: Tab) -> list[Row]:
    skipped = {(label, plain_text(text)) for label, texts in tab.skip.items() for text in texts}
    return [row for row in tab.rows if skipped.isdisjoint(_marks_of(tab, row))]


def choose_groups(tab: Tab) -> None:
    """Headings that divide the cards, in a table or over each of several. One alone is only a title."""
    groups = _headings_over_cards(tab)
    if len(set(groups.values())) > 1:
        tab.groups = groups
        tab.dropped_rows = {row: why for row, why in tab.dropped_rows.items() if row.index not in groups}
        tab.skip = _skips_still_needed(tab)


def _headings_over_cards(tab: Tab) -> dict[int, str]:
    """By row: each lone label that is no card, and has one under it."""
    cards = {row.index for row in tab.rows}
    placeholders = _own_values(tab, tab.rows)  # such as a rarity without its card
    headings = {}
    for row, following in pairwise(_rows_without_headers_or_totals(tab)):
        text, *more = filter(None, tab.grid.rows[row])
        is_over_a_card = row not in cards and following in cards
        if is_over_a_card and not more and is_label(text) and text not in placeholders:
            headings[row] = text
    return headings


def _rows_without_headers_or_totals(tab: Tab) -> list[int]:
    totals = {row.index for row, reason in tab.dropped_rows.items() if reason == TOTAL}
    headers = [table.headers for table in tab.tables]
    return [row for row in tab.grid.filled_rows() if row not in totals and tab.grid.rows[row] not in headers]


def _own_values(tab: Tab, rows: list[Row]) -> set[str]:
    """The cells of the columns that have no role, such as the name."""
    return {cell for row in rows for label, cell in row.given.items() if label not in tab.roles}


def _skips_still_needed(tab: Tab) -> dict[str, list[str]]:
    """Once the headings are read as groups, `skip` keeps only what marks some other row."""
    needed = {}
    for label, texts in tab.skip.items():
        rows = [row for row in tab.dropped_rows if label in row.columns]
        marks = {tab.grid.text(row.index, row.columns[label]) for row in rows}.difference(tab.groups.values())
        if kept := [text for text in texts if text in marks]:
            needed[label] = kept
    return needed


def _plain_headings(tab: Tab, usual_width: int) -> list[Row]:
    """If a table starts with a lone name over full rows, such names are headings and not unfinished cards."""
    lone = [
        row
        for row, following in pairwise(tab.rows)
        if len(row.given) == 1 and tab.name_of(row) and len(following.given) > 1
    ]
    starts = {table.rows[0] for table in tab.tables if table.rows}
    has_texts = any(is_sentence(cell) for row in tab.rows for cell in row.given.values())
    is_plain = usual_width > 2 or ((has_texts or tab.tops == [NO_HEADER]) and len(lone) * 3 <= len(tab.rows))
    return lone if is_plain and any(row.index in starts for row in lone) else []


def _summary_rows(tab: Tab) -> Iterator[Row]:
    """The rows of a further table that only counts the cards of the first, as by their types."""
    first = [row for row in tab.rows if row.table is tab.tables[0]]
    known = set(map(fold, _own_values(tab, first)))
    for table in tab.tables[1:]:
        rows = [row for row in tab.rows if row.table is table]
        if cells.is_summary([list(row.given.values()) for row in rows], known):
            yield from rows


def _marks_of(tab: Tab, row: Row) -> list[tuple[str, str]]:
    """What `skip` could know a row by: first its status, then its name, then any other cell."""
    texts = {label: plain_text(tab.grid.text(row.index, at)) for label, at in row.columns.items()}
    status = [label for label in texts if _is_cut(label, texts[label])]
    names = [label for label in tab.labels_of("name") if label in texts]
    return [(label, texts[label]) for label in (*status, *names, *filter(texts.get, texts))]


def _why_no_card(tab: Tab, row: Row, usual_width: int, names_are_capitals: bool) -> str:
    name = tab.name_of(row)
    if _is_total(row, name, usual_width):
        return TOTAL
    if any(_is_cut(label, cell) for label, cell in row.given.items()):
        return "marked as cut"
    if name:
        is_alone = len(row.given) == 1 and usual_width > 1
        return _HEADING if is_alone and _is_like_a_heading(tab, row, names_are_capitals) else ""
    if not tab.labels_of("name"):
        return "" if row.given else "blank apart from dashes or errors"
    return "without a name, and nearly empty" if _is_scrap(row, usual_width) else ""


def _is_total(row: Row, name: str, usual_width: int) -> bool:
    first = name or next(iter(row.given.values()), "")
    if TOTALS.fullmatch(first) or is_called(first, "total"):
        return True
    is_sparse = len(row.given) * 2 < usual_width
    return not name and is_sparse and any(mentions(cell, "total") for cell in row.given.values())


def _is_like_a_heading(tab: Tab, row: Row, names_are_capitals: bool) -> bool:
    name = tab.name_of(row)
    is_marked = name.startswith(("#", "//", "--", "==")) or name.endswith(":")
    stands_out = (name.isupper() and not names_are_capitals) or not any(tab.grid.rows[row.index - 1])
    return is_marked or stands_out or is_sentence(name)


def _is_scrap(row: Row, usual_width: int) -> bool:
    """As opposed to a card that has all but its name."""
    given = row.given.values()
    has_a_sentence = any(map(is_sentence, given))
    if len(given) >= 2 and any(map(is_label, given)):
        return len(given) * 2 < usual_width and not has_a_sentence
    if usual_width == 2 and has_a_sentence:
        return False
    return len(given) < max(2, usual_width - 1)


def _is_cut(label: str, cell: str) -> bool:
    return is_called(cell, "cut") and is_called(label, "notes")
