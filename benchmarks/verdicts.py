"""How long a verdict on one strong card takes, once the bots have learnt."""

from time import process_time

from benchmarks.calibration import written
from benchmarks.measuring import report
from rulewright import simulate
from rulewright.balancing.study import balance

SUPER_PUMP = """
format: 1
module: pump
extends: greenovation
cards:
  super_pump:
    {kind: resource, category: heat, type: pump, level: 1, price: 4, performance: 7, grey_energy: 1, count: 2}
"""


def main() -> None:
    pack = written("module.yaml", SUPER_PUMP)
    simulate(pack, 1, bots=["learned"])  # fills the cache
    start = process_time()
    worth = balance(pack).designs["super_pump"]
    middle = process_time()
    simulate(pack, 1000, bots=["greedy"])
    ratio, detail = (middle - start) / (process_time() - middle), f"{worth.verdict}, in {worth.games} deals"
    report("A verdict on super_pump, against 1,000 greedy games", ratio, 2, at_most=True, detail=detail)
