"""The long runs: `python -m tests.soak --help`."""
