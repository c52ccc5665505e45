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
    """Every error and warning in a pack. It takes what `load_pack` takes."""
    try:
        return list(load(pack, **selection).diagnostics)
    except RulesError as error:
        return error.diagnostics


def check_fit(pack: Pack) -> list[Diagnostic]:
    """What only typesetting finds: texts that don't fit, missing characters and damaged pictures."""
    from rulewright.sheets import proofread

    return proofread(pack)


@collector_paused()
def engine_files(pack: Pack, *, standalone: bool = False) -> dict[str, str]:
    """The source of the pack's engine, by path inside its package."""
    from rulewright.engine import generate

    _require_rules(pack)
    return generate(pack.game, pack.setup, standalone=standalone)


@collector_paused()
def load_engine(pack: Pack) -> Engine:
    """The pack's engine as an imported module, with nothing written."""
    from rulewright import engine

    _require_rules(pack)
    return engine.load_engine(pack.game, pack.setup)


def build_engine(
    pack: Pack, folder: str | Path, *, standalone: bool = False, native: bool = False, name: str = ""
) -> Path:
    """Write the engine's package into `folder`, under the game's id or `name`, and return its path."""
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

    `lang` and `paper` are short for those options. What printing warns of is added to `warnings`.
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
    """Write the engine and the sheets. If either fails, both stay as they were."""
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
    """The whole resolved pack as JSON, or one section's designs as a table."""
    if to == "json":
        from rulewright.export.document import pack_as_document

        return json.dumps(pack_as_document(pack, lang), indent=2).encode() + b"\n"
    from rulewright.export import tables

    rows = tables.design_rows(pack, section)
    return tables.as_csv(rows) if to == "csv" else tables.as_xlsx(rows, section)


def write_schemas(pack: Pack, folder: str | Path | None = None) -> Path:
    """Write the JSON Schemas with the pack's own kinds, by default into its `.schemas` folder."""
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
