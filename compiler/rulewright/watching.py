"""Waits for a pack's files to be saved, for `--watch` and the studio.

    watcher = Watcher([Path("my_expansion")])
    pack = load("my_expansion")
    watcher.follow([pack.game.nouns.folder], pack.files)   # what loading has shown it to depend on
    news = watcher.wait()                                  # News(saved=[.../cards.yaml], lost=[], back=[])

It follows each folder's place. A folder that is moved or deleted is news, and so is one that comes back.
"""

# ruff: noqa: PTH112 (Path's methods raise where these answer no)

import os
import time
from collections.abc import Generator, Iterable
from contextlib import suppress
from pathlib import Path
from threading import Event
from typing import NamedTuple

from rulewright.sources import is_source, source_files

_QUIET = 20  # milliseconds without a change, by which an editor has finished saving
_BETWEEN_LOOKS = 200  # milliseconds. The system doesn't say when a folder further up is moved

_Identities = dict[Path, int]  # of the folders that are there: another one in the same place has another


class News(NamedTuple):
    saved: list[Path]  # changed, added or removed
    lost: list[Path]  # folders
    back: list[Path]

    @property
    def names(self) -> list[str]:
        return sorted({path.name for path in (*self.saved, *self.back)})


def loss_message(folder: Path) -> str:
    return f"The folder {folder} was moved or deleted. It will be followed again once it is back there."


class Watcher:
    def __init__(self, named: Iterable[Path]) -> None:
        """`named` are the folders, or single files, that the user gave. Make it before the pack is loaded."""
        self._named = _outermost_folders(named)
        self._home = Path.cwd()
        self._files: set[Path] = set()
        self._since = time.time()  # what is saved from then on is news
        self.folders = self._named
        self._watched: _Identities = {}
        self._known = _identify_folders(self.folders)
        self._events: Generator[set[Path], None, None] | None = None

    @property
    def missing(self) -> list[Path]:
        """The named folders that aren't there. Loading then might find a shipped game of the same name."""
        return sorted(folder for folder in self._named if not os.path.isdir(folder))

    def follow(self, folders: Iterable[Path], files: Iterable[Path]) -> None:
        """Watch what a pack that loaded is made of, in place of what it was made of before."""
        self._files = {Path(os.path.realpath(file)) for file in files}
        awaited = self.folders - _identify_folders(self.folders).keys()
        self._set_folders(_outermost_folders(folders, besides=self._named | awaited))

    def follow_too(self, paths: Iterable[Path]) -> None:
        """Also watch these, such as the files with mistakes in a pack that didn't load."""
        self._set_folders(_outermost_folders(paths, besides=self.folders))

    def wait(self, stop: Event | None = None) -> News | None:
        """The next news, with all since the last. None once `stop` is set."""
        stop = stop or Event()
        while not stop.is_set():
            saved = self._next_saves(stop)
            now = _identify_folders(self.folders)
            lost = self._known.keys() - now.keys()
            back = {folder for folder in now if now[folder] != self._known.get(folder)}
            self._known = now
            if back or lost:  # a folder that is gone still reports its files, under their old names
                saved = {path for path in saved if (lost | back).isdisjoint(path.parents)}
            if back:
                self._return_home()
            if saved or lost or back:
                self._since = time.time()
                return News(sorted(saved - lost - back), sorted(lost), sorted(back))
        return None

    def matters(self, path: Path) -> bool:
        """Whether it is one of the designer's files, or a folder that came or went with some in it."""
        if path in self._files or self._is_source(path):
            return True
        if not self._is_source(path / "any.yaml"):
            return False
        if os.path.isdir(path):
            return any(source_files(path))
        return any(path in file.parents for file in self._files)

    def _set_folders(self, folders: frozenset[Path]) -> None:
        """Those that stay keep the identity that they had, so that one replaced meanwhile is still news."""
        staying = {folder: identity for folder, identity in self._known.items() if folder in folders}
        self._known = staying | _identify_folders(folders - self.folders)
        self.folders = folders

    def _is_source(self, path: Path) -> bool:
        return any(is_source(path, folder) for folder in self.folders)

    def _next_saves(self, stop: Event) -> set[Path]:
        """Takes no longer than the time between two looks at the folders."""
        if not self._known:
            self._watched = {}
            stop.wait(_BETWEEN_LOOKS / 1000)
            return set()
        try:
            if self._events is None or self._watched != self._known:
                return self._start(stop)
            paths = next(self._events, set())
        except FileNotFoundError:  # it went in the middle of that
            self._events = None
            return set()
        if not paths.isdisjoint(self._known):  # one made in its place may have the identity that it had
            self._events = None
        return set(filter(self.matters, paths))

    def _start(self, stop: Event) -> set[Path]:
        """Asks the system for events, and gives what was saved before it began to send them."""
        if self._events:
            self._events.close()
        self._events = _events_in(list(self._known), stop)
        self._watched = self._known
        saved = set(filter(self.matters, next(self._events, set())))
        files = {file for file in self._files if not self._known.keys().isdisjoint(file.parents)}
        files.update(*map(source_files, self._known))
        return saved | set(filter(self._has_changed, files))

    def _has_changed(self, file: Path) -> bool:
        try:
            status = file.stat()
        except OSError:
            self._files.discard(file)  # so that it is news once
            return True
        return self._since < max(status.st_mtime, status.st_ctime) <= time.time()

    def _return_home(self) -> None:
        """A relative path would go on meaning the folder that was moved or deleted, if we were in it."""
        with suppress(OSError):
            os.chdir(self._home)


def _events_in(folders: list[Path], stop: Event) -> Generator[set[Path], None, None]:
    from watchfiles import Change, watch

    for changes in watch(
        *folders,
        watch_filter=None,
        step=_QUIET,
        stop_event=stop,
        rust_timeout=_BETWEEN_LOOKS,
        yield_on_timeout=True,
        ignore_permission_denied=True,
    ):
        # A folder counts as modified when anything is written in it, which is told too.
        yield {Path(path) for change, path in changes if change != Change.modified or not os.path.isdir(path)}


def _identify_folders(folders: Iterable[Path]) -> _Identities:
    identities = {}
    for folder in folders:
        with suppress(OSError):
            identities[folder] = folder.stat().st_ino
    return identities


def _outermost_folders(paths: Iterable[Path], besides: frozenset[Path] = frozenset()) -> frozenset[Path]:
    """The outermost of the folders that these paths are, or lie in."""
    found = set(besides)
    for path in filter(os.path.exists, paths):
        found.add(path.resolve() if path.is_dir() else path.resolve().parent)
    return frozenset(folder for folder in found if found.isdisjoint(folder.parents))
