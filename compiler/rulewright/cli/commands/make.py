"""`rulewright make`."""

from pathlib import Path
from typing import Any

import click

from rulewright.cli.commands.sheets import echo_own_warnings, page_options
from rulewright.cli.options import PackRequest, output_option, pack_options
from rulewright.cli.watch import watchable
from rulewright.sheets.options import PrintOptions


@click.command()
@pack_options
@output_option("The engine goes in DIR/<game id>/, and the sheets in DIR/sheets/<game id>/.")
@click.option("--lang", metavar="en|fr", help="The language of the sheets. The pack's own by default.")
@page_options
@watchable
def command(request: PackRequest, output: Path, **options: Any) -> None:
    """Check a pack, then write its engine and its printed sheets.

    \b
    Examples:
      rulewright make lemonade
      rulewright make winter --paper letter --watch
    """
    from rulewright.api import make_pack

    for name, pack in request.load_named(warn=False).items():
        echo_own_warnings(pack, pack.diagnostics)
        made = make_pack(pack, output, PrintOptions(**options), name=name)
        echo_own_warnings(pack, made.warnings)
        click.secho(name, bold=True)
        click.echo(f"  engine  {made.engine or 'none, until there is a phase called `game`'}")
        click.echo(f"  sheets  {made.sheets[0].parent}: {', '.join(file.name for file in made.sheets)}")
