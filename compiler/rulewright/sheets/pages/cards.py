"""Cards in a grid, each sheet followed by its backs, for a printer that flips on the long edge."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from rulewright.diagnostics import UsageError
from rulewright.sheets.pages.paper import CAPTION_HEIGHT, Paper
from rulewright.sheets.scene import Area, Face, Item, Panel, Placed, Stroke

_MARK_GAP = 0.8
_MARK_LENGTH = 3.2
_CUT_LINE = "#d8dce0"


@dataclass(frozen=True)
class Grid:
    """Centred on the page, so that its mirror image is itself."""

    area: Area
    columns: int
    rows: int
    bleed: float
    turned: bool

    def slot(self, index: int, *, mirrored: bool = False) -> Area:
        """Where a card lies, without its bleed."""
        row, column = divmod(index, self.columns)
        column = self.columns - 1 - column if mirrored else column
        width, height = self.area.width / self.columns, self.area.height / self.rows
        return Area(self.area.x + column * width, self.area.y + row * height, width, height).inset(self.bleed)


def grid_for(card: Face, paper: Paper) -> Grid:
    """The grid that holds most. Cards only lie on their side if that fits more."""
    room, grids = paper.printable, []
    for turned, sides in enumerate([(card.width, card.height), (card.height, card.width)]):
        width, height = (side + 2 * card.bleed for side in sides)
        columns, rows = int(room.width / width + 1e-9), int(room.height / height + 1e-9)
        grids.append(
            Grid(room.centred(columns * width, rows * height), columns, rows, card.bleed, bool(turned))
        )
    best = max(grids, key=lambda grid: grid.columns * grid.rows)
    if not best.columns * best.rows:
        size = f"{card.width:g} by {card.height:g} mm with {card.bleed:g} mm of bleed"
        raise UsageError(
            f"A card of {size} doesn't fit. This paper can print {room.width:g} by {room.height:g} mm."
        )
    return best


def card_pages(
    cards: Sequence[tuple[Face, Face | None]], paper: Paper, *, marks: bool, back_offset: tuple[float, float]
) -> list[Face]:
    """`cards` has a front and a back for each copy. Each size gets sheets of its own."""
    sheets = list(_sheets(cards, paper))
    pages = []
    for number, (grid, sheet) in enumerate(sheets, 1):
        backs = list(_backs(grid, [back for _, back in sheet], back_offset))
        items: list[Item] = [
            _placed(front, grid.slot(n), 90 * grid.turned) for n, (front, _) in enumerate(sheet)
        ]
        items += _cut_marks(grid, len(sheet)) if marks else ()
        note = paper.words.label("duplex") if backs else ""
        if area := _caption_area(grid, paper):
            items.append(paper.caption(number, len(sheets), note, at=area))
        pages += [paper.page(items), paper.page(backs)] if backs else [paper.page(items)]
    return pages


def _sheets(
    cards: Sequence[tuple[Face, Face | None]], paper: Paper
) -> Iterator[tuple[Grid, list[tuple[Face, Face | None]]]]:
    def size(card: tuple[Face, Face | None]) -> tuple[float, float]:
        return -card[0].width, -card[0].height

    for _, group in groupby(sorted(cards, key=size), size):
        same = list(group)
        grid = grid_for(same[0][0], paper)
        each = grid.columns * grid.rows
        yield from ((grid, same[start : start + each]) for start in range(0, len(same), each))


def _backs(grid: Grid, backs: list[Face | None], offset: tuple[float, float]) -> Iterator[Item]:
    for index, back in enumerate(backs):
        slot = grid.slot(index, mirrored=True)
        if back:  # a card whose top is to the right has it to the left once the sheet is flipped
            yield _placed(back, slot._replace(x=slot.x + offset[0], y=slot.y + offset[1]), 270 * grid.turned)


def _placed(face: Face, slot: Area, turn: int) -> Placed:
    return Placed(face, slot.x, slot.y, turn)


def _cut_marks(grid: Grid, count: int) -> Iterator[Item]:
    slots = [grid.slot(index) for index in range(count)]
    if not grid.bleed:  # neighbours touch, and may be of one colour
        yield from (Panel(slot, stroke=_CUT_LINE, thickness=0.1) for slot in slots)
    first, right = slots[0], max(slot.right for slot in slots)
    used = Area(first.x, first.y, right - first.x, slots[-1].bottom - first.y).inset(-grid.bleed - _MARK_GAP)
    for x in sorted({round(x, 4) for slot in slots for x in (slot.x, slot.right)}):
        yield Stroke((x, used.y - _MARK_LENGTH), (x, used.y))
        yield Stroke((x, used.bottom), (x, used.bottom + _MARK_LENGTH))
    for y in sorted({round(y, 4) for slot in slots for y in (slot.y, slot.bottom)}):
        yield Stroke((used.x - _MARK_LENGTH, y), (used.x, y))
        yield Stroke((used.right, y), (used.right + _MARK_LENGTH, y))


def _caption_area(grid: Grid, paper: Paper) -> Area | None:
    """Past the cut marks, under the grid or else beside it. Cards come first if there is no room."""
    room, taken = paper.printable, grid.area.inset(-_MARK_GAP - _MARK_LENGTH - 0.3)
    if room.bottom - taken.bottom >= CAPTION_HEIGHT:
        return room.split_y(-CAPTION_HEIGHT)[1]
    return room.split_x(CAPTION_HEIGHT)[0] if taken.x - room.x >= CAPTION_HEIGHT else None
