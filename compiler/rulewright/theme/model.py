"""What a theme holds. Lengths are in millimetres, and sizes of type in points."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from rulewright.link.entries import color_of
from rulewright.model.nouns import Design, Entry, Nouns
from rulewright.model.types import Base
from rulewright.theme.colors import PALETTE, WHITE, normalise_color
from rulewright.theme.darkroom import Darkroom
from rulewright.theme.fonts import SANS, SHIPPED, SLAB, Font
from rulewright.theme.pictures import Picture, PictureFile, shipped_icon, shipped_icons

Size = tuple[float, float]  # width and height
CARD_SIZES: dict[str, Size] = {
    "poker": (63.5, 88.9),
    "bridge": (57.15, 88.9),
    "mini": (44.45, 63.5),
    "square": (63.5, 63.5),
    "tarot": (69.85, 120.65),
}
SIZES_HINT = f"The sizes are {', '.join(CARD_SIZES)}, or any from `20x20` to `300x300` in millimetres."
_ICON_SIZE = (30.0, 30.0)  # the largest that the standard layouts draw one


@dataclass(frozen=True, slots=True)
class Box:
    """A rectangle of a card that a designer placed by hand."""

    at: Size
    size: Size
    show: str = ""  # a field, or a part such as `name` or `image`
    prefix: str = "icon"
    label: str = ""
    picture: PictureFile | None = None
    scale: str = ""  # of its picture: `fit` or `fill`
    font: str = "body"
    text_size: float = 9
    bold: bool = False
    italic: bool = False
    align: str = "left"
    valign: str = "middle"
    color: str = ""
    fill: str = ""
    radius: float = 0
    padding: float = 0
    turn: int = 0


@dataclass(frozen=True, slots=True)
class Layout:
    """How the designs of one kind look. None leaves the choice to the standard layout."""

    size: Size | None = None
    shape: str = ""  # of a token
    scale: str = ""  # of a design's picture: `fit` or `fill`
    color: str | None = None  # a colour, or the field whose word gives one
    icon: str | None = None  # the field whose word gives one
    background: PictureFile | None = None
    corner: tuple[str, ...] | None = None
    subtitle: tuple[str, ...] | None = None
    stats: tuple[str, ...] | None = None
    reminder: bool = False  # each card repeats the text of its kind
    hide: tuple[str, ...] = ()
    reach: str = ""  # how far a tile reaches: a number, or a field
    diagonals: bool = True  # whether a diagonal step counts as one in that
    marks: tuple[str, ...] = ()  # fields: as many of a tile's squares as each says get its icon
    boxes: tuple[Box, ...] = ()


@dataclass(frozen=True, eq=False)
class Theme:
    nouns: Nouns
    modules: frozenset[str] = frozenset()  # those that are on, for the game or for a seat
    ink: str = "#1f2328"
    paper: str = WHITE  # of cards
    accent: str = PALETTE[0]
    body: Font = SANS
    heading: Font = SLAB
    colors: Mapping[str, str] = field(default_factory=dict)  # by id
    icons: Mapping[str, str | PictureFile] = field(default_factory=dict)  # a shipped icon's name, or a file
    backs: Mapping[str, PictureFile] = field(default_factory=dict)
    layouts: Mapping[str, Layout] = field(default_factory=dict)  # by kind, with what it inherits
    copies: Mapping[str, int] = field(default_factory=dict)  # by design or kind
    card_size: Size = CARD_SIZES["poker"]
    bleed: float = 0
    cell: float = 20  # the side of a square of a board or a tile
    token: float = 18
    token_bleed: float = 0
    token_cut_line: bool = False  # for scissors, where the bleed hides the edge
    low_ink: bool = False
    darkroom: Darkroom = field(default_factory=Darkroom)

    @property
    def font_files(self) -> tuple[Path, ...]:
        own = (font for font in (self.body, self.heading) if font not in SHIPPED.values())
        return tuple(dict.fromkeys(path for font in own for path in font.files))

    @cached_property
    def entries(self) -> dict[str, Entry]:
        return {entry.id: entry for entry in styled_entries(self.nouns)}

    def resized(self, size: Size) -> "Theme":
        """The theme with every card at this size, and its boxes stretched to match."""
        layouts = {
            kind: _resize_layout(layout, layout.size or self.card_size, size)
            for kind, layout in self.layouts.items()
            if self.nouns.kinds[kind].family == "card"
        }
        return replace(self, card_size=size, layouts={**self.layouts, **layouts})

    def file_of(self, design: Design, path: Path, key: str) -> PictureFile:
        """The picture that a design names under this key."""
        outside = (module.folder for module in self.nouns.modules.values() if module.external)
        root = next((folder for folder in outside if path.is_relative_to(folder)), self.nouns.folder)
        return PictureFile(path, root, design.spans.get(key, design.span))

    def layout(self, design: Design) -> Layout:
        return self.layouts.get(design.kind, _STANDARD)

    def given_color(self, entry: Entry | None) -> str:
        """The colour that the theme or the pack gives this entry, if any."""
        color = entry and (self.colors.get(entry.id) or entry.color)
        return normalise_color(color) if color else ""

    def module_color(self, module: str | None) -> str:
        if module is None:
            return self.accent
        index = list(self.nouns.modules).index(module) + 1
        return self.given_color(self.nouns.modules[module]) or PALETTE[index % len(PALETTE)]

    def design_color(self, design: Design) -> str:
        chosen = self.layout(design).color or ""
        fixed = chosen if chosen.startswith("#") else ""
        given = (self.given_color(entry) for entry in self._looks_like(design, chosen))
        return self.given_color(design) or fixed or next(filter(None, given), "") or self._spare_color(design)

    def icon_name(self, entry: Entry | None) -> str:
        """The icon that the theme or the pack gives this entry, or "" if there is none."""
        if entry is None:
            return ""
        if entry.id in self.icons:
            return entry.id
        return entry.icon if self.has_icon(entry.icon) else ""

    def design_icon(self, design: Design) -> str:
        lenders = self._looks_like(design, self.layout(design).icon or "")
        return next(filter(None, map(self.icon_name, [design, *lenders])), "")

    def has_icon(self, name: str) -> bool:
        return name in self.icons or name in shipped_icons()

    def icon(self, name: str, color: str = "") -> Picture | None:
        """A shipped icon takes the colour. A picture file keeps its own."""
        found = self.icons.get(name, name)
        if isinstance(found, PictureFile):
            return self.darkroom.develop(found, _ICON_SIZE).picture
        return shipped_icon(found, color or self.ink) if found in shipped_icons() else None

    def reach(self, design: Design) -> int:
        """How many squares around this tile are drawn as its reach."""
        reach = self.layout(design).reach
        value = int(reach) if reach.isdecimal() else design.fields.get(reach)
        return value if isinstance(value, int) else 0

    def _looks_like(self, design: Design, first: str) -> list[Entry]:
        """The entries that lend a design their colour and icon: its words, and then its kinds."""
        values = [design.fields.get(name) for name in (first, *self._word_fields(design))]
        words = [self.nouns.words[v] for v in values if isinstance(v, str) and v in self.nouns.words]
        return [*words, *(self.nouns.kinds[kind] for kind in self.nouns.kinds[design.kind].lineage)]

    def _word_fields(self, design: Design) -> list[str]:
        fields = (self.nouns.fields[name] for name in self.nouns.kinds[design.kind].fields)
        return [each.id for each in fields if each.type.base is Base.WORD]

    def _spare_color(self, design: Design) -> str:
        """One for each kind, or where its family has only one, for each word of its first such field.

        A board has its module's.
        """
        if design.family == "board":
            return self.module_color(design.module)
        own = [kind.id for kind in self.nouns.kinds.values() if kind.id != kind.family]
        is_alone = sum(self.nouns.kinds[kind].family == design.family for kind in own) <= 1
        sorted_by = next(iter(self._word_fields(design)), "") if is_alone else ""
        word = design.fields.get(self.layout(design).color or sorted_by)
        if (named := color_of(str(word or design.kind).casefold())).startswith("#"):
            return normalise_color(named)  # a suit or a kind called red
        if isinstance(word, str) and word in self.nouns.words:
            index = list(self.nouns.words).index(word)
        else:
            index = own.index(design.kind) if design.kind in own else 0
        return PALETTE[index % len(PALETTE)] if index else self.accent


_STANDARD = Layout()


def styled_entries(nouns: Nouns) -> list[Entry]:
    """All that can have a colour or an icon."""
    sections = (
        nouns.modules,
        nouns.zones,
        nouns.designs,
        nouns.fields,
        nouns.counters,
        nouns.words,
        nouns.kinds,
    )
    return [nouns.about, *(entry for section in sections for entry in section.values())]


def parse_size(text: str) -> Size | None:
    """A card size by name, or as `59x91` in millimetres."""
    return CARD_SIZES.get(text.strip().casefold()) or parse_sides(text, 20, 300)


def parse_sides(text: str, least: float, most: float) -> Size | None:
    """A width and a height in millimetres, as in `59x91` or `59,5 × 91 mm`."""
    length = r"\s*([0-9]+(?:[.,][0-9]+)?)\s*(?:mm)?\s*"
    found = re.fullmatch(f"{length}[x×]{length}", text.casefold())
    if found is None:
        return None
    width, height = (float(side.replace(",", ".")) for side in found.groups())
    return (width, height) if least <= min(width, height) and max(width, height) <= most else None


def _resize_layout(layout: Layout, old: Size, new: Size) -> Layout:
    across, down = new[0] / old[0], new[1] / old[1]
    least = min(across, down)
    boxes = (
        replace(
            box,
            at=(box.at[0] * across, box.at[1] * down),
            size=(box.size[0] * across, box.size[1] * down),
            text_size=box.text_size * least,
            radius=box.radius * least,
            padding=box.padding * least,
        )
        for box in layout.boxes
    )
    return replace(layout, size=new, boxes=tuple(boxes))
