"""Which files in a pack's folder are the designer's, for commands that watch or copy it."""

from collections.abc import Iterator
from pathlib import Path

from rulewright.output import MANIFEST

SCHEMA_FOLDER = ".schemas"
SNAPSHOT_FOLDER = ".snapshots"

_RULES = {".yaml", ".yml", ".txt", ".csv", ".tsv", ".xlsx", ".xlsm", ".ods"}
_ART = {".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg", ".ttf", ".otf", ".ttc", ".typ", ".j2"}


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
