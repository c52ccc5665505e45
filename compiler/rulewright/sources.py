"""The files that packs are read from. No other part of the front end touches the disk.

    Sources()                                              # the disk
    Sources({"my_game/cards.yaml": text})                  # the disk, under an editor's unsaved text
    Sources({"my_game/game.yaml": text}, use_disk=False)   # memory alone

`is_source` and `source_files` say which files are the designer's, for commands that watch or copy a folder.
"""

# ruff: noqa: PTH100, PTH112, PTH113, PTH114, PTH208 (Path's methods raise where these answer no)

import errno
import os
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from types import MappingProxyType

from rulewright.output import MANIFEST

Unsaved = Mapping[str, str | bytes] | Mapping[Path, str | bytes]

SCHEMA_FOLDER = ".schemas"
SNAPSHOT_FOLDER = ".snapshots"

_MOST_FILES_FIT = 2**16  # bytes
_RULES = {".yaml", ".yml", ".txt", ".json", ".csv", ".tsv", ".xlsx", ".xlsm", ".ods"}
_ART = {".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg", ".ttf", ".otf", ".ttc", ".typ", ".j2"}


class Sources:
    """One run's view of the files. Each is fetched once, so a save during the run can't show two versions.

    No question raises: a name that is too long, or a folder that we may not enter, is simply not there.
    """

    def __init__(
        self,
        unsaved: Unsaved = MappingProxyType({}),
        *,
        use_disk: bool = True,
    ) -> None:
        self._use_disk = use_disk
        self._in_memory: dict[Path, bytes] = {}
        self._folders_in_memory: dict[Path, set[str]] = {}
        self._fetched: dict[tuple[Path, int], bytes] = {}
        self._listed: dict[Path, list[str]] = {}
        self._real: dict[Path, Path] = {}
        self._used: dict[Path, None] = {}
        for name, content in unsaved.items():
            self._put(self.real_path(Path(name)), content)

    @property
    def files(self) -> tuple[Path, ...]:
        """All that were read or included, in that order."""
        return tuple(self._used)

    def read(self, path: Path, most: int = -1) -> bytes:
        """The content of one of the pack's files, or its first `most` bytes. Raises OSError."""
        self.include(path)
        return self.glance(path, most)

    def include(self, path: Path) -> None:
        """Count a file among the pack's though its content isn't needed yet, as with a card's picture."""
        self._used[path] = None

    def glance(self, path: Path, most: int = -1) -> bytes:
        """Like `read`, for a file that may turn out to be another pack's."""
        if (path, most) not in self._fetched:
            self._fetched[path, most] = self._fetch(path, most)
        return self._fetched[path, most]

    def is_file(self, path: Path) -> bool:
        """Whether it is an ordinary file. A pipe or a device is not."""
        return (self._use_disk and os.path.isfile(path)) or self._key(path) in self._in_memory

    def is_folder(self, path: Path) -> bool:
        return (self._use_disk and os.path.isdir(path)) or self._key(path) in self._folders_in_memory

    def is_link(self, path: Path) -> bool:
        return self._use_disk and os.path.islink(path)

    def names_in(self, folder: Path) -> list[str]:
        """Of its files and folders, sorted."""
        if folder not in self._listed:
            names = set(self._folders_in_memory.get(self._key(folder), ()))
            if self._use_disk:
                with suppress(OSError, ValueError):
                    names.update(os.listdir(folder))
            self._listed[folder] = sorted(names)
        return self._listed[folder]

    def files_under(self, folder: Path) -> Iterator[Path]:
        """At any depth. Links to folders aren't followed."""
        for name in self.names_in(folder):
            path = folder / name
            if self.is_file(path):
                yield path
            elif not self.is_link(path):
                yield from self.files_under(path)

    def real_path(self, path: Path) -> Path:
        """Absolute, and with every link followed."""
        if path not in self._real:
            self._real[path] = self._follow_links(path)
        return self._real[path]

    def is_inside(self, path: Path, folder: Path) -> bool:
        """Whether the file, with every link followed, lies in the folder."""
        return self.real_path(path).is_relative_to(self.real_path(folder))

    def _follow_links(self, path: Path) -> Path:
        if not self._use_disk or "\0" in str(path):
            return Path(os.path.abspath(path))
        if path.parent in self._real and path.name not in ("", "..") and not os.path.islink(path):
            return self._real[path.parent] / path.name  # without asking again about each folder above
        return Path(os.path.realpath(path))

    def _put(self, path: Path, content: str | bytes) -> None:
        if isinstance(content, str):
            content = content.encode(errors="replace")
        self._in_memory[path] = content
        for inner in (path, *path.parents[:-1]):
            self._folders_in_memory.setdefault(inner.parent, set()).add(inner.name)

    def _key(self, path: Path) -> Path:
        """What a file is known by in memory. Following links is slow, and needless if nothing is there."""
        return self.real_path(path) if self._in_memory else path

    def _fetch(self, path: Path, most: int) -> bytes:
        content = self._in_memory.get(self._key(path))
        if content is not None:
            return content if most < 0 else content[:most]
        if not self._use_disk:
            raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), str(path))
        with path.open("rb") as file:
            if most <= _MOST_FILES_FIT:
                return file.read(most)
            start = file.read(_MOST_FILES_FIT)  # `read` first sets aside all that it is asked for
            return start + file.read(most - len(start)) if len(start) == _MOST_FILES_FIT else start


def is_source(path: Path, folder: Path) -> bool:
    """False for what editors, Office, git and Rulewright itself write beside the designer's files."""
    if path.suffix.lower() not in _RULES | _ART or not path.is_relative_to(folder):
        return False
    relative = path.relative_to(folder)
    is_hidden = any(part.startswith((".", "~$")) for part in relative.parts)
    return not is_hidden and not any((folder / above / MANIFEST).exists() for above in relative.parents)


def source_files(folder: Path) -> Iterator[Path]:
    """Links that lead out of the folder are left out, as they are when a pack is read."""
    for path in sorted(folder.rglob("*")):
        if is_source(path, folder) and path.is_file() and path.resolve().is_relative_to(folder.resolve()):
            yield path
