"""The number that stands for each word, design, zone, cell and action in one build.

Each is its position in the pack. With up to 4 players, the zones `deck` and `hand` are 0 and 1 to 4.
"""

from typing import Any

from rulewright.lower import Program
from rulewright.lower.actions import Range
from rulewright.model.atlas import atlas_of
from rulewright.model.geometry import frame_size
from rulewright.model.nouns import Data, Design, Nouns
from rulewright.model.types import Base, Type
from rulewright.runtime.grid import Grid
from rulewright.runtime.operations import NOTHING

RANKED_LIMIT = 1000  # options in one choice among things that have no numbers of their own
CREATED_TWINS = 128
SPARE_TWINS = 8  # for pieces that are put on the table by hand


class Numbering:
    def __init__(self, program: Program) -> None:
        nouns = self.nouns = program.game.nouns
        self.designs = {name: number for number, name in enumerate(nouns.designs)}
        self.words = {name: number for number, name in enumerate(nouns.words)}
        self.modules = {name: number for number, name in enumerate(nouns.modules)}
        self.zones: dict[str, int] = {}
        self.zone_count = 0
        for zone in nouns.zones.values():
            self.zones[zone.id] = self.zone_count
            self.zone_count += nouns.max_players if zone.per_player else 1
        self.grid = _make_grid(nouns)

        self.has_plain_pieces = program.features.plain_pieces
        self.twins = self._count_twins(program.features.creates or program.features.transforms)
        self.firsts: dict[Range, int] = {}
        self.pass_action = 0
        for numbers in program.ranges.all.values():
            self.firsts[numbers] = self.pass_action
            self.pass_action += max(1, self._size_of(numbers))
        self.action_count = self.pass_action + program.ranges.has_pass

    def encode(self, value: Data, kind: Type) -> Any:
        """Plain data other than a list, as an engine holds it."""
        if kind.is_region or kind.base is Base.SHAPE:
            return self.grid.region(value) if isinstance(value, frozenset) else 0
        if kind.base in (Base.NUMBER, Base.TRUTH):
            return value or 0
        if not isinstance(value, str):
            return NOTHING if value is None else value
        tables = {Base.WORD: self.words, Base.MODULE: self.modules, Base.ZONE: self.zones}
        return tables.get(kind.base, self.designs)[value]

    def _count_twins(self, has_new_pieces: bool) -> int:
        """How many pieces of one design a decision may have to tell apart."""
        most = max((design.count for design in versions_of_designs(self.nouns)), default=1)
        starts = {design.starts_in for design in versions_of_designs(self.nouns)}
        if any(self.nouns.zones[zone].per_player for zone in starts if zone):
            most *= self.nouns.max_players
        if self.has_plain_pieces:  # they only differ by their zone
            return self.zone_count
        if has_new_pieces:
            return max(most, CREATED_TWINS, self.grid.width * self.grid.height)
        return most + SPARE_TWINS

    def _size_of(self, numbers: Range) -> int:
        base = numbers.type.base if numbers.type else None
        if base is Base.PIECE:
            if numbers.is_one_zone and self.has_plain_pieces:  # those of one design are one option
                return len(self.designs)
            return len(self.designs) * self.twins
        if base is Base.CELL:
            return self.grid.cell_actions(numbers.last_cell)
        if base is Base.PLACEMENT:
            return len(self.grid.placement_numbers())
        sizes = {
            None: 1,
            Base.NUMBER: numbers.high - numbers.low + 1,
            Base.PLAYER: self.nouns.max_players,
            Base.WORD: len(self.words),
            Base.DESIGN: len(self.designs),
            Base.MODULE: len(self.modules),
            Base.ZONE: self.zone_count,
        }
        return sizes.get(base, RANKED_LIMIT)


def versions_of_designs(nouns: Nouns) -> list[Design]:
    """Each design as first written, and as each module changes it."""
    return [*nouns.designs.values(), *nouns.revised_designs()]


def _make_grid(nouns: Nouns) -> Grid:
    height, width = frame_size(nouns)
    names = [name for name, field in nouns.fields.items() if field.type.base is Base.SHAPE]
    found = [design.fields.get(name) for design in versions_of_designs(nouns) for name in names]
    shapes = [shape for shape in found if isinstance(shape, frozenset)]
    stride = max([width, *(column + 1 for shape in shapes for _, column in shape)]) + 1
    masks = tuple(sorted(set(map(Grid(width, height, stride).region, shapes))))
    return atlas_of(nouns, stride, masks) if nouns.maps else Grid(width, height, stride, masks)
