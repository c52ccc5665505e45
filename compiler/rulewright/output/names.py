"""Names for files, when they come from the user. Windows keeps some for its devices, such as `con`."""

import sys
from pathlib import Path

from rulewright.diagnostics import OutputError


def portable_name(name: str) -> str:
    """A name that every system allows: `con.yaml` becomes `con_.yaml`, and most stay as they are."""
    from pathvalidate import sanitize_filename

    return sanitize_filename(name)


def refuse_impossible_name(path: Path) -> None:
    """Windows would take a name such as `nul.json` for a device, and drop what is written to it."""
    if sys.platform == "win32":
        for name in path.relative_to(path.anchor).parts:
            if name != ".." and portable_name(name) != name:
                raise OutputError(f"Can't write {path}: Windows doesn't allow the name `{name}`.")
