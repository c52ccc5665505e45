"""What seats have been told, short of seeing a piece: one fact about its face, or a secret counter's value.

    reveal whether card is red      # its listeners now know which designs the card could have

It never changes in place, so copies of a game share it.
"""

from typing import Final, NamedTuple


class Fact(NamedTuple):
    listeners: int  # a bit for each seat
    designs: frozenset[int]  # the piece has one of these


class Knowledge(NamedTuple):
    facts: dict[int, tuple[Fact, ...]]  # by piece
    counters: dict[tuple[str, int], int]  # who has been shown each as it is now, by its id and its owner
    tellings: int  # how many there have ever been

    def with_fact(self, piece: int, fact: Fact) -> "Knowledge":
        known = self.facts.get(piece, ())
        facts = self.facts if fact in known else {**self.facts, piece: (*known, fact)}
        return Knowledge(facts, self.counters, self.tellings + 1)

    def kept_by(self, seats: int, pieces: tuple[int, ...]) -> "Knowledge":
        """All others forget what they were told of these pieces."""
        facts = self.facts.copy()
        for piece in pieces:
            kept = [Fact(each.listeners & seats, each.designs) for each in facts.pop(piece, ())]
            if kept := [each for each in kept if each.listeners]:
                facts[piece] = tuple(kept)
        return self._replace(facts=facts)

    def heard_by(self, seat: int, pieces: list[int]) -> "Knowledge":
        """Of these pieces, it keeps only the facts that the seat has heard."""
        facts = self.facts.copy()
        for piece in facts.keys() & pieces:
            if heard := tuple([each for each in facts.pop(piece) if each.listeners >> seat & 1]):
                facts[piece] = heard
        return self._replace(facts=facts)

    def could_be(self, piece: int, seat: int) -> frozenset[int] | None:
        """The designs that fit all that a seat was told of a piece. None if it was told nothing."""
        heard = [each.designs for each in self.facts.get(piece, ()) if each.listeners >> seat & 1]
        return frozenset.intersection(*heard) if heard else None

    def with_counter(self, counter: str, owner: int, listeners: int) -> "Knowledge":
        shown = self.counters.get((counter, owner), 0) | listeners
        return Knowledge(self.facts, {**self.counters, (counter, owner): shown}, self.tellings + 1)

    def without_counter(self, counter: str, owner: int) -> "Knowledge":
        return self._replace(counters={key: n for key, n in self.counters.items() if key != (counter, owner)})


NO_KNOWLEDGE: Final = Knowledge({}, {}, 0)
