"""`rulewright sheets`."""

from pathlib import Path
from typing import Any

import click

from rulewright.cli.options import PackRequest, output_option, pack_options
from rulewright.cli.watch import watchable
from rulewright.diagnostics import Report
from rulewright.diagnostics.render import counted, render_all
from rulewright.output import write_folder


@click.command()
@pack_options
@output_option("The sheets go in DIR/<game id>/.", default="generated/sheets")
@click.option("--lang", metavar="en|fr", help="The pack's own language by default.")
@click.option(
    "--paper", type=click.Choice(["a4", "letter"], case_sensitive=False), default="a4", show_default=True
)
@click.option(
    "--size", help="Of all cards: poker, bridge, mini, square, tarot, or millimetres such as 59x91."
)
@click.option("--bleed", type=float, metavar="MM", help="Run each card's colour on this far past the cut.")
@click.option("--backs/--no-backs", default=True, help="Follow each page of cards with its backs.")
@click.option(
    "--back-offset",
    type=(float, float),
    default=(0, 0),
    metavar="RIGHT DOWN",
    help="Move the backs by these millimetres, for a printer whose two sides don't meet.",
)
@click.option("--cut-marks/--no-cut-marks", default=True, help="Show where to cut the cards.")
@click.option("--one-each", is_flag=True, help="Print one copy of each design.")
@click.option("--only", multiple=True, metavar="A,B", help="Print only these designs, kinds or modules.")
@click.option(
    "--changed-since",
    metavar="OLD",
    help="Print only what differs from this snapshot, folder or git revision, with errata.",
)
@click.option("--png", is_flag=True, help="Also write a picture of each card, tile and board.")
@click.option(
    "--dpi", type=click.IntRange(30, 1200), default=300, metavar="N", help="For --png. 300 by default."
)
@click.option("--reference/--no-reference", default=True, help="Write the rule reference too.")
@watchable
def command(
    request: PackRequest,
    output: Path,
    only: tuple[str, ...],
    changed_since: str | None,
    png: bool,
    dpi: int,
    **options: Any,
) -> None:
    """Print a pack: its rule reference, cards, tiles and boards.

    \b
    Examples:
      rulewright sheets greenovation --lang fr
      rulewright sheets solar_boom --only solar_boom --paper letter --bleed 3
      rulewright sheets my_game --changed-since v1
    """
    from rulewright.sheets import render
    from rulewright.versions import load_version

    names = [name.strip() for text in only for name in text.split(",") if name.strip()]
    for name, pack in request.load_named().items():
        report = Report()
        old = load_version(pack, changed_since) if changed_since else None
        files = render(
            pack, only=names, changed_since=old, png=dpi if png else None, report=report, **options
        )
        write_folder(output / name, files)
        click.echo(render_all(report.diagnostics), nl=False, err=True)
        click.echo(f"Wrote {output / name}: {_listed(list(files))}")


def _listed(files: list[str]) -> str:
    sheets = [name for name in files if not name.startswith("png/")]
    pictures = [f"{counted(len(files) - len(sheets), 'picture')} in png/"] if sheets != files else []
    return ", ".join(sheets + pictures) or "nothing, as there is nothing to print"
