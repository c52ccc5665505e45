"""The tables of cards, tiles and tokens: one for each top-level kind, with a group of rows for each below."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from rulewright.model.geometry import grow_region
from rulewright.model.nouns import Design, Field, Kind
from rulewright.model.types import Base
from rulewright.sheets import drawings
from rulewright.sheets.reference.composer import Composer, line, separated
from rulewright.sheets.reference.document import (
    Block,
    Column,
    Drawing,
    Group,
    Heading,
    Line,
    Lines,
    Prose,
    Row,
    Span,
    Spans,
    Table,
)
from rulewright.sheets.structure import is_component, printed_fields
from rulewright.sheets.tile_drawings import draw_one_cell, has_own_drawing

_MOST_FIELDS = 6  # as columns; half as many beside a column of text
_ONE_CELL = 5  # squares of a shape, which makes its sides legible
_NOT_LISTED = (Base.SHAPE, Base.REGION, Base.EFFECT)


def tabulate_designs(composer: Composer) -> Iterator[Block]:
    designs = [each for each in composer.words.designs.values() if is_component(composer.nouns, each)]
    for family in ("card", "tile", "token"):
        own = [design for design in designs if design.family == family and composer.is_own(design)]
        yield from _tabulate_family(composer, family, own)


def _tabulate_family(composer: Composer, family: str, designs: list[Design]) -> Iterator[Block]:
    by_root: dict[str, list[Design]] = defaultdict(list)
    for design in designs:
        by_root[composer.nouns.kinds[design.kind].lineage[-2:][0]].append(design)
    heading = composer.chapter(f"ref_{family}s")
    sheets = {root: _Sheet(composer, own) for root, own in by_root.items()}
    tables = {root: sheet.table() for root, sheet in sheets.items()}
    roots = list(tables)
    if family == "token":  # the list of components already says all there is about plain ones
        roots = [root for root in roots if sheets[root].has_details]
    if roots:
        yield heading
    if family == "tile":
        roots.sort(key=lambda root: -len(by_root[root]))
        if any(map(composer.theme.reach, designs)):
            yield Prose(line(Span(composer.label("ref_halo"), "italic")))
    for root in roots:
        yield from _introduce_kind(composer, composer.nouns.kinds[root])
        yield from sheets[root].defaults()
        yield tables[root]


def places_and_links(composer: Composer) -> Iterator[Block]:
    """A table for each kind that has fields, unless a drawing shows all of them."""
    by_kind: dict[str, list[Design]] = defaultdict(list)
    for design in composer.words.designs.values():
        # One made by `next_to` has nothing written for it.
        is_site = design.family == "token" and design.spans and not is_component(composer.nouns, design)
        if is_site and composer.is_own(design):
            by_kind[design.kind].append(design)
    for kind, designs in by_kind.items():
        sheet = _Sheet(composer, designs)
        if len((table := sheet.table()).columns) > 1:
            yield from _introduce_kind(composer, composer.nouns.kinds[kind])
            yield from sheet.defaults()
            yield table


def _introduce_kind(composer: Composer, kind: Kind) -> Iterator[Block]:
    if kind.id != kind.family:
        color = composer.theme.given_color(kind) or composer.theme.accent
        yield Heading(2, (Span(composer.words.name(kind, 2)),), composer.words.ref(kind), color)
    if composer.is_own(kind) and (lines := composer.text(kind)):
        yield Prose(lines)


class _Sheet:
    """One table. A field that many of its designs have is a column, and any other a note."""

    def __init__(self, composer: Composer, designs: Sequence[Design]) -> None:
        self._composer = composer
        self._words = composer.words
        self._designs = designs
        kinds = dict.fromkeys(design.kind for design in designs)
        fields = dict.fromkeys(field for kind in kinds for field in printed_fields(composer.nouns, kind))
        self._fields = list(filter(composer.is_on, fields))
        self._values = {design: dict(self._values_of(design)) for design in designs}
        self._texts = {design: self._text_of(design) for design in designs}
        self._usual = dict(self._usual_words())
        self._columns = self._common_fields()
        self._has_shapes = designs[0].family == "tile"
        self._has_copies = any(
            design.count != 1 and is_component(composer.nouns, design) for design in designs
        )

    def table(self) -> Table:
        by_kind: dict[str, list[Design]] = defaultdict(list)
        for design in self._designs:
            by_kind[design.kind].append(design)
        groups = [self._make_group(kind, designs, n > 0) for n, (kind, designs) in enumerate(by_kind.items())]
        label, columns = self._composer.label, list(self._head_columns())
        if noted := sum(bool(row.cells[-1]) for group in groups for row in group.rows):
            is_mostly_text = 2 * sum(map(bool, self._texts.values())) >= noted
            columns.append(Column(label("ref_text" if is_mostly_text else "ref_notes"), "text"))
        else:
            groups = [replace(g, rows=tuple(replace(r, cells=r.cells[:-1]) for r in g.rows)) for g in groups]
        return Table(tuple(columns), tuple(groups))

    def _head_columns(self) -> Iterator[Column]:
        """All but the last, which has the texts and the notes."""
        label = self._composer.label
        yield Column(label("ref_name"), "name")
        if self._has_shapes:
            yield Column(label("ref_shape"), "drawing")
        if self._has_copies:
            yield Column(label("ref_copies"), "figure")
        for field in self._columns:
            is_figure = field.type.base is Base.NUMBER and not field.by
            yield Column(self._words.name(field), "figure" if is_figure else "word")

    @property
    def has_details(self) -> bool:
        """Whether it says more than names and numbers of copies."""
        return bool(
            self._columns
            or self._usual
            or any(self._texts.values())
            or any(map(self._notes_on, self._designs))
        )

    def defaults(self) -> Iterator[Prose]:
        """What the rows leave unsaid."""
        composer = self._composer
        notes = [
            self._make_note(self._designs[0], composer.nouns.fields[name], word)
            for name, word in self._usual.items()
        ]
        if notes:
            yield Prose(line(Span(composer.label("ref_usually") + " ", "quiet"), *separated(notes)))

    def _values_of(self, design: Design) -> Iterator[tuple[str, str]]:
        """Those worth saying: not a no, nor a 0 that was never written, nor one only the text needs."""
        hidden = self._composer.theme.layout(design).hide if design.wording.text else ()
        for field in self._fields:
            if field.id not in design.fields or field.type.base in _NOT_LISTED:
                continue
            data = self._words.figures.field(design, field.id)
            is_quoted = (
                field.id in hidden and design.wording.text and f"{{{field.id}}}" in design.wording.text.text
            )
            is_said = data is not False and (data != 0 or field.id in design.spans) and not is_quoted
            if is_said and (value := self._words.field_value(design, field.id)):
                yield field.id, value

    def _text_of(self, design: Design) -> Lines:
        composer = self._composer
        lines = composer.text(design)
        if lines and (mark := composer.mark(design.sources.get("effect"), design.source)):
            lines = (*lines[:-1], replace(lines[-1], spans=lines[-1].spans + mark))
        for field in self._fields:
            is_told = design.wording.text and (field.computed or self._words.is_told(design, field.id))
            if field.id in design.code and not is_told:
                own = composer.lines(self._words.derived(design, field.id), design)
                heading = Span(composer.label("heading", name=self._words.name(field)) + " ", "bold")
                lines += (Line((heading, *own[0].spans)), *own[1:]) if own else ()
        return lines

    def _usual_words(self) -> Iterator[tuple[str, str]]:
        """A word that most designs have by default is only of interest where it differs."""
        for field in self._fields:
            unwritten = (
                values.get(field.id) for d, values in self._values.items() if field.id not in d.spans
            )
            for value, count in Counter(unwritten).most_common(1) if field.type.base is Base.WORD else ():
                if value and 2 * count > len(self._designs) > 1:
                    yield field.id, value

    def _common_fields(self) -> list[Field]:
        counts = Counter(name for values in self._values.values() for name in values)
        common = [
            field
            for field in self._fields
            if field.type.base is not Base.TRUTH and field.id not in self._usual
            if 3 * counts[field.id] >= len(self._designs)
        ]
        is_narrow = any(self._texts.values()) or self._designs[0].family == "tile"
        chosen = sorted(common, key=lambda field: -counts[field.id])[: _MOST_FIELDS // (1 + is_narrow)]
        return [field for field in common if field in chosen]

    def _make_group(self, name: str, designs: list[Design], follows_another: bool) -> Group:
        composer, kind = self._composer, self._composer.nouns.kinds[name]
        rows, shared = self._rows_and_shared_notes(designs)
        is_root = len(kind.lineage) <= 2 or not is_component(composer.nouns, designs[0])
        if is_root and not follows_another and not shared:  # the heading above names it
            return Group(rows)
        named = self._words.name(kind, len(designs))
        if is_root and any(design.kind != name for design in self._designs):
            named = composer.label("ref_others", kind=self._words.lexicon.noun(kind).many)
        title: Spans = (Span(named, "bold"),)
        about = [] if is_root else [part.spans for part in composer.text(kind)]
        if remarks := [*about, *shared]:
            title += (Span("  "), *separated(remarks))
        color = composer.theme.given_color(kind) or composer.theme.design_color(designs[0])
        return Group(rows, title, color, None if is_root else self._words.ref(kind))

    def _notes_on(self, design: Design) -> list[Spans]:
        notes = []
        for field in self._fields:
            value = self._values[design].get(field.id)
            if value and field not in self._columns and value != self._usual.get(field.id):
                notes.append((*self._make_note(design, field, value), *self._mark_of(design, field.id)))
        if design.id in self._composer.nouns.dice:
            faces = self._words.field_value(design, "faces")
            notes.append(self._make_note(design, self._composer.nouns.fields["faces"], faces))
        if reverse := self._words.designs.get(design.reverse or ""):
            notes.append((Span(self._composer.label("ref_reverse") + " "), self._composer.link(reverse)))
        return notes

    def _make_note(self, design: Design, field: Field, value: str) -> Spans:
        name = self._words.name(field)
        if field.type.base is Base.TRUTH and not field.by:
            return (Span(name),)
        heading = self._composer.label("heading", name=name)
        if field.type.base is not Base.TEXT:
            return (Span(f"{heading} {value}"),)
        lines = self._composer.marked_up(value, design)
        return Span(heading), *(span for part in lines for span in (Span(" "), *part.spans))

    def _mark_of(self, design: Design, name: str) -> Spans:
        return self._composer.mark(design.sources.get(name), design.source)

    def _rows_and_shared_notes(self, designs: list[Design]) -> tuple[tuple[Row, ...], list[Spans]]:
        """A note that all of several designs have is said once, over their rows."""
        notes = {design: self._notes_on(design) for design in designs}
        shared = []
        if len(designs) > 1:
            shared = [note for note in notes[designs[0]] if all(note in own for own in notes.values())]
        rows = (
            self._make_row(design, [note for note in own if note not in shared])
            for design, own in notes.items()
        )
        return tuple(rows), shared

    def _make_row(self, design: Design, notes: list[Spans]) -> Row:
        composer = self._composer
        tag = composer.module_tag(design)
        cells: list[Lines | Drawing] = [
            line(*composer.title(design, icon=True)) + (line(*tag) if tag else ())
        ]
        if self._has_shapes:
            cells.append(replace(_draw_shape(composer, design), mark=self._mark_of(design, "shape")))
        if self._has_copies:
            zone = composer.nouns.zones.get(design.starts_in or "")
            each = line(Span(composer.label("ref_each"), "quiet")) if zone and zone.per_player else ()
            cells.append(line(str(design.count or "–"), *self._mark_of(design, "count")) + each)
        cells += [self._make_cell(design, field) for field in self._columns]
        spans = separated(notes)
        if self._texts[design]:
            spans = tuple(replace(span, style="quiet") if span.style == "plain" else span for span in spans)
        remarks = line(*spans) if notes else ()
        return Row((*cells, self._texts[design] + remarks), self._words.ref(design))

    def _make_cell(self, design: Design, field: Field) -> Lines:
        value = self._values[design].get(field.id)
        if value is None:
            is_zero = field.type.base is Base.NUMBER and design.fields.get(field.id) == 0
            return line(Span("0", "quiet")) if is_zero else ()
        if field.type.base is Base.TEXT and (lines := self._composer.marked_up(value, design)):
            return *lines[:-1], replace(lines[-1], spans=lines[-1].spans + self._mark_of(design, field.id))
        word = self._composer.nouns.words.get(str(design.fields[field.id]))
        icon = self._composer.icon(word) if word and field.type.base is Base.WORD else None
        return line(Span(value, icon=icon), *self._mark_of(design, field.id))


def _draw_shape(composer: Composer, design: Design) -> Drawing:
    if has_own_drawing(composer.nouns, design):
        cell, sides = draw_one_cell(design, composer.theme, composer.words), design.fields.get("sides")
        named = (
            ", ".join(composer.words.word(str(side)) for side in sides) if isinstance(sides, tuple) else "⬢"
        )
        return Drawing(cell.picture, _ONE_CELL * cell.columns, _ONE_CELL * cell.rows, (named,))
    shape, reach = design.fields["shape"], composer.theme.reach(design)
    assert isinstance(shape, frozenset)
    area = grow_region(shape, reach, diagonals=composer.theme.layout(design).diagonals)
    drawn = drawings.draw_shape(shape, composer.theme.design_color(design), halo=area - shape)
    (top, left), (rows, columns) = drawings.bounds_of(shape)

    def square(row: int, column: int) -> str:
        if (row, column) in shape:
            return "■"
        return "□" if (row, column) in area else "·"

    down, across = range(top - reach, top + rows + reach), range(left - reach, left + columns + reach)
    sketch = tuple("".join(square(row, column) for column in across) for row in down)
    return Drawing(drawn.picture, drawn.columns, drawn.rows, sketch)
