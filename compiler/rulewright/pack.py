"""Loading a pack: from a folder or an id to a checked game and a legal set-up."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from types import MappingProxyType

from rulewright.diagnostics import Diagnostic, Report, RulesError, UsageError
from rulewright.headroom import collector_paused
from rulewright.link import folders
from rulewright.link.blame import blame_declarations
from rulewright.link.gather import Gathering, locate
from rulewright.link.linked import Linked
from rulewright.link.linker import link
from rulewright.link.setup import resolve_setup, with_requirements
from rulewright.model.game import Game
from rulewright.model.setup import Setup


@dataclass(frozen=True, slots=True, eq=False)
class Pack:
    game: Game
    setup: Setup
    linked: Linked
    diagnostics: list[Diagnostic]  # warnings only
    folder: Path  # of the game, or of the expansion if the pack is one
    expansion: str | None  # the module's id, if the pack is an expansion
    files: tuple[Path, ...]  # all that were read


@collector_paused()
def load(
    pack: str | Path,
    *,
    modules: Iterable[str | Path] = (),
    options: Mapping[str, object] = MappingProxyType({}),
    seats: Mapping[int, str | Iterable[str]] = MappingProxyType({}),
    rules: Path | None = None,
) -> Pack:
    """Read, link and check a game or an expansion, given by folder or by id.

    `modules` and the values of `seats` (counted from 0) are ids or folders. `rules` is a further folder to
    look for games and expansions in. Raises RulesError with every mistake found, or UsageError.
    """
    from rulewright.check import check

    path, report = _one_pack(pack, rules), Report()
    gathering = Gathering(path, rules, report)
    on = {gathering.module(str(name)) for name in _several(modules)}
    seated = {
        seat: tuple(dict.fromkeys(gathering.module(str(name)) for name in _several(names)))
        for seat, names in seats.items()
    }
    library = gathering.library
    linked = link(library, gathering.exists_elsewhere) if library.is_whole else None
    if linked is None:
        raise RulesError(blame_declarations(library))
    game = check(linked, report)
    if not report.failed:
        library.files |= dict.fromkeys(_check_print(game, report))
    if report.failed:
        raise RulesError(blame_declarations(library))
    if gathering.expansion:
        on |= with_requirements(linked.nouns, gathering.expansion)
    setup = resolve_setup(linked.nouns, on, options, seated)
    folder = path if path.is_dir() else path.parent
    return Pack(game, setup, linked, report.diagnostics, folder, gathering.expansion, tuple(library.files))


def find_packs(path_or_id: str | Path, rules: Path | None = None) -> list[Path]:
    """The pack that this names, or all the games and expansions in a folder of packs."""
    path = locate(path_or_id, rules)
    return list(folders.packs_under(path)) if path.is_dir() else [path]


def _one_pack(pack: str | Path, rules: Path | None) -> Path:
    if rules is not None and not folders.is_folder(rules):
        raise UsageError(f"There is no folder `{rules}` to look for games in.")
    first, *others = find_packs(pack, rules)
    if others:
        raise UsageError(f"`{pack}` holds several packs. Name one of them, such as `{first}`.")
    return first


def _several(names: str | Path | Iterable[str | Path]) -> Iterable[str | Path]:
    return [names] if isinstance(names, str | Path) else names


def _check_print(game: Game, report: Report) -> Iterable[Path]:
    """Check the texts and the themes, which need the checked game. Returns the files of the themes."""
    from rulewright.theme import check_themes
    from rulewright.wording import check_texts

    check_texts(game, report)
    return check_themes(game.nouns, report)
