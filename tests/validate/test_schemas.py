"""The schemas are sound, and an editor that uses them agrees with the compiler."""

import json
import re
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator
from referencing import Registry, Resource

from rulewright.diagnostics import Report
from rulewright.pack import load
from rulewright.read import Mapping, Sequence, parse_yaml
from rulewright.read.nodes import plain
from rulewright.resources import schema_folder
from rulewright.validate import Validator, pack_schemas, schema

FILES = {path.name: json.loads(path.read_bytes()) for path in schema_folder().glob("*.json")}
REGISTRY = Registry().with_resources((name, Resource.from_contents(found)) for name, found in FILES.items())
ORCHARD = Path(__file__).parents[1] / "link/orchard"


def as_an_editor_reads(node):
    """By the core schema of YAML 1.2."""
    if isinstance(node, Mapping):
        return {name: as_an_editor_reads(value) for name, value in node.items()}
    if isinstance(node, Sequence):
        return [as_an_editor_reads(item) for item in node]
    if node.style:
        return node.text
    if re.fullmatch(r"[-+]?[0-9]+", node.text):
        return int(node.text)
    if re.fullmatch(r"[-+]?[0-9]*\.[0-9]+", node.text):
        return float(node.text)
    return {"": None, "true": True, "false": False}.get(node.text, node.text)


def complaints(text, against):
    data = as_an_editor_reads(parse_yaml(text, Report(), "file.yaml"))
    return [
        error.message[:200] for error in Draft202012Validator(against, registry=REGISTRY).iter_errors(data)
    ]


def undescribed(part):
    for name, field in part.get("properties", {}).items():
        if "description" not in field:
            yield name
    inner = [*part.get("properties", {}).values(), *part.get("anyOf", ())]
    for other in [*inner, part.get("items"), part.get("additionalProperties")]:
        if isinstance(other, dict):
            yield from undescribed(other)


@pytest.mark.parametrize("name", FILES)
def test_each_is_valid_and_describes_every_field(name):
    Draft202012Validator.check_schema(FILES[name])
    assert FILES[name]["$schema"] == "https://json-schema.org/draft/2020-12/schema"
    assert list(undescribed(schema(name.removesuffix(".schema.json")))) == []


@pytest.mark.parametrize("name", [ORCHARD, "greenovation", "deck_builder", "small_city"])
def test_an_editor_accepts_what_the_compiler_does(name):
    pack = load(name)
    derived = pack_schemas(pack.game.nouns)
    files = [path for path in pack.files if path.suffix == ".yaml"] + [*pack.folder.rglob("scenarios.yaml")]
    assert files
    for path in files:
        text = path.read_text(encoding="utf-8")
        head = re.search(r"(?m)^(game|module|scenarios):", text)
        role = "translation" if path.parent.name == "lang" else head[1] if head else "content"
        role = "theme" if path.stem == "theme" else role
        assert complaints(text, derived[f"{role}.schema.json"]) == [], path
        if name == ORCHARD:
            assert complaints(text, FILES[f"{role}.schema.json"]) == [], path


@pytest.mark.parametrize(
    "card",
    [
        "{kind: crop, season: spring, prise: 1}",
        "{kind: crop, season: autumn, price: 1}",
        "{kind: crop, season: spring, price: 10}",
        "{kind: crop, season: spring}",
        "{kind: crop, season: spring, price: 1, count: 1162167}",
        "{kind: plot}",
        "{season: spring}",
    ],
)
def test_an_editor_knows_the_packs_kinds(card):
    derived = pack_schemas(load(ORCHARD).game.nouns)["content.schema.json"]
    assert complaints("cards: {pea: {kind: crop, season: spring, price: 1}}", derived) == []
    assert complaints(f"cards: {{pea: {card}}}", derived) != []


def test_an_editor_knows_what_a_module_can_change():
    derived = pack_schemas(load(ORCHARD).game.nouns)["module.schema.json"]
    assert complaints("{module: a, change: {bean: {price: 2}}}", derived) == []
    assert complaints("{module: a, change: {bean: {prise: 2}}}", derived) != []


def read(text, against):
    report = Report()
    node = Validator(report).read(parse_yaml(f"x: {text}", report, "file.yaml")["x"], against)
    return plain(node) if node else [found.code for found in report.diagnostics]


NUMBER = {"type": "integer"}
PAIRS = {"type": ["object", "string"], "x-reads": "pairs", "additionalProperties": NUMBER}


@pytest.mark.parametrize(
    ("text", "against", "expected"),
    [
        *[(text, NUMBER, "10") for text in ("010", "+10", "10.0", "10,00", "'10'")],
        ("−3", NUMBER, "-3"),
        ("1 000", NUMBER, "1000"),
        *[(text, NUMBER, ["wrong-value"]) for text in ("1,000", "1.000", "1.5", "0x10", "1e3", "1 0", "٣")],
        ("9" * 12, NUMBER, ["over-limit"]),
        ("4", NUMBER | {"maximum": 3}, ["out-of-range"]),
        *[(text, schema("common", "truth"), "yes") for text in ("Yes", "TRUE", "x", "oui")],
        ("maybe", schema("common", "truth"), ["wrong-value"]),
        ("Heat Pump", {"enum": ["heat_pump"]}, "heat_pump"),
        ("a", {"enum": ["a", "A"]}, "a"),
        ("2.0", {"enum": ["1", "2"]}, "2"),
        ("a, b", schema("common", "ids"), ["a", "b"]),
        ('"wood: 1, stone: 2"', PAIRS, {"wood": "1", "stone": "2"}),
        ("1 wood, 2 stone", PAIRS, {"wood": "1", "stone": "2"}),
        ("1 wood, 2 wood", PAIRS, ["wrong-value"]),
        ("[min(a, b), 2]", schema("common", "expression"), "[min(a, b), 2]"),
        ("[a]", {"type": "array", "minItems": 2}, ["wrong-value"]),
    ],
)
def test_the_declared_type_decides_how_a_text_is_read(text, against, expected):
    assert read(text, against) == expected
