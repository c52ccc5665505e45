"""Whether `balance`'s intervals hold the truth, in a game so small that the truth can be worked out.

Each player is dealt three crops and keeps two, so `greedy` plays it perfectly.
"""

from itertools import permutations, product
from statistics import fmean

from benchmarks.measuring import report, written
from rulewright import balance

RUNS = 100
SIZES = (1, 2, 3, 4, 5, 6)  # of the ordinary crops, with two copies each
GAME = """
format: 1
game: allotment
players: 2
kinds:
  crop: {{starts_in: deck, fields: {{weight: number}}}}
zones:
  deck: {{visible: nobody}}
  hand: {{per: player, visible: owner}}
  barn: {{per: player}}
values:
  score: sum of weight of crop for each crop in barn
phases:
  game:
    effect: |
      shuffle deck
      for each player: move top 3 of deck to hand
      for each player:
        repeat 2 times:
          choose a crop in hand: move crop to barn
cards:
  marrow: {{kind: crop, weight: {weight}}}
""" + "".join(f"  crop_{size}: {{{{kind: crop, weight: {size}, count: 2}}}}\n" for size in SIZES)


def true_worth(weight: int) -> float:
    """The two best of the marrow and two ordinary crops, less the same with a third ordinary one instead."""
    cases = product(permutations(SIZES * 2, 2), SIZES)
    return fmean(_kept(weight, *others) - _kept(instead, *others) for others, instead in cases)


def _kept(*weights: int) -> int:
    return sum(weights) - min(weights)


def main() -> None:
    held, errors = [], []
    for weight in (1, 4, 5, 8):  # 5 lies near the edge of fair, where stopping early could mislead most
        pack, truth = written("game.yaml", GAME.format(weight=weight)), true_worth(weight)
        for seed in range(RUNS // 4):
            points = balance(pack, only=["marrow"], bots=["greedy"], seed=seed).designs["marrow"].points
            assert points
            held.append(points.low <= truth <= points.high)
            errors.append(points.estimate - truth)
    report("Intervals that hold the true worth", fmean(held), 0.95, detail=f"of {RUNS}")
    report("The mean error, in points", abs(fmean(errors)), 0.05, at_most=True)
