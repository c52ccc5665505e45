"""Hands faces to Typst, and turns what goes wrong there into messages about the pack."""

import json
import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Literal, TypeVar

from typst import TypstError

from rulewright.diagnostics import Report, Span
from rulewright.sheets.measuring import font_of, known_size, long_words
from rulewright.sheets.scene import Face, Item, Label, Placed
from rulewright.sheets.typesetting import Document
from rulewright.theme import Theme
from rulewright.theme.pictures import Picture
from rulewright.wording import Words

_TEMPLATE = Path(__file__).parent / "assets" / "scene.typ"
Result = TypeVar("Result")


@dataclass(frozen=True)
class Press:
    """Text that doesn't fit is an error in `report`, and is framed in red in the result."""

    theme: Theme
    words: Words
    language: str
    report: Report
    faulty: set[str] = field(default_factory=set)  # the designs that something was reported about

    def pdf(self, pages: Sequence[Face]) -> bytes:
        return self._run(pages, False, lambda document: document.pdf(tagged=False))

    def pictures(self, pages: Sequence[Face], format: Literal["png", "svg"], ppi: float = 300) -> list[bytes]:
        return self._run(pages, True, lambda document: document.pictures(format, ppi)) if pages else []

    def _run(self, pages: Sequence[Face], transparent: bool, compile: Callable[[Document], Result]) -> Result:
        scene = _Scene(pages, self.theme)
        for face in scene.faces:
            self._warn_of_missing_glyphs(face)
        try:
            return compile(self._document(scene, transparent, strict=True))
        except TypstError as error:
            overflows = re.findall(r"overflow (\d+) (\d+)", error.diagnostic)
            if not overflows:
                raise
        for face_index, item_index in overflows:
            face = scene.faces[int(face_index)]
            label = face.items[int(item_index)]
            assert isinstance(label, Label)
            self._report_overflow(face, label)
        return compile(self._document(scene, transparent, strict=False))

    def _document(self, scene: "_Scene", transparent: bool, *, strict: bool) -> Document:
        data = {
            "title": self.words.name(self.theme.nouns.about),
            "language": self.language,
            "fonts": {"body": self.theme.body.families, "heading": self.theme.heading.families},
            "transparent": transparent,
            "strict": strict,
            "faces": scene.encoded,
            "pages": scene.pages,
        }
        text = json.dumps(data, default=scene.encode)
        source = _TEMPLATE.read_text(encoding="utf-8")
        return Document(source, {"scene.json": text, **scene.files}, self.theme.font_files)

    def _warn_of_missing_glyphs(self, face: Face) -> None:
        for label in (item for item in face.items if isinstance(item, Label)):
            text = "".join(piece.text for line in label.lines for piece in line.pieces)
            if missing := font_of(label, self.theme).missing(text):
                name, at = self._blame(face, label)
                listed = ", ".join(map(_described, missing[:5])) + (" and more" if missing[5:] else "")
                message = f"The font has no {listed}, for the {label.part} of {name}."
                hint = "It prints as a gap or a box. Name a font that has it under `fonts` in theme.yaml."
                self.report.warning("missing-glyph", message, at, hint)

    def _report_overflow(self, face: Face, label: Label) -> None:
        name, at = self._blame(face, label)
        part = label.part.replace("_", " ")
        message = f"There is no room for the {part} of {name}, even at {label.floor:g} points."
        hint = "Shorten it, or give it more room in theme.yaml."
        if too_wide := long_words(replace(label, size=label.floor), font_of(label, self.theme)):
            hint = f"`{too_wide[0].text}` is wider than a line. Put a space or a hyphen in it."
        self.report.error("text-overflow", message, at, hint)

    def _blame(self, face: Face, label: Label) -> tuple[str, Span]:
        design = face.design
        if design is None:
            return f"“{self.words.name(self.theme.nouns.about)}”", self.theme.nouns.about.span
        self.faulty.add(design.id)
        written = (design.wording.text or design.code.get("effect")) if label.part == "text" else None
        at = written or design.spans.get(label.part) or design.span
        return f"the {design.family} “{self.words.name(design)}”", at


class _Scene:
    """Faces in a flat list, so that Typst sets a card once however many copies there are."""

    def __init__(self, pages: Sequence[Face], theme: Theme) -> None:
        self._theme = theme
        self.faces: list[Face] = []
        self.encoded: list[dict[str, Any]] = []
        self.files: dict[str, bytes] = {}
        self._indexes: dict[int, int] = {}
        self.pages = [self._add(page) for page in pages]

    def encode(self, value: object) -> object:
        if isinstance(value, Picture):
            self.files[value.name] = value.data
            return value.name
        return vars(value)

    def _add(self, face: Face) -> int:
        if id(face) not in self._indexes:
            items = [self._item(index, item) for index, item in enumerate(face.items)]
            self._indexes[id(face)] = len(self.faces)
            self.faces.append(face)
            self.encoded.append(
                {"width": face.width, "height": face.height, "bleed": face.bleed, "items": items}
            )
        return self._indexes[id(face)]

    def _item(self, index: int, item: Item) -> dict[str, Any]:
        data = {"type": type(item).__name__, **vars(item)}
        if isinstance(item, Placed):
            data["face"] = self._add(item.face)
        if isinstance(item, Label):
            font = font_of(item, self._theme)
            data |= {"index": index, "known": known_size(item, font), "long": long_words(item, font)}
        return data


def _described(character: str) -> str:
    code = f"U+{ord(character):04X} {unicodedata.name(character, '').lower()}".rstrip()
    return f"`{character}` ({code})" if character.isprintable() else code
