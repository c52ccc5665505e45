"""What is on a piece or a page, as plain data. `assets/scene.typ` draws it.

Lengths are in millimetres from the top left, and sizes of type in points.
"""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

from rulewright.model.nouns import Design
from rulewright.theme.pictures import Picture

SMALLEST_TEXT = 6.0


class Area(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def inset(self, across: float, down: float | None = None) -> "Area":
        down = across if down is None else down
        return Area(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def centred(self, width: float, height: float) -> "Area":
        return self.inset((self.width - width) / 2, (self.height - height) / 2)

    def split_y(self, height: float) -> "tuple[Area, Area]":
        """The top and the bottom part. A negative height is that of the bottom one."""
        height += self.height if height < 0 else 0
        return self._replace(height=height), self._replace(y=self.y + height, height=self.height - height)

    def split_x(self, width: float) -> "tuple[Area, Area]":
        """The left and the right part. A negative width is that of the right one."""
        width += self.width if width < 0 else 0
        return self._replace(width=width), self._replace(x=self.x + width, width=self.width - width)


@dataclass(frozen=True)
class Piece:
    """A stretch of text in one style, or an icon that is set like a letter."""

    text: str = ""
    bold: bool = False
    italic: bool = False
    color: str = ""
    icon: Picture | None = None
    scale: float = 1


@dataclass(frozen=True)
class Line:
    """A paragraph."""

    pieces: tuple[Piece, ...]
    depth: int = 0  # above 0, an item of a list
    gap: bool = False  # it stands apart from the one before


def line(text: str, *, bold: bool = False) -> tuple[Line, ...]:
    return (Line((Piece(text, bold),)),)


@dataclass(frozen=True)
class Panel:
    area: Area
    fill: str = ""
    stroke: str = ""
    thickness: float = 0.2
    radius: float = 0


@dataclass(frozen=True)
class Stroke:
    start: tuple[float, float]
    end: tuple[float, float]
    color: str = "#000000"
    thickness: float = 0.1
    is_dashed: bool = False


@dataclass(frozen=True)
class Image:
    area: Area
    picture: Picture
    fit: Literal["cover", "contain", "stretch"] = "contain"


@dataclass(frozen=True)
class Art:
    """A picture over a text, which takes the height that the text can spare."""

    picture: Picture | None
    fill: str  # "" for none
    least: float  # 0 if it may be left out
    most: float
    emblem: bool  # an icon on a halo, as opposed to a picture that fills the space
    initial: Piece | None = None  # on the halo, where there is no icon
    is_fitted: bool = False  # shown whole, and not cropped to fill the space
    is_rigid: bool = False  # it has its full height, or is left out


@dataclass(frozen=True)
class Label:
    """Text that shrinks to fit its area, down to `floor`. Past that it is a mistake, never cut."""

    area: Area
    lines: tuple[Line, ...]
    part: str  # what messages call it
    size: float
    color: str
    floor: float = SMALLEST_TEXT
    font: str = "body"
    align: str = "left"
    valign: str = "middle"
    turn: int = 0
    art: Art | None = None
    legible: float = 0  # a size under which it still prints, but with a warning


@dataclass(frozen=True)
class Placed:
    """A face on a page. `x` and `y` are its top left corner once it is turned."""

    face: "Face"
    x: float = 0
    y: float = 0
    turn: int = 0


Item: TypeAlias = Panel | Stroke | Image | Label | Placed


@dataclass(frozen=True)
class Face:
    """One side of a card, a tile, a board or a whole page."""

    width: float
    height: float
    items: tuple[Item, ...]
    bleed: float = 0  # how far past its edges it shows
    design: Design | None = field(default=None, compare=False)  # whose mistakes its mistakes are
    trim: float | None = None  # of a page that is one piece: how far inside its edges it is cut


Sides: TypeAlias = tuple[Face, Face | None]  # of one piece: its front, and its back if it has one
