"""A build with some modules on, in one language: its printed faces, its gallery and its reference."""

from collections.abc import Collection
from functools import cached_property

from rulewright import sheets
from rulewright.diagnostics import Report
from rulewright.diagnostics.render import where
from rulewright.model.nouns import Design
from rulewright.model.types import Base, Type
from rulewright.pack import Pack
from rulewright.studio import problems
from rulewright.studio.opening import describe_spot
from rulewright.studio.pictures import Album
from rulewright.studio.problems import Json
from rulewright.studio.searching import Index
from rulewright.theme import load_theme
from rulewright.theme.pictures import Picture
from rulewright.wording import Words, plain

PAGE_SIZE = 240
PROOFS_AT_ONCE = 50  # few enough that a move on the table never waits long behind them
FAMILIES = ("card", "tile", "token", "board")


class Edition:
    def __init__(self, pack: Pack, lang: str, album: Album) -> None:
        self.pack = pack
        self.lang = lang
        self.album = album
        self.nouns = pack.game.nouns
        self.words = Words(pack.game, pack.setup, lang)
        self.theme = load_theme(self.nouns, pack.setup, Report())  # its mistakes were reported on loading
        self._faces: dict[str, Picture] = {}
        self._printing = Report()

    def faces(self, designs: Collection[str]) -> dict[str, Json]:
        """Each one's text, and the address of its picture as it will print."""
        self._draw_missing(designs)
        return {
            name: {
                "picture": self.album.address(self._faces[name]),
                "text": self._text_of(self.words.designs[name]),
            }
            for name in designs
            if name in self._faces
        }

    def gallery(self, found: list[Design], page: int) -> Json:
        """One page of these designs, and what is wrong with their print."""
        last = max(0, len(found) - 1) // PAGE_SIZE
        page = min(page, last)
        shown = found[page * PAGE_SIZE :][:PAGE_SIZE]
        faces = self.faces([design.id for design in shown])
        return {
            "found": len(found),
            "total": len(self.in_order),
            "page": page,
            "pages": last + 1,
            "designs": [self._gallery_entry(design) | faces[design.id] for design in shown],
            "problems": problems.list_problems(self._printing.diagnostics),
        }

    def search(self, typed: str) -> list[Design]:
        return self._index.find(typed) if typed.strip() else self.in_order

    def proofread(self) -> Json:
        """Typesets some more of the designs, since only that finds a text that doesn't fit."""
        left = [design.id for design in self.in_order if design.id not in self._faces]
        self._draw_missing(left[:PROOFS_AT_ONCE])
        return {
            "done": len(left) <= PROOFS_AT_ONCE,
            "problems": problems.list_problems(self._printing.diagnostics),
        }

    def words_for(self, modules: Collection[str]) -> Words:
        """With the figures of a seat that has these modules of its own."""
        words = Words(self.pack.game, self.pack.setup, self.lang)
        words.figures = words.figures.for_seat(tuple(modules))
        return words

    @cached_property
    def reference(self) -> str:
        from rulewright.sheets.reference import reference_html

        return reference_html(self.pack, self.lang)

    def choices(self, kind: Type) -> dict[str, str]:
        """The name of each word or design of a type, by id."""
        if kind.base is Base.WORD:
            return {word: self.words.word(word) for word in kind.names or self.nouns.words}
        if kind.base in (Base.DESIGN, Base.PIECE):
            return {design.id: self.words.name(design) for design in self.nouns.designs_of(kind.names)}
        return {}

    def _draw_missing(self, designs: Collection[str]) -> None:
        if missing := {name for name in designs if name in self.words.designs} - self._faces.keys():
            drawn = sheets.previews(
                self.pack, lang=self.lang, ids=missing, cache=self.album.drawn, report=self._printing
            )
            self._faces |= {name: Picture(data) for name, data in drawn.items()}

    @cached_property
    def in_order(self) -> list[Design]:
        """The designer's own first, so that a new card isn't lost among those of the game."""
        kinds = {kind: place for place, kind in enumerate(self.nouns.kinds)}
        return sorted(
            self.words.designs.values(),
            key=lambda d: (not self._is_own(d), FAMILIES.index(d.family), kinds[d.kind]),
        )

    def _is_own(self, design: Design) -> bool:
        """Whether the expansion that is being edited adds or changes it."""
        makers = [design.module, *(revision.module for revision in self.nouns.revisions.get(design.id, ()))]
        return self.pack.expansion in set(makers) & set(self.pack.setup.modules)

    @cached_property
    def _index(self) -> Index:
        return Index(self.in_order, self.words)

    def _text_of(self, design: Design) -> str:
        return plain(self.words.text(design))

    def _module_of(self, design: Design) -> str:
        return self.words.name(self.nouns.modules[design.module]) if design.module else ""

    def _shelf_of(self, design: Design) -> str:
        if self.pack.expansion and self._is_own(design):
            return self.words.name(self.nouns.modules[self.pack.expansion])
        return self.words.name(self.nouns.kinds[design.kind], 2)

    def can_judge(self, design: Design) -> bool:
        """Whether `balance` could say what it is worth."""
        return self.pack.game.is_playable and design.family != "board" and design.id not in self._unfinished

    @cached_property
    def _unfinished(self) -> set[str]:
        return self.pack.game.unfinished(self.words.designs.values())

    def _gallery_entry(self, design: Design) -> Json:
        return {
            "id": design.id,
            "name": self.words.name(design),
            "shelf": self._shelf_of(design),
            "module": self._module_of(design),
            "count": design.count,
            "encoded": design.id not in self._unfinished,
            "where": where(design.span.place),
            "spot": describe_spot(design.span.place),
            "can_be_judged": self.can_judge(design),
        }
