"""Holding nodes to a JSON Schema.

A text has no type until its schema gives it one, so this walks both together. Each converted value is then
judged by `jsonschema`, once for each distinct text. What comes out is a tidy copy: numbers in plain digits,
truths as `yes` or `no`, choices and misspelt keys as the schema spells them, and the mistakes left out.
"""

import re
from collections.abc import Collection
from functools import cached_property
from typing import Any

from jsonschema import Draft202012Validator

from rulewright import limits
from rulewright.diagnostics import Report, Span, nearest, one_slip_from
from rulewright.read.nodes import Mapping, Node, Scalar, Sequence, plain
from rulewright.read.slips import QUOTE_IT
from rulewright.validate import complaints, keys, texts
from rulewright.validate.complaints import Complaint, branches_of, choices_of, listed, types_of
from rulewright.validate.schemas import Schema

_ASSERTIONS = {
    *("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"),
    *("pattern", "minLength", "maxLength"),
    *("minItems", "maxItems", "uniqueItems", "minProperties", "maxProperties", "dependentRequired", "not"),
}
_ANYTHING: Schema = {}


class _Rule:
    """One schema, with what is asked of it for every value worked out once."""

    def __init__(self, schema: Schema) -> None:
        self.schema = schema
        self.types = types_of(schema)
        self.reads = schema.get("x-reads")
        self.branches = branches_of(schema)
        self.is_choice = "enum" in schema or "const" in schema
        self.is_open = self.reads == "later" or not (self.types or self.is_choice or self.branches[1:])
        assertions = {key: schema[key] for key in _ASSERTIONS.intersection(schema)}
        self.judge = Draft202012Validator(assertions) if assertions else None
        self.is_free_text = "string" in self.types and not (assertions or self.is_choice)
        entry = schema.get("additionalProperties")
        is_section = isinstance(entry, dict) and "x-reads" not in entry
        self.entry_fields = entry.get("properties", ()) if entry and is_section else ()
        self.verdicts: dict[str, str | Complaint] = {}

    @cached_property
    def choices(self) -> dict[str, str]:
        names = [str(choice) for choice in choices_of(self.schema)]
        return {texts.folded(name): name for name in names} | {name: name for name in names}

    def verdict(self, text: str) -> str | Complaint:
        """The text in its tidy form, or what is wrong with it."""
        if text not in self.verdicts:
            self.verdicts[text] = self._verdict(text)
        return self.verdicts[text]

    def _verdict(self, text: str) -> str | Complaint:
        value = self._converted(text.strip() or text)
        if value is None:
            return complaints.unfit(text, self.schema)
        if isinstance(value, bool):
            return "yes" if value else "no"
        if not isinstance(value, str) and abs(value) > limits.NUMBER:
            return Complaint("over-limit", f"{{what}} is over the limit of {limits.NUMBER:,}.")
        if error := self.judge and next(self.judge.iter_errors(value), None):
            return complaints.broken_rule(str(error.validator), error.validator_value, text, self.schema)
        return str(value)

    def _converted(self, text: str) -> str | float | None:
        if self.types == ["boolean"]:
            return texts.truth(text)
        if self.is_choice:
            choices = self.choices
            return (
                choices.get(text)
                or choices.get(texts.folded(text))
                or choices.get(str(texts.whole_number(text)))
            )
        if "string" in self.types:
            return text
        if "number" in self.types:
            return texts.number(text)
        return texts.whole_number(text) if "integer" in self.types else None


class Validator:
    def __init__(self, report: Report) -> None:
        self._report = report
        self._rules: dict[int, _Rule] = {}

    def read(
        self, node: Node, schema: Schema, key: Scalar | None = None, excused: Collection[str] = ()
    ) -> Node | None:
        """The tidy node, or None after reporting. It is under `key`, and may have `excused` keys."""
        rule = self._rule(schema)
        if rule.is_open:
            return node
        if isinstance(node, Scalar):
            return self._scalar(node, rule, key)
        if len(rule.branches) > 1:
            rule = self._branch(node, rule)
        if isinstance(node, Mapping) and "object" in rule.types:
            return self._mapping(node, rule, key, excused)
        if isinstance(node, Sequence) and rule.reads == "code":
            return node.written or self._complain(complaints.wrong_shape(node, schema), node, key)
        if isinstance(node, Sequence) and "array" in rule.types:
            return self._list(node, rule, key)
        return self._complain(complaints.wrong_shape(node, schema), node, key)

    def _rule(self, schema: Schema) -> _Rule:
        rule = self._rules.get(id(schema))
        if rule is None:
            rule = self._rules[id(schema)] = _Rule(schema)  # it keeps the schema alive, and so its id
        return rule

    def _branch(self, node: Mapping | Sequence, rule: _Rule) -> _Rule:
        """The alternative that was meant, so that a mistake is only held against that one."""
        shape = "object" if isinstance(node, Mapping) else "array"
        fitting = [found for branch in rule.branches if shape in (found := self._rule(branch)).types]
        if isinstance(node, Mapping) and len(fitting) > 1:
            return max(fitting, key=lambda found: _likeness(node, found.schema))
        return fitting[0] if fitting else rule

    def _scalar(self, node: Scalar, rule: _Rule, key: Scalar | None) -> Node | None:
        if not node.text and node.is_blank:
            return self._blank(node, rule, key)
        if rule.reads == "list" or rule.types == ["array"]:
            items = texts.as_list(node) if rule.reads == "list" else Sequence(node.span, [node])
            return self._list(items, rule, key)
        if rule.reads == "pairs":
            if pairs := texts.as_pairs(node):
                return self._mapping(pairs, rule, key, ())
            return self._complain(complaints.unfit(node.text, rule.schema), node, key)
        if rule.is_free_text:
            if rule.reads == "prose" and (comment := node.comment()):
                message = "Everything from `#` on is a comment, and is left out of the text."
                self._report.warning("cut-by-comment", message, comment, QUOTE_IT)
            return node
        if len(rule.branches) > 1:
            return self._either(node, rule, key)
        verdict = rule.verdict(node.text)
        if isinstance(verdict, Complaint):
            return self._complain(verdict, node, key)
        return node if verdict == node.text else node.respelt(verdict)

    def _either(self, node: Scalar, rule: _Rule, key: Scalar | None) -> Node | None:
        complaint = None
        for branch in map(self._rule, rule.branches):
            splits = branch.reads == "list" or (branch.reads == "pairs" and texts.as_pairs(node))
            verdict = "" if splits else branch.verdict(node.text)
            if isinstance(verdict, str):
                return self._scalar(node, branch, key)
            if verdict.code in ("out-of-range", "over-limit"):
                complaint = verdict
        return self._complain(complaint or complaints.unfit(node.text, rule.schema), node, key)

    def _blank(self, node: Scalar, rule: _Rule, key: Scalar | None) -> Node | None:
        for branch in map(self._rule, rule.branches):
            if "null" in branch.types and not node.comment() and not branch.schema.get("required"):
                return Sequence(node.span) if "array" in branch.types else Mapping(node.span)
        if "object" in rule.types and rule.schema.get("required"):
            return self._mapping(Mapping(node.span), rule, key, ())
        return self._complain(complaints.blank(node, rule.schema), key or node, key)

    def _list(self, node: Sequence, rule: _Rule, key: Scalar | None) -> Sequence | None:
        items = [self.read(item, rule.schema.get("items", _ANYTHING), key) for item in node]
        tidy = Sequence(node.span, [item for item in items if item is not None])
        return tidy if len(tidy.items) == len(items) and self._judged(tidy, rule, key) else None

    def _mapping(
        self, node: Mapping, rule: _Rule, owner: Scalar | None, excused: Collection[str]
    ) -> Mapping | None:
        if rule.entry_fields:
            node = keys.regrouped(node, rule.entry_fields, self._report)
        schema, tidy = rule.schema, Mapping(node.span)
        known = schema.get("properties", _ANYTHING)
        tidy.dropped |= node.dropped
        puzzled = False
        for written, value in node.pairs():
            key, part = written, known.get(written.text)
            if part is None and written.text not in excused:
                key, part = self._other(written, node, schema, owner)
                puzzled |= part is None
            found = None if part is None else self.read(value, part, key)
            if found is None:
                tidy.dropped[key.text] = value
            else:
                tidy.put(key, found)
        missing = [
            name for name in schema.get("required", ()) if name not in tidy and name not in tidy.dropped
        ]
        if missing and not puzzled:  # a key that wasn't understood may be the missing one
            self._missing(missing, schema, owner, node.span)
        for name in missing:
            tidy.dropped[name] = Mapping(node.span)
        return tidy if tidy.dropped or self._judged(tidy, rule, owner) else None

    def _other(
        self, key: Scalar, node: Mapping, schema: Schema, owner: Scalar | None
    ) -> tuple[Scalar, Schema | None]:
        """The key that is meant by one that isn't among the properties, and its schema."""
        for pattern, part in schema.get("patternProperties", _ANYTHING).items():
            if re.search(pattern, key.text):
                return key, part
        other = schema.get("additionalProperties", True)
        if other is False:
            return self._unknown(key, node, schema, owner)
        part = _ANYTHING if other is True else other
        if "propertyNames" not in schema:
            return key, part
        names = self._rule(schema["propertyNames"])
        verdict = names.verdict(key.text) if names.types else key.text
        if isinstance(verdict, str):
            return (key if verdict == key.text else key.respelt(verdict)), part
        self._report.error(verdict.code, verdict.message.replace("{what}", "This", 1), key.span, verdict.hint)
        return key, None

    def _unknown(
        self, key: Scalar, node: Mapping, schema: Schema, owner: Scalar | None
    ) -> tuple[Scalar, Schema | None]:
        name, value, known = key.text, node[key.text], schema.get("properties", _ANYTHING)
        first, _, rest = name.partition(" ")
        is_sentence = bool(rest) and keys.is_blank(value)
        if is_sentence and first in known and first not in node:
            message = f"A colon is missing after `{first}`."
            self._report.error("bad-yaml", message, key.span, f"Write `{first}: {rest}`.")
            return key.respelt(first), None
        meant = None if is_sentence else keys.meant_key(name, [other for other in known if other not in node])
        if meant:
            hint = f"Did you mean `{meant}`?"
        else:
            hint = keys.advice(key, node, known, owner) or keys.all_fields(
                known, schema.get("x-otherwise", "")
            )
        self._report.error("unknown-field", f"Unknown field {complaints.shown(name)}.", key.span, hint)
        if meant is None:
            return key, None
        if isinstance(value, Scalar) or not one_slip_from(name.casefold(), [meant]):
            # Then a value that doesn't suit the key says more about the guess than about itself.
            Validator(trial := Report()).read(value, known[meant], key)
            return key.respelt(meant), None if trial.failed else known[meant]
        return key.respelt(meant), known[meant]

    def _missing(self, names: list[str], schema: Schema, owner: Scalar | None, start: Span) -> None:
        expected = complaints.expectation(schema.get("properties", _ANYTHING).get(names[0], _ANYTHING))
        what, hint = _what(owner), f"Add `{names[0]}:` with {expected}."
        if start.place.sheet is not None:
            what, hint = "This row", f"Give it {expected}, in a column headed `{names[0]}`."
        self._report.error(
            "missing-field", f"{what} needs {listed(names, 'and')}.", owner.span if owner else start, hint
        )

    def _judged(self, node: Mapping | Sequence, rule: _Rule, key: Scalar | None) -> bool:
        data: Any = rule.judge and plain(node)
        if error := rule.judge and next(rule.judge.iter_errors(data), None):
            self._complain(
                complaints.wrong_size(str(error.validator), error.validator_value, rule.schema), node, key
            )
        return not error

    def _complain(self, complaint: Complaint, node: Node, key: Scalar | None) -> Node | None:
        is_block = key and not isinstance(node, Scalar) and node.span.place.line != key.span.place.line
        at = key if key and is_block else node
        self._report.error(
            complaint.code, complaint.message.replace("{what}", _what(key), 1), at.span, complaint.hint
        )
        return None


def _likeness(node: Mapping, schema: Schema) -> float:
    """How well a mapping's keys fit a schema: best with all that it requires, worst with none."""
    if not (required := schema.get("required")):
        return 0.5
    # Only texts count, so that a card whose id is `table` doesn't make its section a table.
    written = [name for name, value in node.items() if not isinstance(value, Mapping)]
    return sum(nearest(name, written) is not None for name in required) / len(required)


def _what(key: Scalar | None) -> str:
    return complaints.shown(key.text) if key else "This file"
