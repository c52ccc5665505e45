"""Whether `balance` finds cards that were made twice as good, and lets exact copies of typical ones pass.

Each expansion plants one of each. It takes about an hour of processor time.
"""

import atexit
import json
import shutil
from collections.abc import Iterator
from pathlib import Path
from tempfile import mkdtemp
from typing import Any, NamedTuple

from benchmarks.measuring import report
from rulewright import Pack, load_pack
from rulewright.balancing.study import balance
from rulewright.balancing.verdicts import Worth

GAMES = 500  # for one verdict, at most


class Plant(NamedTuple):
    game: str
    card: dict[str, Any]  # one of the game's own, from the middle of its kind
    doubled: dict[str, Any]  # all that it gives, twice over
    requires: tuple[str, ...] = ()


def _resource(category: str, kind: str, level: int, price: int, performance: int, grey: int) -> Plant:
    card = {
        "kind": "resource",
        "category": category,
        "type": kind,
        "level": level,
        "price": price,
        "count": 2,
    }
    figures = {"performance": performance, "grey_energy": grey}
    return Plant("greenovation", card | figures, {name: 2 * figure for name, figure in figures.items()})


def _effect(game: str, effect: str, amounts: tuple[int, ...], *requires: str, **card: Any) -> Plant:
    doubled = effect.format(*(2 * amount for amount in amounts))
    return Plant(game, card | {"effect": effect.format(*amounts)}, {"effect": doubled}, requires)


def _figure(game: str, name: str, figure: int, **card: Any) -> Plant:
    return Plant(game, card | {name: figure}, {name: 2 * figure})


PLANTS = {
    "cellulose_loft": _resource("heat", "roof", 1, 4, 3, 0),
    "thermostatic_taps": _resource("water", "tap", 1, 4, 4, 1),
    "efficient_fridge": _resource("electricity", "appliance", 1, 4, 5, 2),
    "energy_monitor": _resource("electricity", "control", 1, 3, 3, 1),
    "recirculating_shower": _resource("water", "shower", 2, 5, 6, 2),
    "polystyrene_cladding": _resource("heat", "wall", 2, 5, 8, 4),
    "balcony_solar_kit": _resource("electricity", "generator", 2, 4, 5, 2),
    "tax_refund": _effect("greenovation", "gain {} coins", (4,), kind="chance"),
    "pay_rise": _effect("greenovation", "increase income by {}", (2,), kind="chance"),
    "open_house": _effect("greenovation", "gain {} coins for each resource in board", (1,), kind="chance"),
    "tea_chest": _effect("deck_builder", "gain {} coins", (2,), kind="cargo", cost=3, count=12),
    "silk_bale": _effect("deck_builder", "gain {} coins", (3,), kind="cargo", cost=6, count=8),
    "courier": _effect("deck_builder", "draw {} cards", (3,), kind="crew", cost=4, count=5),
    "hangar": _figure("deck_builder", "prestige", 3, kind="building", cost=5, count=8),
    "supporter": _effect(
        "small_city",
        "choose one:\n  money: gain {} money\n  votes: gain {} votes",
        (1, 2),
        "action_cards",
        kind="action_card",
    ),
    "back_to_school": _figure("small_city", "worth", 6, kind="easy_promise", kept="borough holds a school"),
    "garden_suburb": _figure(
        "small_city", "worth", 6, kind="easy_promise", kept="(count of parks in borough) >= 3"
    ),
    "pork_bun": _figure("dimsum", "worth", 2, kind="bun", count=3),
    "duck_bun": _figure("dimsum", "worth", 3, kind="bun", count=3),
    "two_rolls": _figure("dimsum", "rolls", 2, kind="dish", count=3),
}


def planted(plant: Plant, rules: Path | None = None) -> Pack:
    cards = {"planted_copy": plant.card, "planted_double": plant.card | plant.doubled}
    module = {
        "format": 1,
        "module": "planted",
        "extends": plant.game,
        "requires": plant.requires,
        "cards": cards,
    }
    return written("module.yaml", json.dumps(module, indent=1), rules)


def written(name: str, text: str, rules: Path | None = None) -> Pack:
    """A pack of one file, in a folder that lasts as long as this process."""
    folder = Path(mkdtemp(), "pack")
    atexit.register(shutil.rmtree, folder.parent)
    folder.mkdir()
    (folder / name).write_text(text, encoding="utf-8")
    return load_pack(folder, rules=rules)


def verdicts(plant: Plant, rules: Path | None = None) -> Iterator[Worth]:
    yield from balance(planted(plant, rules), GAMES).designs.values()


def main() -> None:
    found = flagged = 0
    for name, plant in PLANTS.items():
        copy, double = verdicts(plant)
        print(f"  {plant.game}, {name}: the copy is {copy.verdict}, the double {double.verdict}", flush=True)
        found += double.verdict == "strong"
        flagged += copy.verdict in ("strong", "weak")
    report("Cards made twice as good that are found", found / len(PLANTS), 0.9, detail=f"of {len(PLANTS)}")
    report("Exact copies that are flagged", flagged / len(PLANTS), 0.05, at_most=True)
