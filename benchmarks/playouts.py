"""Random playouts of the two games that OpenSpiel also has, in pure Python and compiled."""

from statistics import median

from benchmarks.measuring import open_spiel, ours, race, ratio, report
from rulewright import pack
from rulewright.diagnostics import UsageError
from rulewright.engine import generate, load_engine
from rulewright.engine.native import compile_native
from rulewright.importing import import_engine

TARGETS = {"pure Python": 0.35, "native": 1.0}


def main() -> None:
    for name in ("tic_tac_toe", "connect_four"):
        loaded = pack.load(name)
        contenders = {
            "OpenSpiel": open_spiel(name),
            "pure Python": ours(load_engine(loaded.game, loaded.setup)),
        }
        try:
            compiled = compile_native(name, generate(loaded.game, loaded.setup, standalone=True))
            contenders["native"] = ours(import_engine(name, compiled))
        except UsageError as error:
            print(f"  {error}")
        rates = {who: [each.games for each in tallies] for who, tallies in race(contenders).items()}
        theirs = rates.pop("OpenSpiel")
        for who, games in rates.items():
            detail = f"{median(games):,.0f} against {median(theirs):,.0f} games a second"
            report(f"{name}, {who}, against OpenSpiel", ratio(games, theirs), TARGETS[who], detail=detail)
