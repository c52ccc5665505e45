"""Plays batches of games on a Dask cluster: `with connect(plan, "tcp://scheduler:8786") as crew:`."""

import logging
import pickle
from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from itertools import islice
from typing import Any

import distributed

from rulewright.diagnostics import UsageError
from rulewright.playtest.games import Plan
from rulewright.playtest.workers import Batches, Crew, T, Task

SECONDS_TO_CONNECT = 10.0
SECONDS_OF_SILENCE = 2.0  # after which the scheduler is asked whether it has any workers

_dask: Any = distributed  # which is only partly typed
_log = logging.getLogger(__name__)


def silence_dask() -> None:
    """Keeps its tracebacks off a terminal. Each failure that matters is raised too."""
    for name in ("distributed", "distributed.client"):
        logging.getLogger(name).setLevel(logging.CRITICAL)


@contextmanager
def connect(plan: Plan, scheduler: str) -> Iterator[Crew]:
    try:
        client = _dask.Client(scheduler, timeout=SECONDS_TO_CONNECT, set_as_default=False)
    except Exception as error:  # each kind of address fails in a way of its own
        raise UsageError(f"No Dask scheduler answers at {scheduler}: {error}") from None
    with client:
        try:
            yield _Cluster(client, plan)
        except _dask.KilledWorker:
            raise UsageError("The cluster's workers keep dying on these games.") from None
        except ImportError as error:
            raise UsageError(f"The cluster's workers need this version of Rulewright: {error}") from None
        except Exception as error:
            if client.status == "running" and not isinstance(error, CancelledError | OSError):
                raise
            raise UsageError(f"The connection to the Dask scheduler at {scheduler} was lost.") from None


class _Cluster:
    def __init__(self, client: Any, plan: Plan) -> None:
        self._client = client
        # A task rather than scattered data, so that the scheduler can make it again when a worker dies.
        self._plan = client.submit(pickle.loads, pickle.dumps(plan))

    def play(self, task: Task[T], games: range) -> Iterator[tuple[range, T]]:
        client, batches = self._client, Batches(games, 1)
        running: dict[Any, range] = {}
        has_warned = False
        while True:
            threads = sum(client.nthreads().values())
            # It waits rather than gives up, since some clusters only start workers once there is work.
            if not threads and not has_warned:
                address = client.scheduler.address
                _log.warning("The Dask cluster at %s has no workers. Waiting for one; Ctrl-C stops.", address)
            has_warned = not threads
            batches.workers = max(1, threads)
            for batch in islice(batches, max(0, 2 * batches.workers - len(running))):
                running[client.submit(task, self._plan, batch, pure=False)] = batch
            if not running:
                return
            for future in _wait_for_first(client, set(running)):
                yield batches.played(running.pop(future), future.result())


def _wait_for_first(client: Any, running: set[Any]) -> set[Any]:
    """Waits for the first to finish, or gives none after a while."""
    try:
        with client.as_current():
            return set(_dask.wait(running, SECONDS_OF_SILENCE, return_when="FIRST_COMPLETED").done)
    except TimeoutError:
        return set()
