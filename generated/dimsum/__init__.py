"""An engine for Dim Sum Trolley, written by Rulewright.

Edits here are lost: change the pack, and build again.

    state = new_game(seed=1)
    while not state.is_terminal:
        state.apply(state.legal_actions()[0])
    print(state.scores(), state.winners())

Seats count from 0. The rules are in `rules.py`, and again in `traced.py`, which also serves logs and "why?".
"""

from collections.abc import Iterable, Mapping
from typing import Any

from rulewright.runtime.catalog import Catalog
from rulewright.runtime.engine import Engine
from rulewright.runtime.errors import IllegalAction, RuleFault

from . import rules, state, tables
from .state import State
from .tables import NUM_ACTIONS

__all__ = [
    "CATALOG",
    "DEFAULT_MODULES",
    "MODULES",
    "NUM_ACTIONS",
    "IllegalAction",
    "RuleFault",
    "State",
    "load",
    "new_game",
]

ENGINE: Engine[State] = Engine(__name__, rules, tables, state)

CATALOG: Catalog = ENGINE.catalog()
MODULES: tuple[str, ...] = ()
DEFAULT_MODULES: tuple[str, ...] = ()


def new_game(
    players: int | None = None,
    seed: int = 0,
    modules: Iterable[str] | None = None,
    options: Mapping[str, Any] | None = None,
    seats: Mapping[int, str | Iterable[str]] | None = None,
    *,
    without: Iterable[str] | None = None,
    start: str | None = None,
    traced: bool = False,
) -> State:
    """A game at its first decision. A set-up that the rules don't allow raises ValueError, saying why.

    `modules=None` means `DEFAULT_MODULES`, and `[]` the base game alone. `without` leaves designs out,
    `start` runs a phase or a procedure instead of the whole game, and `traced` records which rules fire.
    """
    return ENGINE.new_game(players, seed, modules, options, seats, without, start, traced)


def load(text: str, partial: bool = False, *, traced: bool = False) -> State:
    """Replays a save. A step that is no longer legal raises ValueError, or with `partial` ends the replay."""
    return ENGINE.load(text, partial, traced)
