"""What the rules can tell the players, and who can read a secret counter."""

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
