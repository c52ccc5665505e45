import pickle
import random
import sys

import pytest

from rulewright import engine
from rulewright.diagnostics import UsageError
from rulewright.engine.native import compile_native
from rulewright.importing import import_engine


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
