"""What the commands do, as functions."""

from pathlib import Path
from typing import Any

from rulewright.diagnostics import Diagnostic, RulesError
from rulewright.pack import load


def check_pack(pack: str | Path, **selection: Any) -> list[Diagnostic]:
    """Every error and warning in a pack. It takes what `load_pack` takes."""
    try:
        return list(load(pack, **selection).diagnostics)
    except RulesError as error:
        return error.diagnostics
