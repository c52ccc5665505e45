"""Hands faces to Typst in batches, and turns what goes wrong there into messages about the pack."""

import json
import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Literal, TypeVar

from typst import TypstError

from rulewright.diagnostics import Report, Span
from rulewright.model.nouns import Design
from rulewright.sheets.measuring import font_of, known_size, long_words, with_breaks
from rulewright.sheets.scene import Face, Item, Label, Placed
from rulewright.sheets.typesetting import Document, free_memory
from rulewright.theme import Theme
from rulewright.theme.pictures import Picture
from rulewright.wording import Words
from rulewright.wording.markup import read_markup

_TEMPLATE = Path(__file__).parent / "assets" / "scene.typ"
# Typst needs half a megabyte for each face.
_FACES_IN_A_BATCH = 50
_PICTURE_BYTES_IN_A_BATCH = 16_000_000  # decoded, they are ten times that
_GLYPH_HINT = (
    "It prints as a gap or a box. Install a font that has it, such as Noto Color Emoji, Noto Sans CJK or the "
    "Noto font for its script, or name one under `fonts` in theme.yaml."
)
_KANA, _HANGUL, _HAN = map(re.compile, ("[\u3040-\u30ff]", "[\uac00-\ud7a3]", "[\u4e00-\u9fff]"))
Result = TypeVar("Result")


@dataclass(frozen=True)
class Press:
    """Text that doesn't fit is flagged in red. In `report` it is an error, or in a draft a warning."""

    theme: Theme
    words: Words
    language: str
    report: Report
    is_draft: bool = False
    faulty: set[str] = field(default_factory=set)  # the designs that something was reported about

    def pdf(self, pages: Sequence[Face]) -> bytes:
        batches = self._run_batches(pages, False, lambda document: document.pdf(tagged=False))
        from rulewright.sheets.binding import bind_batches  # slow to import, and of no use to previews

        return bind_batches(batches, pages, self.words.name(self.theme.nouns.about))

    def pictures(self, pages: Sequence[Face], format: Literal["png", "svg"], ppi: float = 300) -> list[bytes]:
        batches = self._run_batches(pages, True, lambda document: document.pictures(format, ppi))
        return [picture for batch in batches for picture in batch]

    def _run_batches(
        self, pages: Sequence[Face], transparent: bool, compile: Callable[[Document], Result]
    ) -> Iterator[Result]:
        for scene in _split_into_batches(pages, self.theme):
            for face in scene.faces:
                self._warn_of_missing_glyphs(face)
            try:
                yield compile(self._make_document(scene, transparent, strict=True))
            except TypstError as error:
                self._report_overflows(scene, error)
                yield compile(self._make_document(scene, transparent, strict=False))

    def _make_document(self, scene: "_Scene", transparent: bool, *, strict: bool) -> Document:
        data = {
            "language": self._script_language(scene),
            "fonts": {"body": self.theme.body.families, "heading": self.theme.heading.families},
            "transparent": transparent,
            "strict": strict,
            "flag": self.words.label("no_room"),
            "faces": scene.encoded,
            "pages": scene.pages,
        }
        files: dict[str, str | bytes] = {"scene.json": json.dumps(data, ensure_ascii=False), **scene.files}
        return Document(_TEMPLATE.read_text(encoding="utf-8"), files, self.theme.font_files)

    def _script_language(self, scene: "_Scene") -> str:
        """Chinese, Japanese and Korean share characters, but draw some of them differently."""
        text = "".join(_text_of(label) for face in scene.faces for label in _labels_on(face))
        scripts = {"ja": _KANA, "ko": _HANGUL, "zh": _HAN}
        found = [language for language, script in scripts.items() if script.search(text)]
        declared = self.theme.nouns.languages[0]
        if found and declared in scripts:
            return declared
        return found[0] if found else self.language

    def _warn_of_missing_glyphs(self, face: Face) -> None:
        for label in _labels_on(face):
            if missing := font_of(label, self.theme).missing(_text_of(label)):
                name, at = self._blame_label(face, label)
                listed = ", ".join(map(_describe_character, missing[:5])) + (
                    " and more" if missing[5:] else ""
                )
                message = f"No font has {listed}, for the {label.part} of {name}."
                self.report.warning("missing-glyph", message, at, _GLYPH_HINT)

    def _report_overflows(self, scene: "_Scene", error: TypstError) -> None:
        """Any other failure of Typst is raised again."""
        overflows = re.findall(r"(overflow|small) (\d+) (\d+)", error.diagnostic)
        if not overflows:
            raise error
        for fault, face_index, item_index in overflows:
            face = scene.faces[int(face_index)]
            label = face.items[int(item_index)]
            assert isinstance(label, Label)
            if fault == "small":
                self._warn_of_small_type(face, label)
            else:
                self._report_overflow(face, label)

    def _warn_of_small_type(self, face: Face, label: Label) -> None:
        name, at = self._blame_label(face, label)
        message = (
            f"The {label.part} of {name} prints at under {label.legible:g} points, which is hard to read."
        )
        hint = "Shorten it, or give its kind a larger `size` under `layouts` in theme.yaml."
        self.report.warning("text-overflow", message, at, hint)

    def _report_overflow(self, face: Face, label: Label) -> None:
        too_wide = long_words(with_breaks(replace(label, size=label.floor)), font_of(label, self.theme))
        word = max(("".join(piece.text for piece in each.pieces) for each in too_wide), key=len, default="")
        name, at = self._blame_label(face, label, word)
        part = label.part.replace("_", " ")
        message = f"There is no room for the {part} of {name}, even at {label.floor:g} points."
        hint = "Shorten it, or give it more room in theme.yaml."
        if word:
            hint = f"`{word}` is wider than a line. Put a space or a hyphen in it."
        if self.is_draft:
            self.report.warning("text-overflow", message, at, hint)
        else:
            self.report.error("text-overflow", message, at, f"{hint} To print all the same, add `--draft`.")

    def _blame_label(self, face: Face, label: Label, word: str = "") -> tuple[str, Span]:
        design = face.design
        if design is None:
            return f"“{self.words.name(self.theme.nouns.about)}”", self.theme.nouns.about.span
        self.faulty.add(design.id)
        written = _place_of_text(design, word) if label.part == "text" else None
        at = written or design.spans.get(label.part) or design.span
        return f"the {design.family} “{self.words.name(design)}”", at


class _Scene:
    """Faces in a flat list, so that Typst sets a card once however many copies there are."""

    def __init__(self, theme: Theme) -> None:
        self._theme = theme
        self.faces: list[Face] = []
        self.encoded: list[dict[str, Any]] = []
        self.files: dict[str, bytes] = {}
        self.pages: list[int] = []
        self._indexes: dict[int, int] = {}

    @property
    def is_full(self) -> bool:
        picture_bytes = sum(map(len, self.files.values()))
        return len(self.faces) >= _FACES_IN_A_BATCH or picture_bytes >= _PICTURE_BYTES_IN_A_BATCH

    def add_page(self, page: Face) -> None:
        self.pages.append(self._add_face(page))

    def _add_face(self, face: Face) -> int:
        if id(face) not in self._indexes:
            items = [self._encode_item(index, item) for index, item in enumerate(face.items)]
            self._indexes[id(face)] = len(self.faces)
            self.faces.append(face)
            self.encoded.append(
                {"width": face.width, "height": face.height, "bleed": face.bleed, "items": items}
            )
        return self._indexes[id(face)]

    def _encode_item(self, index: int, item: Item) -> dict[str, Any]:
        data = {"type": type(item).__name__, **vars(item)}
        if isinstance(item, Placed):
            data["face"] = self._add_face(item.face)
        if isinstance(item, Label):
            font = font_of(item, self._theme)
            data |= {"index": index, "known": known_size(item, font), "long": []}
            if data["known"] is None:
                wrapped = with_breaks(item)
                data |= {"lines": wrapped.lines, "long": long_words(wrapped, font)}
        return {key: self._as_json(value) for key, value in data.items()}

    def _as_json(self, value: object) -> object:
        """As JSON has it, with each picture put among the files."""
        if isinstance(value, str | int | float | None):
            return value
        if isinstance(value, tuple | list):
            return [self._as_json(each) for each in value]
        if isinstance(value, Picture):
            self.files[value.name] = value.data
            return value.name
        return {key: self._as_json(each) for key, each in vars(value).items()}


def _split_into_batches(pages: Sequence[Face], theme: Theme) -> Iterator[_Scene]:
    scene = _Scene(theme)
    for page in pages:
        if scene.is_full:
            yield scene
            free_memory()
            scene = _Scene(theme)
        scene.add_page(page)
    if scene.pages:
        yield scene


def _place_of_text(design: Design, word: str) -> Span | None:
    """Fields print with the text: that which has the `word`, or else the text, or else the longest field."""
    texts = {
        field: "".join(run.text for part in read_markup(value) for run in part.runs)
        for field, value in design.fields.items()
        if isinstance(value, str)
    }
    fields = sorted(texts.keys() & design.spans.keys(), key=lambda field: (-len(texts[field]), field))
    having = [field for field in fields if word and word in texts[field]]
    if not having and (written := design.wording.text or design.code.get("effect")):
        return written
    return next((design.spans[field] for field in having or fields), None)


def _labels_on(face: Face) -> Iterator[Label]:
    return (item for item in face.items if isinstance(item, Label))


def _text_of(label: Label) -> str:
    return "".join(piece.text for line in label.lines for piece in line.pieces)


def _describe_character(character: str) -> str:
    code = f"U+{ord(character):04X} {unicodedata.name(character, '').lower()}".rstrip()
    return f"`{character}` ({code})" if character.isprintable() else code
