"""A game whose kinds and fields are worked out from a designer's own table.

`guessing` decides what each `tab` means, `settings` writes that down, the pack's own reader then reads the
table with those settings, and `kinds` fits the types to what it gave. `account` tells the designer.
"""

from dataclasses import dataclass
from pathlib import Path

from rulewright.analysis import analyse
from rulewright.diagnostics import Report, RulesError, UsageError
from rulewright.export.data import Plain
from rulewright.read import Mapping
from rulewright.read.pictures import PictureFiles
from rulewright.read.tables import read_table
from rulewright.read.tables.files import open_table
from rulewright.read.tables.grid import Grid
from rulewright.read.tables.headers import Vocabulary
from rulewright.read.yaml_file import parse_yaml
from rulewright.starters.filling import Files, as_yaml, fill_templates, game_id, title_from
from rulewright.starters.from_table import account
from rulewright.starters.from_table.cells import Column, as_count
from rulewright.starters.from_table.guessing import guess_tabs
from rulewright.starters.from_table.kinds import (
    Design,
    declared_fields,
    declared_layouts,
    declared_words,
    field_types,
)
from rulewright.starters.from_table.pictures import copies_of, pictures_in
from rulewright.starters.from_table.settings import (
    OwnFields,
    are_kinds,
    caption_of,
    default_kinds,
    fields_of,
    tab_settings,
    table_settings,
)
from rulewright.starters.from_table.tab import NO_COLUMN, Tab, Wishes, columns_called
from rulewright.starters.from_table.words import words

__all__ = ["TableGame", "Wishes", "game_from_table"]

_PACK_FILES = ("game", "module", "theme", "scenarios")  # a YAML table can't keep such a name
_REMARKS = {
    "sheets": "the tabs to read",
    "kind": "of the rows that give none",
    "header_row": "0 if there is none",
    "columns": "your header, and the field that it holds",
    "reverse": "the same, for the card's other face",
    "unnamed": "the name of rows that have none",
    "as_shown": "printed as the spreadsheet shows them",
    "groups": "a field, and the headings that give it to the cards under them",
    "fill_down": "a blank cell is the same as the one above",
    "blanks": "what stands for a blank cell",
    "ignore": "columns that aren't printed",
    "skip": "rows that aren't cards",
    "number_repeats": "some cards share a name",
    "allow_errors": "a formula without a result is a blank",
}


@dataclass(frozen=True, slots=True)
class TableGame:
    files: Files  # `game.yaml`, the table byte for byte, and the pictures that it names
    table_name: str
    guesses: list[str]
    left_out: list[str]
    doubts: list[str]


def game_from_table(folder: Path, table: Path, wishes: Wishes) -> TableGame:
    """Raises RulesError or UsageError, rather than give a pack that doesn't pass `check`."""
    name, pictures = folder.resolve().name, pictures_in(table.parent)
    tabs, dropped = _choose_tabs(table, wishes, pictures)
    own = OwnFields()
    fields = {tab: fields_of(tab, own) for tab in tabs}
    settings = _settings_by_tab(name, fields, own)
    specs, designs = _read_sections(table, settings, own)
    every = [design for family in designs.values() for design in family]
    types = field_types(every, own.headers)
    table_name = _name_in_pack(table)
    kinds = {family: declared_fields(designs[family], own.headers, types) for family in designs}
    is_untitled = _are_called_after(title_from(name), settings)
    files = fill_templates(
        "from_table",
        id=game_id(name),
        name=title_from(name),
        file=table_name,
        kinds=kinds,
        words=declared_words(every, own.headers, types),
        layouts=declared_layouts(designs.get("card", []), own.headers, types, is_untitled),
        specs=specs,
        remarks=_REMARKS,
    )
    named = {design[key] for design in every for key in ("image", "back") if key in design}
    files |= {table_name: table.read_bytes(), **copies_of(named, pictures, table.parent)}
    _require_no_errors(folder, files)
    guesses = [
        *account.guesses_of_tabs(tabs, dropped),
        *account.by_tab(tabs, lambda tab: account.guesses_of_tab(tab, settings[tab], is_untitled)),
        *account.guesses_of_types(every, own.headers, types),
    ]
    stored = {cell.removeprefix(f"{table.name}/") for cell in named}
    left_out = [
        *account.left_out_tabs(dropped),
        *account.by_tab(tabs, lambda tab: account.left_out(tab, fields[tab], stored)),
    ]
    return TableGame(files, table_name, guesses, left_out, account.by_tab(tabs, account.doubts_of_tab))


def _settings_by_tab(game: str, fields: dict[Tab, dict[str, str]], own: OwnFields) -> dict[Tab, Plain]:
    tabs, settings = list(fields), {}
    for tab, kind in zip(tabs, default_kinds(tabs), strict=True):
        name = caption_of(tab, tabs) if are_kinds(tabs) else game
        settings[tab] = tab_settings(tab, fields[tab], own, kind, title_from(name))
    return settings


def _name_in_pack(table: Path) -> str:
    if table.suffix.lower() in (".yaml", ".yml") and table.stem.casefold() in _PACK_FILES:
        return "cards.yaml"
    return table.name


def _are_called_after(game: str, settings: dict[Tab, Plain]) -> bool:
    """Whether all the cards are called after the game, which makes ids for them but is no title."""
    return all(
        tab.family == "card" and not tab.labels_of("name") and own.get("unnamed") == game
        for tab, own in settings.items()
    )


def _choose_tabs(table: Path, wishes: Wishes, pictures: PictureFiles) -> tuple[list[Tab], dict[Tab, str]]:
    """The tabs to read, and the others with their reasons."""
    every, dropped = guess_tabs(_open_grids(table), wishes, pictures)
    if not any(tab.rows for tab in every):
        hint = "It needs a row of headers, and a row for each card under it."
        if any(table.headers for tab in every for table in tab.tables):
            hint += " If its first row is a card, add --header-row 0."
        raise UsageError(f"{table} has no cards. {hint}")
    tabs = [tab for tab in every if tab not in dropped]
    _check_columns(wishes, tabs)
    _check_keeps(wishes, tabs)
    _check_drops(wishes, tabs, dropped)
    if are_kinds(tabs):  # each tab is a kind, so a column of types is a field like any other
        for tab in tabs:
            tab.roles = {label: role for label, role in tab.roles.items() if role != "kind"}
    return tabs, dropped


def _open_grids(table: Path) -> list[Grid]:
    report = Report()
    usual_headers = Vocabulary((), unread=[*words()["name"], *words()["count"], *words()["text"]])
    grids = open_table(table, usual_headers, report)
    if grids is None or report.failed:
        raise RulesError(report.diagnostics)
    return grids


def _check_columns(wishes: Wishes, tabs: list[Tab]) -> None:
    """A flag that fits nothing must not leave a guess standing in silence."""
    columns = [column for tab in tabs for column in tab.columns()]
    labels = ", ".join(dict.fromkeys(f"`{column.label}`" for column in columns))
    for flag, wish in (("--name", wishes.name), ("--count", wishes.count), ("--text", wishes.text)):
        if wish and wish != NO_COLUMN and not columns_called(wish, columns):
            raise UsageError(f"{flag}: the table has no column `{wish}`. Its columns are {labels}.")
    if wishes.count is not None and wishes.count != NO_COLUMN:
        _check_counts(columns_called(wishes.count, columns))


def _check_counts(columns: list[Column]) -> None:
    for column in columns:
        if wrong := [cell for cell in column.cells if as_count(cell) is None]:
            raise UsageError(f"--count: `{wrong[0]}`, under `{column.label}`, is not a number of copies.")


def _check_keeps(wishes: Wishes, tabs: list[Tab]) -> None:
    things = [tab.grid.title for tab in tabs]
    for tab in tabs:
        things += [*(column.label for column in tab.columns()), *(str(row.index + 1) for row in tab.rows)]
    for wish in wishes.keep:
        if not any(map(Wishes(keep=(wish,)).keeps, things)):
            raise UsageError(f"--keep: the table has no tab, column or row `{wish}` that can be kept.")


def _check_drops(wishes: Wishes, tabs: list[Tab], dropped: dict[Tab, str]) -> None:
    things = [name for tab in dropped for name in (tab.grid.title, tab.grid.sheet)]
    for tab in tabs:
        things += [*tab.dropped_columns, *(str(row.index + 1) for row in tab.dropped_rows)]
    for wish in wishes.drop:
        if not any(map(Wishes(drop=(wish,)).drops, things)):
            raise UsageError(f"--drop: the table has no tab, column or row `{wish}` that can be left out.")


def _read_sections(
    table: Path, settings: dict[Tab, Plain], own: OwnFields
) -> tuple[dict[str, Plain], dict[str, list[Design]]]:
    """The settings for cards and for tokens, and the designs that they give."""
    specs: dict[str, Plain] = {}
    designs: dict[str, list[Design]] = {}
    ids: set[str] = set()
    for family in sorted({tab.family for tab in settings}):
        spec = table_settings({tab.grid.title: settings[tab] for tab in settings if tab.family == family})
        found, report = _read_as_the_pack_will(table, spec, own)
        if _has_error(report, "cell-without-value"):
            spec["allow_errors"] = True
            found, report = _read_as_the_pack_will(table, spec, own)
        if _has_error(report, "duplicate-id") or ids.intersection(found):
            spec["number_repeats"] = True
            found, report = _read_as_the_pack_will(table, spec, own)
        ids.update(found)
        faces = [face for face in found.values.values() if isinstance(face, Mapping)]
        specs[family] = spec
        designs[family] = [{"kind": family} | {key: face.text(key) for key in face} for face in faces]
    return specs, designs


def _read_as_the_pack_will(table: Path, spec: Plain, own: OwnFields) -> tuple[Mapping, Report]:
    report = Report()
    text = "".join(f"{key}: {as_yaml(value)}\n" for key, value in ({"table": table.name} | spec).items())
    node = parse_yaml(text, report, "game.yaml")
    if not isinstance(node, Mapping):
        raise UsageError(f"{table} has an invisible control character in a header or a name. Delete it.")
    return read_table(table, node, own.with_common, report), report


def _has_error(report: Report, code: str) -> bool:
    return any((problem.code, problem.severity) == (code, "error") for problem in report.diagnostics)


def _require_no_errors(folder: Path, files: Files) -> None:
    analysis = analyse(folder, unsaved={folder / name: content for name, content in files.items()})
    if analysis.failed:
        raise RulesError(list(analysis.diagnostics))
