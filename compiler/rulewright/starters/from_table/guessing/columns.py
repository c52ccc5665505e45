"""What each column holds: names, copies, texts, pictures, or nothing to print."""

from collections import Counter
from pathlib import Path

from rulewright.read.pictures import PictureFiles, is_picture_name
from rulewright.read.tables.headers import fold, id_from, is_notes
from rulewright.read.tables.layout import NO_HEADER
from rulewright.read.tables.rows import TIMES, TOTALS
from rulewright.starters.from_table import cells
from rulewright.starters.from_table.cells import Column, is_label, is_number, is_sentence
from rulewright.starters.from_table.guessing.rows import TOTAL
from rulewright.starters.from_table.tab import NO_COLUMN, Tab, Wishes, columns_called
from rulewright.starters.from_table.words import is_called, mentions, rank, without
from rulewright.validate.texts import folded

_NOT_NAMES = ("text", "flavor", "kind", "image", "icon", "notes", "color", "back", "count")
_MOST_KINDS = 12
_MOST_RANKS = 22


def choose_names(tab: Tab, wishes: Wishes) -> None:
    columns = [column for column in tab.columns() if not wishes.drops(column.label)]
    for role, wish in (("name", wishes.name), ("text", wishes.text)):  # no guess may take these columns
        tab.assign(role, columns_called(wish, columns) if wish and wish != NO_COLUMN else [])
    if wishes.name == NO_COLUMN:
        return
    fits = {column: _fit_for_names(column) for column in columns if column.cells}
    tab.assign("name", sorted((c for c in fits if fits[c] > 0.25), key=fits.__getitem__, reverse=True))


def _fit_for_names(column: Column) -> float:
    """How likely it is to hold the names: its cells are weighed first, and then the header has its say."""
    fit, header = _fit_of_cells(column), column.header
    is_key = bool(column.rows[0].table.grid.places)
    if is_key and column.label.split(" ")[0] == "deck":  # it is the same for all cards of a deck
        return 0
    if is_called(header, "name", "title"):
        return fit + _bonus_for_header(column) * min(1, 3 * column.filled)
    if is_key and header == "key":  # such as the ranks of a suit
        return max(fit, 0.3)
    if mentions(header, "icon", "image") and column.share(_is_icon_name) >= 0.8:
        return 0
    if mentions(header, *_NOT_NAMES):
        return fit - 0.6
    if mentions(header, "name", "title") or is_called(header, "card"):
        return fit + 0.5 * column.filled
    return 0 if _holds_anything_but_names(column) else fit


def _fit_of_cells(column: Column) -> float:
    """About 1 for short texts that all differ."""
    merit = column.share(is_label) * column.filled * (0.4 + 0.6 * column.distinct)
    doubt = (
        0.5 * column.share(is_sentence) + 0.3 * column.share(cells.is_code) + 0.04 * min(column.position, 6)
    )
    return merit - doubt


def _bonus_for_header(column: Column) -> float:
    """Of a column that is called like a name or a title."""
    if min(column.share(cells.is_code), column.share(is_label)) >= 0.8:  # a title in words is better
        return 0.65
    return 1.6 if is_called(column.header, "name") else 0.8


def _holds_anything_but_names(column: Column) -> bool:
    are_keywords = column.distinct <= 0.5 and column.share(cells.is_keyword) >= 0.8
    if are_keywords and any(is_sentence(cell) for row in column.rows for cell in row.given.values()):
        return True  # they tell a program what the sentences mean
    are_codes = column.share(lambda cell: ";" in cell and cells.is_code(cell)) > 0.5
    is_category = column.distinct <= 0.1
    return are_codes or is_category or column.is_prose


def choose_count(tab: Tab, columns: list[Column], wishes: Wishes) -> None:
    if wishes.count == NO_COLUMN:
        return
    numbers = [column for column in columns if column.counts]
    tab.assign("count", columns_called(wishes.count, numbers) if wishes.count else [])
    tab.assign("count", _headed_like(numbers, "count"))
    tab.assign("count", [column for column in numbers if _holds_copies(tab, column)])
    if tab.tops == [NO_HEADER]:
        _choose_count_without_headers(tab, columns)


def _choose_count_without_headers(tab: Tab, columns: list[Column]) -> None:
    figures = [column for column in columns if column.share(is_number) > 0.5 and not column.counts_up]
    if len(figures) == 1 and _is_spread_like_copies(figures[0]):
        tab.assign("count", figures)
    elif len(figures) > 2 and _stands_by_the_names(tab, figures):
        tab.assign("count", figures[:1])


def _stands_by_the_names(tab: Tab, figures: list[Column]) -> bool:
    """Whether the first is right after the names, apart from the other figures, and goes from 1 up."""
    first, second = figures[:2]
    names = [column.position for column in tab.columns() if column.label in tab.labels_of("name")]
    is_apart = first.position - 1 in names and second.position > first.position + 1
    return is_apart and first.could_be_copies and first.filled == min(first.counts) == 1


def _is_spread_like_copies(column: Column) -> bool:
    """Most cards come once or twice. Costs go down to 0, and levels are spread evenly or sorted."""
    counts = column.counts
    if not column.could_be_copies or column.filled < 1 or min(counts) != 1 or counts == sorted(counts):
        return False
    return counts.count(1) * 4 >= len(counts) and (counts.count(1) + counts.count(2)) * 2 > len(counts)


def _holds_copies(tab: Tab, column: Column) -> bool:
    """Costs and levels are small numbers too, so it takes one more sign."""
    if not column.could_be_copies:
        return False
    blank_is_one = column.position == 0 and 0.2 < column.filled < 1 and min(column.counts) > 1
    are_times = column.share(TIMES.fullmatch) == column.filled == 1
    return _is_summed_up(tab, column) or blank_is_one or _is_called_like_copies(column) or are_times


def _is_summed_up(tab: Tab, column: Column) -> bool:
    """Whether its sum is the only figure in a row of totals, or stands over it in place of a header."""
    total = sum(column.counts)
    sums = [{*filter(is_number, row.given.values())} for row, why in tab.dropped_rows.items() if why == TOTAL]
    typed = cells.as_count(column.header) or 0  # perhaps out of date
    return {str(total)} in sums or (abs(typed - total) * 4 <= total and _is_spread_like_copies(column))


def _is_called_like_copies(column: Column) -> bool:
    repeats = max(Counter(column.counts).values()) >= max(2, len(column.counts) / 4)
    is_likely = mentions(column.header, "count") and not fold(column.header).endswith("count")  # not of dice
    is_possible = is_called(column.header, "maybe_count") and repeats
    return (is_likely or is_possible) and column.filled > 0.7


def choose_reverse(tab: Tab, columns: list[Column]) -> None:
    """`Back text` belongs to the other face if there is a `Text`. That face needs a name or a text."""
    fronts = {fold(without(c.header, "front")): c.label for c in columns if not mentions(c.header, "back")}
    faces = {}
    for column in columns:
        is_of_back = column.cells and tab.is_free(column) and mentions(column.header, "back")
        if is_of_back and (front := _front_of(column, fronts)):
            faces[column.label] = front
    if {"name", "text"} & {*faces.values()}:
        tab.reverse = faces


def _front_of(back: Column, fronts: dict[str, str]) -> str:
    """The role or the column that this one repeats for the other face, if any."""
    rest = without(back.header, "back")
    if mentions(rest, "name", "title"):
        return "name"
    if is_called(rest, "text") or (not rest and back.share(is_sentence) > 0.3):
        return "text"
    return fronts.get(fold(rest), "") if rest else ""


def choose_pictures(tab: Tab, columns: list[Column], pictures: PictureFiles) -> None:
    stored = Counter(column for _, column in tab.grid.pictures)
    found = [column for column in columns if stored[column.position] and not column.cells]
    found.sort(key=lambda column: -stored[column.position])
    for column in columns:
        are_found = mentions(column.header, "image") and column.share(pictures.find) >= 0.5
        if column.share(cells.is_link) < 0.5 and (are_found or column.share(is_picture_name) >= 0.3):
            found.append(column)
    tab.assign("back", [column for column in found if mentions(column.header, "back")])
    tab.assign("image", sorted(found, key=lambda column: not mentions(column.header, "image")))


def drop_columns(tab: Tab, columns: list[Column], wishes: Wishes) -> None:
    for column in filter(tab.is_free, columns):
        if column.cells and not wishes.keeps(column.label) and (reason := _why_not_printed(tab, column)):
            tab.dropped_columns[column.label] = reason


def _why_not_printed(tab: Tab, column: Column) -> str:
    if is_notes(column.header) or is_called(column.header, "notes"):
        return "your own notes"
    if column.counts_up and _is_numbering(column):
        return "the numbers of the rows"
    if mentions(column.header, "icon") and column.share(_is_icon_name) >= 0.8:
        return "the names of icons, which would print as words"
    if mentions(column.header, "image") and _holds_file_names(tab, column):
        return "the names of pictures that aren't beside the table"
    if column.share(cells.is_link) >= 0.5:
        return "links, and nothing is fetched from the web"
    if column.share(is_picture_name) >= 0.5:
        return "more pictures, and a card has one"
    if column.share(cells.is_data) >= 0.5:
        return "data for a program (JSON)"
    if column.header or tab.tops == [NO_HEADER]:
        return ""
    return _why_not_printed_without_header(tab, column)


def _why_not_printed_without_header(tab: Tab, column: Column) -> str:
    if column.filled == 1:
        return ""
    if not tab.grid.sheet and column.position >= len(column.rows[0].table.headers):
        return "cells past the last header"
    return "" if column.filled > 0.5 else "a few cells under no header"


def _is_numbering(column: Column) -> bool:
    """Ranks and levels count up too, but not for long. A column `id` gives the ids, which aren't printed."""
    if is_called(column.header, "id") and _holds_ids(column):
        return False
    is_called_so = is_called(column.header, "numbering") or mentions(column.header, "id")
    is_first = (
        column.position == 0 and len(column.cells) > _MOST_RANKS and not mentions(column.header, "rank")
    )
    return is_called_so or not column.header or (is_first and not is_called(column.header, "wrapper"))


def _holds_file_names(tab: Tab, column: Column) -> bool:
    names = {fold(tab.name_of(row)) for row in column.rows}
    return column.share(lambda cell: cells.is_slug(cell) or fold(cell) in names) >= 0.8


def _is_icon_name(cell: str) -> bool:
    return all(cells.is_slug(name) for name in cell.replace(",", " ").split())


def choose_fill_down(tab: Tab, columns: list[Column]) -> None:
    """A column before the names may give each group once, beside its first card."""
    names = min((column.position for column in columns if tab.roles.get(column.label) == "name"), default=0)
    for column in columns:
        is_read = tab.is_free(column) or tab.roles.get(column.label) == "kind"
        is_sparse = len(column.cells) > 1 and column.filled <= 0.5 and column.label in column.rows[0].given
        are_headings = column.distinct == column.share(is_label) == 1
        if is_read and is_sparse and column.position < names and are_headings:
            tab.fill_down.append(column.label)


def choose_texts(tab: Tab, columns: list[Column], wishes: Wishes) -> None:
    """The rules, and the flavor. Of columns that are called like a text, one with sentences comes first."""
    worded = _worded_columns(columns)
    tab.assign("flavor", _headed_like(worded, "flavor"))
    texts = _headed_like(worded, "text")
    texts.sort(key=lambda column: (column.share(is_sentence) < 0.2, rank(column.header, "text")))
    prose = [column for column in worded if tab.is_free(column) and column.is_prose]
    background = _headed_like(prose, "background")
    rules = (
        [column for column in prose if column not in background] or prose or _unheaded_phrases(tab, worded)
    )
    if wishes.text != NO_COLUMN:
        tab.assign("text", texts)
        if len(rules) == 1 and rules[0].filled >= 0.2:  # several, or a rare one, print under their headers
            tab.assign("text", rules)
    tab.assign("flavor", background)


def _unheaded_phrases(tab: Tab, columns: list[Column]) -> list[Column]:
    """A phrase is better off as the text than under its column's letter."""
    if tab.tops != [NO_HEADER]:
        return []
    return [c for c in columns if tab.is_free(c) and min(c.distinct, c.share(is_label)) >= 0.8]


def _worded_columns(columns: list[Column]) -> list[Column]:
    return [column for column in columns if column.share(is_number) < 0.5]


def _headed_like(columns: list[Column], meaning: str) -> list[Column]:
    return [column for column in columns if is_called(column.header, meaning)]


def choose_other_roles(tab: Tab, columns: list[Column]) -> None:
    tab.assign("id", [column for column in _headed_like(columns, "id") if _holds_ids(column)])
    tab.assign("kind", [column for column in _headed_like(columns, "kind") if _holds_kinds(column)])
    tab.assign("back", _headed_like(_worded_columns(columns), "back"))
    tab.assign("color", [c for c in _headed_like(columns, "color") if c.share(cells.is_color) == 1])


def _holds_ids(column: Column) -> bool:
    are_ids = all(id_from(cell) == cell.lower() and not TOTALS.fullmatch(cell) for cell in column.cells)
    return are_ids and column.filled == column.distinct == 1


def _holds_kinds(column: Column) -> bool:
    kinds = set(map(folded, column.cells))
    return len(kinds) <= _MOST_KINDS and all(map(cells.is_kind, kinds))


def family_of(tab: Tab, columns: list[Column]) -> str:
    """Tokens are called so, and have no room for a sentence."""
    titles = [tab.grid.sheet, Path(tab.grid.file).stem, *tab.labels_of("name")]
    has_sentences = any(
        column.share(is_sentence) > 0.2 for column in columns if column.label not in tab.dropped_columns
    )
    is_called_so = any(mentions(title, "token") and not mentions(title, "card") for title in titles)
    return "token" if is_called_so and not has_sentences else "card"
