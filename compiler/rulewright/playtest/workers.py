"""Spreads batches of games over this process or local processes.

A game depends only on its number, so a batch can be played anywhere, and again if its worker dies.
"""

import os
import signal
import sys
from collections import Counter
from collections.abc import Generator, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from itertools import islice
from multiprocessing import active_children, get_context, parent_process
from threading import Thread
from time import monotonic

from rulewright.diagnostics import UsageError
from rulewright.playtest.games import Plan, play_batch
from rulewright.playtest.tally import Tally

BATCH_SECONDS = 0.25
DEATHS_FORGIVEN = 3
MOST_JOBS_ON_WINDOWS = 61  # Python refuses more
_plans: list[Plan] = []  # in a local worker, its one plan


class Batches(Iterator[range]):
    """Hands out games in batches that grow while they are quick, so progress shows and little is lost."""

    def __init__(self, games: int, workers: int) -> None:
        self._games, self.workers = games, workers
        self._next = self._done = 0
        self._began = monotonic()

    def __next__(self) -> range:
        left = self._games - self._next
        if not left:
            raise StopIteration
        rate = self._done / max(monotonic() - self._began, 1e-3) / self.workers
        size = max(1, min(int(rate * BATCH_SECONDS), self._done, left // (2 * self.workers)))
        self._next += size
        return range(self._next - size, self._next)

    def played(self, tally: Tally) -> Tally:
        self._done += tally.games
        return tally


def play_here(plan: Plan) -> Generator[Tally, None, None]:
    batches = Batches(plan.games, 1)
    for batch in batches:
        yield batches.played(play_batch(plan, batch))


def play_in_processes(plan: Plan, jobs: int) -> Generator[Tally, None, None]:
    if sys.platform == "win32":
        jobs = min(jobs, MOST_JOBS_ON_WINDOWS)
    batches = Batches(plan.games, jobs)
    waiting: list[range] = []
    deaths = Counter[range]()
    while True:
        running: dict[Future[Tally], range] = {}
        others = set(active_children())
        pool = ProcessPoolExecutor(jobs, get_context("spawn"), _start_worker, (plan,))
        try:
            while True:
                waiting += islice(batches, max(0, 2 * jobs - len(running) - len(waiting)))
                while waiting:
                    with _holding_back_ctrl_c():
                        future = pool.submit(_play_own_plan, waiting[-1])
                    running[future] = waiting.pop()
                if not running:
                    return
                for future in wait(running, return_when=FIRST_COMPLETED).done:
                    tally = future.result()
                    del running[future]
                    yield batches.played(tally)
        except BrokenProcessPool:
            waiting += running.values()
            deaths.update(running.values())
            if max(deaths.values(), default=0) > DEATHS_FORGIVEN:
                raise UsageError("The worker processes keep dying. Try again with --jobs 1.") from None
        finally:
            pool.shutdown(wait=False, cancel_futures=True)
            for worker in set(active_children()) - others:
                worker.terminate()  # or Ctrl-C would wait for a slow game to end


@contextmanager
def _holding_back_ctrl_c() -> Iterator[None]:
    """A worker that starts meanwhile inherits that, so it prints no traceback before it can ignore Ctrl-C."""
    if sys.platform == "win32":
        yield
    else:
        earlier = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, earlier)


def _start_worker(plan: Plan) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent answers Ctrl-C
    Thread(target=_end_with_parent, daemon=True).start()
    _plans.append(plan)


def _end_with_parent() -> None:
    """A parent that is killed can't end its workers."""
    if parent := parent_process():
        parent.join()
        os._exit(1)


def _play_own_plan(games: range) -> Tally:
    return play_batch(_plans[0], games)
