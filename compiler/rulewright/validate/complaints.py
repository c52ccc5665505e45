"""What a schema expects, and what is wrong with a value, in a designer's words."""

import re
from typing import NamedTuple

import yaml
from jsonschema import ValidationError

from rulewright.diagnostics import Hint, listed, suggest
from rulewright.read.nodes import Mapping, Node, Scalar, Sequence
from rulewright.read.slips import QUOTE_IT
from rulewright.validate import schemas
from rulewright.validate.schemas import Schema
from rulewright.validate.texts import could_be_thousands

_TYPES = {
    "string": "a text",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "`yes` or `no`",
    "array": "a list, such as `[a, b]`",
    "object": "lines of `key: value`, indented under it",
}


class Complaint(NamedTuple):
    code: str
    message: str  # `{what}` stands for the key that the value is under
    hint: Hint = ""


def types_of(schema: Schema) -> list[str]:
    declared = schema.get("type", [])
    if declared:
        return [declared] if isinstance(declared, str) else declared
    if choices := choices_of(schema):
        return [{bool: "boolean", int: "integer"}.get(type(choices[0]), "string")]
    return ["object"] if "properties" in schema else []


def choices_of(schema: Schema) -> list[object]:
    return [schema["const"]] if "const" in schema else schema.get("enum", [])


def branches_of(schema: Schema) -> list[Schema]:
    """Its alternatives, and theirs; or itself alone."""
    branches = schema.get("anyOf") or schema.get("oneOf")
    return [leaf for branch in branches for leaf in branches_of(branch)] if branches else [schema]


def describe_expected(schema: Schema) -> str:
    if "x-expects" in schema:
        return str(schema["x-expects"])
    branches = branches_of(schema)
    if len(branches) > 1:
        return ", or ".join(dict.fromkeys(describe_expected(branch) for branch in branches[:2]))
    types = types_of(schema)
    if choices_of(schema) and types != ["boolean"]:
        return listed(choices_of(schema))
    if schema.get("x-reads") == "pairs":
        return "pairs, such as `{wood: 1, stone: 2}`"
    if "examples" in schema:
        return f"something like `{_as_typed(schema['examples'][0])}`"
    return _TYPES.get(types[0], "nothing") if types else "a value"


def _as_typed(example: object) -> str:
    if isinstance(example, dict | list):
        return yaml.safe_dump(example, default_flow_style=True, sort_keys=False, width=200).strip()
    return str(example)


def quote_briefly(text: str) -> str:
    line = text.strip().partition("\n")[0]
    return f"`{line}`" if len(line) <= 40 and line == text.strip() else f"`{line[:37]}...`"


def unfit_text(text: str, schema: Schema) -> Complaint:
    """The text is not what the schema takes."""
    choices = [c for branch in branches_of(schema) for c in choices_of(branch) if isinstance(c, str)]
    message = f"{{what}} must be {describe_expected(schema)}, not {quote_briefly(text) if text else 'empty'}."
    if "object" in types_of(schema) and (glued := re.match(r"([\w-]+):(\S+)", text)):
        hint = f"Write `{glued[1]}: {glued[2]}`."
        return Complaint("missing-space", "A space is missing after the colon.", hint)
    if "integer" in types_of(schema) and could_be_thousands(text):
        hint = "Countries read this differently. Write it in digits alone, with no thousands separator."
        return Complaint("wrong-value", message, hint)
    if schema.get("pattern") == schemas.schema("common", "id")["pattern"] and text.strip():
        from rulewright.read.tables.headers import id_from

        return Complaint("wrong-value", message, f"Write `{id_from(text.strip())}`.")
    is_choice = choices and all(
        types_of(branch) in (["string"], ["object"]) for branch in branches_of(schema)
    )
    return Complaint("unknown-choice" if is_choice else "wrong-value", message, suggest(text, choices))


def broken_rule(keyword: str, bound: object, text: str, schema: Schema) -> Complaint:
    """The value has the right type, and fails this keyword of the schema."""
    comparison = {
        "minimum": "at least",
        "maximum": "at most",
        "exclusiveMinimum": "more than",
        "exclusiveMaximum": "less than",
    }.get(keyword)
    if comparison:
        return Complaint("out-of-range", f"{{what}} must be {comparison} {bound}, not {text}.")
    if keyword == "maxLength" and bound != 1:
        return Complaint("over-limit", f"This is over the limit of {bound} characters.")
    return unfit_text(text, schema)


def schema_refusal(error: ValidationError, schema: Schema) -> Complaint:
    """What `jsonschema` found wrong with a value that has the right shape."""
    keyword, bound = error.validator, error.validator_value
    if error.path:
        return Complaint("wrong-value", f"In {{what}}, `{error.path[-1]}` doesn't fit.", f"{error.message}.")
    if keyword in ("minItems", "minProperties"):
        message = "{what} can't be empty." if bound == 1 else f"{{what}} needs at least {bound} entries."
    elif keyword in ("maxItems", "maxProperties") and "x-expects" not in schema:
        message = f"{{what}} can have at most {bound} entries."
    elif keyword == "uniqueItems":
        message = "{what} lists the same thing twice."
    elif "x-expects" in schema:
        message = f"{{what}} must be {describe_expected(schema)}."
    else:
        return Complaint("wrong-value", "{what} doesn't fit its schema.", f"{error.message}.")
    return Complaint("wrong-value", message)


def blank_value(node: Scalar, schema: Schema) -> Complaint:
    if node.comment():
        message = "{what} is empty, because everything from `#` on is a comment."
        return Complaint("needs-quotes", message, QUOTE_IT)
    hint = "Write it here, or remove the line."
    return Complaint("missing-value", f"{{what}} is empty, and needs {describe_expected(schema)}.", hint)


def wrong_shape(node: Node, schema: Schema) -> Complaint:
    """A list or a mapping where neither belongs, or the one where the other does."""
    reads = {branch.get("x-reads") for branch in branches_of(schema)}
    place = node.span.place
    opener = place.excerpt[place.offset : place.offset + 1]
    if "prose" in reads and opener in ("{", "["):
        return Complaint("needs-quotes", f"A text can't start with `{opener}`.", QUOTE_IT)
    if reads & {"prose", "code"} and opener not in ("{", "["):
        hint = "Put `|` after its colon" + (", and remove the dashes." if isinstance(node, Sequence) else ".")
        return Complaint("needs-quotes", "The lines under {what} need a `|` to keep them together.", hint)
    found = "keys and values" if isinstance(node, Mapping) else "a list"
    expected, hint = _advise_on_shape(schema, is_in_brackets=opener == "[")
    return Complaint("wrong-value", f"{{what}} must be {expected}, not {found}.", hint)


def _advise_on_shape(schema: Schema, *, is_in_brackets: bool) -> tuple[str, str]:
    """What is expected, and a hint for a list that stands in place of keys."""
    if not any("object" in types_of(branch) for branch in branches_of(schema)):
        return describe_expected(schema), ""
    has_examples = "examples" in schema  # which show how to write it
    expected = describe_expected(schema) if has_examples else _TYPES["object"]
    if not is_in_brackets:
        return expected, "Remove the dashes, and start each entry with its id and a colon."
    return expected, "" if has_examples else "Write it as `{key: value}`."
