"""Writing results so that nothing is lost.

Everything is first written to a hidden folder beside its target, where a full disk does no harm. Only then
are the files swapped in, and if that fails or is interrupted, the earlier ones are swapped back.
"""

import errno
import os
import shutil
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from glob import escape
from pathlib import Path, PureWindowsPath

from rulewright.diagnostics import OutputError

Files = Mapping[str, str | bytes]  # by path inside the folder, with `/`

MANIFEST = ".rulewright"
_MANIFEST_HEADING = (
    "# Rulewright wrote these files, and replaces them on each build. It leaves others alone.\n"
)
_STAGING = ".rulewright-writing-"
_CLUTTER = {".DS_Store", "Thumbs.db", "desktop.ini", "__pycache__"}
_WINDOWS_LOCKS = {32, 33}


def write_folder(target: str | Path, files: Files) -> None:
    """Make `target` hold these files, and none of those that an earlier call wrote."""
    write_folders({Path(target): files})


def write_folders(folders: Mapping[Path, Files]) -> None:
    """`write_folder` for several at once: all of them change, or none does."""
    plans = {}
    for target, files in folders.items():
        with _plainly(target):
            _refuse_what_is_not_ours(target, files)
            plans[target] = _changes(target, files)
    _carry_out(plans)
    for target, changes in plans.items():
        _tidy(target, changes)


def write_file(path: str | Path, data: str | bytes) -> None:
    """Write one file that the user named, whole or not at all."""
    path = Path(path)
    with _plainly(path):
        if path.is_dir():
            raise OutputError(f"Can't write {path}: it is a folder. Give the name of a file.")
        if path.exists() and not path.is_file():  # a pipe or a device can't be swapped
            path.write_bytes(_encoded(data))
            return
        path = path.resolve() if path.is_symlink() else path
    _carry_out({path.parent: {path.name: _encoded(data)}})


def create_folder(target: str | Path, files: Files) -> None:
    """Write files that will be the user's own, so never over anything."""
    target = Path(target)
    with _plainly(target):
        if target.exists() and (not target.is_dir() or _has_content(target)):
            raise OutputError(f"{target} is already there, so nothing was written. Choose another name.")
    _carry_out({target: {name: _encoded(data) for name, data in files.items()}})


def stale_files(target: str | Path, files: Files) -> list[str]:
    """The files that `write_folder` would write or remove."""
    return sorted(_changes(Path(target), files).keys() - {MANIFEST})


def _changes(target: Path, files: Files) -> dict[str, bytes | None]:
    """New contents by name, and None for what must go. The manifest is last."""
    if outside := [name for name in files if not _is_inside(name)]:
        raise OutputError(f"Can't write {outside[0]}: it is outside {target}.")
    changes: dict[str, bytes | None] = {
        name: None for name in _written_before(target) if name not in files and (target / name).is_file()
    }
    manifest = _MANIFEST_HEADING + "".join(f"{name}\n" for name in sorted(files))
    for name, data in {**files, MANIFEST: manifest}.items():
        # A name that only changed its case is the file just listed for removal, on Windows and macOS.
        renamed = any(name.casefold() == gone.casefold() for gone, new in changes.items() if new is None)
        if renamed or not _holds(target / name, data):
            changes[name] = _encoded(data)
    return changes


def _holds(path: Path, data: str | bytes) -> bool:
    if not path.is_file():
        return False
    found, wanted = path.read_bytes(), _encoded(data)
    # Git on Windows checks text out with CRLF.
    return found == wanted or (isinstance(data, str) and found.replace(b"\r\n", b"\n") == wanted)


def _written_before(target: Path) -> list[str]:
    if not (target / MANIFEST).is_file():
        return []
    lines = (target / MANIFEST).read_text(encoding="utf-8", errors="replace").splitlines()
    names = [line for line in lines if line and not line.startswith("# ") and _is_inside(line)]
    return [name for name in names if (target / name).parent.resolve().is_relative_to(target.resolve())]


def _is_inside(name: str) -> bool:
    path = PureWindowsPath(name)  # which knows both kinds of slash, and drives
    return not path.anchor and ".." not in path.parts


def _has_content(folder: Path) -> bool:
    return any(p.name not in _CLUTTER and not p.name.startswith(_STAGING) for p in folder.iterdir())


def _refuse_what_is_not_ours(target: Path, files: Files) -> None:
    advice = "Move it away, or choose another folder with -o."
    if not target.exists():
        return
    if not target.is_dir():
        raise OutputError(f"Can't write the folder {target}: a file has that name. {advice}")
    if not (target / MANIFEST).is_file() and _has_content(target):
        raise OutputError(f"{target} was not written by Rulewright, so it was left as it is. {advice}")
    ours = {name.casefold() for name in _written_before(target)}
    for name, data in files.items():
        if name.casefold() not in ours and (target / name).exists() and not _holds(target / name, data):
            raise OutputError(f"{target / name} was not written by Rulewright, so nothing changed. {advice}")


def _carry_out(plans: Mapping[Path, Mapping[str, bytes | None]]) -> None:
    with ExitStack() as undo:
        with ExitStack() as stagings:
            swaps: list[tuple[Path, Path, Path]] = []
            for folder, changes in plans.items():
                if changes:
                    with _plainly(folder):
                        _make_folder(folder, undo)
                        staging = Path(tempfile.mkdtemp(prefix=_STAGING, dir=folder))
                    stagings.callback(shutil.rmtree, staging, ignore_errors=True)
                    swaps += _stage(folder, changes, staging, undo)
            _swap_in(swaps)
        undo.pop_all()


def _stage(
    folder: Path, changes: Mapping[str, bytes | None], staging: Path, undo: ExitStack
) -> Iterator[tuple[Path, Path, Path]]:
    """Each path with its new version and a copy of its old one. Where there is none, that file is absent."""
    for number, (name, data) in enumerate(changes.items()):
        path, new, old = folder / name, staging / f"{number}.new", staging / f"{number}.old"
        with _plainly(path):
            _make_folder(path.parent, undo)
            if path.exists():
                shutil.copy2(path, old)
            if data is not None:
                new.write_bytes(data)
        yield path, new, old


def _swap_in(swaps: list[tuple[Path, Path, Path]]) -> None:
    # A new folder gets its manifest first, so that even after a power cut the next build knows it as ours.
    swaps.sort(key=lambda swap: swap[0].name != MANIFEST or swap[2].exists())
    with ExitStack() as undo:
        for path, new, old in swaps:
            undo.callback(_quietly_put, old, path)
            with _plainly(path):
                _put(new, path)
        undo.pop_all()


def _put(version: Path, path: Path) -> None:
    if version.exists():
        version.replace(path)
    else:
        path.unlink(missing_ok=True)


def _quietly_put(version: Path, path: Path) -> None:
    with suppress(OSError):  # the file that couldn't be replaced needs no restoring
        _put(version, path)


def _make_folder(folder: Path, undo: ExitStack) -> None:
    for missing in reversed([path for path in (folder, *folder.parents) if not path.is_dir()]):
        missing.mkdir(exist_ok=True)
        undo.callback(_remove_if_empty, missing)


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()


def _tidy(target: Path, changes: Mapping[str, bytes | None]) -> None:
    for abandoned in target.glob(f"{_STAGING}*"):  # by a build that was killed
        shutil.rmtree(abandoned, ignore_errors=True)
    for name in changes:
        path = target / name
        # Python would trust the old bytecode after an edit of the same length within the same second.
        for bytecode in path.parent.glob(f"__pycache__/{escape(path.stem)}.*.pyc"):
            with suppress(OSError):
                bytecode.unlink()
        _remove_if_empty(path.parent / "__pycache__")
        for folder in Path(name).parents[:-1]:
            _remove_if_empty(target / folder)


@contextmanager
def _plainly(path: Path) -> Iterator[None]:
    try:
        yield
    except OutputError:
        raise
    except OSError as error:
        raise OutputError(f"Can't write {path}: {_reason(error, path)} Nothing was changed.") from error


def _reason(error: OSError, path: Path) -> str:
    locked = "another program has it open. Close it there, and try again."
    if getattr(error, "winerror", None) in _WINDOWS_LOCKS or error.errno in (errno.EBUSY, errno.ETXTBSY):
        return locked
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return "the disk is full. Free some space, and try again."
    if error.errno in (errno.EACCES, errno.EPERM) and os.path.isfile(path):  # noqa: PTH113 (never raises)
        return f"it is read-only, or {locked}"
    if error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
        return "the folder is read-only. Choose another, or change its permissions."
    if error.errno in (errno.ENOTDIR, errno.EEXIST):
        return "a part of that path is a file, not a folder."
    return f"{(error.strerror or str(error)).lower()}."


def _encoded(data: str | bytes) -> bytes:
    return data.encode() if isinstance(data, str) else data
