"""Whether `balance` finds cards that were made twice as good, and lets exact copies of typical ones pass.

Each of 20 cards is planted both ways. It takes about 30 minutes of processor time.
"""

from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from benchmarks.measuring import expansion, report
from rulewright import Pack, balance
from rulewright.balancing.results import in_points
from rulewright.balancing.verdicts import Verdict

DEALS = {"greenovation": 500, "dimsum": 500, "deck_builder": 250, "small_city": 250}  # at most, for a verdict
MARKETS = {"deck_builder"}  # where one double could stand in for another, so each is planted alone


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
    "two_rolls": _figure("dimsum", "rolls", 2, kind="roll_basket", count=3),
}


def expansions(game: str) -> Iterator[Pack]:
    """The game's copies together, and then its doubles, so that no double makes its own copy needless."""
    plants = {name: plant for name, plant in PLANTS.items() if plant.game == game}
    requires = sorted({module for plant in plants.values() for module in plant.requires})
    yield expansion(game, {f"copy_of_{name}": plant.card for name, plant in plants.items()}, requires)
    doubles = {f"double_{name}": plant.card | plant.doubled for name, plant in plants.items()}
    if game in MARKETS:
        yield from (expansion(game, {name: card}, requires) for name, card in doubles.items())
    else:
        yield expansion(game, doubles, requires)


def verdicts(game: str) -> Iterator[tuple[str, Verdict]]:
    for pack in expansions(game):
        for name, worth in balance(pack, DEALS[game]).designs.items():
            figures = f"{in_points(worth.points)}, margin {worth.margin:.1f}, {worth.games} deals"
            print(f"  {game}, {name}: {worth.verdict}, {figures}", flush=True)
            yield name, worth.verdict


def main() -> None:
    found = Counter(
        (name.startswith("double"), verdict) for game in DEALS for name, verdict in verdicts(game)
    )
    flagged, plants = found[False, "strong"] + found[False, "weak"], len(PLANTS)
    report("Doubles that are found strong", found[True, "strong"] / plants, 0.9, detail=f"of {plants}")
    detail = f"{found[False, 'fair']} of {plants} are fair, and {found[False, 'unknown']} unknown"
    report("Exact copies that are flagged", flagged / plants, 0.05, at_most=True, detail=detail)
