"""A match whose bots wait to be told, so that the page can show each of their turns."""

from collections.abc import Mapping
from time import monotonic
from typing import Any

from rulewright.play.match import MOST_UNATTENDED, Match
from rulewright.playtest.bots import decide

LONGEST_RUN = 0.3  # seconds of one bot's moves before the page gets to show them


class PacedMatch(Match):
    def __init__(self, state: Any, bots: Mapping[int, str], seed: int, earlier: list[Any]) -> None:
        super().__init__(state, bots, seed)
        self.ask_always = False  # a person is asked even when there is one option
        self._earlier = earlier

    @property
    def is_waiting(self) -> bool:
        """Whether the game can go on without a person."""
        return not self.state.is_terminal and (self.state.current_player in self.bots or self._is_forced())

    def advance(self) -> None:
        """Takes the decisions that have one option."""
        for _ in range(MOST_UNATTENDED):
            if self.state.is_terminal or not self._is_forced():
                return
            self._apply(self.state.legal_actions()[0])

    def play_on(self) -> None:
        """Lets the bot whose turn it is play, until another seat has a choice to make."""
        self.advance()
        seat, deadline = self.state.current_player, monotonic() + LONGEST_RUN
        while seat in self.bots and self.state.current_player == seat and monotonic() < deadline:
            self._apply(decide(self.bots[seat], self.state, self._random))
            self.advance()

    def _is_forced(self) -> bool:
        is_asked = self.ask_always and self.state.current_player in self.people
        return not is_asked and len(self.state.legal_actions()) == 1
