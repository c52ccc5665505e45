"""`rulewright simulate`."""

from __future__ import annotations

import json
import os
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from rulewright.cli import INTERRUPTED
from rulewright.cli.failures import FAULT, require_extra
from rulewright.cli.options import PackRequest, as_typed, format_option, pack_options
from rulewright.diagnostics.render import visible

if TYPE_CHECKING:
    from rulewright.pack import Pack
    from rulewright.playtest.results import Results

POSITIVE = click.IntRange(min=1)
USUAL_FAULTS = Path("faults")


@click.command()
@pack_options
@click.option(
    "--games", type=POSITIVE, metavar="N", default=1000, show_default=True, help="How many to play."
)
@click.option("--players", type=POSITIVE, metavar="P", help="The fewest that the game allows, by default.")
@click.option("--seed", type=int, metavar="S", default=0, help="The same seed gives the same games.")
@click.option(
    "--bots",
    default="random",
    metavar="A,B",
    help="One for each seat, or one for all: random, greedy, mcts, mcts:ITERATIONS or module:Class.",
)
@click.option("--jobs", type=POSITIVE, metavar="J", default=1, help="Play in this many processes.")
@click.option("--scheduler", metavar="ADDRESS", help="Play on this Dask cluster.")
@click.option("--native", is_flag=True, help="Compile the engine to machine code first.")
@click.option("--max-moves", type=POSITIVE, metavar="N", default=20_000, help="Give up on a longer game.")
@click.option("--compare", metavar="OLD", help="Also play this folder, snapshot or git revision.")
@click.option("--report", type=click.Path(dir_okay=False, path_type=Path), help="Write an HTML report.")
@click.option(
    "--faults",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    default=USUAL_FAULTS,
    show_default=True,
    help="Where to save games that meet a fault.",
)
@format_option
def command(
    request: PackRequest,
    bots: str,
    compare: str | None,
    report: Path | None,
    faults: Path,
    output_format: str,
    **settings: Any,
) -> None:
    """Have bots play many games, and say what wins.

    \b
    Examples:
      rulewright simulate greenovation --games 2000 --players 3 --report playtest.html
      rulewright simulate solar_boom --bots greedy --compare playtest-1 --jobs 4
    """
    from rulewright.cli.destinations import check_destination
    from rulewright.output import REPORT, SAVE, check_file, write_file
    from rulewright.playtest.report import html_report
    from rulewright.playtest.summary import as_json, summary

    if settings["scheduler"]:
        require_extra("cluster", "distributed")
        from rulewright.playtest.cluster import silence_dask

        silence_dask()
    if settings["native"]:
        require_extra("native", "mypyc")
    settings["bots"] = [name.strip() for name in bots.split(",")]
    pack = request.load()
    stem = f"{pack.expansion or pack.game.id}-{settings['seed']}"
    if report:
        check_destination(report, REPORT, pack)
    if faults != USUAL_FAULTS:  # most runs save nothing, so they may be made from a read-only folder
        check_file(faults / f"{stem}-1.json", SAVE)
    earlier = _version(pack, compare) if compare else None
    results = _play(pack, "Playing", settings)
    settings["players"] = len(results.bots)
    old = _play(earlier, "Playing the old version", settings) if earlier and not results.interrupted else None

    if output_format == "json":
        click.echo(json.dumps(as_json(results, old), indent=2))
    else:
        click.echo(visible("\n".join(summary(results, old))))
    if report:
        write_file(report, html_report(results, old), REPORT)
        click.echo(f"The report is in {report}.", err=True)
    saves = [faults / f"{stem}-{fault.game + 1}.json" for fault in results.tally.faults]
    for path, fault in zip(saves, results.tally.faults, strict=True):
        write_file(path, fault.save, SAVE)
    if saves:
        named = filter(os.path.exists, request.modules)
        folders = [word for name in named for word in ("--with", name)]
        folders += ["--rules", str(request.rules)] if request.rules else []
        arguments = as_typed(request.pack, *folders, "--load", saves[0])
        click.echo(f"To see a fault happen: rulewright play {arguments}", err=True)
    if results.interrupted or (old and old.interrupted) or saves:
        raise click.exceptions.Exit(FAULT if saves else INTERRUPTED)


def _version(pack: Pack, name: str) -> Pack:
    from rulewright.versions import load_version

    return load_version(pack, name)


def _play(pack: Pack, title: str, settings: dict[str, Any]) -> Results:
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from rulewright.playtest.planning import simulate

    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(title, total=settings["games"])
        return simulate(pack, **settings, progress=lambda played: bar.update(task, completed=played))
