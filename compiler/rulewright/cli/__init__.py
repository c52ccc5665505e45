"""The command line: a thin layer on the Python API."""

from rulewright.cli.app import main

__all__ = ["main"]
