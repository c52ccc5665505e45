"""Says in plain words why the system refused to write: "No space left on device" is "the disk is full"."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rulewright.diagnostics import OutputError

_WINDOWS_LOCKS = {32, 33}


@contextmanager
def explaining_failure(path: Path) -> Iterator[None]:
    """Turns an OSError into an OutputError about this path."""
    try:
        yield
    except OutputError:
        raise
    except OSError as error:
        raise OutputError(f"Can't write {path}: {_reason_for(error, path)} Nothing was changed.") from error


def _reason_for(error: OSError, path: Path) -> str:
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
