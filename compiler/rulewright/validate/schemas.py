"""The files in `schema/`, with every reference written out so that each part stands alone.

    {"$ref": "common.schema.json#/$defs/number", "minimum": 1}   becomes   {"type": "integer", "minimum": 1}

A keyword that nothing would act on, such as a misspelt one, is refused as its file is read.
"""

import json
from collections.abc import Callable
from functools import cache
from typing import Any, TypeAlias

from jsonschema import Draft202012Validator

from rulewright.resources import schema_folder

Schema: TypeAlias = dict[str, Any]

OWN_ANNOTATIONS = ("x-reads", "x-expects", "x-otherwise")
_ANNOTATIONS = {"$schema", "$defs", "$comment", "title", "description", "examples", *OWN_ANNOTATIONS}
_CONSTRAINTS = {*Draft202012Validator.VALIDATORS, "then", "else", "minContains", "maxContains"}
_CONSTRAINTS -= {"format", "$dynamicRef"}  # the first asserts nothing, and the second can't be written out

# The keywords that hold other schemas.
_HOLDS_ONE = {
    *("items", "contains", "unevaluatedItems", "additionalProperties", "unevaluatedProperties"),
    *("propertyNames", "not", "if", "then", "else"),
}
_HOLDS_LIST = {"allOf", "anyOf", "oneOf", "prefixItems"}
_HOLDS_BY_NAME = {"properties", "patternProperties", "dependentSchemas", "$defs"}


@cache
def schema(name: str, definition: str = "") -> Schema:
    """A whole schema, or one of its `$defs`. The result is shared, so don't change it."""
    return _resolve_reference(f"{name}.schema.json", f"/$defs/{definition}" if definition else "")


def constraints_of(whole: Schema) -> Schema:
    """The keywords that decide what is accepted."""
    return {keyword: value for keyword, value in whole.items() if keyword not in _ANNOTATIONS}


def map_subschemas(whole: Schema, change: Callable[[Schema], Schema]) -> Schema:
    """A copy in which each schema directly inside this one is changed."""

    def change_part(part: Schema | bool) -> Schema:
        if isinstance(part, bool):
            part = {} if part else {"not": {}}
        return change(part)

    copy = dict(whole)
    for keyword, value in whole.items():
        if keyword in _HOLDS_ONE and isinstance(value, dict):
            copy[keyword] = change(value)
        elif keyword in _HOLDS_LIST:
            copy[keyword] = [change_part(part) for part in value]
        elif keyword in _HOLDS_BY_NAME:
            copy[keyword] = {name: change_part(part) for name, part in value.items()}
    return copy


def combine_schemas(base: Schema, extra: Schema) -> Schema:
    """One schema that has the properties of both. Otherwise `extra` wins."""
    both = base | extra
    if "properties" in base and "properties" in extra:
        # The more particular ones come first, as messages list them in this order.
        both["properties"] = extra["properties"] | base["properties"] | extra["properties"]
    if "required" in base and "required" in extra:
        both["required"] = base["required"] + extra["required"]
    return both


@cache
def _read_document(file: str) -> Any:
    return json.loads((schema_folder() / file).read_text(encoding="utf-8"))


@cache
def _resolve_reference(file: str, pointer: str) -> Schema:
    found = _read_document(file)
    for step in pointer.split("/")[1:]:
        found = found[step]
    return inline_references(found, file)


def inline_references(written: Schema, file: str) -> Schema:
    """The same schema without `$ref`. Its references count from `file`."""
    if unknown := constraints_of(written).keys() - _CONSTRAINTS:
        raise ValueError(f"{file} has keywords that would check nothing: {', '.join(sorted(unknown))}")
    own = {keyword: value for keyword, value in written.items() if keyword not in ("$ref", "$defs")}
    own = map_subschemas(own, lambda part: inline_references(part, file))
    bases = own.pop("allOf", [])
    if "$ref" in written:
        other, _, pointer = written["$ref"].partition("#")
        bases.insert(0, _resolve_reference(other or file, pointer))
    for base in reversed(bases):
        own = _require_both(base, own)
    if "unevaluatedProperties" in own and "additionalProperties" not in own:
        # With the bases' properties written out, the two keywords mean the same.
        own["additionalProperties"] = own.pop("unevaluatedProperties")
    return own


def _require_both(base: Schema, extra: Schema) -> Schema:
    both = combine_schemas(base, extra)
    if _loses_a_constraint(base, extra):
        both["allOf"] = [base, {key: part for key, part in extra.items() if key != "unevaluatedProperties"}]
    return both


def _loses_a_constraint(base: Schema, extra: Schema) -> bool:
    """Whether `combine_schemas` would accept something that one of the two refuses."""
    shared = constraints_of(base).keys() & extra.keys() - {"properties", "required"}
    if "type" in shared and isinstance(base["type"], list) and extra["type"] in base["type"]:
        shared.remove("type")  # `extra` only narrows it
    if any(base[keyword] != extra[keyword] for keyword in shared):
        return True
    inherited, added = base.get("properties", {}).keys(), extra.get("properties", {}).keys()
    if ("additionalProperties" in base and added) or ("additionalProperties" in extra and inherited):
        return True
    return bool(inherited & added)
