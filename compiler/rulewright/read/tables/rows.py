"""Each row of a table as a design: its id, and a mapping of its cells that aren't blank.

name,price,text
Fish market,7,        is read as `fish_market: {name: Fish market, price: 7}`
"""

import re
from collections import Counter
from collections.abc import Collection
from pathlib import Path

from rulewright import limits
from rulewright.diagnostics import Report
from rulewright.read.nodes import Mapping, Placed, Scalar
from rulewright.read.tables.columns import PICTURE_FIELDS, Columns, Keys
from rulewright.read.tables.faults import report_faults
from rulewright.read.tables.grid import undo_autocorrection
from rulewright.read.tables.headers import fold, id_from, plain_text
from rulewright.read.tables.layout import Table
from rulewright.read.tables.spec import QUOTED_HEADER, Spec, as_typed
from rulewright.read.text import NOT_GIVEN

TOTALS = re.compile(r"(grand |sub-? ?|sous-)?(totals?|totaux|sum)( cards| cartes)? ?:?", re.IGNORECASE)
TIMES = re.compile(r"[x×] ?([0-9]+)|([0-9]+) ?[x×]", re.IGNORECASE)  # a count, as in `x3`

_ID = re.compile(rf"[^\x00-\x2c./:-@\[-^`{{-\xa0]{{1,{limits.ID_LENGTH}}}")
_REVERSE_ID = limits.ID_LENGTH - 20  # it must still be a valid id once it is numbered
_ORNAMENTS = " #/*=-–—:"  # around a heading
_PROSE_FIELDS = ("text", "flavor")


class Designs:
    """Those that a file has given so far."""

    def __init__(self, node: Mapping, taken: Collection[str]) -> None:
        self.node = node
        self._taken = taken
        self._repeats = Counter[str]()
        self.named_reverses: list[tuple[Mapping, Scalar]] = []  # each front, with the cell that names a row

    def link_reverses(self) -> None:
        """Once all rows are read, since the other face may be further down or on another tab."""
        ids = {plain_text(id): id for id in self.node}
        for id, design in self.node.items():
            if self.named_reverses and isinstance(design, Mapping):
                ids.setdefault(plain_text(design.text("name")), id)
        for front, cell in self.named_reverses:
            front.put(
                cell.respelt("reverse"), cell.respelt(ids.get(plain_text(cell.text), id_from(cell.text)))
            )

    def unused_id(self, wanted: str) -> str:
        """`wall`, or else `wall_2`, `wall_3` and so on."""
        id = wanted
        while id in self.node or id in self._taken:
            self._repeats[wanted] += 1
            id = f"{wanted}_{self._repeats[wanted] + 1}"
        return id


def read_rows(table: Table, spec: Spec, columns: Columns, designs: Designs, report: Report) -> None:
    _RowReader(table, spec, columns, designs, report).read()


class _RowReader:
    def __init__(self, table: Table, spec: Spec, columns: Columns, designs: Designs, report: Report) -> None:
        self._table, self._grid, self._spec = table, table.grid, spec
        self._columns, self._designs, self._report = columns, designs, report
        self._headings = [fold(cell.text) for cell in columns.headings(table)]
        self._groups = self._group_headings()
        self._rows = self._unskipped_rows()
        self._fill_down = {fold(header.text) for header in spec.fill_down}
        self._above: dict[int, Scalar] = {}  # the last cell so far of each column that is filled down
        self._keys, self._reverse_keys = columns.keys(table, self._rows)
        self._as_shown = {fold(header.text) for header in spec.as_shown}

    def read(self) -> None:
        grid, allowed = self._grid, self._spec.allow_errors
        columns = [*self._keys, *self._reverse_keys]
        if grid.faults or grid.doubts:
            for column in columns:
                report_faults(grid, self._rows, column, self._report, allowed)
        for row in self._rows:
            is_whole = allowed or not any((row, column) in grid.faults for column in columns)
            if is_whole and not self._overflows(row):
                self._read_row(row)

    def _unskipped_rows(self) -> list[int]:
        skip = {fold(header.text): {plain_text(v.text) for v in values} for header, values in self._spec.skip}
        marks = {column: skip[heading] for column, heading in enumerate(self._headings) if heading in skip}
        return [
            row
            for row in self._table.rows
            if row not in self._groups
            and not any(plain_text(self._grid.text(row, column)) in marks[column] for column in marks)
        ]

    def _group_headings(self) -> dict[int, Scalar]:
        """By row. One may stand above a header, as the title of its table."""
        headings: dict[int, Scalar] = {}
        for row in self._grid.filled_rows() if self._spec.groups else ():
            first, *others = (column for column, text in enumerate(self._grid.rows[row]) if text)
            if not others and plain_text(self._grid.text(row, first)) in self._spec.groups:
                headings[row] = self._grid.cell(row, first)
        return headings

    def _overflows(self, row: int) -> bool:
        """In a CSV file, a cell past the last header means that the others have slipped sideways."""
        grid = self._grid
        past = range(len(self._table.headers), len(grid.rows[row]))
        extra = [column for column in past if grid.text(row, column) and not self._headings[column]]
        if grid.sheet or not extra or "" in self._columns.ignored:
            return False
        self._report.error(
            "unreadable-table",
            "This row has more cells than the header.",
            grid.cell(row, extra[0]).span,
            "Put a text that has a comma or a semicolon in quotation marks, or give this column a header.",
        )
        return True

    def _read_row(self, row: int) -> None:
        filled = [column for column in (*self._keys, *self._reverse_keys) if self._grid.text(row, column)]
        if not filled or not (key := self._id_of(row, filled)):
            return
        design = self._read_face(row, self._keys, key)
        if self._spec.unnamed and "name" not in design:
            design.put(key.respelt("name"), key.respelt(self._stand_in_name(row)))
        self._add_from_above(row, design)
        if self._spec.kind and "kind" not in design:
            design.put(self._spec.kind.respelt("kind"), self._spec.kind)
        self._designs.node.put(key, design)
        if self._reverse_keys:
            self._add_reverse(row, key, design)

    def _add_from_above(self, row: int, design: Mapping) -> None:
        """What `fill_down` and `groups` give it."""
        for column, field in self._keys.items():
            if self._headings[column] in self._fill_down:
                if own := design.scalar(field.text):
                    self._above[column] = own
                elif column in self._above:
                    design.put(field, self._above[column])
        if above := [heading for at, heading in self._groups.items() if at < row]:
            field = self._spec.groups[plain_text(above[-1].text)]
            if field.text not in design:
                design.put(field, above[-1].respelt(above[-1].text.strip(_ORNAMENTS) or above[-1].text))

    def _read_face(self, row: int, keys: Keys, id: Scalar) -> Mapping:
        face = Mapping(id.span)
        for column, field in keys.items():
            if field.text != "id" and (text := self._content_of(row, column, field.text)):
                face.put(field, self._grid.cell(row, column, text))
        return face

    def _add_reverse(self, row: int, front_id: Scalar, front: Mapping) -> None:
        """The other face is a design of its own. It has the front's name and kind unless it gives others."""
        for column, field in self._reverse_keys.items():
            if field.text == "id" and self._content_of(row, column, "id"):
                self._designs.named_reverses.append((front, self._grid.cell(row, column)))
                return
        face = self._read_face(row, self._reverse_keys, front_id)
        if not face.values:
            return
        id = front_id.respelt(f"{front_id.text[:_REVERSE_ID]}_reverse")
        if name := face.scalar("name"):
            id = name.respelt(id_from(name.text)[:_REVERSE_ID])
        for key in ("name", "kind"):
            if key in front and key not in face:
                face.put(front.keys[key], front[key])
        if unrepeated := self._unique_key(id):
            front.put(unrepeated.respelt("reverse"), unrepeated)
            self._designs.node.put(unrepeated, face)

    def _content_of(self, row: int, column: int, field: str) -> str:
        """What a cell gives its field. Rules get the plain value, and print gets what the cell shows."""
        grid = self._grid
        text = grid.value(row, column)
        if field == "name":
            return grid.formatted.get((row, column)) or text
        if text.casefold() in self._spec.blanks:
            return ""
        if field == "effect":
            return "" if text.casefold() in NOT_GIVEN else undo_autocorrection(text)
        if field == "count" and (times := TIMES.fullmatch(text)):
            return times[1] or times[2]
        if field in PICTURE_FIELDS and not text:
            return self._stored_picture(row, column, field)
        if field in _PROSE_FIELDS or self._headings[column] in self._as_shown:
            return grid.shown(row, column)
        return text

    def _stored_picture(self, row: int, column: int, field: str) -> str:
        """One that floats over the sheet often starts a little outside its column."""
        near = [column]
        if field == "image":
            keys = self._keys | self._reverse_keys
            beside = (column - 1, column + 1)
            near += [c for c in beside if c not in keys or keys[c].text not in PICTURE_FIELDS]
        part = next((self._grid.pictures[row, c] for c in near if (row, c) in self._grid.pictures), None)
        return f"{Path(self._grid.file).name}/{part}" if part else ""

    def _stand_in_name(self, row: int) -> str:
        """The `unnamed` setting, filled in from the row."""
        assert self._spec.unnamed
        cells = {heading: self._grid.value(row, column) for column, heading in enumerate(self._headings)}
        name = QUOTED_HEADER.sub(lambda found: cells.get(fold(found[1]), ""), self._spec.unnamed.text)
        return name.strip() or "?"

    def _cell_under(self, field: str, row: int) -> Placed | None:
        """None if it is blank."""
        for column, key in reversed(self._keys.items()):
            if key.text == field and self._grid.value(row, column):
                return self._grid.cell(row, column)
        return None

    def _id_of(self, row: int, filled: list[int]) -> Scalar | None:
        grid = self._grid
        given, name = self._cell_under("id", row), self._cell_under("name", row)
        first = given or name or grid.cell(row, filled[0])
        if not (given and name) and TOTALS.fullmatch(first.text):
            hint = "Delete it or list it under `skip`. If it is a card, give it an id."
            message = "This looks like a row of totals, so it is not read."
            self._report.warning("totals-row", message, first.span, hint)
            return None
        if given and _ID.fullmatch(given.text):
            return self._unique_key(given, "Give each its own id.")
        if given or name:
            return self._unique_key(first.respelt(id_from(first.text)))
        if self._spec.unnamed:
            return first.respelt(self._designs.unused_id(id_from(self._stand_in_name(row))))
        self._report_unnamed(first)
        return None

    def _unique_key(self, key: Scalar, hint: str = "") -> Scalar | None:
        if self._spec.number_repeats:
            id = self._designs.unused_id(key.text)
            return key if id == key.text else key.respelt(id)
        if key.text not in self._designs.node:
            return key
        hint = hint or (
            "For copies of one card, use a `count` column. For different cards with one name, add an `id` "
            f"column, or {self._spec.advice('number_repeats: yes')}."
        )
        related = [("the first one", self._designs.node.keys[key.text].span)]
        self._report.error("duplicate-id", f"Two rows have the id `{key.text}`.", key.span, hint, related)
        return None

    def _report_unnamed(self, first: Placed) -> None:
        vocabulary = self._columns.vocabulary
        header = next((h for h in self._table.headers if vocabulary.field(h) in ("name", "id")), "name")
        advice = self._spec.advice(f'skip: {{{as_typed(header)}: ""}}')
        hint = f"Name it. To leave out all such rows, {advice}."
        self._report.error("unnamed-row", "This row has no name and no id.", first.span, hint)
