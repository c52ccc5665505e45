"""One schema, prepared once for all the values that are held to it.

It reads a text as the declared type, and has `jsonschema` judge every keyword that the validator's walk
doesn't cover:

    count = CompiledSchema({"type": "integer", "maximum": 2000})
    count.check_text("1 000")    # "1000"
    count.check_text("3000")     # Complaint("out-of-range", "{what} must be at most 2000, not 3000.")
"""

import re
from functools import cached_property
from typing import Any

from jsonschema import Draft202012Validator, ValidationError

from rulewright import limits
from rulewright.diagnostics import nearest
from rulewright.read.nodes import Mapping, Node, Scalar, Sequence
from rulewright.validate import complaints, texts
from rulewright.validate.complaints import Complaint, branches_of, choices_of, types_of
from rulewright.validate.schemas import Schema, constraints_of

ANYTHING: Schema = {}
_WALKED = {
    "type",
    "enum",
    "const",
    "items",
    "properties",
    "additionalProperties",
    "propertyNames",
    "required",
}
_DIGITS = re.compile(r"-?[0-9]{1,100}")


class CompiledSchema:
    def __init__(self, schema: Schema) -> None:
        self.schema = schema
        self.types = types_of(schema)
        self.reads = schema.get("x-reads")
        self.is_choice = "enum" in schema or "const" in schema
        self.alternatives: list[CompiledSchema] = []
        if not self.types:  # otherwise the type says how to read a value, and the library tries the rest
            self.alternatives = [CompiledSchema(part) for part in branches_of(schema) if part is not schema]
        self.is_untyped = not (self.types or self.alternatives)
        rest = _constraints_left_by_the_walk(schema)
        self.judge = Draft202012Validator(rest) if rest else None
        self.is_free_text = "string" in self.types and not (rest or self.is_choice)
        self._verdicts: dict[str, str | Complaint] = {}

    @cached_property
    def properties(self) -> dict[str, "CompiledSchema"]:
        return {name: CompiledSchema(part) for name, part in self.schema.get("properties", {}).items()}

    @cached_property
    def items(self) -> "CompiledSchema":
        return CompiledSchema(self.schema.get("items") or ANYTHING)

    @cached_property
    def key_names(self) -> "CompiledSchema":
        return CompiledSchema(self.schema.get("propertyNames") or ANYTHING)

    @cached_property
    def entry_fields(self) -> list[str]:
        """In a section of entries, the keys that belong one level further in."""
        entry = self._additional
        if entry is None or entry.reads:
            return []
        return list(entry.schema.get("properties", ()))

    @cached_property
    def _additional(self) -> "CompiledSchema | None":
        other = self.schema.get("additionalProperties", True)
        if other is False:
            return None
        return CompiledSchema(ANYTHING if other is True else other)

    @cached_property
    def _choices(self) -> dict[str, Any]:
        exact = {str(choice): choice for choice in choices_of(self.schema)}
        return {texts.folded(name): choice for name, choice in exact.items()} | exact

    def schema_of_key(self, name: str) -> "CompiledSchema | None":
        """What the value under a key is held to; None if there can be no such key."""
        if name in self.properties:
            return self.properties[name]
        for pattern, part in self.schema.get("patternProperties", ANYTHING).items():
            if re.search(pattern, name):
                return CompiledSchema(part)
        return self._additional

    def choose_alternative(self, node: Mapping | Sequence) -> "CompiledSchema | None":
        """The alternative that was meant, so that a mistake is only held against that one."""
        shape = "object" if isinstance(node, Mapping) else "array"
        fitting = [branch for branch in self.alternatives if shape in branch.types or branch.is_untyped]
        if isinstance(node, Mapping) and len(fitting) > 1:
            return max(fitting, key=lambda branch: _measure_likeness(node, branch.schema))
        return next(iter(fitting), None)

    def check_text(self, text: str) -> str | Complaint:
        """The text in its tidy form, or what is wrong with it. A deck repeats its values, so it is kept."""
        if text not in self._verdicts:
            self._verdicts[text] = self._judge_text(text)
        return self._verdicts[text]

    def find_error(self, value: Any) -> ValidationError | None:
        if self.judge is None:
            return None
        return next(self.judge.iter_errors(value), None)

    def to_json(self, tidy: Node) -> Any:
        """A node that was read by this schema, with its numbers and truths as JSON has them."""
        if isinstance(tidy, Scalar):
            fitting = (part for part in self.alternatives if isinstance(part.check_text(tidy.text), str))
            return next(fitting, self)._convert_text(tidy.text)
        meant = self.choose_alternative(tidy) or self
        if isinstance(tidy, Sequence):
            return [meant.items.to_json(item) for item in tidy]
        return {name: (meant.schema_of_key(name) or _UNTYPED).to_json(value) for name, value in tidy.items()}

    def _judge_text(self, text: str) -> str | Complaint:
        value = self._convert_text(text.strip() or text)
        if value is None:
            return complaints.unfit_text(text, self.schema)
        if not isinstance(value, str) and abs(value) > limits.NUMBER:
            return Complaint("over-limit", f"{{what}} is over the limit of {limits.NUMBER:,}.")
        error = self.find_error(value)
        if isinstance(value, str) and {"integer", "number"} & {*self.types} and _DIGITS.fullmatch(value):
            error = error or self.find_error(int(value))  # it may be either, so the bounds on both hold
        if error:
            return complaints.broken_rule(str(error.validator), error.validator_value, text, self.schema)
        if isinstance(value, bool):
            return "yes" if value else "no"
        return str(value)

    def _convert_text(self, text: str) -> Any:
        """The value that the text stands for; None if it is not of the declared type."""
        if self.types == ["boolean"]:
            return texts.truth(text)
        if self.is_choice:
            return self._find_choice(text)
        if "string" in self.types:
            return text
        if "number" in self.types:
            return texts.number(text)
        if "integer" in self.types:
            return texts.whole_number(text)
        if self.is_untyped:
            return int(text) if _DIGITS.fullmatch(text) else text
        return None

    def _find_choice(self, text: str) -> Any:
        for spelling in (text, texts.folded(text), str(texts.whole_number(text))):
            if spelling in self._choices:
                return self._choices[spelling]
        return None


def _constraints_left_by_the_walk(schema: Schema) -> Schema:
    """What the library must judge. That is the whole schema, unless it has a form that the walk knows."""
    constraints = constraints_of(schema)
    if _is_plain_union(schema):
        return {}
    if not _is_walkable(schema):
        return constraints
    return {keyword: value for keyword, value in constraints.items() if keyword not in _WALKED}


def _is_plain_union(schema: Schema) -> bool:
    if constraints_of(schema).keys() != {"anyOf"}:
        return False
    unions = [branch for branch in schema["anyOf"] if "anyOf" in branch or "oneOf" in branch]
    return all(map(_is_plain_union, unions))


def _is_walkable(schema: Schema) -> bool:
    types = types_of(schema)
    if not types or schema.keys() & {
        "anyOf",
        "oneOf",
        "prefixItems",
        "patternProperties",
        "unevaluatedItems",
    }:
        return False
    if schema.get("items") is False or schema.get("propertyNames") is False:
        return False
    if "propertyNames" in schema and "properties" in schema:
        return False
    # The walk looks a word or a number up among the choices, but not a truth, a list or a mapping.
    return not (choices_of(schema) and {"boolean", "array", "object"}.intersection(types))


def _measure_likeness(node: Mapping, schema: Schema) -> float:
    """How well a mapping's keys fit a schema: best with all that it requires, worst with none."""
    if not (required := schema.get("required")):
        return 0.5
    # Only texts count, so that a card whose id is `table` doesn't make its section a table.
    written = [name for name, value in node.items() if not isinstance(value, Mapping)]
    return sum(nearest(name, written) is not None for name in required) / len(required)


_UNTYPED = CompiledSchema(ANYTHING)
