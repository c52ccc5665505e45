"""`rulewright completion`."""

import click
from click.shell_completion import get_completion_class


@click.command()
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
@click.pass_context
def command(context: click.Context, shell: str) -> None:
    """Print a script for Tab completion in your shell.

    \b
    Examples, each for your shell's start-up file:
      eval "$(rulewright completion bash)"
      rulewright completion fish | source
    """
    completer = get_completion_class(shell)
    assert completer
    click.echo(completer(context.find_root().command, {}, "rulewright", "_RULEWRIGHT_COMPLETE").source())
