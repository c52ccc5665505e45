"""A game whose kinds and fields are worked out from a designer's own table."""

from collections import Counter
from collections.abc import Callable
from pathlib import Path

from rulewright import limits
from rulewright.diagnostics import Report, RulesError, UsageError
from rulewright.export.data import Plain
from rulewright.read.tables.files import open_table
from rulewright.read.tables.headers import fold, id_from
from rulewright.read.text import NOT_GIVEN
from rulewright.starters.filling import Files, fill, game_id, title
from rulewright.starters.guessing import (
    COMMON,
    Sheet,
    are_pictures,
    is_numbering,
    is_private,
    is_word,
    sheet_of,
    type_of,
)
from rulewright.validate import schema
from rulewright.validate.texts import folded, whole_number

_KIND_HEADERS = ("kind", "cardtype", "type")
_PROSE_HEADERS = ("effect", "effet", "ability", "abilities", "rules", "rule", "description")
# A kind of such a name would hide a family or a type.
_NOT_KINDS = ("card", "tile", "board", "token", "number", "truth", "text")
_RESERVED = {"id", "shape", "cells", "map", "legend", "box", "game", "score", "standing", "turn_order"}
_REMARKS = {
    "sheets": "    # the tabs to read",
    "ignore": "    # columns that aren't printed",
    "skip": "    # rows that aren't cards",
    "number_repeats": "    # some cards share a name",
}

_Card = dict[str, str]  # cells by field


def table_game_files(name: str, table: Path, warn: Callable[[str], object]) -> Files:
    """`game.yaml`, the table byte for byte, and the pictures that it names."""
    sheets = _sheets(table)
    fields = _fields(sheets)
    for header in sorted({header for sheet in sheets for header in sheet.failed_headers}):
        if header in fields and fields[header] not in COMMON.fields:
            del fields[header]
            warn(f"The column `{header}` is left out, as it has formulas without a result.")
    if headings := [f"`{text}`" for sheet in sheets for text in sheet.headings]:
        warn(f"Rows that hold only a name are taken for headings, and left out: {', '.join(headings)}.")
    pictures = _pictures(sheets, fields, table.parent, warn)
    kinds = _tab_kinds(sheets) if "kind" not in fields.values() else {}
    cards = [
        {"kind": kinds.get(sheet.tab, "card")} | {fields[h]: c for h, c in card.items() if c and h in fields}
        for sheet in sheets
        for card in sheet.cards
    ]
    cards = _without_dashes(cards)
    own = {field: header for header, field in fields.items() if field not in COMMON.fields}
    types = {field: type_of([card[field] for card in cards if field in card]) for field in own}
    files = fill(
        "from_table",
        id=game_id(name),
        name=title(name),
        file=table.name,
        kinds=_kinds(cards, own, types),
        words=_printed_words(cards, types),
        spec=_spec(sheets, fields, kinds, cards),
        remarks=_REMARKS,
    )
    return pictures | files | {table.name: table.read_bytes()}


def _sheets(table: Path) -> list[Sheet]:
    report = Report()
    grids = open_table(table, COMMON, report)
    if grids is None:
        raise RulesError(report.diagnostics)
    sheets = [sheet for grid in grids if not grid.hidden and (sheet := sheet_of(grid))]
    if not sheets:
        raise UsageError(
            f"{table} has no cards. It needs a row of headers, and a row for each card under it."
        )
    return [sheet for sheet in sheets if sheet.is_named] or [max(sheets, key=lambda sheet: len(sheet.cards))]


def _pictures(
    sheets: list[Sheet], fields: dict[str, str], folder: Path, warn: Callable[[str], object]
) -> Files:
    """The files that the column of images names. If any isn't in the folder, the column leaves `fields`."""
    headers = [header for header, field in fields.items() if field == "image"]
    paths = {cell: folder / cell for header in headers for cell in _cells(header, sheets) if cell}
    for name, path in paths.items():
        if (
            Path(name).is_absolute()
            or not path.is_file()
            or not path.resolve().is_relative_to(folder.resolve())
        ):
            warn(f"The column `{headers[0]}` is left out, as `{name}` is not in the table's folder.")
            for header in headers:
                del fields[header]
            return {}
    return {Path(name).as_posix(): path.read_bytes() for name, path in paths.items()}


def _cells(header: str, sheets: list[Sheet]) -> list[str]:
    return [card[header] for sheet in sheets for card in sheet.cards if header in card]


def _fields(sheets: list[Sheet]) -> dict[str, str]:
    """The field that each header stands for. Notes, row numbers and empty columns have none."""
    fields: dict[str, str] = {}
    for sheet in sheets:
        taken = {fields[header] for header in sheet.headers if header in fields}
        for header in sorted(sheet.headers, key=lambda header: not _comes_first(header, sheet)):
            cells = _cells(header, sheets)
            is_bookkeeping = is_private(header) or is_numbering(
                header, [card[header] for card in sheet.cards]
            )
            if (
                header not in fields
                and any(map(_is_given, cells))
                and (header == sheet.name_header or not is_bookkeeping)
            ):
                field = _common_field(header, cells, sheet, sheets)
                fields[header] = field if field and field not in taken else _own_field(header, taken)
                taken.add(fields[header])
    return {header: fields[header] for sheet in sheets for header in sheet.headers if header in fields}


def _comes_first(header: str, sheet: Sheet) -> bool:
    return header == sheet.name_header or COMMON.field(header) in ("text", "kind")


def _common_field(header: str, cells: list[str], sheet: Sheet, sheets: list[Sheet]) -> str | None:
    """One of the keys that every card has, if the cells are fit for it."""
    field = COMMON.field(header, sheet.headers)
    if field == "id":
        are_ids = all(cell and fold(cell) == cell.casefold().replace("_", "") for cell in cells)
        field = field if are_ids and len(set(cells)) == len(cells) else None
    if header == sheet.name_header and field != "id":
        return "name"
    if are_pictures(list(filter(None, cells))):
        return "image"
    if fold(header) in _KIND_HEADERS:
        kinds = set(map(folded, cells))
        are_kinds = len(kinds) <= 12 and all(is_word(kind) and kind not in _NOT_KINDS for kind in kinds)
        return "kind" if are_kinds and all(header in other.headers for other in sheets) else None
    if fold(header) in _PROSE_HEADERS:  # in the designer's words, since there are no rules for code to use
        return "text"
    if field == "count":
        counts = [whole_number(cell) for cell in cells if cell]
        return field if all(n is not None and 0 <= n <= limits.COPIES for n in counts) else None
    return None if field == "image" else field


def _without_dashes(cards: list[_Card]) -> list[_Card]:
    """Where a kind has nothing but dashes, it lacks the field, and the others may have numbers."""
    given = {(folded(card["kind"]), field) for card in cards for field in card if _is_given(card[field])}
    return [
        {f: cell for f, cell in card.items() if f in COMMON.fields or (folded(card["kind"]), f) in given}
        for card in cards
    ]


def _is_given(cell: str) -> bool:
    return cell.casefold() not in ("", *NOT_GIVEN)


def _own_field(header: str, taken: set[str]) -> str:
    field = id_from(header)
    reserved = {*schema("sections", "card")["properties"], *_RESERVED}
    while field in taken or field in reserved or not field.isidentifier():
        field = f"card_{field}"
    return field


def _tab_kinds(sheets: list[Sheet]) -> dict[str, str]:
    kinds = {sheet.tab: id_from(sheet.tab or "card") for sheet in sheets} if len(sheets) > 1 else {}
    return {
        tab: kind if is_word(kind) and kind not in _NOT_KINDS else f"kind_{kind}"
        for tab, kind in kinds.items()
    }


def _kinds(cards: list[_Card], own: dict[str, str], types: dict[str, str | list[str]]) -> dict[str, Plain]:
    kinds: dict[str, Plain] = {}
    for kind in dict.fromkeys(folded(card["kind"]) for card in cards):
        members = [card for card in cards if folded(card["kind"]) == kind]
        kinds[kind] = {}
        for field, header in own.items():
            if having := sum(field in card for card in members):
                declared: Plain = {"type": types[field]}
                declared |= {"optional": True} if having < len(members) else {}
                declared |= (
                    {"name": header} if header.capitalize() != title(field) or header.isupper() else {}
                )
                kinds[kind][field] = declared if len(declared) > 1 else types[field]
    return kinds


def _printed_words(cards: list[_Card], types: dict[str, str | list[str]]) -> dict[str, str]:
    """The words whose ids don't give back how they were written."""
    chosen = [field for field, type in types.items() if isinstance(type, list)]
    cells = {folded(card[field]): card[field] for card in cards for field in chosen if field in card}
    return {word: cell for word, cell in cells.items() if cell[1:] != word.replace("_", " ")[1:]}


def _spec(sheets: list[Sheet], fields: dict[str, str], kinds: dict[str, str], cards: list[_Card]) -> Plain:
    headers = dict.fromkeys(header for sheet in sheets for header in sheet.headers)
    skip: dict[str, list[str]] = {}
    for sheet in sheets:
        for header, values in sheet.skip.items():
            skip[header] = list(dict.fromkeys([*skip.get(header, []), *values]))
    ids = Counter(card.get("id") or id_from(card["name"]) for card in cards)
    spec = {
        "sheets": kinds or [sheet.tab for sheet in sheets if sheet.tab],
        "columns": {header: field for header, field in fields.items() if fold(header) != fold(field)},
        "ignore": [h for h in headers if h not in fields] + [""] * any(s.has_unheaded_cells for s in sheets),
        "skip": skip,
        "number_repeats": max(ids.values()) > 1,
    }
    return {key: value for key, value in spec.items() if value}
