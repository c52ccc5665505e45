"""The `rulewright` program: finds the command, runs it, and turns every failure into a plain message."""

import codecs
import io
import os
import pkgutil
import signal
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

import click

from rulewright.cli import commands
from rulewright.cli.failures import CLOSED_PIPE, report_failure
from rulewright.diagnostics import did_you_mean


class LazyCommands(click.Group):
    """Imports a command's module only when it is called, so that none pays for another's libraries."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(m.name for m in pkgutil.iter_modules(commands.__path__) if not m.name.startswith("_"))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = import_module(f"{commands.__name__}.{cmd_name}").command
        command.name = cmd_name
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        known = self.list_commands(ctx)
        if args[0] not in known and not ctx.resilient_parsing:
            ctx.fail(f"There is no command `{args[0]}`. {did_you_mean(args[0], known)}".rstrip())
        return super().resolve_command(ctx, args)


@click.group(cls=LazyCommands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="rulewright", prog_name="rulewright", message="%(prog)s %(version)s")
def app() -> None:
    """Check a tabletop game's rules, compile them to a Python engine, and print them.

    PACK is a game's folder, an expansion's folder, or the id of a shipped game.

    \b
    Examples:
      rulewright new game lemonade
      rulewright make lemonade
      rulewright play greenovation
    """


def main() -> NoReturn:
    """The entry point of the installed program."""
    _never_fail_to_encode()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that half-done output is taken back
    status = run(sys.argv[1:])
    if status == CLOSED_PIPE:  # Python flushes once more on exit, and would complain
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    sys.exit(status)


def run(arguments: Sequence[str]) -> int:
    """Run one command line, and return its exit status."""
    try:
        status = _dispatch(list(arguments))
        sys.stdout.flush()
    except (Exception, KeyboardInterrupt) as failure:
        return report_failure(failure)
    return status


def _dispatch(arguments: list[str]) -> int:
    if "_RULEWRIGHT_COMPLETE" in os.environ:
        app.main(arguments, "rulewright")
    try:
        with app.make_context("rulewright", arguments or ["--help"]) as context:
            app.invoke(context)
    except click.exceptions.Exit as leaving:
        return leaving.exit_code
    except SystemExit as leaving:
        return int(leaving.code or 0)
    return 0


def _never_fail_to_encode() -> None:
    """A card's name must not stop a command, whatever the locale. A bare ASCII locale gets UTF-8."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            is_ascii = codecs.lookup(stream.encoding).name == "ascii"
            stream.reconfigure(encoding="utf-8" if is_ascii else None, errors="replace")
