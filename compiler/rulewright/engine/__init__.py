"""Writes a lowered game as a Python package.

generate(game, setup)["rules.py"]  # its source
load_engine(game, setup).new_game(seed=1)  # or the package itself, imported from memory
"""

from rulewright.engine.package import generate
from rulewright.importing import import_engine
from rulewright.model.game import Game
from rulewright.model.setup import Setup
from rulewright.runtime.protocols import Engine

__all__ = ["generate", "load_engine"]


def load_engine(game: Game, setup: Setup) -> Engine:
    """The game's engine, imported with nothing written. Its catalog has a text for every card."""
    return import_engine(game.id, generate(game, setup, worded=True))
