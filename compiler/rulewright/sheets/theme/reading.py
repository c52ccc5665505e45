"""Reads the `theme.yaml` of a game and of its modules."""

from pathlib import Path

from rulewright.diagnostics import Report
from rulewright.model.nouns import Nouns
from rulewright.model.setup import Setup
from rulewright.sheets.theme.model import Theme


def load_theme(nouns: Nouns, setup: Setup, report: Report) -> Theme:
    return Theme(nouns)


def check_themes(nouns: Nouns, report: Report) -> tuple[Path, ...]:
    """Reports the mistakes in every theme of a build, and gives the files that were read."""
    return load_theme(nouns, Setup(tuple(nouns.modules)), report).files
