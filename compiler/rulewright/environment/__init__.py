"""A pack as a PettingZoo environment. This file imports neither PettingZoo nor NumPy."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from rulewright.extras import require_extra
from rulewright.pack import Pack, load

if TYPE_CHECKING:
    from rulewright.environment.turns import Environment


def pettingzoo_env(pack: Pack | str | Path, **setup: Any) -> "Environment":
    """A pack, a folder or a shipped game as an AEC environment.

        env = pettingzoo_env("lemonade", players=4)
        env.reset(seed=1)

    `setup` is what an engine's `new_game` takes, but for the seed, and the settings of `Environment`.
    """
    require_extra("pettingzoo", "pettingzoo", "gymnasium")
    from rulewright.environment.turns import Environment

    return Environment(pack if isinstance(pack, Pack) else load(pack), **setup)
