"""A table with a row for each card."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterator
from itertools import count, pairwise
from pathlib import Path

from rulewright import limits
from rulewright.diagnostics import Place, Report, did_you_mean, nearest
from rulewright.read.nodes import Mapping, Placed, Scalar
from rulewright.read.tables.files import open_table
from rulewright.read.tables.grid import Grid, straighten
from rulewright.read.tables.headers import Vocabulary, fold, id_from, is_notes
from rulewright.read.tables.spec import Spec, as_typed
from rulewright.read.text import NOT_GIVEN
from rulewright.sources import Sources

TOTALS = re.compile(r"(grand |sub-? ?|sous-)?(totals?|totaux|sum)( cards| cartes)? ?:?", re.IGNORECASE)
_ID = re.compile(rf"[^\x00-\x2c./:-@\[-^`{{-\xa0]{{1,{limits.ID_LENGTH}}}")


def read_table(
    path: Path,
    spec: Mapping | None,
    known_fields: Collection[str],
    report: Report,
    name: str = "",
    sources: Sources | None = None,
) -> Mapping:
    """The designs in a table, by id. Each is a mapping of its cells that aren't blank."""
    designs = Mapping(Placed("", Place(str(path), name=name)).span)
    reader = _Reader(
        Spec(spec or Mapping(designs.span), path.name), {"id", "name", "kind", *known_fields}, report, designs
    )
    grids = open_table(path, reader.vocabulary, report, name, sources)
    if grids is not None:
        reader.read(grids)
    return designs


def readable_cell(grid: Grid, row: int, column: int, report: Report) -> Placed | None:
    """The cell, or None after saying why its value can't be had."""
    _report_faults(grid, [row], column, report)
    return None if (row, column) in grid.faults else grid.cell(row, column)


def _report_faults(grid: Grid, rows: list[int], column: int, report: Report) -> None:
    """Once for each sort of fault, since a formula is usually filled down its whole column."""
    faulty = {row: fault for row in rows if (fault := grid.faults.get((row, column)))}
    for fault, times in Counter(faulty.values()).items():
        first = grid.cell(next(row for row in faulty if faulty[row] == fault), column, "")
        others = f", like {times - 1} more below it" if times > 1 else ""
        hint = "Open the workbook in your spreadsheet program, put the formula right if need be, and save it."
        report.error("cell-without-value", f"This cell {fault}{others}.", first.span, hint)


class _Reader:
    def __init__(self, spec: Spec, fields: set[str], report: Report, designs: Mapping) -> None:
        self.spec, self.fields, self.report, self.designs = spec, fields, report, designs
        self.ignored = {fold(header.text) for header in spec.ignore}
        self.skipped = {fold(header.text): {_plain(v.text) for v in values} for header, values in spec.skip}
        own = {header.text: self._mapped_field(field) for header, field in spec.columns}
        self.vocabulary = Vocabulary(fields, own, self.ignored | self.skipped.keys())

    def read(self, grids: list[Grid]) -> None:
        sheets = [(grid, self.vocabulary.header_row(grid), kind) for grid, kind in self._chosen(grids)]
        usable = [sheet for sheet in sheets if self._names_designs(sheet[0], sheet[1])]
        for grid, header, kind in sheets:
            first = next(grid.filled_rows(), None)
            if header is not None and self._names_designs(grid, header):
                for top, rows in self._tables(grid, header):
                    self._read_rows(grid, top, rows, kind or self.spec.kind)
            elif first is not None and (self.spec.sheets or (not usable and grid is sheets[0][0])):
                self._report_no_header(grid, first if header is None else header, self.report.error)
            # Unless the pack names its tabs, those that look nothing like cards are the designer's notes.
            elif header is not None and self.vocabulary.score(grid.rows[header]) > 1:
                self._report_no_header(grid, header, self.report.warning)
        if usable:
            self._check_named_headers([cell for g, row, _ in usable for cell in g.rows[row or 0] if cell])

    def _mapped_field(self, field: Scalar) -> str:
        if field.text in self.fields:
            return field.text
        hint = did_you_mean(field.text, self.fields, "Declare it under the `fields` of a kind.")
        self.report.error("unknown-field", f"No kind has a field `{field.text}`.", field.span, hint)
        return nearest(field.text, self.fields) or ""

    def _chosen(self, grids: list[Grid]) -> Iterator[tuple[Grid, Scalar | None]]:
        if not self.spec.sheets:
            yield from ((grid, None) for grid in grids if not grid.hidden)
        by_name = {_plain(grid.sheet): grid for grid in grids}
        for tab, kind in self.spec.sheets:
            if grid := by_name.get(_plain(tab.text)):
                yield grid, kind
            else:
                tabs = [grid.sheet for grid in grids if grid.sheet]
                listed = f"Its tabs are {_listed(tabs)}." if tabs else "A CSV file has no tabs."
                hint = did_you_mean(tab.text, tabs, listed)
                self.report.error("unknown-sheet", f"The table has no tab `{tab.text}`.", tab.span, hint)

    def _names_designs(self, grid: Grid, header: int | None) -> bool:
        if header is None:
            return False
        cells = [cell for cell in grid.rows[header] if cell and fold(cell) not in self.ignored]
        return any((self.vocabulary.field(c) or self._nearest_field(c)) in ("id", "name") for c in cells)

    def _report_no_header(self, grid: Grid, row: int, tell: Callable[..., None]) -> None:
        texts = {column: text for column, text in enumerate(grid.rows[row]) if text}
        # The column of names is most likely the first that has no meaning yet, and isn't the rows' numbers.
        unknown = [c for c, text in texts.items() if not self.vocabulary.field(text) and len(fold(text)) > 2]
        cell = grid.cell(row, (unknown or list(texts))[0])
        advice = self.spec.advice(f"columns: {{{as_typed(cell.text[:40])}: name}}")
        message = "This table has no column headed `name` or `id`, so it is not read."
        tell(
            "missing-column",
            message,
            cell.span,
            f"Add such a header. If this one is for the names, {advice}.",
        )

    def _check_named_headers(self, headers: list[str]) -> None:
        """A slip in `skip` would silently let cut cards in."""
        present = {fold(header) for header in headers}
        for header in [h for h, _ in self.spec.skip] + [h for h, _ in self.spec.columns]:
            if fold(header.text) not in present:
                hint = did_you_mean(header.text, headers, f"Its headers are {_listed(headers)}.")
                message = f"The table has no column headed `{header.text}`."
                self.report.error("missing-column", message, header.span, hint)

    def _tables(self, grid: Grid, header: int) -> Iterator[tuple[int, list[int]]]:
        """Each header with its rows. Tables may stand below each other, and one may repeat its header."""
        filled = list(grid.filled_rows())
        tops = [
            n
            for n, row in enumerate(filled)
            if grid.rows[row] == grid.rows[header] or self.vocabulary.is_header(grid.rows[row])
        ]
        tables: dict[tuple[str, ...], tuple[int, list[int]]] = {}
        for top, end in pairwise([*tops, len(filled)]):
            rows = filled[top + 1 : end]
            if rows and end < len(filled) and _is_title(grid, rows[-1]):
                rows.pop()
            tables.setdefault(tuple(grid.rows[filled[top]]), (filled[top], []))[1].extend(rows)
        return iter(tables.values())

    def _read_rows(self, grid: Grid, header: int, rows: list[int], kind: Scalar | None) -> None:
        headers = grid.rows[header]
        skips = {c: self.skipped[fold(h)] for c, h in enumerate(headers) if fold(h) in self.skipped}
        rows = [r for r in rows if not any(_plain(grid.text(r, c)) in values for c, values in skips.items())]
        keys = self._keys(grid, header, rows)
        label = as_typed(next((h for h in headers if self.vocabulary.field(h) in ("name", "id")), "name"))
        for column in keys if grid.faults else ():
            _report_faults(grid, rows, column, self.report)
        for row in rows:
            is_whole = not any((row, column) in grid.faults for column in keys)
            if is_whole and not self._overflows(grid, header, row):
                self._read_row(grid, row, keys, kind, label)

    def _keys(self, grid: Grid, header: int, rows: list[int]) -> dict[int, Scalar]:
        """The field of each column that is read, placed at its header."""
        keys: dict[int, Scalar] = {}
        unknown = []
        for column in sorted({c for row in rows for c, text in enumerate(grid.rows[row]) if text}):
            cell = grid.cell(header, column)
            if fold(cell.text) in self.ignored:
                continue
            if field := cell.text and self.vocabulary.field(cell.text, grid.rows[header]):
                self._add_key(keys, column, cell.respelt(field))
            elif fold(cell.text) not in self.skipped and not is_notes(cell.text):
                unknown.append((column, cell))
        for column, cell in unknown:
            if cell.text:
                self._report_unknown_header(keys, column, cell)
            elif grid.sheet or column < len(grid.rows[header]):
                first = grid.cell(next(row for row in rows if grid.text(row, column)), column)
                hint = "Give it a header. If it only holds notes, {}.".format(
                    self.spec.advice('ignore: [""]')
                )
                message = "This column has no header, so it is not read."
                self.report.warning("missing-column", message, first.span, hint)
        return dict(sorted(keys.items()))

    def _add_key(self, keys: dict[int, Scalar], column: int, key: Scalar) -> None:
        if first := next((other for other in keys.values() if other.text == key.text), None):
            message = f"Two columns give the field `{key.text}`."
            hint = "Rename one, or list it under `ignore`."
            self.report.error("duplicate-key", message, key.span, hint, [("the other one", first.span)])
        else:
            keys[column] = key

    def _report_unknown_header(self, keys: dict[int, Scalar], column: int, cell: Scalar) -> None:
        if any(fold(header.text) == fold(cell.text) for header, _ in self.spec.columns):
            return  # it is mapped to a field that was reported as unknown
        meant = self._nearest_field(cell.text, but={key.text for key in keys.values()})
        typed = as_typed(cell.text)
        hint = (
            f"To leave it out, {self.spec.advice(f'ignore: [{typed}]')}. "
            f"If it holds a field under another name, write `columns: {{{typed}: ...}}` there instead."
        )
        message = f"The column `{cell.text}` is not a field of any kind."
        self.report.error("unknown-field", message, cell.span, f"Did you mean `{meant}`?" if meant else hint)
        if meant:  # so that no row is reported for lacking it
            keys[column] = cell.respelt(meant)

    def _nearest_field(self, header: str, but: Collection[str] = ()) -> str | None:
        return nearest(id_from(header), self.fields.difference(but))

    def _overflows(self, grid: Grid, header: int, row: int) -> bool:
        """In a CSV file, a cell past the last header means that the others have slipped sideways."""
        width = len(grid.rows[header])
        extra = [column for column in range(width, len(grid.rows[row])) if grid.text(row, column)]
        if grid.sheet or not extra or "" in self.ignored:
            return False
        self.report.error(
            "unreadable-table",
            "This row has more cells than the header.",
            grid.cell(row, extra[0]).span,
            "Put a text that has a comma or a semicolon in quotation marks, or give this column a header.",
        )
        return True

    def _read_row(
        self, grid: Grid, row: int, keys: dict[int, Scalar], kind: Scalar | None, label: str
    ) -> None:
        filled = {column: key for column, key in keys.items() if grid.text(row, column)}
        found = {key.text: grid.cell(row, column) for column, key in filled.items()}
        if not found or not (key := self._id(found, label)):
            return
        design = Mapping(key.span)
        for header in filled.values():
            cell = found[header.text]
            if header.text not in ("id", "effect"):
                design.put(header, cell)
            elif header.text == "effect" and cell.text.casefold() not in NOT_GIVEN:
                design.put(header, Placed(straighten(cell.text), cell.at))
        if kind and "kind" not in design:
            design.put(kind.respelt("kind"), kind)
        self.designs.put(key, design)

    def _id(self, cells: dict[str, Placed], label: str) -> Scalar | None:
        first = next(iter(cells.values()))
        named = cells.get("id") or cells.get("name")
        if total := self._totals_label(cells):
            hint = "Delete it or list it under `skip`. If it is a card, give it an id."
            message = "This looks like a row of totals, so it is not read."
            self.report.warning("totals-row", message, total.span, hint)
            return None
        if named is None:
            hint = "Name it. To leave out all such rows, {}.".format(
                self.spec.advice(f'skip: {{{label}: ""}}')
            )
            self.report.error("unnamed-row", "This row has no name and no id.", first.span, hint)
            return None
        key = named if "id" in cells and _ID.fullmatch(named.text) else named.respelt(id_from(named.text))
        if key.text not in self.designs:
            return key
        if self.spec.number_repeats and "id" not in cells:
            return key.respelt(next(n for i in count(2) if (n := f"{key.text}_{i}") not in self.designs))
        hint = (
            "Give each its own id."
            if "id" in cells
            else _REPEAT_HINT.format(self.spec.advice("number_repeats: yes"))
        )
        related = [("the first one", self.designs.keys[key.text].span)]
        self.report.error("duplicate-id", f"Two rows have the id `{key.text}`.", key.span, hint, related)
        return None

    @staticmethod
    def _totals_label(cells: dict[str, Placed]) -> Placed | None:
        if "id" in cells and "name" in cells:
            return None
        label = cells.get("id") or cells.get("name") or next(iter(cells.values()))
        return label if TOTALS.fullmatch(label.text) else None


_REPEAT_HINT = (
    "For copies of one card, use a `count` column. For different cards with one name, add an `id` column, "
    "or {}."
)


def _is_title(grid: Grid, row: int) -> bool:
    """Of the table below: a single cell after an empty row."""
    return sum(map(bool, grid.rows[row])) == 1 and not any(grid.rows[row - 1])


def _plain(text: str) -> str:
    return " ".join(text.casefold().split())


def _listed(names: list[str]) -> str:
    return ", ".join(f"`{name}`" for name in dict.fromkeys(names))
