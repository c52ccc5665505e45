"""Spreads batches of games over this process, local processes or a cluster.

    with hire_crew(plan, jobs=2) as crew:
        for games, tally in crew.play(play_batch, range(1000)): ...

A game depends only on its number, so a batch can be played anywhere, and again if its worker dies.
"""

import os
import signal
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext
from itertools import islice
from multiprocessing import active_children, get_context, parent_process
from threading import Thread
from time import monotonic
from typing import Protocol, TypeAlias, TypeVar

from rulewright.diagnostics import UsageError
from rulewright.playtest.games import Plan

BATCH_SECONDS = 0.25
DEATHS_FORGIVEN = 3
MOST_JOBS_ON_WINDOWS = 61  # Python refuses more
_plans: list[Plan] = []  # in a local worker, its one plan

T = TypeVar("T")
Task: TypeAlias = Callable[[Plan, range], T]  # it is pickled for each batch, and the plan only once


class Crew(Protocol):
    """Workers that keep one plan's engine from one task to the next."""

    def play(self, task: Task[T], games: range) -> Iterator[tuple[range, T]]:
        """Each batch of the games with what the task made of it, as they finish."""


def hire_crew(plan: Plan, jobs: int = 1, scheduler: str | None = None) -> AbstractContextManager[Crew]:
    if scheduler:
        from rulewright.playtest.cluster import connect

        return connect(plan, scheduler)
    if jobs > 1:
        return closing(_Processes(plan, jobs))
    return nullcontext(_ThisProcess(plan))


class Batches(Iterator[range]):
    """Hands out games in batches that grow while they are quick, so progress shows and little is lost."""

    def __init__(self, games: range, workers: int) -> None:
        self._left, self.workers = games, workers
        self._done = 0
        self._began = monotonic()

    def __next__(self) -> range:
        if not self._left:
            raise StopIteration
        rate = self._done / max(monotonic() - self._began, 1e-3) / self.workers
        size = max(1, min(int(rate * BATCH_SECONDS), self._done, len(self._left) // (2 * self.workers)))
        batch, self._left = self._left[:size], self._left[size:]
        return batch

    def played(self, batch: range, result: T) -> tuple[range, T]:
        self._done += len(batch)
        return batch, result


class _ThisProcess:
    def __init__(self, plan: Plan) -> None:
        self._plan = plan

    def play(self, task: Task[T], games: range) -> Iterator[tuple[range, T]]:
        batches = Batches(games, 1)
        for batch in batches:
            yield batches.played(batch, task(self._plan, batch))


class _Processes:
    def __init__(self, plan: Plan, jobs: int) -> None:
        self._plan = plan
        self._jobs = min(jobs, MOST_JOBS_ON_WINDOWS) if sys.platform == "win32" else jobs
        self._others = set(active_children())
        self._pool = self._new_pool()

    def play(self, task: Task[T], games: range) -> Iterator[tuple[range, T]]:
        batches = Batches(games, self._jobs)
        waiting: list[range] = []
        running: dict[Future[T], range] = {}
        deaths = Counter[range]()
        while True:
            try:
                waiting += islice(batches, max(0, 2 * self._jobs - len(running) - len(waiting)))
                while waiting:
                    with _holding_back_ctrl_c():
                        future = self._pool.submit(_play_own_plan, task, waiting[-1])
                    running[future] = waiting.pop()
                if not running:
                    return
                for future in wait(running, return_when=FIRST_COMPLETED).done:
                    result = future.result()
                    yield batches.played(running.pop(future), result)
            except BrokenProcessPool:
                waiting += running.values()
                deaths.update(running.values())
                running.clear()
                if max(deaths.values(), default=0) > DEATHS_FORGIVEN:
                    raise UsageError("The worker processes keep dying. Try again with --jobs 1.") from None
                self.close()
                self._pool = self._new_pool()

    def close(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)
        for worker in set(active_children()) - self._others:
            worker.terminate()  # or Ctrl-C would wait for a slow game to end

    def _new_pool(self) -> ProcessPoolExecutor:
        return ProcessPoolExecutor(self._jobs, get_context("spawn"), _start_worker, (self._plan,))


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


def _play_own_plan(task: Task[T], games: range) -> T:
    return task(_plans[0], games)
