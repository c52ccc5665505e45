"""The `rulewright` program: finds the command, runs it, and turns every failure into a plain message."""

import gc
import os
import signal
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

import click

from rulewright.cli import commands
from rulewright.cli.encodings import accept_any_text
from rulewright.cli.failures import CLOSED_PIPE, color_choice, report_failure
from rulewright.diagnostics import did_you_mean

_SECTIONS = {
    "Write": ("new", "check", "studio", "explain", "audit"),
    "Try out": ("play", "test", "simulate", "balance"),
    "Print and build": ("make", "sheets", "build", "export"),
    "Compare versions": ("snapshot", "diff"),
    "Set up your tools": ("lsp", "schema", "completion"),
}


class LazyCommands(click.Group):
    """Imports a command's module only when it is called, so that none pays for another's libraries."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [name for names in _SECTIONS.values() for name in names]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return _import_command(cmd_name) if cmd_name in self.list_commands(ctx) else None

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        width = max(map(len, self.list_commands(ctx)))
        for title, names in _SECTIONS.items():
            with formatter.section(title):
                formatter.write_dl(
                    [(n.ljust(width), _import_command(n).get_short_help_str(80)) for n in names]
                )

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        known = self.list_commands(ctx)
        if args[0] not in known and not ctx.resilient_parsing:
            ctx.fail(f"There is no command `{args[0]}`. {did_you_mean(args[0], known)}".rstrip())
        return super().resolve_command(ctx, args)


def _import_command(name: str) -> click.Command:
    command: click.Command = import_module(f"{commands.__name__}.{name}").command
    command.name = name
    return command


@click.group(cls=LazyCommands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="rulewright", prog_name="rulewright", message="%(prog)s %(version)s")
def app() -> None:
    """Check a tabletop game's rules, compile them to a Python engine, and print them.

    PACK is a game's folder, an expansion's folder, or the id of a shipped game. Inside a pack's folder,
    it can be left out.

    \b
    Examples:
      rulewright new game lemonade
      rulewright make lemonade
      rulewright play lemonade
    """


def run_program() -> NoReturn:
    """Run this process's command line, and exit."""
    accept_any_text()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that half-done output is taken back
    status = run(sys.argv[1:])
    if status == CLOSED_PIPE:  # Python flushes once more on exit, and would complain
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    gc.freeze()  # or Python would sweep all that was built, only to exit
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
    if arguments[:1] in ([], ["help"]):
        arguments = [*arguments[1:], "--help"]
    try:
        if "_RULEWRIGHT_COMPLETE" in os.environ:
            app.main(arguments, "rulewright")
        with app.make_context("rulewright", arguments, color=color_choice()) as context:
            app.invoke(context)
    except click.exceptions.Exit as leaving:
        return leaving.exit_code
    except SystemExit as leaving:
        return int(leaving.code or 0)
    return 0
