"""An editor for the tests: pygls's client, speaking to `rulewright lsp` over its standard streams."""

import asyncio
import sys
from itertools import count
from pathlib import Path
from typing import NamedTuple

from lsprotocol import types as lsp
from pygls.lsp.client import LanguageClient
from pygls.uris import to_fs_path

PATIENCE = 40  # seconds


class Cursor(NamedTuple):
    text_document: lsp.TextDocumentIdentifier
    position: lsp.Position


def units(text):
    return len(text.encode("utf-16-le")) // 2


class Editor:
    def __init__(self):
        self.loop = asyncio.new_event_loop()
        self.client = LanguageClient("tests", "1")
        self.texts, self.published, self.messages = {}, {}, []
        self._versions = count(1)
        self.client.feature(lsp.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)(
            lambda params: self.published.update({Path(to_fs_path(params.uri)): params})
        )
        self.client.feature(lsp.WINDOW_SHOW_MESSAGE)(lambda params: self.messages.append(params.message))
        self._run(self.client.start_io(sys.executable, "-m", "rulewright", "lsp"))
        self.pid = self.client._server.pid
        snippets = lsp.CompletionClientCapabilities(
            completion_item=lsp.ClientCompletionItemOptions(snippet_support=True)
        )
        capabilities = lsp.ClientCapabilities(
            text_document=lsp.TextDocumentClientCapabilities(completion=snippets)
        )
        self.capabilities = self.ask("initialize", lsp.InitializeParams(capabilities)).capabilities
        self._tell("initialized", lsp.InitializedParams())

    def quit(self):
        self.ask("shutdown", None)
        self._tell("exit", None)
        self._run(self.client.stop())
        self.loop.close()

    def ask(self, method, params):
        return self._run(getattr(self.client, f"{method}_async")(params))

    def begin(self, method, params):
        """Like `ask`, but gives the task without waiting for the answer."""
        task = self.loop.create_task(getattr(self.client, f"{method}_async")(params))
        self._run(asyncio.sleep(0))
        return task

    def type(self, file, text=None):
        """Opens the file or changes it, and gives its diagnostics once they are in."""
        text, version = file.read_text(encoding="utf-8") if text is None else text, next(self._versions)
        if file in self.texts:
            document = lsp.VersionedTextDocumentIdentifier(version, file.as_uri())
            change = lsp.TextDocumentContentChangeWholeDocument(text)
            self._tell("text_document_did_change", lsp.DidChangeTextDocumentParams(document, [change]))
        else:
            item = lsp.TextDocumentItem(file.as_uri(), "yaml", version, text)
            self._tell("text_document_did_open", lsp.DidOpenTextDocumentParams(item))
        self.texts[file] = text
        self.wait_until(lambda: file in self.published and self.published[file].version == version)
        return list(self.published[file].diagnostics)

    def close(self, file):
        del self.texts[file]
        document = lsp.TextDocumentIdentifier(file.as_uri())
        self._tell("text_document_did_close", lsp.DidCloseTextDocumentParams(document))

    def cursor(self, file, marked):
        """At the `|` of a snippet that the file has."""
        text = self.text(file)
        before = text[: text.index(marked.replace("|", "")) + marked.index("|")]
        position = lsp.Position(before.count("\n"), units(before.rpartition("\n")[2]))
        return Cursor(lsp.TextDocumentIdentifier(file.as_uri()), position)

    def text(self, file):
        return self.texts[file] if file in self.texts else file.read_text(encoding="utf-8")

    def read(self, file, range):
        text = self.text(file)
        return text[_offset(text, range.start) : _offset(text, range.end)]

    def edited(self, edit):
        """The new text of each file, by path."""
        texts = {}
        for uri, edits in edit.changes.items():
            file = Path(to_fs_path(uri))
            text = self.text(file)
            for each in sorted(edits, key=lambda each: each.range.start, reverse=True):
                text = (
                    text[: _offset(text, each.range.start)]
                    + each.new_text
                    + text[_offset(text, each.range.end) :]
                )
            texts[file] = text
        return texts

    def wait_until(self, is_done):
        async def wait():
            while not is_done():
                assert not self.client.stopped and not self.messages
                await asyncio.sleep(0.002)

        self._run(wait())

    def _tell(self, method, params):
        async def send():
            getattr(self.client, method)(params)

        self._run(send())

    def _run(self, work):
        return self.loop.run_until_complete(asyncio.wait_for(work, PATIENCE))


def _offset(text, position):
    lines = text.split("\n")
    start = lines[position.line].encode("utf-16-le")[: 2 * position.character].decode("utf-16-le")
    return sum(len(line) + 1 for line in lines[: position.line]) + len(start)
