"""Adds to what is frozen, and never takes away.

`python -m tests.frozen` records new public names. `python -m tests.frozen NAME` also keeps today's packs,
with saved games of each and the commands' JSON, as NAME.zip, and what a user of them might keep as
users/NAME.zip.
"""

import json
import shutil
import sys
import tempfile
import zipfile
from pathlib import Path
from random import Random

import rulewright
from tests.frozen.outputs import COMMANDS, MISTAKEN, output_of
from tests.frozen.surface import surface
from tests.frozen.users import names_in, passed_scenarios, random_saves
from tests.shipped import GAMES, engine_of, pack_of

HERE = Path(__file__).parent
CHECKOUT = HERE.parents[1]
GAMES_KEPT = ("tests/examples/ten_cards", "tests/examples/fairground")
EXPANSIONS_KEPT = ("docs/examples", "tests/timing/cards")


def record_names():
    path = HERE / "surface.txt"
    known = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    path.write_text("".join(f"{line}\n" for line in sorted({*known, *surface()})), encoding="utf-8")


def write_packs(folder):
    rules = shutil.copytree(CHECKOUT / "rules", folder / "rules")
    copy_expansions(rules)
    for game in GAMES_KEPT:
        shutil.copytree(CHECKOUT / game, rules / Path(game).name)
    (folder / "saves").mkdir()
    for game in GAMES:
        kept = json.dumps(list(saves(engine_of(game))), indent=1)
        (folder / "saves" / f"{game}.json").write_text(kept, encoding="utf-8")
    rulewright.snapshot(rulewright.load_pack(rules / "fairground"), "released")
    (rules / "mistaken").mkdir()
    (rules / "mistaken" / "module.yaml").write_text(MISTAKEN, encoding="utf-8")
    outputs = {command: output_of(command, folder) for command in COMMANDS}
    (folder / "outputs.json").write_text(json.dumps(outputs, indent=1), encoding="utf-8")


def copy_expansions(folder):
    for source in EXPANSIONS_KEPT:
        shutil.copytree(CHECKOUT / source, folder / "expansions", dirs_exist_ok=True)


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


def write_users_files(folder):
    copy_expansions(folder)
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


def freeze(name):
    """Both archives are filled before either is written, and an old one is never replaced."""
    with tempfile.TemporaryDirectory() as packs, tempfile.TemporaryDirectory() as users:
        write_packs(Path(packs))
        write_users_files(Path(users))
        zip_up(Path(packs), HERE / f"{name}.zip")
        zip_up(Path(users), HERE / "users" / f"{name}.zip")


def zip_up(folder, target):
    with zipfile.ZipFile(target, "x", zipfile.ZIP_DEFLATED) as archive:
        for path in sorted(filter(Path.is_file, folder.rglob("*"))):
            archive.write(path, path.relative_to(folder))


if __name__ == "__main__":
    record_names()
    for name in sys.argv[1:]:
        freeze(name)
