"""`python -m tests.fuzz` looks for crashes and hangs, and `python -m tests.fuzz typos` rates the messages."""

import shutil
import signal
import sys
import tempfile
import time
import traceback
from collections import Counter
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from random import Random

import click

from tests.fuzz.trials import TRIALS
from tests.fuzz.typos import OUTCOMES, TARGET, share_pinpointed, try_typos

HANG_SECONDS = 30  # of processor time, for one trial
MEMORY_BYTES = 3 * 2**30


@click.group(invoke_without_command=True, help=__doc__)
@click.option("--minutes", default=10.0, show_default=True, help="Shared equally among the sorts of trial.")
@click.option("--seed", default=0, show_default=True, help="Of the first trial of each sort.")
@click.option("--only", multiple=True, type=click.Choice(list(TRIALS)))
@click.pass_context
def main(context, minutes, seed, only):
    if context.invoked_subcommand:
        return
    _limit_memory()
    root, deadline = Path(tempfile.mkdtemp(prefix="rulewright-fuzz-")), time.monotonic() + minutes * 60
    spent = dict.fromkeys(only or TRIALS, 0.0)
    seeds, runs, bugs = {name: count(seed) for name in spent}, Counter(), Counter()
    while (start := time.monotonic()) < deadline:
        name = min(spent, key=spent.get)
        _run(name, next(seeds[name]), root, bugs)
        runs[name] += 1
        spent[name] += time.monotonic() - start
    print(", ".join(f"{number} {name}" for name, number in runs.items()))
    print(f"{bugs.total()} of {runs.total()} trials failed, in {len(bugs)} ways.")
    if not bugs:
        root.rmdir()
    sys.exit(bool(bugs))


@main.command()
@click.option("--count", default=200, show_default=True)
@click.option("--seed", default=0, show_default=True)
@click.option("--game", "games", multiple=True, help="All the shipped games if left out.")
@click.option("--all", "show_all", is_flag=True, help="List every typo, not only those that were missed.")
def typos(count, seed, games, show_all):
    """Apply seeded typos to the shipped games, one at a time."""
    with tempfile.TemporaryDirectory() as folder:
        tried = list(try_typos(Path(folder), count, seed, games))
    for typo in tried:
        if show_all or typo.outcome not in ("pinpointed", "renamed", "harmless"):
            print(typo)
    counts, share = Counter(typo.outcome for typo in tried), share_pinpointed(tried)
    for outcome, meaning in OUTCOMES.items():
        print(f"{counts[outcome]:5}  {meaning}")
    print(f"{share:.1%} of the mistakes give one error, on their line. The target is {TARGET:.0%}.")
    sys.exit(share < TARGET)


def _run(name, seed, root, bugs):
    """Keeps the pack of the first trial that fails in each way."""
    folder = root / f"{name}-{seed}"
    folder.mkdir()
    try:
        with _time_limit():
            TRIALS[name](Random(seed), folder)
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        own = [f"{Path(f.filename).name}:{f.lineno}" for f in frames if Path(f.filename).is_file()]
        where = Counter(own).most_common(1)[0][0] if isinstance(error, RecursionError) else own[-1]
        bugs[type(error), where] += 1
        if bugs[type(error), where] == 1:
            print(f"{folder}: {error!r:.300} at {where}")
            print("".join(traceback.format_list(frames[-3:])), flush=True)
            return
    shutil.rmtree(folder)


def _limit_memory():
    """So that a pack that would fill the memory is a failed trial, where the system allows it."""
    with suppress(ImportError, ValueError, OSError):
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))


@contextmanager
def _time_limit():
    def give_up(*_):
        raise TimeoutError(f"no answer after {HANG_SECONDS} seconds")

    if not hasattr(signal, "setitimer"):  # on Windows, a hang shows as a hang
        yield
        return
    signal.signal(signal.SIGVTALRM, give_up)
    signal.setitimer(signal.ITIMER_VIRTUAL, HANG_SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)


main()
