"""The command line: a thin layer on the Python API.

`app` finds the module in `commands/`, which takes its pack from `options`. Whatever it raises, `failures`
turns into a message and an exit status.
"""

import gc
import sys

INTERRUPTED = 130
_OBJECTS_PER_COLLECTION = 20_000  # Python's own 700 would have it search what the imports make, many times


def main() -> None:
    """The entry point of the installed program. It imports the rest itself, to be ready for Ctrl-C."""
    gc.set_threshold(_OBJECTS_PER_COLLECTION)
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
