"""A file reads the same whether or not PyYAML has its C parser."""

from random import Random

import pytest
import yaml

from rulewright.diagnostics import Report
from rulewright.read import parse_yaml, yaml_file
from rulewright.read.nodes import plain
from rulewright.read.yaml_parser import PythonParser

pytestmark = pytest.mark.skipif(not yaml.__with_libyaml__, reason="there is no C parser to compare with")

SOUND = """\
cards:
  mill: {name: Old mill, cost: [2, 3], text: "Gain 1."}  # a comment
  forge:
    text: Two
      lines
    effect: |
      gain 1 coin
    keywords:
      - 'swift'
"""
SLIPS = [*"\t\t\t ::,{}[]??-#|>\"'&*!%\\\n\xa0🎲", ": ", "\n\t", "\t#", "\\ud800", "\\U00110000", "!!str\t"]


@pytest.fixture
def read_both(monkeypatch):
    def read(text, parser):
        monkeypatch.setattr(yaml_file, "Parser", parser)
        node = parse_yaml(text, report := Report(), "file.yaml")
        return node and plain(node), report

    return lambda text: (read(text, yaml.CBaseLoader), read(text, PythonParser))


@pytest.mark.parametrize(
    ("text", "content"),
    [
        ("name:\tMill\t\n", {"name": "Mill"}),
        ("name: Old\tmill\t# why\n", {"name": "Old\tmill"}),
        ("cost: [1,\t2]", {"cost": ["1", "2"]}),
        ("a: {text: Why not?}", {"a": {"text": "Why not?"}}),
        ("effect: |\t# why\n  pass\n", {"effect": "pass\n"}),
        ("effect: |\n  \tpass\n", None),
        ("a: b\n\tc: d\n", None),
        ("a: {cost:[1]}", None),
        ("a: {cost: 1", None),
    ],
)
def test_the_known_differences_are_gone(read_both, text, content):
    (with_c, its_report), (without, other_report) = read_both(text)
    assert with_c == without == content
    assert its_report.diagnostics == other_report.diagnostics


def test_random_slips_give_the_same_content_or_the_same_refusal(read_both):
    random = Random(1)
    for _ in range(600):
        at = random.randrange(len(SOUND))
        text = SOUND[:at] + random.choice(SLIPS) + SOUND[at + random.randrange(2) :]
        (with_c, its_report), (without, other_report) = read_both(text)
        assert (with_c, its_report.failed) == (without, other_report.failed), text


def test_an_impossible_escape_further_along_the_line_is_only_text():
    node = parse_yaml('a: {b: "c", d: \\U00110000}', Report(), "file.yaml")
    assert node["a"]["b"].span.place.column == 9
