"""Finding the game and the expansions that a command names, and reading them into one library."""

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from rulewright.diagnostics import Report, UsageError, did_you_mean
from rulewright.link import folders
from rulewright.link.documents import Document, Library
from rulewright.read import Mapping
from rulewright.read.yaml_file import peek
from rulewright.resources import shipped_games


def locate(pack: str | Path, rules: Path | None = None) -> Path:
    """The folder, or the module's single file, that PACK stands for. It may be a folder of packs."""
    path = Path(pack)
    if folders.is_file(path):
        if path.name.casefold() in (
            f"{role}{suffix}" for role in ("game", "module") for suffix in folders.SUFFIXES
        ):
            return path.parent
        if path.suffix.casefold() in folders.SUFFIXES and peek(path, "module"):
            return path
        raise UsageError(f"`{pack}` is a file. Give the folder of a game or an expansion.")
    if folders.is_folder(path) and next(folders.packs_under(path), None):
        return path
    others = _under(rules)
    found = folders.named("game", str(pack), others) or folders.named("module", str(pack), others)
    if found := found or shipped_games().get(str(pack)):
        return found
    if folders.is_folder(path):
        advice = folders.misnamed_head(path)
        raise UsageError(f"`{pack}` has no game.yaml or module.yaml, and no folder in it has one.{advice}")
    known = [*shipped_games(), *folders.ids_of("game", others)]
    nearby = [str(child) for child in folders.packs_beside(path)]
    hint = did_you_mean(str(pack), known + nearby, f"The shipped games are {', '.join(shipped_games())}.")
    raise UsageError(f"There is no folder or game `{pack}`. {hint}")


class Gathering:
    """Reads the pack at a path with its game, and then any expansions that are asked for."""

    def __init__(self, path: Path, rules: Path | None, report: Report) -> None:
        self.library = Library(report)
        self.expansion: str | None = None  # the id of the module, if the pack is one
        self._path, self._rules = path, rules
        self._game = path if folders.head(path, "game") else self._game_of(path)
        if self._game:
            self.library.add(self._game, "game")
        if self._game and self._game != path:
            self.expansion = self._add(path)

    @property
    def game_id(self) -> str:
        return self.library.heads("game")[0].node.text("game")

    def module(self, name: str) -> str:
        """The id of the module that an id or a folder stands for, which is read if it is new."""
        if not self.library.is_whole or name in self._module_ids():
            return name
        path = Path(name)
        if folders.head(path, "module") or folders.is_file(path):
            path = locate(path)
        elif found := self._find(name):
            path = found
        else:
            known = [*self._module_ids(), *folders.ids_of("module", self._expansions)]
            hint = did_you_mean(name, known, f"Its modules are {', '.join(known)}." if known else "")
            raise UsageError(
                f"{self.game_id} has no module `{name}`, and no expansion is in such a folder. {hint}".strip()
            )
        extends = peek(_head(path), "extends")
        if folders.head(path, "game") or (extends and extends != self.game_id):
            raise UsageError(
                f"`{name}` is not an expansion for {self.game_id}"
                + (f", but for {extends}." if extends else ".")
            )
        return self._add(path) or name

    def exists_elsewhere(self, name: str) -> bool:
        return self._find(name) is not None

    def _module_ids(self) -> list[str]:
        return [document.node.text("module") for document in self.library.heads("module")]

    def _add(self, path: Path) -> str | None:
        """Read an expansion, unless it has been read, and the expansions that it mentions."""
        for document in self.library.heads("module"):
            if document.path.resolve() == _head(path).resolve():
                return document.owner
        if not self.library.is_whole and self._is_own(path):
            return None
        first = len(self.library.documents)
        head = self.library.add(path, "module")
        for name in [name for document in self.library.documents[first:] for name in _mentioned(document)]:
            if name not in self._module_ids() and (found := self._find(name, near=path)):
                self._add(found)
        return head.owner if head else None

    def _is_own(self, path: Path) -> bool:
        return any(file.resolve() == _head(path).resolve() for file in self.library.files)

    def _find(self, name: str, near: Path | None = None) -> Path | None:
        if not self.library.is_whole:
            return None
        beside = self._for_this_game(folders.packs_beside(near)) if near else []
        return folders.named("module", name, beside) or folders.named("module", name, self._expansions)

    @cached_property
    def _expansions(self) -> list[Path]:
        assert self._game
        nearby = [*folders.packs_beside(self._path), *folders.packs_beside(self._game), *_under(self._rules)]
        return self._for_this_game(list(dict.fromkeys(nearby)))

    def _for_this_game(self, packs: list[Path]) -> list[Path]:
        return [
            p for p in packs if (file := folders.head(p, "module")) and peek(file, "extends") == self.game_id
        ]

    def _game_of(self, module: Path) -> Path | None:
        extends = peek(_head(module), "extends")
        around = folders.enclosing_game(module)
        if around and (not extends or folders.named("game", extends, [around])):
            return around
        places = [folders.packs_beside(module), _under(self._rules), list(shipped_games().values())]
        found = (folders.named("game", extends, packs) for packs in places) if extends else ()
        game = next(filter(None, found), None) or around
        if game is None:
            self._report_no_game(module, [name for packs in places for name in folders.ids_of("game", packs)])
        return game

    def _report_no_game(self, module: Path, known: list[str]) -> None:
        head = self.library.add(module, "module")
        self.library.is_whole = False
        if head is None:
            return
        report, key = self.library.report, head.node.keys.get("extends")
        extends = head.node.scalar("extends")
        if key is None and not head.node.dropped:
            hint = "Add `extends:` with the id of the game."
            report.error(
                "missing-field",
                "An expansion must say which game it extends.",
                head.node["module"].span,
                hint,
            )
        elif extends and (extends.text not in known or not report.failed):
            hint = did_you_mean(
                extends.text, known, "Put its folder beside this one, or name a folder with --rules."
            )
            report.error("unknown-name", f"There is no game `{extends.text}`.", extends.span, hint)


def _head(module: Path) -> Path:
    return folders.head(module, "module") or module


def _under(rules: Path | None) -> list[Path]:
    return list(folders.packs_under(Path(rules))) if rules else []


def _mentioned(document: Document) -> Iterator[str]:
    """The modules that a document can't be linked without."""
    for key in ("requires", "comes_with", "with"):
        yield from (name.text for name in document.node.scalars(key))
    for section in document.node:
        for entry in document.node.mapping(section).values.values():
            for written in entry.scalars("with") if isinstance(entry, Mapping) else ():
                yield from written.text.replace(",", " ").split()
