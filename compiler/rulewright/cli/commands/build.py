"""`rulewright build`."""

from pathlib import Path

import click

from rulewright.cli.failures import FAULT
from rulewright.cli.options import PackRequest, output_option, pack_options
from rulewright.output import FolderKind, check_folder, stale_files


@click.command()
@pack_options
@output_option("The package goes in DIR/<game id>/.")
@click.option("--check", is_flag=True, help="Write nothing, and fail if DIR is out of date.")
@click.option("--standalone", is_flag=True, help="Include the runtime, so that a bare Python can run it.")
@click.option("--native", is_flag=True, help="Also compile it to machine code. Needs a C compiler.")
def command(request: PackRequest, output: Path, check: bool, standalone: bool, native: bool) -> None:
    """Compile a pack to a Python package that plays it.

    \b
    Examples:
      rulewright build lemonade -o engines
      rulewright build rules -o generated --check
    """
    from rulewright.api import build_engine, engine_files

    if check and native:
        raise click.UsageError("--check can't tell whether machine code is current. Leave out --native.")
    packs = request.load_named()
    all_current = True
    for name, pack in packs.items():
        if len(packs) > 1 and not pack.game.is_playable:
            click.echo(f"{name} has no rules yet, so it has no engine.", err=True)
        elif not check:
            check_folder(output / name, FolderKind.ENGINE)
            if native:
                click.echo(f"Compiling {name} to machine code. The first time is slow.", err=True)
            click.echo(f"Wrote {build_engine(pack, output, standalone=standalone, native=native, name=name)}")
        elif stale := stale_files(output / name, engine_files(pack, standalone=standalone)):
            click.echo(f"{output / name} is out of date: {', '.join(stale)}")
            all_current = False
        else:
            click.echo(f"{output / name} is up to date.")
    if not all_current:
        click.echo("Run the same command without --check to build again.", err=True)
        raise click.exceptions.Exit(FAULT)
