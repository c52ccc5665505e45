"""The front end as one function: from a pack's sources to all that can be said of them.

    analysis = analyse("my_game", unsaved={"my_game/cards.yaml": text_in_the_editor})
    analysis.diagnostics, analysis.game, analysis.names, analysis.files

It reads, validates, links, parses and checks. A mistake stops none of these: each goes on with what holds.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from types import MappingProxyType

from rulewright.caching import Cache, Steps
from rulewright.diagnostics import Diagnostic, NameIndex, Report, Span
from rulewright.diagnostics.names import Occurrence
from rulewright.headroom import collector_paused
from rulewright.link.blame import blame_declarations
from rulewright.link.documents import Library
from rulewright.link.echoes import clear_of_doubt
from rulewright.link.folders import Folders
from rulewright.link.gather import Gathering, locate_pack
from rulewright.link.indexing import index_icons
from rulewright.link.linked import Linked
from rulewright.link.linker import link_library
from rulewright.model.game import Game
from rulewright.sources import Sources, Unsaved


@dataclass(frozen=True, slots=True, eq=False)
class Analysis:
    diagnostics: list[Diagnostic]  # errors and warnings, by file and line
    names: NameIndex
    files: tuple[Path, ...]  # all that the pack is made of: YAML, tables, maps, themes, pictures and fonts
    folder: Path  # of the game, or of the expansion if the pack is one
    expansion: str | None  # the module's id, if the pack is an expansion
    module_ids: Mapping[str, str]  # of the modules that were asked for, by id or by folder
    # With errors, these lack the entries and lines that have them. They are None if the game's id is unknown.
    linked: Linked | None
    game: Game | None

    @property
    def failed(self) -> bool:
        return any(found.severity == "error" for found in self.diagnostics)


@collector_paused()
def analyse(
    pack: str | Path,
    *,
    modules: Iterable[str | Path] = (),
    rules: Path | None = None,
    unsaved: Unsaved = MappingProxyType({}),
    use_disk: bool = True,
    cache: Cache | None = None,
) -> Analysis:
    """Read and check a game or an expansion. Mistakes in it are in the result, and are never raised.

    Args:
        pack: A folder, or the id of a game.
        modules: Further expansions to read with it, by id or by folder. A game's own are always read.
        rules: A further folder to look for games and expansions in.
        unsaved: Text or bytes by path. They stand in for those files, which needn't exist.
        use_disk: False if `unsaved` is all that there is.
        cache: Give the same one each time, and what hasn't changed isn't worked out again.

    Raises:
        UsageError: There is no such pack or module.
    """
    if isinstance(modules, str | Path):
        modules = [modules]
    sources, report = Sources(unsaved, use_disk=use_disk), Report()
    folders = Folders(sources)
    path = locate_pack(folders, pack, rules)
    steps = cache.begin(str(path)) if cache else Steps()
    gathering = Gathering(Library(folders, report, steps), path, rules)
    module_ids = {str(name): gathering.add_module(str(name)) for name in modules}
    linked = link_library(gathering.library, gathering.exists_elsewhere)
    game = _check_game(linked, report, sources, steps) if linked else None
    clear_of_doubt(gathering.library)
    return Analysis(
        diagnostics=blame_declarations(gathering.library),
        names=report.names,
        files=sources.files,
        folder=path if sources.is_folder(path) else path.parent,
        expansion=gathering.expansion,
        module_ids=module_ids,
        linked=linked,
        game=game,
    )


def _check_game(linked: Linked, report: Report, sources: Sources, steps: Steps) -> Game:
    """The code first, and then the texts and the themes, which need the checked game."""
    from rulewright.check import check
    from rulewright.theme import check_themes
    from rulewright.wording import check_texts

    game = check(linked, report, steps)
    report.names.postpone(index_icons(_written_texts(game), game.nouns))
    if report.failed:
        # What they would say of a game with holes can't be trusted, but their names and files can.
        report.names.postpone(_index_texts(game))
        check_themes(game.nouns, Report(report.names), sources)
    else:
        check_texts(game, report)
        check_themes(game.nouns, report, sources)
    return game


def _index_texts(game: Game) -> Iterator[Occurrence]:
    """A generator, so that a command which only shows the errors doesn't wait for it."""
    from rulewright.wording import check_texts

    report = Report()
    check_texts(game, report)
    yield from report.names.recorded


def _written_texts(game: Game) -> Iterator[Span]:
    from rulewright.wording.lexicon import entries_of

    wordings = [entry.wording for entry in (*entries_of(game), *game.nouns.revised_designs())]
    for translations in game.nouns.translations.values():
        wordings += translations.values()
    yield from (wording.text for wording in wordings if wording.text)
