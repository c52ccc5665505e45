"""The XML parts of a workbook, which is a zip archive."""

import posixpath
from collections.abc import Callable
from xml.parsers import expat
from zipfile import ZipFile

Attributes = dict[str, str]


def linked_parts(archive: ZipFile, part: str) -> dict[str, str]:
    """The parts that this one refers to, by the id of the link."""
    folder, name = posixpath.split(part)
    linked = {}
    for link in read_elements(archive, f"{folder}/_rels/{name}.rels", "Relationship"):
        target = link["Target"]
        path = target if target.startswith("xl/") else posixpath.join(folder, target)
        linked[link["Id"]] = find_part(archive, posixpath.normpath(path).lstrip("/"))
    return linked


def read_elements(archive: ZipFile, part: str, wanted: str) -> list[Attributes]:
    return [attributes for tag, attributes in read_tags(archive, part) if tag == wanted]


def read_tags(archive: ZipFile, part: str) -> list[tuple[str, Attributes]]:
    """Every element of a part in order, with its text under `#text`. A part that isn't there has none."""
    found: list[tuple[str, Attributes]] = []

    def add_text(text: str) -> None:
        found[-1][1]["#text"] = found[-1][1].get("#text", "") + text

    if name := find_part(archive, part):
        scan_part(
            archive, name, lambda tag, named: found.append((tag, local_names(named))), characters=add_text
        )
    return found


def local_names(attributes: Attributes) -> Attributes:
    return {name.rpartition(":")[2]: value for name, value in attributes.items()}


def find_part(archive: ZipFile, part: str) -> str:
    return next((name for name in archive.namelist() if name.replace("\\", "/").lower() == part.lower()), "")


def scan_part(
    archive: ZipFile,
    part: str,
    start: Callable[[str, Attributes], None],
    end: Callable[[str], None] = lambda tag: None,
    characters: Callable[[str], None] = lambda text: None,
) -> None:
    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler = lambda tag, attributes: start(tag.rpartition(":")[2], attributes)
    parser.EndElementHandler = lambda tag: end(tag.rpartition(":")[2])
    parser.CharacterDataHandler = characters
    parser.EntityDeclHandler = _refuse_entity
    with archive.open(part) as file:
        parser.ParseFile(file)


def _refuse_entity(*declaration: object) -> None:
    raise ValueError("no spreadsheet program declares entities")
