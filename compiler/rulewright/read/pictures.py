"""Pictures as a table names them: by a path typed from memory, or stored in the workbook itself.

PictureFiles([Path("art/Well.png")]).find("well")   # art/Well.png
picture_bytes(Path("cards.xlsx/xl/media/image1.png"))
"""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path, PurePath, PureWindowsPath
from zipfile import ZipFile

from rulewright import limits

PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg")


class PictureFiles:
    """The pictures among some files, whose paths are from one folder."""

    def __init__(self, files: Iterable[Path]) -> None:
        self._by_stem: dict[str, list[Path]] = defaultdict(list)
        for file in files:
            if is_picture_name(file.name):
                self._by_stem[_path_steps(file)[-1]].append(file)

    def find(self, typed: str) -> Path | None:
        """The one file that is meant. Folders may be missing from the start of either path."""
        wanted = PureWindowsPath(typed)  # which takes both sorts of slash
        steps = _path_steps(wanted)
        fits: dict[Path, tuple[int, bool, int]] = {}
        for file in self._by_stem.get(steps[-1], ()):
            own = _path_steps(file)
            shared = min(len(own), len(steps))
            if own[-shared:] == steps[-shared:]:
                fits[file] = (shared, file.suffix.lower() == wanted.suffix.lower(), -len(own))
        best = max(fits.values(), default=None)
        found = [file for file, fit in fits.items() if fit == best]
        return found[0] if len(found) == 1 else None


def is_picture_name(text: str) -> bool:
    return text.lower().endswith(PICTURE_SUFFIXES)


def picture_bytes(path: Path) -> bytes:
    """The content of a picture. Its path may lead into a workbook, as into a folder. Raises OSError."""
    workbook = next((above for above in path.parents if above.is_file()), None)
    if workbook is None:
        return path.read_bytes()
    try:
        with ZipFile(workbook) as archive, archive.open(path.relative_to(workbook).as_posix()) as file:
            return file.read(limits.TABLE_UNPACKED_BYTES)
    except Exception as error:  # zipfile fails in many ways
        raise FileNotFoundError(f"{workbook.name} has no picture {path.name}") from error


def _path_steps(path: PurePath) -> list[str]:
    """Its folders and its name, without the ending, the letter case or the form of the accents."""
    name = path.stem if is_picture_name(path.name) else path.name
    return [unicodedata.normalize("NFC", step).casefold() for step in (*path.parent.parts, name)]
