"""A match whose bots wait to be told, so that the page can show each of their turns."""

from time import monotonic

from rulewright.play.match import MOST_UNATTENDED, Match
from rulewright.playtest.bots import decide

LONGEST_RUN = 0.3  # seconds of one bot's moves before the page gets to show them


class PacedMatch(Match):
    ask_always = False  # a person is asked even when there is one option

    @property
    def is_waiting(self) -> bool:
        """Whether the game can go on without a person."""
        return not self.state.is_terminal and not self._is_asked()

    def advance(self) -> None:
        """Takes the decisions that have one option."""
        for _ in range(MOST_UNATTENDED):
            if not self.is_waiting or len(self.state.legal_actions()) > 1:
                return
            self._take(self.state.legal_actions()[0])

    def play_on(self) -> None:
        """Lets the bot whose turn it is play, until another seat has a choice to make."""
        self.advance()
        seat, deadline = self.state.current_player, monotonic() + LONGEST_RUN
        while seat in self.bots and self.state.current_player == seat and monotonic() < deadline:
            self.play(decide(self.bots[seat], self.state, self._random))

    def _is_asked(self) -> bool:
        return super()._is_asked() or (self.ask_always and self.state.current_player in self.people)
