"""What the YAML language server makes of a file, without Node.js: YAML 1.2, then a JSON Schema."""

import json
import re

import yaml
from jsonschema import Draft202012Validator
from referencing import Registry, Resource

from rulewright.resources import schema_folder

FILES = {path.name: json.loads(path.read_bytes()) for path in schema_folder().glob("*.json")}
_REGISTRY = Registry().with_resources((name, Resource.from_contents(found)) for name, found in FILES.items())
_CORE_SCHEMA = {
    r"|~|null|Null|NULL": lambda text: None,
    r"true|True|TRUE|false|False|FALSE": lambda text: text.lower() == "true",
    r"[-+]?[0-9]+": int,
    r"0o[0-7]+|0x[0-9a-fA-F]+": lambda text: int(text, 0),
    r"[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?": float,
}


def find_errors(text, schema):
    data = _read_node(yaml.compose(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader)))
    errors = Draft202012Validator(schema, registry=_REGISTRY).iter_errors(data)
    return [f"{error.json_path}: {error.message[:200]}" for error in errors]


def schema_name_for(path):
    if path.parent.name == "lang":
        return "translation.schema.json"
    if path.stem == "theme":
        return "theme.schema.json"
    head = re.search(r"(?m)^(game|module|scenarios):", path.read_text(encoding="utf-8"))
    return f"{head[1] if head else 'content'}.schema.json"


def _read_node(node):
    if isinstance(node, yaml.MappingNode):
        return _read_mapping(node)
    if isinstance(node, yaml.SequenceNode):
        return [_read_node(item) for item in node.value]
    for pattern, convert in _CORE_SCHEMA.items():
        if not node.style and re.fullmatch(pattern, node.value):
            return convert(node.value)
    return node.value


def _read_mapping(node):
    """The server goes from the last key to the first, so what `<<` copies wins over the keys below it."""
    found = {}
    for key, value in reversed(node.value):
        if key.value != "<<":
            found[key.value] = _read_node(value)
            continue
        for source in reversed(value.value) if isinstance(value, yaml.SequenceNode) else [value]:
            found |= _read_mapping(source)
    return found
