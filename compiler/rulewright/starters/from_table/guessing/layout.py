"""Where the tables of a sheet are: the lists side by side, and the header rows of each."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby, islice, pairwise
from statistics import median_high

from rulewright.read.pictures import is_picture_name
from rulewright.read.tables.grid import Grid
from rulewright.read.tables.headers import fold
from rulewright.read.tables.layout import NO_HEADER
from rulewright.starters.from_table import cells
from rulewright.starters.from_table.cells import Column, is_label, is_number, is_sentence
from rulewright.starters.from_table.tab import Tab, Wishes
from rulewright.starters.from_table.words import is_called, mentions

_HEADER_WORDS = ("name", "title", "id", "count", "text", "flavor", "kind", "image", "notes")
_SAMPLE = 40  # rows
_LONG_LIST = 12  # rows


def lists_side_by_side(grid: Grid, wishes: Wishes) -> list[Grid]:
    """The grid itself, if it has only one."""
    top = NO_HEADER if grid.places or wishes.one_list else header_rows(grid, wishes)[0]
    if top == NO_HEADER or top >= len(grid.rows):
        return [grid]
    headers, width = grid.rows[top], max(map(len, grid.rows))
    filled = _filled_rows_by_column(grid, top, width)
    used = [column for column in range(width) if filled[column]]
    if _is_a_list_in_each_column(grid, top, {column: filled[column] for column in used}):
        starts = used[1:]
    else:
        starts = _repeats_of_header(headers) or list(_starts_after_gaps(grid, top, filled))
    return [grid.between(a, b - 1) for a, b in pairwise([0, *starts, width])] if starts else [grid]


def _filled_rows_by_column(grid: Grid, top: int, width: int) -> list[set[int]]:
    filled: list[set[int]] = [set() for _ in range(width)]
    for row in grid.filled_rows(top):
        for column, cell in enumerate(grid.rows[row]):
            if cell:
                filled[column].add(row)
    return filled


def _is_a_list_in_each_column(grid: Grid, top: int, filled: dict[int, set[int]]) -> bool:
    """As under `Truth` and `Dare`: texts of one sort, without gaps, in lists of different lengths."""
    if len(filled) < 2 or any(is_called(cell, *_HEADER_WORDS, "back") for cell in grid.rows[top]):
        return False
    shares = []
    for column, rows in filled.items():
        texts = [grid.text(row, column) for row in rows - {top}]
        if rows != set(range(top, top + len(rows))) or not _are_different_words(texts):
            return False
        shares.append(sum(map(is_sentence, texts)) / len(texts))
    lengths = [len(rows) for rows in filled.values()]
    is_ragged = max(lengths) > min(lengths) + 1 and (min(shares) >= 0.5 or len(set(lengths)) > 2)
    return max(lengths) > lengths[0] + 1 or (is_ragged and max(shares) - min(shares) <= 0.5)


def _are_different_words(texts: list[str]) -> bool:
    return (
        bool(texts) and sum(map(is_number, texts)) * 2 <= len(texts) and len(set(texts)) >= 0.9 * len(texts)
    )


def _repeats_of_header(headers: list[str]) -> list[int]:
    """`Name, Cost, Name, Cost` starts again at its third column."""
    headed = [column for column, header in enumerate(headers) if header]
    texts = [fold(headers[column]) for column in headed]
    period = texts.index(texts[0], 1) if texts and texts[0] in texts[1:] else 0
    return headed[period::period] if period > 1 and texts == texts[:period] * (len(texts) // period) else []


def _starts_after_gaps(grid: Grid, top: int, filled: list[set[int]]) -> Iterator[int]:
    """The first column of each further table that empty columns set apart."""
    runs = groupby(range(len(filled)), lambda column: bool(filled[column]))
    rows_so_far: set[int] = set()
    for block in (list(columns) for is_used, columns in runs if is_used):
        own = set[int]().union(*(filled[column] for column in block))
        is_further = rows_so_far and _is_a_table_of_its_own(grid, top, block, own, rows_so_far)
        if is_further and _has_names(grid, top, range(block[0])):
            yield block[0]
        rows_so_far |= own


def _is_a_table_of_its_own(grid: Grid, top: int, block: list[int], own: set[int], others: set[int]) -> bool:
    """An empty column may be a mere space in one table, so the next must have names or rows of its own."""
    is_unbroken = len(own) == max(own) - min(own) + 1
    is_table = len(own) > 2 and len(block) > 1 and (min(own) <= top + 1 or is_unbroken)
    if not is_table:
        return False
    if own - others or any(is_called(grid.text(min(own), column), "name", "title") for column in block):
        return True
    firsts = [grid.text(row, block[0]) for row in sorted(own)][1:]
    return is_unbroken and own != others and all(map(is_label, firsts)) and len(set(firsts)) == len(firsts)


def _has_names(grid: Grid, top: int, columns: range) -> bool:
    """As opposed to a few figures that stand before the table."""
    return any(is_label(grid.text(row, column)) for row in _rows_under(grid, top) for column in columns)


def header_rows(grid: Grid, wishes: Wishes) -> list[int]:
    if grid.places:  # the keys of a JSON or YAML list
        return [0]
    first = _first_header(grid) if wishes.header_row is None else wishes.header_row - 1
    if first == NO_HEADER:
        return [NO_HEADER]
    return [first, *(row for row in grid.filled_rows(first + 1) if _is_further_header(grid, row, first))]


def _first_header(grid: Grid) -> int:
    """The first row that is about as wide as the table, unless a better one shows that to be a title."""
    rows = list(islice(grid.filled_rows(), _SAMPLE))
    widths = {row: _count_filled(grid, row) for row in rows}
    wide = _wide_rows(widths)[:6]
    best, most = NO_HEADER, 0
    for row in wide:
        evidence, known = _header_evidence(grid, row), _known_headers(grid.rows[row])
        is_fuller = widths[row] > widths.get(best, 0) or (most <= 0 and known > 1)
        if row == wide[0] or (is_fuller and evidence > max(most, 1)):
            best, most = row, evidence
        elif most > 1 and evidence <= 0 and 1 < widths[row] <= widths[best]:
            break  # its cards have begun
    is_card = most < 0 or (most == 0 and best != NO_HEADER and _is_one_of_a_list(grid, best))
    return NO_HEADER if is_card else best


def _count_filled(grid: Grid, row: int) -> int:
    return sum(map(bool, grid.rows[row]))


def _wide_rows(widths: dict[int, int]) -> list[int]:
    usual = median_high(widths.values() or [0])
    return [row for row, width in widths.items() if width >= max(0.5 * usual, min(2, usual))]


def _is_one_of_a_list(grid: Grid, row: int) -> bool:
    """Whether nothing sets it apart from a long list of words under it: no usual header, style or gap."""
    below = _rows_under(grid, row)
    if len(below) < _LONG_LIST or below[0] != row + 1:
        return False
    for column, cell in enumerate(grid.rows[row]):
        under = [grid.text(r, column) for r in below]
        if mentions(cell, *_HEADER_WORDS, "card", "list") or (row, column) in grid.emphasised:
            return False
        is_alike = sum(is_label(text) and _case_of(text) == _case_of(cell) for text in under) * 2 > len(under)
        if not (is_alike and all(under) and len(set(under)) >= 0.8 * len(under)):
            return False
    return len(grid.rows[row]) > 1  # a single column is mostly headed by what it lists


def _case_of(text: str) -> tuple[bool, bool]:
    return text.isupper(), text.islower()


def _header_evidence(grid: Grid, row: int) -> int:
    """Above 0 if the row differs from those below as a header does, and below 0 if it is like them."""
    below = _rows_under(grid, row)
    if not below:
        return 0
    evidence = 0
    for column, cell in enumerate(grid.rows[row]):
        if cells.is_given(cell):
            under = [text for r in below if cells.is_given(text := grid.text(r, column))]
            evidence += _evidence_of_cell(cell, under)
    return evidence


def _evidence_of_cell(cell: str, under: list[str]) -> int:
    is_repeated = under.count(cell) > len(under) / 10 and not is_called(cell, *_HEADER_WORDS)
    if is_number(cell) or is_repeated or _is_like_those_under(cell, under):
        return -1
    if mentions(cell, *_HEADER_WORDS) and is_label(cell):
        return 2
    if sum(map(is_number, under)) > len(under) / 2:
        return 1
    if is_sentence(cell) or is_picture_name(cell):
        return -2
    if len(cell.split()) < 3 and len(under) > 1 and all(map(is_sentence, under)):
        return 1
    return 0


def _is_like_those_under(cell: str, under: list[str]) -> bool:
    """A phrase over phrases, or `2d6` over `1d8`. Headers are seldom either."""
    if is_sentence(cell) or is_picture_name(cell) or sum(map(is_number, under)) * 2 >= len(under):
        return False
    if any(map(str.isdecimal, cell)) and not mentions(cell, *_HEADER_WORDS):
        return all(any(map(str.isdecimal, text)) for text in under)
    is_phrase = len(cell.split()) > (4 if mentions(cell, *_HEADER_WORDS) else 2)
    return is_phrase and median_high(len(text.split()) for text in under) > 2


def _rows_under(grid: Grid, row: int) -> list[int]:
    """Up to a gap, after which there may be another table."""
    rows = list(islice(grid.filled_rows(row + 1), _SAMPLE))
    unbroken = [below for n, below in enumerate(rows) if below == rows[0] + n]
    return [below for below in unbroken if grid.rows[below] != grid.rows[row]]


def _known_headers(row: list[str]) -> int:
    return sum(is_called(cell, *_HEADER_WORDS) for cell in row)


def _is_further_header(grid: Grid, row: int, first: int) -> bool:
    """Of another table below: it repeats much of the first header, or is unlike the rows around it."""
    texts = list(filter(None, grid.rows[row]))
    if len(texts) < 2 or any(map(is_number, texts)) or any(map(is_sentence, texts)):
        return False
    repeated = {*map(fold, texts)} & {*map(fold, filter(None, grid.rows[first]))}
    has_names = any(mentions(cell, "name", "title") for cell in texts) or texts[0] == grid.text(first, 0)
    if len(repeated) >= max(2, len(texts) / 2) and has_names:
        return True
    if row - 1 == first or len(set(texts)) < len(texts):
        return False
    has_known_headers = _known_headers(texts) + len(repeated) > 1
    return _stands_out(grid, row, first, has_names, has_known_headers)


def _stands_out(grid: Grid, row: int, first: int, has_names: bool, has_known_headers: bool) -> bool:
    follows_gap = _count_filled(grid, row - 1) < 2  # or a title
    if not follows_gap and not has_known_headers:
        return False
    evidence = _header_evidence(grid, row)
    if evidence >= 3 and (has_names or has_known_headers):
        return True
    are_labels = all(map(is_label, filter(None, grid.rows[row])))
    return follows_gap and evidence > 0 and are_labels and _changes_shape(grid, row, first)


def _changes_shape(grid: Grid, row: int, first: int) -> bool:
    """Whether it and the rows under it would be odd ones in the table above, unlike a card that costs `X`."""
    above = [r for r in range(max(first + 1, row - _SAMPLE), row) if _count_filled(grid, r) > 1]
    under = _rows_under(grid, row)
    odd = 0
    for column in range(max(len(grid.rows[r]) for r in (row, *above))):
        old, new = _sorts_of_cells(grid, above, column), _sorts_of_cells(grid, under, column)
        cell = grid.text(row, column)
        odd += bool(cell) != bool(old) and bool(old) != bool(new)  # a column starts or ends here
        odd += bool(old and new) and old.isdisjoint(new)
        odd += len(cell) > 1 and bool(new) and "label" not in new
    return odd > 1


def _sorts_of_cells(grid: Grid, rows: list[int], column: int) -> set[str]:
    return {cells.sort_of(text) for row in rows if (text := grid.text(row, column))}


def doubts_of_shape(tab: Tab) -> Iterator[str]:
    """Signs that a row isn't one card. Such a table is read all the same, as it can't be known."""
    columns = [column for column in tab.columns() if column.cells]
    if not tab.grid.places and len(columns) >= 3 and (shape := _other_shape(tab, columns)):
        yield (
            f"This looks like {shape}. "
            "Each row was read as one card, so cards may be missing. Give each card a row of its own."
        )


def _other_shape(tab: Tab, columns: list[Column]) -> str:
    figures = [column for column in columns[1:] if column.share(is_number) > 0.8]
    header, repeats = Counter(column.header for column in figures or columns).most_common(1)[0]
    if header and repeats > 2 and not tab.labels_of("name"):
        return f"a matrix, with `{header}` over {repeats} columns"
    headers_down_the_side = {
        fold(cell) for cell in columns[0].cells if is_called(cell, *_HEADER_WORDS, "cost")
    }
    if len(headers_down_the_side) >= max(2, len(tab.rows) / 3):
        return "a table with a column for each card"
    if len(figures) == len(columns) - 1 and _heads_a_matrix(tab):
        return "a matrix, with a figure for each row and column"
    return ""


def _heads_a_matrix(tab: Tab) -> bool:
    """Whether its top row lacks only its corner, or has ranks beside a word such as `Suit`."""
    first, *others = tab.grid.rows[tab.tables[0].rows[0] if tab.tops == [NO_HEADER] else tab.tops[0]]
    has_ranks = is_called(first, "suit", "color", "kind") and sum(map(is_number, others)) > 2
    return all(others) and (has_ranks or not first)
