"""Who has won a finished game, with whom, and why.

The winners are those that a rule declared, or else those with the highest `standing` among the players still
in the game. Either way their teams win with them.
"""

from typing import TYPE_CHECKING, Final, NamedTuple

from . import explaining
from .built_in import ROOT_PHASE, SCORE, STANDING, TEAM, VERDICT, out_of

if TYPE_CHECKING:
    from .state import BaseState

_OUT_OF_GAME: Final = out_of(ROOT_PHASE)


class Outcome(NamedTuple):
    scores: list[int]
    winners: list[int]
    teams: list[list[int]]
    cause: str | None


def outcome(state: "BaseState") -> Outcome:
    if not state.is_terminal:
        raise ValueError("the game is not over")
    notes = state.notebook()
    if "outcome" not in notes:
        notes["outcome"] = _work_out(state)
    found: Outcome = notes["outcome"]
    return found


def _work_out(state: "BaseState") -> Outcome:
    scores = explaining.evaluate_for_each(state, SCORE, state.setup.players)
    verdicts = state.ledgers.by_name.get(VERDICT)
    if verdicts:
        first, section, rule = [*verdicts.values()][-1].values
        cause = rule if rule in state.setup.layout.catalog["rules"] else f"{section}.{rule}"
    else:
        first, cause = _best_placed(state), None
    teams = teams_now(state)
    winners = [seat for winner in first for team in teams if winner in team for seat in team]
    if len(winners) > 1:
        winners = sorted(set(winners))
    return Outcome(scores, winners, teams, cause)


def _best_placed(state: "BaseState") -> list[int]:
    seats, out = state.setup.players, state.setup.layout.counters.get(_OUT_OF_GAME)
    if out and out.get("built_in"):
        is_out = getattr(state, out["attribute"])
        seats = tuple([seat for seat in seats if not is_out[seat]])
    standings = explaining.evaluate_for_each(state, STANDING, seats)
    best = max(standings) if standings else ()
    return [seat for seat, standing in zip(seats, standings, strict=True) if standing == best]


def teams_now(state: "BaseState") -> list[list[int]]:
    if TEAM not in state.setup.layout.facts["values"]:
        return [[seat] for seat in state.setup.players]
    teams: dict[object, list[int]] = {}
    for seat in state.setup.players:
        teams.setdefault(explaining.evaluate(state, TEAM, seat, []), []).append(seat)
    return list(teams.values())
