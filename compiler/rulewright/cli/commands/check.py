"""`rulewright check`."""

import json
from pathlib import Path

import click

from rulewright.cli.failures import FAULT
from rulewright.cli.options import PackRequest, format_option, pack_options
from rulewright.cli.watch import watchable
from rulewright.diagnostics.render import as_json, counted, render_all, tally


@click.command()
@pack_options
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option("--fit", is_flag=True, help="Also typeset every piece, to find texts that won't fit.")
@format_option
@watchable
def command(request: PackRequest, strict: bool, fit: bool, output_format: str) -> None:
    """Find every mistake in a pack, or in a folder of packs.

    \b
    Examples:
      rulewright check lemonade
      rulewright check winter --strict --watch
    """
    requests = request.split()
    found = list(dict.fromkeys(d for one in requests for d in one.diagnose(fit=fit)))
    if output_format == "json":
        click.echo(json.dumps(as_json(found), indent=2))
    elif found:
        click.echo(render_all(found) + tally(found))
    else:
        one = Path(requests[0].pack)
        name = one.resolve().name if one.name in ("", "..") else requests[0].pack
        click.echo(f"No problems in {name if len(requests) == 1 else counted(len(requests), 'pack')}.")
    if any(strict or diagnostic.severity == "error" for diagnostic in found):
        raise click.exceptions.Exit(FAULT)
