"""How much time printing takes outside Typst, and how that grows with the deck.

Times are processor seconds, so that other work on the machine doesn't count.
"""

import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from benchmarks.measuring import report

_GAME = """\
format: 1
game: many
players: 2
kinds:
  card:
    fields: {cost: {type: number, icon: coin}, power: {type: number, icon: sword}, school: [fire, frost]}
words: {fire: {icon: flame, color: red}, frost: {icon: snow, color: blue}}
counters: {coins: {per: player, icon: coin}}
cards:
"""
# A fresh process each time, since Typst remembers what it has set before.
_TIMED_COMMAND = """\
import sys, time, typst
from rulewright.cli.app import run
compile, spent = typst.compile, []
def timed(*arguments, **options):
    start = time.process_time()
    result = compile(*arguments, **options)
    spent.append(time.process_time() - start)
    return result
typst.compile = timed
status = run(sys.argv[1:])
print(time.process_time(), sum(spent))
sys.exit(status)
"""


class Timing(NamedTuple):
    typst: float
    ours: float


def _time(cards: int, repeats: int) -> Timing:
    """The best of some runs of `rulewright sheets`, on cards that differ in name, figures and effect."""
    lines = (
        f"  c{n}: {{name: Spell {n}, cost: {n % 9}, power: {n}, school: {('fire', 'frost')[n % 2]}, "
        f"effect: gain {n + 1} coins}}\n"
        for n in range(cards)
    )
    with tempfile.TemporaryDirectory() as folder:
        pack = Path(folder, "many")
        pack.mkdir()
        (pack / "game.yaml").write_text(_GAME + "".join(lines), encoding="utf-8")
        runs = [_run(pack, Path(folder, f"out{n}")) for n in range(repeats)]
    return Timing(min(run.typst for run in runs), min(run.ours for run in runs))


def _run(pack: Path, output: Path) -> Timing:
    call = [sys.executable, "-c", _TIMED_COMMAND, "sheets", str(pack), "--no-reference", "-o", str(output)]
    total, typst = map(float, subprocess.run(call, capture_output=True, check=True).stdout.split()[-2:])
    return Timing(typst, total - typst)


def main() -> None:
    start_up, some, many = _time(1, 3).ours, _time(500, 3), _time(5000, 1)
    report(
        "Printing 500 cards, less start-up / Typst alone",
        (some.typst + some.ours - start_up) / some.typst,
        5,
        at_most=True,
        detail=f"{some.typst:.1f} s in Typst, {some.ours:.1f} s outside it, start-up {start_up:.1f} s",
    )
    net = (many.ours - start_up) / (some.ours - start_up)
    report(
        "Time outside Typst, 5,000 cards / 500",
        many.ours / some.ours,
        12,
        at_most=True,
        detail=f"{many.typst:.1f} s in Typst, {many.ours:.1f} s outside it; {net:.1f} without start-up",
    )
