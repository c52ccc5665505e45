"""The reference and the player aid through Typst. All text reaches it as JSON, so none is read as markup."""

import json
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from pathlib import Path
from typing import Any

from rulewright.sheets import typesetting
from rulewright.sheets.options import PAPERS
from rulewright.sheets.reference.document import Aid, Document
from rulewright.sheets.volumes import Json, set_in_volumes
from rulewright.theme import Theme, colors
from rulewright.theme.pictures import Picture
from rulewright.wording.rich import Ref

_TEMPLATES = Path(__file__).parent / "templates"


def reference_pdf(document: Document, theme: Theme, paper: str) -> bytes:
    encoder = _Encoder(document.anchors)
    content = encoder.encode(document)

    def typeset(blocks: list[Json], first_page: int) -> bytes:
        volume = content | {"blocks": blocks, "first_page": first_page}
        return _compile_template("reference.typ", volume, encoder.pictures, theme, paper)

    return set_in_volumes(content["blocks"], typeset)


def aid_pdf(aid: Aid, theme: Theme, paper: str) -> bytes:
    encoder = _Encoder({})
    return _compile_template("aid.typ", encoder.encode(aid), encoder.pictures, theme, paper)


def _compile_template(
    template: str, content: Json, pictures: Mapping[str, str | bytes], theme: Theme, paper: str
) -> bytes:
    look = {
        "paper": PAPERS[paper],
        "ink": theme.ink,
        "accent": colors.shades_of(theme.accent),
        "body": theme.body.families,
        "heading": theme.heading.families,
    }
    data = json.dumps(content | look, ensure_ascii=False)
    files = {"data.json": data, "blocks.typ": _read_template("blocks.typ"), **pictures}
    return typesetting.Document(_read_template(template), files, theme.font_files).pdf()


def _read_template(name: str) -> str:
    return (_TEMPLATES / name).read_text(encoding="utf-8")


class _Encoder:
    def __init__(self, anchors: Mapping[Ref, str]) -> None:
        self._anchors = anchors
        self.pictures: dict[str, str | bytes] = {}

    def encode(self, value: Any) -> Any:
        if isinstance(value, Picture):
            self.pictures[value.name] = value.data
            return value.name
        if isinstance(value, tuple):
            return [self.encode(item) for item in value]
        if is_dataclass(value):
            parts = {
                part.name: self._encode_part(part.name, getattr(value, part.name)) for part in fields(value)
            }
            return parts | {"is": type(value).__name__}
        return value

    def _encode_part(self, name: str, value: Any) -> Any:
        if name in ("anchor", "link"):
            return self._anchors.get(value)
        if name == "color":
            return colors.shades_of(value) if value else None
        return None if name in ("anchors", "sketch") else self.encode(value)
