"""Pieces as options. Their numbers depend only on what the chooser can see."""

from collections.abc import Sequence
from typing import Any

from .errors import Fault
from .operations import Options
from .telling import TellingTable


class OfferingTable(TellingTable):
    __slots__ = ()

    def offer_pieces(self, options: Options, first: int, pieces: Sequence[int], player: int) -> None:
        """Shows the pieces to the player, and numbers each by its design and its rank among that design's."""
        design, seen, bit = self.design, self.seen, 1 << player
        twins: dict[int, list[int]] = {}
        for piece in pieces:
            seen[piece] |= bit
            number = first + design[piece]
            if number not in options:
                options[number] = piece
            elif number in twins:
                twins[number].append(piece)
            else:
                twins[number] = [options[number], piece]
        for number, alike in twins.items():
            self._offer_twins(options, number, alike)

    def prefer_seen(self, options: Options, action: int, piece: int) -> None:
        """Of two pieces that are one option, the one that more seats have seen is taken."""
        if self.seen[piece].bit_count() > self.seen[options[action]].bit_count():
            options[action] = piece

    def _offer_twins(self, options: Options, number: int, pieces: list[int]) -> None:
        seen = self.seen
        best: dict[Any, int] = {}
        for piece in pieces:
            key = self.place[piece] if self.setup.has_plain_pieces else self._appearance(piece)
            rival = best.setdefault(key, piece)
            if seen[piece] != seen[rival] and seen[piece].bit_count() > seen[rival].bit_count():
                best[key] = piece
        if len(best) > self.setup.twin_limit:
            raise Fault(f"this offers more than {self.setup.twin_limit} different {self.called(pieces[0])}")
        for key in sorted(best):
            options[number] = best[key]
            number += self.setup.design_count

    def _appearance(self, piece: int) -> tuple[Any, ...]:
        """What tells a piece from others of its design. Players can't see a piece's number."""
        place = self.place[piece]
        is_special = self.contents[piece] or (self.ledgers.by_name and self.ledgers.singles_out(piece))
        load = self.contents[place].index(piece) if is_special else -1
        carriers: tuple[int, ...] = ()
        while place >= self.setup.zone_count:
            carrier, place = place, self.place[place]
            carriers = (self.contents[place].index(carrier), *carriers)
        return place, carriers, self.footprint[piece], self.spot[piece], self.counters_of(piece), load
