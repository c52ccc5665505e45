"""Parses one line or one expression with Lark."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from importlib.resources import files
from typing import Literal

from lark import Lark, Token, Tree, UnexpectedInput
from lark.lark import PostLex
from platformdirs import user_cache_path

from rulewright.diagnostics import Origin, Span
from rulewright.parse.messages import explain
from rulewright.parse.syntax import ParseError, Term

Start = Literal["statement", "expression"]

MAX_DEPTH = 60
MAX_DIGITS = 9

# Word processors and spreadsheets swap these in unasked. Each keeps its length, so positions hold.
_TYPOGRAPHY = str.maketrans("“”„«»−–×\u00a0\u202f", '"""""--*  ')
_COMMENT = re.compile(r'("[^"\n]*")|#[^\n]*')


class Code:
    """A piece of effect text with its comments blanked out. Offsets count from the start of its origin."""

    def __init__(self, span: Span) -> None:
        self.origin = span.origin
        self.start = span.start
        self.end = span.end
        text = span.origin.text
        if not text.isascii():
            text = text.translate(_TYPOGRAPHY)
        self.text = _COMMENT.sub(lambda m: m[1] or " " * len(m[0]), text) if "#" in text else text

    def span(self, start: int, end: int) -> Span:
        """The span between two offsets, without the spaces around it."""
        text = self.text[start:end]
        start += len(text) - len(text.lstrip())
        return Span(self.origin, start, start + len(text.strip()))

    def parse(self, span: Span, start: Start) -> Term:
        text = self.text[span.start : span.end]
        try:
            tree = _tree(text, start)
        except UnexpectedInput as error:
            raise explain(error, _lark(), start, text, span) from None
        return _term(tree, self.origin, span.start, 0)


class _WholeWords(PostLex):
    """Keeps names in play in every state, so that `gaincoins` is never read as `gain coins`."""

    always_accept = ("NAME",)

    def process(self, stream: Iterator[Token]) -> Iterator[Token]:
        return stream


@cache
def _lark() -> Lark:
    grammar = files(__package__).joinpath("grammar.lark").read_text(encoding="utf-8")
    starts = ["statement", "expression"]
    options = {"parser": "lalr", "start": starts, "propagate_positions": True, "postlex": _WholeWords()}
    with suppress(OSError):  # without a cache it is only slower
        folder = user_cache_path("rulewright", ensure_exists=True)
        return Lark(grammar, cache=str(folder / "grammar.cache"), **options)
    return Lark(grammar, **options)


@lru_cache(maxsize=8192)
def _tree(text: str, start: Start) -> Tree[Token]:
    return _lark().parse(text, start=start)


def _term(tree: Tree[Token], origin: Origin, base: int, depth: int) -> Term:
    span = Span(origin, base + tree.meta.start_pos, base + tree.meta.end_pos)
    children = tree.children
    if children and isinstance(token := children[0], Token):
        if token.type == "NUMBER" and len(token) > MAX_DIGITS:
            raise ParseError("This number is too large.", span, f"Numbers have at most {MAX_DIGITS} digits.")
        return Term(str(tree.data), span, text=token.strip('"'))
    if depth > MAX_DEPTH:
        raise ParseError("This line is too involved.", span, "Give parts of it names, under `values`.")
    parts = [_term(c, origin, base, depth + 1) if isinstance(c, Tree) else None for c in children]
    return Term(str(tree.data), span, tuple(parts))
