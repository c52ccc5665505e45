"""Folders to start from: a game, a game from a table, an expansion, and corrections to stand-ins.

game_files("lemonade")["game.yaml"]  # each gives the text of its files, and writes nothing
"""

from rulewright.starters.corrections import corrections_files
from rulewright.starters.expansion import expansion_files
from rulewright.starters.filling import game_files
from rulewright.starters.from_table import Wishes, game_from_table

__all__ = ["Wishes", "corrections_files", "expansion_files", "game_files", "game_from_table"]
