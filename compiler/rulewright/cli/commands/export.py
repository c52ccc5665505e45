"""`rulewright export`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Literal

import click

from rulewright.cli.options import PackRequest, pack_options
from rulewright.diagnostics import Report, UsageError
from rulewright.diagnostics.render import render_all
from rulewright.output import write_file, write_folder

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
    type=click.Choice(["cards", "tiles", "tokens"]),
    default="cards",
    show_default=True,
    help="What a table lists.",
)
@click.option("--lang", metavar="en|fr", help="For tts: the language of the cards.")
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
      rulewright export greenovation --to json
      rulewright export greenovation --to xlsx -o cards.xlsx
    """
    from rulewright.api import export_pack

    pack = request.load()
    if to == "tts":
        _export_tabletop(pack, output or Path(f"{pack.game.id}-tts"), lang, base_url)
    elif output is None and to != "xlsx":
        click.echo(export_pack(pack, to, section=section), nl=False)
    else:
        path = _file_for(pack, output, f"{pack.game.id}.{to}")
        write_file(path, export_pack(pack, to, section=section))
        click.echo(f"Wrote {path}")


def _file_for(pack: Pack, output: Path | None, usual_name: str) -> Path:
    path = output if output and not output.is_dir() else Path(output or "", usual_name)
    if path.exists() and any(path.samefile(source) for source in pack.files):
        raise UsageError(f"{path} is one of the pack's own files, so it was left alone. Choose another name.")
    if path.exists() and path != output:
        raise UsageError(f"{path} is already there. To replace it, name it with -o.")
    return path


def _export_tabletop(pack: Pack, folder: Path, lang: str | None, base_url: str | None) -> None:
    from rulewright.sheets import tabletop

    report = Report()
    write_folder(folder, tabletop(pack, lang=lang, base_url=base_url, folder=folder, report=report))
    click.echo(render_all(report.diagnostics), nl=False, err=True)
    click.echo(f"Wrote {folder}")
