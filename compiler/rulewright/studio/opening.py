"""From a place on the page to the designer's own editor or spreadsheet.

The page links to a line of text through the editor's own kind of address, such as `vscode://file/...`.
A table has no such address, so the server hands it to the program that the computer opens it with.
"""

from collections.abc import Iterable
from pathlib import Path

import click

from rulewright.diagnostics import Place, UsageError
from rulewright.model.nouns import Nouns

# Opening any other kind of file might run it.
_DOCUMENTS = {".yaml", ".yml", ".csv", ".tsv", ".xlsx", ".ods", ".json", ".txt", ".md"}


def describe_spot(place: Place) -> dict[str, str | int | bool]:
    """What the page needs to open a place."""
    return {
        "path": Path(place.file).absolute().as_posix(),
        "line": place.line,
        "column": place.column,
        "is_table": place.sheet is not None,
    }


def folders_by_name(nouns: Nouns) -> dict[str, str]:
    """An engine names a file from its pack's id down. This gives the folder that each such id stands for."""
    found = {}
    for place in (entry.span.place for entry in (nouns.about, *nouns.modules.values())):
        pack, *below = place.name.split("/")
        if below:
            found[pack] = Path(place.file).absolute().parents[len(below) - 1].as_posix()
    return found


def open_file(path: str, folders: Iterable[Path]) -> None:
    """Opens one of the pack's own documents, in the program that the computer has for it."""
    file = Path(path).resolve()
    if not any(map(file.is_relative_to, folders)) or file.suffix.casefold() not in _DOCUMENTS:
        raise UsageError("The studio only opens the texts and tables of this pack.")
    if not file.is_file():
        raise UsageError(f"{file.name} isn't there any more.")
    if click.launch(str(file)):
        raise UsageError(f"This computer has no program to open {file.name} with.")
