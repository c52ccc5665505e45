"""Sets a reference with thousands of designs in several runs, as Typst needs a third of a megabyte a row.

The longest tables move to the end, each under its heading, and leave the number of a page in their place.
A link to something that another run sets becomes plain text. Blocks are as the template gets them, in JSON.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from copy import deepcopy
from itertools import count, groupby
from typing import Any, NamedTuple

from rulewright.sheets.typesetting import free_memory

Json = dict[str, Any]
_MOST_ROWS = 500  # that stay in their places
_ROWS_IN_A_RUN = 100


class _Row(NamedTuple):
    table: int  # its place among the blocks
    group: int
    content: Json
    is_first: bool  # of its table


def set_in_volumes(blocks: list[Json], typeset: Callable[[list[Json], int], bytes]) -> bytes:
    """`typeset` makes a PDF of some blocks, given the number of its first page."""
    moved = _longest_tables(blocks)
    if not moved:
        return typeset(blocks, 1)
    from rulewright.sheets.binding import Book, keywords_of

    kept = [{"is": "Onward"} if index in moved else block for index, block in enumerate(blocks)]
    book = Book(typeset(_without_loose_links(kept), 1))
    rows = [row for place in sorted(moved) for row in _rows_of(blocks, place)]
    while rows:
        run = rows[:_ROWS_IN_A_RUN]
        pdf = typeset(_without_loose_links(list(_blocks_of(run, blocks))), book.pages + 1)
        # The last page is part empty, so the next run sets it again. The template says which row opens it.
        done = int(keywords_of(pdf)) if len(rows) > len(run) else 0
        book.append(pdf, without_last_page=done > 0)
        free_memory()
        rows = rows[done or len(run) :]
    return book.pdf()


def _rows_of(blocks: list[Json], place: int) -> list[_Row]:
    """Of a table of designs. A list of figures has no titles, and stays where it is."""
    block = blocks[place]
    groups = block["groups"] if block["is"] == "Table" and block["columns"][0]["title"] else ()
    rows = [(index, row) for index, group in enumerate(groups) for row in group["rows"]]
    return [_Row(place, group, row, number == 0) for number, (group, row) in enumerate(rows)]


def _longest_tables(blocks: list[Json]) -> set[int]:
    """The places of as few as must go."""
    lengths = Counter({place: len(_rows_of(blocks, place)) for place in range(len(blocks))})
    moved, left = set(), lengths.total()
    for place, length in lengths.most_common():
        if left > _MOST_ROWS:
            moved.add(place)
            left -= length
    return moved


def _blocks_of(run: list[_Row], blocks: list[Json]) -> Iterator[Json]:
    """The parts of tables that hold these rows, each row with its number in the run."""
    numbers = count()
    for place, rows in groupby(run, key=lambda row: row.table):
        table, groups = blocks[place], []
        for group, alike in groupby(rows, key=lambda row: row.group):
            numbered = [row.content | {"number": next(numbers)} for row in alike]
            groups.append(table["groups"][group] | {"rows": numbered})
        if next(row for row in run if row.table == place).is_first:
            yield from [each | {"anchor": None} for each in blocks[:place] if each["is"] == "Heading"][-1:]
        yield table | {"groups": groups}


def _without_loose_links(blocks: list[Json]) -> list[Json]:
    blocks = deepcopy(blocks)  # a row may be set twice
    parts = list(_objects_in(blocks))
    anchors = {part.get("anchor") for part in parts}
    for part in parts:
        if "link" in part and part["link"] not in anchors:
            part["link"] = None
    return blocks


def _objects_in(value: object) -> Iterator[Json]:
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    if isinstance(value, list):
        for each in value:
            yield from _objects_in(each)
