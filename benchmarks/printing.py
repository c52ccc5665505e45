"""The time and the memory that printing takes, and how they grow with the deck.

Times are processor seconds, so that other work on the machine doesn't count.
"""

import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from PIL import Image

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
_PHOTOGRAPH = (4000, 3000)  # pixels, as from a phone
# A fresh process each time, since Typst remembers what it has set before.
_MEASURED_COMMAND = """\
import resource, sys, time, typst
from rulewright.cli.app import run
compile, spent = typst.compile, []
def timed(*arguments, **options):
    start = time.process_time()
    result = compile(*arguments, **options)
    spent.append(time.process_time() - start)
    return result
typst.compile = timed
status = run(sys.argv[1:])
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
print(time.process_time(), sum(spent), peak / 1e6)
sys.exit(status)
"""


class Cost(NamedTuple):
    seconds: float
    in_typst: float
    megabytes: float  # resident, at the peak


def _print_deck(folder: Path, cards: int, photographs: int = 0) -> Cost:
    """`rulewright sheets`, on cards that differ in name, figures and effect."""
    lines = []
    for n in range(cards):
        image = f"image: {n % photographs}.jpg, " if photographs else ""
        school = ("fire", "frost")[n % 2]
        figures = f"cost: {n % 9}, power: {n}, school: {school}"
        lines.append(f"  c{n}: {{name: Spell {n}, {figures}, {image}effect: gain {n + 1} coins}}\n")
    (folder / "game.yaml").write_text(_GAME + "".join(lines), encoding="utf-8")
    with tempfile.TemporaryDirectory() as output:
        call = [sys.executable, "-c", _MEASURED_COMMAND, "sheets", str(folder), "-o", output]
        figures_printed = subprocess.run(call, capture_output=True, check=True).stdout.split()[-3:]
    return Cost(*map(float, figures_printed))


def _take_photographs(folder: Path, count: int) -> None:
    """Blurred noise, which compresses about as badly as a photograph."""
    for n in range(count):
        small = Image.merge("RGB", [Image.effect_noise((800, 600), 40) for _ in "RGB"])
        small.resize(_PHOTOGRAPH, Image.Resampling.BILINEAR).save(folder / f"{n}.jpg", quality=90)


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        _take_photographs(folder, 30)
        for label, photographs in (("cards", 0), ("cards with 30 photographs", 30)):
            # The smallest deck has every photograph, so what is left is the cost of the cards.
            fixed, some, many = (_print_deck(folder, cards, photographs) for cards in (30, 530, 3030))
            growth = (many.seconds - fixed.seconds) / 3000 / ((some.seconds - fixed.seconds) / 500)
            detail = f"{many.seconds:.1f} s, of which {many.in_typst:.1f} s in Typst"
            report(f"Megabytes for 3,000 {label}", many.megabytes, 700, at_most=True)
            report(f"Time for each of 3,000 {label} / of 500", growth, 1.25, at_most=True, detail=detail)
            if not photographs:
                share = (some.seconds - fixed.seconds) / (some.in_typst - fixed.in_typst)
                report("Printing 500 cards, less start-up / Typst alone", share, 5, at_most=True)
