"""The reference as plain structure. It holds text and pictures, never markup."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, fields, is_dataclass
from typing import Literal, TypeAlias

from rulewright.theme.pictures import Picture
from rulewright.wording.rich import Ref


@dataclass(frozen=True, slots=True)
class Span:
    text: str
    style: Literal["plain", "bold", "italic", "bold italic", "quiet", "mark"] = "plain"
    link: Ref | None = None  # no link is made unless the document has this anchor
    icon: Picture | None = None
    is_icon: bool = False  # the icon takes the place of the text, rather than going before it
    color: str = ""


Spans: TypeAlias = tuple[Span, ...]


@dataclass(frozen=True, slots=True)
class Line:
    spans: Spans
    depth: int = 0  # above 0, an item of a list


Lines: TypeAlias = tuple[Line, ...]


@dataclass(frozen=True, slots=True)
class Heading:
    level: int
    title: Spans
    anchor: Ref
    color: str
    number: str = ""
    tag: str = ""  # the module that brings it


@dataclass(frozen=True, slots=True)
class Prose:
    lines: Lines


@dataclass(frozen=True, slots=True)
class Item:
    """A named rule, action or term."""

    title: Spans
    lines: Lines
    anchor: Ref | None = None
    is_action: bool = False
    is_condition: bool = False  # of the action above it


@dataclass(frozen=True, slots=True)
class Panel:
    """What one module does to a phase."""

    title: str
    color: str
    link: Ref
    items: tuple[Item, ...]


@dataclass(frozen=True, slots=True)
class Chip:
    text: str
    color: str
    link: Ref
    number: str = ""


@dataclass(frozen=True, slots=True)
class Chips:
    """A row of links, such as the phases of a round."""

    chips: tuple[Chip, ...]


@dataclass(frozen=True, slots=True)
class Drawing:
    picture: Picture
    columns: float
    rows: float
    sketch: tuple[str, ...]  # the same in characters
    mark: Spans = ()


@dataclass(frozen=True, slots=True)
class Row:
    cells: tuple[Lines | Drawing, ...]
    anchor: Ref | None = None


@dataclass(frozen=True, slots=True)
class Group:
    rows: tuple[Row, ...]
    title: Spans = ()
    color: str = ""
    anchor: Ref | None = None


@dataclass(frozen=True, slots=True)
class Column:
    title: str
    kind: Literal["name", "figure", "word", "text", "drawing"]


@dataclass(frozen=True, slots=True)
class Table:
    columns: tuple[Column, ...]
    groups: tuple[Group, ...]


@dataclass(frozen=True, slots=True)
class Board:
    title: Spans
    anchor: Ref
    drawing: Drawing
    legend: tuple[tuple[Picture, str], ...]
    symbols: tuple[tuple[str, str], ...]  # the legend of the drawing's sketch
    lines: Lines


@dataclass(frozen=True, slots=True)
class Gallery:
    boards: tuple[Board, ...]


@dataclass(frozen=True, slots=True)
class Listing:
    """Short entries, set in as many columns as fit."""

    entries: tuple[Spans, ...]


@dataclass(frozen=True, slots=True)
class Figure:
    caption: str
    drawing: Drawing


@dataclass(frozen=True, slots=True)
class Example:
    """A scenario that shows the rule above it."""

    title: str
    color: str
    lines: Lines
    figures: tuple[Figure, ...]


Block: TypeAlias = Heading | Prose | Item | Panel | Chips | Table | Gallery | Listing | Example


@dataclass(frozen=True, slots=True)
class Document:
    lang: str
    title: str
    subtitle: str
    facts: tuple[str, ...]
    emblems: tuple[Picture, ...]
    intro: Lines
    credits: str
    contents_title: str
    key: str  # to the marks, for the foot of each page
    blocks: tuple[Block, ...]
    anchors: Mapping[Ref, str]

    @property
    def contents(self) -> list[Heading]:
        return [block for block in self.blocks if isinstance(block, Heading) and block.level <= 2]


@dataclass(frozen=True, slots=True)
class Version:
    """One way to fill the page of a player aid."""

    blocks: tuple[Block, ...]
    smallest: float  # the size of type, in points, below which the next is tried


@dataclass(frozen=True, slots=True)
class Aid:
    lang: str
    title: str
    subtitle: str
    key: str
    largest: float  # the size of type, in points
    versions: tuple[Version, ...]  # ever shorter; the first that fits on a page is printed, or else the last


def text_of(spans: Spans) -> str:
    return "".join(span.text for span in spans if span.style != "mark")


def all_text(part: object) -> Iterator[str]:
    """Of each line in some blocks."""
    if isinstance(part, Line):
        yield text_of(part.spans)
    elif isinstance(part, tuple):
        yield from (text for each in part for text in all_text(each))
    elif is_dataclass(part) and not isinstance(part, Span | Drawing | Picture):
        yield from all_text(tuple(getattr(part, each.name) for each in fields(part)))


def find_anchors(blocks: tuple[Block, ...]) -> Iterator[tuple[Ref | None, Spans]]:
    """Each place that may be linked to, with its title."""
    for block in blocks:
        match block:
            case Heading() | Item():
                yield block.anchor, block.title
            case Panel():
                yield from find_anchors(block.items)
            case Gallery():
                yield from ((board.anchor, board.title) for board in block.boards)
            case Table():
                for group in block.groups:
                    yield group.anchor, group.title
                    for row in group.rows:
                        name = row.cells[0]
                        yield row.anchor, () if isinstance(name, Drawing) else name[0].spans
