"""The picture files that go into the new pack with its table."""

import posixpath
import re
from collections.abc import Iterable
from pathlib import Path
from urllib.parse import unquote

from rulewright.link.folders import Folders
from rulewright.link.pictures import files_below
from rulewright.read.pictures import PictureFiles, is_picture_name
from rulewright.sources import Sources

_LINK = re.compile(rb"""href\s*=\s*["']([^"':]+)["']""")


def pictures_in(folder: Path) -> PictureFiles:
    """Nothing outside the table's folder is looked at, so a stranger's table can't pull in other files."""
    sources = Sources()
    files = (path for path in files_below(folder, Folders(sources)) if is_picture_name(path.name))
    return PictureFiles(path.relative_to(folder) for path in files if sources.is_inside(path, folder))


def copies_of(named: Iterable[str], pictures: PictureFiles, folder: Path) -> dict[str, bytes]:
    """Those that cells name, and those that an SVG among them links to."""
    copies: dict[str, bytes] = {}
    pending = list(named)
    while pending:
        path = pictures.find(pending.pop())
        if path and path.as_posix() not in copies:
            data = copies[path.as_posix()] = (folder / path).read_bytes()
            links = _LINK.findall(data) if path.suffix.lower() == ".svg" else []
            for link in links:
                pending.append(posixpath.normpath(f"{path.parent.as_posix()}/{unquote(link)}"))
    return copies
