"""Designs: each is held to the schema of its kind, and becomes plain data."""

import re
from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

from rulewright import limits
from rulewright.diagnostics import Span, listed
from rulewright.link.catalog import Listing
from rulewright.link.context import Context
from rulewright.link.data import NOTHING, DataReader
from rulewright.link.dice import with_faces_apart
from rulewright.link.drawings import ONE_SQUARE, growing_map, read_map, read_shape, regions_of
from rulewright.link.entries import Written, overlay_keys
from rulewright.link.fields import REVERSE, YIELDING, Fields, Form
from rulewright.link.indexing import index_fields
from rulewright.link.linked import Draft
from rulewright.link.pictures import locate_picture
from rulewright.link.sides import Backs, Reverses
from rulewright.model import types
from rulewright.model.nouns import Data, Design, Field, Kind, Map, Zone
from rulewright.read import Mapping
from rulewright.read.scalars import WholeFile
from rulewright.read.text import NOT_GIVEN, read_text
from rulewright.validate import schema
from rulewright.validate.schemas import Schema
from rulewright.validate.texts import folded

_KEYWORD = re.compile(r"(?P<id>.*?)[\s:]*(?P<number>(?<![\w-])-?[0-9]{1,9})?", re.DOTALL)


class Designs:
    def __init__(
        self,
        context: Context,
        fields: Fields,
        data: DataReader,
        zones: dict[str, Zone],
        keywords: list[Draft],
        reverses: Reverses,
        dice: Collection[str],
    ) -> None:
        """`dice` are the kinds of die."""
        self._dice = dice
        self._context, self._fields, self._data, self._zones = context, fields, data, zones
        self._keywords = {draft.entry.id: draft for draft in keywords}
        self._backs, self._reverses = Backs(context), reverses
        self.by_id: dict[str, Design] = {}
        self.written: dict[str, Written] = {}  # validated, for modules to change

    def add(self, listing: Listing) -> None:
        written, kind = listing.written, listing.kind
        needs = self.needs(written)
        self._context.check_on(kind, needs, (written.node.get("kind") or written.key).span)
        form = self._fields.form(kind.id, needs | kind.needs)
        tidy = self.validated(written, form, form.schema)
        design = tidy and self.build(tidy, form, needs | kind.needs)
        if tidy and design:
            self.by_id[design.id], self.written[design.id] = design, tidy
        else:
            self._context.give_up(written.id, written.node)

    def needs(self, written: Written) -> frozenset[str]:
        """Those of an entry that is yet to be validated, as its schema depends on them."""
        if "with" not in written.node:
            return self._context.needs(written)
        node = Mapping(written.node.span)
        key = written.node.keys["with"]
        if modules := self._context.validator.read(written.node["with"], schema("common", "ids"), key):
            node.put(key, modules)
        return self._context.needs(replace(written, node=node))

    def validated(self, written: Written, form: Form, against: Schema) -> Written | None:
        """The entry, tidy and with the files that it names looked up."""
        if written.node.values.keys() - against["properties"].keys() and not form.is_damaged:
            written = self._without_foreign_fields(written, form)
        if form.kind.id in self._dice:
            written = with_faces_apart(written, self._context.report)
        excused = written.node.values if form.is_damaged else self._context.broken
        node = self._context.library.validate(written.key, written.node, against, written.key, excused)
        if not isinstance(node, Mapping):
            return None
        for name in ("image", "map", "shape"):
            if name in node and name not in form.slots:
                node = overlay_keys(
                    node, Mapping(node.span)
                )  # a copy, as the next analysis may use the original
                self._fetch_file(node, name, written)
        self._context.report.names.postpone(index_fields(node, form.slots))
        self._backs.note(node, written.document)
        return Written(written.key, node, written.document)

    def _without_foreign_fields(self, written: Written, form: Form) -> Written:
        """Those of other kinds. A table has a column for each, where people write a dash."""
        node, known = written.node, self._fields.by_id
        foreign = [
            name
            for name in node
            if name in known and name not in self._context.broken and name not in form.schema["properties"]
            if not set(known[name].kinds).intersection(form.kind.lineage)
        ]
        rest = overlay_keys(node, Mapping(node.span), without=foreign)
        is_row = node.span.place.sheet is not None
        if name := next((n for n in foreign if not (is_row and node.text(n).casefold() in NOT_GIVEN)), None):
            message = f"A design of the kind `{form.kind.id}` has no `{name}`."
            remedy = "Empty this cell" if is_row else "Remove it"
            hint = f"{remedy}, or change its `kind`: `{name}` is for {listed(known[name].kinds, 'and')}."
            at = node[name] if is_row else node.keys[name]
            self._context.report.error("unknown-field", message, at.span, hint, subject=name)
            rest.dropped |= {missing: node for missing in form.schema["required"] if missing not in rest}
        return replace(written, node=rest)

    def build(self, written: Written, form: Form, needs: frozenset[str]) -> Design | None:
        """`needs` are the modules that what is written can count on."""
        node, family = written.node, form.kind.family
        values = self._field_values(node, form)
        drawn = self._read_map(written, form) if family == "board" else None
        if drawn:
            values |= regions_of(drawn)
        elif family == "board" and node.text("cells") != "places":
            return None
        elif family == "tile":
            values["shape"] = (
                read_shape(node["shape"], self._context.report) if "shape" in node else ONE_SQUARE
            )
        common = self._context.common(
            _without_yielded_keys(written, form),
            [*form.schema["properties"], *values] if "sources" in node else (),
        )
        spans = {name: value.span for name, value in node.items()}
        if form.starts_in and form.starts_in.text == NOTHING:
            spans.setdefault("starts_in", form.starts_in.span)
        keywords = self._keywords_of(node, needs, spans) if "keywords" in node else {}
        back = self._backs.find(node.scalar("back") or form.back, family)
        if reverse := self._reverses.find(written.id, node, needs):
            values[REVERSE] = reverse
        return Design(
            **common,
            kind=form.kind.id,
            family=family,
            count=self._read_count(node, 0 if self._reverses.is_reverse(written.id) else 1),
            starts_in=self._starts_in(written, form, needs),
            back=back.id,
            back_image=back.picture,
            reverse=reverse,
            image=Path(node.text("image")) if "image" in node else None,
            fields=values | keywords,
            code=_code_of(node, form),
            spans=spans,
            keywords=tuple(keywords),
            map=drawn,
        )

    def check_kind(self, written: Written, kind: Kind) -> None:
        """What a kind says for its designs must make sense even while it has none."""
        node = written.node
        self._backs.note(node, written.document)
        if (zone := node.scalar("starts_in")) and zone.text != NOTHING:
            self._context.look_up(zone, self._zones, "zone")
        if "legend" in node and kind.family != "board":
            message = f"Only a board has a `legend`, and this is a kind of {kind.family}."
            self._context.report.error(
                "misplaced-field", message, node.keys["legend"].span, "Add `is: board`."
            )
        self._declare_layers(node.mapping("legend"), written, kind.id)

    def _declare_layers(self, legend: Mapping, written: Written, kind: str) -> None:
        needs = self._context.needs(written)
        self._context.give_up_on_dropped(legend)
        for layer in (name for symbol in legend for name in legend.scalars(symbol)):
            known = self._fields.by_id.get(layer.text)
            if layer.text == "cells":
                continue
            if (known and known.type == types.REGION) or self._context.claim("nouns", layer, "layer"):
                owner = written.document.owner
                self._fields.add(
                    Field(
                        id=layer.text,
                        span=layer.span,
                        module=owner,
                        needs=needs,
                        type=types.REGION,
                        kinds=(kind,),
                        layer=True,
                    )
                )

    def check_totals(self) -> None:
        """Report too many pieces, for the whole game or for the zone that they start in."""
        total, placed = 0, Counter[str]()
        for design in self.by_id.values():
            at = design.spans.get("count", design.span)
            total += design.count
            if total > limits.PIECES:
                message = f"With these, the game is over the limit of {limits.PIECES:,} pieces."
                self._context.report.error("over-limit", message, at)
                return
            zone = self._zones.get(design.starts_in or "")
            if zone and zone.capacity is not None and design.needs <= zone.needs:
                before = placed[zone.id]
                placed[zone.id] += design.count
                if before <= zone.capacity < before + design.count:
                    message = (
                        f"With these, more pieces start in `{zone.id}` than its capacity of {zone.capacity}."
                    )
                    self._context.report.error("out-of-range", message, at, "", [("the zone", zone.span)])

    def _fetch_file(self, node: Mapping, name: str, written: Written) -> None:
        """Put the picture's path, or the drawing, in place of the name of its file."""
        value = node[name]
        if name != "image" and not isinstance(value, Mapping):
            return
        library, root = self._context.library, written.document.root
        file = value.scalar("file") if isinstance(value, Mapping) else node.scalar(name)
        if name == "image":
            path = file and locate_picture(file, written.document, library)
        else:
            path = file and library.file(file, written.document)
        if file and path and name == "image":
            node.values[name] = file.respelt(str(path))
        elif path and (text := read_text(path, library.report, root.name(path), library.sources)) is not None:
            node.values[name] = WholeFile(text, str(path), root.name(path))
        else:
            del node.keys[name]
            node.dropped[name] = node.values.pop(name)

    def _field_values(self, node: Mapping, form: Form) -> dict[str, Data]:
        convert, written = self._data.converted, node.values
        return {
            name: convert(written[name], slot.domain, slot.default) if name in written else slot.default
            for name, slot in form.slots.items()
            if not slot.code
        }

    def _read_count(self, node: Mapping, default: int) -> int:
        count = int(node.text("count", str(default)))
        if count > limits.COPIES:
            message = f"{count:,} copies are over the limit of {limits.COPIES:,}."
            self._context.report.error(
                "over-limit", message, node["count"].span, "Is this an id or a code, not a quantity?"
            )
            return 1
        return count

    def _starts_in(self, written: Written, form: Form, needs: frozenset[str]) -> str | None:
        own = written.node.scalar("starts_in")
        at = own or form.starts_in
        if at is None or (at.text == NOTHING and NOTHING not in self._zones):
            return None
        zone = self._zones.get(self._context.look_up(at, self._zones, "zone") or "")
        if zone is None:
            return None
        self._context.check_on(zone, needs, at.span)
        if zone.holds and zone.id == at.text and not set(zone.holds).intersection(form.kind.lineage):
            message = f"`{zone.id}` only holds {listed(zone.holds)}, so no `{form.kind.id}` can start there."
            self._context.report.error("wrong-kind", message, at.span, "", [("the zone", zone.span)])
        return zone.id

    def _keywords_of(self, node: Mapping, needs: frozenset[str], spans: dict[str, Span]) -> dict[str, int]:
        """Each with its number. `spans` gets the places of the numbers that are written."""
        found: dict[str, int] = {}
        for item in node.scalars("keywords"):
            parts = _KEYWORD.fullmatch(item.text)
            assert parts
            name = item.part(*parts.span("id")) if parts["id"] else item
            draft = self._keywords.get(self._context.look_up(name, self._keywords, "keyword") or "")
            if draft is None:
                continue
            keyword, amount = draft.entry.id, parts["number"] if parts["id"] else None
            self._context.check_on(draft.entry, needs, name.span)
            if keyword in found:
                self._context.report.error("duplicate-id", f"`{keyword}` is listed twice.", item.span)
            elif bool(amount) != bool(draft.takes) and folded(name.text) == folded(keyword):
                message = f"`{keyword}` takes no number." if amount else f"`{keyword}` needs a number."
                hint = f"Write `{keyword}`." if amount else f"Write `{keyword} 2`, for example."
                self._context.report.error(
                    "wrong-value", message, item.span, hint, [("declared here", draft.entry.span)]
                )
            found[keyword] = int(amount or 1)
            if amount:
                spans[keyword] = item.span
        return found

    def _read_map(self, written: Written, form: Form) -> Map | None:
        node = written.node
        self._declare_layers(node.mapping("legend"), written, form.kind.id)
        legends = [*form.legends, node.mapping("legend")]
        legend = {
            symbol: tuple(layer.text for layer in found.scalars(symbol))
            for found in legends
            for symbol in found
        }
        damaged = form.is_damaged or node.dropped or any(found.dropped for found in legends)
        self._context.give_up_on_dropped(node)
        report, cells = self._context.report, node.text("cells", "squares")
        tiling, is_drawn = cells.removeprefix("growing "), cells in ("squares", "hexagons")
        if "cells" in node.dropped:
            return None
        if "map" in node and is_drawn:
            return read_map(node["map"], legend, report, trust_legend=not damaged, tiling=tiling)
        if "map" in node:
            message = f"A board of {cells} has no `map`."
            report.error("misplaced-field", message, node.keys["map"].span, "Remove it.")
        elif is_drawn and not damaged:
            hint = "Draw it, or say what else it is made of, as in `cells: places`."
            report.error("missing-field", f"`{written.id}` needs `map`.", written.key.span, hint)
        return growing_map(tiling) if tiling != cells else None


def _without_yielded_keys(written: Written, form: Form) -> Written:
    """A common key loses its usual meaning where the kind has a field of that name."""
    if yielded := [name for name in YIELDING if name in form.slots]:
        return replace(written, node=overlay_keys(written.node, Mapping(written.node.span), without=yielded))
    return written


def _code_of(node: Mapping, form: Form) -> dict[str, Span]:
    texts = {"effect": node.scalar("effect")}
    texts |= {name: node.scalar(name) or slot.default_code for name, slot in form.slots.items() if slot.code}
    return {name: text.span for name, text in texts.items() if text and text.text.strip()}
