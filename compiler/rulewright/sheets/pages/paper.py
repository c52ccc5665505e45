"""What all pages share: a margin that printers can't reach, a caption, and where a front's back goes."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from rulewright.sheets.options import PrintOptions
from rulewright.sheets.scene import Area, Face, Item, Label, Placed, Stroke, line
from rulewright.theme.colors import BLACK, GREY
from rulewright.wording import Words

MARGIN = 5.0
CAPTION_HEIGHT = 3.0


@dataclass(frozen=True)
class Paper:
    width: float
    height: float
    words: Words
    options: PrintOptions

    @property
    def printable(self) -> Area:
        return Area(0, 0, self.width, self.height).inset(MARGIN)

    @property
    def is_folded(self) -> bool:
        return self.options.layout == "fold"

    @property
    def note_on_backs(self) -> str:
        return self.words.label("fold" if self.is_folded else "duplex")

    def page(self, items: Iterable[Item]) -> Face:
        return Face(self.width, self.height, tuple(items))

    def behind(self, back: Face, front: Area, turn: int) -> Placed:
        """On the next page, for a printer that flips on the long edge, which swaps left and right."""
        right, down = self.options.back_offset
        return Placed(back, self.width - front.right + right, front.y + down, -turn % 360)

    def caption(self, number: int, total: int, *notes: str) -> Label:
        """At the foot of the page."""
        return self.captions(number, total, *notes, areas=[self.printable.split_y(-CAPTION_HEIGHT)[1]])[0]

    def captions(self, number: int, total: int, *notes: str, areas: Sequence[Area]) -> list[Label]:
        """The caption, shared out among these areas. In a tall one it runs upwards."""
        words = self.words
        draft = words.label("draft") if self.options.draft else ""
        every = (draft, words.name(words.game.nouns.about), f"{number}/{total}", words.label("true_size"))
        parts = [part for part in (*every, *notes) if part]
        labels = []
        for index, area in enumerate(areas):
            own = parts[index * len(parts) // len(areas) : (index + 1) * len(parts) // len(areas)]
            text, turn = line("  ·  ".join(own)), 270 if area.height > area.width else 0
            labels.append(Label(area, text, "caption", 7, GREY, floor=3, align="center", turn=turn))
        return labels


def fold_line(start: tuple[float, float], end: tuple[float, float]) -> Stroke:
    return Stroke(start, end, BLACK, 0.2, is_dashed=True)
