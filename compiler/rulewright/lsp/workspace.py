"""The packs that the editor's open files belong to, each analysed again once something in it has changed.

workspace.edit(Path("farm/cards.yaml"), text)
workspace.project_of(Path("farm/cards.yaml")).analysis
"""

import os
import time
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from pygls.workspace import PositionCodec

from rulewright import limits
from rulewright.analysis import Analysis, analyse
from rulewright.caching import Cache
from rulewright.diagnostics import Diagnostic, NameIndex, Place, Symbol, UsageError
from rulewright.link.folders import SUFFIXES, Folders
from rulewright.lsp.texts import Stretch, Text
from rulewright.read.text import decode
from rulewright.scenarios.surveying import Survey
from rulewright.sources import Sources, source_files

Stamps = dict[Path, tuple[int, int]]  # when each file was last written, and its size


class Project:
    """One version of a pack. Its scenarios cost a second check, so they are only read on request."""

    def __init__(self, path: Path, unsaved: dict[Path, str], rules: Path | None, cache: Cache) -> None:
        self.path = path
        self._unsaved = dict(unsaved)
        started = time.time_ns()
        self.analysis = analyse(path, unsaved=unsaved, rules=rules, cache=cache)
        self._stamps = self._stamp_files()
        self._is_torn = any(started <= written <= time.time_ns() for written, _ in self._stamps.values())

    def is_current(self, unsaved: dict[Path, str]) -> bool:
        return unsaved == self._unsaved and not self._is_torn and self._stamp_files() == self._stamps

    @cached_property
    def scenarios(self) -> Survey:
        return Survey(self.analysis, Sources(self._unsaved))

    @property
    def all_names(self) -> NameIndex:
        """Those in scenarios too."""
        _ = self.scenarios
        return self.analysis.names

    def names_in(self, file: Path) -> NameIndex:
        return self.all_names if role_of(file, self.path) == "scenarios" else self.analysis.names

    def _stamp_files(self) -> Stamps:
        """Also of the files that it might come to name, such as a picture that is missing so far."""
        stamps = {}
        own = source_files(self.path) if self.path.is_dir() else ()
        for file in {*self.analysis.files, *own}:
            with suppress(OSError):
                status = file.stat()
                stamps[file] = status.st_mtime_ns, status.st_size
        return stamps


class Workspace:
    def __init__(self, codec: PositionCodec, roots: Iterable[Path] = (), rules: Path | None = None) -> None:
        self.unsaved: dict[Path, str] = {}  # the text of every open file
        self._codec, self._roots, self._rules = codec, list(roots), rules
        self._cache = Cache()
        self._projects: dict[Path, Project] = {}
        self._last_linked: dict[Path, Analysis] = {}

    def copy(self) -> "Workspace":
        """With the texts as they are now. It shares nothing, so another thread can have it."""
        workspace = Workspace(self._codec, self._roots, self._rules)
        workspace.unsaved = dict(self.unsaved)
        return workspace

    def edit(self, file: Path, text: str) -> None:
        self.unsaved[file] = text

    def close(self, file: Path) -> None:
        self.unsaved.pop(file, None)
        still_open = set(map(self._pack_of, self.unsaved))
        for pack in self._projects.keys() - still_open:
            del self._projects[pack]
            self._last_linked.pop(pack, None)

    def text(self, file: Path) -> Text:
        return Text(self.source(file), self._codec)

    def source(self, file: Path) -> str:
        """As the editor has it, or would have on opening it."""
        if file in self.unsaved:
            return self.unsaved[file]
        try:
            data = Sources().read(file, limits.FILE_BYTES)
        except OSError:
            return ""
        try:
            return data.decode("utf-8-sig")
        except UnicodeDecodeError:
            return decode(data)

    def project_of(self, file: Path) -> Project | None:
        """None if the file is in no pack."""
        pack = self._pack_of(file)
        return self._project_for(pack) if pack else None

    def trial(self, project: Project, changed: dict[Path, str]) -> Project:
        """What the pack would be with these texts."""
        return Project(project.path, self.unsaved | changed, self._rules, self._cache)

    def last_linked(self, project: Project) -> Analysis | None:
        """The latest analysis that has the pack's names. Half-typed YAML can cost them all."""
        return self._last_linked.get(project.path)

    def projects_sharing(self, project: Project) -> list[Project]:
        """This one, its game, and that game's expansions which lie beside it or in the editor's folders."""
        if project.analysis.linked is None:
            return [project]
        nouns, folders = project.analysis.linked.nouns, Folders(Sources(self.unsaved))
        near = [*folders.packs_beside(project.path), *folders.packs_beside(nouns.folder)]
        near += [pack for root in self._roots for pack in folders.packs_under(root)]
        heads = ((pack, folders.head(pack, "module")) for pack in near)
        packs = [pack for pack, head in heads if head and folders.stated(head, "extends") == nouns.about.id]
        others = map(self._project_for, dict.fromkeys([project.path, nouns.folder, *packs]))
        return [each for each in others if each and _game_folder(each) == nouns.folder]

    def diagnostics(self) -> list[Diagnostic]:
        """Of each pack that has a file open, and of its scenarios if one of those is."""
        found: dict[Diagnostic, None] = {}
        for file in self.unsaved:
            if project := self.project_of(file):
                found |= dict.fromkeys(project.analysis.diagnostics)
                if role_of(file, project.path) == "scenarios":
                    found |= dict.fromkeys(project.scenarios.mistakes)
        return list(found)

    def symbol_at(self, file: Path, line: int, column: int) -> tuple[Symbol, Stretch] | None:
        """The innermost name there. A line that calls a procedure is a use of it, around other names."""
        project, text = self.project_of(file), self.text(file)
        found = []
        for symbol, place in project.names_in(file).places_in(file) if project else ():
            at = text.locate(place) if place.sheet is not None or place.line == line + 1 else None
            if at and at.line == line and at.start <= column <= at.end:
                found.append((symbol, at))
        return min(
            found, key=lambda each: (each[1].end - each[1].start, each[0].section == "locals"), default=None
        )

    def _project_for(self, pack: Path) -> Project | None:
        if pack not in self._projects or not self._projects[pack].is_current(self.unsaved):
            try:
                self._projects[pack] = project = Project(pack, self.unsaved, self._rules, self._cache)
            except UsageError:  # its head was deleted just now
                return None
            if project.analysis.linked:
                self._last_linked[pack] = project.analysis
        return self._projects[pack]

    def _pack_of(self, file: Path) -> Path | None:
        """The game that has the file among its own or its modules', or else the expansion."""
        folders, expansion = Folders(Sources(self.unsaved)), None
        for inner, folder in zip((file, *file.parents), file.parents, strict=False):
            if folders.is_ignored(inner):
                break
            if folders.head(folder, "game"):
                return folder
            if folders.head(folder, "module"):
                expansion = folder
        if expansion is None and file.suffix.casefold() in SUFFIXES:
            return file if folders.stated(file, "module") and folders.stated(file, "extends") else None
        return expansion


def role_of(file: Path, pack: Path) -> str | None:
    """The name of the schema that a file is held to. None if it isn't YAML."""
    if file.suffix.casefold() not in SUFFIXES:
        return None
    if file == pack:
        return "module"
    *folders, stem = (part.casefold() for part in Path(os.path.relpath(file, pack)).with_suffix("").parts)
    if "scenarios" in (*folders, stem):
        return "scenarios"
    if folders[-1:] == ["lang"]:
        return "translation"
    return stem if stem in ("game", "module", "theme") else "content"


def file_of(place: Place) -> Path:
    return Path(os.path.normpath(place.file))


def _game_folder(project: Project) -> Path | None:
    return project.analysis.linked.nouns.folder if project.analysis.linked else None
