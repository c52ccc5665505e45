"""Holding nodes to a JSON Schema.

A text has no type until its schema gives it one, so this walks both together. The walk sees to types,
choices and keys, where a designer needs more than a verdict; `jsonschema` judges every other keyword. What
comes out is a tidy copy, without the mistakes, which are reported:

    {capacity: 1 000, ordered: Oui, visble: Owner}   becomes   {capacity: 1000, ordered: yes, visible: owner}
"""

from collections.abc import Collection

from rulewright.diagnostics import Report, Span, Suggestion, listed, one_slip_from
from rulewright.read.nodes import Mapping, Node, Scalar, Sequence
from rulewright.read.slips import QUOTE_IT
from rulewright.validate import complaints, keys, texts
from rulewright.validate.compiled import ANYTHING, CompiledSchema
from rulewright.validate.complaints import Complaint
from rulewright.validate.schemas import Schema


class Validator:
    def __init__(self, report: Report) -> None:
        self._report = report
        self._compiled: dict[int, CompiledSchema] = {}  # each keeps its schema alive, and so its id

    def read(
        self, node: Node, schema: Schema, key: Scalar | None = None, excused: Collection[str] = ()
    ) -> Node | None:
        """The tidy node, or None after reporting. It is under `key`, and may have `excused` keys."""
        if id(schema) not in self._compiled:
            self._compiled[id(schema)] = CompiledSchema(schema)
        return self._read_node(node, self._compiled[id(schema)], key, excused)

    def _read_node(
        self, node: Node, against: CompiledSchema, key: Scalar | None, excused: Collection[str] = ()
    ) -> Node | None:
        if against.reads == "later":
            return node
        if against.is_untyped:
            tidy: Node | None = node
        elif isinstance(node, Scalar):
            tidy = self._read_scalar(node, against, key)
        else:
            tidy = self._read_collection(node, against, key, excused)
        if tidy is None or against.judge is None:
            return tidy
        if isinstance(tidy, Scalar) and against.types and not against.alternatives:
            return tidy  # `check_text` has asked the library
        return self._ask_library(tidy, against, key)

    def _ask_library(self, tidy: Node, against: CompiledSchema, key: Scalar | None) -> Node | None:
        if _has_mistakes(tidy):
            return tidy  # what was left out could be the cause of any further error
        error = against.find_error(against.to_json(tidy))
        if error is None:
            return tidy
        return self._complain(complaints.schema_refusal(error, against.schema), tidy, key)

    def _read_collection(
        self, node: Mapping | Sequence, against: CompiledSchema, key: Scalar | None, excused: Collection[str]
    ) -> Node | None:
        if meant := against.choose_alternative(node):
            return self._read_node(node, meant, key, excused)
        if isinstance(node, Mapping):
            if "object" in against.types:
                return self._read_mapping(node, against, key, excused)
        elif against.reads == "code":
            if node.written:
                return self._read_scalar(node.written, against, key)
        elif "array" in against.types:
            return self._read_list(node, against, key)
        return self._complain(complaints.wrong_shape(node, against.schema), node, key)

    def _read_scalar(self, node: Scalar, against: CompiledSchema, key: Scalar | None) -> Node | None:
        if not node.text and node.is_blank:
            return self._read_blank(node, against, key)
        if against.reads == "list":
            return self._read_list(texts.as_list(node), against, key)
        if against.types == ["array"]:
            return self._read_list(Sequence(node.span, [node]), against, key)
        if against.reads == "pairs":
            if pairs := texts.as_pairs(node):
                return self._read_mapping(pairs, against, key, ())
            return self._complain(complaints.unfit_text(node.text, against.schema), node, key)
        if against.reads == "prose" and (comment := node.comment()):
            message = "Everything from `#` on is a comment, and is left out of the text."
            self._report.warning("cut-by-comment", message, comment, QUOTE_IT)
        if against.is_free_text:
            return node
        if against.alternatives:
            return self._read_first_alternative(node, against, key)
        verdict = against.check_text(node.text)
        if isinstance(verdict, Complaint):
            return self._complain(verdict, node, key)
        if verdict == node.text or against.reads in ("prose", "code"):  # these keep each character's place
            return node
        return node.respelt(verdict)

    def _read_first_alternative(
        self, node: Scalar, against: CompiledSchema, key: Scalar | None
    ) -> Node | None:
        complaint = None
        for branch in against.alternatives:
            if branch.reads == "list" or (branch.reads == "pairs" and texts.as_pairs(node)):
                return self._read_node(node, branch, key)
            verdict = branch.check_text(node.text)
            if isinstance(verdict, str):
                return self._read_node(node, branch, key)
            if verdict.code in ("out-of-range", "over-limit"):
                complaint = verdict
        return self._complain(complaint or complaints.unfit_text(node.text, against.schema), node, key)

    def _read_blank(self, node: Scalar, against: CompiledSchema, key: Scalar | None) -> Node | None:
        for branch in against.alternatives or [against]:
            if "null" in branch.types and not node.comment() and not branch.schema.get("required"):
                return Sequence(node.span) if "array" in branch.types else Mapping(node.span)
        if "object" in against.types and against.schema.get("required"):
            return self._read_mapping(Mapping(node.span), against, key, ())
        return self._complain(complaints.blank_value(node, against.schema), key or node, key)

    def _read_list(self, node: Sequence, against: CompiledSchema, key: Scalar | None) -> Sequence | None:
        items = [self._read_node(item, against.items, key) for item in node]
        if None in items:
            return None
        return Sequence(node.span, [item for item in items if item is not None])

    def _read_mapping(
        self, node: Mapping, against: CompiledSchema, owner: Scalar | None, excused: Collection[str]
    ) -> Mapping:
        if against.entry_fields:
            node = keys.regroup_stray_fields(node, against.entry_fields, self._report)
        tidy, known = Mapping(node.span), against.properties
        tidy.dropped |= node.dropped
        has_unknown_key = False
        for written, value in node.pairs():
            key, part = written, known.get(written.text)
            if part is None and written.text not in excused:
                key, part = self._read_other_key(written, node, against, owner)
                has_unknown_key |= part is None
            found = None if part is None else self._read_node(value, part, key)
            if found is None:
                tidy.dropped[key.text] = value
            else:
                tidy.put(key, found)
        required = against.schema.get("required", ())
        missing = [name for name in required if name not in tidy and name not in tidy.dropped]
        if missing and not has_unknown_key:  # a key that wasn't understood may be the missing one
            self._report_missing(missing, against.schema, owner, node.span)
        for name in missing:
            tidy.dropped[name] = Mapping(node.span)
        return tidy

    def _read_other_key(
        self, key: Scalar, node: Mapping, against: CompiledSchema, owner: Scalar | None
    ) -> tuple[Scalar, CompiledSchema | None]:
        """The key that is meant by one that isn't among the properties, and its schema."""
        part = against.schema_of_key(key.text)
        if part is None:
            return self._report_unknown_key(key, node, against, owner)
        if "propertyNames" not in against.schema:
            return key, part
        verdict = against.key_names.check_text(key.text)
        if isinstance(verdict, Complaint):
            message = verdict.message.replace("{what}", "This", 1)
            self._report.error(verdict.code, message, key.span, verdict.hint)
            return key, None
        if verdict != key.text:
            key = key.respelt(verdict)
        return key, part

    def _report_unknown_key(
        self, key: Scalar, node: Mapping, against: CompiledSchema, owner: Scalar | None
    ) -> tuple[Scalar, CompiledSchema | None]:
        name, value, known = key.text, node[key.text], against.properties
        first, _, rest = name.partition(" ")
        is_sentence = bool(rest) and keys.is_blank(value)
        if is_sentence and first in known and first not in node:
            message = f"A colon is missing after `{first}`."
            self._report.error("bad-yaml", message, key.span, f"Write `{first}: {rest}`.")
            return key.respelt(first), None
        message = f"Unknown field {complaints.quote_briefly(name)}."
        meant = keys.meant_key(name, [other for other in known if other not in node])
        if is_sentence or meant is None:
            otherwise = against.schema.get("x-otherwise", "")
            hint = keys.advise_on_key(key, node, known, owner) or keys.all_fields(known, otherwise)
            self._report.error("unknown-field", message, key.span, hint)
            return key, None
        self._report.error("unknown-field", message, key.span, Suggestion(name, meant))
        if isinstance(value, Scalar) or not one_slip_from(name.casefold(), [meant]):
            # Then a value that doesn't suit the key says more about the guess than about itself.
            trial = Report()
            Validator(trial)._read_node(value, known[meant], key)
            if trial.failed:
                return key.respelt(meant), None
        return key.respelt(meant), known[meant]

    def _report_missing(self, names: list[str], schema: Schema, owner: Scalar | None, start: Span) -> None:
        expected = complaints.describe_expected(schema.get("properties", ANYTHING).get(names[0], ANYTHING))
        what, hint = _name_key(owner), f"Add `{names[0]}:` with {expected}."
        if start.place.sheet is not None:
            what, hint = "This row", f"Give it {expected}, in a column headed `{names[0]}`."
        at = owner.span if owner else start
        message = f"{what} needs {listed(names, 'and')}."
        self._report.error("missing-field", message, at, hint, subject=names[0])

    def _complain(self, complaint: Complaint, node: Node, key: Scalar | None) -> Node | None:
        at = node
        if key and not isinstance(node, Scalar) and node.span.place.line != key.span.place.line:
            at = key  # a block has no one place to underline
        message = complaint.message.replace("{what}", _name_key(key), 1)
        self._report.error(complaint.code, message, at.span, complaint.hint)
        return None


def _has_mistakes(tidy: Node) -> bool:
    if isinstance(tidy, Mapping):
        return bool(tidy.dropped) or any(map(_has_mistakes, tidy.values.values()))
    return isinstance(tidy, Sequence) and any(map(_has_mistakes, tidy))


def _name_key(key: Scalar | None) -> str:
    return complaints.quote_briefly(key.text) if key else "This file"
