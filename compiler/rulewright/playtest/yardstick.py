"""What a game's points mean, found by playing it at random: which way is up, and who is against whom.

yardstick = measure_yardstick(finished_games)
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

    def for_teams_of(self, finished: State) -> "Yardstick":
        """With the rivals that there were in one game, since teams may be dealt."""
        teams, seats = finished.teams(), range(finished.players)
        if len(teams) == len(seats):
            return self
        rivals = {
            seat: tuple(other for other in seats if other not in team) for team in teams for seat in team
        }
        return replace(self, rivals=tuple(rivals[seat] for seat in seats))


def measure_yardstick(finished: Sequence[State], players: int) -> Yardstick:
    seats = range(players)
    rivals = tuple(tuple(other for other in seats if _are_rivals(seat, other, finished)) for seat in seats)
    spread = pstdev([score for state in finished for score in state.scores()] or [0])
    yardstick = Yardstick(_direction_of_scores(finished), rivals, max(1, spread))
    shares = [
        yardstick.for_teams_of(state).win_share(state.winners(), seat) for state in finished for seat in seats
    ]
    return replace(yardstick, par=fmean(shares or [0]))


def _are_rivals(one: int, other: int, finished: Sequence[State]) -> bool:
    if not finished:
        return one != other
    if all(any({one, other} <= set(team) for team in state.teams()) for state in finished):
        return False
    results = {(one in state.winners(), other in state.winners()) for state in finished}
    if results == {(False, False)}:  # neither ever won, as when they all lose to the game
        return any(state.scores()[one] != state.scores()[other] for state in finished)
    return (True, False) in results or (False, True) in results


def _direction_of_scores(finished: Sequence[State]) -> int:
    above = sum(
        state.scores()[seat] - fmean(state.scores()) for state in finished for seat in state.winners()
    )
    if finished and (abs(above) < 1e-6 or len(finished[0].teams()) == 1):
        # Nobody beats anybody, so the games are compared with one another.
        ranked = sorted(finished, key=lambda state: state.value("standing"))
        above = ranked[-1].scores()[0] - ranked[0].scores()[0]
    return -1 if above < 0 else 1
