"""Adds to what is frozen, and never takes away.

`python -m tests.frozen` records new public names. `python -m tests.frozen NAME` also keeps today's packs,
with saved games of each, as NAME.zip.
"""

import json
import sys
import zipfile
from pathlib import Path
from random import Random

from tests.frozen.surface import surface
from tests.shipped import GAMES, engine_of

HERE = Path(__file__).parent
CHECKOUT = HERE.parents[1]
PACKS = {"rules": "rules", "docs/examples": "rules/expansions", "tests/examples/ten_cards": "rules/ten_cards"}


def record_names():
    path = HERE / "surface.txt"
    known = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    path.write_text("".join(f"{line}\n" for line in sorted({*known, *surface()})), encoding="utf-8")


def keep_packs(name):
    with zipfile.ZipFile(HERE / f"{name}.zip", "x", zipfile.ZIP_DEFLATED) as archive:
        for source, target in PACKS.items():
            for path in sorted((CHECKOUT / source).rglob("*.*")):
                archive.writestr(
                    f"{target}/{path.relative_to(CHECKOUT / source).as_posix()}", path.read_bytes()
                )
        for game in GAMES:
            archive.writestr(f"saves/{game}.json", json.dumps(list(saves(engine_of(game))), indent=1))


def saves(engine):
    """Whole games and how they ended: the base, and with each module that fits beside those before it."""
    modules = []
    for module in (name for name, about in engine.CATALOG["modules"].items() if not about["comes_with"]):
        about = engine.CATALOG["modules"][module]
        if set(about["requires"]) <= set(modules) and set(about["excludes"]).isdisjoint(modules):
            modules.append(module)
    for seed, on in enumerate([[], modules]):
        state, random = engine.new_game(engine.CATALOG["max_players"], seed, on), Random(seed)
        if "coins" in engine.CATALOG["counters"]:
            state.stage({"set": "coins", "to": 9, "seat": 0})
        while not state.is_terminal:
            state.apply(random.choice(state.legal_actions()))
        yield {"save": state.save(), "scores": state.scores(), "winners": state.winners()}


if __name__ == "__main__":
    record_names()
    for name in sys.argv[1:]:
        keep_packs(name)
