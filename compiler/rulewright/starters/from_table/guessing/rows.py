"""The rows that aren't cards: totals, headings, scraps and cards that were cut."""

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
    named = [row for row in tab.rows if tab.name_of(row)] or tab.rows
    usual = median_high([len(row.given) for row in named] or [0])
    shouts = sum(tab.name_of(row).isupper() for row in named) > len(named) / 2
    reasons = {row: _why_no_card(tab, row, usual, shouts) for row in tab.rows}
    reasons |= dict.fromkeys(_plain_headings(tab, usual), _HEADING)
    reasons |= dict.fromkeys(_summaries(tab), "a summary of the cards above")
    reasons |= {row: "as you asked" for row in tab.rows if wishes.drops(str(row.index + 1))}
    cards = [row for row in tab.rows if not reasons[row] or wishes.keeps(str(row.index + 1))]
    of_cards = {mark for row in cards for mark in _marks(tab, row)}
    for row in sorted(set(tab.rows).difference(cards), key=lambda row: row.index):
        marks = [mark for mark in _marks(tab, row) if mark not in of_cards]
        if marks:
            label = marks[0][0]
            text = tab.grid.text(row.index, row.columns[label])
            tab.skip[label] = list(dict.fromkeys([*tab.skip.get(label, []), text]))
            tab.dropped_rows[row] = reasons[row]
        elif row.given:
            tab.stuck_rows.append(row.index)
    skipped = {(label, plain_text(text)) for label, texts in tab.skip.items() for text in texts}
    tab.rows = [row for row in tab.rows if skipped.isdisjoint(_marks(tab, row))]


def choose_groups(tab: Tab) -> None:
    """Headings that divide the cards, in a table or over each of several. One alone is only a title."""
    grid, cards = tab.grid, {row.index for row in tab.rows}
    others = {row.index for row, reason in tab.dropped_rows.items() if reason == TOTAL}
    headers = [table.headers for table in tab.tables]
    rows = [row for row in grid.filled_rows() if row not in others and grid.rows[row] not in headers]
    of_cards = {cell for row in tab.rows for label, cell in row.given.items() if label not in tab.roles}
    groups = {}
    for row, following in pairwise(rows):
        text, *more = filter(None, grid.rows[row])
        is_placeholder = text in of_cards  # such as a rarity without its card
        if not more and row not in cards and following in cards and is_label(text) and not is_placeholder:
            groups[row] = text
    if len(set(groups.values())) > 1:
        tab.groups = groups
        tab.dropped_rows = {row: why for row, why in tab.dropped_rows.items() if row.index not in groups}
        skip = {label: [t for t in texts if t not in groups.values()] for label, texts in tab.skip.items()}
        still = {(label, grid.text(r.index, at)) for r in tab.dropped_rows for label, at in r.columns.items()}
        tab.skip = {
            label: kept
            for label, texts in skip.items()
            if (kept := [t for t in texts if (label, t) in still])
        }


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


def _summaries(tab: Tab) -> Iterator[Row]:
    """The rows of a further table that only counts the cards of the first, as by their types."""
    first = [row for row in tab.rows if row.table is tab.tables[0]]
    known = {fold(cell) for row in first for label, cell in row.given.items() if label not in tab.roles}
    for table in tab.tables[1:]:
        rows = [row for row in tab.rows if row.table is table]
        if cells.is_summary([list(row.given.values()) for row in rows], known):
            yield from rows


def _marks(tab: Tab, row: Row) -> list[tuple[str, str]]:
    """What `skip` could know a row by: first its status, then its name, then any other cell."""
    texts = {label: plain_text(tab.grid.text(row.index, at)) for label, at in row.columns.items()}
    status = [label for label in texts if _is_cut(label, texts[label])]
    names = [label for label in tab.labels_of("name") if label in texts]
    return [(label, texts[label]) for label in (*status, *names, *filter(texts.get, texts))]


def _why_no_card(tab: Tab, row: Row, usual_width: int, names_are_capitals: bool) -> str:
    name, given = tab.name_of(row), row.given
    first = name or next(iter(given.values()), "")
    is_sparse = len(given) * 2 < usual_width
    if TOTALS.fullmatch(first) or is_called(first, "total") or (not name and _has_total(row, is_sparse)):
        return TOTAL
    if any(_is_cut(label, cell) for label, cell in given.items()):
        return "marked as cut"
    if name and len(given) == 1 and usual_width > 1:
        is_marked = name.startswith(("#", "//", "--", "==")) or name.endswith(":")
        stands_out = (name.isupper() and not names_are_capitals) or not any(tab.grid.rows[row.index - 1])
        return _HEADING if is_marked or stands_out or is_sentence(name) else ""
    if name or not tab.labels_of("name"):
        return "" if given or name else "blank apart from dashes or errors"
    return "without a name, and nearly empty" if _is_scrap(row, usual_width) else ""


def _is_scrap(row: Row, usual_width: int) -> bool:
    """As opposed to a card that has all but its name."""
    given = row.given.values()
    if len(given) < 2 or not any(map(is_label, given)):
        return len(given) < max(2, usual_width - 1) and not (
            usual_width == 2 and any(map(is_sentence, given))
        )
    return len(given) * 2 < usual_width and not any(map(is_sentence, given))


def _has_total(row: Row, is_sparse: bool) -> bool:
    return is_sparse and any(mentions(cell, "total") for cell in row.given.values())


def _is_cut(label: str, cell: str) -> bool:
    return is_called(cell, "cut") and is_called(label, "notes")
