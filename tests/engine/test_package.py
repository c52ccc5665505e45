import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from rulewright import engine, output
from rulewright.importing import import_engine
from tests.building import load, names, play

SETTINGS = Path(__file__).parents[2] / "pyproject.toml"
AWKWARD = r"""
name: "A \"\"\" \\ game\n# noqa"
kinds:
  class: {starts_in: import, fields: {len: number, grid: [lambda, none, pass]}}
cards:
  éolienne: {kind: class, len: 1, grid: lambda, effect: gain 1 view}
  eolienne: {kind: class, len: 2, grid: none, effect: gain 2 view}
  "12": {kind: class, len: 3, grid: pass, name: "'); raise SystemExit('"}
  風車: {kind: class, len: 4, grid: none, effect: gain 4 view}
  nothing_: {kind: class, len: 5, grid: none}
zones: {import: {}, state: {per: player}}
counters: {view: {per: player}, stack: {}, s: {per: class}, def: {by: grid}}
values:
  score: view + stack + def(none)
  tuple: {takes: {known: class}, is: len of known + s of known}
phases:
  main: {effect: "repeat 2 times: take an action or else do nothing"}
actions:
  return:
    during: main
    effect: |
      choose a class in import where class is not pass or len of class is 3
      let options be tuple of class
      let l be [options, options]
      set s of class to size of l
      add options to stack
      add 1 to def(grid of class)
      move class to state
      do effect of class
"""


def test_any_id_makes_clean_python(tmp_path):
    loaded = load(tmp_path, AWKWARD)
    state = engine.load_engine(loaded.game, loaded.setup).new_game()
    assert names(state) == [f"return {card}" for card in ("éolienne", "eolienne", "12", "風車", "nothing_")]
    assert play(state, "return 風車", "return éolienne").scores() == [(4 + 1) + (4 + 1) + 1, (4 + 1) + 1]

    output.write_folder(
        tmp_path / "out" / "demo", engine.generate(loaded.game, loaded.setup, standalone=True)
    )
    for tool in (
        ["ruff", "check", "--no-cache", "--config", SETTINGS],
        ["mypy", "--strict", "--cache-dir", os.devnull],
    ):
        run = subprocess.run(
            [sys.executable, "-m", *tool, "demo"], cwd=tmp_path / "out", capture_output=True, text=True
        )
        assert run.returncode == 0, run.stdout


def test_a_generated_package_satisfies_the_public_protocols(tmp_path, pack_of):
    output.write_folder(tmp_path / "pig", engine.generate(pack_of("pig").game, pack_of("pig").setup))
    (tmp_path / "user.py").write_text(
        "import pig\n"
        "from rulewright.runtime.protocols import Engine, State\n"
        "engine: Engine = pig\n"
        "state: State = pig.new_game()\n"
        "state.view(0)['seets']\n"
    )
    command = [sys.executable, "-m", "mypy", "--config-file", SETTINGS, "--cache-dir", os.devnull, "user.py"]
    environment = os.environ | {"MYPYPATH": str(SETTINGS.parent / "compiler")}
    command.append("--follow-imports=silent")
    said = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True).stdout
    assert [line.split(":")[1] for line in said.splitlines() if ": error: " in line] == ["5"], said


def test_only_a_worded_catalog_derives_texts(tmp_path):
    loaded = load(tmp_path, AWKWARD)
    assert "Gain 4" in engine.load_engine(loaded.game, loaded.setup).CATALOG["designs"]["風車"]["text"]
    assert "Gain 4" not in engine.generate(loaded.game, loaded.setup)["catalog.json"]


def test_an_engine_from_another_version_asks_to_be_built_again(pack_of):
    files = engine.generate(pack_of("pig").game, pack_of("pig").setup)
    files["layout.json"] = json.dumps(json.loads(files["layout.json"]) | {"format": 0})
    with pytest.raises(ImportError, match="build it again"):
        import_engine("pig", files)
