"""PyYAML's parser, which gives the same events whether or not it was built with its C part, libyaml.

    get_event = Parser("name:\\tMill").get_event

The two disagree on tabs, on `?` and `:` inside brackets, and on a few rarities. Nearly everyone has libyaml,
so it is the standard, and `PythonParser` bends the other one to it.
"""

from collections.abc import Callable
from typing import Any

import yaml
from yaml.scanner import ScannerError


class PythonParser(yaml.BaseLoader):
    """The scanner decides by `peek` and copies by `prefix`. A character in disguise so keeps its own text."""

    def __init__(self, text: str) -> None:
        self._disguise: Callable[[int], str] = self._undisguised
        super().__init__(text)

    def peek(self, index: int = 0) -> str:
        return self._disguise(index)

    def scan_to_next_token(self) -> None:
        """A tab is a space, except where it could be taken for indentation."""
        super().scan_to_next_token()
        while self.peek() == "\t" and (self.flow_level or not self.allow_simple_key):
            self.forward()
            super().scan_to_next_token()

    def scan_plain(self) -> Any:
        return self._scan_with(self._in_plain_text, super().scan_plain)

    def scan_plain_spaces(self, indent: int, start_mark: Any) -> Any:
        line = self.line

        def between_words(index: int) -> str:
            if self._undisguised(index) == "\t" and self.line > line and self.column < indent:
                raise self._error("found a tab character that violates indentation")
            return self._tab_as_space(index)

        return self._scan_with(between_words, super().scan_plain_spaces, indent, start_mark)

    def scan_block_scalar_indicators(self, start_mark: Any) -> Any:
        return self._scan_with(self._comment_as_space, super().scan_block_scalar_indicators, start_mark)

    def scan_block_scalar_ignored_line(self, start_mark: Any) -> Any:
        return self._scan_with(self._tab_as_space, super().scan_block_scalar_ignored_line, start_mark)

    def scan_block_scalar_indentation(self) -> Any:
        found = super().scan_block_scalar_indentation()
        self._refuse_tab()
        return found

    def scan_block_scalar_breaks(self, indent: int) -> Any:
        found = super().scan_block_scalar_breaks(indent)
        if self.column < indent:
            self._refuse_tab()
        return found

    def scan_tag(self) -> Any:
        is_verbatim = self.peek(1) == "<"
        return self._scan_with(self._tab_as_space if is_verbatim else self._in_tag, super().scan_tag)

    def scan_directive(self) -> Any:
        token = self._scan_with(self._tab_as_space, super().scan_directive)
        if token.name not in ("YAML", "TAG") or (
            token.name == "YAML" and token.value not in ((1, 1), (1, 2))
        ):
            raise self._error("found unknown directive")
        return token

    def scan_flow_scalar_non_spaces(self, double: bool, start_mark: Any) -> Any:
        try:
            chunks = super().scan_flow_scalar_non_spaces(double, start_mark)
            "".join(chunks).encode()
        except (ValueError, OverflowError):
            raise self._error("found invalid Unicode character escape code") from None
        return chunks

    def fetch_stream_end(self) -> None:
        """The text ends as if with a line break."""
        if self.column:
            self.line, self.column = self.line + 1, 0
        super().fetch_stream_end()

    def parse_flow_mapping_value(self) -> Any:
        return self._parse_flow_value(super().parse_flow_mapping_value)

    def parse_flow_sequence_entry_mapping_value(self) -> Any:
        return self._parse_flow_value(super().parse_flow_sequence_entry_mapping_value)

    def _parse_flow_value(self, parse: Callable[[], Any]) -> Any:
        """A value that is left out, as in `{price: , count: 2}`, stands at the comma and not at the colon."""
        event = parse()
        if event.start_mark is event.end_mark and (following := self.peek_token()):
            event.start_mark = event.end_mark = following.start_mark
        return event

    def _scan_with(self, disguise: Callable[[int], str], scan: Callable[..., Any], *arguments: Any) -> Any:
        outer, self._disguise = self._disguise, disguise
        try:
            return scan(*arguments)
        finally:
            self._disguise = outer

    def _undisguised(self, index: int) -> str:
        character: str = super().peek(index)
        return character

    def _tab_as_space(self, index: int) -> str:
        return self._undisguised(index).replace("\t", " ")

    def _comment_as_space(self, index: int) -> str:
        return self._tab_as_space(index).replace("#", " ")

    def _in_tag(self, index: int) -> str:
        character = self._tab_as_space(index)
        if character == "," and self.flow_level:
            return " "
        return "{" if character in ",[]" else character  # which no tag may have

    def _in_plain_text(self, index: int) -> str:
        character = self._undisguised(index)
        if not self.flow_level:
            return character
        if character == ":" and self._undisguised(index + 1) in ",?[]{}":
            start = self.get_mark()
            self.forward(index)
            raise ScannerError(
                "while scanning a plain scalar", start, "found unexpected ':'", self.get_mark()
            )
        return character.replace("?", "x")

    def _refuse_tab(self) -> None:
        if self.peek() == "\t":
            raise self._error("found a tab character where an indentation space is expected")

    def _error(self, problem: str) -> ScannerError:
        return ScannerError(None, None, problem, self.get_mark())


Parser = getattr(yaml, "CBaseLoader", PythonParser)
