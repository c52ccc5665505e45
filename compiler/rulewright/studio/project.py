"""The pack that the studio has open: its problems now, and its last good build."""

import secrets
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from rulewright.diagnostics import RulesError, UsageError
from rulewright.pack import find_packs, load
from rulewright.studio import problems
from rulewright.studio.build import Build
from rulewright.studio.problems import Json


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
        self.folders = _folders([self.path, *map(Path, self._arguments.get("modules", ()))])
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
            pack = load(self._pack, **self._arguments)
            build, found = Build(pack, build), problems.listed(pack.diagnostics)
            self._watch([pack.game.nouns.folder, *(m.folder for m in pack.game.nouns.modules.values())])
        except Exception as failure:
            if isinstance(failure, UsageError) and not self.outcome.revision:
                raise
            if isinstance(failure, RulesError):  # the mistake may be in a game that has never loaded
                self._watch(Path(diagnostic.place.file) for diagnostic in failure.diagnostics)
            found = problems.of_failure(failure)
        names = tuple(sorted({path.name for path in changed}))
        self.outcome = Outcome(secrets.token_hex(6), names, found, build)

    def status(self) -> Json:
        outcome = self.outcome
        return {
            "revision": outcome.revision,
            "changed": outcome.changed,
            "folder": self.path.resolve().name,
            "problems": outcome.problems,
            "build": outcome.build and outcome.build.summary,
        }

    def _watch(self, paths: Iterable[Path]) -> None:
        self.folders = _folders([*self.folders, *paths])


def _folders(paths: Iterable[Path]) -> frozenset[Path]:
    """The outermost of the folders that these paths are, or lie in."""
    found = {(path if path.is_dir() else path.parent).resolve() for path in paths if path.exists()}
    return frozenset(folder for folder in found if found.isdisjoint(folder.parents))
