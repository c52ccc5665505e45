"""Writes one file that the user named, such as a report: `write_file(path, html, REPORT)`."""

from pathlib import Path

from rulewright.diagnostics import OutputError
from rulewright.output.kinds import FileKind
from rulewright.output.reasons import explaining_failure
from rulewright.output.transaction import Transaction, try_writing


def check_file(path: Path, kind: FileKind) -> None:
    """Refuse a path that can't be written, or that holds anything but a file of this kind."""
    with explaining_failure(path):
        if path.is_dir():
            raise OutputError(f"Can't write {path}: it is a folder. Give the name of a file.")
        if _is_stream(path):
            return
        if path.exists() and path.stat().st_size and not kind.recognises(path):
            raise OutputError(f"{path} is not {kind.name}, so it was left as it is. Choose another name.")
    try_writing(path)


def write_file(path: Path, data: str | bytes, kind: FileKind) -> None:
    """Write it whole or not at all, unless `check_file` refuses."""
    check_file(path, kind)
    if isinstance(data, str):
        data = data.encode()
    with explaining_failure(path):
        if _is_stream(path):
            path.write_bytes(data)
            return
        if path.is_symlink():
            path = path.resolve()
    with Transaction() as transaction:
        transaction.stage(path.parent, {path.name: data})


def _is_stream(path: Path) -> bool:
    """A pipe or a device holds nothing to lose, and can't be swapped."""
    return path.exists() and not path.is_file()
