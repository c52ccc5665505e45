"""`rulewright export`."""

from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING, Literal

import click

from rulewright.cli.options import PackRequest, pack_options
from rulewright.diagnostics import Report, UsageError
from rulewright.diagnostics.render import render_all
from rulewright.output import EXPORTS, FolderKind, check_folder, write_file, write_folder

if TYPE_CHECKING:
    from rulewright.pack import Pack


@click.command()
@pack_options
@click.option(
    "--to",
    type=click.Choice(["json", "csv", "xlsx", "tts"], case_sensitive=False),
    required=True,
    help="All the data as JSON, the cards as a table, or a deck for Tabletop Simulator.",
)
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    help="A file, or a folder for tts. Without it, JSON and CSV go to stdout.",
)
@click.option(
    "--section",
    type=click.Choice(["cards", "tiles", "tokens", "places", "links", "dice"]),
    default="cards",
    show_default=True,
    help="What a table lists.",
)
@click.option("--lang", metavar="en|fr", help="For tts and json: the language of the printed texts.")
@click.option("--base-url", metavar="URL", help="For tts: where you will upload the images.")
def command(
    request: PackRequest,
    to: Literal["json", "csv", "xlsx", "tts"],
    output: Path | None,
    section: str,
    lang: str | None,
    base_url: str | None,
) -> None:
    """Write a pack's resolved data for other programs.

    \b
    Examples:
      rulewright export lemonade --to json
      rulewright export lemonade --to xlsx -o cards.xlsx
    """
    from rulewright.api import export_pack
    from rulewright.cli.destinations import check_destination

    if lang and to in ("csv", "xlsx"):
        raise UsageError("A table holds the cards as they are written, so `--lang` is only for json and tts.")
    pack = request.load()
    if to == "tts":
        _export_tabletop(pack, output or Path(f"{pack.game.id}-tts"), lang, base_url)
    elif output is None and to != "xlsx":
        click.echo(export_pack(pack, to, section=section, lang=lang), nl=False)
    else:
        path = _file_for(output, f"{pack.game.id}.{to}")
        check_destination(path, EXPORTS[to], pack)
        write_file(path, export_pack(pack, to, section=section, lang=lang), EXPORTS[to])
        click.echo(f"Wrote {path}")


def _file_for(output: Path | None, usual_name: str) -> Path:
    if output and not os.path.isdir(output):  # noqa: PTH112 (never raises)
        return output
    path = Path(output or "", usual_name)
    if path.exists():
        raise UsageError(f"{path} is already there, so it was left as it is. Name the file to write with -o.")
    return path


def _export_tabletop(pack: Pack, folder: Path, lang: str | None, base_url: str | None) -> None:
    from rulewright.sheets import tabletop

    check_folder(folder, FolderKind.TABLETOP)
    report = Report()
    write_folder(folder, tabletop(pack, lang=lang, base_url=base_url, folder=folder, report=report))
    click.echo(render_all(report.diagnostics), nl=False, err=True)
    click.echo(f"Wrote {folder}")
