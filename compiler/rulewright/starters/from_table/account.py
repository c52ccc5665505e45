"""What `new` tells the designer: which way each guess went, and every cell that is not in the pack.

Rows 2, 9 (`AGE I`, `AGE II`): a heading or a remark. To bring one back, add --keep 2.
"""

import shlex
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby

from rulewright.read.tables.layout import NO_HEADER
from rulewright.read.tables.rows import TOTALS
from rulewright.starters.from_table.cells import Row, as_count
from rulewright.starters.from_table.kinds import Design, FieldType, cells_by_field
from rulewright.starters.from_table.tab import Tab
from rulewright.starters.from_table.words import is_called, mentions
from rulewright.validate.texts import whole_number

_MOST_QUOTED = 4
_LONGEST_QUOTE = 30


def guesses_of_tabs(tabs: list[Tab], dropped: dict[Tab, str]) -> Iterator[str]:
    if lists := [tab.grid.title for tab in (*tabs, *dropped) if tab.grid.stretch]:
        yield f"Lists stand side by side, in {_quoted(lists)}. If each row is one card, add --one-list."
    if len(tabs) > 1:
        read = ", ".join(f"`{tab.grid.title}` ({len(tab.rows)})" for tab in tabs)
        last = _as_argument(tabs[-1].grid.title)
        yield f"These tabs are read: {read}. To leave one out, add --drop {last}."
    if all(any(mentions(tab.grid.sheet, word) for tab in tabs) for word in ("suit", "rank")):
        yield "Suits and ranks are not combined: for a card of each rank in each suit, list every card."


def guesses_of_tab(tab: Tab, settings: dict[str, object], is_untitled: bool) -> Iterator[str]:
    yield from _guesses_of_headers(tab)
    yield from _guesses_of_names(tab, settings, is_untitled)
    yield from _guesses_of_counts(tab)
    yield from _guesses_of_faces(tab)
    yield from _guesses_of_cells(tab, settings)


def _guesses_of_headers(tab: Tab) -> Iterator[str]:
    if tab.tops == [NO_HEADER]:
        yield "There is no header: the first row is a card. To say otherwise, add --header-row 1."
    elif not tab.grid.places:
        rows = _numbered("row", (table.top for table in tab.tables))
        if tab.tops != [0] and len(tab.tables) == 1:
            rows += f" ({_quoted(filter(None, tab.tables[0].headers))})"
        yield f"The header is in {rows}. To say otherwise, add --header-row NUMBER, or 0 for none."


def _guesses_of_faces(tab: Tab) -> Iterator[str]:
    if texts := tab.labels_of("text"):
        yield f"The text comes from {_quoted(texts)}. To say otherwise, add --text COLUMN."
    if flavors := tab.labels_of("flavor"):
        yield f"{_quoted(flavors)}: flavor, printed in italics under the text."
    if tab.family == "token":
        yield "The rows are tokens. To print them as cards, add --as cards."
    if "id" in tab.reverse.values():
        yield (
            f"{_quoted(tab.reverse)} names the row that is printed on the card's other face. "
            "That row is no card of its own, unless it has a count."
        )
    elif tab.reverse:
        yield f"{_quoted(tab.reverse)}: printed on the card's other face."


def _guesses_of_cells(tab: Tab, settings: dict[str, object]) -> Iterator[str]:
    if tab.groups:
        yield (
            f"{_cite_rows(tab, list(tab.groups))}: headings, printed on the cards under them. "
            f"If one is a card, add --keep {min(tab.groups) + 1}."
        )
    if tab.fill_down:
        yield f"{_quoted(tab.fill_down)}: a blank repeats the cell above. See `fill_down` in game.yaml."
    if nested := sorted(tab.grid.nested.difference(tab.dropped_columns)):
        yield f"{_quoted(nested)}: a list, printed on one card. If its items are cards, call it `cards`."
    if tab.stuck_rows:
        stuck = _cite_rows(tab, tab.stuck_rows)
        yield f"{stuck}: read, as cards have the same cells. Delete what is no card."
    if isinstance(blanks := settings.get("blanks"), list):
        yield f"{_quoted(blanks)}: read as blank. See `blanks` in game.yaml."


def doubts_of_tab(tab: Tab) -> Iterator[str]:
    """Where the cards may well be wrong, and only the designer can mend it."""
    if overlong := tab.overlong_rows():
        yield (
            f"{_numbered('Row', overlong)}: more cells than the header has, so a text may be cut short or "
            "under the wrong header. Put quotation marks around a text with a comma or a semicolon, or add "
            "the header that is missing."
        )
    yield from tab.doubts


def _guesses_of_names(tab: Tab, settings: dict[str, object], is_untitled: bool) -> Iterator[str]:
    names, unnamed = tab.labels_of("name"), [row.index for row in tab.rows if not tab.name_of(row)]
    if not names:
        called = "have no title" if is_untitled else f"are called `{settings['unnamed']}`"
        yield f"No column holds names, so cards {called}. To pick one, add --name COLUMN."
        return
    yield f"Names come from {_quoted(names)}. To say otherwise, add --name COLUMN."
    if unnamed:
        yield f"Without a name, and so called `{settings['unnamed']}`: {_numbered('row', unnamed)}."


def _guesses_of_counts(tab: Tab) -> Iterator[str]:
    if counts := tab.labels_of("count"):
        yield f"Copies come from {_quoted(counts)}. To say otherwise, add --count COLUMN, or --count none."
        if none := [row.index for row in tab.rows if any(as_count(row.value(c)) == 0 for c in counts)]:
            yield f"With 0 copies, and so not printed: {_numbered('row', none)}."
        return
    yield f"Each row is one copy. {_advise_on_counts(tab)}".rstrip()
    for column in tab.columns():
        wrong = [cell for cell in column.cells if as_count(cell) is None]
        if wrong and is_called(column.header, "count"):
            yield f"`{column.label}` can't give the copies, as it has {_quoted(wrong)}."


def _advise_on_counts(tab: Tab) -> str:
    possible = _possible_counts(tab)
    if not possible:
        return ""
    if len(possible) > 1:
        return f"If one of {_quoted(possible)} gives the copies, add --count COLUMN."
    column = _as_argument(possible[0].removeprefix("column "))
    return f"If {_quoted(possible)} gives the copies, add --count {column}."


def _possible_counts(tab: Tab) -> list[str]:
    """The likeliest first: most cards come once."""
    columns = [c for c in tab.columns() if tab.is_free(c) and c.could_be_copies and set(c.counts) != {1}]
    columns.sort(key=lambda c: (not mentions(c.header, "count", "maybe_count"), -c.counts.count(1)))
    return [column.label for column in columns if not mentions(column.header, "cost", "rank", "id")]


def guesses_of_types(
    designs: list[Design], headers: dict[str, str], types: dict[str, FieldType]
) -> Iterator[str]:
    """Where numbers print otherwise than typed, or a few cells keep a column from being numbers."""
    for field, cells in cells_by_field(designs, headers).items():
        header = headers[field]
        odd = [cell for cell in cells if cell != str(whole_number(cell))]
        if odd and types[field] == "number":
            change = f"`{header}` holds numbers, so `{odd[0]}` prints as {whole_number(odd[0])}"
            yield f"{change}. To print it as it is, make its type `text` in game.yaml."
        elif odd and len(odd) * 2 < len(cells):
            yield f"`{header}` is text rather than numbers, as it has {_quoted(odd)}."


def left_out(tab: Tab, read: Iterable[str], pictures: set[str]) -> Iterator[str]:
    """Of a tab that is read. `read` are the labels of the columns that are, and `pictures` those in use."""
    yield from _left_out_rows(tab)
    labels = set(read)
    if empty := [row.index for row in tab.rows if not _has_text_under(tab, row, labels)]:
        yield f"{_cite_rows(tab, empty)}: only in columns that are left out."
    for label, reason in tab.dropped_columns.items():
        column = label.removeprefix("column ")
        yield f"Column `{column}`: {reason}. To print it, add --keep {_as_argument(label)}."
    yield from _left_out_pictures(tab, pictures)


def _has_text_under(tab: Tab, row: Row, labels: set[str]) -> bool:
    return any(tab.grid.text(row.index, row.columns[label]) for label in labels.intersection(row.columns))


def _left_out_rows(tab: Tab) -> Iterator[str]:
    grid = tab.grid
    headers = [table.headers for table in tab.tables]
    in_tables = {row for table in tab.tables for row in table.rows}.union(tab.groups)
    if titles := [r for r in grid.filled_rows() if r not in in_tables and grid.rows[r] not in headers]:
        remedy = "If the table starts there, add --header-row NUMBER."
        yield f"{_cite_rows(tab, titles)}: above a header. {remedy}"
    rows_by_reason = defaultdict(list)
    for row, reason in tab.dropped_rows.items():
        rows_by_reason[reason].append(row.index)
    for reason, rows in rows_by_reason.items():
        remedy = f"To bring a row back, add --keep {rows[0] + 1}."
        if any(map(TOTALS.fullmatch, grid.rows[rows[0]])):
            remedy = "If it is a card, give it another name."
        yield f"{_cite_rows(tab, rows)}: {reason}. {remedy}"


def left_out_tabs(dropped: dict[Tab, str]) -> Iterator[str]:
    for tab, reason in dropped.items():
        if any(map(any, tab.grid.rows[bool(tab.grid.places) :])) or tab.grid.pictures:
            remedy = f"To read it, add --keep {_as_argument(tab.grid.title)}."
            if not tab.rows:
                remedy = "It needs a header, and a row for each card under it."
            yield f"Tab `{tab.grid.title}`: {reason}. {remedy}"


def _left_out_pictures(tab: Tab, used: set[str]) -> Iterator[str]:
    """`used` are the pictures of the workbook that some card has."""
    if unused := [row for (row, _), part in tab.grid.pictures.items() if part not in used]:
        where = f" in {_numbered('row', unused)}" if min(unused) >= 0 else ""
        yield f"Pictures{where}: not a card's. Put a card's picture in its row, in an empty column `Image`."


def by_tab(tabs: list[Tab], tell: Callable[[Tab], Iterable[str]]) -> list[str]:
    """Each line once, after the tabs that it is about unless that is all of them."""
    titled = {tab.grid.title: tab for tab in tabs}
    about = defaultdict(list)
    for title, tab in titled.items():
        for line in tell(tab):
            about[line].append(title)
    return [line if len(own) == len(titled) else f"[{', '.join(own)}] {line}" for line, own in about.items()]


def _cite_rows(tab: Tab, rows: list[int]) -> str:
    firsts = (next(filter(None, tab.grid.rows[row])) for row in rows)
    return f"{_numbered('Row', rows)} ({_quoted(firsts)})"


def _numbered(noun: str, indices: Iterable[int]) -> str:
    """`rows 2, 5-9`, as the spreadsheet counts them."""
    numbers = sorted({index + 1 for index in indices})
    stretches = []
    for _, pairs in groupby(enumerate(numbers), key=lambda pair: pair[1] - pair[0]):
        first, *others = (number for _, number in pairs)
        stretches.append(f"{first}-{others[-1]}" if others else str(first))
    return f"{noun}{'s' if len(numbers) > 1 else ''} {', '.join(stretches)}"


def _quoted(texts: Iterable[str]) -> str:
    distinct = list(dict.fromkeys(" ".join(text.split()) for text in texts))
    quoted = []
    for text in distinct[:_MOST_QUOTED]:
        quoted.append(f"`{text}`" if len(text) <= _LONGEST_QUOTE else f"`{text[:_LONGEST_QUOTE]}…`")
    return ", ".join(quoted) + (" and more" if len(distinct) > _MOST_QUOTED else "")


def _as_argument(text: str) -> str:
    """As an argument, if possible in the quotes that every shell takes."""
    text = " ".join(text.split())
    if "!" in text:  # which Bash expands between double quotes
        return shlex.quote(text)
    return text if shlex.quote(text) == text else f'"{text}"'
