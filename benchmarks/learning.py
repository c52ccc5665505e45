"""How well the learned bot plays after learning from nothing. It takes about 15 processor minutes."""

import os
from statistics import fmean
from tempfile import TemporaryDirectory
from time import process_time
from unittest.mock import patch

from benchmarks.measuring import report
from rulewright import Pack, load_pack, simulate
from rulewright.playtest.estimates import mean, rate
from rulewright.playtest.results import Results

SECONDS = 600  # five minutes on two cores
GAMES = {"small_city": 100, "greenovation": 400, "deck_builder": 100, "dimsum": 100}


def learn(pack: Pack) -> None:
    start = process_time()
    simulate(pack, 1, bots=["learned"])
    report(f"{pack.game.id}: processor seconds of learning", process_time() - start, SECONDS, at_most=True)


def duel(pack: Pack, games: int) -> list[Results]:
    """Against `greedy`: from the first seat, and then from the second."""
    pairs = [["learned", "greedy"], ["greedy", "learned"]]
    runs = [simulate(pack, games // 2, bots=bots, seed=seat) for seat, bots in enumerate(pairs)]
    share = rate(
        sum(wins.value * wins.samples for seat in (0, 1) if (wins := runs[seat].win_rate(seat))), games
    )
    assert share
    detail = f"it won {share.value:.0%} of {games} games, scoring {_score(runs):.1f}"
    report(f"{pack.game.id}: against greedy, low end of the 95% interval", share.low, 0.5, detail=detail)
    if pack.game.id == "small_city":
        report("small_city: its share of the wins", share.value, 0.8)
        report("small_city: its score", _score(runs), 0)
    return runs


def _score(runs: list[Results]) -> float:
    return fmean(score.value for seat, run in enumerate(runs) if (score := mean(run.scores(seat))))


def cooperate(pack: Pack, games: int = 100) -> None:
    score = mean(simulate(pack, games, bots=["learned"]).scores(0))
    assert score
    report(f"{pack.game.id}: its score", score.value, 10, detail=f"{score.low:.1f} to {score.high:.1f}")


def main() -> None:
    with TemporaryDirectory() as empty, patch.dict(os.environ, XDG_CACHE_HOME=empty):
        for name, games in GAMES.items():
            pack = load_pack(name)
            learn(pack)
            runs = duel(pack, games)
            if name == "small_city":  # `greedy` all but never builds one
                built = sum(run.tally.used["have", "factory3"] for run in runs)
                report("small_city: games that end with a level-3 factory", built / games, 0.25)
        learn(pack := load_pack("fireworks"))
        cooperate(pack)
