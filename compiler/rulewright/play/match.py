"""A game with its seats filled: who is a bot, what is answered for the people, and what can be undone."""

from collections.abc import Iterable, Mapping
from random import Random
from typing import Any, NamedTuple

from rulewright.play.timeline import Step, Timeline
from rulewright.playtest.bots import Bot, decide, make_bot
from rulewright.playtest.judging import has_bonus
from rulewright.runtime.answers import Choice, Reason
from rulewright.runtime.protocols import Engine, State

Json = Mapping[str, Any]

MOST_UNATTENDED = 20_000  # decisions in a row, so that bots in an endless game give the table back


class Stop(NamedTuple):
    """The first step of a saved game that could not be taken."""

    number: int  # from 1
    step: str | Json
    problem: Exception
    reasons: list[Reason]


class Match:
    def __init__(self, engine: Engine, state: State, bots: Mapping[int, str | Bot], seed: int = 0) -> None:
        """`bots` has the bot, or its name, of each seat that isn't a person's, from 0."""
        self.engine = engine
        is_steered = bool(bots) and has_bonus(engine.CATALOG, state)
        self.bots = {
            seat: make_bot(bot, is_steered) if isinstance(bot, str) else bot for seat, bot in bots.items()
        }
        self.people = [seat for seat in range(state.players) if seat not in bots]
        self._random = Random(seed)
        self._timeline = Timeline(state)
        self._undoable: list[int] = []  # the timeline's length before each step that a person may take back

    @property
    def state(self) -> State:
        return self._timeline.now.state

    @property
    def viewer(self) -> int:
        """Whose view to show: the person to move, or else the first person."""
        mover = self.state.current_player
        return mover if mover in self.people else next(iter(self.people), 0)

    @property
    def can_undo(self) -> bool:
        return bool(self._undoable)

    def occasion(self) -> Choice | None:
        """The mover's own move with a card or tile that has led to this question, which may not name it."""
        seat, last_move = self.state.current_player, self._timeline.now.last_move
        if last_move is None or seat not in self.people:
            return None
        before, action = last_move
        if before.current_player != seat or before.view(seat)["phase"] != self.state.view(seat)["phase"]:
            return None
        rules = self.engine.CATALOG["rules"]
        verbs = [rules.get(choice["verb"] or "") for choice in self.state.choices()]
        if any(verb and verb["section"] == "actions" for verb in verbs):
            return None  # that move is over, and this is the next
        choice = next(choice for choice in before.choices() if choice["action"] == action)
        return choice if choice["verb"] and "design" in choice else None

    def advance(self) -> None:
        """Plays on until a person has a real choice. A fault leaves the game as it was before that move."""
        for _ in range(MOST_UNATTENDED):
            if self.state.is_terminal or self._is_asked():
                return
            bot = self.bots.get(self.state.current_player)
            self._take(decide(bot, self.state, self._random) if bot else self.state.legal_actions()[0])

    def play(self, step: Step) -> None:
        """A person's move, or an edit by hand."""
        self._take(step)
        self.advance()

    def undo(self) -> None:
        """Takes back a person's last move or edit, and all that followed from it."""
        if self._undoable:
            self._timeline.rewind(self._undoable.pop())

    def retrace(self, steps: Iterable[Any]) -> Stop | None:
        """Takes the steps of a saved game, as far as today's rules allow."""
        for number, step in enumerate(steps, 1):
            try:
                self._take(step if isinstance(step, dict) else self._action_named(step))
            except (ValueError, self.engine.RuleFault) as problem:
                reasons = [
                    r for move in self.state.why_not() if move["name"] == step for r in move["reasons"]
                ]
                return Stop(number, step, problem, reasons)
        return None

    def _is_asked(self) -> bool:
        return self.state.current_player in self.people and len(self.state.legal_actions()) > 1

    def _take(self, step: Step) -> None:
        length, is_undoable = len(self._timeline), isinstance(step, Mapping) or self._is_asked()
        self._timeline.take(step)
        if is_undoable:
            self._undoable.append(length)

    def _action_named(self, name: object) -> int:
        if not isinstance(name, str):
            raise ValueError("that part of the save is damaged")
        if self.state.is_terminal:
            raise ValueError("the game is over by then")
        for action in self.state.legal_actions():
            if self.state.describe(action) == name:
                return action
        raise ValueError("it isn't offered")
