"""What the user reads, and the exit status, when a command can't finish."""

import errno
import os
import traceback

import click

from rulewright.cli import INTERRUPTED, is_interruption
from rulewright.diagnostics import OutputError, RulesError, UsageError
from rulewright.diagnostics.render import render_all, tally, visible, with_moves

FAULT = 1
WRONG_CALL = 2
OUR_BUG = 70
CLOSED_PIPE = 141


def color_choice() -> bool | None:
    """For click, to which None means colour on a terminal only."""
    return False if os.environ.get("NO_COLOR") else None


def report_failure(failure: BaseException) -> int:
    """Say on stderr what went wrong, and return the exit status for it."""
    if os.environ.get("RULEWRIGHT_DEBUG", "0") not in ("", "0"):
        traceback.print_exception(failure)
    if is_interruption(failure) or isinstance(failure, EOFError | click.Abort):
        click.echo("\nStopped.", err=True)
        return INTERRUPTED
    match failure:
        case BrokenPipeError():
            return CLOSED_PIPE
        case OSError(errno=errno.EINVAL, filename=None) if os.name == "nt":  # how Windows says the same
            return CLOSED_PIPE
        case click.ClickException():
            failure.show()
            return failure.exit_code
        case RulesError():
            click.echo(render_all(failure.diagnostics) + tally(failure.diagnostics), err=True)
            return FAULT
        case UsageError() | OutputError():
            return _report_error(str(failure), WRONG_CALL)
        case OSError(strerror=str(reason)):
            return _report_error(
                f"{failure.filename}: {reason}." if failure.filename else f"{reason}.", WRONG_CALL
            )
        case MemoryError():
            return _report_error("The computer ran out of memory.", FAULT)
    if _is_rule_fault(failure):
        return _report_error(with_moves(failure), FAULT)
    return _report_error(
        f"Rulewright itself failed ({type(failure).__name__}: {failure}).\n"
        "That is a bug in Rulewright, not in your files. To get the details for a bug report, "
        "run the command again with the environment variable RULEWRIGHT_DEBUG set to 1.",
        OUR_BUG,
    )


def _is_rule_fault(failure: BaseException) -> bool:
    # By name, because a standalone engine carries its own copy of the class.
    return any(ancestor.__name__ == "RuleFault" for ancestor in type(failure).__mro__)


def _report_error(message: str, status: int) -> int:
    click.echo(
        f"{click.style('error', fg='red', bold=True)}: {visible(message)}", err=True, color=color_choice()
    )
    return status
