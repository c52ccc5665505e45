"""The protocol: each request is handed to its module, and the answer put in the editor's terms."""

import asyncio
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from importlib import metadata
from itertools import count
from pathlib import Path

from lsprotocol import types as lsp
from pygls.exceptions import JsonRpcException
from pygls.lsp.server import LanguageServer
from pygls.uris import to_fs_path

from rulewright.diagnostics import Diagnostic, Place, Symbol
from rulewright.diagnostics.render import where
from rulewright.headroom import deep_recursion
from rulewright.lsp import hover, renaming
from rulewright.lsp.colouring import COLOURS, colour_code
from rulewright.lsp.completion import Completer, Offer
from rulewright.lsp.outline import leaf_at
from rulewright.lsp.texts import Stretch
from rulewright.lsp.workspace import Project, Workspace, file_of, role_of
from rulewright.parse.phrases import HOLE

_PAUSE = 0.03  # seconds without a keystroke, so that those which came during an analysis share the next
_BETWEEN_LOOKS = 1.0  # seconds. Few editors tell of a file that another program saves, such as a workbook
_REQUEST_FAILED = -32803
_ICONS = {
    "key": lsp.CompletionItemKind.Property,
    "choice": lsp.CompletionItemKind.EnumMember,
    "keyword": lsp.CompletionItemKind.Keyword,
    "phrase": lsp.CompletionItemKind.Snippet,
    "built in": lsp.CompletionItemKind.Function,
}


class Server(LanguageServer):
    packs: Workspace  # once the editor has said where its folders are

    def __init__(self) -> None:
        super().__init__("rulewright", metadata.version("rulewright"), lsp.TextDocumentSyncKind.Full)
        self.rules: Path | None = None
        self._uris: dict[Path, str] = {}  # as the editor spells them
        self._published: dict[str, list[lsp.Diagnostic]] = {}
        self._timer: asyncio.TimerHandle | None = None

    def file(self, uri: str) -> Path:
        file = Path(to_fs_path(uri) or uri)
        self._uris[file] = uri
        return file

    def uri(self, file: Path) -> str:
        return self._uris.get(file) or file.as_uri()

    def locate(self, places: Iterable[Place]) -> Iterator[lsp.Location]:
        texts = cache(self.packs.text)
        for place in places:
            text = texts(file_of(place))
            yield lsp.Location(self.uri(file_of(place)), text.range(text.locate(place) or Stretch(0, 0, 0)))

    def symbol_at(self, uri: str, position: lsp.Position) -> tuple[Project, Symbol, lsp.Range] | None:
        file = self.file(uri)
        text = self.packs.text(file)
        project, found = self.packs.project_of(file), self.packs.symbol_at(file, *text.cursor(position))
        return (project, found[0], text.range(found[1])) if project and found else None

    def publish_after(self, seconds: float) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(seconds, self._publish, seconds == _PAUSE)

    def _publish(self, was_edited: bool) -> None:
        """An edit always gets an answer, and a file on the disk only if it makes a difference."""
        by_uri: dict[str, list[lsp.Diagnostic]] = defaultdict(list)
        for found, converted in self.convert(self.packs.diagnostics()):
            by_uri[self.uri(file_of(found.place))].append(converted)
        edited = {self.uri(file) for file in self.packs.unsaved if was_edited}
        for uri in {*by_uri, *self._published, *edited}:
            if uri in edited or by_uri.get(uri) != self._published.get(uri):
                version = self.workspace.get_text_document(uri).version
                told = lsp.PublishDiagnosticsParams(uri, by_uri.get(uri, []), version)
                self.text_document_publish_diagnostics(told)
        self._published = dict(by_uri)
        self.publish_after(_BETWEEN_LOOKS)

    def convert(self, diagnostics: list[Diagnostic]) -> Iterator[tuple[Diagnostic, lsp.Diagnostic]]:
        places = [place for each in diagnostics for place in (each.place, *(p for _, p in each.related))]
        located = dict(zip(places, self.locate(places), strict=True))
        for found in diagnostics:
            message = f"{found.message} {found.hint}".strip()
            converted = lsp.Diagnostic(
                located[found.place].range,
                f"{where(found.place)}: {message}" if found.place.sheet else message,
                lsp.DiagnosticSeverity[found.severity.capitalize()],
                found.code,
                source="rulewright",
                related_information=[
                    lsp.DiagnosticRelatedInformation(located[p], why) for why, p in found.related
                ],
            )
            yield found, converted


server = Server()


@server.feature(lsp.INITIALIZED)
def open_workspace(ls: Server, params: lsp.InitializedParams) -> None:
    roots = [folder.uri for folder in ls.workspace.folders.values()] or [ls.workspace.root_uri]
    ls.packs = Workspace(ls.workspace.position_codec, [ls.file(uri) for uri in roots if uri], ls.rules)


@server.feature(lsp.TEXT_DOCUMENT_DID_OPEN)
@server.feature(lsp.TEXT_DOCUMENT_DID_CHANGE)
def note_edit(ls: Server, params: lsp.DidOpenTextDocumentParams | lsp.DidChangeTextDocumentParams) -> None:
    uri = params.text_document.uri
    if uri.startswith("file:"):
        ls.packs.edit(ls.file(uri), ls.workspace.get_text_document(uri).source)
        ls.publish_after(_PAUSE)


@server.feature(lsp.TEXT_DOCUMENT_DID_CLOSE)
def note_closing(ls: Server, params: lsp.DidCloseTextDocumentParams) -> None:
    ls.packs.close(ls.file(params.text_document.uri))
    ls.publish_after(_PAUSE)


@server.feature(lsp.TEXT_DOCUMENT_CODE_ACTION, lsp.CodeActionOptions([lsp.CodeActionKind.QuickFix]))
def offer_fixes(ls: Server, params: lsp.CodeActionParams) -> list[lsp.CodeAction]:
    file, actions = ls.file(params.text_document.uri), []
    fixable = [each for each in ls.packs.diagnostics() if each.fixes and file_of(each.place) == file]
    for found, converted in ls.convert(fixable):
        if params.range.start.line <= converted.range.start.line <= params.range.end.line:
            for fix in found.fixes:
                text = ls.packs.text(file_of(fix.place))
                if at := text.locate(fix.place):
                    edit = lsp.WorkspaceEdit(
                        {ls.uri(file_of(fix.place)): [lsp.TextEdit(text.range(at), fix.text)]}
                    )
                    title, kind = f"Write `{fix.text}`", lsp.CodeActionKind.QuickFix
                    actions.append(lsp.CodeAction(title, kind, [converted], is_preferred=True, edit=edit))
    return actions


@server.feature(lsp.TEXT_DOCUMENT_COMPLETION)
def offer_completions(ls: Server, params: lsp.CompletionParams) -> list[lsp.CompletionItem]:
    file = ls.file(params.text_document.uri)
    project, text = ls.packs.project_of(file), ls.packs.text(file)
    role, analysis = project and role_of(file, project.path), project and ls.packs.last_linked(project)
    if not (project and role and analysis):
        return []
    project.names_in(file)
    line, column = text.cursor(params.position)
    start = len(re.sub(r"\w+$", "", text.lines[line][:column]))
    replaced = text.range(Stretch(line, start, column))
    has_colon = re.match(r"\w*\s*:", text.lines[line][column:]) is not None
    offers = Completer(analysis, file, role, text.lines).offers(line, start)
    return [_completion_item(ls, offer, replaced, has_colon) for offer in offers]


def _completion_item(ls: Server, offer: Offer, replaced: lsp.Range, has_colon: bool) -> lsp.CompletionItem:
    item = lsp.CompletionItem(
        offer.label,
        kind=_ICONS.get(offer.sort, lsp.CompletionItemKind.Variable),
        detail=offer.sort.removesuffix("s"),
        documentation=offer.about or None,
        sort_text=f"{1 - offer.is_likely}{offer.label}",
    )
    text = f"{offer.label}: " if offer.sort == "key" and not has_colon else offer.label
    if offer.sort == "phrase" and _takes_snippets(ls):
        stops = count(1)
        text = HOLE.sub(lambda hole: f"${{{next(stops)}:{hole[1]}}}", re.sub(r"[$\\]", r"\\\g<0>", text))
        item.insert_text_format = lsp.InsertTextFormat.Snippet
    item.text_edit = lsp.TextEdit(replaced, text)
    return item


def _takes_snippets(ls: Server) -> bool:
    document = ls.client_capabilities.text_document
    item = document and document.completion and document.completion.completion_item
    return bool(item and item.snippet_support)


@server.feature(lsp.TEXT_DOCUMENT_HOVER)
def explain_hover(ls: Server, params: lsp.HoverParams) -> lsp.Hover | None:
    file = ls.file(params.text_document.uri)
    project, text = ls.packs.project_of(file), ls.packs.text(file)
    if found := ls.symbol_at(params.text_document.uri, params.position):
        said = hover.describe_symbol(found[1], found[0].analysis)
    elif project and (role := role_of(file, project.path)):
        leaf = leaf_at(text.lines, *text.cursor(params.position))
        said = hover.describe_leaf(leaf, role, project.analysis) if leaf else ""
    else:
        said = ""
    return lsp.Hover(lsp.MarkupContent(lsp.MarkupKind.Markdown, said)) if said else None


@server.feature(lsp.TEXT_DOCUMENT_DEFINITION)
def find_definition(ls: Server, params: lsp.DefinitionParams) -> list[lsp.Location]:
    found = ls.symbol_at(params.text_document.uri, params.position)
    return list(ls.locate(found[1].definitions)) if found else []


@server.feature(lsp.TEXT_DOCUMENT_REFERENCES)
def find_references(ls: Server, params: lsp.ReferenceParams) -> list[lsp.Location]:
    found = ls.symbol_at(params.text_document.uri, params.position)
    places: list[Place] = []
    for _, symbol in renaming.same_in_each(ls.packs, found[0], found[1]) if found else ():
        places += [*symbol.definitions, *symbol.uses] if params.context.include_declaration else symbol.uses
    return list(ls.locate(dict.fromkeys(places)))


@contextmanager
def _telling_refusals() -> Iterator[None]:
    try:
        yield
    except renaming.RenameError as refusal:
        raise JsonRpcException(str(refusal), _REQUEST_FAILED) from None


@server.feature(lsp.TEXT_DOCUMENT_PREPARE_RENAME)
def prepare_rename(ls: Server, params: lsp.PrepareRenameParams) -> lsp.PrepareRenamePlaceholder | None:
    found = ls.symbol_at(params.text_document.uri, params.position)
    if found is None:
        return None
    with _telling_refusals():
        return lsp.PrepareRenamePlaceholder(found[2], renaming.renamed_with(found[1], found[0]).id)


@server.feature(lsp.TEXT_DOCUMENT_RENAME)
async def rename(ls: Server, params: lsp.RenameParams) -> lsp.WorkspaceEdit | None:
    """It can take seconds, so it has a thread, and the server goes on answering."""
    file, packs = ls.file(params.text_document.uri), ls.packs.copy()

    def find_edits() -> renaming.Edits | None:
        project, found = (
            packs.project_of(file),
            packs.symbol_at(file, *packs.text(file).cursor(params.position)),
        )
        return (
            renaming.rename_symbol(packs, project, found[0], params.new_name) if project and found else None
        )

    with _telling_refusals(), deep_recursion():  # or one thread could lower the limit under the other
        edits = await asyncio.to_thread(find_edits)
        if any(ls.packs.source(each) != packs.source(each) for each in {*packs.unsaved, *ls.packs.unsaved}):
            raise renaming.RenameError("A file was edited meanwhile, so nothing was renamed. Try again.")
    if edits is None:
        return None
    changes = {}
    for file, own in edits.items():
        text = ls.packs.text(file)
        changes[ls.uri(file)] = [lsp.TextEdit(text.range(at), new) for at, new in own.items()]
    return lsp.WorkspaceEdit(changes)


@server.feature(lsp.TEXT_DOCUMENT_SEMANTIC_TOKENS_FULL, lsp.SemanticTokensLegend(list(COLOURS), []))
def colour_tokens(ls: Server, params: lsp.SemanticTokensParams) -> lsp.SemanticTokens:
    file = ls.file(params.text_document.uri)
    project, text = ls.packs.project_of(file), ls.packs.text(file)
    role = project and role_of(file, project.path)
    data: list[int] = []
    last = lsp.Position(0, 0)
    for at, name in sorted(set(colour_code(project, file, role, text.lines))) if project and role else ():
        token = text.range(at)
        start = token.start
        gap = start.character - last.character if start.line == last.line else start.character
        data += [start.line - last.line, gap, token.end.character - start.character, COLOURS.index(name), 0]
        last = start
    return lsp.SemanticTokens(data)
