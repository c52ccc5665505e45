"""What the rules can tell some of the players: a fact, some pieces in secret, or a secret counter."""

from . import phrases
from .knowledge import Fact
from .operations import NOTHING, known
from .recording import RecordingTable


class TellingTable(RecordingTable):
    __slots__ = ()

    def tell(self, piece: int, designs: tuple[int, ...], listener: int) -> None:
        """The listener, or everyone for nothing, learns that a piece has one of these designs."""
        fact = Fact(self._listeners(listener), frozenset(designs))
        self.knowledge = self.knowledge.with_fact(piece, fact)
        if self.logged:
            self.trace.told(self, piece, fact, listener)

    def confide(self, pieces: tuple[int, ...], players: tuple[int, ...]) -> None:
        """Everyone else's log says the same, whoever sees whatever."""
        shown = [piece for piece in pieces if piece != NOTHING]
        viewers = sum({1 << player for player in players if player != NOTHING})
        for piece in shown:
            self.seen[piece] |= viewers

        def sentence(seat: int) -> str:
            if seat not in players:
                return "you are shown nothing in secret"
            seen = sorted(
                [
                    f"{phrases.name_piece(self, each, seat)} in "
                    f"{phrases.name_place(self, self.place[each], seat)}"
                    for each in shown
                ]
            )
            return f"you are shown in secret: {phrases.listed(seen)}"

        if self.logged:
            self.trace.tell(self, sentence)

    def show_counter(self, counter: str, owner: int, listener: int) -> None:
        self.knowledge = self.knowledge.with_counter(counter, owner, self._listeners(listener))
        if self.logged:
            self.trace.counter_shown(self, counter, owner, listener)

    def hide_counter(self, counter: str, owner: int) -> None:
        """It is about to change, so those who were shown it will no longer know it."""
        if self.knowledge.counters:
            self.knowledge = self.knowledge.without_counter(counter, owner)

    def _listeners(self, listener: int) -> int:
        return self.setup.everyone if listener == NOTHING else 1 << known(listener)
