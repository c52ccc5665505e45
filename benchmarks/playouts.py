"""Random playouts of the three games that OpenSpiel also has, in pure Python and compiled."""

from statistics import median

from benchmarks.measuring import engines_of, open_spiel, ours, race, ratio, report

TARGETS = {
    "tic_tac_toe": {"pure Python": 0.35, "native": 1.5},
    "connect_four": {"pure Python": 0.35, "native": 1.5},
    "hearts": {"pure Python": 0.35, "native": 1.0},
}


def main() -> None:
    for name, targets in TARGETS.items():
        contenders = {"OpenSpiel": open_spiel(name)}
        contenders |= {who: ours(engine) for who, engine in engines_of(name).items()}
        rates = {who: [each.games for each in tallies] for who, tallies in race(contenders).items()}
        theirs = rates.pop("OpenSpiel")
        for who, games in rates.items():
            detail = f"{median(games):,.0f} against {median(theirs):,.0f} games a second"
            report(f"{name}, {who}, against OpenSpiel", ratio(games, theirs), targets[who], detail=detail)
