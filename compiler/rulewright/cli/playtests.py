"""What `simulate` and `balance` share: their options, a progress bar, and the saving of faults."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from math import inf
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
LEARNING = "Learning"  # the stage
QUICK_COURSE = 200  # games


def bots_option(default: str) -> Callback:
    return click.option(
        "--bots",
        default=default,
        show_default=True,
        metavar="A,B",
        callback=lambda context, parameter, names: [name.strip() for name in names.split(",")],
        help="One a seat, or one for all: random, greedy, learned, mcts, mcts:ITERATIONS or module:Class.",
    )


def count_cores() -> int:
    """Those that this process may use."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def jobs_option(*, every_core: bool) -> Callback:
    return click.option(
        "--jobs",
        type=POSITIVE,
        metavar="J",
        default=count_cores if every_core else 1,
        show_default="one for each core" if every_core else True,
        help="Play in this many processes.",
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
def progress_bar(prefix: str = "", *, jobs: int | None = None) -> Iterator[Stages]:
    """In a log, where a bar can't be drawn, the learning is at least announced.

    `jobs` is None for a command that has no way to shorten the learning.
    """
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    console = Console(stderr=True, highlight=False)
    columns = ("{task.description}", BarColumn(), MofNCompleteColumn(), "time left:", TimeRemainingColumn())
    # The pace is that of the whole stage, since that of the last few games swings widely.
    bar = Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal, speed_estimate_period=inf
    )
    task, current = bar.add_task("Starting", total=None), ("", 0)

    def show(stage: str, done: int, total: int) -> None:
        nonlocal current
        if stage != current[0] and stage == LEARNING:
            console.print(_announce_learning(done, total, jobs), soft_wrap=True)
        if (stage, total) != current:
            bar.reset(task, total=total, completed=done, description=prefix + stage)
        current = stage, total
        bar.update(task, completed=done)

    try:
        with bar:
            yield show
    except KeyboardInterrupt:
        if current[0] == LEARNING:
            console.print("\nWhat the bots have learnt is kept. Run the same command to go on from there.")
        raise


def _announce_learning(done: int, total: int, jobs: int | None) -> str:
    if done:
        return f"The bots go on learning where they stopped, after {done:,} of {total:,} games."
    lines = [
        f"First the bots learn the game, by playing it {total:,} times. That can take minutes.",
        "They remember it, and need only a short refresher after an edit. Ctrl-C loses nothing.",
    ]
    if jobs is not None and total >= 2 * QUICK_COURSE:
        lines.append(f"For a quicker, rougher answer, add `--learn {QUICK_COURSE}` or use `--bots greedy`.")
    if jobs == 1 and count_cores() > 1:
        lines.append(f"`--jobs {count_cores()}` would use all the cores of this computer.")
    return "\n".join(lines)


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
