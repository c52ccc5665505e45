"""Finds a pack's scenario files."""

from dataclasses import dataclass
from pathlib import Path

from rulewright.pack import Pack

_SUFFIXES = (".yaml", ".yml")


@dataclass(frozen=True, slots=True)
class ScenarioFile:
    path: Path
    name: str  # from the pack's id down
    module: str | None  # whose folder it is in


def tested_modules(pack: Pack) -> set[str | None]:
    """Whose scenarios run and whose rules they should cover. None is the base game."""
    if pack.expansion:
        return {pack.expansion}
    return {None, *(module.id for module in pack.game.nouns.modules.values() if not module.external)}


def scenario_files(pack: Pack) -> list[ScenarioFile]:
    """Each belongs to the module with the nearest `module.yaml` above it, or else to the pack itself."""
    root = pack.folder.resolve()
    owners = {
        module.folder.resolve(): module.id
        for module in pack.game.nouns.modules.values()
        if Path(module.span.place.file).stem.casefold() == "module"
    }
    found = []
    for path in sorted(root.rglob("*"), key=Path.as_posix):
        inside = path.relative_to(root)
        if _is_scenario_file(inside) and path.is_file() and path.resolve().is_relative_to(root):
            owner = next((owners[folder] for folder in path.parents if folder in owners), pack.expansion)
            name = f"{pack.expansion or pack.game.id}/{inside.as_posix()}"
            found.append(ScenarioFile(pack.folder / inside, name, owner))
    return [file for file in found if file.module in tested_modules(pack)]


def _is_scenario_file(path: Path) -> bool:
    names = [name.casefold() for name in (*path.parent.parts, path.stem)]
    hidden = any(name.startswith(".") for name in names)
    return path.suffix.casefold() in _SUFFIXES and "scenarios" in names and not hidden
