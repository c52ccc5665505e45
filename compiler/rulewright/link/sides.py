"""The other side of a design: a back that it shares with others, or a second face.

    storm: {back: Weather}          # a name, or a picture file
    squire: {reverse: knight}       # the Knight is printed behind the Squire, and has no copies of its own

`reverse` is also a field, so that a rule can say `turn card into reverse of card`. It is one only in a pack
that uses the key, which leaves the name free in all others.
"""

import re
from collections import defaultdict
from collections.abc import Mapping as Table
from pathlib import Path
from typing import NamedTuple

from rulewright.diagnostics import Span
from rulewright.link.catalog import Listing
from rulewright.link.context import Context
from rulewright.link.data import NOTHING
from rulewright.link.documents import Document
from rulewright.link.fields import REVERSE, Fields
from rulewright.link.kinds import FAMILIES
from rulewright.link.pictures import locate_picture
from rulewright.model import types
from rulewright.model.nouns import Field
from rulewright.read import Mapping, Scalar
from rulewright.read.pictures import is_picture_name
from rulewright.validate import schema
from rulewright.validate.texts import folded


class Back(NamedTuple):
    id: str  # what others see of a hidden piece
    picture: Path | None = None


class Backs:
    """Each is read where it is written, as a picture's path starts from that file."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._by_place: dict[Span, Back] = {}

    def note(self, node: Mapping, document: Document) -> None:
        """Reads the `back` of a kind, a design or a change, if it has one."""
        if written := node.scalar("back"):
            self._by_place[written.span] = self._read_back(written, document)

    def find(self, written: Scalar | None, family: str) -> Back:
        return self._by_place.get(written.span, Back(family)) if written else Back(family)

    def _read_back(self, written: Scalar, document: Document) -> Back:
        text = written.text.strip()
        if re.fullmatch(schema("common", "id")["pattern"], text):
            return Back(text)
        if is_picture_name(text):
            picture = locate_picture(written, document, self._context.library)
            if picture and picture.is_relative_to(document.root.folder):  # however its path was typed
                text = picture.relative_to(document.root.folder).as_posix()
            return Back(_as_id(text.rpartition(".")[0]), picture)
        if re.search(r"\.[A-Za-z]{3,4}$", text):
            message = f"`{text}` is not a picture that can be printed."
            hint = "Save it as PNG, JPEG, WebP, GIF or SVG."
            self._context.report.error("bad-picture", message, written.span, hint)
        return Back(_as_id(text))


def _as_id(text: str) -> str:
    """With `_` for all that an id can't have. Its capitals stay, as the back is printed from it."""
    return re.sub(r"[\x00-\x2c./:-@\[-`{-\xa0]+", "_", text).strip("_") or "back"


class Reverses:
    def __init__(self, context: Context, fields: Fields, listings: Table[str, Listing]) -> None:
        self._context, self._fields, self._listings = context, fields, listings
        self._has_field = False
        self._fronts: dict[str, list[str]] = defaultdict(list)  # of each design that is a reverse
        for name, listing in listings.items():
            text = "" if fields.declares_reverse else listing.written.node.text(REVERSE)
            other = listings.get(text) or listings.get(folded(text))
            # Of two that name each other, the first is the front. A module takes no copies from the game.
            if other is None or other is listing or other.written.id in self._fronts.get(name, ()):
                continue
            if other.written.document.owner == listing.written.document.owner:
                self._fronts[other.written.id].append(name)

    def is_reverse(self, name: str) -> bool:
        return name in self._fronts

    def find(self, name: str, node: Mapping, needs: frozenset[str]) -> str | None:
        """The design that it names, or else the only one that names it."""
        written = None if self._fields.declares_reverse else node.scalar(REVERSE)
        if written is None:
            fronts = self._fronts.get(name, [])
            return fronts[0] if len(fronts) == 1 else None
        self._add_field(node.keys[REVERSE])
        if written.text == NOTHING and NOTHING not in self._listings:
            return None
        other = self._context.look_up(written, self._listings, "design")
        if other is None:
            return None
        own, its = (self._listings[each].kind.family for each in (name, other))
        if own != its:
            message = f"`{other}` is a {its}, so it can't be the other side of a {own}."
            self._context.report.error("wrong-kind", message, written.span)
            return None
        if modules := self._context.needs(self._listings[other].written) - self._context.implied(needs):
            message = f"`{other}` is only there with the module `{min(modules)}`."
            hint = "Give this design its `reverse` from that module, under `change`."
            self._context.report.error("module-may-be-off", message, written.span, hint)
        return other

    def _add_field(self, key: Scalar) -> None:
        if not self._has_field and self._context.claim("nouns", key, "field"):
            self._fields.add(Field(id=REVERSE, span=key.span, type=types.DESIGN, kinds=FAMILIES))
        self._has_field = True
