"""Whether the search bot, at its default budget, clearly beats random play in the two real games."""

from benchmarks.measuring import report
from rulewright import load_pack, simulate

GAMES = 40


def main() -> None:
    for name in ("greenovation", "small_city"):
        share = simulate(load_pack(name), GAMES, bots=["random", "mcts"], jobs=2).win_rate(1)
        assert share is not None
        detail = f"it won {share.value:.0%} of {GAMES} games"
        report(f"{name}: mcts against random, low end of the 95% interval", share.low, 0.5, detail=detail)
