"""Adds to what is frozen, and never takes away.

`python -m tests.frozen` records new public names. `python -m tests.frozen NAME` also keeps today's packs,
with saved games of each, as NAME.zip, and what a user of them might keep as users/NAME.zip.
"""

import json
import shutil
import sys
import tempfile
import zipfile
from pathlib import Path
from random import Random

import rulewright
from tests.frozen.surface import surface
from tests.frozen.users import names_in, passed_scenarios, random_saves
from tests.shipped import GAMES, engine_of, pack_of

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


def keep_users_files(name):
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        shutil.copytree(CHECKOUT / "docs" / "examples", folder / "expansions")
        write_users_files(folder)
        with zipfile.ZipFile(HERE / "users" / f"{name}.zip", "x", zipfile.ZIP_DEFLATED) as archive:
            for path in sorted(folder.rglob("*.*")):
                archive.write(path, path.relative_to(folder))


def write_users_files(folder):
    """Adds saves, names and a snapshot to a folder that has `expansions`."""
    (folder / "saves").mkdir()
    (folder / "names").mkdir()
    expansions = {path.name: rulewright.load_pack(path) for path in sorted((folder / "expansions").iterdir())}
    for name, pack in ({game: pack_of(game) for game in GAMES} | expansions).items():
        (folder / "saves" / f"{name}.json").write_text(json.dumps(random_saves(pack)), encoding="utf-8")
    for game in GAMES:
        names = sorted(names_in(pack_of(game).game))
        (folder / "names" / f"{game}.txt").write_text("\n".join(names), encoding="utf-8")
    passed = {name: passed_scenarios(pack) for name, pack in expansions.items()}
    (folder / "passed.json").write_text(json.dumps(passed), encoding="utf-8")
    rulewright.snapshot(expansions["solar_boom"], "released")


if __name__ == "__main__":
    record_names()
    for name in sys.argv[1:]:
        keep_packs(name)
        keep_users_files(name)
