"""What `rulewright build` costs as a whole process: for Small City, 1,000 and 10,000 cards, and all games."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks.measuring import ratio, report
from rulewright.resources import rules_folder

_MODULE = "format: 1\nmodule: many\nextends: greenovation\nname: Many cards\ncards:\n"
_CATEGORIES = ("water", "heat", "electricity")
# Every card has its own figures, and each of these is the pattern for some.
_EFFECTS = (
    "gain {n} coins",
    "gain {n} coins for each {category} resource in board",
    "if coins > {n}: lose {m} coins\nelse: gain {m} coins",
    "for each opponent: add {n} to coins of opponent",
    "increase income by {n}",
    "may pay {n} coins:\n  draw {m} cards",
    "decrease price of resource by {m} if performance of resource > {n}",
    "choose a card in hand:\n  move card to discards\n  gain {n} coins\nor else: gain {m} coins",
)
_YAML = "import sys, yaml; yaml.safe_load(open(sys.argv[1], encoding='utf-8'))"
IMPORTS = "import yaml, jsonschema, jinja2, lark, click"


class Cost(NamedTuple):
    seconds: float
    memory: int


def main() -> None:
    if not hasattr(os, "wait4"):
        print("  This needs os.wait4, which this system lacks.")
        return
    with tempfile.TemporaryDirectory() as scratch:
        _small_city(Path(scratch))
        _many_cards(Path(scratch))
        _every_game(Path(scratch))


def _small_city(folder: Path) -> None:
    _build("small_city", folder / "first")  # caches the grammar and the bytecode
    builds, checks, imports = [], [], []
    for n in range(5):
        builds.append(_build("small_city", folder / str(n)).seconds)
        checks.append(run_python("-m", "rulewright", "check", "small_city").seconds)
        imports.append(run_python("-c", IMPORTS).seconds)
    for command, seconds, limit in (("build", builds, 6), ("check", checks, 3.6)):
        detail = f"{median(seconds):.2f} s against {median(imports):.2f} s"
        measure = f"`{command}` of Small City, against importing our five libraries"
        report(measure, ratio(seconds, imports), limit, at_most=True, detail=detail)


def _every_game(folder: Path) -> None:
    """The work of `make`, once its libraries are installed."""
    cost = run_python("-m", "rulewright", "make", str(rules_folder()), "-o", str(folder / "all"))
    report("engines and sheets of every shipped game, in seconds", cost.seconds, 30, at_most=True)


def _many_cards(folder: Path) -> None:
    few, many = (write_deck(folder / str(size), size) for size in (1_000, 10_000))
    rounds = [
        (
            _build(few, folder / f"few{n}"),
            _build(many, folder / f"many{n}"),
            run_python("-c", _YAML, str(many / "module.yaml")),
        )
        for n in range(3)
    ]
    small, large, parsing = (min(costs) for costs in zip(*rounds, strict=True))
    detail = f"{large.seconds:.1f} s against {parsing.seconds:.1f} s"
    report(
        "10,000 cards, against yaml.safe_load",
        large.seconds / parsing.seconds,
        0.6,
        at_most=True,
        detail=detail,
    )
    report("10,000 cards against 1,000: time", large.seconds / small.seconds, 12, at_most=True)
    report("10,000 cards against 1,000: memory", large.memory / small.memory, 12, at_most=True)


def write_deck(folder: Path, size: int) -> Path:
    """An expansion of Resource cards, no two with the same effect."""
    folder.mkdir(parents=True)
    (folder / "module.yaml").write_text(_MODULE + "".join(map(_card, range(size))), encoding="utf-8")
    return folder


def _card(number: int) -> str:
    category = _CATEGORIES[number % 3]
    effect = _EFFECTS[number % len(_EFFECTS)].format(n=number + 1, m=number % 5 + 1, category=category)
    fields = {
        "kind": "resource",
        "name": f"Work {number}",
        "category": category,
        "type": "boiler",
        "level": number % 2 + 1,
        "price": number % 9,
        "performance": number % 7,
        "grey_energy": number % 4,
        "effect": "|\n      " + effect.replace("\n", "\n      "),
    }
    return f"  work_{number}:\n" + "".join(f"    {key}: {value}\n" for key, value in fields.items())


def _build(pack: str | Path, output: Path) -> Cost:
    return run_python("-m", "rulewright", "build", str(pack), "-o", str(output))


def run_python(*arguments: str) -> Cost:
    """With bytecode cached, as it is for any installed package."""
    settings = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    with subprocess.Popen([sys.executable, *arguments], stdout=subprocess.DEVNULL, env=settings) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"This failed: python {' '.join(arguments)}")
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss)
