"""A game in progress: the public API, and the driver that runs the rules from one decision to the next."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, Final, Self, TypeAlias

from . import (
    explaining,
    faults,
    history,
    naming,
    observing,
    outcomes,
    refusing,
    resampling,
    sealing,
    staging,
    views,
)
from .answers import Choice, Explanation, Price, Refusal, View
from .errors import FAULTS, Fault, IllegalAction
from .facts import CallFacts
from .layout import Json
from .observing import Decision, Sight
from .offering import OfferingTable
from .operations import TOO_MUCH_WORK, WORK_LIMIT, Options, T
from .sealing import Sealing
from .selection import check_seat, check_seed, one_of
from .setup import Setup

if TYPE_CHECKING:
    from .engine import Engine

Frame: TypeAlias = tuple[str, tuple[Any, ...]]  # a block of the rules that has yet to run, and its locals
Whole: TypeAlias = int | Any  # a compiled engine would refuse a NumPy integer for a plain `int`
Blocks: TypeAlias = dict[str, Callable[..., Any]]

NO_OPTIONS: Final[Options] = {}
NOBODY: Final = -1
STEP_LIMIT: Final = 300_000  # a turn of a loop takes a few frames


class BaseState(OfferingTable):
    """It implements `protocols.State`. Each engine extends it with its own counters."""

    __slots__ = (
        "blocks",
        "current_player",
        "engine",
        "history",
        "is_terminal",
        "locals",
        "notes",
        "options",
        "phase",
        "players",
        "question",
        "retold",
        "sealing",
        "seed",
        "stack",
        "steps_taken",
    )

    def __init__(self, engine: "Engine[Any]", setup: Setup, source: "BaseState | None") -> None:
        OfferingTable.__init__(self, setup, source)
        self.engine = engine
        self.notes: Json | None = None  # what has been worked out on request; copies start without it
        self.steps_taken = 0  # for the move, or the question, in hand
        if source is None:
            self.players: int = len(setup.players)
            self.blocks: Blocks = engine.fast
            self.seed: int | None = 0  # None once it has been resampled
            self.history: list[Any] = []  # actions and staged edits
            self.retold: BaseState | None = None  # a start of this game, with a log; copies share it
            self.stack: list[Frame] = []
            self.phase = ""
            self.question = ""  # the block that takes the answer
            self.locals: tuple[Any, ...] = ()
            self.options = NO_OPTIONS  # never changed once it is set, so copies share it
            self.current_player = NOBODY
            self.is_terminal = False
            self.sealing: Sealing | None = None  # while the players act at once
            return
        self.players = source.players
        self.blocks = source.blocks
        self.seed = source.seed
        self.history = source.history.copy()
        self.retold = source.retold
        self.stack = source.stack.copy()
        self.phase = source.phase
        self.question = source.question
        self.locals = source.locals
        self.options = source.options
        self.current_player = source.current_player
        self.is_terminal = source.is_terminal
        self.sealing = source.sealing

    # Playing

    def legal_actions(self) -> list[int]:
        """The actions that the current player may take, in ascending order."""
        actions = list(self.options.keys())  # quicker than `sorted`, above all when compiled
        actions.sort()
        return actions

    def apply(self, action: Whole) -> None:
        """Takes an action, and plays on to the next decision or the end."""
        if type(action) is not int:
            action = self._whole(action)
        chosen = self.options.get(action)
        if chosen is None:
            raise self._illegal(action)
        if self.logged:
            self.trace.chose(self, action)
        if self.sealing is not None and self.is_rehearsing:
            sealing.note_answer(self, self.question, action, chosen)
        self.history.append(action)
        self.options = NO_OPTIONS
        self.steps_taken = 0
        kept = self.locals
        try:
            if len(kept) == 1:  # the usual cases, in which a plain call is much quicker than unpacking
                self.blocks[self.question](self, action, chosen, kept[0])
            elif len(kept) == 2:
                self.blocks[self.question](self, action, chosen, kept[0], kept[1])
            else:
                self.blocks[self.question](self, action, chosen, *kept)
        except FAULTS as error:
            raise faults.locate_fault(self, error) from None
        if not self.options:
            self.run()

    def scores(self) -> list[int]:
        return list(outcomes.outcome(self).scores)

    def winners(self) -> list[int]:
        """The seats that win: all the tied ones in a draw, a whole team, or none."""
        return list(outcomes.outcome(self).winners)

    def teams(self) -> list[list[int]]:
        if self.is_terminal:  # a resampled game keeps those that were shown
            return [team.copy() for team in outcomes.outcome(self).teams]
        return outcomes.teams_now(self)

    def cause(self) -> str | None:
        """The rule that declared the result, if one did."""
        return outcomes.outcome(self).cause

    def clone(self) -> Self:
        raise NotImplementedError

    def resample(self, seat: Whole, seed: Whole) -> Self:
        """A state with the same view for this seat, and the secrets dealt afresh."""
        other = self.clone()
        resampling.resample(other, self, check_seat(seat, self.players), check_seed(seed))
        return other

    def stage(self, edit: Mapping[str, Any]) -> None:
        """Changes the table by hand, and asks the decision again."""
        staging.stage(self, edit)

    # Looking

    def describe(self, action: Whole) -> str:
        """The action's name, which is unique within this decision."""
        if self._whole(action) not in self.options:
            raise self._illegal(action)
        return naming.names(self)[action]

    def choices(self) -> list[Choice]:
        """What a front end needs to show each legal action."""
        return naming.choices(self)

    def view(self, seat: Whole) -> View:
        """All that this seat may know of the table now."""
        seat = check_seat(seat, self.players)
        return views.view(sealing.as_seen_by(self, seat), seat)

    def observe(self, seat: Whole, since: "BaseState | None" = None) -> dict[Sight, int]:
        """The same as flat counts, or how they differ from those of an earlier state."""
        seat = check_seat(seat, self.players)
        earlier = None if since is None else sealing.as_seen_by(since, seat)
        return observing.observe(sealing.as_seen_by(self, seat), seat, earlier)

    def observe_decision(self) -> Decision:
        """The question and its options, in the terms of `observe`."""
        return observing.observe_decision(self)

    def holders(self, design: str) -> list[int | None]:
        """The seat that has each copy of a design, or None. It sees the secrets."""
        numbers = self.setup.layout.numbers["design"]
        return observing.holders(self, numbers[one_of(design, numbers, "design")])

    def log(self, seat: Whole, *, causes: bool = False) -> list[str]:
        """What has happened, as this seat saw it. With `causes`, also what changed each counter."""
        twin, seat = history.logged_twin(self), check_seat(seat, self.players)
        return twin.trace.log(seat, sealing.log_length(twin, seat), causes)

    def save(self) -> str:
        """JSON text for `load`. It holds the secrets."""
        return history.save(self, history.logged_twin(self).trace.steps)

    def value(self, name: str, /, *arguments: Any, seat: Whole = 0) -> Any:
        """A named value, worked out now."""
        return explaining.value(self, name, arguments, seat)

    def why(self, name: str, /, *arguments: Any, seat: Whole = 0) -> Explanation:
        """A named value, with its base and each modifier that applied."""
        return explaining.why(self, name, arguments, seat)

    def why_not(self) -> list[Refusal]:
        """The moves that were considered and refused, each with its reasons."""
        return refusing.why_not(self)

    def prices(self) -> dict[int, list[Price]]:
        """What each legal action must pay, if anything, and if the mover may know."""
        return refusing.prices(self)

    @property
    def fired(self) -> dict[str, int]:
        """How often each rule has run or applied."""
        if not self.traced:
            raise ValueError("only a game started with traced=True records what fires")
        return dict.fromkeys(self.setup.layout.catalog["rules"], 0) | self.trace.fired

    def __repr__(self) -> str:
        status = "over" if self.is_terminal else f"seat {self.current_player} to move"
        return f"<{self.setup.layout.catalog['id']} after {len(self.history)} steps, {status}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return self.engine.pickled(self)

    def __copy__(self) -> Self:
        return self.clone()

    def __deepcopy__(self, memo: object) -> Self:
        return self.clone()

    # For the rules

    def ask(self, player: int, options: Options, question: str, kept: tuple[Any, ...]) -> None:
        """Pauses for a decision. With no option, the question is answered as if the player had passed."""
        if options:
            if self.sealing is not None and sealing.takes_question(self, player, options, question, kept):
                return
            self.current_player = player
            self.options = options
            self.question = question
            self.locals = kept
        else:
            self.stack.append((question, (self.setup.layout.pass_action, 0, *kept)))

    def spend_steps(self, steps: int) -> None:
        self.steps_taken += steps
        if self.steps_taken > WORK_LIMIT:
            raise Fault(TOO_MUCH_WORK)

    def metered(self, items: tuple[T, ...]) -> tuple[T, ...]:
        """Pays for a loop over the items. It is called too often to call `spend_steps` in turn."""
        self.steps_taken += len(items)
        if self.steps_taken > WORK_LIMIT:
            raise Fault(TOO_MUCH_WORK)
        return items

    def run(self) -> None:
        """Runs frames until one asks something, or none is left."""
        stack, blocks = self.stack, self.blocks
        steps = 0
        try:
            while stack:
                block, kept = stack.pop()
                if len(kept) == 1:
                    blocks[block](self, kept[0])
                elif len(kept) == 2:
                    blocks[block](self, kept[0], kept[1])
                else:
                    blocks[block](self, *kept)
                if self.options:
                    return
                steps += 1
                if steps > STEP_LIMIT and stack:
                    raise faults.endless_fault(self)
        except FAULTS as error:
            raise faults.locate_fault(self, error) from None
        if self.is_rehearsing:  # the game only ends once that part is carried out
            self.end_part()
            self.run()
            return
        self.is_terminal, self.current_player, self.sealing = True, NOBODY, None

    @property
    def is_rehearsing(self) -> bool:
        return self.sealing is not None and self.sealing.start is not None

    def seal(self, seats: tuple[int, ...]) -> None:
        sealing.seal(self, seats)

    def acting_at_once(self) -> int:
        """Whose part it is, or nothing once all have been carried out."""
        assert self.sealing is not None
        return self.sealing.seat

    def end_part(self) -> None:
        sealing.end_part(self)

    def unseal(self) -> None:
        assert self.sealing is not None
        self.sealing = self.sealing.outer

    def options_for(self, question: str, kept: tuple[Any, ...]) -> Options:
        """Works out a decision's options again."""
        options: Options = self.consult(self.setup.layout.facts["questions"][question]["options"], kept)
        return options

    def consult(self, call: CallFacts, kept: tuple[Any, ...]) -> Any:
        """Calls one of the pure functions that belong to a decision."""
        self.steps_taken = 0
        return self.blocks[call["function"]](self, *[kept[index] for index in call["takes"]])

    def notebook(self) -> Json:
        """Its notes. Most states never need any, so they are made late."""
        if self.notes is None:
            self.notes = {}
        return self.notes

    def _whole(self, action: Any) -> int:
        if isinstance(action, bool) or not hasattr(action, "__index__"):
            raise self._illegal(action)
        return int(action)

    def _illegal(self, action: object) -> IllegalAction:
        if self.is_terminal:
            return IllegalAction("the game is over")
        return IllegalAction(f"{action!r} is not a legal action now")
