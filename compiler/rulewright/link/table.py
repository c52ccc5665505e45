"""What lies on the table apart from the pieces: zones and counters, and the options that set it up."""

from dataclasses import replace
from typing import Any, cast

from rulewright.link.catalog import Catalog
from rulewright.link.context import Context
from rulewright.link.data import DataReader, Domain
from rulewright.link.entries import Written, overlay_keys, read_number, read_truth, wrap_in_key
from rulewright.link.fields import read_domain
from rulewright.link.implied import LINK, PLACE
from rulewright.link.kinds import Kinds
from rulewright.link.typenames import TypeNames
from rulewright.model import types
from rulewright.model.nouns import Counter, Data, Entry, Option, Visible, Zone
from rulewright.model.types import Base
from rulewright.read import Scalar
from rulewright.validate import schema, texts

BOX = "box"


class Table:
    def __init__(
        self, context: Context, kinds: Kinds, catalog: Catalog, names: TypeNames, data: DataReader
    ) -> None:
        self._context, self._kinds, self._names, self._data = context, kinds, names, data
        self.options: dict[str, Option] = {}
        self.counters: dict[str, Counter] = {}
        self.zones: dict[str, Zone] = {}
        self._boards = {
            name: listing.written
            for name, listing in catalog.listings.items()
            if listing.kind.family == "board"
        }

    def link(
        self, game: Entry, options: list[Written], counters: list[Written], zones: list[Written]
    ) -> None:
        for written in self._sound_entries(options, "option"):
            self._keep_entry(self.options, written, self._link_option(written))
        for written in self._sound_entries(counters, "counter"):
            self._keep_entry(
                self.counters, written, self._link_counter(written, {zone.id: zone for zone in zones})
            )
        for written in self._sound_entries(zones, "zone"):
            self._keep_entry(self.zones, written, self._link_zone(written))
        self.zones.setdefault(BOX, Zone(id=BOX, span=game.span, ordered=False))

    def fixes(self, module: Written) -> dict[str, Data]:
        found = {}
        for key, node in module.node.mapping("fixes").pairs():
            if option := self.options.get(self._context.look_up(key, self.options, "option") or ""):
                self._context.check_on(option, frozenset([module.id]), key.span)
                found[option.id] = self._data.read(
                    node, key, Domain(option.type, None, option.min, option.max), or_nothing=False
                )
        return found

    def _sound_entries(self, entries: list[Written], what: str) -> list[Written]:
        claimed = [written for written in entries if self._context.claim("nouns", written.key, what)]
        for written in entries:
            if written not in claimed:
                self._context.give_up(written.id, written.node)
        return [written for written in claimed if not self._context.is_damaged(written)]

    def _keep_entry(self, section: dict[str, Any], written: Written, entry: Entry | None) -> None:
        if entry:
            section[written.id] = entry
        else:
            self._context.give_up(written.id, written.node)

    def _common_parts(self, written: Written, definition: str) -> dict[str, Any]:
        return self._context.common(written, schema("sections", definition)["properties"])

    def _refuse_key(self, written: Written, name: str, message: str, hint: str = "") -> None:
        self._context.report.error("misplaced-field", message, written.node[name].span, hint)

    def _link_option(self, written: Written) -> Option | None:
        node = written.node
        domain = read_domain(self._context, self._names, written, of_field=True)
        if domain is None:
            return None
        if (
            "type" not in node
            and node.text("default").isalpha()
            and texts.truth(node.text("default")) is not None
        ):
            domain = Domain(types.TRUTH)
        if domain.type.base not in (Base.NUMBER, Base.TRUTH, Base.WORD, Base.DESIGN):
            hint = "It can be `number`, `truth`, a list of words or a kind."
            self._refuse_key(written, "type", f"An option can't be {domain.type.base.value}.", hint)
            return None
        if "default" in node:
            default = self._data.read(node["default"], node.keys["default"], domain, or_nothing=False)
        else:
            default = next(iter(self._data.names(domain.type)), self._data.blank(domain))
        older = None
        if key := node.keys.get("in_older_saves"):
            older = self._data.read(node["in_older_saves"], key, domain, or_nothing=False)
        return Option(
            **self._common_parts(written, "option"),
            type=domain.type,
            default=default,
            min=domain.min,
            max=domain.max,
            in_older_saves=older,
            shown=read_truth(node, "shown", True),
        )

    def _link_counter(self, written: Written, zones: dict[str, Written]) -> Counter | None:
        written = self._by_place(written)
        node, common = written.node, self._common_parts(written, "counter")
        domain = self._counter_domain(written)
        per = self._read_per(node.scalar("per"), common["needs"])
        on = self._read_on(written, domain, zones) if domain and "on" in node else None
        if domain is None or (per is None and "per" in node) or (on is None and "on" in node):
            return None
        visible = self._read_visible(written, "counter")
        if visible is None or (visible != "everyone" and not self._can_be_secret(written, domain, per)):
            return None
        start = (
            self._data.read(node["start"], node.keys["start"], domain)
            if "start" in node
            else self._data.blank(domain)
        )
        if isinstance(start, dict):  # the model has one start for all
            if len(set(start.values())) > 1:
                self._refuse_key(
                    written, "start", "`start` is the same for all.", "Set the others in the first phase."
                )
            start = next(iter(start.values()), self._data.blank(replace(domain, by=None)))
        return Counter(
            **common,
            type=domain.type,
            per=per,
            by=domain.by,
            start=start,
            min=domain.min,
            max=domain.max,
            on=on,
            visible=visible,
            shown=read_truth(node, "shown", True),
        )

    def _by_place(self, counter: Written) -> Written:
        """A place or a link is no piece, so one `per` place is one `by` place."""
        per = counter.node.scalar("per")
        if per is None or per.text not in self._kinds.below(PLACE, LINK):
            return counter
        if "by" in counter.node:
            hint = "Make a counter for each, or put pieces on the places."
            self._refuse_key(counter, "by", f"A counter for each `{per.text}` can't also have `by`.", hint)
        return replace(counter, node=overlay_keys(counter.node, wrap_in_key(per, "by", per), without=["per"]))

    def _read_visible(self, written: Written, what: str) -> Visible | None:
        visible = cast(Visible, written.node.text("visible", "everyone"))
        if visible in ("owner", "others") and "per" not in written.node:
            self._refuse_key(written, "visible", f"This {what} has no owner.", "Add `per: player`.")
            return None
        return visible

    def _can_be_secret(self, written: Written, domain: Domain, per: str | None) -> bool:
        """A bot has to guess what it can't read, so the values must be few enough to list."""
        base = domain.type.base
        if per not in (None, "player"):
            message, hint = "A counter on a piece can't be secret.", "Make it a field of a hidden piece."
        elif base is Base.NUMBER and None in (domain.min, domain.max):
            message, hint = "A secret number needs limits, so that bots can guess it.", "Give it a `max`."
        elif domain.type == types.CELL and written.node.text("on") not in self._boards:
            message, hint = (
                "A secret cell needs its board, so that bots can guess it.",
                "Name one under `on`.",
            )
        elif (
            domain.type == types.CELL
            or base in (Base.NUMBER, Base.TRUTH, Base.PLAYER, Base.DESIGN)
            or (base is Base.WORD and domain.type.names)
        ):
            return True
        else:
            message = f"A secret counter can't be {base.value}."
            hint = "It can be a number, `truth`, `player`, `cell`, a list of words or a design."
        self._refuse_key(written, "visible", message, hint)
        return False

    def _counter_domain(self, written: Written) -> Domain | None:
        domain = read_domain(self._context, self._names, written)
        if domain and domain.type.base in (Base.LIST, Base.ZONE, Base.TEXT):
            hint = "Keep several pieces in a zone, or one value for each word with `by`."
            self._refuse_key(written, "type", f"A counter can't be {domain.type.base.value}.", hint)
            return None
        if domain and domain.type.base is Base.NUMBER and "min" not in written.node:
            if domain.max is not None and domain.max < 0:
                self._refuse_key(
                    written, "max", "`max` is below `min`, which is 0 unless it is given.", "Add `min: none`."
                )
                return None
            return replace(domain, min=0)
        return domain

    def _read_per(self, at: Scalar | None, needs: frozenset[str]) -> str | None:
        if at is None:
            return None
        name = self._context.look_up(at, ["player", *self._kinds.by_id], "kind")
        if name in self._kinds.by_id:
            self._context.check_on(self._kinds.by_id[name], needs, at.span)
        return name

    def _read_on(self, written: Written, domain: Domain, zones: dict[str, Written]) -> str | None:
        if not domain.type.is_region:
            self._refuse_key(
                written, "on", "`on` is for a region, which is drawn on a board.", "Add `type: region`."
            )
            return None
        return self._read_reference(written, "on", self._boards | zones, "board or zone")

    def _read_reference(self, written: Written, key: str, known: dict[str, Written], what: str) -> str | None:
        at = written.node.scalar(key)
        name = self._context.look_up(at, known, what) if at else None
        if at and name:
            used = Entry(id=name, span=known[name].key.span, needs=self._context.needs(known[name]))
            self._context.check_on(used, self._context.needs(written), at.span)
        return name

    def _link_zone(self, written: Written) -> Zone | None:
        node = written.node
        visible = self._read_visible(written, "zone")
        if visible is None:
            return None
        holds = [self._context.look_up(kind, self._kinds.by_id, "kind") for kind in node.scalars("holds")]
        board = self._read_board(written)
        if None in holds or (board is None and "board" in node):
            return None
        return Zone(
            **self._common_parts(written, "zone"),
            per_player="per" in node,
            visible=visible,
            ordered=read_truth(node, "ordered", visible != "owner"),
            holds=tuple(filter(None, holds)),
            capacity=read_number(node, "capacity"),
            in_play=read_truth(node, "in_play"),
            board=board,
        )

    def _read_board(self, written: Written) -> str | None:
        at = written.node.scalar("board")
        if at is None:
            return None
        holders = {name: counter for name, counter in self.counters.items() if self._holds_board(counter)}
        if at.text in self.counters and at.text not in holders and at.text not in self._boards:
            hint = "Give that counter `type: board design`."
            self._refuse_key(written, "board", f"The counter `{at.text}` doesn't hold a board design.", hint)
            return None
        if at.text in self._boards:
            return self._read_reference(written, "board", self._boards, "board")
        name = self._context.look_up(at, [*self._boards, *holders], "board")
        if name in holders:
            self._context.check_on(holders[name], self._context.needs(written), at.span)
        return name

    def _holds_board(self, counter: Counter) -> bool:
        families = {
            self._kinds.by_id[kind].family for kind in counter.type.names if kind in self._kinds.by_id
        }
        return counter.type.base is Base.DESIGN and families <= {"board"}
