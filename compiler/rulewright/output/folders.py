"""Writes a folder of files: `write_folder("generated/lemonade", {"rules.py": code})`.

A build lists its files in a manifest. The next one replaces or removes those, and leaves any others alone.
"""

from collections.abc import Mapping
from contextlib import suppress
from glob import escape
from pathlib import Path, PureWindowsPath

from rulewright.diagnostics import OutputError
from rulewright.importing import Files as Files
from rulewright.importing import as_bytes
from rulewright.output.kinds import FolderKind, kind_of_folder
from rulewright.output.reasons import explaining_failure
from rulewright.output.transaction import SCRATCH, Changes, Transaction, remove_if_empty, try_writing

MANIFEST = ".rulewright"
_MANIFEST_HEADING = (
    "# Rulewright wrote these files, and replaces them on each build. It leaves others alone.\n"
)
_CLUTTER = {".DS_Store", "Thumbs.db", "desktop.ini", "__pycache__"}
_ADVICE = "Move it away, or choose another folder with -o."


def check_folder(target: Path, kind: FolderKind) -> None:
    """Refuse, before any work is done, a folder that `write_folder` would refuse for this kind of build."""
    with explaining_failure(target):
        _refuse_another_folder(target, kind)
        is_built = (target / MANIFEST).is_file()
    if not is_built:  # or else it may be up to date, and need no writing
        try_writing(target / MANIFEST)


def write_folder(target: str | Path, files: Files) -> None:
    """Make `target` hold these files, and none of those that an earlier call wrote."""
    write_folders({Path(target): files})


def write_folders(folders: Mapping[Path, Files]) -> None:
    """`write_folder` for several at once: all of them change, or none does."""
    if all(_is_up_to_date(target, files) for target, files in folders.items()):
        return
    plans = {}
    with Transaction() as transaction:
        for target, files in folders.items():
            with explaining_failure(target):
                _refuse_a_file(target)
                transaction.lock(target)
                _refuse_another_folder(target, kind_of_folder(files))
                _refuse_the_users_files(target, files)
                plans[target] = _plan_changes(target, files)
            transaction.stage(target, plans[target])
    for target, changes in plans.items():
        _remove_leftovers(target, changes)


def create_folder(target: str | Path, files: Files) -> None:
    """Write files that will be the user's own, so never over anything."""
    target = Path(target)
    contents = {name: as_bytes(data) for name, data in files.items()}
    with explaining_failure(target), Transaction() as transaction:
        # An empty folder is filled where it is, since it may be the one that the user's shell is in.
        transaction.lock(target if target.is_dir() else target.parent)
        if not target.exists():
            transaction.stage_folder(target, contents)
        elif target.is_dir() and not _has_content(target):
            transaction.stage(target, contents)
        else:
            raise OutputError(f"{target} is already there, so nothing was written. Choose another name.")


def stale_files(target: str | Path, files: Files) -> list[str]:
    """The files that `write_folder` would write or remove."""
    return sorted(_plan_changes(Path(target), files).keys() - {MANIFEST})


def _is_up_to_date(target: Path, files: Files) -> bool:
    try:
        return not _plan_changes(target, files)
    except OSError:  # as when another build is at work in it
        return False


def _plan_changes(target: Path, files: Files) -> Changes:
    """In an order after each step of which the manifest lists all that is ours, in case of a power cut."""
    if outside := [name for name in files if not _is_inside(name)]:
        raise OutputError(f"Can't write {outside[0]}: it is outside {target}.")
    stale = [name for name in _written_before(target) if name not in files and (target / name).is_file()]
    # A name that only changed its case is a file that is about to be removed, on Windows and macOS.
    renamed = {name.casefold() for name in stale}
    changes: dict[str, bytes | None] = dict.fromkeys(stale)
    manifest = _MANIFEST_HEADING + "".join(f"{name}\n" for name in sorted(files))
    for name, data in {MANIFEST: manifest, **files}.items():
        if name.casefold() in renamed or not _already_holds(target / name, data):
            changes[name] = as_bytes(data)
    return changes


def _already_holds(path: Path, data: str | bytes) -> bool:
    if not path.is_file():
        return False
    found, wanted = path.read_bytes(), as_bytes(data)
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
    return any(p.name not in _CLUTTER and not p.name.startswith(SCRATCH) for p in folder.iterdir())


def _refuse_a_file(target: Path) -> None:
    if target.exists() and not target.is_dir():
        raise OutputError(f"Can't write the folder {target}: a file has that name. {_ADVICE}")


def _refuse_another_folder(target: Path, kind: FolderKind) -> None:
    _refuse_a_file(target)
    if target.is_dir() and _has_content(target) and not (target / MANIFEST).is_file():
        raise OutputError(f"{target} was not written by Rulewright, so it was left as it is. {_ADVICE}")
    earlier = _written_before(target)
    found = kind_of_folder(earlier)
    if found != kind and any((target / name).exists() for name in earlier):
        raise OutputError(f"{target} holds {found}, not {kind}, so it was left as it is. {_ADVICE}")


def _refuse_the_users_files(target: Path, files: Files) -> None:
    ours = {name.casefold() for name in _written_before(target)}
    for name, data in files.items():
        if (
            name.casefold() not in ours
            and (target / name).exists()
            and not _already_holds(target / name, data)
        ):
            raise OutputError(f"{target / name} was not written by Rulewright, so nothing changed. {_ADVICE}")


def _remove_leftovers(target: Path, changes: Changes) -> None:
    for name in changes:
        path = target / name
        # Python would trust the old bytecode after an edit of the same length within the same second.
        for bytecode in path.parent.glob(f"__pycache__/{escape(path.stem)}.*.pyc"):
            with suppress(OSError):
                bytecode.unlink()
        remove_if_empty(path.parent / "__pycache__")
        for folder in Path(name).parents[:-1]:
            remove_if_empty(target / folder)
