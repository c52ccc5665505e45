"""The shipped games, each loaded and compiled once for all the tests."""

from functools import cache

from rulewright.resources import rules_folder

GAMES = sorted(path.parent.name for path in rules_folder().rglob("game.yaml"))


@cache
def pack_of(game):
    from rulewright.pack import load

    return load(game)


@cache
def engine_of(game):
    from rulewright.engine import load_engine

    return load_engine(pack_of(game).game, pack_of(game).setup)
