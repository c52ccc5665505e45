"""A game with its seats filled: who is a bot, what is answered for the people, and what can be undone."""

from collections.abc import Mapping
from random import Random
from typing import Any

from rulewright.playtest.bots import decide, make_bot

MOST_UNATTENDED = 20_000  # decisions in a row, so that bots in an endless game give the table back


class Match:
    def __init__(self, state: Any, bots: Mapping[int, str], seed: int = 0) -> None:
        """`bots` names the bot of each seat that isn't a person's, from 0."""
        self.state = state
        self.bots = {seat: make_bot(name) for seat, name in bots.items()}
        self.people = [seat for seat in range(state.players) if seat not in bots]
        self._random = Random(seed)
        self._earlier: list[Any] = []

    @property
    def viewer(self) -> int:
        """Whose view to show: the person to move, or else the first person."""
        mover: int = self.state.current_player
        return mover if mover in self.people else next(iter(self.people), 0)

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def advance(self) -> None:
        """Plays on until a person has a real choice. A fault leaves the game as it was before that move."""
        for _ in range(MOST_UNATTENDED):
            if self.state.is_terminal:
                return
            bot, actions = self.bots.get(self.state.current_player), self.state.legal_actions()
            if bot is None and len(actions) > 1:
                return
            self._apply(decide(bot, self.state, self._random) if bot else actions[0])

    def play(self, action: int) -> None:
        before = self.state
        self._apply(action)
        self._earlier.append(before)
        self.advance()

    def stage(self, edit: Mapping[str, Any]) -> None:
        after = self.state.clone()
        after.stage(edit)
        self._earlier.append(self.state)
        self.state = after
        self.advance()

    def undo(self) -> None:
        """Takes back a person's last move or edit, and all that followed from it."""
        if self._earlier:
            self.state = self._earlier.pop()

    def _apply(self, action: int) -> None:
        after = self.state.clone()
        after.apply(action)
        self.state = after
