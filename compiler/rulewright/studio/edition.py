"""A build with some modules on, in one language: its printed faces, its gallery and its reference."""

import unicodedata
from collections.abc import Collection
from functools import cached_property

from rulewright import sheets
from rulewright.diagnostics import Report, RulesError
from rulewright.diagnostics.render import where
from rulewright.model.nouns import Design
from rulewright.model.types import Base, Type
from rulewright.pack import Pack
from rulewright.studio import problems
from rulewright.studio.pictures import Album
from rulewright.studio.problems import Json
from rulewright.theme import load_theme
from rulewright.theme.pictures import Picture
from rulewright.wording import Words, plain

PAGE_SIZE = 240
FAMILIES = ("card", "tile", "token", "board")
_CROSSED_OUT = Picture(
    b'<svg xmlns="http://www.w3.org/2000/svg" width="240" height="336">'
    b'<path d="M0 0h240v336H0zl240 336M240 0L0 336" fill="#fff" stroke="#c8352b" stroke-width="4"/></svg>'
)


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
        if missing := {name for name in designs if name in self.words.designs} - self._faces.keys():
            self._draw(missing)
        return {
            name: {
                "picture": self.album.address(self._faces[name]),
                "text": self._text(self.words.designs[name]),
            }
            for name in designs
            if name in self._faces
        }

    def gallery(self, search: str, page: int) -> Json:
        """One page of the designs that have all these words, and what is wrong with their print."""
        wanted = _folded(search).split()
        found = [d for d in self.in_order if all(word in self._index[d.id] for word in wanted)]
        last = max(0, len(found) - 1) // PAGE_SIZE
        page = min(page, last)
        shown = found[page * PAGE_SIZE :][:PAGE_SIZE]
        faces = self.faces([design.id for design in shown])
        return {
            "found": len(found),
            "total": len(self.in_order),
            "page": page,
            "pages": last + 1,
            "designs": [self._entry(design) | faces[design.id] for design in shown],
            "problems": problems.listed(self._printing.diagnostics),
        }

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

    def _draw(self, designs: set[str]) -> None:
        """A damaged picture spoils only the faces that it is on."""
        try:
            drawn = sheets.previews(
                self.pack, lang=self.lang, ids=designs, cache=self.album.drawn, report=self._printing
            )
        except RulesError as error:
            blamed = {found.place for found in error.diagnostics if found.code == "bad-picture"}
            images = {name: self.words.designs[name].spans.get("image") for name in designs}
            spoilt = {name for name, image in images.items() if image and image.place in blamed} or designs
            self._faces |= dict.fromkeys(spoilt, _CROSSED_OUT)
            self._draw(designs - spoilt)
        else:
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
    def _index(self) -> dict[str, str]:
        return {design.id: _folded(" ".join(self._searched(design))) for design in self.in_order}

    def _searched(self, design: Design) -> list[str]:
        kind = self.nouns.kinds[design.kind]
        return [
            *(design.id, design.family, self.words.name(design), self.words.name(kind), self._text(design)),
            *(self._module(design), self.words.flavor(design)),
            *(
                self.words.field_value(design, f)
                for f in kind.fields
                if isinstance(design.fields.get(f), str)
            ),
        ]

    def _text(self, design: Design) -> str:
        return plain(self.words.text(design))

    def _module(self, design: Design) -> str:
        return self.words.name(self.nouns.modules[design.module]) if design.module else ""

    def _shelf(self, design: Design) -> str:
        if self.pack.expansion and self._is_own(design):
            return self.words.name(self.nouns.modules[self.pack.expansion])
        return self.words.name(self.nouns.kinds[design.kind], 2)

    def _entry(self, design: Design) -> Json:
        return {
            "id": design.id,
            "name": self.words.name(design),
            "shelf": self._shelf(design),
            "module": self._module(design),
            "count": design.count,
            "encoded": design.is_encoded,
            "where": where(design.span.place),
        }


def _folded(text: str) -> str:
    """Without case or accents."""
    return "".join(c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c))
