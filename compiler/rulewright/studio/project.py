"""The pack that the studio has open: its problems now, and its last good build."""

import secrets
from collections.abc import Iterable, Mapping
from pathlib import Path
from threading import Event
from typing import Any, NamedTuple

from rulewright.caching import Cache
from rulewright.diagnostics import RulesError, UsageError
from rulewright.pack import find_packs, load
from rulewright.studio import problems
from rulewright.studio.build import Build
from rulewright.studio.problems import Json
from rulewright.watching import Watcher, loss_message


class Outcome(NamedTuple):
    """Of one load. It is replaced whole, so a request never sees half of the next one."""

    revision: str  # random, so that a page which outlives the server sees that it has to look again
    changed: tuple[str, ...]  # the names of the files whose saving led to it
    problems: Json
    build: Build | None  # the last good one


class Project:
    def __init__(self, pack: str | Path, arguments: Mapping[str, Any] | None = None) -> None:
        """`arguments` are those of `pack.load`. A wrong call raises UsageError, but a broken pack opens."""
        self._pack, self._arguments = pack, dict(arguments or {})
        self.path = find_packs(pack, self._arguments.get("rules"))[0]
        self._name = self.path.resolve().name
        self.watcher = Watcher([self.path, *map(Path, self._arguments.get("modules", ()))])
        self._cache = Cache()
        self.outcome = Outcome("", (), {}, None)
        self.reload()

    @property
    def build(self) -> Build:
        if self.outcome.build is None:
            raise UsageError("There is nothing to show until the problems are put right.")
        return self.outcome.build

    def reload(self, changed: Iterable[Path] = ()) -> None:
        build = self.outcome.build
        try:
            if missing := self.watcher.missing:
                raise UsageError(loss_message(missing[0]))
            pack = load(self._pack, **self._arguments, cache=self._cache)
            build, found = Build(pack, build), problems.list_problems(pack.diagnostics)
            nouns = pack.game.nouns
            self.watcher.follow([nouns.folder, *(m.folder for m in nouns.modules.values())], pack.files)
        except Exception as failure:
            if isinstance(failure, UsageError) and not self.outcome.revision:
                raise
            if isinstance(failure, RulesError):  # the mistake may be in a game that has never loaded
                self.watcher.follow_too(Path(diagnostic.place.file) for diagnostic in failure.diagnostics)
            found = problems.of_failure(failure)
        names = tuple(sorted({path.name for path in changed}))
        self.outcome = Outcome(secrets.token_hex(6), names, found, build)

    def reload_on_save(self, stop: Event) -> bool:
        """Waits for a save, and reloads. False once `stop` is set."""
        news = self.watcher.wait(stop)
        if news is not None:
            self.reload([*news.saved, *news.lost, *news.back])
        return news is not None

    def status(self) -> Json:
        outcome = self.outcome
        return {
            "revision": outcome.revision,
            "changed": outcome.changed,
            "folder": self._name,
            "problems": outcome.problems,
            "build": outcome.build and outcome.build.summary,
        }
