"""`rulewright sheets`."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from rulewright.cli.options import Callback, PackRequest, output_option, pack_options
from rulewright.cli.watch import watchable
from rulewright.diagnostics import Diagnostic, UsageError
from rulewright.diagnostics.render import counted, render_all
from rulewright.output import FolderKind, check_folder, write_folder
from rulewright.sheets.options import LAYOUTS, PAPERS, PrintOptions, paper_size

if TYPE_CHECKING:
    from rulewright.pack import Pack


class _Paper(click.Choice[str]):
    """A name, which the shell can complete, or else millimetres."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        try:
            paper_size(value)
        except UsageError as error:
            self.fail(str(error), param, ctx)
        return str(value)


def page_options(callback: Callback) -> Callback:
    """The options that `make` has too."""
    options = [
        click.option(
            "--paper",
            type=_Paper(list(PAPERS), case_sensitive=False),
            default="a4",
            metavar="SIZE",
            help="a4 (the default), a3, letter, legal, tabloid, or millimetres such as 320x450.",
        ),
        click.option(
            "--layout",
            type=click.Choice(LAYOUTS, case_sensitive=False),
            default="grid",
            help="grid: backs on the next page (the default). fold: each back beside its front. "
            "single: one card a page, for a print shop.",
        ),
        click.option("--low-ink", is_flag=True, help="Leave out fills and backgrounds."),
        click.option("--draft", is_flag=True, help="Print in spite of faulty cards, and flag those in red."),
    ]
    for option in reversed(options):
        callback = option(callback)
    return callback


@click.command()
@pack_options
@output_option("The sheets go in DIR/<game id>/.", default="generated/sheets")
@click.option("--lang", metavar="en|fr", help="The pack's own language by default.")
@page_options
@click.option(
    "--size", help="Of all cards: poker, bridge, mini, square, tarot, or millimetres such as 59x91."
)
@click.option(
    "--bleed", type=float, metavar="MM", help="Run cards' and tokens' colour on this far past the cut."
)
@click.option("--backs/--no-backs", default=True, help="Print the backs too.")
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
      rulewright sheets lemonade --lang fr
      rulewright sheets winter --only winter --paper letter --bleed 3
      rulewright sheets lemonade --layout fold --low-ink --draft
      rulewright sheets lemonade --changed-since v1
    """
    from rulewright.api import sheet_files
    from rulewright.versions import load_version

    names = [name.strip() for text in only for name in text.split(",") if name.strip()]
    for name, pack in request.load_named(warn=False).items():
        echo_own_warnings(pack, pack.diagnostics)
        check_folder(output / name, FolderKind.SHEETS)
        warnings: list[Diagnostic] = []
        old = load_version(pack, changed_since) if changed_since else None
        chosen = PrintOptions(only=names, changed_since=old, png=dpi if png else None, **options)
        files = sheet_files(pack, chosen, warnings=warnings)
        write_folder(output / name, files)
        echo_own_warnings(pack, warnings)
        click.echo(f"Wrote {output / name}: {_list_files(list(files))}")


def echo_own_warnings(pack: "Pack", warnings: list[Diagnostic]) -> None:
    """An expansion's author can't mend the base game, so its warnings are left out."""
    if pack.expansion:
        base, own = pack.game.nouns.folder.resolve(), pack.folder.resolve()
        files = {warning: Path(warning.place.file).resolve() for warning in warnings}
        warnings = [
            w for w, file in files.items() if file.is_relative_to(own) or not file.is_relative_to(base)
        ]
    click.echo(render_all(warnings), nl=False, err=True)


def _list_files(files: list[str]) -> str:
    sheets = [name for name in files if not name.startswith("png/")]
    pictures = [f"{counted(len(files) - len(sheets), 'picture')} in png/"] if sheets != files else []
    return ", ".join(sheets + pictures) or "nothing, as there is nothing to print"
