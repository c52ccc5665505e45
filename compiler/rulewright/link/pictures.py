"""Finding the picture that a design names. One that is missing is a warning, and prints as a placeholder.

A YAML file gives a path from its own folder. A table's cell was often typed for another program, on another
computer, so `a.png`, `A` and `C:\\game\\art\\a.png` all find `art/a.png`.
"""

from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path, PureWindowsPath

from rulewright.diagnostics import suggest
from rulewright.link.documents import Document, Library
from rulewright.link.folders import Folders
from rulewright.read import Scalar
from rulewright.read.pictures import PictureFiles

_WHERE_TO_PUT = "Put it anywhere in the pack's folder. Until then, a placeholder is printed."


def locate_picture(written: Scalar, document: Document, library: Library) -> Path | None:
    """Its path, at which there may be no file. None after an error, for one outside the pack."""
    sources, folder = library.sources, document.path.parent
    typed = PureWindowsPath(written.text.strip().replace("\0", ""))  # which takes both sorts of slash
    source = Path(written.span.place.file)
    is_cell = source != document.path
    if is_cell and typed.parts[:1] == (source.name,) and ".." not in typed.parts:
        return source.joinpath(*typed.parts[1:])  # stored in the workbook
    is_web = typed.parts[:1] in (("http:",), ("https:",)) or written.text.startswith("www.")
    path = Folders(sources).as_stored(folder, *typed.parts)
    is_inside = not (is_web or typed.anchor) and sources.is_inside(path, document.root.folder)
    if is_cell and not (is_inside and sources.is_file(path)):
        path = _find_picture(typed, document, library) or (path if is_inside else folder / typed.name)
        is_inside = sources.is_inside(path, document.root.folder)
    if not is_inside:
        return library.file(written, document)
    if sources.is_file(path):
        sources.include(path)
    else:
        hint = suggest(path.name, () if is_cell else sources.names_in(path.parent), _WHERE_TO_PUT)
        library.report.warning("missing-picture", "This picture is not in the pack.", written.span, hint)
    return path


def _find_picture(typed: PureWindowsPath, document: Document, library: Library) -> Path | None:
    found = _picture_files(library, document.root.folder).find(str(typed))
    return found and document.root.folder / found


@lru_cache(maxsize=1)
def _picture_files(library: Library, folder: Path) -> PictureFiles:
    """Listed once for all the rows of a table."""
    return PictureFiles(path.relative_to(folder) for path in files_below(folder, Folders(library.sources)))


def files_below(folder: Path, folders: Folders, depth: int = 4) -> Iterator[Path]:
    """The designer's files. The depth is limited, as a table may lie in somebody's home folder."""
    for path in folders.children(folder):
        if folders.sources.is_file(path):
            yield path
        elif depth and not folders.sources.is_link(path):
            yield from files_below(path, folders, depth - 1)
