"""Saves the game on the table as a scenario file of the pack."""

import re
from pathlib import Path

from rulewright.diagnostics import UsageError
from rulewright.link.setup import with_requirements
from rulewright.output import portable_name
from rulewright.scenarios import from_save
from rulewright.studio.build import Build
from rulewright.versions.history import is_installed

LONGEST_NAME = 60


def record_scenario(build: Build, save: str, name: str, text: str) -> Path:
    """Writes a new file in the pack's `scenarios` folder, never over one that is there."""
    stem = re.sub(r"[\W_]+", "_", name.casefold()).strip("_")
    if not stem[:1].isalpha() or len(stem) > LONGEST_NAME:
        raise UsageError(f"Give it a name that starts with a letter, of at most {LONGEST_NAME} characters.")
    if is_installed(build.pack):
        raise UsageError(
            "This game is part of Rulewright's installation. For scenarios of your own, open an expansion: "
            f"`rulewright new expansion NAME --for {build.pack.game.id}`."
        )
    expansion = build.pack.expansion
    usually_on = sorted(with_requirements(build.nouns, expansion)) if expansion else []
    content = from_save(save, stem, build.pack.game, build.engine, text=text, usually_on=usually_on)
    path = build.pack.folder / "scenarios" / portable_name(f"{stem}.yaml")
    if not path.parent.resolve().is_relative_to(build.pack.folder.resolve()):
        raise UsageError("The pack's `scenarios` folder leads outside the pack, so nothing was written.")
    path.parent.mkdir(exist_ok=True)
    try:
        with path.open("xb") as file:
            file.write(content.encode())
    except FileExistsError:
        raise UsageError(f"scenarios/{path.name} is already there. Choose another name.") from None
    return path
