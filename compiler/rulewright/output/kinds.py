"""Tells Rulewright's kinds of output apart by what they hold, so that each only replaces its own kind.

REPORT.recognises(Path("playtest.html"))   # True, and False for any other page
kind_of_folder(["__init__.py", "rules.py"])  # FolderKind.ENGINE
"""

import codecs
import json
from collections.abc import Callable, Collection
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

# An exported workbook says that it was last saved in this year, until a spreadsheet program saves it.
WORKBOOK_YEAR = 2000
_ENOUGH_TO_TELL = 4096  # bytes


class FileKind(NamedTuple):
    name: str  # with its article
    recognises: Callable[[Path], bool]


class FolderKind(StrEnum):
    ENGINE = "an engine"
    SCHEMAS = "schemas"
    SHEETS = "sheets"
    TABLETOP = "a deck for Tabletop Simulator"


def kind_of_folder(names: Collection[str]) -> FolderKind:
    """What a build with these files is."""
    if "__init__.py" in names:
        return FolderKind.ENGINE
    if any(name.endswith(".schema.json") for name in names):
        return FolderKind.SCHEMAS
    suffixes = {Path(name).suffix for name in names}
    if ".json" in suffixes and suffixes.isdisjoint({".pdf", ".html", ".md"}):
        return FolderKind.TABLETOP
    return FolderKind.SHEETS


def _is_report(path: Path) -> bool:
    start = _start_of(path)
    return start.lstrip().startswith(b"<!doctype html>") and b": playtest</title>" in start


def _is_save(path: Path) -> bool:
    return _json_keys(path) >= {"format", "game", "seed", "steps"}


def _is_exported_json(path: Path) -> bool:
    return _json_keys(path) >= {"game", "cards", "values", "modules"}


def _is_exported_csv(path: Path) -> bool:
    return _start_of(path).startswith(codecs.BOM_UTF8 + b"id,kind,name,count")


def _is_exported_workbook(path: Path) -> bool:
    from zipfile import BadZipFile, ZipFile

    untouched = f">{WORKBOOK_YEAR}-01-01T00:00:00Z</dcterms:modified>".encode()
    try:
        with ZipFile(path) as workbook, workbook.open("docProps/core.xml") as properties:
            return untouched in properties.read(_ENOUGH_TO_TELL)
    except (BadZipFile, KeyError):
        return False


def _start_of(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(_ENOUGH_TO_TELL)


def _json_keys(path: Path) -> set[str]:
    if b"{" not in _start_of(path)[:16]:  # so that a film isn't read to its end
        return set()
    try:
        return set(json.loads(path.read_bytes()))
    except (ValueError, TypeError, RecursionError):
        return set()


REPORT = FileKind("a playtest report", _is_report)
SAVE = FileKind("a saved game", _is_save)
EXPORTS = {
    "json": FileKind("a JSON export", _is_exported_json),
    "csv": FileKind("a CSV export", _is_exported_csv),
    "xlsx": FileKind("an untouched XLSX export", _is_exported_workbook),
}
