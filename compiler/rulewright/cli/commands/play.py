"""`rulewright play`."""

from __future__ import annotations

import secrets
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from rulewright.cli.options import PackRequest, pack_options
from rulewright.diagnostics import UsageError

if TYPE_CHECKING:
    from rulewright.pack import Pack

PERSON = "human"


@click.command()
@pack_options
@click.option("--players", type=click.IntRange(min=1), metavar="P", help="The fewest allowed, by default.")
@click.option("--seed", type=int, metavar="S", help="The same seed gives the same deal.")
@click.option(
    "--bots",
    metavar="A,B",
    help=f"One bot for every seat but the first, or one for each seat, with `{PERSON}` for a person.",
)
@click.option(
    "--load", "saved", type=click.Path(exists=True, dir_okay=False, path_type=Path), help="Go on with a save."
)
def command(
    request: PackRequest, players: int | None, seed: int | None, bots: str | None, saved: Path | None
) -> None:
    """Play in the terminal, hot seat or against bots.

    \b
    Examples:
      rulewright play greenovation --players 3 --bots random
      rulewright play small_city --with beach --bots greedy,human
    """
    from rich.console import Console

    from rulewright.api import load_engine
    from rulewright.play.match import Match
    from rulewright.play.terminal import Terminal

    pack = request.load()
    engine = load_engine(pack)
    names = [name.strip() for name in bots.split(",")] if bots else [PERSON]
    seed = secrets.randbelow(10**6) if seed is None else seed
    try:
        state = (
            _resume(engine, saved)
            if saved
            else _deal(engine, pack, players or (len(names) > 1 and len(names)) or None, seed)
        )
    except ValueError as error:
        raise UsageError(str(error)) from None
    if len(names) == 1:
        names = [PERSON, *names * (state.players - 1)]
    if len(names) != state.players:
        raise UsageError(f"--bots names {len(names)} seats, but the game has {state.players}.")
    match = Match(state, {seat: name for seat, name in enumerate(names) if name != PERSON}, seed)
    Terminal(engine, match, Console(highlight=False)).run()


def _deal(engine: Any, pack: Pack, players: int | None, seed: int) -> Any:
    setup = pack.setup
    return engine.new_game(players, seed, list(setup.modules), dict(setup.options), dict(setup.seats))


def _resume(engine: Any, saved: Path) -> Any:
    """The saved game, as far as it is still legal."""
    text = saved.read_text(encoding="utf-8-sig")
    try:
        return engine.load(text)
    except (ValueError, engine.RuleFault) as problem:
        state = engine.load(text, partial=True)
        click.echo(f"{problem}\nThe game goes on from just before that.", err=True)
        return state
