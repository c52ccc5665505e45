"""What a game's points mean, found by playing it at random: which way is up, and who is against whom.

yardstick = measure(finished_games)
yardstick.lead(state.scores(), seat=0)  # 3.5 points ahead of the average rival
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import fmean, pstdev

from rulewright.runtime.protocols import State


@dataclass(frozen=True)
class Yardstick:
    direction: int  # -1 where the lowest score wins
    rivals: tuple[tuple[int, ...], ...]  # of each seat: those that don't always end as it does
    spread: float  # of a seat's score, as a standard deviation, and at least 1
    par: float = 0  # the share of a win that a seat gets on average: 1 where everyone always ties

    def lead(self, scores: Sequence[float], seat: int, rivalry: float = 1) -> float:
        """How far the seat is ahead of its average rival, or its own points if it has no rival."""
        theirs = sum(scores[rival] for rival in self.rivals[seat]) / max(1, len(self.rivals[seat]))
        return self.direction * (scores[seat] - rivalry * theirs)

    def win_share(self, winners: Sequence[int], seat: int) -> float:
        """A tie with a rival splits the win, and one with a partner doesn't."""
        if seat not in winners:
            return 0
        partners = len(self.rivals) - len(self.rivals[seat])
        return min(1, partners / len(winners))


def measure(finished: Sequence[State], players: int) -> Yardstick:
    endings = [(state.scores(), state.winners()) for state in finished]
    seats = range(players)
    winners_above = sum(scores[seat] - fmean(scores) for scores, winners in endings for seat in winners)

    def are_rivals(one: int, other: int) -> bool:
        if any((one in winners) != (other in winners) for _, winners in endings):
            return True
        if any(one in winners for _, winners in endings):
            return False
        # Neither ever won, as when they all lose to the game.
        return any(scores[one] != scores[other] for scores, _ in endings) or (not endings and one != other)

    rivals = tuple(tuple(other for other in seats if are_rivals(seat, other)) for seat in seats)
    spread = pstdev([score for scores, _ in endings for score in scores] or [0])
    yardstick = Yardstick(-1 if winners_above < 0 else 1, rivals, max(1, spread))
    shares = [yardstick.win_share(winners, seat) for _, winners in endings for seat in seats]
    return replace(yardstick, par=fmean(shares or [0]))
