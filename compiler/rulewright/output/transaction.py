"""Changes several files together, or none of them.

    with Transaction() as transaction:
        transaction.stage(folder, {"rules.py": code, "stale.py": None})

Everything is first written to a hidden folder beside its target, where a full disk does no harm. At the end
of the block the files are swapped in, and if that fails or is interrupted, the earlier ones are swapped back.
Each folder is locked meanwhile, so two commands that write to one take turns.
"""

import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from types import TracebackType
from typing import NamedTuple, Self

from rulewright.diagnostics import OutputError
from rulewright.output.names import refuse_impossible_name
from rulewright.output.reasons import explaining_failure

Changes = Mapping[str, bytes | None]  # new contents by name, and None for what must go

SCRATCH = ".rulewright-"  # starts the name of all that is only there while a command writes
STAGING = f"{SCRATCH}writing-"
LONGEST_WAIT = 30  # seconds, for another command to finish with a folder


class _Swap(NamedTuple):
    path: Path
    new: Path | None  # None if the file must go
    old: Path | None  # a copy, or None if there was no such file


class Transaction:
    def __init__(self) -> None:
        self._held = ExitStack()  # the locks and the staging folders
        self._locked: set[Path] = set()
        self._made: list[Path] = []
        self._swaps: list[_Swap] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, failure: BaseException | None, trace: TracebackType | None) -> None:
        with ExitStack() as undo:
            undo.callback(self._remove_made_folders)
            with self._held:
                if failure is not None:
                    return
                self._swap_in()
            undo.pop_all()

    def lock(self, folder: Path) -> None:
        """Makes the folder if need be, and keeps other commands out of it to the end."""
        with explaining_failure(folder):
            self._make_folder(folder)
            if folder.resolve() in self._locked:
                return
            self._held.enter_context(_lock_folder(folder))
            self._locked.add(folder.resolve())
            for abandoned in folder.glob(f"{STAGING}*"):  # by a command that was killed
                shutil.rmtree(abandoned, ignore_errors=True)

    def stage(self, folder: Path, changes: Changes) -> None:
        """The changes will be made in this order."""
        staging = self._staging_in(folder)
        for number, (name, data) in enumerate(changes.items()):
            path = folder / name
            new = old = None
            refuse_impossible_name(path)
            with explaining_failure(path):
                if path.exists():
                    old = staging / f"{number}.old"
                    shutil.copy2(path, old)
                if data is not None:
                    new = staging / f"{number}.new"
                    new.write_bytes(data)
            self._swaps.append(_Swap(path, new, old))

    def stage_folder(self, folder: Path, files: Mapping[str, bytes]) -> None:
        """A new folder, which appears in one step: not even a killed command leaves a part of it."""
        staging = self._staging_in(folder.parent)
        for name, data in files.items():
            refuse_impossible_name(folder / name)
            with explaining_failure(folder / name):
                (staging / name).parent.mkdir(parents=True, exist_ok=True)
                (staging / name).write_bytes(data)
        self._swaps.append(_Swap(folder, staging, None))

    def _staging_in(self, folder: Path) -> Path:
        self.lock(folder)
        with explaining_failure(folder):
            return self._held.enter_context(_staging_folder(folder))

    def _make_folder(self, folder: Path) -> None:
        refuse_impossible_name(folder)
        for missing in reversed([path for path in (folder, *folder.parents) if not path.is_dir()]):
            missing.mkdir(exist_ok=True)
            self._made.append(missing)

    def _remove_made_folders(self) -> None:
        for folder in reversed(self._made):
            remove_if_empty(folder)

    def _swap_in(self) -> None:
        with ExitStack() as undo:
            for path, new, old in self._swaps:
                undo.callback(_quietly_put, old, path)
                with explaining_failure(path):
                    self._make_folder(path.parent)
                    _put_in_place(new, path)
            undo.pop_all()


def try_writing(path: Path) -> None:
    """Raises the OutputError that making this file would meet, and leaves nothing behind."""
    refuse_impossible_name(path)
    with explaining_failure(path):
        path = path.resolve()
        nearest = next(folder for folder in path.parents if folder.exists())
        with _staging_folder(nearest, prefix=SCRATCH) as trial:
            (trial / path.relative_to(nearest)).mkdir(parents=True)


def remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()


@contextmanager
def _lock_folder(folder: Path) -> Iterator[None]:
    """The system drops the lock of a command that is killed, so a file that is left over blocks nothing."""
    from filelock import FileLock, Timeout

    path = folder / f"{SCRATCH}lock"
    try:
        held = FileLock(path).acquire(timeout=LONGEST_WAIT)
    except Timeout:
        raise OutputError(f"Another command is writing to {folder}. Try again when it is done.") from None
    with held:
        try:
            yield
        finally:
            # While it is still held: a command that is waiting sees that, and makes another.
            with suppress(OSError):
                path.unlink()


@contextmanager
def _staging_folder(parent: Path, prefix: str = STAGING) -> Iterator[Path]:
    # Not `mkdtemp`, whose folder is private. On Windows, what is made in it stays so wherever it is moved.
    folder = parent / f"{prefix}{os.urandom(6).hex()}"
    try:
        folder.mkdir()
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def _put_in_place(version: Path | None, path: Path) -> None:
    if version is None:
        path.unlink(missing_ok=True)
    else:
        version.replace(path)


def _quietly_put(version: Path | None, path: Path) -> None:
    with suppress(OSError):  # the file that couldn't be replaced needs no restoring
        _put_in_place(version, path)
