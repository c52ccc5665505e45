"""From a pack to a playtest."""

import json
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeAlias

from rulewright.api import engine_files
from rulewright.diagnostics import UsageError
from rulewright.model.setup import designs_with
from rulewright.pack import Pack
from rulewright.playtest.bots import LEARNED, make_bot
from rulewright.playtest.games import MAX_MOVES, Plan, table_for
from rulewright.playtest.judging import BOT_BONUS
from rulewright.playtest.results import Results
from rulewright.playtest.simulation import run
from rulewright.versions import meaning

Stages: TypeAlias = Callable[
    [str, int, int], object
]  # is told what is going on, the games so far, and the most


def silently(stage: str, done: int, total: int) -> None:
    pass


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
    start: str | Path | None = None,
    learn: int | None = None,
    stages: Stages = silently,
) -> Results:
    """Plays games between bots. Cards with no effect yet stay out.

    Args:
        bots: One for all seats, or one each.
        progress: Is told how many of the games have been played.
        start: A saved game's path or a scenario's id, which every game goes on from.
        learn: How many games the `learned` bot learns from, if not the usual number.
        stages: Is told of the learning too, as `stages("Learning", done, total)`.
    """

    def report(played: int) -> None:
        progress(played)
        stages("Playing", played, games)

    plan = make_plan(
        pack, games, players=players, seed=seed, bots=bots, native=native, max_moves=max_moves, start=start
    )
    plan = with_skill(plan, learn=learn, jobs=jobs, scheduler=scheduler, stages=stages)
    return run(plan, jobs=jobs, scheduler=scheduler, progress=report)


def make_plan(
    pack: Pack,
    games: int,
    *,
    bots: Sequence[str],
    players: int | None = None,
    seed: int = 0,
    native: bool = False,
    max_moves: int = MAX_MOVES,
    start: str | Path | None = None,
) -> Plan:
    """Raises UsageError for a wrong bot or set-up, before any worker starts."""
    for name in bots:
        if name != LEARNED:
            make_bot(name)
    setup: dict[str, Any] = {
        "modules": list(pack.setup.modules),
        "options": dict(pack.setup.options),
        "seats": {seat: list(modules) for seat, modules in pack.setup.seats.items()},
    }
    save = None
    if start is not None:
        from rulewright.playtest.openings import find_opening

        pack, save = find_opening(pack, start)
        setup = json.loads(save)["setup"]
        if players not in (None, setup["players"]):
            raise UsageError(f"`{start}` has {setup['players']} players, not {players}.")
        players = setup.pop("players")
    designs = designs_with(pack.game.nouns, setup["modules"])
    unfinished = pack.game.unfinished(designs.values())
    # Leaving any out would change a save's deal.
    setup.setdefault("without", [] if save else [name for name in designs if name in unfinished])
    in_game = tuple(name for name in designs if name not in setup["without"])
    seated = _seat_bots(bots, players, pack)
    files, aim = _engine_for(pack, native), _aim_of(pack, setup["modules"])
    plan = Plan(pack.game.id, files, seated, games, seed, setup, in_game, max_moves, save, aim)
    table = table_for(plan)
    try:
        with suppress(table.engine.RuleFault):  # each game that meets it is counted and saved
            table.new_game(0)
    except ValueError as error:
        raise UsageError(str(error)) from None
    return plan


def with_skill(
    plan: Plan, *, stages: Stages, learn: int | None = None, jobs: int = 1, scheduler: str | None = None
) -> Plan:
    """The plan with what its learned bots play by, which is learnt now unless it is in the cache."""
    if LEARNED not in plan.bots:
        if learn is not None:
            raise UsageError("None of these bots learns. Add `--bots learned`.")
        return plan
    from rulewright.playtest.learning.acquiring import acquire_skill

    skill = acquire_skill(plan, learn, jobs, scheduler, lambda done, total: stages("Learning", done, total))
    return replace(plan, skill=skill)


def _seat_bots(bots: Sequence[str], players: int | None, pack: Pack) -> tuple[str, ...]:
    players = players or (len(bots) if len(bots) > 1 else pack.game.nouns.min_players)
    if len(bots) not in (1, players):
        raise UsageError(
            f"{len(bots)} bots can't fill {players} seats. Name one for each seat, or one for all."
        )
    return tuple(bots) * (players // len(bots))


def _aim_of(pack: Pack, modules: Sequence[str]) -> str:
    bonus = pack.game.values.get(BOT_BONUS)
    if bonus is None or not bonus.needs.issubset(modules):
        return ""
    return repr(meaning.of_value(bonus, set(modules)))


def _engine_for(pack: Pack, native: bool) -> Mapping[str, str | bytes]:
    files = engine_files(pack, standalone=native)
    if not native:
        return files
    from rulewright.engine.native import compile_native

    return compile_native(pack.game.id, files)
