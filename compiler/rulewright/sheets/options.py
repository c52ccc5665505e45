"""What can be asked of a print run, by the command line, the Python API and the studio alike.

PrintOptions(paper="a3", layout="fold", low_ink=True)
"""

from collections.abc import Collection
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, get_args

from rulewright.diagnostics import UsageError

if TYPE_CHECKING:
    from rulewright.pack import Pack

PageLayout = Literal["grid", "fold", "single"]
LAYOUTS: tuple[PageLayout, ...] = get_args(PageLayout)
PAPERS = {  # in millimetres
    "a4": (210.0, 297.0),
    "a3": (297.0, 420.0),
    "letter": (215.9, 279.4),
    "legal": (215.9, 355.6),
    "tabloid": (279.4, 431.8),
}
_PAPER_SIDES = (100, 1500)
_AMERICAN_PAPERS = ("letter", "legal", "tabloid")
_MOST_BLEED = 10
_MOST_OFFSET = 5  # the margin of a page


@dataclass(frozen=True, kw_only=True)
class PrintOptions:
    """The options of `rulewright sheets`, which printing.md explains. A wrong one raises UsageError."""

    lang: str | None = None  # the pack's own by default
    paper: str = "a4"  # one of `PAPERS`, or millimetres such as "320x450"
    layout: PageLayout = "grid"
    size: str | None = None  # of all cards, in place of the theme's
    bleed: float | None = None  # in millimetres, in place of the theme's
    backs: bool = True
    back_offset: tuple[float, float] = (0, 0)  # millimetres to the right and down
    cut_marks: bool = True
    low_ink: bool = False
    draft: bool = False
    one_each: bool = False
    only: Collection[str] = ()  # ids of designs, kinds or modules
    changed_since: "Pack | None" = None
    png: float | None = None  # dots per inch, for a picture of each face
    reference: bool = True

    def __post_init__(self) -> None:
        paper_size(self.paper)
        if self.layout not in LAYOUTS:
            raise UsageError(f"`{self.layout}` is not a layout. The layouts are {', '.join(LAYOUTS)}.")
        if self.layout == "fold" and not self.backs:
            raise UsageError("Without backs there is nothing to fold. Leave out one of the two options.")
        if self.bleed is not None and not 0 <= self.bleed <= _MOST_BLEED:
            raise UsageError(f"The bleed must be from 0 to {_MOST_BLEED} mm.")
        if not all(abs(offset) <= _MOST_OFFSET for offset in self.back_offset):
            raise UsageError(f"The backs can be moved by at most {_MOST_OFFSET} mm each way.")
        if self.layout != "grid" and any(self.back_offset):
            raise UsageError(f"The backs can only be moved in the layout `grid`, not in `{self.layout}`.")

    @property
    def reading_paper(self) -> str:
        """For the rules and the errata, which are read and not cut up."""
        return "letter" if self.paper.strip().casefold() in _AMERICAN_PAPERS else "a4"


def paper_size(paper: str) -> tuple[float, float]:
    """Its width and height in millimetres, held upright."""
    if named := PAPERS.get(paper.strip().casefold()):
        return named
    from rulewright.theme.model import parse_sides  # `--help` must not wait for the theme to load

    if sides := parse_sides(paper, *_PAPER_SIDES):
        return min(sides), max(sides)
    least, most = _PAPER_SIDES
    own = f"millimetres such as `320x450`, from {least} to {most} a side"
    raise UsageError(f"`{paper}` is not a paper size. There are {', '.join(PAPERS)}, or {own}.")
