"""The command line: a thin layer on the Python API."""

import sys

INTERRUPTED = 130


def main() -> None:
    """The entry point of the installed program. It imports the rest itself, to be ready for Ctrl-C."""
    try:
        from rulewright.cli.app import run_program

        run_program()
    except BaseException as failure:
        if not is_interruption(failure):
            raise
        print("\nStopped.", file=sys.stderr)
        sys.exit(INTERRUPTED)


def is_interruption(failure: BaseException) -> bool:
    """Ctrl-C, or the error that Python makes of it when it comes while a class is being defined."""
    return isinstance(failure, KeyboardInterrupt) or isinstance(failure.__cause__, KeyboardInterrupt)
