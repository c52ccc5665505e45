"""The field that each column of a table holds, with a message for each column that can't be placed."""

import re
from collections.abc import Collection

from rulewright.diagnostics import Hint, Report, Suggestion, nearest, suggest
from rulewright.read.nodes import Placed, Scalar
from rulewright.read.tables.headers import Vocabulary, fold, id_from, is_notes
from rulewright.read.tables.layout import Table
from rulewright.read.tables.spec import Spec, as_typed

Keys = dict[int, Scalar]  # the field of each column that is read, placed at its header

PICTURE_FIELDS = ("image", "back")


class Columns:
    """Those of one tab."""

    def __init__(self, spec: Spec, fields: set[str], report: Report) -> None:
        self._spec, self._fields, self._report = spec, fields, report
        self.ignored = {fold(header.text) for header in spec.ignore}
        self._skipping = {fold(header.text) for header, _ in spec.skip}
        self._reverse = {fold(header.text) for header, _ in spec.reverse}
        own = {header.text: self._mapped_field(field) for header, field in spec.columns + spec.reverse}
        self.vocabulary = Vocabulary(fields, own, self.ignored | self._skipping)

    def headings(self, table: Table) -> list[Placed]:
        return [table.heading(column, self.vocabulary) for column in range(len(table.labels))]

    def has_names(self, table: Table) -> bool:
        headers = [cell.text for cell in self.headings(table) if cell.text]
        read = [header for header in headers if fold(header) not in self.ignored]
        fields = {self.vocabulary.field(header) or self._nearest_field(header) for header in read}
        return bool(self._spec.unnamed or fields & {"id", "name"})

    def keys(self, table: Table, rows: list[int]) -> tuple[Keys, Keys]:
        """Of a card's front, and of its other face. A column that is empty in these rows needs no meaning."""
        grid, front, reverse, unknown = table.grid, Keys(), Keys(), []
        filled = grid.filled_columns(rows)
        for column, cell in enumerate(self.headings(table)):
            if fold(cell.text) in self.ignored:
                continue
            field = cell.text and self.vocabulary.field(cell.text, table.headers)
            has_pictures = grid.pictures and field in PICTURE_FIELDS
            if field and (column in filled or has_pictures):
                face = reverse if fold(cell.text) in self._reverse else front
                self._add_key(face, column, cell.respelt(field))
            elif column in filled and self._needs_a_meaning(cell.text):
                unknown.append((column, cell))
        for column, cell in unknown:
            self._report_unknown_column(table, rows, front, column, cell)
        return dict(sorted(front.items())), reverse

    def _needs_a_meaning(self, header: str) -> bool:
        return fold(header) not in self._skipping and not is_notes(header)

    def _report_unknown_column(
        self, table: Table, rows: list[int], keys: Keys, column: int, header: Scalar
    ) -> None:
        grid = table.grid
        if header.text:
            self._report_unknown_header(keys, column, header, [grid.text(row, column) for row in rows])
        elif grid.sheet or column < len(table.headers):
            first = next(row for row in rows if grid.text(row, column))
            self._report_blank_header(grid.cell(first, column))

    def _mapped_field(self, field: Scalar) -> str:
        if field.text in self._fields:
            return field.text
        hint = suggest(field.text, self._fields, "Declare it under the `fields` of a kind.")
        self._report.error("unknown-field", f"No kind has a field `{field.text}`.", field.span, hint)
        return nearest(field.text, self._fields) or ""

    def _add_key(self, keys: Keys, column: int, key: Scalar) -> None:
        if first := next((other for other in keys.values() if other.text == key.text), None):
            message = f"Two columns give the field `{key.text}`."
            hint = "Rename one, or list it under `ignore`."
            self._report.error("duplicate-key", message, key.span, hint, [("the other one", first.span)])
        else:
            keys[column] = key

    def _report_blank_header(self, first: Scalar) -> None:
        advice = self._spec.advice('ignore: [""]')
        hint = f"Give it a header. If it only holds notes, {advice}."
        self._report.warning(
            "missing-column", "This column has no header, so it is not read.", first.span, hint
        )

    def _report_unknown_header(self, keys: Keys, column: int, cell: Scalar, values: list[str]) -> None:
        if any(fold(header.text) == fold(cell.text) for header, _ in self._spec.columns + self._spec.reverse):
            return  # it is mapped to a field that was reported as unknown
        typed = as_typed(cell.text)
        hint: Hint = (
            f"{self._advice_on_adding(cell.text, values)} "
            f"To leave it out, {self._spec.advice(f'ignore: [{typed}]')}. "
            f"If it holds a field that you have already, name that one: `columns: {{{typed}: ...}}`."
        )
        if meant := self._nearest_field(cell.text, but={key.text for key in keys.values()}):
            hint = Suggestion(cell.text, meant)
            keys[column] = cell.respelt(meant)  # so that no row is reported for lacking it
        message = f"The column `{cell.text}` is not a field of any kind."
        self._report.error("unknown-field", message, cell.span, hint)

    def _advice_on_adding(self, header: str, values: list[str]) -> str:
        """The very line to write, so that following it leads to no further error."""
        filled = [value for value in values if value]
        declared = "number" if all(re.fullmatch(r"[-+]?[0-9]+", value) for value in filled) else "text"
        # Optional, as the kind may have other cards, in rows or in files that lack this column.
        field = id_from(header) or "my_field"
        line = f"{field}: {{type: {declared}, optional: yes}}"
        advice = f"To add the field, write `{line}` under the `fields` of these rows' kind, in `kinds`"
        if Vocabulary({*self._fields, field}, {}, ()).field(header) == field:
            return f"{advice}."
        return f"{advice}, and {self._spec.advice(f'columns: {{{as_typed(header)}: {field}}}')}."

    def _nearest_field(self, header: str, but: Collection[str] = ()) -> str | None:
        return nearest(id_from(header), self._fields.difference(but))
