"""The chapters on things: what is in the box, and every card, tile and board."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from rulewright.model.nouns import Design, Field, Kind
from rulewright.model.types import Base
from rulewright.sheets import drawings
from rulewright.sheets.colors import readable
from rulewright.sheets.reference.composer import Composer, line, separated
from rulewright.sheets.reference.document import (
    Block,
    Board,
    Column,
    Drawing,
    Gallery,
    Group,
    Heading,
    Line,
    Lines,
    Listing,
    Prose,
    Row,
    Span,
    Spans,
    Table,
)

_MOST_COLUMNS = {True: 3, False: 6}  # of fields, in a table with a column of text and in one without
_NOT_LISTED = (Base.SHAPE, Base.REGION, Base.EFFECT)


def components(composer: Composer) -> Iterator[Block]:
    """One line for each kind; tokens and boards are few and unalike, so each has its own."""
    words, counts = composer.words, Counter[tuple[Kind | Design, bool]]()
    for design in words.designs.values():
        zone = composer.nouns.zones.get(design.starts_in or "")
        is_alone = design.family == "token" or (design.family != "card" and design.kind == design.family)
        counts[design if is_alone else composer.nouns.kinds[design.kind], bool(zone and zone.per_player)] += (
            design.count
        )
    entries = []
    for (entry, is_each), count in sorted(counts.items(), key=lambda pair: pair[0][0].family):
        is_stock = (
            isinstance(entry, Design) and entry.family == "token" and not entry.starts_in and count == 1
        )
        name = words.name(entry) if is_stock else words.counted(entry, count)
        icon = composer.icon(entry) or composer.theme.icon(
            "card" if entry.family == "card" else "square", composer.theme.accent
        )
        each = (Span(" " + composer.label("ref_each"), "quiet"),) * is_each
        entries.append((Span(name, link=words.ref(entry), icon=icon), *each))
    if entries:
        yield _chapter(composer, "ref_components")
        yield Listing(tuple(entries))


def tables(composer: Composer) -> Iterator[Block]:
    for family in ("card", "tile", "token"):
        by_root: dict[str, list[Design]] = defaultdict(list)
        for design in composer.words.designs.values():
            if design.family == family:
                by_root[composer.nouns.kinds[design.kind].lineage[-2:][0]].append(design)
        found = {root: _Sheet(composer, designs).table() for root, designs in by_root.items()}
        if family == "token":  # the list of components already says all there is about plain ones
            found = {root: table for root, table in found.items() if len(table.columns) > 2}
        if found:
            yield _chapter(composer, f"ref_{family}s")
            if any(composer.theme.reach(design) for designs in by_root.values() for design in designs):
                yield Prose(line(Span(composer.label("ref_halo"), "italic")))
        for root, table in found.items():
            yield from _introduction(composer, composer.nouns.kinds[root])
            yield table


def boards(composer: Composer) -> Iterator[Block]:
    designs = [
        design for design in composer.words.designs.values() if design.family == "board" and design.map
    ]
    if designs:
        yield _chapter(composer, "ref_boards")
        yield Gallery(tuple(_board(composer, design) for design in designs))


def _chapter(composer: Composer, key: str) -> Heading:
    return Heading(1, (Span(composer.label(key)),), ("chapters", key), composer.theme.accent)


def _introduction(composer: Composer, kind: Kind) -> Iterator[Block]:
    if kind.id != kind.family:
        color = composer.theme.given_color(kind) or composer.theme.accent
        yield Heading(2, (Span(composer.words.name(kind, 2)),), composer.words.ref(kind), color)
    if lines := composer.text(kind):
        yield Prose(lines)


def _module_tag(composer: Composer, design: Design) -> Lines:
    if design.module is None:
        return ()
    module = composer.link(composer.nouns.modules[design.module])
    return line(replace(module, style="quiet", color=readable(composer.theme.module_color(design.module))))


class _Sheet:
    """One table. A field that most of its designs have is a column, and any other a note."""

    def __init__(self, composer: Composer, designs: Sequence[Design]) -> None:
        self._composer = composer
        self._words = composer.words
        self._designs = designs
        kinds = composer.nouns.kinds
        names = dict.fromkeys(
            name for kind in dict.fromkeys(d.kind for d in designs) for name in kinds[kind].fields
        )
        fields = [composer.nouns.fields[name] for name in names]
        self._fields = [field for field in fields if composer.is_on(field)]
        self._values = {design: self._values_of(design) for design in designs}
        self._texts = {design: self._text_of(design) for design in designs}
        self._columns = self._common_fields()
        self._has_shapes = designs[0].family == "tile"
        self._has_copies = any(design.count != 1 for design in designs)

    def table(self) -> Table:
        by_kind: dict[str, list[Design]] = defaultdict(list)
        for design in self._designs:
            by_kind[design.kind].append(design)
        groups = [self._group(kind, designs, len(by_kind) > 1) for kind, designs in by_kind.items()]
        label = self._composer.label
        columns = [Column(label("ref_name"), "name")]
        columns += [Column(label("ref_shape"), "drawing")] * self._has_shapes
        columns += [Column(label("ref_copies"), "figure")] * self._has_copies
        for field in self._columns:
            is_figure = field.type.base is Base.NUMBER and not field.by
            columns.append(Column(self._heading(field), "figure" if is_figure else "word"))
        if any(row.cells[-1] for group in groups for row in group.rows):
            columns.append(Column(label("ref_text" if any(self._texts.values()) else "ref_notes"), "text"))
        trimmed = [
            replace(g, rows=tuple(replace(r, cells=r.cells[: len(columns)]) for r in g.rows)) for g in groups
        ]
        return Table(tuple(columns), tuple(trimmed))

    def _heading(self, field: Field) -> str:
        return self._words.name(field)

    def _values_of(self, design: Design) -> dict[str, str]:
        """Those worth saying: not a no, nor a 0 that was never written."""
        found = {}
        for field in self._fields:
            if field.id in design.fields and field.type.base not in _NOT_LISTED:
                value = self._words.field_value(design, field.id)
                is_no = field.type.base is Base.TRUTH and self._words.figures.field(design, field.id) is False
                if value and not is_no and (value != "0" or field.id in design.spans):
                    found[field.id] = value
        return found

    def _text_of(self, design: Design) -> Lines:
        composer = self._composer
        lines = composer.text(design)
        if lines and (mark := composer.mark(design.sources.get("effect"), design.source)):
            lines = (*lines[:-1], replace(lines[-1], spans=lines[-1].spans + mark))
        for field in self._fields if design.wording.text is None else ():
            if field.id in design.code and (
                own := composer.lines(self._words.derived(design, field.id), design)
            ):
                heading = Span(composer.label("ref_heading", name=self._words.name(field)) + " ", "bold")
                lines += (Line((heading, *own[0].spans)), *own[1:])
        return lines

    def _common_fields(self) -> list[Field]:
        counts = Counter(name for values in self._values.values() for name in values)
        varied = [
            field
            for field in self._fields
            if field.type.base is not Base.TRUTH
            and 3 * counts[field.id] >= len(self._designs)
            and not self._is_mostly_default(field)
        ]
        has_text = any(self._texts.values()) or self._designs[0].family == "tile"
        chosen = sorted(varied, key=lambda field: -counts[field.id])[
            : _MOST_COLUMNS[has_text] + self._is_tile
        ]
        return [field for field in varied if field in chosen]

    @property
    def _is_tile(self) -> bool:
        return self._designs[0].family == "tile"

    def _is_mostly_default(self, field: Field) -> bool:
        """A word that few designs write for themselves is only of interest where it differs."""
        written = sum(field.id in design.spans for design in self._designs)
        return field.type.base is Base.WORD and 2 * written < len(self._designs)

    def _group(self, name: str, designs: list[Design], is_titled: bool) -> Group:
        composer, kind = self._composer, self._composer.nouns.kinds[name]
        notes = {design: self._notes(design) for design in designs}
        shared = [
            n for n in notes[designs[0]] if len(designs) > 1 and all(n in own for own in notes.values())
        ]
        is_root = len(kind.lineage) <= 2
        if not is_titled and not shared:
            return Group(tuple(self._row(design, notes[design]) for design in designs))
        title: Spans = (
            Span(self._words.name(kind, max(2, len(designs)) if len(designs) > 1 else 1), "bold"),
        )
        about = [] if is_root else [part.spans for part in composer.text(kind)]
        if remarks := [*about, *shared]:
            title += (Span("  "), *separated(remarks, " · "))
        rows = tuple(self._row(design, [n for n in notes[design] if n not in shared]) for design in designs)
        color = composer.theme.given_color(kind) or composer.theme.design_color(designs[0])
        return Group(rows, title, color, None if is_root else self._words.ref(kind))

    def _notes(self, design: Design) -> list[Spans]:
        notes = []
        for field in self._fields:
            value = self._values[design].get(field.id)
            if value and field not in self._columns and not self._is_usual(field, value):
                name = self._words.name(field)
                is_flag = field.type.base is Base.TRUTH and not field.by
                text = name if is_flag else f"{self._composer.label('ref_heading', name=name)} {value}"
                notes.append((Span(text), *self._field_mark(design, field.id)))
        return notes

    def _is_usual(self, field: Field, value: str) -> bool:
        if field.type.base is not Base.WORD or not self._is_mostly_default(field):
            return False
        return 2 * sum(values.get(field.id) == value for values in self._values.values()) > len(self._designs)

    def _field_mark(self, design: Design, name: str) -> Spans:
        return self._composer.mark(design.sources.get(name), design.source)

    def _row(self, design: Design, notes: list[Spans]) -> Row:
        composer = self._composer
        cells: list[Lines | Drawing] = [
            line(*composer.title(design, icon=True)) + _module_tag(composer, design)
        ]
        if self._has_shapes:
            cells.append(_shape(composer, design))
            notes = (
                notes + [(Span(composer.label("ref_shape")), *mark)]
                if (mark := self._field_mark(design, "shape"))
                else notes
            )
        if self._has_copies:
            cells.append(line(str(design.count), *self._field_mark(design, "count")))
        cells += [self._cell(design, field) for field in self._columns]
        remarks = line(
            *(replace(s, style="quiet") if s.style == "plain" else s for s in separated(notes, " · "))
        )
        return Row((*cells, self._texts[design] + (remarks if notes else ())), self._words.ref(design))

    def _cell(self, design: Design, field: Field) -> Lines:
        value = self._values[design].get(field.id)
        if value is None:
            return ()
        word = (
            self._composer.nouns.words.get(str(design.fields[field.id]))
            if field.type.base is Base.WORD
            else None
        )
        icon = self._composer.icon(word) if word else None
        return line(Span(value, icon=icon), *self._field_mark(design, field.id))


def _shape(composer: Composer, design: Design) -> Drawing:
    shape, reach = design.fields["shape"], composer.theme.reach(design)
    assert isinstance(shape, frozenset)
    drawn = drawings.draw_shape(shape, composer.theme.design_color(design), reach=reach)
    (top, left), (rows, columns) = drawings.bounds(shape)

    def square(row: int, column: int) -> str:
        distance = min(max(abs(row - r), abs(column - c)) for r, c in shape)
        return "■" if distance == 0 else "□" if distance <= reach else "·"

    across = range(left - reach, left + columns + reach)
    sketch = [
        "".join(square(row, column) for column in across) for row in range(top - reach, top + rows + reach)
    ]
    return Drawing(drawn.picture, drawn.columns, drawn.rows, tuple(sketch))


def _board(composer: Composer, design: Design) -> Board:
    assert design.map is not None
    drawn, terrains = drawings.draw_board(design, composer.theme), drawings.terrains(design, composer.theme)
    everywhere = [layer for layer in next(iter(terrains)).layers if all(layer in t.layers for t in terrains)]
    legend = []
    for terrain, cells in terrains.items():
        layers = [layer for layer in terrain.layers if layer not in everywhere] or everywhere
        if layers:
            row, column = min(cells)
            swatch = Drawing(terrain.swatch.picture, 1, 1, (design.map.rows[row][column],))
            legend.append((swatch, ", ".join(map(composer.words.word, layers))))
    title = composer.title(design) + composer.mark(design.sources.get("map"), design.source)
    drawing = Drawing(drawn.picture, drawn.columns, drawn.rows, design.map.rows)
    lines = _module_tag(composer, design) * (composer.words.name(design) != _module_name(composer, design))
    return Board(title, composer.words.ref(design), drawing, tuple(legend), lines + composer.text(design))


def _module_name(composer: Composer, design: Design) -> str:
    return composer.words.name(composer.nouns.modules[design.module]) if design.module else ""
