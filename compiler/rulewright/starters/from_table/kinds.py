"""The kinds, and the types of their fields, from the designs as the pack will read them."""

import re
from collections import defaultdict

from rulewright import limits
from rulewright.export.data import Plain
from rulewright.starters.filling import title
from rulewright.starters.from_table.cells import is_word
from rulewright.validate.texts import folded, truth, whole_number

Design = dict[str, str]  # its cells, by field
FieldType = str | list[str]

_MOST_WORDS = 12
_SPELT_OUT = re.compile(r"\+|0[0-9]")  # `+2` and `007` would lose something as numbers


def field_types(designs: list[Design], fields: dict[str, str]) -> dict[str, FieldType]:
    cells = {field: [design[field] for design in designs if field in design] for field in fields}
    return {field: _narrowest_type(cells[field]) for field in fields}


def _narrowest_type(cells: list[str]) -> FieldType:
    if cells and all(map(_is_plain_number, cells)):
        return "number"
    if cells and all(truth(cell) is not None and not cell.isdecimal() for cell in cells):
        return "truth"
    words = list(dict.fromkeys(map(folded, cells)))
    are_few = 0 < len(words) <= _MOST_WORDS and 2 * len(words) <= len(cells)
    return words if are_few and all(map(is_word, words)) else "text"


def _is_plain_number(cell: str) -> bool:
    number = whole_number(cell)
    return number is not None and abs(number) <= limits.NUMBER and not _SPELT_OUT.match(cell)


def declared_fields(
    designs: list[Design], headers: dict[str, str], types: dict[str, FieldType]
) -> dict[str, Plain]:
    """By kind. A field that no design has a value for is declared on the first, as its column needs one."""
    members: dict[str, list[Design]] = defaultdict(list)
    for design in designs:
        members[folded(design["kind"])].append(design)
    unused = set(headers).difference(*designs)
    kinds: dict[str, Plain] = {}
    for kind, own in members.items():
        having = {field: sum(field in design for design in own) for field in headers}
        kinds[kind] = {
            field: _declaration(field, header, types[field], having[field] < len(own))
            for field, header in headers.items()
            if having[field] or (field in unused and not kinds)
        }
    return kinds


def _declaration(field: str, header: str, type: FieldType, is_optional: bool) -> object:
    details: Plain = {"type": type}
    if is_optional:
        details["optional"] = True
    if header.capitalize() != title(field) or header.isupper():
        details["name"] = header
    return details if len(details) > 1 else type


def printed_words(designs: list[Design], types: dict[str, FieldType]) -> dict[str, str]:
    """The words whose ids don't give back how they were written."""
    chosen = [field for field, type in types.items() if isinstance(type, list)]
    cells = {
        folded(design[field]): design[field] for design in designs for field in chosen if field in design
    }
    return {word: cell for word, cell in cells.items() if cell[1:] != word.replace("_", " ")[1:]}
