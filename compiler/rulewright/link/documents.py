"""The files of a game and its expansions, read and validated.

library.add(Path("my_game"), "game")      # every YAML file in it becomes one of `library.documents`
"""

import os
import re
from collections import defaultdict
from collections.abc import Collection, Hashable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path, PureWindowsPath

from rulewright import limits
from rulewright.caching import Steps
from rulewright.diagnostics import Place, Report, nearest, suggest
from rulewright.link.folders import ROLES, SUFFIXES, Folders
from rulewright.read import Mapping, Node, Scalar, parse_yaml
from rulewright.read.salvage import salvage_yaml
from rulewright.read.text import read_bytes, text_of
from rulewright.read.unmoved import reuse_unmoved
from rulewright.validate import Validator, schema
from rulewright.validate.derived import DESIGN_SECTIONS
from rulewright.validate.schemas import Schema
from rulewright.validate.texts import whole_number

FORMAT = 1
_READ_ELSEWHERE = ("scenarios", "theme")
_USUAL_TABLES = ("cards.csv", "cards.tsv", "cards.xlsx", "cards.ods")
# Lost lines with one of these words may have brought in another file, and so any name at all.
_BRING_FILES = {"requires", "comes_with", "columns", "sheet", "csv", "tsv", "xlsx", "xlsm", "ods"}


@dataclass(frozen=True, slots=True, eq=False)
class Root:
    """The folder of a game or an expansion, which none of its files may point out of."""

    folder: Path
    id: str
    external: bool

    def name(self, path: Path) -> str:
        """What generated files call it, the same on every machine."""
        return f"{self.id}/{os.path.relpath(path, self.folder).replace(os.sep, '/')}"


@dataclass(frozen=True, slots=True, eq=False)
class Document:
    path: Path
    root: Root
    role: str  # the name of its schema: game, module, content or translation
    owner: str | None  # the module that it belongs to; None for the base game
    node: Mapping
    is_salvaged: bool = False  # the file doesn't parse, and this is what holds of it


class Library:
    """Every document of a build, and every other file that they name."""

    def __init__(self, folders: Folders, report: Report, steps: Steps) -> None:
        self.report = report
        self.steps = steps
        self.sources = folders.sources
        self.validator = Validator(report)
        self.documents: list[Document] = []
        # Each file, and the tables that it names, before validation tidies them.
        self.as_written: dict[Path, list[Node]] = defaultdict(list)
        self.is_whole = True  # False once something is lost that could have declared any name
        # Of the entries that were lost from files which don't parse. Any of the words may be a name.
        self.lost_words: set[str] = set()
        self.lost_sections: set[str] = set()
        self.is_newer = False  # whether a file is in a format that this version can't read
        self.folders = folders
        self._tables: set[Path] = set()  # that documents name, since a YAML file can be one too

    def add(self, path: Path, role: str) -> Document | None:
        """Read a game or an expansion, from its folder or its single file. Returns its head document."""
        file = self.folders.head(path, role) or path
        name = self.folders.stated(file, role) or self.sources.real_path(path).stem
        root = Root(file.parent, name, external=role == "module")
        first = self._read_document(file, root, role, None)
        if file != path and not self.is_newer:
            owner = name if root.external else None
            self._add_folder(path, root, first.owner if first else owner, skip=file)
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
            path = self.folders.as_stored(document.path.parent, *relative.parts)
        if relative.anchor or "\0" in written.text or not self.sources.is_inside(path, document.root.folder):
            message = "This file is outside the pack's folder."
            self.report.error("outside-pack", message, written.span, "Copy it into the folder.")
            return None
        if not self.sources.is_file(path):
            alike = suggest(path.name, [child.name for child in self.folders.children(path.parent)])
            self.report.error("missing-file", f"There is no file `{written.text}`.", written.span, alike)
            return None
        self.sources.include(path)
        return path

    def validate(
        self,
        name: Hashable,
        node: Node,
        against: Schema,
        key: Scalar | None = None,
        excused: Collection[str] = (),
    ) -> Node | None:
        """As the validator reads it. The next analysis may get the same result, so don't change it."""
        return self.steps.run(
            ("validate", name),
            (node, against, key, frozenset(excused)),
            self.report,
            lambda: self.validator.read(node, against, key, excused),
        )

    def _add_folder(self, folder: Path, root: Root, owner: str | None, skip: Path | None) -> None:
        for path in self.folders.children(folder):
            if path == skip or path in self._tables or path.stem.casefold() in _READ_ELSEWHERE:
                continue
            if self.sources.is_folder(path):
                self._add_subfolder(path, root, owner)
            elif path.suffix.casefold() in SUFFIXES:
                is_translation = folder.name.casefold() == "lang" and folder != root.folder
                self._read_document(path, root, "translation" if is_translation else "content", owner)
            elif path.name.casefold().endswith((".yaml.txt", ".yml.txt")):
                hint = f"Rename it to `{path.stem}`. Windows may be hiding the ending."
                self._pass_over(path, "its name ends in `.txt`", hint)

    def _look_for_unnamed_table(self, root: Root) -> None:
        own = [document.node for document in self.documents if document.root is root]
        if self.report.failed or any("cards" in node for node in own):
            return
        for path in self.folders.children(root.folder):
            if path.name.casefold() in _USUAL_TABLES:
                self._pass_over(
                    path, "the pack doesn't name it", f"Add `cards: {path.name}` to its YAML file."
                )

    def _pass_over(self, path: Path, reason: str, hint: str) -> None:
        self.report.warning("unreadable-file", f"This file is not read, as {reason}.", Place(str(path)), hint)

    def _add_subfolder(self, folder: Path, root: Root, owner: str | None) -> None:
        if self.sources.is_link(folder) or not self.sources.is_inside(folder, root.folder):
            message = "This folder is a link, and links to folders aren't followed."
            self.report.warning("outside-pack", message, Place(str(folder)), "Copy its files into the pack.")
        elif len(folder.relative_to(root.folder).parts) > limits.NESTING:
            self._refuse_file(
                "over-limit", f"This folder is nested over the limit of {limits.NESTING} levels.", folder
            )
        elif not self.folders.head(folder, "game"):
            file = self.folders.head(folder, "module")
            if file:
                module = self._read_document(file, root, "module", None)
                owner = module.owner if module else folder.name
            self._add_folder(folder, root, owner, skip=file)

    def _read_document(self, path: Path, root: Root, role: str, owner: str | None) -> Document | None:
        text, node = self._parse_file(path, root)
        if text is None:
            document = None
        elif node:
            document = self._validate_document(node, path, root, role, owner)
        else:
            document = self._salvage_document(text, path, root, role, owner)
        if document:
            self.documents.append(document)
            self._tables.update(self._tables_named_in(document))
        else:
            self.is_whole = False
        return document

    def _tables_named_in(self, document: Document) -> Iterator[Path]:
        for section in DESIGN_SECTIONS:
            if name := document.node.scalar(section) or document.node.mapping(section).scalar("table"):
                yield self.folders.as_stored(document.path.parent, *PureWindowsPath(name.text.strip()).parts)

    def _parse_file(self, path: Path, root: Root) -> tuple[str | None, Node | None]:
        name = root.name(path)
        data = self._read_bytes(path, root, name)
        if data is None:
            return None, None

        def parse() -> tuple[str, Node | None]:
            text = text_of(data, Place(str(path), name=name), self.report)
            node = parse_yaml(text, self.report, str(path), name)
            _, earlier = self.steps.last_result(("parse", path)) or ("", None)
            return text, node and reuse_unmoved(node, earlier)

        return self.steps.run(("parse", path), (data, name), self.report, parse)

    def _read_bytes(self, path: Path, root: Root, name: str) -> bytes | None:
        if len(self.sources.files) >= limits.FILES:
            self._refuse_file(
                "over-limit", f"This pack is over the limit of {limits.FILES:,} files.", root.folder
            )
        elif not self.sources.is_inside(path, root.folder):
            self._refuse_file("outside-pack", "This file is a link to one outside the pack's folder.", path)
        elif not self.sources.is_file(path):
            self._refuse_file("unreadable-file", "This is not an ordinary file.", path)
        else:
            return read_bytes(path, self.report, name, self.sources)
        return None

    def _validate_document(
        self, node: Node, path: Path, root: Root, role: str, owner: str | None
    ) -> Document | None:
        if isinstance(node, Mapping) and self._refuses_format(node):
            return None
        if isinstance(node, Mapping) and role == "content" and _declares_module(node):
            role = "module"
        self.as_written[path].append(node)
        tidy = self.validate(path, node, schema(role))
        if not isinstance(tidy, Mapping) or (role in ROLES and role not in tidy):
            return None
        return Document(path, root, role, tidy.text("module") if role == "module" else owner, tidy)

    def _salvage_document(
        self, text: str, path: Path, root: Root, role: str, owner: str | None
    ) -> Document | None:
        salvage = salvage_yaml(text, str(path), root.name(path))
        if salvage is None:
            return None
        self.lost_words |= salvage.lost_words
        self.lost_sections |= salvage.lost_sections
        self.is_whole &= salvage.is_within_entries and salvage.lost_words.isdisjoint(_BRING_FILES)
        self.report.is_doubting = True
        document = self._validate_document(salvage.node, path, root, role, owner)
        self.report.is_doubting = False
        return document and replace(document, is_salvaged=True)

    def _refuses_format(self, node: Mapping) -> bool:
        version = node.scalar("format")
        if version is None or (whole_number(version.text) or 0) <= FORMAT:
            return False
        message = f"This file is in format {version.text}, and this Rulewright reads format {FORMAT}."
        self.report.error("newer-format", message, version.span, "Upgrade Rulewright to use this pack.")
        self.is_newer = True
        return True

    def _refuse_file(self, code: str, message: str, path: Path) -> None:
        self.report.error(code, message, Place(str(path)))
        self.is_whole = False


def _declares_module(node: Mapping) -> bool:
    """Also when `module` is misspelt or left out, since the keys that go with it would all be unknown."""
    unknown = [name for name in node if name not in schema("content")["properties"]]
    return nearest("module", unknown) is not None or len({*unknown} & {*schema("module")["properties"]}) > 1
