"""`rulewright studio`."""

from contextlib import suppress

import click

from rulewright.cli.options import PackRequest, pack_options
from rulewright.extras import require_extra


@click.command()
@pack_options
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8642,
    show_default=True,
    metavar="N",
    help="0 takes any free port.",
)
@click.option("--open/--no-open", "opens", default=None, help="Open a browser. By default, in a terminal.")
def command(request: PackRequest, port: int, opens: bool | None) -> None:
    """Show problems, cards and a playtest table in the browser.

    The page follows your files: edit them in your own editor or spreadsheet, and save.

    \b
    Examples:
      rulewright studio lemonade
      rulewright studio lemonade --with winter --port 9000
    """
    require_extra("studio", "starlette", "uvicorn")
    import sys
    import threading
    import webbrowser

    from rulewright.studio.project import Project
    from rulewright.studio.serving import Server, listen

    def announce(address: str) -> None:
        click.echo(f"The studio is at {address}")
        click.echo("It follows each save. Ctrl-C stops it.", err=True)
        if sys.stdout.isatty() if opens is None else opens:
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

    with listen(port) as listener, suppress(KeyboardInterrupt):  # Ctrl-C is the way out, so not a failure
        Server(Project(request.pack, request.arguments), listener, announce).run_until_stopped()
