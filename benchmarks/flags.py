"""Whether what `simulate` says stands out really does, and whether its list of idle rules is true."""

from collections.abc import Iterable
from random import Random

from benchmarks.allotment import GAME
from benchmarks.measuring import expansion, report, written
from benchmarks.verdicts import SUPER_PUMP
from rulewright import load_engine, load_pack, simulate
from rulewright.playtest.findings import find_standouts
from rulewright.playtest.results import Results

RUNS, GAMES = 20, 1000


def flagged(results: Results) -> dict[str, str]:
    return {standout.design: standout.verdict for standout in find_standouts(results)}


def plant_a_marrow(weight: int, seeds: Iterable[int]) -> list[dict[str, str]]:
    """Among ordinary crops that all weigh 4, with dice to blur the scores."""
    game = GAME.format(weight=weight).partition("  crop_1")[0]
    game += "".join(f"  crop_{number}: {{kind: crop, weight: 4}}\n" for number in range(12))
    game = game.replace("phases:", "counters:\n  luck: {per: player}\nphases:").replace(
        "score:", "score: luck +"
    )
    game = game.replace("cards:", "        choose a roll from 1 to 12 at random: set luck to roll\ncards:")
    pack = written("game.yaml", game)
    return [flagged(simulate(pack, GAMES, bots=["greedy"], seed=seed)) for seed in seeds]


def check_flags() -> None:
    alarms = sum(map(bool, plant_a_marrow(4, range(RUNS))))
    report("Runs with a flag, where all 13 cards are alike", alarms / RUNS, 0.05, at_most=True)
    found = sum(flags == {"marrow": "strong"} for flags in plant_a_marrow(8, range(RUNS)))
    report("Runs that flag a doubled card, and no other", found / RUNS, 0.9)
    for bots in ("random", "greedy"):
        flags = flagged(simulate(load_pack("greenovation"), GAMES, bots=[bots]))
        report(f"Flags on untouched Greenovation, {bots}", len(flags), 1, at_most=True, detail=str(flags))
    flags = flagged(simulate(expansion("greenovation", {"super_pump": SUPER_PUMP}), GAMES, bots=["greedy"]))
    report("super_pump stands out, greedy", flags.get("super_pump") == "strong", 1, detail=str(flags))


def check_idle_rules(name: str, games: int) -> None:
    """Each rule on the list is said to fire in fewer than 3 of so many games, so twice as many are played."""
    pack = load_pack(name)
    results = simulate(pack, games)
    engine, random = load_engine(pack), Random(1)
    fired = dict.fromkeys(results.never_fired, 0)
    for seed in range(2 * games):
        state = engine.new_game(len(results.bots), seed, without=results.left_out, traced=True)
        while not state.is_terminal:
            state.apply(random.choice(state.legal_actions()))
        counts = state.fired
        fired = {rule: times + bool(counts[rule]) for rule, times in fired.items()}
    wrong = [rule for rule, times in fired.items() if times > 6]
    detail = f"of {len(fired)} {' '.join(wrong)}"
    report(
        f"{name}: never-fired rules that are commoner than it says",
        len(wrong),
        0,
        at_most=True,
        detail=detail,
    )


def main() -> None:
    check_flags()
    for name in ("greenovation", "deck_builder", "small_city"):
        check_idle_rules(name, 100)
