import unicodedata

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from rulewright import limits
from rulewright.diagnostics import Report
from rulewright.read import parse_yaml, read_yaml
from rulewright.read.nodes import plain
from rulewright.read.yaml_file import peek_at_key


def parsed(text):
    report = Report()
    return parse_yaml(text, report, "file.yaml"), report.diagnostics


def test_nothing_is_guessed():
    node, found = parsed("on: No\n12: 2:1\nday: 2024-05-01\nprice: 010\nnone: ~\n")
    assert plain(node) == {"on": "No", "12": "2:1", "day": "2024-05-01", "price": "010", "none": "~"}
    assert found == []


def test_a_merge_is_overridden_without_being_a_duplicate():
    node, found = parsed("a: &a {x: 1, y: 2}\nb: &b {y: 8, z: 9}\nc:\n  x: 5\n  <<: [*a, *b]\n")
    assert plain(node["c"]) == {"x": "5", "y": "2", "z": "9"}
    assert found == []


TEXT = "name: Éolienne d’été\ntext: |\n  5 €\n  ou plus\n"


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace("\n", "\r").encode(),
        TEXT.encode("cp1252"),
        TEXT.encode("utf-16"),
        TEXT.encode("utf-16-be"),
        unicodedata.normalize("NFD", TEXT).encode(),
        f"---\n{TEXT}---\n".encode(),
    ],
)
def test_every_way_of_saving_reads_the_same(tmp_path, data):
    (tmp_path / "file.yaml").write_bytes(data)
    node = read_yaml(tmp_path / "file.yaml", Report())
    assert plain(node) == {"name": "Éolienne d’été", "text": "5 €\nou plus\n"}


@pytest.mark.parametrize(
    "text",
    [
        "effect: gain 3 coinz now",
        "effect:\n  gain 3\n\n  coinz now",
        "effect: &label gain 3 coinz now",
        "effect: &label\n  'gain\n  coinz'",
        "effect: 'it''s ''3'' coinz'",
        'effect: "a\\tb\\n\\"c\\" \\u00e9\\x20 coinz"',
        'effect: "gain \\\n   3 coinz"',
        "effect: |\n  one\n\n    two coinz  \n  three",
        "effect: |2- # a comment\n     one\n  two coinz",
        "effect: >\n  one\n  two\n\n    three coinz\n",
        "é: {x: é, effect: é coinz}",
    ],
)
def test_a_word_is_placed_in_any_style(text):
    node, _ = parsed(text)
    scalar = node.get("effect") or node["é"]["effect"]
    start = scalar.text.index("coinz")
    place = scalar.place(start, start + 5)
    line = text.split("\n")[place.line - 1]
    assert (place.column, place.length, place.excerpt) == (line.index("coinz") + 1, 5, line)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(
    st.lists(st.text("ab é:#'\"\\\n\t", max_size=30), min_size=2, max_size=2),
    st.sampled_from([None, "'", '"', "|", ">"]),
    st.booleans(),
)
def test_a_word_is_placed_however_pyyaml_writes_its_text(around, style, unicode):
    text = yaml.dump({"k": "Z".join(around)}, default_style=style, width=20, allow_unicode=unicode)
    scalar = parsed(text)[0]["k"]
    place = scalar.place(len(around[0]), len(around[0]) + 1)
    assert text.split("\n")[place.line - 1][place.column - 1] == "Z"


@settings(max_examples=400, derandomize=True, deadline=None)
@given(
    st.lists(st.sampled_from([*"\n\n\t:-#'\"{}[],|>&*!?%\\\0", " ", "  ", ": ", "a", "effect", "<<", "---"]))
)
def test_any_text_is_read_or_refused_at_a_place(parts):
    text = "".join(parts)
    node, found = parsed(text)
    assert node is not None or any(d.severity == "error" for d in found)
    assert all(1 <= d.place.line <= text.count("\n") + 1 for d in found)


@pytest.mark.parametrize(
    "text",
    [
        "a: " + "[" * 100_000,
        "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(limits.NESTING)),
        "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12)),
    ],
    ids=["nesting", "nesting by aliases", "aliases that multiply"],
)
def test_limits(text):
    node, found = parsed(text)
    assert (node, [d.code for d in found]) == (None, ["over-limit"])


def test_a_file_over_the_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "FILE_BYTES", 10)
    (tmp_path / "file.yaml").write_text("name: Eleven")
    report = Report()
    assert read_yaml(tmp_path / "file.yaml", report) is None
    assert [d.code for d in report.diagnostics] == ["over-limit"]


@pytest.mark.parametrize(
    "text", ["a: !!python/object/apply:print [x]", "a: &a [*a]", 'a: "\\0"', "a: 1\n---\nb: 2"]
)
def test_what_is_not_plain_data_is_refused(text):
    node, found = parsed(text)
    assert (node, len(found)) == (None, 1)


def test_peek_reads_one_top_level_key():
    text = "name: game\nphases: {game: inner}\ngame: outer\nbroken: ["
    assert peek_at_key(text, "game") == "outer"
    assert peek_at_key(text, "module") is None
