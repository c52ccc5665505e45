"""Finding the game and the expansions that a command names, and reading them into one library.

gathering = Gathering(library, locate_pack(folders, "my_expansion"), None)   # with its game
gathering.add_module("../another_expansion")
"""

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from rulewright.diagnostics import UsageError, did_you_mean, suggest
from rulewright.link.documents import Document, Library
from rulewright.link.folders import ROLES, SUFFIXES, Folders
from rulewright.read import Mapping
from rulewright.read.tables.headers import id_among
from rulewright.resources import shipped_games

_HEAD_NAMES = [f"{role}{suffix}" for role in ROLES for suffix in SUFFIXES]


def locate_packs(folders: Folders, pack: str | Path, rules: Path | None = None) -> list[Path]:
    """The pack that a path or an id names, or all the games and expansions in a folder of packs."""
    path = Path(pack)
    if folders.sources.is_file(path):
        return [_pack_of_file(folders, pack)]
    if inside := list(folders.packs_under(path)):
        return inside
    others = _packs_in_rules(folders, rules)
    for role in ROLES:
        if found := folders.find_by_id(role, str(pack), others):
            return [found]
    if shipped := shipped_games().get(id_among(shipped_games(), str(pack))):
        return list(folders.packs_under(shipped))
    if folders.sources.is_folder(path):
        advice = folders.misnamed_head(path)
        raise UsageError(f"`{pack}` has no game.yaml or module.yaml, and no folder in it has one.{advice}")
    known = [*shipped_games(), *folders.ids_of("game", others)]
    nearby = [str(child) for child in folders.packs_beside(path)]
    hint = did_you_mean(str(pack), known + nearby, f"The shipped games are {', '.join(shipped_games())}.")
    raise UsageError(f"There is no folder or game `{pack}`. {hint}")


def locate_pack(folders: Folders, pack: str | Path, rules: Path | None = None) -> Path:
    """The folder, or the module's single file, of the one pack that a path or an id names."""
    if rules is not None and not folders.sources.is_folder(rules):
        raise UsageError(f"There is no folder `{rules}` to look for games in.")
    packs = locate_packs(folders, pack, rules)
    if not packs:
        raise UsageError(f"`{pack}` is a shipped game, which is on the disk.")
    if len(packs) > 1:
        raise UsageError(f"`{pack}` holds several packs. Name one of them, such as `{packs[0]}`.")
    return packs[0]


def _pack_of_file(folders: Folders, pack: str | Path) -> Path:
    path = Path(pack)
    if path.name.casefold() in _HEAD_NAMES:
        return path.parent
    if path.suffix.casefold() in SUFFIXES and folders.stated(path, "module"):
        return path
    raise UsageError(f"`{pack}` is a file. Give the folder of a game or an expansion.")


class Gathering:
    """Reads the pack at a path with its game, and then any expansions that are asked for."""

    def __init__(self, library: Library, path: Path, rules: Path | None) -> None:
        self.library, folders = library, library.folders
        self.expansion: str | None = None  # the id of the module, if the pack is one
        self._folders, self._path, self._rules = folders, path, rules
        self._game = path if folders.head(path, "game") else self._find_game_of(path)
        if self._game:
            self.library.add(self._game, "game")
        if self._game and self._game != path:
            self.expansion = self._add_expansion(path)

    @property
    def game_id(self) -> str:
        return self.library.heads("game")[0].node.text("game")

    def add_module(self, name: str) -> str:
        """The id of the module that an id or a folder stands for, which is read if it is new."""
        if not self.library.is_whole or name in self._module_ids():
            return name
        path = self._locate_module(name)
        extends = self._extended_by(path)
        if extends and extends != self.game_id:
            raise UsageError(f"`{name}` is not an expansion for {self.game_id}, but for {extends}.")
        if self._folders.head(path, "game"):
            raise UsageError(f"`{name}` is not an expansion for {self.game_id}.")
        return self._add_expansion(path) or name

    def exists_elsewhere(self, name: str) -> bool:
        return self._find_expansion(name) is not None

    def _locate_module(self, name: str) -> Path:
        if self._folders.head(Path(name), "module") or self._folders.sources.is_file(Path(name)):
            return locate_pack(self._folders, Path(name))
        if found := self._find_expansion(name):
            return found
        known = [*self._module_ids(), *self._folders.ids_of("module", self._expansions)]
        hint = did_you_mean(name, known, f"Its modules are {', '.join(known)}." if known else "")
        raise UsageError(
            f"{self.game_id} has no module `{name}`, and no expansion is in such a folder. {hint}".strip()
        )

    def _module_ids(self) -> list[str]:
        return [document.node.text("module") for document in self.library.heads("module")]

    def _add_expansion(self, path: Path) -> str | None:
        """Read an expansion, unless it has been read, and the expansions that it mentions."""
        folders, file = self._folders, self._head_of(path)
        for document in self.library.heads("module"):
            if folders.is_same(document.path, file):
                return document.owner
        if not self.library.is_whole and any(folders.is_same(read, file) for read in folders.sources.files):
            return None
        first = len(self.library.documents)
        head = self.library.add(path, "module")
        for name in [
            name for document in self.library.documents[first:] for name in _modules_needed_by(document)
        ]:
            if name not in self._module_ids() and (found := self._find_expansion(name, near=path)):
                self._add_expansion(found)
        return head.owner if head else None

    def _find_expansion(self, name: str, near: Path | None = None) -> Path | None:
        if not self.library.is_whole:
            return None
        folders = self._folders
        if near and (found := folders.find_by_id("module", name, self._for_game(folders.packs_beside(near)))):
            return found
        return folders.find_by_id("module", name, self._expansions)

    @cached_property
    def _expansions(self) -> list[Path]:
        assert self._game
        folders = self._folders
        nearby = [*folders.packs_beside(self._path), *folders.packs_beside(self._game)]
        return self._for_game(list(dict.fromkeys([*nearby, *_packs_in_rules(folders, self._rules)])))

    def _for_game(self, packs: list[Path]) -> list[Path]:
        return [pack for pack in packs if self._extended_by(pack) == self.game_id]

    def _head_of(self, module: Path) -> Path:
        return self._folders.head(module, "module") or module

    def _extended_by(self, module: Path) -> str | None:
        return self._folders.stated(self._head_of(module), "extends")

    def _find_game_of(self, module: Path) -> Path | None:
        folders, extends = self._folders, self._extended_by(module)
        around = folders.enclosing_game(module)
        if around and (not extends or folders.find_by_id("game", extends, [around])):
            return around
        places = [folders.packs_beside(module), _packs_in_rules(folders, self._rules)]
        places.append(list(shipped_games().values()))
        for packs in places:
            if extends and (game := folders.find_by_id("game", extends, packs)):
                return game
        if around is None:
            self._report_no_game(module, [name for packs in places for name in folders.ids_of("game", packs)])
        return around

    def _report_no_game(self, module: Path, known: list[str]) -> None:
        head = self.library.add(module, "module")
        self.library.is_whole = False
        if head is None or head.is_salvaged:
            return
        report, extends = self.library.report, head.node.scalar("extends")
        if "extends" not in head.node and not head.node.dropped:
            message = "An expansion must say which game it extends."
            hint = "Add `extends:` with the id of the game."
            report.error("missing-field", message, head.node["module"].span, hint, subject="extends")
        elif extends and (extends.text not in known or not report.failed):
            advice = "Put its folder beside this one, or name a folder with --rules."
            message = f"There is no game `{extends.text}`."
            report.error("unknown-name", message, extends.span, suggest(extends.text, known, advice))


def _packs_in_rules(folders: Folders, rules: Path | None) -> list[Path]:
    return list(folders.packs_under(Path(rules))) if rules else []


def _modules_needed_by(document: Document) -> Iterator[str]:
    """The modules that a document can't be linked without."""
    for key in ("requires", "comes_with", "with"):
        yield from (name.text for name in document.node.scalars(key))
    for section in document.node:
        for entry in document.node.mapping(section).values.values():
            if isinstance(entry, Mapping):
                for written in entry.scalars("with"):
                    yield from written.text.replace(",", " ").split()
