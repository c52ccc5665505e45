"""The schemas are sound, every keyword in them counts, and the validator agrees with `jsonschema`."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

import rulewright
from rulewright.diagnostics import Report
from rulewright.read import parse_yaml
from rulewright.read.nodes import plain
from rulewright.resources import schema_folder
from rulewright.validate import Validator, schema
from rulewright.validate.schemas import inline_references
from tests.validate.editor import FILES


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


def accepts(value, written):
    report = Report()
    node = parse_yaml(f"x: {json.dumps(value)}", report, "file.yaml")["x"]
    Validator(report).read(node, inline_references(written, "common.schema.json"))
    return not report.failed


NUMBERS = {"type": "array", "items": NUMBER}
ENTRY = {"type": "object", "properties": {"a": NUMBER, "b": NUMBER}}


@pytest.mark.parametrize(
    ("written", "good", "bad"),
    [
        (NUMBER | {"multipleOf": 2}, 4, 3),
        (NUMBER | {"not": {"const": 3}}, 4, 3),
        ({"minimum": 4}, 4, 3),
        ({"const": True}, True, False),
        ({"type": ["string", "integer"], "maximum": 6}, 6, 7),
        ({"$ref": "#/$defs/id", "pattern": "^a"}, "ab", "a b"),
        ({"$ref": "#/$defs/id", "pattern": "^a"}, "ab", "b"),
        ({"$ref": "#/$defs/code", "maxLength": 3}, "abc", "abcd"),
        ({"$ref": "#/$defs/data", "maxLength": 3}, "abc", "abcd"),
        ({"$ref": "#/$defs/named_color", "not": {"const": "red"}}, "blue", "red"),
        ({"oneOf": [NUMBER | {"minimum": 2}, NUMBER | {"maximum": 3}]}, 4, 3),
        ({"anyOf": [{"anyOf": [NUMBER], "minimum": 4}, NUMBERS]}, 4, 3),
        (NUMBERS | {"contains": {"minimum": 5}, "maxContains": 1}, [1, 5], [5, 6]),
        (NUMBERS | {"prefixItems": [{"const": 1}]}, [1, 2], [2, 1]),
        (
            ENTRY | {"if": {"properties": {"a": {"const": 1}}}, "then": {"required": ["b"]}},
            {"a": 2},
            {"a": 1},
        ),
        (ENTRY | {"dependentSchemas": {"a": {"not": {"required": ["b"]}}}}, {"a": 1}, {"a": 1, "b": 1}),
        (ENTRY | {"anyOf": [{"required": ["a"]}, {"required": ["b"]}]}, {"b": 1}, {}),
        (ENTRY | {"patternProperties": {"^a": {"minimum": 2}}}, {"a": 2}, {"a": 1}),
        (ENTRY | {"propertyNames": {"const": "a"}}, {"a": 1}, {"b": 1}),
        (ENTRY | {"allOf": [{"properties": {"a": {"maximum": 1}}}]}, {"a": 1}, {"a": 2}),
        ({"type": "object", "properties": {"a": False}}, {"b": 1}, {"a": 1}),
    ],
)
def test_every_keyword_counts(written, good, bad):
    assert accepts(good, written)
    assert not accepts(bad, written)


@pytest.mark.parametrize("keyword", ["minimun", "format"])
def test_a_keyword_that_would_check_nothing_is_refused(keyword):
    with pytest.raises(ValueError, match=keyword):
        inline_references({"properties": {"a": {keyword: 1}}}, "game.schema.json")


def test_editing_a_file_changes_what_the_compiler_accepts(tmp_path):
    (tmp_path / "compiler").mkdir()
    shutil.copytree(Path(rulewright.__file__).parent, tmp_path / "compiler/rulewright")
    shutil.copytree(schema_folder(), tmp_path / "schema")
    sections = json.loads(json.dumps(FILES["sections.schema.json"]))
    sections["$defs"]["design"]["dependentRequired"] = {"count": ["flavor"]}
    (tmp_path / "schema/sections.schema.json").write_text(json.dumps(sections))
    (tmp_path / "game").mkdir()
    (tmp_path / "game/game.yaml").write_text("{format: 1, game: g, cards: {pea: {count: 2}}}")
    done = subprocess.run(
        [sys.executable, "-m", "rulewright", "check", tmp_path / "game"],
        env=os.environ | {"PYTHONPATH": str(tmp_path / "compiler")},
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 1
    assert "'flavor' is a dependency of 'count'" in done.stdout + done.stderr


# Each value has one spelling here, and no text stands where a number does, so the verdicts must be the same.
SMALL = st.integers(0, 3)
KEYS = st.sampled_from("abc")
BOUNDS = st.fixed_dictionaries({}, optional={"minimum": SMALL, "maximum": SMALL})
NUMBER_RULES = BOUNDS | st.fixed_dictionaries({"enum": st.lists(SMALL, min_size=1)})
ENTRY_RULES = st.fixed_dictionaries(
    {},
    optional={
        "properties": st.dictionaries(KEYS, BOUNDS.map(NUMBER.__or__)),
        "required": st.lists(KEYS, unique=True, max_size=1),
        "maxProperties": SMALL,
        "additionalProperties": st.just(False) | BOUNDS,
        "propertyNames": st.fixed_dictionaries({"enum": st.lists(KEYS, min_size=1)}),
    },
)
LIST_RULES = st.fixed_dictionaries(
    {}, optional={"items": NUMBER_RULES, "contains": BOUNDS, "uniqueItems": st.booleans(), "minItems": SMALL}
)


def cases(type, rules, values):
    some = st.lists(rules, min_size=1, max_size=2)
    logic = st.one_of(
        st.just({}),
        *(st.fixed_dictionaries({keyword: some}) for keyword in ("allOf", "anyOf", "oneOf")),
        st.fixed_dictionaries({"not": rules}),
        st.fixed_dictionaries({"if": rules, "then": rules}, optional={"else": rules}),
    )
    return st.tuples(st.builds(lambda one, more: {"type": type} | one | more, rules, logic), values)


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(
    cases("integer", NUMBER_RULES, SMALL)
    | cases("object", ENTRY_RULES, st.dictionaries(KEYS, SMALL))
    | cases("array", LIST_RULES, st.lists(SMALL, max_size=3))
)
def test_the_validator_gives_the_librarys_verdict(case):
    written, value = case
    assert accepts(value, written) == Draft202012Validator(written).is_valid(value)
