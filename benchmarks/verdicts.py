"""Three cards that fool a count of who wins, and how long a verdict takes once the bots have learnt."""

from time import process_time

from benchmarks.measuring import expansion, report
from rulewright import balance, simulate
from rulewright.balancing.results import in_points, reach
from rulewright.balancing.verdicts import Worth

SUPER_PUMP = {"kind": "resource", "category": "heat", "type": "pump", "level": 1, "count": 2}
SUPER_PUMP |= {"price": 4, "performance": 7, "grey_energy": 1}
REBATE = "gain {} coins for each heat resource in board"
UNION = "gain 200 votes for each citizen in crowd where carrier of citizen is a factory3"


def described(worth: Worth) -> str:
    return f"{worth.verdict}, {in_points(worth.points)}. {reach(worth)}"


def time_the_pump() -> None:
    pack = expansion("greenovation", {"super_pump": SUPER_PUMP})
    simulate(pack, 1, bots=["learned"])  # fills the cache
    start = process_time()
    worth = balance(pack).designs["super_pump"]
    middle = process_time()
    simulate(pack, 1000, bots=["greedy"])
    ratio = (middle - start) / (process_time() - middle)
    report("A verdict on super_pump, against 1,000 greedy games", ratio, 2, at_most=True)
    report("super_pump is strong at 4", worth.verdict == "strong", 1, detail=described(worth))


def price_the_pump() -> None:
    pack = expansion("greenovation", {"super_pump": SUPER_PUMP})
    found = balance(pack, 500, vary="super_pump.price=6,8,10,12,14,16")
    for price, worth in found.curve_of("super_pump").items():
        print(f"  super_pump at {price}: {described(worth)}", flush=True)
    report("super_pump has a fair price", bool(found.fair), 1, detail=found.fair_text)


def double_the_rebate() -> None:
    points = {}
    for coins in (2, 4):
        card = {"kind": "chance", "count": 2, "effect": REBATE.format(coins)}
        worth = balance(expansion("greenovation", {"heating_rebate": card})).designs["heating_rebate"]
        print(f"  A rebate of {coins}: {described(worth)}", flush=True)
        assert worth.points
        points[coins] = worth.points
    report("The gap between the two rebates' intervals", points[4].low - points[2].high, 0)


def pay_the_union() -> None:
    pack = expansion("small_city", {"union_card": {"kind": "action_card", "effect": UNION}}, ["action_cards"])
    worth = balance(pack, 250).designs["union_card"]
    is_right = worth.verdict in ("strong", "unknown")
    report("200 votes at a level-3 factory are strong or unknown", is_right, 1, detail=described(worth))
    print(f"  {worth.text}")


def main() -> None:
    time_the_pump()
    price_the_pump()
    double_the_rebate()
    pay_the_union()
