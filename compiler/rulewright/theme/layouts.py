"""Reads the `layouts` of a theme, and holds them to the kinds that they are for."""

import re
from collections.abc import Mapping as Table
from dataclasses import dataclass
from typing import Any

from rulewright.diagnostics import Report, Span, suggest
from rulewright.model.nouns import Kind, Nouns
from rulewright.read import Mapping, Scalar, Sequence
from rulewright.theme.colors import normalise_color
from rulewright.theme.files import ThemeFiles
from rulewright.theme.model import SIZES_HINT, Box, Layout, Size, parse_sides, parse_size

PARTS = ("name", "kind", "text", "effect", "flavor", "image", "icon", "module")
_COLOR = re.compile("#([0-9a-fA-F]{3}){1,2}")
_LONGEST_REACH = 20
_TOKEN_SIDES = (8, 300)


@dataclass(frozen=True)
class LayoutReader:
    nouns: Nouns
    kind: Kind
    files: ThemeFiles
    report: Report
    places: dict[Box, Span]  # where each box was written

    def settings(self, node: Mapping) -> dict[str, Any]:
        """The keys of a `Layout` that are written here."""
        found: dict[str, Any] = {
            "size": self._read_size(node.scalar("size")),
            "shape": self._read_shape(node),
            "scale": node.text("scale") or None,
            "background": self.files.picture(node.scalar("background")),
            "color": self._read_color(node.scalar("color")),
            "icon": self._read_field(node.scalar("icon")),
            "reach": self._read_reach(node.scalar("reach")),
        }
        found |= {key: node.text(key) == "yes" for key in ("reminder", "diagonals") if key in node}
        for slot in ("corner", "subtitle", "stats", "marks", "hide"):
            if slot in node:
                also = PARTS if slot == "hide" else ()
                found[slot] = tuple(name.text for name in node.scalars(slot) if self._is_field(name, also))
        if isinstance(boxes := node.get("boxes"), Sequence):
            found["boxes"] = tuple(
                self._read_box(box) for box in boxes if isinstance(box, Mapping) and not box.dropped
            )
        return {key: value for key, value in found.items() if value is not None}

    def _read_box(self, node: Mapping) -> Box:
        if show := node.scalar("show"):
            self._is_field(show, PARTS)
        (x, y), (width, height) = ([float(n.text) for n in node.scalars(key)] for key in ("at", "size"))
        words = ("show", "prefix", "label", "scale", "font", "align", "valign", "color", "fill")
        settings: dict[str, Any] = {key: node.text(key) for key in words if key in node}
        settings |= {key: float(node.text(key)) for key in ("text_size", "radius", "padding") if key in node}
        settings |= {key: node.text(key) == "yes" for key in ("bold", "italic")}
        picture, turn = self.files.picture(node.scalar("picture")), int(node.text("turn", "0"))
        box = Box((x, y), (width, height), picture=picture, turn=turn, **settings)
        self.places[box] = node.keys["at"].span
        if 2 * box.padding >= min(box.size):
            self.report.error("bad-layout", "This padding leaves no room in its box.", node["padding"].span)
        return box

    def _read_size(self, written: Scalar | None) -> Size | None:
        if written is None or self.kind.family == "card":
            return read_size(written, self.report)
        if self.kind.family != "token":
            message = f"`size` is for cards and tokens. A {self.kind.family} is as large as its squares."
            self.report.warning("bad-layout", message, written.span, "Set `square` under `tiles`.")
            return None
        text = written.text
        size = (
            parse_size(text)
            or parse_sides(text, *_TOKEN_SIDES)
            or parse_sides(f"{text}x{text}", *_TOKEN_SIDES)
        )
        if size is None:
            hint = "Write its width, such as `20`, or both sides, such as `60x30`, from 8 to 300 millimetres."
            self.report.error("bad-layout", f"`{text}` is not a size for a token.", written.span, hint)
        return size

    def _read_shape(self, node: Mapping) -> str | None:
        if "shape" in node and self.kind.family != "token":
            message = f"`shape` is for tokens, and `{self.kind.id}` is a kind of {self.kind.family}."
            self.report.error("bad-layout", message, node["shape"].span, "Give its kind `is: token`.")
        return node.text("shape") or None

    def _read_color(self, written: Scalar | None) -> str | None:
        if written and _COLOR.fullmatch(written.text):
            return normalise_color(written.text)
        return self._read_field(written)

    def _read_reach(self, written: Scalar | None) -> str | None:
        if written and written.text.isdecimal():
            return str(min(int(written.text[:9]), _LONGEST_REACH))
        return self._read_field(written)

    def _read_field(self, written: Scalar | None) -> str | None:
        return written.text if written and self._is_field(written) else None

    def _is_field(self, name: Scalar, also: tuple[str, ...] = ()) -> bool:
        kinds = (kind for kind in self.nouns.kinds.values() if self.kind.id in kind.lineage)
        known = list(dict.fromkeys([*(field for kind in kinds for field in kind.fields), *also]))
        if name.text not in known:
            listed = "It has " + (", ".join(f"`{field}`" for field in known) or "none") + "."
            message = f"The kind `{self.kind.id}` has no field `{name.text}`."
            self.report.warning("unknown-field", message, name.span, suggest(name.text, known, listed))
        elif name.text in self.nouns.fields:
            self.report.names.use("fields", name.text, name.span)
        return name.text in known


def read_size(written: Scalar | None, report: Report) -> Size | None:
    size = written and parse_size(written.text)
    if written and not size:
        report.error("bad-layout", f"`{written.text}` is not a card size.", written.span, SIZES_HINT)
    return size or None


def inherit_layouts(nouns: Nouns, settings: Table[str, dict[str, Any]]) -> dict[str, Layout]:
    return {
        kind.id: Layout(
            **{k: v for name in reversed(kind.lineage) for k, v in settings.get(name, {}).items()}
        )
        for kind in nouns.kinds.values()
    }


def check_boxes(
    nouns: Nouns, layouts: Table[str, Layout], size: Size, places: Table[Box, Span], report: Report
) -> None:
    """No box may hang over the edge of a card, and no rules text may be left without a box by accident."""
    for kind, layout in layouts.items():
        if nouns.kinds[kind].family == "card":
            _check_edges(layout, size, places, report)
    for design in nouns.designs.values():
        layout = layouts[design.kind]
        has_text = design.wording.text or "effect" in design.code or design.keywords
        if has_text and _forgets_text(layout):
            message = f"The layout of `{design.kind}` has no box for the text that its designs have."
            hint = "Add a box with `show: text`, or say `hide: [text]`."
            report.warning("text-not-shown", message, places[layout.boxes[0]], hint)


def _check_edges(layout: Layout, usual_size: Size, places: Table[Box, Span], report: Report) -> None:
    width, height = layout.size or usual_size
    for box in layout.boxes:
        if box.at[0] + box.size[0] > width + 0.05 or box.at[1] + box.size[1] > height + 0.05:
            message = f"This box goes over the edge of the card, which is {width:g} by {height:g} mm."
            report.error("bad-layout", message, places[box], "`at` is its top left corner.")


def _forgets_text(layout: Layout) -> bool:
    """Whether it has boxes of its own, and neither shows nor hides the text."""
    placed = {*layout.hide, *(box.show for box in layout.boxes)}
    return bool(layout.boxes) and placed.isdisjoint(("text", "effect"))
