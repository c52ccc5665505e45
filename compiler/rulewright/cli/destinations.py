"""Refuses a file that a command was told to write, before the work starts, if a pack could come to harm.

rulewright export my_game --to csv -o my_game/cards.csv   # refused, though it began as an export
"""

# ruff: noqa: PTH110 (Path.exists raises for a name that is too long)

import os
from pathlib import Path

from rulewright.diagnostics import OutputError, RulesError, UsageError
from rulewright.link.folders import is_pack
from rulewright.output import FileKind, check_file
from rulewright.pack import Pack, load

_ADVICE = "Choose another name."


def check_destination(path: Path, kind: FileKind, pack: Pack) -> None:
    """`check_file`, and also for the sources of this pack, and of any other that the file lies in."""
    _refuse_a_source(path, pack)
    check_file(path, kind)
    real = path.resolve()
    home = next(filter(is_pack, real.parents), None)
    if home is None:
        return
    if real.suffix.casefold() in (".yaml", ".yml"):
        raise OutputError(f"The pack in {home} would take {path} for rules. {_ADVICE}")
    if real.is_file() and home != pack.folder.resolve():
        try:
            _refuse_a_source(path, load(home))
        except (RulesError, UsageError):
            raise OutputError(f"The pack in {home} may need {path}. {_ADVICE}") from None


def _refuse_a_source(path: Path, pack: Pack) -> None:
    if os.path.exists(path) and any(source.exists() and path.samefile(source) for source in pack.files):
        raise OutputError(f"{path} is one of the pack's own files, so it was left alone. {_ADVICE}")
