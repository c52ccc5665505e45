"""One pack in one language and one look: what every kind of output starts from."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from typst import TypstError

from rulewright.diagnostics import Place, Report, RulesError, UsageError
from rulewright.model.nouns import Design
from rulewright.pack import Pack
from rulewright.sheets.faces import face_of
from rulewright.sheets.faces.cards import back_face
from rulewright.sheets.faces.content import Content
from rulewright.sheets.faces.tiles import token_face
from rulewright.sheets.press import Press
from rulewright.sheets.scene import Face
from rulewright.sheets.typesetting import Document, quote
from rulewright.theme import Theme, load_theme
from rulewright.theme.files import PICTURE_HINT
from rulewright.theme.model import SIZES_HINT, Size, parse_size
from rulewright.theme.pictures import Picture
from rulewright.wording import LANGUAGES, Words

_MOST_BLEED = 10


@dataclass(frozen=True)
class Job:
    pack: Pack
    language: str
    theme: Theme
    report: Report
    _faces: dict[str, Face] = field(default_factory=dict, init=False)
    _backs: dict[tuple[str, Size], Face] = field(default_factory=dict, init=False)

    @classmethod
    def start(
        cls,
        pack: Pack,
        lang: str | None,
        report: Report | None,
        size: str | None = None,
        bleed: float | None = None,
    ) -> "Job":
        """`size` and `bleed` take the place of the theme's."""
        nouns, report = pack.game.nouns, report or Report()
        theme = load_theme(nouns, pack.setup, Report())  # its mistakes were reported when the pack was loaded
        if size is not None:
            if not (sides := parse_size(size)):
                raise UsageError(f"`{size}` is not a card size. {SIZES_HINT}")
            theme = theme.resized(sides)
        if bleed is not None:
            if not 0 <= bleed <= _MOST_BLEED:
                raise UsageError(f"The bleed must be from 0 to {_MOST_BLEED} mm.")
            theme = replace(theme, bleed=bleed)
        own = nouns.languages[0] if nouns.languages[0] in LANGUAGES else "en"
        return cls(pack, lang or own, theme, report)

    @cached_property
    def words(self) -> Words:
        return Words(self.pack.game, self.pack.setup, self.language)

    @cached_property
    def press(self) -> Press:
        return Press(self.theme, self.words, self.language, self.report)

    def content(self, design: Design) -> Content:
        return Content(design, self.theme, self.words)

    def face(self, design: Design) -> Face:
        if design.id not in self._faces:
            self._faces[design.id] = face_of(design, self.theme, self.words)
        return self._faces[design.id]

    def back(self, card: Design) -> Face:
        key = (card.back or "card", (self.face(card).width, self.face(card).height))
        if key not in self._backs:
            self._backs[key] = back_face(*key, self.theme, self.words)
        return self._backs[key]

    def copies(self, design: Design) -> int:
        """How many the box needs for the most players."""
        nouns = self.theme.nouns
        for name in (design.id, *nouns.kinds[design.kind].lineage):
            if name in self.theme.copies:
                return self.theme.copies[name]
        return design.count * (nouns.max_players if self._is_personal(design) else 1)

    def faces(self, design: Design, count: int) -> list[Face]:
        """One for each copy. Tokens that each player has are shared out among the seats."""
        if design.family != "token" or count == 1 or not self._is_personal(design):
            return [self.face(design)] * count
        content, seats = self.content(design), self.theme.nouns.max_players
        own = [token_face(content, seat) for seat in range(seats)]
        return [own[n * seats // count] for n in range(count)]

    def _is_personal(self, design: Design) -> bool:
        """Whether every player starts with it, as a piece or as a board."""
        nouns = self.theme.nouns
        for zone in (zone for zone in nouns.zones.values() if zone.per_player):
            holder = nouns.counters.get(zone.board or "")
            if zone.id == design.starts_in or design.id == (holder.start if holder else zone.board):
                return True
        return False

    @contextmanager
    def explained(self) -> Iterator[None]:
        """Turns a failure of Typst into an error about the picture that caused it."""
        try:
            yield
        except TypstError:
            self._report_bad_pictures()
            self.raise_errors()
            raise

    def raise_errors(self) -> None:
        if self.report.failed:
            raise RulesError(self.report.diagnostics)

    def _report_bad_pictures(self) -> None:
        """Only decoding shows that a picture is damaged, and Typst doesn't say which it was."""
        for design in self.words.designs.values():
            if design.image and not _prints(design.image):
                message = f"The picture of “{self.words.name(design)}”, `{design.image.name}`, can't be read."
                self.report.error(
                    "bad-picture", message, design.spans.get("image", design.span), PICTURE_HINT
                )
        for path in self.theme.files:
            if path.suffix != ".yaml" and path not in self.theme.font_files and not _prints(path):
                self.report.error(
                    "bad-picture", "This picture can't be read.", Place(str(path)), PICTURE_HINT
                )


def _prints(path: Path) -> bool:
    picture = Picture.read(path)
    try:
        Document(f"#image({quote(picture.name)})", {picture.name: picture.data}).pdf()
    except TypstError:
        return False
    return True
