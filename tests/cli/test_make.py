"""`make` and `build`."""

import subprocess
import sys

from tests.demo import EXPANSION, FILES, edit


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_an_edit_changes_the_engine_and_the_sheets_and_a_mistake_changes_neither(cli, write_pack, tmp_path):
    folder, generated = write_pack(FILES), tmp_path / "generated"
    assert "reference.pdf" in cli("make", "demo").out
    first = contents(generated)

    edit(folder / "cards.yaml", "gain 1 coin", "gain 1 coinz")
    assert cli("make", "demo").status == 1
    assert contents(generated) == first

    edit(folder / "cards.yaml", "gain 1 coinz", "gain 9 coins")
    assert cli("make", "demo").status == 0
    changed = {path.parent for path, data in contents(generated).items() if data != first[path]}
    assert changed == {generated / "demo", generated / "sheets/demo"}


def test_a_pack_without_rules_gets_sheets_only(cli, write_pack, tmp_path):
    write_pack({"game.yaml": "format: 1\ngame: demo\nplayers: 2\ncards:\n  joker: {text: Laugh.}"})
    assert cli("make", "demo", "-o", "out").status == 0
    assert [path.name for path in (tmp_path / "out").iterdir()] == ["sheets"]
    assert cli("build", "demo").status == 2


def test_build_check_writes_nothing_and_tells_stale_from_current(cli, write_pack, tmp_path):
    folder = write_pack(FILES)
    assert cli("build", "demo", "-o", "out", "--check").status == 1
    assert not (tmp_path / "out").exists()
    cli("build", "demo", "-o", "out")
    assert cli("build", "demo", "-o", "out", "--check").status == 0
    edit(folder / "game.yaml", "is: 3", "is: 4")
    assert cli("build", "demo", "-o", "out", "--check").status == 1


def test_a_game_and_its_expansion_in_one_folder_each_get_an_engine(cli, write_pack, tmp_path):
    write_pack(FILES, "rules/demo"), write_pack(EXPANSION, "rules/winter")
    assert cli("build", "rules", "-o", "out", "--standalone").status == 0
    script = "import demo, demo_winter; print(list(demo.DEFAULT_MODULES), list(demo_winter.DEFAULT_MODULES))"
    bare_python = [sys.executable, "-S", "-c", script]
    assert subprocess.check_output(bare_python, cwd=tmp_path / "out", text=True) == "[] ['winter']\n"


def test_the_packs_own_folder_is_not_built_over(cli, write_pack):
    folder = write_pack(FILES)
    before = contents(folder)
    assert cli("build", "demo", "-o", ".").status == 2
    assert contents(folder) == before
