"""A pack as a PettingZoo environment. This file imports neither PettingZoo nor NumPy."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from rulewright.extras import require_extra
from rulewright.pack import Pack, load

if TYPE_CHECKING:
    from rulewright.environment.turns import Environment


def pettingzoo_env(pack: Pack | str | Path, **setup: Any) -> "Environment":
    """A game as an AEC environment.

        env = pettingzoo_env("lemonade", players=4)
        env.reset(seed=1)

    Args:
        pack: A loaded pack, a folder or the id of a shipped game.
        setup: What an engine's `new_game` takes, but for the seed, and the settings of `Environment`.
    """
    require_extra("pettingzoo", "pettingzoo", "gymnasium")
    from rulewright.environment.turns import Environment

    return Environment(pack if isinstance(pack, Pack) else load(pack), **setup)
