"""The kinds, and the types of their fields, from the designs as the pack will read them.

A column of `2`, `3` and `7` becomes a number, one of `red`, `blue`, `red` and `red` a list of words, and
most others text.
"""

import re
from collections import defaultdict
from collections.abc import Iterable

from rulewright import limits
from rulewright.export.data import Plain
from rulewright.starters.filling import title_from
from rulewright.starters.from_table.cells import is_number, is_word
from rulewright.starters.from_table.words import color_called, is_called
from rulewright.validate.texts import folded, truth, whole_number

Design = dict[str, str]  # its cells, by field
FieldType = str | list[str]

_MOST_WORDS = 12
_LONGEST_FIGURE = 4
_SPELT_OUT = re.compile(r"\+|0[0-9]")  # `+2` and `007` would lose something as numbers


def cells_by_field(designs: list[Design], fields: Iterable[str]) -> dict[str, list[str]]:
    return {field: [design[field] for design in designs if field in design] for field in fields}


def _group_by_kind(designs: list[Design]) -> dict[str, list[Design]]:
    members: dict[str, list[Design]] = defaultdict(list)
    for design in designs:
        members[folded(design["kind"])].append(design)
    return members


def field_types(designs: list[Design], fields: dict[str, str]) -> dict[str, FieldType]:
    cells = cells_by_field(designs, fields)
    return {field: _narrowest_type(cells[field], is_called(fields[field], "color")) for field in fields}


def _narrowest_type(cells: list[str], are_colors: bool) -> FieldType:
    if cells and all(map(_is_plain_number, cells)):
        return "number"
    if cells and all(truth(cell) is not None and not cell.isdecimal() for cell in cells):
        return "truth"
    words = list(dict.fromkeys(map(folded, cells)))
    are_few = 0 < len(words) <= _MOST_WORDS and (are_colors or 2 * len(words) <= len(cells))
    return words if are_few and all(map(is_word, words)) else "text"


def _is_plain_number(cell: str) -> bool:
    number = whole_number(cell)
    return number is not None and abs(number) <= limits.NUMBER and not _SPELT_OUT.match(cell)


def declared_fields(
    designs: list[Design], headers: dict[str, str], types: dict[str, FieldType]
) -> dict[str, Plain]:
    """By kind. A field that no design has a value for is declared on the first, as its column needs one."""
    unused = set(headers).difference(*designs)
    kinds: dict[str, Plain] = {}
    for kind, own in _group_by_kind(designs).items():
        having = {field: sum(field in design for design in own) for field in headers}
        kinds[kind] = {
            field: _declare_field(field, header, types[field], having[field] < len(own))
            for field, header in headers.items()
            if having[field] or (field in unused and not kinds)
        }
    return kinds


def _declare_field(field: str, header: str, type: FieldType, is_optional: bool) -> object:
    details: Plain = {"type": type}
    if is_optional:
        details["optional"] = True
    if header.capitalize() != title_from(field) or header.isupper():
        details["name"] = header
    return details if len(details) > 1 else type


def declared_words(
    designs: list[Design], headers: dict[str, str], types: dict[str, FieldType]
) -> dict[str, Plain]:
    """The words whose ids don't give back how they were written, and those that name a colour."""
    chosen = [field for field, type in types.items() if isinstance(type, list)]
    cells = {
        folded(design[field]): design[field] for design in designs for field in chosen if field in design
    }
    words: dict[str, Plain] = defaultdict(dict)
    for word, cell in cells.items():
        if cell[1:] != word.replace("_", " ")[1:]:
            words[word]["name"] = cell
    for word in (word for field in _color_fields(headers, types) for word in types[field]):
        if color := color_called(word):
            words[word]["color"] = color
    return words


def declared_layouts(
    designs: list[Design], headers: dict[str, str], types: dict[str, FieldType], is_untitled: bool
) -> dict[str, Plain]:
    """By kind, where the standard layout wouldn't know what a column is for."""
    found = {
        kind: _layout_for_kind(kind, own, headers, types, is_untitled)
        for kind, own in _group_by_kind(designs).items()
    }
    return {kind: layout for kind, layout in found.items() if layout}


def _layout_for_kind(
    kind: str, designs: list[Design], headers: dict[str, str], types: dict[str, FieldType], is_untitled: bool
) -> Plain:
    cells = cells_by_field(designs, headers)
    figures = [field for field in headers if cells[field] and _are_figures(cells[field], types[field])]
    layout = _place_figures(figures, headers, types)
    if colors := [field for field in _color_fields(headers, types) if cells[field]]:
        layout["color"] = colors[0]
    hidden = []
    if is_called(kind.rstrip("_0123456789"), "any_tab"):
        hidden.append("kind")
    if is_untitled:
        hidden += ["name", "icon"]
    if hidden:
        layout["hide"] = hidden
    return layout


def _place_figures(figures: list[str], headers: dict[str, str], types: dict[str, FieldType]) -> Plain:
    """The standard layout only knows a cost by two names, and only takes numbers for figures."""
    layout: Plain = {}
    cost = next((field for field in figures if is_called(headers[field], "cost")), None)
    if cost and (cost not in ("cost", "price") or types[cost] == "text"):
        layout["corner"] = [cost]
    stats = [field for field in figures if field != cost]
    if any(types[field] == "text" for field in stats):
        layout["stats"] = stats
    return layout


def _are_figures(cells: list[str], type: FieldType) -> bool:
    """An `X` or a `+2` makes a column text, but it still belongs with the numbers."""
    are_short = all(len(cell) <= _LONGEST_FIGURE for cell in cells)
    return type == "number" or (type == "text" and are_short and sum(map(is_number, cells)) * 2 > len(cells))


def _color_fields(headers: dict[str, str], types: dict[str, FieldType]) -> list[str]:
    return [
        field for field in headers if is_called(headers[field], "color") and isinstance(types[field], list)
    ]
