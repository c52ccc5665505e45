"""How much a second worker speeds up a playtest, by the clock on the wall. It needs two idle cores."""

import subprocess
import sys
from time import perf_counter

from benchmarks.measuring import ratio, report

GAMES = 20_000
ROUNDS = 3


def _seconds(jobs: int) -> float:
    call = ["simulate", "greenovation", "--games", str(GAMES), "--players", "3", "--jobs", str(jobs)]
    start = perf_counter()
    subprocess.run([sys.executable, "-m", "rulewright", *call], capture_output=True, check=True)
    return perf_counter() - start


def main() -> None:
    alone, paired = zip(*((_seconds(1), _seconds(2)) for _ in range(ROUNDS)), strict=True)
    detail = f"{GAMES / min(alone):,.0f} games a second with one"
    report("simulate --jobs 2 against --jobs 1", ratio(list(alone), list(paired)), 1.7, detail=detail)
