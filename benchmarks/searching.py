"""What the search bot's work costs: a fresh deal of the secrets, and a whole iteration."""

from random import Random
from statistics import median

from benchmarks.measuring import Game, engines_of, ours, race, ratio, report
from rulewright import load_pack
from rulewright.engine import load_engine
from rulewright.playtest.search import SearchBot
from rulewright.runtime.protocols import Engine

PLAYERS = 4
ITERATIONS = 1000


def main() -> None:
    _report_resampling()
    _report_search()


def _report_resampling() -> None:
    loaded = load_pack("greenovation")
    engine = load_engine(loaded.game, loaded.setup)
    first, later = _resampling(engine, is_first=True), _resampling(engine, is_first=False)
    tallies = race({"play": ours(engine, players=PLAYERS), "a first": first, "a further": later})
    decisions = [each.decisions for each in tallies.pop("play")]
    for which, rounds in tallies.items():
        samples = [each.decisions for each in rounds]
        measure, detail = f"greenovation: {which} resample, in decisions", f"{1e6 / median(samples):.0f} µs"
        report(measure, ratio(decisions, samples), 3, at_most=True, detail=detail)


def _resampling(engine: Engine, *, is_first: bool) -> Game:
    """Deals afresh for the mover, at each decision of one random game."""
    state, chance, states = engine.new_game(players=PLAYERS), Random(0), []
    while not state.is_terminal:
        states.append(state.clone())
        state.apply(chance.choice(state.legal_actions()))

    def resample_each(seed: int) -> int:
        for each in states:
            position = each.clone() if is_first else each  # a clone has kept nothing from earlier samples
            position.resample(each.current_player, seed)
        return len(states)

    return resample_each


def _report_search() -> None:
    engine = engines_of("connect_four").get("native")
    if engine is None:
        return
    tallies = race({"theirs": _their_search(), "ours": _our_search(engine)})
    theirs, iterations = ([each.decisions for each in tallies[who]] for who in ("theirs", "ours"))
    detail = f"{median(iterations):,.0f} against {median(theirs):,.0f} iterations a second"
    report("connect_four: mcts, native, against OpenSpiel's", ratio(iterations, theirs), 0.4, detail=detail)


def _our_search(engine: Engine) -> Game:
    def search(seed: int) -> int:
        SearchBot(ITERATIONS).choose(engine.new_game(), Random(seed))
        return ITERATIONS

    return search


def _their_search() -> Game:
    """Their C++ bot, like ours, plays one random game from each new node and proves nothing."""
    import pyspiel

    game = pyspiel.load_game("connect_four")

    def search(seed: int) -> int:
        evaluator = pyspiel.RandomRolloutEvaluator(n_rollouts=1, seed=seed)
        bot = pyspiel.MCTSBot(
            game,
            evaluator,
            uct_c=1.4,
            max_simulations=ITERATIONS,
            max_memory_mb=1000,
            solve=False,
            seed=seed,
            verbose=False,
        )
        bot.step(game.new_initial_state())
        return ITERATIONS

    return search
