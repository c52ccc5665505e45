"""`rulewright lsp`."""

from pathlib import Path

import click

from rulewright.extras import require_extra


@click.command()
@click.option(
    "--rules",
    type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path),
    metavar="FOLDER",
    help="A further folder to look for games and expansions in.",
)
@click.option("--stdio", is_flag=True, hidden=True, expose_value=False)  # some editors add it unasked
def command(rules: Path | None) -> None:
    """Help an editor with packs, as a language server.

    The editor starts this, and speaks to it on standard input and output.

    \b
    Examples:
      rulewright lsp
    """
    require_extra("lsp", "pygls")
    from rulewright.lsp.server import server

    server.rules = rules
    server.start_io()
