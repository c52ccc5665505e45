"""What `simulate` and `balance` share: their options, a progress bar, and the saving of faults."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from rulewright.cli.options import Callback, PackRequest, as_typed
from rulewright.extras import require_extra

if TYPE_CHECKING:
    from rulewright.pack import Pack
    from rulewright.playtest.planning import Stages
    from rulewright.playtest.tally import Fault

POSITIVE = click.IntRange(min=1)
USUAL_FAULTS = Path("faults")


def bots_option(default: str) -> Callback:
    return click.option(
        "--bots",
        default=default,
        show_default=True,
        metavar="A,B",
        callback=lambda context, parameter, names: [name.strip() for name in names.split(",")],
        help="One a seat, or one for all: random, greedy, learned, mcts, mcts:ITERATIONS or module:Class.",
    )


def playtest_options(callback: Callback) -> Callback:
    """All but `report` and `faults` are keyword arguments of the Python API."""
    options = [
        click.option(
            "--players", type=POSITIVE, metavar="P", help="The fewest that the game allows, by default."
        ),
        click.option("--seed", type=int, metavar="S", default=0, help="The same seed gives the same games."),
        click.option("--from", "start", metavar="START", help="Go on from this scenario or saved game."),
        click.option(
            "--learn", type=POSITIVE, metavar="N", help="Have the learned bot learn from this many games."
        ),
        click.option("--jobs", type=POSITIVE, metavar="J", default=1, help="Play in this many processes."),
        click.option("--scheduler", metavar="ADDRESS", help="Play on this Dask cluster."),
        click.option("--native", is_flag=True, help="Compile the engine to machine code first."),
        click.option(
            "--max-moves", type=POSITIVE, metavar="N", default=20_000, help="Give up on a longer game."
        ),
        click.option(
            "--report", type=click.Path(dir_okay=False, path_type=Path), help="Write an HTML report."
        ),
        click.option(
            "--faults",
            type=click.Path(file_okay=False, path_type=Path),
            metavar="DIR",
            default=USUAL_FAULTS,
            show_default=True,
            help="Where to save games that meet a fault.",
        ),
    ]
    for option in reversed(options):
        callback = option(callback)
    return callback


def prepare_playtest(
    request: PackRequest, report: Path | None, faults: Path, settings: dict[str, Any]
) -> Pack:
    """Loads the pack, and refuses at once whatever would only fail after the games."""
    from rulewright.cli.destinations import check_destination
    from rulewright.output import REPORT, SAVE, check_file

    if settings["scheduler"]:
        require_extra("cluster", "distributed")
        from rulewright.playtest.cluster import silence_dask

        silence_dask()
    if settings["native"]:
        require_extra("native", "mypyc")
    pack = request.load()
    if report:
        check_destination(report, REPORT, pack)
    if faults != USUAL_FAULTS:  # most runs save nothing, so they may be made from a read-only folder
        check_file(_fault_file(faults, pack, settings["seed"], 0), SAVE)
    return pack


@contextmanager
def progress_bar(prefix: str = "") -> Iterator[Stages]:
    """In a log, where a bar can't be drawn, the learning is at least announced."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
        task, current = bar.add_task("Starting", total=None), ("", 0)

        def show(stage: str, done: int, total: int) -> None:
            nonlocal current
            if stage != current[0] and stage == "Learning":
                console.print(
                    f"The bots are learning from {total} games. They will remember.", highlight=False
                )
            if (stage, total) != current:
                bar.reset(task, total=total, description=prefix + stage)
            current = stage, total
            bar.update(task, completed=done)

        yield show


def write_report(path: Path, page: str) -> None:
    from rulewright.output import REPORT, write_file

    write_file(path, page, REPORT)
    click.echo(f"The report is in {path}.", err=True)


def save_faults(
    faults: Sequence[Fault], folder: Path, request: PackRequest, pack: Pack, settings: dict[str, Any]
) -> None:
    from rulewright.output import SAVE, write_file

    saves = {
        _fault_file(folder, pack, settings["seed"], fault.game): fault.save for fault in faults if fault.save
    }
    for path, save in saves.items():
        write_file(path, save, SAVE)
    if saves:
        named = filter(os.path.exists, request.modules)
        folders = [word for name in named for word in ("--with", name)]
        folders += ["--rules", str(request.rules)] if request.rules else []
        arguments = as_typed(request.pack, *folders, "--load", next(iter(saves)))
        click.echo(f"To see a fault happen: rulewright play {arguments}", err=True)


def _fault_file(folder: Path, pack: Pack, seed: int, game: int) -> Path:
    return folder / f"{pack.expansion or pack.game.id}-{seed}-{game + 1}.json"
