"""What all pages share: a margin that printers can't reach, and a caption."""

from collections.abc import Iterable
from dataclasses import dataclass

from rulewright.sheets.scene import Area, Face, Item, Label, line
from rulewright.theme.colors import GREY
from rulewright.wording import Words

MARGIN = 5.0
CAPTION_HEIGHT = 3.0


@dataclass(frozen=True)
class Paper:
    width: float
    height: float
    words: Words
    title: str

    @property
    def printable(self) -> Area:
        return Area(0, 0, self.width, self.height).inset(MARGIN)

    def page(self, items: Iterable[Item]) -> Face:
        return Face(self.width, self.height, tuple(items))

    def caption(self, number: int, total: int, *notes: str, at: Area | None = None) -> Label:
        """At the foot of the page, unless `at` says otherwise. In a tall area it runs upwards."""
        area = at or self.printable.split_y(-CAPTION_HEIGHT)[1]
        parts = (self.title, f"{number}/{total}", self.words.label("true_size"), *notes)
        text, turn = line("  ·  ".join(filter(None, parts))), 270 if area.height > area.width else 0
        return Label(area, text, "caption", 7, GREY, floor=3, align="center", turn=turn)
