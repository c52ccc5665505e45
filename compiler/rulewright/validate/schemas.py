"""The files in `schema/`, with every reference written out so that each part stands alone."""

import json
from functools import cache
from typing import Any, TypeAlias

from rulewright.resources import schema_folder

Schema: TypeAlias = dict[str, Any]

_ONE = ("items", "additionalProperties", "propertyNames")
_BY_NAME = ("properties", "patternProperties")


def schema(name: str, definition: str = "") -> Schema:
    """A whole schema, or one of its `$defs`. The result is shared, so don't change it."""
    return _referred(f"{name}.schema.json", f"/$defs/{definition}" if definition else "")


def combined(base: Schema, extra: Schema) -> Schema:
    """One schema that has the properties of both. Otherwise `extra` wins."""
    both = base | extra
    if "properties" in base and "properties" in extra:
        # The more particular ones come first, as messages list them in this order.
        both["properties"] = extra["properties"] | base["properties"] | extra["properties"]
    if "required" in base and "required" in extra:
        both["required"] = base["required"] + extra["required"]
    return both


@cache
def _document(file: str) -> Any:
    return json.loads((schema_folder() / file).read_text(encoding="utf-8"))


@cache
def _referred(file: str, pointer: str) -> Schema:
    found = _document(file)
    for step in pointer.split("/")[1:]:
        found = found[step]
    return _inlined(found, file)


def _inlined(written: Schema, file: str) -> Schema:
    own = {key: value for key, value in written.items() if key not in ("$ref", "$defs", "allOf")}
    if "unevaluatedProperties" in own:  # with no references left, the two keywords mean the same
        own["additionalProperties"] = own.pop("unevaluatedProperties")
    for key, value in own.items():
        if key in _ONE and isinstance(value, dict):
            own[key] = _inlined(value, file)
        elif key in _BY_NAME:
            own[key] = {name: _inlined(part, file) for name, part in value.items()}
        elif key in ("anyOf", "oneOf"):
            own[key] = [_inlined(part, file) for part in value]
    bases = [_inlined(part, file) for part in written.get("allOf", ())]
    if "$ref" in written:
        other, _, pointer = written["$ref"].partition("#")
        bases.insert(0, _referred(other or file, pointer))
    for base in reversed(bases):
        own = combined(base, own)
    return own
