"""From a pack to a playtest."""

from collections.abc import Callable, Mapping, Sequence

from rulewright.api import engine_files
from rulewright.diagnostics import UsageError
from rulewright.model.setup import designs_with
from rulewright.pack import Pack
from rulewright.playtest.games import MAX_MOVES, Plan
from rulewright.playtest.results import Results
from rulewright.playtest.simulation import run


def simulate(
    pack: Pack,
    games: int = 1000,
    *,
    players: int | None = None,
    seed: int = 0,
    bots: Sequence[str] = ("random",),
    jobs: int = 1,
    scheduler: str | None = None,
    native: bool = False,
    max_moves: int = MAX_MOVES,
    progress: Callable[[int], object] = lambda played: None,
) -> Results:
    """Plays games between bots: one for all seats, or one each. Cards with no effect yet stay out."""
    players = players or (len(bots) if len(bots) > 1 else pack.game.nouns.min_players)
    if len(bots) not in (1, players):
        raise UsageError(
            f"{len(bots)} bots can't fill {players} seats. Name one for each seat, or one for all."
        )
    designs = designs_with(pack.game.nouns, pack.setup.modules)
    setup = {
        "modules": list(pack.setup.modules),
        "options": dict(pack.setup.options),
        "seats": {seat: list(modules) for seat, modules in pack.setup.seats.items()},
        "without": [name for name, design in designs.items() if not design.is_encoded],
    }
    seated = tuple(bots) * (players // len(bots))
    in_game = tuple(name for name, design in designs.items() if design.is_encoded)
    plan = Plan(pack.game.id, _engine(pack, native), seated, games, seed, setup, in_game, max_moves)
    return run(plan, jobs=jobs, scheduler=scheduler, progress=progress)


def _engine(pack: Pack, native: bool) -> Mapping[str, str | bytes]:
    files = engine_files(pack, standalone=native)
    if not native:
        return files
    from rulewright.engine.native import compile_native

    return compile_native(pack.game.id, files)
