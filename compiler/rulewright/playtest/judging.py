"""How well each seat is doing, by the game's own `standing`."""

from typing import Any

LEAD_SCALE = 8  # the lead, in points, that counts as half way to a sure win


def rewards(state: Any) -> list[float]:
    """From 0 to 1 for each seat: mostly who wins or leads, and a little by how much."""
    seats = range(state.players)
    standings = [state.value("standing", seat=seat) for seat in seats]
    leads = [_lead(standings, seat) for seat in seats]
    margins = [0.5 + 0.5 * lead / (abs(lead) + LEAD_SCALE) for lead in leads]
    if not state.is_terminal:
        return margins
    winners = state.winners()
    return [0.8 * (seat in winners) / len(winners) + 0.2 * margins[seat] for seat in seats]


def _lead(standings: list[list[int]], seat: int) -> float:
    """The gap to the best rival on the first count that differs."""
    own = standings[seat]
    rival = max((other for index, other in enumerate(standings) if index != seat), default=[0] * len(own))
    gaps = (ours - theirs for ours, theirs in zip(own, rival, strict=False))
    return next((gap for gap in gaps if gap), 0)
