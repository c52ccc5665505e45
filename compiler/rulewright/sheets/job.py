"""One pack in one language and one look: what every kind of output starts from."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from rulewright.diagnostics import Report, RulesError, UsageError
from rulewright.model.nouns import Design
from rulewright.pack import Pack
from rulewright.sheets.faces import face_of
from rulewright.sheets.faces.backs import Back, back_color, back_face, back_of
from rulewright.sheets.faces.content import Content
from rulewright.sheets.faces.dice import draw_stickers
from rulewright.sheets.faces.low_ink import on_white, without_fills
from rulewright.sheets.options import PrintOptions
from rulewright.sheets.press import Press
from rulewright.sheets.scene import Face, Sides
from rulewright.sheets.structure import is_component
from rulewright.theme import Theme, load_theme
from rulewright.theme.colors import BLACK, WHITE
from rulewright.theme.darkroom import PRINT_PPI, Darkroom
from rulewright.theme.files import PICTURE_HINT
from rulewright.theme.model import SIZES_HINT, parse_size
from rulewright.wording import LANGUAGES, Words

_SHOP_BLEED = 3.0  # what most print shops ask for


@dataclass(frozen=True)
class Job:
    pack: Pack
    words: Words
    language: str
    theme: Theme
    report: Report
    is_draft: bool = False
    _faces: dict[tuple[str, int | None, str], Face] = field(default_factory=dict, init=False)
    _backs: dict[Back, Face] = field(default_factory=dict, init=False)

    @classmethod
    def start(cls, pack: Pack, options: PrintOptions, report: Report | None) -> "Job":
        own = pack.game.nouns.languages[0]
        language = options.lang or (own if own in LANGUAGES else "en")
        words = Words(pack.game, pack.setup, language)
        theme = load_theme(pack.game.nouns, pack.setup, Report())  # its mistakes were reported on loading
        flag = words.label("no_picture") if options.draft else ""
        theme = replace(
            _adapt_theme(theme, options), darkroom=Darkroom(max(PRINT_PPI, options.png or 0), flag)
        )
        return cls(pack, words, language, theme, report or Report(), options.draft)

    @cached_property
    def press(self) -> Press:
        return Press(self.theme, self.words, self.language, self.report, self.is_draft)

    def content(self, design: Design) -> Content:
        return Content(design, self.theme, self.words)

    def face(self, design: Design, seat: int | None = None, front: Design | None = None) -> Face:
        """`seat` is that of a player's own token, and `front` the design that this one is the reverse of."""
        key = (design.id, seat, front.id if front else "")
        if key not in self._faces:
            content = Content(design, self._theme_behind(front, design), self.words, seat, front)
            self._faces[key] = self.inked(face_of(content), content.color)
        return self._faces[key]

    def reverse(self, design: Design) -> Design | None:
        """None too if a module has removed it."""
        return self.words.designs.get(design.reverse or "")

    def back(self, design: Design, seat: int | None = None) -> Face | None:
        """What is printed on its other side."""
        if reverse := self.reverse(design):
            return self.face(reverse, seat, design)
        back = back_of(self.content(design), self.face(design))
        if back and back not in self._backs:
            face = back_face(back, self.theme, self.words)
            self._backs[back] = self.inked(face, back_color(back, self.theme))
        return self._backs[back] if back else None

    def inked(self, face: Face, color: str) -> Face:
        """As it is, or in outlines of this colour if ink is to be saved."""
        return without_fills(face, color, self.theme.ink) if self.theme.low_ink else face

    def copies(self, design: Design) -> int:
        """How many the box needs for the most players."""
        nouns = self.theme.nouns
        if not is_component(nouns, design):
            return 0
        is_only_a_reverse = design.count == 0 and design.id in self._reverses
        kinds = () if is_only_a_reverse else nouns.kinds[design.kind].lineage
        for name in (design.id, *kinds):
            if name in self.theme.copies:
                return self.theme.copies[name]
        return design.count * (nouns.max_players if self._is_personal(design) else 1)

    def sides(self, design: Design, count: int, *, backs: bool) -> list[Sides]:
        """For each copy. Tokens that each player has are shared out among the seats.

        A reverse is one of the game's faces, so it is printed without `backs` too, as a piece of its own.
        """
        if design.id in self.theme.nouns.dice:
            content = self.content(design)
            faces = draw_stickers(content) * count
            return [(self.inked(face, content.color), None) for face in faces]
        seats: list[int | None] = [None] * count
        if design.family == "token" and count > 1 and self._is_personal(design):
            seats = [n * self.theme.nouns.max_players // count for n in range(count)]
        if backs:
            return [(self.face(design, seat), self.back(design, seat)) for seat in seats]
        faces = [self.face(design, seat) for seat in seats]
        if reverse := self.reverse(design):
            faces += [self.face(reverse, seat, design) for seat in seats]
        return [(face, None) for face in faces]

    def report_pictures(self) -> None:
        """Those of the faces so far that couldn't be read. Loading has warned of the ones that are absent."""
        complain = self.report.warning if self.is_draft else self.report.error
        for file, fault in self.theme.darkroom.faults.items():
            if fault.reason == "link":
                message = f"`{file.path.name}` links to `{fault.link}`, which is not in the pack's folder."
                hint = "Copy that picture into the pack, or embed it in the SVG file."
                self.report.warning("missing-picture", message, file.at, hint)
            elif fault.reason == "damaged":
                message = f"The picture `{file.path.name}` can't be read."
                if user := next((d for d in self.words.designs.values() if d.image == file.path), None):
                    message = f"The picture of “{self.words.name(user)}”, `{file.path.name}`, can't be read."
                complain("bad-picture", message, file.at, PICTURE_HINT)

    def raise_errors(self) -> None:
        self.report_pictures()
        if self.report.failed:
            raise RulesError(self.report.diagnostics)

    @cached_property
    def _reverses(self) -> set[str | None]:
        return {design.reverse for design in self.words.designs.values()}

    def _theme_behind(self, front: Design | None, design: Design) -> Theme:
        """The reverse of a card is as large as its front, whatever the layout of its own kind says."""
        if front is None or front.family != "card":
            return self.theme
        size, own = (self.theme.layout(each).size or self.theme.card_size for each in (front, design))
        return self.theme if size == own else self.theme.resized(size)

    def _is_personal(self, design: Design) -> bool:
        """Whether every player starts with it, as a piece or as a board."""
        nouns = self.theme.nouns
        if nouns.maps and design.family == "board":  # the players' zones may all lie on one board
            is_shared = any(zone.board == design.id and not zone.per_player for zone in nouns.zones.values())
            if is_shared or design.map is None:
                return False
        for zone in (zone for zone in nouns.zones.values() if zone.per_player):
            holder = nouns.counters.get(zone.board or "")
            if zone.id == design.starts_in or design.id == (holder.start if holder else zone.board):
                return True
        return False


def _adapt_theme(theme: Theme, options: PrintOptions) -> Theme:
    """With the options in place of what the theme says."""
    if options.size is not None:
        if not (sides := parse_size(options.size)):
            raise UsageError(f"`{options.size}` is not a card size. {SIZES_HINT}")
        theme = theme.resized(sides)
    bleed = options.bleed
    if bleed is None and options.layout == "single":
        bleed = theme.bleed or _SHOP_BLEED
    if bleed is not None:
        is_cut_by_hand = options.layout != "single" and options.cut_marks and not options.png
        theme = replace(theme, bleed=bleed, token_bleed=bleed, token_cut_line=is_cut_by_hand and bleed > 0)
    if options.low_ink:
        theme = replace(theme, low_ink=True, paper=WHITE, ink=on_white(theme.ink, BLACK))
    return theme
