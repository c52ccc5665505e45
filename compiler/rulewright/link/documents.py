"""The files of one game or expansion, read and validated."""

import os
import re
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath

from rulewright import limits
from rulewright.diagnostics import Place, Report, did_you_mean, nearest
from rulewright.link import folders
from rulewright.read import Mapping, Node, Scalar, read_yaml
from rulewright.read.yaml_file import peek
from rulewright.sources import Sources
from rulewright.validate import Validator, schema
from rulewright.validate.texts import whole_number

FORMAT = 1
_READ_ELSEWHERE = ("scenarios", "theme")
_USUAL_TABLES = ("cards.csv", "cards.tsv", "cards.xlsx", "cards.ods")


@dataclass(frozen=True, slots=True, eq=False)
class Root:
    """The folder of a game or an expansion, which none of its files may point out of."""

    folder: Path
    id: str
    external: bool

    def name(self, path: Path) -> str:
        """What generated files call it, the same on every machine."""
        return f"{self.id}/{Path(os.path.relpath(path, self.folder)).as_posix()}"


@dataclass(frozen=True, slots=True, eq=False)
class Document:
    path: Path
    root: Root
    role: str  # the name of its schema: game, module, content or translation
    owner: str | None  # the module that it belongs to; None for the base game
    node: Mapping


class Library:
    """Every document of a build, and every other file that they name."""

    def __init__(self, report: Report) -> None:
        self.report = report
        self.sources = Sources()
        self.validator = Validator(report)
        self.documents: list[Document] = []
        self.files: dict[Path, None] = {}
        self.is_whole = True  # False once a file couldn't be read, so that its names are unknown

    def add(self, path: Path, role: str) -> Document | None:
        """Read a game or an expansion, from its folder or its single file. Returns its head document."""
        file = folders.head(path, role) or path
        root = Root(file.parent, peek(file, role) or path.resolve().stem, external=role == "module")
        first = self._read(file, root, role, None)
        if file != path and not self._is_newer:
            self._add_folder(path, root, first.owner if first else None, skip=file)
            self._look_for_unnamed_table(root)
        return first

    def heads(self, role: str) -> list[Document]:
        return [document for document in self.documents if document.role == role]

    def file(self, written: Scalar, document: Document) -> Path | None:
        """The file that a document names, if it is there and inside the pack."""
        relative = PureWindowsPath(written.text.strip())  # which takes both sorts of slash
        if re.match(r"https?://|www\.", written.text):
            hint = "Download the file into the pack's folder, and write its name here."
            self.report.error("outside-pack", "Nothing is fetched from the web.", written.span, hint)
            return None
        path = document.path.parent.joinpath(*relative.parts)
        if not relative.anchor and ".." not in relative.parts:
            path = folders.as_on_disk(document.path.parent, *relative.parts)
        if relative.anchor or "\0" in written.text or not folders.is_inside(path, document.root.folder):
            message = "This file is outside the pack's folder."
            self.report.error("outside-pack", message, written.span, "Copy it into the folder.")
            return None
        if not folders.is_file(path):
            hint = did_you_mean(path.name, [child.name for child in folders.children(path.parent)])
            self.report.error("missing-file", f"There is no file `{written.text}`.", written.span, hint)
            return None
        self.files[path] = None
        return path

    @property
    def _is_newer(self) -> bool:
        return any(found.code == "newer-format" for found in self.report.diagnostics)

    def _add_folder(self, folder: Path, root: Root, owner: str | None, skip: Path | None) -> None:
        for path in folders.children(folder):
            if path == skip or path.stem.casefold() in _READ_ELSEWHERE:
                continue
            if folders.is_folder(path):
                self._add_subfolder(path, root, owner)
            elif path.suffix.casefold() in folders.SUFFIXES:
                is_translation = folder.name.casefold() == "lang" and folder != root.folder
                self._read(path, root, "translation" if is_translation else "content", owner)
            elif path.name.casefold().endswith((".yaml.txt", ".yml.txt")):
                hint = f"Rename it to `{path.stem}`. Windows may be hiding the ending."
                self._pass_over(path, "its name ends in `.txt`", hint)

    def _look_for_unnamed_table(self, root: Root) -> None:
        own = [document.node for document in self.documents if document.root is root]
        if self.report.failed or any("cards" in node for node in own):
            return
        for path in folders.children(root.folder):
            if path.name.casefold() in _USUAL_TABLES:
                self._pass_over(
                    path, "the pack doesn't name it", f"Add `cards: {path.name}` to its YAML file."
                )

    def _pass_over(self, path: Path, reason: str, hint: str) -> None:
        self.report.warning("unreadable-file", f"This file is not read, as {reason}.", Place(str(path)), hint)

    def _add_subfolder(self, folder: Path, root: Root, owner: str | None) -> None:
        if folder.is_symlink() or not folders.is_inside(folder, root.folder):
            message = "This folder is a link, and links to folders aren't followed."
            self.report.warning("outside-pack", message, Place(str(folder)), "Copy its files into the pack.")
        elif len(folder.relative_to(root.folder).parts) > limits.NESTING:
            self._refuse(
                "over-limit", f"This folder is nested over the limit of {limits.NESTING} levels.", folder
            )
        elif not folders.head(folder, "game"):
            file = folders.head(folder, "module")
            if file and (module := self._read(file, root, "module", None)):
                owner = module.owner
            self._add_folder(folder, root, owner, skip=file)

    def _read(self, path: Path, root: Root, role: str, owner: str | None) -> Document | None:
        node = self._node(path, root)
        if isinstance(node, Mapping) and role == "content" and _declares_module(node):
            role = "module"
        tidy = node and self.validator.read(node, schema(role))
        if not isinstance(tidy, Mapping) or (role in ("game", "module") and role not in tidy):
            self.is_whole = False
            return None
        document = Document(path, root, role, tidy.text("module") if role == "module" else owner, tidy)
        self.documents.append(document)
        return document

    def _node(self, path: Path, root: Root) -> Node | None:
        if len(self.files) >= limits.FILES:
            self._refuse("over-limit", f"This pack is over the limit of {limits.FILES:,} files.", root.folder)
            return None
        if not folders.is_inside(path, root.folder):
            self._refuse("outside-pack", "This file is a link to one outside the pack's folder.", path)
            return None
        if not folders.is_file(path):
            self._refuse("unreadable-file", "This is not an ordinary file.", path)
            return None
        self.files[path] = None
        node = read_yaml(path, self.report, root.name(path))
        version = node.scalar("format") if isinstance(node, Mapping) else None
        if version and (whole_number(version.text) or 0) > FORMAT:
            message = f"This file is in format {version.text}, and this Rulewright reads format {FORMAT}."
            self.report.error("newer-format", message, version.span, "Upgrade Rulewright to use this pack.")
            return None
        return node

    def _refuse(self, code: str, message: str, path: Path) -> None:
        self.report.error(code, message, Place(str(path)))
        self.is_whole = False


def _declares_module(node: Mapping) -> bool:
    """Also when `module` is misspelt or left out, since the keys that go with it would all be unknown."""
    unknown = [name for name in node if name not in schema("content")["properties"]]
    return nearest("module", unknown) is not None or len({*unknown} & {*schema("module")["properties"]}) > 1
