"""No command writes over a pack's source, or over a file that isn't its own kind of output."""

from pathlib import Path

import openpyxl
import pytest

from rulewright.playtest import planning
from tests.demo import FILES, GAME

SIMULATE = ["simulate", "demo", "--games", "2"]
WRITERS = {
    "report": [*SIMULATE, "--report"],
    **{to: ["export", "demo", "--to", to, "-o"] for to in ("json", "csv", "xlsx")},
}


@pytest.fixture(autouse=True)
def demo(write_pack):
    return write_pack(FILES | {"scenarios.yaml": "scenarios: {}", "notes.html": "<!doctype html><p>Mine"})


@pytest.mark.parametrize("name", ["cards.yaml", "scenarios.yaml", "notes.html"])
@pytest.mark.parametrize("writer", WRITERS)
def test_a_designers_file_is_left_alone(cli, demo, writer, name):
    before = (demo / name).read_bytes()
    run = cli(*WRITERS[writer], f"demo/{name}")
    assert (run.status, run.out, (demo / name).read_bytes()) == (2, "", before)


@pytest.mark.parametrize("writer", WRITERS)
def test_each_kind_replaces_its_own_and_no_other(cli, writer):
    Path("out").touch()  # an empty file has nothing to lose
    assert cli(*WRITERS[writer], "out").status == 0
    assert {other: cli(*WRITERS[other], "out").status for other in WRITERS} == (
        dict.fromkeys(WRITERS, 2) | {writer: 0}
    )


def test_a_workbook_that_was_saved_since_is_the_users(cli):
    cli(*WRITERS["xlsx"], "cards.xlsx")
    openpyxl.load_workbook("cards.xlsx").save("cards.xlsx")
    assert cli(*WRITERS["xlsx"], "cards.xlsx").status == 2


def test_an_export_that_became_another_packs_source_is_left_alone(cli, write_pack):
    write_pack({"game.yaml": f"{GAME}cards: cards.csv"}, "other")
    assert [cli(*WRITERS["csv"], "other/cards.csv").status for _ in range(2)] == [0, 2]
    assert [cli(*WRITERS["csv"], "other/spare.csv").status for _ in range(2)] == [0, 0]


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["--report", "demo/cards.yaml/report.html"], "is a file"),
        (["--report", f"new/{'x' * 300}.html"], "too long"),
        (["--report", "demo/report.yaml"], "for rules"),
        (["--faults", "demo/cards.yaml/faults"], "is a file"),
    ],
)
def test_a_bad_path_is_refused_before_any_game_is_played(cli, monkeypatch, tmp_path, arguments, reason):
    monkeypatch.delattr(planning, "run")
    run = cli(*SIMULATE, *arguments)
    assert (run.status, reason in run.err) == (2, True)
    assert [path.name for path in tmp_path.iterdir()] == ["demo"]


def test_a_build_never_replaces_another_kind_of_build(cli):
    cli("build", "demo", "-o", "out")
    assert "holds an engine, not schemas" in cli("schema", "demo", "-o", "out/demo").err
    assert "holds an engine" in cli("export", "demo", "--to", "tts", "-o", "out/demo").err
    assert cli("build", "demo", "-o", "out", "--check").status == 0
