"""What every engine and every state offers, as types for the programs that use them.

    def play_out(engine: rulewright.Engine, seed: int) -> list[int]:
        state = engine.new_game(seed=seed)
        while not state.is_terminal:
            state.apply(state.legal_actions()[0])
        return state.scores()

Seats count from 0.
"""

from collections.abc import Iterable, Mapping
from typing import Any, Protocol, Self

from . import errors
from .answers import Choice, Explanation, Price, Refusal, View
from .catalog import Catalog
from .observing import Decision, Sight


class State(Protocol):
    """A game in progress, at a decision or at its end. It can be pickled, for the same build."""

    @property
    def players(self) -> int:
        """How many seats there are."""

    @property
    def current_player(self) -> int:
        """The seat that must decide, or -1 once the game is over."""

    @property
    def is_terminal(self) -> bool:
        """Whether the game is over."""

    @property
    def fired(self) -> dict[str, int]:
        """How often each of `CATALOG["rules"]` has run or applied. It needs a game with `traced=True`."""

    def legal_actions(self) -> list[int]:
        """The actions that the current player may take, in ascending order. Never empty before the end."""

    def apply(self, action: int) -> None:
        """Takes an action, and plays on to the next decision or the end.

        An illegal one raises `IllegalAction` and changes nothing. A mistake in the rules raises `RuleFault`.
        """

    def describe(self, action: int) -> str:
        """The name of a legal action, such as `play ace`. Unlike its number, it outlives a build."""

    def choices(self) -> list[Choice]:
        """Each legal action with its name, its label in words, and what it chooses."""

    def scores(self) -> list[int]:
        """Each seat's score. It raises ValueError before the end."""

    def winners(self) -> list[int]:
        """The seats that win: all the tied ones in a draw, a whole team, or none.

        Like `cause`, it raises ValueError before the end.
        """

    def teams(self) -> list[list[int]]:
        """The seats that win or lose together. Without teams, each is alone. It sees the secrets."""

    def cause(self) -> str | None:
        """The key in `CATALOG["rules"]` of the rule that declared the result, or None if none did."""

    def clone(self) -> Self:
        """An independent copy."""

    def resample(self, seat: int, seed: int) -> Self:
        """A state with the same view for `seat`, and the secrets dealt afresh. It has no log and no save."""

    def view(self, seat: int) -> View:
        """All that `seat` may know of the table now."""

    def observe(self, seat: int, since: Self | None = None) -> dict[Sight, int]:
        """What `seat` sees, as counts of pieces and amounts of counters. It is much quicker than `view`.

        With `since`, an earlier state of the same game, it gives only the differences.
        """

    def observe_decision(self) -> Decision:
        """The question and its options, in the terms of `observe`. It raises ValueError at the end."""

    def holders(self, design: str) -> list[int | None]:
        """The seat whose zone each copy of a design is in, or None. It sees the secrets."""

    def log(self, seat: int, *, causes: bool = False) -> list[str]:
        """What has happened, in sentences, as `seat` saw it."""

    def save(self) -> str:
        """JSON text for the engine's `load`. It holds the secrets."""

    def stage(self, edit: Mapping[str, Any]) -> None:
        """Changes the table by hand, and asks the decision again.

        An edit is such as `{"set": "coins", "to": 9, "seat": 0}`. A bad one raises ValueError.
        """

    def value(self, name: str, /, *arguments: Any, seat: int = 0) -> Any:
        """A named value, worked out for `seat`, as in `state.value("price", "castle")`. It sees secrets."""

    def why(self, name: str, /, *arguments: Any, seat: int = 0) -> Explanation:
        """The same value, with its base and each modifier that applied."""

    def why_not(self) -> list[Refusal]:
        """The moves that were considered and refused, each with its reasons."""

    def prices(self) -> dict[int, list[Price]]:
        """What each legal action must pay, if anything, and if the mover may know."""


class Engine(Protocol):
    """A built game: the package that `rulewright build` writes, or what `rulewright.load_engine` returns."""

    @property
    def CATALOG(self) -> Catalog:
        """The game's designs, zones, counters and rules, for front ends."""

    @property
    def NUM_ACTIONS(self) -> int:
        """Every action is a number below this."""

    @property
    def MODULES(self) -> tuple[str, ...]:
        """The ids of all the modules."""

    @property
    def DEFAULT_MODULES(self) -> tuple[str, ...]:
        """The ids of the modules that the build switched on."""

    @property
    def IllegalAction(self) -> type[errors.IllegalAction]:
        """What `apply` raises for an action that isn't legal. A standalone engine has its own class."""

    @property
    def RuleFault(self) -> type[errors.RuleFault]:
        """What a mistake in the rules raises in play. A standalone engine has its own class."""

    def new_game(
        self,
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

        `modules=None` means `DEFAULT_MODULES`, and `[]` the base game alone. `seats` gives seats modules of
        their own. `without` leaves designs out, `start` runs a phase or a procedure instead of the whole
        game, and `traced` records which rules fire.
        """

    def load(self, text: str, partial: bool = False, *, traced: bool = False) -> State:
        """Replays a save. A step that isn't legal raises ValueError, or with `partial` ends the replay."""
