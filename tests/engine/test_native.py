import os
import pickle
import random
import shutil
import subprocess
import sys

import pytest

from rulewright import engine, output
from rulewright.diagnostics import UsageError
from rulewright.engine.native import compile_native, unnarrowed
from rulewright.importing import import_engine
from tests.building import load


@pytest.fixture
def files(pack_of):
    loaded = pack_of("greenovation")
    return engine.generate(loaded.game, loaded.setup, standalone=True)


@pytest.mark.skipif(sys.platform == "win32", reason="setuptools looks for the compiler there")
def test_a_missing_compiler_gets_a_plain_message(files, monkeypatch):
    monkeypatch.setenv("CC", "no-such-compiler")
    with pytest.raises(UsageError, match="needs a C compiler, and `no-such-compiler` was not found"):
        compile_native("greenovation", files)


def test_a_compiled_engine_plays_the_same_games(files, engine_of):
    try:
        compiled = import_engine("greenovation", compile_native("greenovation", files))
    except UsageError as error:
        if "that works" in str(error):
            raise
        pytest.skip(str(error))
    assert not compiled.rules.__file__.endswith(".py")
    for seed in range(3):
        native, pure = (game.new_game(players=3, seed=seed) for game in (compiled, engine_of("greenovation")))
        chance = random.Random(seed)
        while not pure.is_terminal:
            assert native.legal_actions() == pure.legal_actions()
            assert native.resample(0, seed).view(1) == pure.resample(0, seed).view(1)
            action = chance.choice(pure.legal_actions())
            native = pickle.loads(pickle.dumps(native))
            native.apply(action)
            pure.apply(action)
        assert (native.scores(), native.log(0), native.save()) == (pure.scores(), pure.log(0), pure.save())
    with pytest.raises(compiled.IllegalAction):
        compiled.new_game().apply("pass")


@pytest.mark.skipif(not shutil.which("cc"), reason="it needs a C compiler")
def test_a_warning_of_the_c_compiler_does_not_stop_a_build(monkeypatch):
    pytest.importorskip("mypyc")
    monkeypatch.setattr("rulewright.engine.native.HOT", ("rules",))
    monkeypatch.setattr("rulewright.engine.native._read_cached_build", lambda cached: {})
    monkeypatch.setattr("rulewright.engine.native._cache_build", lambda cached, compiled: None)
    rules = "def is_itself(piece: int) -> bool:\n    this = piece\n    return piece == this\n"
    files = {"__init__.py": "from . import rules", "rules.py": rules, "tables.py": ""}
    compiled = import_engine("mirror", compile_native("mirror", files))
    assert compiled.rules.is_itself(3)
    assert not compiled.rules.__file__.endswith(".py")


REFILL = """
cards: {ace: {starts_in: pile}}
zones: {deck: {}, pile: {}}
counters: {flag: {type: truth}, tally: {}}
procedures:
  signal: {phrase: raise the flag, effect: set flag to yes}
phases:
  main:
    effect: |
      if deck is empty:
        move pile to deck
        if deck is not empty: add 1 to tally
      if not flag:
        raise the flag
        if flag: add 10 to tally
"""


def test_no_rule_is_compiled_away_for_what_held_before_a_change(tmp_path):
    """mypyc turns whatever mypy finds unreachable into an error."""
    loaded = load(tmp_path, REFILL)
    files = engine.generate(loaded.game, loaded.setup, standalone=True)
    files |= {"as_written.py": files["rules.py"], "rules.py": unnarrowed(files["rules.py"])}
    output.write_folder(tmp_path / "out" / "demo", files)
    command = [sys.executable, "-m", "mypy", "--warn-unreachable", "--cache-dir", os.devnull, "demo"]
    said = subprocess.run(command, cwd=tmp_path / "out", capture_output=True, text=True).stdout
    assert "as_written.py" in said
    assert "rules.py" not in said
