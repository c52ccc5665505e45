"""Workers end with their parent, and a cluster that can't play says why. Every cluster here is local."""

import logging
import socket
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from types import SimpleNamespace

import pytest
from distributed import LocalCluster

from rulewright.diagnostics import UsageError
from rulewright.playtest import cluster, workers
from rulewright.playtest.planning import simulate

ENDLESS_BOT = """
import time

class Endless:
    def choose(self, state, random):
        print("thinking", flush=True)
        time.sleep(100)
"""


def local_cluster(size):
    here = {"protocol": "tcp", "host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    return LocalCluster(n_workers=size, threads_per_worker=1, processes=False, **here)


def test_workers_end_when_their_parent_is_killed(tmp_path):
    (tmp_path / "slow.py").write_text(ENDLESS_BOT)
    command = [sys.executable, "-m", "rulewright", "simulate", "pig", "--jobs", "2", "--bots", "slow:Endless"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as parent:
        assert parent.stdout.readline().startswith(b"thinking")
        parent.kill()
        parent.communicate(timeout=60)  # the pipe stays open for as long as any worker lives


def test_windows_gets_no_more_workers_than_it_allows(pack_of, monkeypatch):
    asked = []

    def one_worker(jobs, *others):
        asked.append(jobs)
        return ProcessPoolExecutor(1, *others)

    monkeypatch.setattr(workers, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(workers, "ProcessPoolExecutor", one_worker)
    assert simulate(pack_of("pig"), 2, jobs=64).tally.games == 2
    assert asked == [61]


@pytest.mark.parametrize("scheme", ["tcp", "tls", "nonsense"])
def test_a_scheduler_that_cannot_be_reached_is_not_our_bug(pack_of, monkeypatch, scheme):
    monkeypatch.setattr(cluster, "SECONDS_TO_CONNECT", 0.2)
    with socket.socket() as closed, pytest.raises(UsageError, match="No Dask scheduler answers"):
        closed.bind(("127.0.0.1", 0))
        simulate(pack_of("pig"), 2, scheduler=f"{scheme}://127.0.0.1:{closed.getsockname()[1]}")


def on_warning(monkeypatch, react):
    said = []
    handler = logging.Handler()
    handler.emit = lambda record: (said.append(record.getMessage()), react())
    monkeypatch.setattr(logging.getLogger(cluster.__name__), "handlers", [handler])
    return said


def test_a_cluster_without_workers_says_so_and_plays_once_it_has_one(pack_of, monkeypatch):
    with local_cluster(0) as empty:
        said = on_warning(monkeypatch, lambda: empty.scale(1))
        assert simulate(pack_of("pig"), 4, scheduler=empty.scheduler_address).tally.games == 4
    assert len(said) == 1 and "has no workers" in said[0]


def test_a_scheduler_that_goes_away_is_not_our_bug(pack_of, monkeypatch):
    monkeypatch.setattr(cluster, "SECONDS_TO_CONNECT", 2)
    with local_cluster(1) as doomed, pytest.raises(UsageError, match="was lost"):
        simulate(pack_of("pig"), 10**6, scheduler=doomed.scheduler_address, progress=lambda _: doomed.close())
