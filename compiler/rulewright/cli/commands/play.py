"""`rulewright play`."""

from __future__ import annotations

import json
import os
import secrets
from contextlib import suppress
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

import click

from rulewright.cli.options import PackRequest, pack_options
from rulewright.diagnostics import UsageError
from rulewright.diagnostics.render import short_path, visible, with_moves

if TYPE_CHECKING:
    from rulewright.pack import Pack
    from rulewright.play.match import Stop
    from rulewright.playtest.bots import Bot
    from rulewright.runtime.protocols import Engine, State

PERSON = "human"


@click.command()
@pack_options
@click.option("--players", type=int, metavar="P", help="The fewest allowed, by default.")
@click.option("--seed", type=int, metavar="S", help="The same seed gives the same deal.")
@click.option(
    "--bots",
    metavar="A,B",
    help="random, greedy, learned or mcts: one for every seat but the first, or one for each seat, "
    f"with `{PERSON}` for a person.",
)
@click.option(
    "--load", "saved", type=click.Path(exists=True, dir_okay=False, path_type=Path), help="Go on with a save."
)
def command(
    request: PackRequest, players: int | None, seed: int | None, bots: str | None, saved: Path | None
) -> None:
    """Play in the terminal, hot seat or against bots.

    PACK may also be a saved game.

    \b
    Examples:
      rulewright play lemonade --players 3 --bots random
      rulewright play lemonade --with winter --bots greedy,human
      rulewright play lemonade.json --bots random
    """
    from rich.console import Console

    from rulewright.api import load_engine
    from rulewright.play.match import Match
    from rulewright.play.record import Record
    from rulewright.play.terminal import Terminal

    saved = saved or _save_named_as_pack(request)
    save = _read_save(saved) if saved else ""
    pack = (_as_saved(request, saved, save) if saved else request).load()
    if saved == Path(request.pack):
        click.echo(f"Playing by the rules in {short_path(pack.folder)}.", err=True)
    engine = load_engine(pack)
    names = [name.strip() for name in (bots or PERSON).split(",")]
    seed = secrets.randbelow(10**6) if seed is None else seed
    if players is None and len(names) > 1:
        players = len(names)
    try:
        record = Record.of(save, engine) if saved else None
        state = engine.load(record.up_to(1)) if record else _deal_game(engine, pack, players, seed)
    except ValueError as error:
        raise UsageError(f"{saved}: {error}" if saved else str(error)) from None
    match = Match(engine, state, _teach_bots(_seat_bots(names, state.players), pack, state.players), seed)
    if record and (stop := match.retrace(record.steps)):
        click.echo(visible(_tell_why_stopped(stop, len(record.steps))), err=True)
    with suppress(ImportError):  # it gives `input` the arrow keys, which Windows has anyway
        import_module("readline")
    Terminal(match, Console(highlight=False)).run()


def _save_named_as_pack(request: PackRequest) -> Path | None:
    is_file = os.path.isfile(request.pack)  # noqa: PTH113 (never raises)
    return Path(request.pack) if is_file and request.pack.lower().endswith(".json") else None


def _deal_game(engine: Engine, pack: Pack, players: int | None, seed: int) -> State:
    setup = pack.setup
    return engine.new_game(players, seed, list(setup.modules), dict(setup.options), dict(setup.seats))


def _seat_bots(names: list[str], players: int) -> dict[int, str]:
    seats = [PERSON, *names * (players - 1)] if len(names) == 1 else names
    if len(seats) != players:
        raise UsageError(f"--bots names {len(seats)} seats, but the game has {players}.")
    return {seat: name for seat, name in enumerate(seats) if name != PERSON}


def _teach_bots(bots: dict[int, str], pack: Pack, players: int) -> dict[int, str | Bot]:
    """The same, with each `learned` bot ready to play."""
    from rulewright.cli.playtests import progress_bar
    from rulewright.playtest.bots import LEARNED
    from rulewright.playtest.games import table_for
    from rulewright.playtest.planning import make_plan, with_skill

    if LEARNED not in bots.values():
        return dict(bots)
    with progress_bar() as stages:
        plan = with_skill(make_plan(pack, 1, players=players, bots=[LEARNED]), stages=stages)
    learned = table_for(plan).new_bots()
    return {seat: learned[seat] if name == LEARNED else name for seat, name in bots.items()}


def _read_save(saved: Path) -> str:
    from rulewright.read.text import decode

    return decode(saved.read_bytes())


def _as_saved(request: PackRequest, saved: Path, text: str) -> PackRequest:
    """The request with the save's expansions, and its game if none is named. Both may lie in this folder."""
    try:
        save = json.loads(text)
        game, setup = str(save["game"]), save["setup"]
        modules = (*request.modules, *map(str, setup["modules"]))
        seats = {int(seat): tuple(map(str, own)) for seat, own in setup["seats"].items()}
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise UsageError(f"{saved} is not a saved game, or it is damaged.") from None
    if Path(request.pack) == saved:
        request = replace(request, pack=game, rules=request.rules or Path())
    return replace(request, modules=modules, seats=seats)


def _tell_why_stopped(stop: Stop, steps: int) -> str:
    step = f"`{stop.step}`" if isinstance(stop.step, str) else "an edit by hand"
    problem = f"{stop.problem}." if isinstance(stop.problem, ValueError) else with_moves(stop.problem)
    reasons = "".join(f"\n  {r['text']} ({r['file']}:{r['line']})" for r in stop.reasons)
    return (
        f"Step {stop.number} of {steps}, {step}, can't be played: {problem}{reasons}\n"
        "The game goes on from just before that step."
    )
