"""Builds are the same everywhere, and a standalone one needs nothing but Python."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from rulewright.engine import generate
from rulewright.output import write_folder
from tests.shipped import GAMES, engine_of, pack_of

BUILD = """
import json, sys
from rulewright.engine import generate
from rulewright.pack import load
packs = [load(folder) for folder in sys.argv[1:]]
json.dump({pack.game.id: generate(pack.game, pack.setup) for pack in packs}, sys.stdout)
"""
PLAY = """
import importlib, json, pickle, sys
sys.path.insert(0, sys.argv[1])
game = importlib.import_module(sys.argv[2])
state = game.new_game(seed=2)
for turn in range(40):
    if not state.is_terminal:
        state = pickle.loads(pickle.dumps(state))
        state.apply(state.legal_actions()[turn % len(state.legal_actions())])
print(json.dumps([state.save(), state.view(0), state.log(0)]))
"""


@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_a_build_does_not_depend_on_the_hash_seed_or_the_folder(tmp_path, hash_seed):
    copies = [shutil.copytree(pack_of(game).folder, tmp_path / "else where" / game) for game in GAMES]
    environment = os.environ | {"PYTHONHASHSEED": hash_seed}
    built = subprocess.check_output([sys.executable, "-c", BUILD, *copies], env=environment, cwd=tmp_path)
    for game, files in json.loads(built).items():
        assert files == generate(pack_of(game).game, pack_of(game).setup), game


@pytest.mark.parametrize("game", GAMES)
def test_a_standalone_build_plays_on_a_bare_python(tmp_path, game):
    pack = pack_of(game)
    write_folder(tmp_path / game, generate(pack.game, pack.setup, standalone=True))
    bare = [sys.executable, "-I", "-S", "-B"]  # no site-packages, and nothing from the environment
    save, view, log = json.loads(subprocess.check_output([*bare, "-c", PLAY, tmp_path, game]))
    replayed = engine_of(game).load(save)
    assert json.loads(save)["steps"]
    assert json.loads(json.dumps([replayed.view(0), replayed.log(0)])) == [view, log]
