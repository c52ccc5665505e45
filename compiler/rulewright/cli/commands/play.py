"""`rulewright play`."""

from __future__ import annotations

import json
import secrets
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from rulewright.cli.options import PackRequest, pack_options
from rulewright.diagnostics import UsageError
from rulewright.diagnostics.render import visible, with_moves

if TYPE_CHECKING:
    from rulewright.pack import Pack

PERSON = "human"


@click.command()
@pack_options
@click.option("--players", type=int, metavar="P", help="The fewest allowed, by default.")
@click.option("--seed", type=int, metavar="S", help="The same seed gives the same deal.")
@click.option(
    "--bots",
    metavar="A,B",
    help="random, greedy or mcts: one for every seat but the first, or one for each seat, "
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
      rulewright play greenovation --players 3 --bots random
      rulewright play small_city --with beach --bots greedy,human
      rulewright play greenovation.json --bots random
    """
    from rich.console import Console

    from rulewright.api import load_engine
    from rulewright.play.match import Match
    from rulewright.play.terminal import Terminal

    if saved is None and request.pack.lower().endswith(".json") and Path(request.pack).is_file():
        saved = Path(request.pack)
    save = _read(saved) if saved else ""
    pack = (_as_saved(request, saved, save) if saved else request).load()
    if saved == Path(request.pack):
        click.echo(f"Playing by the rules in {pack.folder}.", err=True)
    engine = load_engine(pack)
    names = [name.strip() for name in bots.split(",")] if bots else [PERSON]
    seed = secrets.randbelow(10**6) if seed is None else seed
    if players is None and len(names) > 1:
        players = len(names)
    try:
        state = _resume(engine, save) if saved else _deal(engine, pack, players, seed)
    except ValueError as error:
        raise UsageError(f"{saved}: {error}" if saved else str(error)) from None
    if len(names) == 1:
        names = [PERSON, *names * (state.players - 1)]
    if len(names) != state.players:
        raise UsageError(f"--bots names {len(names)} seats, but the game has {state.players}.")
    match = Match(state, {seat: name for seat, name in enumerate(names) if name != PERSON}, seed)
    Terminal(engine, match, Console(highlight=False)).run()


def _deal(engine: Any, pack: Pack, players: int | None, seed: int) -> Any:
    setup = pack.setup
    return engine.new_game(players, seed, list(setup.modules), dict(setup.options), dict(setup.seats))


def _read(saved: Path) -> str:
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


def _resume(engine: Any, text: str) -> Any:
    """The saved game, as far as it is still legal."""
    try:
        return engine.load(text)
    except (ValueError, engine.RuleFault) as problem:
        state = engine.load(text, partial=True)
        said = with_moves(problem) if isinstance(problem, engine.RuleFault) else problem
        click.echo(visible(f"{said}\nThe game goes on from just before that step."), err=True)
        return state
