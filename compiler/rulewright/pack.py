"""A pack that is ready to build: an analysis without errors, and a legal set-up.

pack = load("lemonade", modules=["winter"])
pack.game, pack.setup
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from types import MappingProxyType

from rulewright.analysis import analyse
from rulewright.caching import Cache
from rulewright.diagnostics import Diagnostic, RulesError
from rulewright.link.folders import Folders
from rulewright.link.gather import locate_packs
from rulewright.link.linked import Linked
from rulewright.link.setup import resolve_setup, with_requirements
from rulewright.model.game import Game
from rulewright.model.setup import Setup
from rulewright.sources import Sources, Unsaved


@dataclass(frozen=True, slots=True, eq=False)
class Pack:
    game: Game
    setup: Setup
    linked: Linked
    diagnostics: list[Diagnostic]  # warnings only
    folder: Path  # of the game, or of the expansion if the pack is one
    expansion: str | None  # the module's id, if the pack is an expansion
    files: tuple[Path, ...]  # all that it is made of: YAML, tables, maps, themes, pictures and fonts


def load(
    pack: str | Path,
    *,
    modules: Iterable[str | Path] = (),
    options: Mapping[str, object] = MappingProxyType({}),
    seats: Mapping[int, str | Iterable[str]] = MappingProxyType({}),
    rules: Path | None = None,
    unsaved: Unsaved = MappingProxyType({}),
    cache: Cache | None = None,
) -> Pack:
    """Read, link and check a game or an expansion. Raises RulesError with every mistake found, or UsageError.

        pack = load_pack("lemonade", modules=["winter"], options={"length": "short"})

    Args:
        pack: Its folder, or the id of a shipped game.
        modules: The ids or folders of those to switch on.
        options: A value for each option that is not to have its default.
        seats: The modules that a seat has for itself, with seats counted from 0.
        rules: A further folder to look for games and expansions in.
        unsaved: As for `analyse`.
        cache: As for `analyse`.
    """
    for_all = _as_list(modules)
    by_seat = {seat: _as_list(names) for seat, names in seats.items()}
    asked_for = for_all + [name for names in by_seat.values() for name in names]
    analysis = analyse(pack, modules=asked_for, rules=rules, unsaved=unsaved, cache=cache)
    if analysis.failed:
        raise RulesError(analysis.diagnostics)
    game, linked, ids = analysis.game, analysis.linked, analysis.module_ids
    assert game and linked
    on = {ids[name] for name in for_all}
    if analysis.expansion:
        on |= with_requirements(linked.nouns, analysis.expansion)
    seated = {seat: tuple(dict.fromkeys(ids[name] for name in names)) for seat, names in by_seat.items()}
    setup = resolve_setup(linked.nouns, on, options, seated)
    return Pack(
        game, setup, linked, analysis.diagnostics, analysis.folder, analysis.expansion, analysis.files
    )


def find_packs(path_or_id: str | Path, rules: Path | None = None) -> list[Path]:
    """The folder of the pack that this names, or those of all the games and expansions in a folder of packs.

        packs = [load_pack(folder) for folder in find_packs("rules")]

    Args:
        path_or_id: A folder, or the id of a shipped game.
        rules: A further folder to look for an id in.
    """
    return locate_packs(Folders(Sources()), path_or_id, rules)


def _as_list(names: str | Path | Iterable[str | Path]) -> list[str]:
    if isinstance(names, str | Path):
        return [str(names)]
    return [str(name) for name in names]
