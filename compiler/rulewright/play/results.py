"""How a game has ended, in words.

name_winners(view)  # "Seats 1 and 3 win"
"""

from rulewright.runtime.answers import View
from rulewright.runtime.phrases import listed


def name_winners(view: View) -> str:
    winners = view["winners"] or []
    seats = listed([str(seat + 1) for seat in winners])
    if not winners:
        return "Nobody wins"
    if len(winners) == 1:
        return f"Seat {seats} wins"
    is_one_team = any({*winners} <= {*team} for team in view.get("teams", ()))
    if is_one_team and len(winners) == view["players"]:
        return "Everyone wins"
    # Only scores can be tied. A rule that names several winners means them all to win.
    return f"Seats {seats} {'win' if is_one_team or 'cause' in view else 'tie'}"
