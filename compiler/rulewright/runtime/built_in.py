"""The names that the compiler gives to what it adds to a game, and by which the runtime finds them again."""

from typing import Final

SCORE: Final = "score"  # a value
STANDING: Final = "standing"  # a value: the score, and then what breaks ties
TEAM: Final = "own team"  # a value that no rule can name: the pack's `teams`
VERDICT: Final = "the game is decided"  # a ledger, whose entry holds the winners and a rule's section and id
ROOT_PHASE: Final = "game"


def out_of(phase: str) -> str:
    """The counter that tells whether a player has dropped out of this phase."""
    return f"out_of_{phase}"
