"""Gathering the designs from YAML and from tables, and finding the kind of each."""

import re
from dataclasses import dataclass, replace

from rulewright.diagnostics import listed
from rulewright.link.context import Context, with_article
from rulewright.link.documents import Document
from rulewright.link.entries import Written, overlay_keys, wrap_in_key
from rulewright.link.kinds import Kinds
from rulewright.model.nouns import Family, Kind
from rulewright.read import Mapping, Node, Scalar, Sequence
from rulewright.validate import schema
from rulewright.validate.derived import DESIGN_SECTIONS, SECTION_KINDS
from rulewright.validate.keys import is_blank, meant_key, regroup_stray_fields


@dataclass(frozen=True, slots=True, eq=False)
class Listing:
    """A design whose fields are yet to be read."""

    written: Written
    kind: Kind


class Catalog:
    def __init__(self, context: Context, kinds: Kinds) -> None:
        self._context, self._kinds = context, kinds
        self._keys = {name: self._keys_of(kind) for name, kind in kinds.by_id.items()}
        self.listings: dict[str, Listing] = {}
        self.lost: list[str] = []  # ids of designs that a mistake has cost
        self._section = ""  # the one that is being read
        for document in context.documents:
            for section, node in document.node.items():
                if section in DESIGN_SECTIONS and document.role != "translation":
                    self._add_section(section, node, document)

    def ids_of(self, kinds: tuple[str, ...]) -> list[str]:
        wanted = set(kinds)
        found = [
            name for name, one in self.listings.items() if not kinds or wanted.intersection(one.kind.lineage)
        ]
        return found + self.lost

    def _keys_of(self, kind: Kind) -> set[str]:
        fields = (written.node.mapping("fields") for written in self._kinds.chain(kind.id))
        return {*schema("sections", kind.family)["properties"], *(name for found in fields for name in found)}

    def _add_section(self, section: str, node: Node, document: Document) -> None:
        family, self._section = DESIGN_SECTIONS[section], section
        if section == "links":
            node = _named_by_their_ends(node)
        designs = self._designs_in(node, family, document)
        self._context.give_up_on_dropped(designs)
        self.lost += designs.dropped
        for key, value in designs.pairs():
            if self._context.claim("designs", key, family):
                self._context.report.names.define("designs", key.text, key.span)
                self._add_listing(key, _of_kind(SECTION_KINDS.get(section), key, value), family, document)
                self._check_section(key, section)

    def _check_section(self, key: Scalar, section: str) -> None:
        root, listing = SECTION_KINDS.get(section), self.listings.get(key.text)
        if root and listing and root not in listing.kind.lineage:
            message = f"`{listing.kind.id}` is no kind of {root}, and this is under `{section}`."
            hint, at = f"Give the kind `is: {root}`.", listing.written.node["kind"].span
            self._context.report.error(
                "wrong-kind", message, at, hint, [("declared here", listing.kind.span)]
            )

    def _add_listing(self, key: Scalar, node: Node, family: Family, document: Document) -> None:
        if is_blank(node):
            node = Mapping(key.span)
        if isinstance(node, Scalar) and re.match(r"[\w-]+:\S", node.text):
            self._context.validator.read(node, {"type": "object"}, key)  # which knows of missing spaces
        elif not isinstance(node, Mapping):
            message = f"`{key.text}` must be {with_article(family)}, with its fields indented under it."
            hint = "To read a spreadsheet, write `table` instead." if key.text in ("file", "from") else ""
            self._context.report.error("wrong-value", message, key.span, hint)
        elif listing := self._make_listing(Written(key, node, document), family):
            self.listings[key.text] = listing
            return
        self.lost.append(key.text)
        self._context.give_up(key.text, node if family == "board" else None)

    def _designs_in(self, node: Node, family: Family, document: Document) -> Mapping:
        if isinstance(node, Scalar):
            return self._read_table(node, None, family, document)
        assert isinstance(node, Mapping)
        if (file := node.scalar("table")) and file.text:
            return self._read_table(file, node, family, document)
        if "table" in node.dropped:
            self._context.library.is_whole = False
            return Mapping(node.span)
        return regroup_stray_fields(node, self._keys_of_family(family), self._context.report)

    def _read_table(self, file: Scalar, spec: Mapping | None, family: Family, document: Document) -> Mapping:
        from rulewright.read.tables import read_table

        library = self._context.library
        path = None if spec and spec.dropped else library.file(file, document)
        if path is None:
            library.is_whole = False
            return Mapping(file.span)
        designs = read_table(
            path,
            spec,
            self._keys_of_family(family),
            library.report,
            document.root.name(path),
            library.sources,
            taken=self.listings,
        )
        library.as_written[document.path].append(designs)
        library.is_whole &= bool(designs.values) or not library.report.failed
        return designs

    def _kinds_in_family(self, family: Family) -> list[str]:
        return [name for name, kind in self._kinds.by_id.items() if kind.family == family]

    def _keys_of_family(self, family: Family) -> set[str]:
        return {key for kind in self._kinds_in_family(family) for key in self._keys[kind]}

    def _make_listing(self, written: Written, family: Family) -> Listing | None:
        node = written.node
        if "kind" not in node:
            return None if "kind" in node.dropped else self._without_kind(written, family)
        if isinstance(node["kind"], Sequence) and len(names := [at.text for at in node.scalars("kind")]) > 1:
            both, parents = "_".join(names), ", ".join(names)
            hint = f"Add `{both}: {{is: [{parents}]}}` under `kinds`, and write `kind: {both}` here."
            message = "A design names one kind, which may itself be several."
            self._context.report.error("wrong-value", message, node["kind"].span, hint)
            return None
        at = self._context.validator.read(node["kind"], schema("common", "text"), node.keys["kind"])
        name = self._kind_named(at, family) if isinstance(at, Scalar) else None
        if name is None:
            return None
        if name != node.text("kind"):
            written = replace(
                written,
                node=overlay_keys(node, wrap_in_key(node.keys["kind"], "kind", written.key.respelt(name))),
            )
        return Listing(written, self._kinds.by_id[name])

    def _kind_named(self, at: Scalar, family: Family) -> str | None:
        kind = self._kinds.by_id.get(at.text)
        if kind is None:
            return self._context.look_up(at, self._kinds_in_family(family), f"kind of {family}")
        if kind.family != family:
            message = f"`{kind.id}` is a kind of {kind.family}, and this is under `{self._section}`."
            parent = SECTION_KINDS.get(self._section, family)
            hint = f"Move it to `{kind.family}s`, or give the kind `is: {parent}`."
            self._context.report.error("wrong-kind", message, at.span, hint, [("declared here", kind.span)])
            self._context.give_up(kind.id)
            return None
        self._context.looked_up.append(("kind", kind.id, at))
        return kind.id

    def _without_kind(self, written: Written, family: Family) -> Listing | None:
        """It is of the plain family, unless its fields show that `kind` is misspelt or forgotten."""
        node = written.node
        strange = [name for name in node if name not in self._keys[family]]
        for name in strange:
            key, _, rest = name.partition(" ")  # in braces, `kind resource` is one key
            if meant_key(key, ["kind"]) and (meant := rest or node.text(name)) in self._kinds_in_family(
                family
            ):
                return Listing(written, self._kinds.by_id[meant])
        known = (
            {kind: len(self._keys[kind].intersection(strange)) for kind in self._kinds_in_family(family)}
            if strange
            else {}
        )
        fitting = [kind for kind, n in known.items() if n == max(known.values()) and n * 2 > len(strange)]
        if not fitting:
            return Listing(written, self._kinds.by_id[family])
        what, hint = f"`{written.id}`", f"Add {listed(f'kind: {kind}' for kind in fitting)}."
        if node.span.place.sheet is not None:
            what = "This row"
            hint = f"Write {listed(fitting)} in a column headed `kind`, or give the whole table a `kind`."
        message = f"{what} needs `kind`, since a plain {family} has no `{strange[0]}`."
        self._context.report.error("missing-field", message, written.key.span, hint, subject=strange[0])
        return None


def _of_kind(kind: str | None, key: Scalar, node: Node) -> Node:
    """The entry, with the kind of its section unless it names one."""
    if kind is None or not (is_blank(node) or isinstance(node, Mapping)):
        return node
    default = wrap_in_key(key, "kind", key.respelt(kind))
    return overlay_keys(default, node) if isinstance(node, Mapping) else default


def _named_by_their_ends(section: Node) -> Node:
    """A table of links needs no column of names, unless it has settings of its own for that."""
    spec = wrap_in_key(section, "table", section) if isinstance(section, Scalar) else section
    if not isinstance(spec, Mapping) or not (file := spec.scalar("table")) or "columns" in spec:
        return section
    defaults = wrap_in_key(file, "unnamed", file.respelt("{from}–{to}"))
    defaults.put(file.respelt("number_repeats"), file.respelt("yes"))
    return overlay_keys(defaults, spec)
