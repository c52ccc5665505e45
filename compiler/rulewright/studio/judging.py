"""Runs `balance` on one design in the background, so that the page can follow it and stay in use."""

import os
from threading import Event, Thread
from typing import TYPE_CHECKING

from rulewright.diagnostics import UsageError
from rulewright.pack import Pack
from rulewright.studio import problems
from rulewright.studio.edition import Edition
from rulewright.studio.problems import Json

if TYPE_CHECKING:
    from rulewright.balancing.results import Balance

BOTS = ("learned", "greedy")  # never `module:Class`: a web page must not choose what is imported
JOBS = os.cpu_count() or 1


class Trial:
    def __init__(self, edition: Edition, build_id: str, design: str, bot: str) -> None:
        if bot not in BOTS:
            raise UsageError(f"There is no bot called `{bot}`.")
        if design not in edition.words.designs:
            raise UsageError(f"`{design}` is not in the game with these modules.")
        name = edition.words.name(edition.words.designs[design])
        self._about = {"build": build_id, "design": design, "name": name}
        self._progress = {"stage": "Setting up", "done": 0, "total": 0}
        self._found: Balance | None = None
        self._failure = ""
        self._stop = Event()
        self._thread = Thread(target=self._run_study, args=(edition.pack, design, bot), daemon=True)
        self._thread.start()

    @property
    def is_running(self) -> bool:
        return self._thread.is_alive()

    def stop(self) -> None:
        """It ends after the batch of games that is under way, with the result so far."""
        self._stop.set()

    def shown(self) -> Json:
        if self.is_running:
            return self._about | {"progress": self._progress, "is_stopping": self._stop.is_set()}
        if self._found is None:
            return self._about | {"failure": self._failure}
        verdict = self._found.designs[self._about["design"]].verdict
        return self._about | {"verdict": verdict, "lines": [line.strip() for line in self._found.summary()]}

    def report(self) -> str:
        from rulewright.balancing.report import html_report

        if self._found is None:
            raise UsageError("There is no verdict yet.")
        return html_report(self._found)

    def _run_study(self, pack: Pack, design: str, bot: str) -> None:
        from rulewright.balancing.study import balance  # slow to import

        try:
            self._found = balance(pack, only=[design], bots=[bot], jobs=JOBS, stages=self._note_progress)
        except KeyboardInterrupt:
            self._failure = "It was stopped before any game was played."
        except Exception as failure:
            self._failure = problems.in_words(failure)

    def _note_progress(self, stage: str, done: int, total: int) -> None:
        self._progress = {"stage": stage, "done": done, "total": total}
        if self._stop.is_set():
            raise KeyboardInterrupt  # which `balance` takes for Ctrl-C
