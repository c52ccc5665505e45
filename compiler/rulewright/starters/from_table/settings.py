"""The guesses as settings under `cards:`, so that the table is read the same way ever after."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from rulewright.export.data import Plain
from rulewright.read.tables.headers import Vocabulary, fold, id_from
from rulewright.read.tables.layout import header_rows, letter_label, tables_under
from rulewright.read.text import NOT_GIVEN
from rulewright.starters.from_table.cells import Column, is_keyword, is_kind, is_label
from rulewright.starters.from_table.tab import Tab
from rulewright.validate import schema

_RESERVED = {"id", "shape", "cells", "map", "legend", "box", "game", "score", "standing", "turn_order"}
_HUMP = re.compile(r"(?<=[a-z]{2})[A-Z](?=[a-z])")  # as in `victoryPoints`
_ONE_STYLE = re.compile(r"(<[bi]>)+[^<]*(</[bi]>)+")


@dataclass
class OwnFields:
    """The fields of the designer's own, one for each header in all the tabs."""

    headers: dict[str, str] = field(default_factory=dict)  # what each is printed as
    _ids: dict[str, str] = field(default_factory=dict)

    def id_of_groups(self) -> str:
        return self.id_for(Column("", "Group", 0, []))

    def id_for(self, column: Column) -> str:
        key = f"{fold(column.header)} {fold(column.label)}"
        if key not in self._ids:
            id = id_from(column.header or column.label)[:60]
            if not f"card_{id}".isidentifier():
                id = id_from(letter_label(column.position))
            taken = {*map(fold, (*schema("sections", "card")["properties"], *_RESERVED, *self.headers))}
            while fold(id) in taken or not id.isidentifier():
                id = f"card_{id}"
            self._ids[key] = id
            words = _HUMP.sub(lambda found: f" {found[0].lower()}", column.header).replace("_", " ").split()
            self.headers[id] = " ".join(words) or column.label.removeprefix("column ")
        return self._ids[key]

    @property
    def with_common(self) -> set[str]:
        return {"id", *schema("sections", "card")["properties"], *self.headers}


def fields_of(tab: Tab, own: OwnFields) -> dict[str, str]:
    """The field of each column that is read, by its label."""
    columns = [column for column in tab.columns() if column.label not in tab.dropped_columns]
    fields = {}
    for column in columns:
        if column.label in tab.roles:
            fields[column.label] = tab.roles[column.label]
        elif column.label not in tab.reverse and _has_content(tab, column):
            fields[column.label] = own.id_for(column)
    return fields | _fields_of_reverse(tab, columns, fields, own)


def _fields_of_reverse(
    tab: Tab, columns: list[Column], fields: dict[str, str], own: OwnFields
) -> dict[str, str]:
    """A column of the other face shares the field of its front, where each face can have its own."""
    of_reverse: dict[str, str] = {}
    for column in columns:
        if tab.reverse.get(column.label) == "id":
            of_reverse[column.label] = "id"
        elif front := tab.reverse.get(column.label):
            meant = front if front in ("name", "text") else fields.get(front)
            is_shared = meant not in (None, "id", "kind", "count", *of_reverse.values())
            of_reverse[column.label] = meant if meant and is_shared else own.id_for(column)
    return of_reverse


def tab_settings(tab: Tab, fields: dict[str, str], own: OwnFields, kind: str, title: str) -> Plain:
    """`kind` is that of the rows that give none, and `title` the name of those that have none."""
    reverse = {label: fields[label] for label in tab.reverse}
    columns = _columns_to_spell_out(tab, fields, own)
    vocabulary = Vocabulary(own.with_common, columns | reverse, [*tab.dropped_columns, *tab.skip])
    settings = {
        "kind": "" if kind in ("card", "token") else kind,
        "header_row": _header_row(tab, vocabulary),
        "columns": columns,
        "reverse": reverse,
        "unnamed": _name_for_unnamed(tab, fields, title),
        "as_shown": [
            c.label for c in tab.columns() if fields.get(c.label) in own.headers and _is_styled(tab, c)
        ],
        "groups": {own.id_of_groups(): list(dict.fromkeys(tab.groups.values()))} if tab.groups else {},
        "fill_down": tab.fill_down,
        "blanks": _signs_for_blanks(tab, fields),
        "ignore": list(tab.dropped_columns),
        "skip": tab.skip,
    }
    return {key: value for key, value in settings.items() if value or value == 0}


def _columns_to_spell_out(tab: Tab, fields: dict[str, str], own: OwnFields) -> dict[str, str]:
    """Those of the front whose headers don't give their fields by themselves."""
    plain = Vocabulary(own.with_common)
    return {
        label: field
        for label, field in fields.items()
        if label not in tab.reverse and (fold(label) != fold(field) or plain.field(label) != field)
    }


def table_settings(of_tabs: dict[str, Plain]) -> Plain:
    """What all tabs agree on is said once. A tab that has only a kind left is written `Events: event`."""
    first = next(iter(of_tabs.values()))
    shared = {key: first[key] for key in first if all(own.get(key) == first[key] for own in of_tabs.values())}
    if len(of_tabs) == 1:
        return shared if "" in of_tabs else {"sheets": list(of_tabs)} | shared
    sheets = {}
    for tab, settings in of_tabs.items():
        rest = {key: value for key, value in settings.items() if key not in shared}
        sheets[tab] = rest["kind"] if list(rest) == ["kind"] else rest
    return {"sheets": sheets} | shared


def are_kinds(tabs: list[Tab]) -> bool:
    """Unless they are one list that goes on in the next columns."""
    return len({(caption_of(tab, tabs), tab.family) for tab in tabs}) > 1


def caption_of(tab: Tab, tabs: list[Tab]) -> str:
    """Its name. One of several lists on a sheet has that of its title, or else of its first header."""
    grid = tab.grid
    if not grid.stretch or sum(other.grid.sheet == grid.sheet for other in tabs) == 1:
        return grid.sheet or "other"
    return next(filter(None, grid.rows[next(grid.filled_rows())]))


def default_kinds(tabs: list[Tab]) -> Iterator[str]:
    """The kind of each tab's rows, where they give none. Each of several tabs is a kind."""
    if not are_kinds(tabs):
        for tab in tabs:
            labels = set(tab.labels_of("kind")).difference(tab.fill_down)
            lacking = labels and any(row.given.keys().isdisjoint(labels) for row in tab.rows)
            yield "other" if lacking else tab.family
        return
    taken = set()
    for tab in tabs:
        kind = id_from(caption_of(tab, tabs))[:50]
        if not is_kind(kind) and not (kind.isidentifier() and "_" in kind):
            kind = f"kind_{kind}"
        while kind in taken:
            kind += "_2"
        taken.add(kind)
        yield kind


def _has_content(tab: Tab, column: Column) -> bool:
    """Dashes and errors count."""
    return any(tab.grid.text(row.index, row.columns[column.label]) for row in column.rows)


def _header_row(tab: Tab, vocabulary: Vocabulary) -> int | list[int] | None:
    """Only if the headers wouldn't be found by themselves, as a number goes stale when rows are added."""
    found = tables_under(tab.grid, header_rows(tab.grid, vocabulary))
    if [(table.top, table.rows) for table in found] == [(table.top, table.rows) for table in tab.tables]:
        return None
    numbers = [top + 1 for top in tab.tops]
    return numbers if len(numbers) > 1 else numbers[0]


def _name_for_unnamed(tab: Tab, fields: dict[str, str], title: str) -> str:
    """A card without a name is called after the first short text that all such cards have."""
    unnamed = [row for row in tab.rows if not tab.name_of(row)]
    if not unnamed and all(table.rows for table in tab.tables):
        return ""
    usable = _labels_for_names(tab, fields)
    fitting = [label for label in usable if all(is_label(row.given.get(label, "")) for row in unnamed)]

    def merit(label: str) -> tuple[bool, int]:
        values = {row.value(label) for row in tab.rows}
        return fields[label] == "kind" or not all(map(is_keyword, values)), len(values)

    return f"{{{max(fitting, key=merit)}}}" if fitting else re.sub("[{}]", "", title)


def _labels_for_names(tab: Tab, fields: dict[str, str]) -> list[str]:
    """Those of the front's short fields that can stand in braces."""
    short = [label for label in fields if fields[label] not in ("text", "flavor") and is_label(label)]
    return [label for label in short if label not in tab.reverse and not re.search("[{}]", label)]


def _is_styled(tab: Tab, column: Column) -> bool:
    """Whether it has number formats, or some words in bold. A whole cell in bold is only the sheet's look."""
    cells = [(row.index, row.columns[column.label]) for row in column.rows]
    emphasised = [tab.grid.emphasised[cell] for cell in cells if cell in tab.grid.emphasised]
    return any(cell in tab.grid.formatted for cell in cells) or not all(map(_ONE_STYLE.fullmatch, emphasised))


def _signs_for_blanks(tab: Tab, fields: dict[str, str]) -> list[str]:
    """The dashes that it has. Beside a `+`, a `-` is a sign, unless the count needs it to be blank."""
    blanks: set[str] = set()
    signs: set[str] = set()
    needed: set[str] = set()
    for label in (label for label in fields if fields[label] != "name"):
        values = {row.value(label).casefold() for row in tab.rows}
        blanks |= values.intersection(NOT_GIVEN)
        if fields[label] in ("count", "kind", "back", "color", "id"):
            needed |= values
        elif "+" in values:
            signs |= values
    return sorted(blanks - (signs - needed))
