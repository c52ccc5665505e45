"""What there is to say about a design, in a language, before any layout."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from rulewright.model.nouns import Data, Design, Entry, Field
from rulewright.model.types import Base
from rulewright.sheets.icons import with_named_icons
from rulewright.sheets.marks import MARKS, mark_of, short_key
from rulewright.sheets.scene import Area, Line, Piece
from rulewright.sheets.structure import printed_fields
from rulewright.theme import Theme
from rulewright.theme.colors import make_readable, mix_colors
from rulewright.theme.darkroom import Print
from rulewright.theme.model import Layout
from rulewright.theme.pictures import Picture, PictureFile
from rulewright.wording import Run, Text, Words
from rulewright.wording.markup import read_markup

_CORNER_FIELDS = ("cost", "price")
_DRAWN = (Base.REGION, Base.SHAPE, Base.CELL, Base.PLACEMENT)
_SLIGHT_CROP = 1.08  # how far a picture and its place may differ in shape before cropping shows
_LONGEST_PHRASE = 36  # letters: about a line of a poker card
# In several rows of four stats, each name has one short line. Those that don't fit go with the text.
_MOST_STATS, _LONGEST_STAT = 12, 18
_FEW_DETAILS = 4
NO_BREAK = "\u00a0"
_AFTER_A_FIGURE = re.compile(r"(?<=\d) $")
_BEFORE_THE_LAST = re.compile(r" (?=\d+\.$)")


class Mark(Piece):
    """One of `MARKS`, as opposed to the same character in a designer's text."""


@dataclass(frozen=True, slots=True)
class Figure:
    """A field as it is printed."""

    id: str
    name: str
    value: str
    mark: str
    icon: str
    color: str
    amounts: tuple["Figure", ...] = ()  # of a field with `by`, if each of its words has an icon
    is_text: bool = False  # and so may have markup


@dataclass(frozen=True)
class Content:
    design: Design
    theme: Theme
    words: Words
    seat: int | None = None  # of a token that each player has
    front: Design | None = None  # if this design is being printed as the reverse of that one

    @cached_property
    def layout(self) -> Layout:
        return self.theme.layout(self.design)

    @cached_property
    def name(self) -> str:
        return self.words.name(self.design)

    @cached_property
    def color(self) -> str:
        return self.theme.design_color(self.design)

    @property
    def kind(self) -> str:
        """Empty for a plain card, tile or token."""
        design = self.design
        return "" if design.kind == design.family else self.words.name(self.theme.nouns.kinds[design.kind])

    @property
    def origin(self) -> str:
        """The module that it comes with, so that a box can be sorted again."""
        nouns = self.theme.nouns
        return self.words.name(nouns.modules[self.design.module] if self.design.module else nouns.about)

    @property
    def image(self) -> PictureFile | None:
        path = self.design.image
        return self.theme.file_of(self.design, path, "image") if path and self.shows("image") else None

    @property
    def background(self) -> PictureFile | None:
        return None if self.theme.low_ink else self.layout.background

    def develop(self, file: PictureFile, area: Area) -> Print:
        return self.theme.darkroom.develop(file, (area.width, area.height))

    def is_fitted(self, file: PictureFile, area: Area, scale: str = "") -> bool:
        """Whether a picture is shown whole. Unless a layout says, line art is and a photograph isn't."""
        _, ratio, ground = self.develop(file, area)
        if file in self.theme.darkroom.faults:
            return True
        if scale := scale or self.layout.scale:
            return scale == "fit"
        is_of_that_shape = 1 / _SLIGHT_CROP < ratio * area.height / area.width < _SLIGHT_CROP
        return ground is not None and not (ground and is_of_that_shape and self.layout.boxes)

    @property
    def flavor(self) -> tuple[Line, ...]:
        return self.marked_up(self.words.flavor(self.design)) if self.shows("flavor") else ()

    def icon(self, color: str) -> Picture | None:
        return self.theme.icon(self.theme.design_icon(self.design), color) if self.shows("icon") else None

    def shows(self, part: str) -> bool:
        return part not in self.layout.hide

    def mark(self, part: str) -> str:
        """Nothing if the mark on its name already covers this part."""
        mark = mark_of(self.design.sources.get(part, self.design.source))
        return "" if mark == self._whole_mark else mark

    @cached_property
    def _whole_mark(self) -> str:
        """Where all of it is in doubt, one mark on the name says so."""
        boxes = self.layout.boxes
        is_named = any(box.show == "name" for box in boxes) if boxes else self.shows("name")
        return mark_of(self.design.source) if is_named else ""

    @cached_property
    def title(self) -> str:
        """Its name, with the mark of the whole design, and that of its shape or map."""
        drawn = {"tile": "shape", "board": "map"}.get(self.design.family, "name")
        return self.name + self._whole_mark + self.mark(drawn)

    @cached_property
    def key(self) -> str:
        """What its marks mean. It is on the piece itself, since the page gets cut away."""
        return short_key({*self.title[len(self.name) :], *self._marks}, self.words)

    @cached_property
    def _marks(self) -> set[str]:
        in_text = (piece.text for each in self.text for piece in each.pieces if isinstance(piece, Mark))
        return {*in_text, *(figure.mark for figure in self.figures.values())}

    @cached_property
    def figures(self) -> dict[str, Figure]:
        """Every field that has something to print, in the order of its kind."""
        found = (self._make_figure(field) for field in self._fields if field.type.base is not Base.EFFECT)
        return {figure.id: figure for figure in found if figure}

    @cached_property
    def corner(self) -> list[Figure]:
        return self._fill_slot(
            self.layout.corner, [n for n in self._plain_fields(Base.NUMBER) if n in _CORNER_FIELDS][:1]
        )

    @cached_property
    def subtitle(self) -> list[Figure]:
        return self._fill_slot(self.layout.subtitle, self._plain_fields(Base.WORD, Base.TRUTH))

    @cached_property
    def stats(self) -> list[Figure]:
        cornered = {figure.id for figure in self.corner}
        stats = self._fill_slot(
            self.layout.stats, [n for n in self._plain_fields(Base.NUMBER) if n not in cornered]
        )
        letters = [len(figure.name) for figure in stats]
        is_crowded = len(stats) > 4 and any(
            sum(letters[n : n + 4]) > 4 * _LONGEST_STAT for n in range(len(stats))
        )
        if self.layout.stats is None and (is_crowded or len(stats) > _MOST_STATS):
            return [figure for figure in stats if len(figure.name) <= _LONGEST_STAT][:_MOST_STATS]
        return stats

    @cached_property
    def details(self) -> tuple[Line, ...]:
        """A line for each field that has no slot."""
        return tuple(each for block in self._detail_blocks for each in block)

    @cached_property
    def body(self) -> tuple[Line, ...]:
        """The details and then the text. A field that holds prose is a paragraph of its own."""
        if not any(figure.is_text for figure in self._unslotted):
            return *self.details, *self.text
        lines: list[Line] = []
        follows_prose = False
        for block in filter(None, [*self._detail_blocks, self.text]):
            length = sum(len(piece.text) for each in block for piece in each.pieces)
            is_prose = block is self.text or len(block) > 1 or length > _LONGEST_PHRASE
            lines += [replace(block[0], gap=bool(lines) and (is_prose or follows_prose)), *block[1:]]
            follows_prose = is_prose
        return tuple(lines)

    @cached_property
    def _detail_blocks(self) -> list[tuple[Line, ...]]:
        """Among many fields, a short one keeps to one line, or they wouldn't all fit."""
        blocks = []
        for figure in self._unslotted:
            block = self.detail(figure)
            if len(self._unslotted) > _FEW_DETAILS and len(figure.value) <= _LONGEST_PHRASE:
                block = joined((each.pieces for each in block), " ")
            blocks.append(block)
        return blocks

    @cached_property
    def _unslotted(self) -> list[Figure]:
        slotted = {figure.id for figure in (*self.corner, *self.subtitle, *self.stats)}
        return [figure for figure in self.figures.values() if figure.id not in slotted]

    def detail(self, figure: Figure, *, named: bool = True, color: str = "") -> tuple[Line, ...]:
        is_yes = figure.value == figure.name  # which is just its name
        heading = (self._make_heading(figure.name),) if named and not is_yes else ()
        lines = list(self.marked_up(figure.value)) if figure.is_text else []
        if len(lines) <= 1:
            return (Line((*heading, *self.with_icon(figure, color, bold=False))),)
        lines[-1] = replace(lines[-1], pieces=(*lines[-1].pieces, Piece(figure.mark)))
        if heading and lines[0].depth:
            return Line(heading), *lines
        return replace(lines[0], pieces=(*heading, *lines[0].pieces)), *lines[1:]

    def marked_up(self, source: str) -> tuple[Line, ...]:
        """A designer's text in which nothing is quoted: a flavor, or a field of the type `text`."""
        return tuple(self.lines(read_markup(source), ""))

    @cached_property
    def text(self) -> tuple[Line, ...]:
        """Its keywords and its effect, and then each other effect under that field's name."""
        lines = list(self.effect("effect")) if self.shows("text") else []
        shown = {field.id for field in self._fields}
        for name in (each for each in self.words.other_effects(self.design) if each in shown):
            heading, text = self.words.headed_text(self.design, name)
            if more := self.effect(name, text):
                lines += [Line((self._make_heading(heading), *more[0].pieces)), *more[1:]]
        if self.layout.reminder:
            lines += self.aside(
                self.lines(self.words.text(self.theme.nouns.kinds[self.design.kind]), ""), 0.75
            )
        return tuple(lines)

    def aside(self, lines: Iterable[Line], scale: float) -> list[Line]:
        """These lines in small, grey italics. What was in italics already stands upright."""
        grey = mix_colors(self.theme.ink, self.theme.paper, 0.25)

        def quiet(piece: Piece) -> Piece:
            return replace(piece, italic=not piece.italic, color=grey, scale=scale)

        return [replace(each, pieces=tuple(map(quiet, each.pieces))) for each in lines]

    def effect(self, field: str, text: Text | None = None) -> tuple[Line, ...]:
        """With a mark at the end if it is all in doubt, or else after each quoted figure that is."""
        mark = self._text_mark(field)
        text = self.words.card_text(self.design, field) if text is None else text
        lines = self.lines(text, mark or self._whole_mark)
        if lines and mark:
            lines[-1] = replace(lines[-1], pieces=(*lines[-1].pieces, Mark(mark)))
        return tuple(lines)

    def lines(self, text: Text, covered: str) -> list[Line]:
        """A quoted figure gets its mark, unless that is the one that `covered` the whole text."""
        lines = []
        for part in text:
            runs = (each for run in part.runs for each in with_named_icons(run, self.theme))
            pieces = [piece for run in runs for piece in self._pieces_of(run, covered)]
            lines.append(Line(tuple(_bound(pieces)), part.depth, part.gap))
        return lines

    def with_icon(self, figure: Figure, color: str = "", *, bold: bool = True) -> tuple[Piece, ...]:
        if figure.amounts:
            each = joined((self.with_icon(amount, color, bold=bold) for amount in figure.amounts), " ")
            return (*each[0].pieces, Piece(figure.mark))
        icon = self.theme.icon(figure.icon, color or figure.color)
        value: tuple[Piece, ...] = (Piece(figure.value, bold), Piece(figure.mark))
        if figure.is_text and (whole := joined((each.pieces for each in self.marked_up(figure.value)), " ")):
            value = (
                *(replace(piece, bold=piece.bold or bold) for piece in whole[0].pieces),
                Piece(figure.mark),
            )
        return (Piece(icon=icon, scale=0.9), Piece(NO_BREAK, scale=0.6), *value) if icon else value

    @cached_property
    def _fields(self) -> list[Field]:
        nouns = self.theme.nouns
        fields = (field for field in printed_fields(nouns, self.design.kind) if self.shows(field.id))
        return [
            field for field in fields if field.needs <= self.theme.modules and field.type.base not in _DRAWN
        ]

    def _plain_fields(self, *bases: Base) -> list[str]:
        """The fields of these types that hold one value, and that the layout didn't place."""
        layout = self.layout
        placed = {name for slot in (layout.corner, layout.subtitle, layout.stats) for name in slot or ()}
        fields = (field for field in self._fields if not (field.by or field.computed or field.id in placed))
        return [field.id for field in fields if field.type.base in bases]

    def _fill_slot(self, chosen: Iterable[str] | None, standard: list[str]) -> list[Figure]:
        names = standard if chosen is None else chosen
        return [self.figures[name] for name in names if name in self.figures]

    def _make_figure(self, field: Field) -> Figure | None:
        data, name = self.design.fields.get(field.id), self.words.name(field)
        value = name if data is True else self.words.field_value(self.design, field.id)
        is_unsaid = data is False or (value == "0" and field.id not in self.design.spans)
        if is_unsaid or not value:
            return None
        is_text = field.type.base is Base.TEXT and not field.by
        is_word = field.type.base is Base.WORD and isinstance(data, str)
        entry = self.theme.nouns.words.get(str(data), field) if is_word else field
        amounts = (
            self._amounts_with_icons(data)
            if field.type.base is Base.NUMBER and isinstance(data, Mapping)
            else ()
        )
        return Figure(field.id, name, value, self.mark(field.id), *self._look_of(entry), amounts, is_text)

    def _amounts_with_icons(self, data: Mapping[str, Data]) -> tuple[Figure, ...]:
        entries = self.theme.entries
        found = [
            Figure(key, "", str(n), "", *self._look_of(entries.get(key))) for key, n in data.items() if n
        ]
        return tuple(found) if all(amount.icon for amount in found) else ()

    def _look_of(self, entry: Entry | None) -> tuple[str, str]:
        color = self.theme.given_color(entry) or self.color
        return self.theme.icon_name(entry), make_readable(color, self.theme.paper)

    def _text_mark(self, field: str) -> str:
        return self.mark(field) or (self.mark("text") if "text" in self.design.sources else "")

    def _make_heading(self, name: str) -> Piece:
        return Piece(self.words.label("heading", name=name) + " ", bold=True)

    def _pieces_of(self, run: Run, whole_mark: str) -> Iterator[Piece]:
        entry = self._entry_of(run)
        name = self.theme.icon_name(entry) or run.icon
        color = make_readable(self.theme.given_color(entry) or self.theme.ink, self.theme.paper)
        icon = self.theme.icon(name, color) if run.style in ("icon", "unit", "keyword") else None
        if icon:
            yield Piece(icon=icon)
        if run.style == "reminder":
            yield Piece(run.text, italic=True, color=mix_colors(self.theme.ink, self.theme.paper, 0.25))
        elif run.style != "icon" or not icon:
            is_bold = run.bold or run.style in ("keyword", "strong")
            yield Piece(NO_BREAK + run.text if icon else run.text, is_bold, run.italic)
        if (mark := MARKS.get(run.status, whole_mark)) != whole_mark:
            yield Mark(mark)

    def _entry_of(self, run: Run) -> Entry | None:
        return self.theme.entries.get(run.ref[1] if run.ref else run.icon)


def _bound(pieces: list[Piece]) -> Iterator[Piece]:
    """A figure stays on the line of the icon after it, and never ends a text on a line of its own."""
    for piece, following in pairwise([*pieces, Piece()]):
        space = _AFTER_A_FIGURE if following.icon else _BEFORE_THE_LAST
        yield replace(piece, text=space.sub(NO_BREAK, piece.text))


def joined(groups: Iterable[tuple[Piece, ...]], separator: str) -> tuple[Line, ...]:
    pieces = [piece for group in groups for piece in (Piece(separator), *group)]
    return (Line(tuple(pieces[1:])),) if pieces else ()
