"""Every guess about a designer's table, in order: its header, names, rows, other columns, and its tabs.

A guess goes by what the cells hold, and `words` only tip it. `account` then tells the designer of each.
"""

from collections import Counter
from itertools import islice
from pathlib import Path
from statistics import median_high

from rulewright.read.pictures import PictureFiles, is_picture_name
from rulewright.read.tables.grid import Grid
from rulewright.read.tables.headers import fold, id_from, is_notes, plain_text
from rulewright.read.tables.layout import NO_HEADER, tables_under
from rulewright.read.tables.rows import TIMES, TOTALS
from rulewright.starters.from_table import cells
from rulewright.starters.from_table.cells import Column, Row, is_label, is_number, is_sentence
from rulewright.starters.from_table.tab import NO_COLUMN, Tab, Wishes, columns_called, rows_of
from rulewright.starters.from_table.words import is_called, mentions, rank, without
from rulewright.validate.texts import folded

TOTAL = "a total"

_HEADER_WORDS = ("name", "title", "id", "count", "text", "flavor", "kind", "image", "notes")
_NOT_NAMES = ("text", "flavor", "kind", "image", "notes", "color", "back", "count")
_UNLIKE = "without the names, texts or counts that cards have"
_SAMPLE = 40  # rows
_MOST_KINDS = 12


def guess_tab(grid: Grid, wishes: Wishes, pictures: PictureFiles) -> Tab:
    tops = _header_rows(grid, wishes)
    tables = tables_under(grid, tops)
    tab = Tab(grid, tops, tables, rows_of(tables))
    _choose_names(tab, wishes)
    _drop_rows(tab, wishes)
    columns = tab.columns()
    _choose_count(tab, columns, wishes)
    _choose_reverse(tab, columns)
    _choose_pictures(tab, columns, pictures)
    _drop_columns(tab, columns, wishes)
    _choose_other_roles(tab, [column for column in columns if column.cells])
    tab.family = wishes.family or _family(tab, columns)
    return tab


# The header


def _header_rows(grid: Grid, wishes: Wishes) -> list[int]:
    if grid.places:  # the keys of a JSON or YAML list
        return [0]
    first = _first_header(grid) if wishes.header_row is None else wishes.header_row - 1
    if first == NO_HEADER:
        return [NO_HEADER]
    return [first, *(row for row in grid.filled_rows(first + 1) if _is_further_header(grid, row, first))]


def _first_header(grid: Grid) -> int:
    """The first row that is about as wide as the table, unless a better one shows that to be a title."""
    rows = list(islice(grid.filled_rows(), _SAMPLE))
    widths = {row: sum(map(bool, grid.rows[row])) for row in rows}
    usual = median_high(widths.values() or [0])
    wide = [row for row in rows if widths[row] >= max(0.5 * usual, min(2, usual))][:6]
    best, most = NO_HEADER, 0
    for row in wide:
        evidence, known = _header_evidence(grid, row), _known_headers(grid.rows[row])
        is_fuller = widths[row] > widths.get(best, 0) or (most <= 0 and known > 1)
        if row == wide[0] or (is_fuller and evidence > max(most, 1)):
            best, most = row, evidence
        elif most > 1 and evidence <= 0 and 1 < widths[row] <= widths[best]:
            break  # its cards have begun
    return best if most >= 0 else NO_HEADER


def _header_evidence(grid: Grid, row: int) -> int:
    """Above 0 if the row differs from those below as a header does, and below 0 if it is like them."""
    below = _rows_under(grid, row)
    evidence = 0
    for column, cell in enumerate(grid.rows[row] if below else ()):
        under = [text for r in below if cells.is_given(text := grid.text(r, column))]
        if not cells.is_given(cell):
            continue
        if is_number(cell) or (under.count(cell) > len(under) / 10 and not is_called(cell, *_HEADER_WORDS)):
            evidence -= 1
        elif mentions(cell, *_HEADER_WORDS) and is_label(cell):
            evidence += 2
        elif under and sum(map(is_number, under)) > len(under) / 2:
            evidence += 1
        elif is_sentence(cell) or is_picture_name(cell):
            evidence -= 2
    return evidence


def _rows_under(grid: Grid, row: int) -> list[int]:
    """Up to a gap, after which there may be another table."""
    rows = list(islice(grid.filled_rows(row + 1), _SAMPLE))
    unbroken = [below for n, below in enumerate(rows) if below == rows[0] + n]
    return [below for below in unbroken if grid.rows[below] != grid.rows[row]]


def _known_headers(row: list[str]) -> int:
    return sum(is_called(cell, *_HEADER_WORDS) for cell in row)


def _is_further_header(grid: Grid, row: int, first: int) -> bool:
    """Of another table below: it repeats much of the first header, or has usual headers after a gap."""
    texts = [cell for cell in grid.rows[row] if cell]
    if len(texts) < 2 or any(is_number(cell) or is_sentence(cell) for cell in texts):
        return False
    repeated = {*map(fold, texts)} & {fold(cell) for cell in grid.rows[first] if cell}
    has_names = any(mentions(cell, "name", "title") for cell in texts) or texts[0] == grid.text(first, 0)
    follows_gap = not any(grid.rows[row - 1]) or not any(grid.rows[row - 2])
    if len(repeated) >= max(2, len(texts) / 2):
        return has_names
    return follows_gap and has_names and _header_evidence(grid, row) >= 3


# Names


def _choose_names(tab: Tab, wishes: Wishes) -> None:
    columns = tab.columns()
    if wishes.name == NO_COLUMN:
        return
    tab.assign("name", columns_called(wishes.name, columns) if wishes.name else [])
    fits = {column: _fit_for_names(column) for column in columns if column.cells}
    tab.assign("name", sorted((c for c in fits if fits[c] > 0.25), key=fits.__getitem__, reverse=True))


def _fit_for_names(column: Column) -> float:
    """About 1 for short texts that all differ, before the header has its say."""
    fit = column.share(is_label) * column.filled * (0.4 + 0.6 * column.distinct)
    fit -= (
        0.5 * column.share(is_sentence) + 0.3 * column.share(cells.is_code) + 0.04 * min(column.position, 6)
    )
    header = column.header
    if is_called(header, "name") or is_called(header, "title"):
        return fit + (1.6 if is_called(header, "name") else 0.8) * min(1, 3 * column.filled)
    if mentions(header, *_NOT_NAMES):
        return fit - 0.6
    if mentions(header, "name", "title") or is_called(header, "card"):
        return fit + 0.5 * column.filled
    return fit


# Rows that aren't cards


def _drop_rows(tab: Tab, wishes: Wishes) -> None:
    """A row can only be left out by a value that no card has, since that is how `skip` works."""
    named = [row for row in tab.rows if tab.name_of(row)] or tab.rows
    usual = median_high([len(row.given) for row in named] or [0])
    shouts = sum(tab.name_of(row).isupper() for row in named) > len(named) / 2
    reasons = {row: _why_no_card(tab, row, usual, shouts) for row in tab.rows}
    cards = [row for row in tab.rows if not reasons[row] or wishes.keeps(str(row.index + 1))]
    of_cards = {mark for row in cards for mark in _marks(tab, row)}
    for row in sorted(set(tab.rows).difference(cards), key=lambda row: row.index):
        marks = [mark for mark in _marks(tab, row) if mark not in of_cards]
        if marks:
            label = marks[0][0]
            text = tab.grid.text(row.index, row.columns[label])
            tab.skip[label] = list(dict.fromkeys([*tab.skip.get(label, []), text]))
            tab.dropped_rows[row] = reasons[row]
    skipped = {(label, plain_text(text)) for label, texts in tab.skip.items() for text in texts}
    tab.rows = [row for row in tab.rows if skipped.isdisjoint(_marks(tab, row))]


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
        return "a heading or a remark" if is_marked or stands_out or is_sentence(name) else ""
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


# The other columns


def _choose_count(tab: Tab, columns: list[Column], wishes: Wishes) -> None:
    if wishes.count == NO_COLUMN:
        return
    numbers = [column for column in columns if column.counts]
    tab.assign("count", columns_called(wishes.count, numbers) if wishes.count else [])
    tab.assign("count", [column for column in numbers if is_called(column.header, "count")])
    tab.assign("count", [column for column in numbers if _holds_copies(tab, column)])


def _holds_copies(tab: Tab, column: Column) -> bool:
    """Costs and levels are small numbers too, so it takes one more sign."""
    counts = column.counts
    if max(counts) > 60 or counts.count(0) * 5 > len(counts) or column.counts_up:
        return False
    sums = [{*filter(is_number, row.given.values())} for row, why in tab.dropped_rows.items() if why == TOTAL]
    is_only_sum = {str(sum(counts))} in sums
    blank_is_one = column.position == 0 and 0.2 < column.filled < 1 and min(counts) > 1
    repeats = max(Counter(counts).values()) >= max(2, len(counts) / 4)
    is_likely = mentions(column.header, "count") and not fold(column.header).endswith("count")  # not of dice
    is_possible = is_called(column.header, "maybe_count") and repeats
    is_called_so = (is_likely or is_possible) and column.filled > 0.7
    are_times = column.share(TIMES.fullmatch) == column.filled == 1
    return is_only_sum or blank_is_one or is_called_so or are_times


def _choose_reverse(tab: Tab, columns: list[Column]) -> None:
    """`Back text` belongs to the other face if there is a `Text`. That face needs a name or a text."""
    fronts = {fold(without(c.header, "front")): c.label for c in columns if not mentions(c.header, "back")}
    faces = {}
    for column in columns:
        if column.cells and tab.is_free(column) and mentions(column.header, "back"):
            rest = without(column.header, "back")
            if mentions(rest, "name", "title"):
                faces[column.label] = "name"
            elif is_called(rest, "text") or (not rest and column.share(is_sentence) > 0.3):
                faces[column.label] = "text"
            elif rest and fold(rest) in fronts:
                faces[column.label] = fronts[fold(rest)]
    if {"name", "text"} & {*faces.values()}:
        tab.reverse = faces


def _choose_pictures(tab: Tab, columns: list[Column], pictures: PictureFiles) -> None:
    stored = Counter(column for _, column in tab.grid.pictures)
    found = [column for column in columns if stored[column.position] and not column.cells]
    found.sort(key=lambda column: -stored[column.position])
    for column in columns:
        are_found = mentions(column.header, "image") and column.share(pictures.find) >= 0.5
        if column.share(cells.is_link) < 0.5 and (are_found or column.share(is_picture_name) >= 0.3):
            found.append(column)
    tab.assign("back", [column for column in found if mentions(column.header, "back")])
    tab.assign("image", sorted(found, key=lambda column: not mentions(column.header, "image")))


def _drop_columns(tab: Tab, columns: list[Column], wishes: Wishes) -> None:
    for column in filter(tab.is_free, columns):
        if column.cells and not wishes.keeps(column.label) and (reason := _why_not_printed(tab, column)):
            tab.dropped_columns[column.label] = reason


def _why_not_printed(tab: Tab, column: Column) -> str:
    if is_notes(column.header) or is_called(column.header, "notes"):
        return "your own notes"
    if column.counts_up and (is_called(column.header, "numbering") or not column.header):
        return "the numbers of the rows"
    if column.share(cells.is_link) >= 0.5:
        return "links, and nothing is fetched from the web"
    if column.share(is_picture_name) >= 0.5:
        return "more pictures, and a card has one"
    if column.header or tab.tops == [NO_HEADER] or column.filled > 0.5:
        return ""
    if not tab.grid.sheet and column.position >= len(column.rows[0].table.headers):
        return "cells past the last header (does a text with a comma lack its quotation marks?)"
    return "a few cells under no header"


def _choose_other_roles(tab: Tab, columns: list[Column]) -> None:
    worded = [column for column in columns if column.share(is_number) < 0.5]
    tab.assign("flavor", [column for column in worded if is_called(column.header, "flavor")])
    texts = [column for column in worded if is_called(column.header, "text")]
    tab.assign("text", sorted(texts, key=lambda column: rank(column.header, "text")))
    prose = [column for column in worded if tab.is_free(column) and column.share(is_sentence) >= 0.4]
    if len(prose) == 1:  # several are each printed under their header
        tab.assign("text", prose)
    tab.assign("id", [column for column in columns if is_called(column.header, "id") and _holds_ids(column)])
    tab.assign("kind", [c for c in columns if is_called(c.header, "kind") and _holds_kinds(c)])
    tab.assign("back", [c for c in worded if is_called(c.header, "back")])
    colors = [column for column in columns if column.share(cells.is_color) == 1]
    tab.assign("color", [column for column in colors if is_called(column.header, "color")])


def _holds_ids(column: Column) -> bool:
    are_ids = all(id_from(cell) == cell.lower() and not TOTALS.fullmatch(cell) for cell in column.cells)
    return are_ids and column.filled == column.distinct == 1


def _holds_kinds(column: Column) -> bool:
    kinds = set(map(folded, column.cells))
    return len(kinds) <= _MOST_KINDS and all(map(cells.is_kind, kinds))


def _family(tab: Tab, columns: list[Column]) -> str:
    """Tokens are called so, and have no room for a sentence."""
    titles = [tab.grid.sheet, Path(tab.grid.file).stem, *tab.labels_of("name")]
    has_sentences = any(
        column.share(is_sentence) > 0.2 for column in columns if column.label not in tab.dropped_columns
    )
    is_called_so = any(mentions(title, "token") and not mentions(title, "card") for title in titles)
    return "token" if is_called_so and not has_sentences else "card"


# Tabs


def dropped_tabs(tabs: list[Tab], wishes: Wishes) -> dict[Tab, str]:
    """Those that hold no cards, each with the reason. Of the tabs that have rows, one is always read."""
    reasons = {tab: _why_no_cards(tab) for tab in tabs}
    sure = [tab for tab in tabs if not reasons[tab]]
    if not sure:
        sure = [max(tabs, key=lambda tab: (bool(tab.rows), not tab.grid.hidden, _size(tab)))]
    headers = {fold(column.header) for tab in sure for column in tab.columns() if column.header}
    dropped = {}
    for tab in tabs:
        own = {fold(column.header) for column in tab.columns()}
        is_alike = reasons[tab] == _UNLIKE and len(own & headers) >= max(2, 0.7 * len(own))
        is_wanted = bool(tab.rows) and wishes.keeps(tab.grid.sheet)
        if tab not in sure and not is_alike and not is_wanted:
            dropped[tab] = reasons[tab]
    return dropped


def _why_no_cards(tab: Tab) -> str:
    if not tab.rows or (tab.grid.places and _size(tab) == 1):
        return "not a list"
    if tab.grid.hidden:
        return "hidden"
    if mentions(tab.grid.sheet, "not_cards") and not mentions(tab.grid.sheet, "card"):
        return "named like notes or sums"
    printed = [column for column in tab.columns() if column.label not in tab.dropped_columns]
    has_text = bool(tab.labels_of("text")) or any(column.share(is_sentence) >= 0.4 for column in printed)
    if tab.grid.formulas * 2 > _size(tab) and not has_text:
        return "mostly formulas"
    names = tab.labels_of("name")
    is_headed = any(mentions(label, "name", "title", "card", "token") for label in names)
    is_described = has_text and (tab.tops != [NO_HEADER] or bool(tab.grid.places))
    return (
        ""
        if is_headed or is_described or (names and (tab.labels_of("count") or tab.grid.places))
        else _UNLIKE
    )


def _size(tab: Tab) -> int:
    return sum(len(row.given) for row in tab.rows)
