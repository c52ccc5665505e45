"""Cards in a grid: each sheet followed by its backs, or each column of fronts beside a column of backs."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from rulewright.diagnostics import UsageError
from rulewright.sheets.pages.paper import CAPTION_HEIGHT, Paper, fold_line
from rulewright.sheets.scene import Area, Face, Item, Panel, Placed, Sides, Stroke

_MARK_GAP = 0.8
_MARK_LENGTH = 3.2
_SHORTEST_CAPTION = 40
_CUT_LINE = "#d8dce0"


@dataclass(frozen=True)
class Grid:
    """Centred on the page."""

    area: Area
    columns: int
    rows: int
    bleed: float
    turned: bool

    def slot(self, index: int) -> Area:
        """Where a face lies, without its bleed."""
        row, column = divmod(index, self.columns)
        width, height = self.area.width / self.columns, self.area.height / self.rows
        return Area(self.area.x + column * width, self.area.y + row * height, width, height).inset(self.bleed)


def grid_for(card: Face, paper: Paper, abreast: int) -> Grid:
    """The grid that holds most, in groups of `abreast` columns. Cards only lie on their side to fit more."""
    room, grids = paper.printable, []
    for turned, sides in enumerate([(card.width, card.height), (card.height, card.width)]):
        width, height = (side + 2 * card.bleed for side in sides)
        columns = int(room.width / width / abreast + 1e-9) * abreast
        rows = int(room.height / height + 1e-9)
        grids.append(
            Grid(room.centred(columns * width, rows * height), columns, rows, card.bleed, bool(turned))
        )
    best = max(grids, key=lambda grid: grid.columns * grid.rows)
    if not best.columns * best.rows:
        size = f"{card.width:g} by {card.height:g} mm with {card.bleed:g} mm of bleed"
        beside = " beside its back" if abreast > 1 else ""
        printable = f"{room.width:g} by {room.height:g} mm"
        raise UsageError(f"A card of {size} doesn't fit{beside}. This paper can print {printable}.")
    return best


def card_pages(cards: Sequence[Sides], paper: Paper) -> list[Face]:
    """`cards` has the sides of each copy. Each size gets sheets of its own."""
    sheets, pages = list(_deal_onto_sheets(cards, paper)), []
    for number, (grid, sheet) in enumerate(sheets, 1):
        has_backs = any(back for _, back in sheet)
        items = _lay_folded(grid, sheet, paper) if paper.is_folded else _lay_fronts(grid, sheet, paper)
        note = paper.note_on_backs if has_backs else ""
        items += paper.captions(number, len(sheets), note, areas=_caption_areas(grid, paper))
        pages.append(paper.page(items))
        if has_backs and not paper.is_folded:
            backs = ((back, grid.slot(index)) for index, (_, back) in enumerate(sheet))
            pages.append(
                paper.page(paper.behind(back, slot, 90 * grid.turned) for back, slot in backs if back)
            )
    return pages


def _deal_onto_sheets(cards: Sequence[Sides], paper: Paper) -> Iterator[tuple[Grid, list[Sides]]]:
    def size(card: Sides) -> tuple[float, float]:
        return -card[0].width, -card[0].height

    abreast = 2 if paper.is_folded else 1
    for _, group in groupby(sorted(cards, key=size), size):
        same = list(group)
        grid = grid_for(same[0][0], paper, abreast)
        each = grid.columns * grid.rows // abreast
        yield from ((grid, same[start : start + each]) for start in range(0, len(same), each))


def _lay_fronts(grid: Grid, sheet: list[Sides], paper: Paper) -> list[Item]:
    items = [_place_face(front, grid.slot(index), 90 * grid.turned) for index, (front, _) in enumerate(sheet)]
    return [*items, *_cut_marks(grid, len(sheet))] if paper.options.cut_marks else items


def _lay_folded(grid: Grid, sheet: list[Sides], paper: Paper) -> list[Item]:
    items: list[Item] = []
    for index, (front, back) in enumerate(sheet):
        items.append(_place_face(front, grid.slot(2 * index), 90 * grid.turned))
        if back:  # a card whose top is to the right has it to the left once the sheet is folded
            items.append(_place_face(back, grid.slot(2 * index + 1), 270 * grid.turned))
    folds = [
        grid.slot(column).right + grid.bleed for column in range(0, min(grid.columns, 2 * len(sheet)), 2)
    ]
    if paper.options.cut_marks:
        items += _cut_marks(grid, 2 * len(sheet), folds)
    top, bottom = grid.area.y, grid.slot(2 * len(sheet) - 1).bottom + grid.bleed
    reach = _MARK_GAP + _MARK_LENGTH
    return [*items, *(fold_line((x, top - reach), (x, bottom + reach)) for x in folds)]


def _place_face(face: Face, slot: Area, turn: int) -> Item:
    return Placed(face, slot.x, slot.y, turn)


def _cut_marks(grid: Grid, count: int, folds: Sequence[float] = ()) -> Iterator[Item]:
    slots = [grid.slot(index) for index in range(count)]
    if not grid.bleed:  # neighbours touch, and may be of one colour
        yield from (Panel(slot, stroke=_CUT_LINE, thickness=0.1) for slot in slots)
    first, right = slots[0], max(slot.right for slot in slots)
    used = Area(first.x, first.y, right - first.x, slots[-1].bottom - first.y).inset(-grid.bleed - _MARK_GAP)
    edges = {round(x, 4) for slot in slots for x in (slot.x, slot.right)}
    for x in sorted(edges - {round(x, 4) for x in folds}):
        yield Stroke((x, used.y - _MARK_LENGTH), (x, used.y))
        yield Stroke((x, used.bottom), (x, used.bottom + _MARK_LENGTH))
    for y in sorted({round(y, 4) for slot in slots for y in (slot.y, slot.bottom)}):
        yield Stroke((used.x - _MARK_LENGTH, y), (used.x, y))
        yield Stroke((used.right, y), (used.right + _MARK_LENGTH, y))


def _caption_areas(grid: Grid, paper: Paper) -> list[Area]:
    """Past the cut marks, or else between them. Cards come first if there is no room."""
    room, taken = paper.printable, grid.area.inset(-_MARK_GAP - _MARK_LENGTH - 0.3)
    if room.bottom - taken.bottom >= CAPTION_HEIGHT:
        return [room.split_y(-CAPTION_HEIGHT)[1]]
    if taken.x - room.x >= CAPTION_HEIGHT:
        return [room.split_x(CAPTION_HEIGHT)[0]]
    first = grid.slot(0).inset(1)
    if room.bottom - grid.area.bottom >= CAPTION_HEIGHT and first.width >= _SHORTEST_CAPTION:
        slots = (grid.slot(column).inset(1) for column in range(grid.columns))
        return [Area(slot.x, room.bottom - CAPTION_HEIGHT, slot.width, CAPTION_HEIGHT) for slot in slots]
    if grid.area.x - room.x >= CAPTION_HEIGHT and first.height >= _SHORTEST_CAPTION:
        slots = (grid.slot(row * grid.columns).inset(1) for row in reversed(range(grid.rows)))
        return [Area(room.x, slot.y, CAPTION_HEIGHT, slot.height) for slot in slots]
    return []
