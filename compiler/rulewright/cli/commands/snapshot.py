"""`rulewright snapshot`."""

import click

from rulewright.cli.completing import complete_pack
from rulewright.cli.options import PackRequest, selection_options
from rulewright.diagnostics.render import short_path


@click.command()
@click.argument("pack", shell_complete=complete_pack)
@click.argument("label", required=False)
@selection_options
def command(request: PackRequest, label: str | None) -> None:
    """Keep a version of a pack under a LABEL, or list those kept.

    The label then works in `diff`, `simulate --compare` and `sheets --changed-since`.

    \b
    Examples:
      rulewright snapshot lemonade playtest-1
      rulewright diff playtest-1 lemonade
    """
    from rulewright.versions import list_snapshots, snapshot

    pack = request.load(warn=False)
    if label is None:
        click.echo("\n".join(list_snapshots(pack.folder)) or "There are no snapshots yet.")
    else:
        click.echo(f"Kept `{label}` in {short_path(snapshot(pack, label))}")
