"""Finding packs on disk, and the files that belong to one."""

import os
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from rulewright.read.yaml_file import peek

SUFFIXES = (".yaml", ".yml")
_MOST_DEPTH = 4  # of a folder of packs; someone who names their home folder shouldn't wait for all of it

# Unlike Path's methods, these are simply false for a name that is too long or a folder that we may not enter.
is_file = os.path.isfile
is_folder = os.path.isdir


def head(folder: Path, role: str) -> Path | None:
    """The folder's `game.yaml` or `module.yaml`, if it has one."""
    paths = (as_on_disk(folder, f"{role}{suffix}") for suffix in SUFFIXES)
    return next(filter(is_file, paths), None)


def as_on_disk(folder: Path, *names: str) -> Path:
    """Letter case and the form of accents don't matter, so that a pack reads the same on every system."""
    for name in names:
        try:
            present = os.listdir(folder)  # noqa: PTH208 (only the names are needed)
        except (OSError, ValueError):
            present = []
        alike = (
            other for other in sorted(present) if len(other) >= len(name) and _plain(other) == _plain(name)
        )
        folder /= name if name in present else next(alike, name)
    return folder


def _plain(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def misnamed_head(folder: Path) -> str:
    """Advice for a folder that is no pack, if one of its files was meant to make it one."""
    for path in children(folder):
        if {".yaml", ".yml"}.intersection(map(str.casefold, path.suffixes)) and is_file(path):
            for role in ("game", "module"):
                if peek(path, role):
                    return f" Rename `{path.name}` to `{role}.yaml`."
    return ""


def is_pack(folder: Path) -> bool:
    return bool(head(folder, "game") or head(folder, "module"))


def is_ignored(path: Path) -> bool:
    """Hidden things, editors' leftovers, and what Rulewright itself has written."""
    if path.name.startswith((".", "~$")) or path.name in ("generated", "__pycache__", "__MACOSX"):
        return True
    return is_file(path / ".rulewright")


def children(folder: Path) -> list[Path]:
    try:
        return sorted((path for path in folder.iterdir() if not is_ignored(path)), key=lambda path: path.name)
    except OSError:
        return []


def packs_under(folder: Path, depth: int = _MOST_DEPTH) -> Iterator[Path]:
    """The folder if it is a pack, or else the games and expansions below it."""
    if is_pack(folder):
        yield folder
    elif depth:
        for child in children(folder):
            yield from packs_under(child, depth - 1)


def packs_beside(path: Path) -> list[Path]:
    return [child for child in children(parent_of(path)) if is_pack(child)]


def named(role: str, wanted: str, folders: list[Path]) -> Path | None:
    """The game or module with this id. A folder of that name wins over a copy under another."""
    for folder in sorted(folders, key=lambda folder: folder.name != wanted):
        file = head(folder, role)
        if file and (peek(file, role) or folder.name) == wanted:
            return folder
    return None


def ids_of(role: str, folders: list[Path]) -> list[str]:
    return [found for folder in folders if (file := head(folder, role)) and (found := peek(file, role))]


def enclosing_game(path: Path) -> Path | None:
    """The game that has this module among its own."""
    while not is_ignored(path.resolve()) and (parent := parent_of(path)).resolve() != path.resolve():
        if head(parent, "game"):
            return parent
        path = parent
    return None


def parent_of(path: Path) -> Path:
    """Kept relative where it can be, since messages show it."""
    return path.resolve().parent if path.name in ("", "..") else path.parent


def is_inside(path: Path, folder: Path) -> bool:
    """Whether the file, with every link followed, lies in the folder."""
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))
