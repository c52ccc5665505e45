"""The pictures of an XLSX workbook, each as the part of the archive that holds it."""

from collections.abc import Mapping
from contextlib import suppress
from zipfile import ZipFile

from rulewright.read.tables.grid import Position
from rulewright.read.tables.workbooks.archive import linked_parts, read_elements, read_tags

_VALUE_LINKS = "xl/richData/richValueRel.xml"
_POINT = 12_700  # in the units of a drawing
_USUAL_HEIGHT = 15.0  # of a row, in points


def pictures_of_values(archive: ZipFile) -> dict[str, str]:
    """Those placed in cells, by the `vm` of such a cell. Excel leads from it to the picture in four steps."""
    metadata = read_tags(archive, "xl/metadata.xml")
    names = [tag for tag, _ in metadata]
    if "valueMetadata" not in names:
        return {}
    blocks = [found for tag, found in metadata[names.index("valueMetadata") :] if tag == "rc"]
    values = [found for tag, found in metadata if tag == "rvb"]
    link_numbers, links = _link_numbers(archive), read_elements(archive, _VALUE_LINKS, "rel")
    parts = linked_parts(archive, _VALUE_LINKS)
    pictures = {}
    for number, block in enumerate(blocks, 1):
        with suppress(LookupError):  # a value of another sort, such as a share price
            link = links[link_numbers[int(values[int(block["v"])]["i"])]]
            pictures[str(number)] = parts[link["id"]]
    return pictures


def floating_pictures(archive: ZipFile, sheet: str, heights: Mapping[int, float]) -> dict[Position, str]:
    """Those placed over cells, by the cell in which they start."""
    pictures: dict[Position, str] = {}
    for drawing in linked_parts(archive, sheet).values():
        if "drawings/" in drawing and drawing.endswith(".xml"):
            parts = linked_parts(archive, drawing)
            corner: dict[str, int] = {}
            for tag, attributes in read_tags(archive, drawing):
                if tag.endswith("Anchor"):
                    corner = {}
                elif tag in ("col", "row", "rowOff"):
                    corner.setdefault(tag, int(attributes["#text"]))  # the first corner is the top left one
                elif tag == "blip" and corner and (part := parts.get(attributes.get("embed", ""))):
                    pictures[_starting_cell(corner, heights)] = part
    return pictures


def _starting_cell(corner: dict[str, int], heights: Mapping[int, float]) -> Position:
    """A picture that only reaches into the foot of a row belongs to the next."""
    row = corner["row"]
    if corner.get("rowOff", 0) > 0.7 * _POINT * heights.get(row, _USUAL_HEIGHT):
        row += 1
    return row, corner["col"]


def _link_numbers(archive: ZipFile) -> dict[int, int]:
    """For each rich value that is a picture, the number of its link."""
    structures: list[list[str]] = []
    for tag, attributes in read_tags(archive, "xl/richData/rdrichvaluestructure.xml"):
        if tag == "s":
            structures.append([])
        elif tag == "k":
            structures[-1].append(attributes["n"])
    numbers, value, keys = {}, -1, iter(list[str]())
    for tag, attributes in read_tags(archive, "xl/richData/rdrichvalue.xml"):
        if tag == "rv":
            value, keys = value + 1, iter(structures[int(attributes["s"])])
        elif tag == "v" and next(keys, "") == "_rvRel:LocalImageIdentifier":
            numbers[value] = int(attributes["#text"])
    return numbers
