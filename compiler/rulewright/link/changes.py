"""What modules `change` and `remove`.

change: {castle: {price: 8}}      becomes a Revision of `castle`, which holds while its module is on
"""

from collections.abc import Iterator
from dataclasses import replace

from rulewright.diagnostics import Span
from rulewright.link.context import Context
from rulewright.link.designs import Designs
from rulewright.link.documents import Document
from rulewright.link.entries import Written, overlay_keys, read_truth, wrap_in_key
from rulewright.link.fields import Fields
from rulewright.link.linked import Draft
from rulewright.model.nouns import Design, Entry, Revision
from rulewright.read import Mapping, Node, Scalar
from rulewright.read.scalars import WholeFile
from rulewright.validate import schema
from rulewright.validate.derived import change_schema
from rulewright.validate.keys import regroup_stray_fields
from rulewright.validate.schemas import Schema
from rulewright.validate.texts import folded

_ABOUT_THE_CHANGE = ("with", "source", "sources")


class Changes:
    def __init__(self, context: Context, fields: Fields, designs: Designs, drafts: list[Draft]) -> None:
        self._context, self._fields, self._designs = context, fields, designs
        self._values = {draft.entry.id: draft for draft in drafts if draft.section == "values"}
        self._made: dict[tuple[str, str, bool], list[tuple[frozenset[str], Span]]] = {}
        self._correcting = {
            head.owner for head in context.library.heads("module") if read_truth(head.node, "corrects")
        }
        self.revisions: dict[str, list[Revision]] = {}
        self.amendments: list[Draft] = []
        for document in context.documents:
            if document.role != "translation" and self._may_change(document):
                for key, node in self._written_changes(document):
                    self._apply_change(key, node, document)
                for key in document.node.scalars("remove"):
                    self._apply_removal(Written(key, Mapping(key.span), document))
        for revisions in self.revisions.values():
            revisions.sort(key=lambda revision: self._rank_of(revision.module, revision.needs))
        self.amendments.sort(key=lambda draft: self._rank_of(draft.entry.module, draft.entry.needs))

    def _rank_of(self, module: str | None, needs: frozenset[str]) -> tuple[bool, int]:
        """Later wins: corrections come first, and a change comes after those that it builds on."""
        return module not in self._correcting, len(self._context.implied(needs))

    def _may_change(self, document: Document) -> bool:
        module = self._context.modules.get(document.owner or "")
        for name in ("change", "remove"):
            if name in document.node and document.owner is None:
                hint = "Edit the designs themselves, or start this file with `module:` and an id."
                message = f"Only a module can have `{name}`."
                self._context.report.error("misplaced-field", message, document.node.keys[name].span, hint)
            elif name in document.node and module and module.per_player:
                message = f"`{name}` would reach every player, and this module is for one."
                hint = "Use a rule instead, such as `replace hand_size with 7`."
                self._context.report.error("misplaced-field", message, document.node.keys[name].span, hint)
        return document.owner is not None

    def _written_changes(self, document: Document) -> Iterator[tuple[Scalar, Node]]:
        library, file = self._context.library, document.node.scalar("change")
        if file is None:
            keys = {*self._fields.by_id, "count", "name", "text"} - self._values.keys()
            yield from regroup_stray_fields(document.node.mapping("change"), keys, library.report).pairs()
        elif path := library.file(file, document):
            from rulewright.read.tables import read_changes

            changes = read_changes(path, library.report, document.root.name(path), library.sources)
            library.as_written[document.path].append(changes)
            yield from changes.pairs()

    def _apply_change(self, key: Scalar, node: Node, document: Document) -> None:
        designs = self._designs.by_id
        known = designs if key.text in designs else designs.keys() | self._values.keys()
        name = self._context.look_up(key, known, "design or value")
        if name is None or (name != key.text and folded(key.text) != name):
            return
        key = key if key.text == name else key.respelt(name)
        is_value = name not in designs or (
            name in self._values and (not isinstance(node, Mapping) or "is" in node)
        )
        if is_value and not isinstance(node, Mapping):
            node = wrap_in_key(key, "is", node)
        if not isinstance(node, Mapping):
            hint = f"Write the fields that change: `{name}: {{price: 5}}`."
            self._context.report.error("wrong-value", f"What changes about `{name}`?", key.span, hint)
        elif is_value:
            self._change_value(Written(key, node, document), self._values[name])
        else:
            self._change_design(Written(key, node, document), designs[name])

    def _change_value(self, written: Written, value: Draft) -> None:
        node = self._context.validator.read(written.node, _amendment_schema(), written.key)
        if isinstance(node, Mapping) and (code := node.scalar("is")):
            common = self._context.common(replace(written, node=node))
            entry = replace(Entry(**common), needs=common["needs"] | value.entry.needs)
            self._note_change(written, "is", entry.needs, written.key.span)
            self.amendments.append(replace(value, entry=entry, code=code.span, amends=True))

    def _change_design(self, written: Written, design: Design) -> None:
        needs = self._designs.needs(written) | design.needs
        form = self._fields.form(design.kind, needs)
        tidy = self._designs.validated(written, form, change_schema(form.schema))
        if tidy is None:
            return
        self._doubt_signs(written.node, design)
        original = self._designs.written[design.id]
        changes = overlay_keys(tidy.node, Mapping(tidy.node.span), without=_ABOUT_THE_CHANGE)
        outdated = ["text"] if "effect" in changes else []
        merged = replace(original, node=overlay_keys(original.node, changes, without=outdated))
        new = self._designs.build(merged, form, needs)
        if new is None:
            return
        changed = [name for name in changes if not _is_same_drawing(name, changes[name], design, new)]
        for name in changed:
            self._note_change(written, name, needs, changes[name].span)
        sources = dict.fromkeys(changed, self._context.source(tidy)) | self._context.sources(
            tidy.node, changed
        )
        if changed:
            self._add_revision(
                design, written, needs, replace(new, sources={**design.sources, **sources}), changed
            )

    def _doubt_signs(self, changes: Mapping, design: Design) -> None:
        for name, value in changes.items():
            old = design.count if name == "count" else design.fields.get(name)
            if type(old) is int and old > 0 and isinstance(value, Scalar) and value.text.startswith("+"):
                message = f"This makes `{name}` {value.text[1:]}. It doesn't add to the {old} that is there."
                hint = "Write the new figure, without a sign."
                self._context.report.warning("likely-slip", message, value.span, hint)

    def _apply_removal(self, written: Written) -> None:
        design = self._designs.by_id.get(
            self._context.look_up(written.key, self._designs.by_id, "design") or ""
        )
        if design:
            self._add_revision(design, written, self._context.needs(written) | design.needs, None, [])

    def _add_revision(
        self, design: Design, written: Written, needs: frozenset[str], new: Design | None, changed: list[str]
    ) -> None:
        assert written.document.owner
        revision = Revision(
            module=written.document.owner,
            needs=needs,
            span=written.key.span,
            design=new,
            changed=tuple(changed),
        )
        self.revisions.setdefault(design.id, []).append(revision)

    def _note_change(self, written: Written, field: str, needs: frozenset[str], at: Span) -> None:
        """Record a change, and report another that could apply with it while neither builds on the other."""
        context, target = self._context, written.id
        earlier = self._made.setdefault((target, field, written.document.owner in self._correcting), [])
        for other, span in earlier:
            ours, theirs = context.implied(needs), context.implied(other)
            if (
                context.can_be_on(needs | other)
                and not (ours < theirs or theirs < ours)
                and context.library.is_whole
            ):
                what = f"`{target}`" if field == "is" else f"`{field}` of `{target}`"
                message, hint = f"{what} is changed twice.", "Keep one of the two."
                if ours != theirs:
                    one, another = min(needs - theirs), min(other - ours)
                    message = f"`{another}` and `{one}` both change {what}, and can be on together."
                    hint = f"Give `{one}` `requires: {another}` so that it wins, or `excludes: {another}`."
                context.report.error("conflicting-change", message, at, hint, [("also changed here", span)])
                break
        earlier.append((needs, at))


def _is_same_drawing(name: str, written: Node, old: Design, new: Design) -> bool:
    """A file that is handed out for correcting, and comes back untouched, corrects nothing."""
    if not isinstance(written, WholeFile):
        return False
    return old.map.rows == new.map.rows if old.map and new.map else old.fields[name] == new.fields[name]


def _amendment_schema() -> Schema:
    value: Schema = schema("sections", "value")["anyOf"][-1]
    return value | {"properties": {name: value["properties"][name] for name in ("is", *_ABOUT_THE_CHANGE)}}
