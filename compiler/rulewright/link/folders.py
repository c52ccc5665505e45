"""Finding packs among the sources, and the files that belong to one.

    folders = Folders(sources)
    folders.find_by_id("game", "lemonade", folders.packs_beside(expansion))

A pack is known by its head: its `game.yaml` or `module.yaml`. Of a neighbour, only the top of that is read.
"""

import unicodedata
from collections.abc import Iterator
from pathlib import Path

from rulewright import limits
from rulewright.output import MANIFEST
from rulewright.read.text import decode
from rulewright.read.yaml_file import peek_at_key
from rulewright.sources import Sources

SUFFIXES = (".yaml", ".yml")
ROLES = ("game", "module")
_MOST_DEPTH = 4  # of a folder of packs; someone who names their home folder shouldn't wait for all of it


class Folders:
    def __init__(self, sources: Sources) -> None:
        self.sources = sources

    def head(self, folder: Path, role: str) -> Path | None:
        """The folder's `game.yaml` or `module.yaml`, if it has one."""
        names = (self._stored_name(folder, f"{role}{suffix}") for suffix in SUFFIXES)
        return next(filter(self.sources.is_file, (folder / name for name in names if name)), None)

    def stated(self, file: Path, key: str) -> str | None:
        """What a head says under `game`, `module` or `extends`, even if it has a mistake further down."""
        if not self.sources.is_file(file):
            return None
        try:
            return peek_at_key(decode(self.sources.glance(file, limits.FILE_BYTES + 1)), key)
        except OSError:
            return None  # reported if the file turns out to be needed

    def as_stored(self, folder: Path, *names: str) -> Path:
        """Letter case and the form of accents don't matter, so that a pack reads the same on every system."""
        for name in names:
            folder /= self._stored_name(folder, name) or name
        return folder

    def _stored_name(self, folder: Path, name: str) -> str | None:
        present = self.sources.names_in(folder)
        if name in present:
            return name
        return next((other for other in present if len(other) >= len(name) and _is_alike(other, name)), None)

    def misnamed_head(self, folder: Path) -> str:
        """Advice for a folder that is no pack, if one of its files was meant to make it one."""
        for path in self.children(folder):
            if set(SUFFIXES).intersection(map(str.casefold, path.suffixes)):
                for role in ROLES:
                    if self.stated(path, role):
                        return f" Rename `{path.name}` to `{role}.yaml`."
        return ""

    def is_pack(self, folder: Path) -> bool:
        return any(self.head(folder, role) for role in ROLES)

    def is_ignored(self, path: Path) -> bool:
        """Hidden things, editors' leftovers, and what Rulewright itself has written."""
        if path.name.startswith((".", "~$")) or path.name in ("generated", "__pycache__", "__MACOSX"):
            return True
        if self.sources.is_file(path) or MANIFEST not in self.sources.names_in(path):
            return False
        return self.sources.is_file(path / MANIFEST)

    def children(self, folder: Path) -> list[Path]:
        paths = (folder / name for name in self.sources.names_in(folder))
        return [path for path in paths if not self.is_ignored(path)]

    def packs_under(self, folder: Path, depth: int = _MOST_DEPTH) -> Iterator[Path]:
        """The folder if it is a pack, or else the games and expansions below it."""
        if self.is_pack(folder):
            yield folder
        elif depth:
            for child in self.children(folder):
                yield from self.packs_under(child, depth - 1)

    def packs_beside(self, path: Path) -> list[Path]:
        return [child for child in self.children(self.parent_of(path)) if self.is_pack(child)]

    def find_by_id(self, role: str, wanted: str, packs: list[Path]) -> Path | None:
        """The game or module with this id. A folder of that name wins over a copy under another."""
        for folder in sorted(packs, key=lambda folder: folder.name != wanted):
            file = self.head(folder, role)
            if file and (self.stated(file, role) or folder.name) == wanted:
                return folder
        return None

    def ids_of(self, role: str, packs: list[Path]) -> list[str]:
        heads = filter(None, (self.head(folder, role) for folder in packs))
        return [found for file in heads if (found := self.stated(file, role))]

    def enclosing_game(self, path: Path) -> Path | None:
        """The game that has this module among its own."""
        while not self.is_ignored(self.sources.real_path(path)):
            parent = self.parent_of(path)
            if self.is_same(parent, path):
                break
            if self.head(parent, "game"):
                return parent
            path = parent
        return None

    def parent_of(self, path: Path) -> Path:
        """Kept relative where it can be, since messages show it."""
        if path.name in ("", ".."):
            return self.sources.real_path(path).parent
        return path.parent

    def is_same(self, one: Path, other: Path) -> bool:
        return self.sources.real_path(one) == self.sources.real_path(other)


def is_pack(folder: Path) -> bool:
    """On the disk."""
    return Folders(Sources()).is_pack(folder)


def packs_under(folder: Path) -> Iterator[Path]:
    """On the disk."""
    return Folders(Sources()).packs_under(folder)


def _is_alike(one: str, other: str) -> bool:
    return unicodedata.normalize("NFC", one).casefold() == unicodedata.normalize("NFC", other).casefold()
