"""What the commands do, as functions. Each imports its stage when it is called."""

import json
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal, NamedTuple

from rulewright import output
from rulewright.diagnostics import Diagnostic, Report, RulesError, UsageError
from rulewright.headroom import collector_paused
from rulewright.pack import Pack, load
from rulewright.runtime.protocols import Engine
from rulewright.sheets.options import PrintOptions as PrintOptions
from rulewright.sources import SCHEMA_FOLDER


class Made(NamedTuple):
    engine: Path | None  # None for a pack that has no rules yet
    sheets: list[Path]
    warnings: list[Diagnostic]  # from printing; the pack's own are in `Pack.diagnostics`


def check_pack(pack: str | Path, **selection: Any) -> list[Diagnostic]:
    """Every error and warning in a pack. Mistakes are returned, and not raised.

        for found in check_pack("lemonade"):
            print(found.place.line, found.message)

    Args:
        pack: Its folder, or the id of a shipped game.
        selection: What else `load_pack` takes.
    """
    try:
        return list(load(pack, **selection).diagnostics)
    except RulesError as error:
        return error.diagnostics


def check_fit(pack: Pack) -> list[Diagnostic]:
    """What only typesetting finds: texts that don't fit, missing characters and damaged pictures.

        [found.code for found in check_fit(pack)]  # ["text-overflow"]

    Args:
        pack: It is typeset in each of its languages.
    """
    from rulewright.sheets import proofread

    return proofread(pack)


@collector_paused()
def engine_files(pack: Pack, *, standalone: bool = False) -> dict[str, str]:
    """The source of the pack's engine, by path inside its package.

        print(engine_files(pack)["rules.py"])

    Args:
        pack: One that has a phase called `game`. Any other raises UsageError.
        standalone: Whether to include a copy of the runtime, so that the engine needs no Rulewright.
    """
    from rulewright.engine import generate

    _require_rules(pack)
    return generate(pack.game, pack.setup, standalone=standalone)


@collector_paused()
def load_engine(pack: Pack) -> Engine:
    """The pack's engine as an imported module, with nothing written.

        state = load_engine(pack).new_game(players=2, seed=1)

    Args:
        pack: One that has a phase called `game`. Any other raises UsageError.
    """
    from rulewright import engine

    _require_rules(pack)
    return engine.load_engine(pack.game, pack.setup)


def build_engine(
    pack: Pack, folder: str | Path, *, standalone: bool = False, native: bool = False, name: str = ""
) -> Path:
    """Write the engine's package, and return its path.

        build_engine(pack, "engines")  # Path("engines/lemonade")

    Args:
        pack: As for `engine_files`.
        folder: Where the package goes.
        standalone: As for `engine_files`.
        native: Whether to compile it with mypyc, which also makes it standalone.
        name: The package's name, if it isn't to be the game's id.
    """
    target = Path(folder, name or pack.game.id)
    files = engine_files(pack, standalone=standalone or native)
    if native:
        from rulewright.engine.native import compile_native

        output.write_folder(target, compile_native(target.name, files, keep_name=True))
    else:
        output.write_folder(target, files)
    return target


def sheet_files(
    pack: Pack,
    options: PrintOptions | None = None,
    *,
    lang: str | None = None,
    paper: str | None = None,
    warnings: list[Diagnostic] | None = None,
) -> dict[str, bytes]:
    """The pack's sheets by file name, with nothing written.

        sheet_files(pack, PrintOptions(layout="fold", low_ink=True))["cards.pdf"]

    Args:
        pack: It needs no rules yet.
        options: What to print, and how.
        lang: Short for that option.
        paper: Short for that option.
        warnings: A list to which what printing warns of is added.
    """
    from rulewright import sheets

    options, report = options or PrintOptions(), Report()
    options = replace(options, lang=lang or options.lang, paper=options.paper if paper is None else paper)
    files = sheets.render(pack, options, report)
    if warnings is not None:
        warnings += report.diagnostics
    return files


def make_pack(
    pack: Pack,
    folder: str | Path,
    options: PrintOptions | None = None,
    *,
    lang: str | None = None,
    paper: str | None = None,
    name: str = "",
) -> Made:
    """Write the engine and the sheets. If either fails, both stay as they were.

        make_pack(pack, "generated").sheets  # [Path("generated/sheets/lemonade/cards.pdf"), ...]

    Args:
        pack: Without rules, it only gets sheets.
        folder: The engine goes directly in it, and the sheets under `sheets`.
        options: As for `sheet_files`, and so are `lang` and `paper`.
        name: That of both their folders, if it isn't to be the game's id.
    """
    name = name or pack.game.id
    warnings: list[Diagnostic] = []
    engine = Path(folder, name) if pack.game.is_playable else None
    printed = Path(folder, "sheets", name)
    output.check_folder(printed, output.FolderKind.SHEETS)
    if engine:
        output.check_folder(engine, output.FolderKind.ENGINE)
    folders: dict[Path, output.Files] = {engine: engine_files(pack)} if engine else {}
    folders[printed] = sheet_files(pack, options, lang=lang, paper=paper, warnings=warnings)
    output.write_folders(folders)
    return Made(engine, [printed / file for file in folders[printed]], warnings)


def export_pack(
    pack: Pack, to: Literal["json", "csv", "xlsx"], *, section: str = "cards", lang: str | None = None
) -> bytes:
    """The whole resolved pack as JSON, or one section's designs as a table.

        Path("cards.xlsx").write_bytes(export_pack(pack, "xlsx"))

    Args:
        pack: As its modules and options leave it.
        to: The format.
        section: Which designs a table has, such as "cards" or "tiles".
        lang: The language of the JSON's printed texts. By default, the pack's first.
    """
    if to == "json":
        from rulewright.export.document import pack_as_document

        return json.dumps(pack_as_document(pack, lang), indent=2).encode() + b"\n"
    from rulewright.export import tables

    rows = tables.design_rows(pack, section)
    return tables.as_csv(rows) if to == "csv" else tables.as_xlsx(rows, section)


def write_schemas(pack: Pack, folder: str | Path | None = None) -> Path:
    """Write the JSON Schemas that let an editor complete the pack's own kinds, and return their folder.

        write_schemas(pack)  # Path("lemonade/.schemas")

    Args:
        pack: Its kinds and fields go into the schemas.
        folder: Where they go, if not into the pack's `.schemas`.
    """
    from rulewright.validate import pack_schemas

    target = Path(folder or pack.folder / SCHEMA_FOLDER)
    schemas = pack_schemas(pack.game.nouns)
    output.write_folder(target, {name: json.dumps(found, indent=2) + "\n" for name, found in schemas.items()})
    return target


def _require_rules(pack: Pack) -> None:
    if not pack.game.is_playable:
        raise UsageError(
            f"`{pack.game.id}` has no phase called `game` yet, so it has no engine. "
            "`rulewright make` and `rulewright sheets` print its cards all the same."
        )
