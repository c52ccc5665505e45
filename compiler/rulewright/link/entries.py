"""An entry as it is written, and what its validated keys say."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, cast

from rulewright.diagnostics import Span
from rulewright.link.documents import Document
from rulewright.model.nouns import Source, Status, Wording
from rulewright.read import Mapping, Node, Scalar

_COLORS = {
    "black": "#222222",
    "blue": "#2667b5",
    "brown": "#80552f",
    "cyan": "#1aa7c4",
    "gold": "#c99a1c",
    "gray": "#7c8187",
    "green": "#2e8b4a",
    "grey": "#7c8187",
    "orange": "#e07b1a",
    "pink": "#dd6aa0",
    "purple": "#7d47a8",
    "red": "#c0392b",
    "silver": "#aeb4ba",
    "teal": "#17877f",
    "white": "#ffffff",
    "yellow": "#e8c21c",
}


@dataclass(frozen=True, slots=True, eq=False)
class Written:
    """An entry as it stands in a document."""

    key: Scalar
    node: Mapping
    document: Document

    @property
    def id(self) -> str:
        return self.key.text


def read_wording(node: Mapping) -> Wording:
    text = node.scalar("text")
    length = len(text.text.rstrip()) if text else 0
    return Wording(
        _one_line(node.text("name")),
        _one_line(node.text("plural")),
        cast(Any, node.text("gender")),
        _one_line(node.text("phrase")),
        Span(text, 0, length) if text and length else None,
        node.text("flavor").strip(),
    )


def wrap_in_key(at: Scalar, name: str, value: Node) -> Mapping:
    node = Mapping(at.span)
    node.put(at.respelt(name), value)
    return node


def overlay_keys(base: Mapping, top: Mapping, without: Iterable[str] = ()) -> Mapping:
    """The keys of both, those of `top` winning, and without some of `base`."""
    both = Mapping(top.span)
    both.keys, both.values = dict(base.keys), dict(base.values)
    for name in without:
        both.keys.pop(name, None)
        both.values.pop(name, None)
    both.keys |= top.keys
    both.values |= top.values
    both.dropped = base.dropped | top.dropped
    return both


def read_number(node: Mapping, name: str) -> int | None:
    text = node.text(name, "none")
    return None if text == "none" else int(text)


def read_truth(node: Mapping, name: str, otherwise: bool = False) -> bool:
    return node.text(name) == "yes" if name in node else otherwise


def source_of(node: Node) -> Source | None:
    if isinstance(node, Scalar):
        return Source(cast(Status, node.text), node.span)
    assert isinstance(node, Mapping)
    status = node.scalar("status")
    details = (node.text(name).strip() for name in ("ref", "section", "note"))
    return Source(cast(Status, status.text), status.span, *details) if status else None


def color_of(text: str) -> str:
    if len(text) == 4 and text[0] == "#":
        return "#" + "".join(digit * 2 for digit in text[1:].lower())
    return _COLORS.get(text, text.lower())


def _one_line(text: str) -> str:
    if "\n" not in text:
        return text.strip()
    return " ".join(line.strip() for line in text.split("\n")).strip()
