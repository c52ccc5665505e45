"""Runs the grammar on a line's shape: its tokens, with all names alike and all numbers alike.

Most lines of a large pack share a few shapes, so each shape is parsed once.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from importlib.resources import files
from itertools import accumulate
from typing import Literal, NamedTuple, TypeAlias

from lark import Lark, Token, Tree, UnexpectedInput, UnexpectedToken
from lark.lark import PostLex
from platformdirs import user_cache_path

from rulewright import limits

Start: TypeAlias = Literal["statement", "expression"]
Shape: TypeAlias = tuple[str, ...]

TOKEN = re.compile(r'"[^"\n]+"|\w+|[<>=!]=|\S')

SOURCE = files(__package__).joinpath("grammar.lark").read_text(encoding="utf-8")
_KEYWORDS = frozenset(re.findall(r'"([a-z]+)"', SOURCE))
_NAME = re.compile(r'[^\W\d]\w*|".+"')


class Skeleton(NamedTuple):
    """A grammar rule's match, from one token to another."""

    form: str
    first: int
    last: int
    parts: "tuple[Skeleton | None, ...] | None"  # None for a name or a number


class MisfitError(Exception):
    """The token at this index can't follow those before it. One past the last means that more is needed."""

    def __init__(self, index: int) -> None:
        self.index = index


class TooDeepError(Exception):
    pass


@lru_cache(maxsize=4096)
def shape_of(token: str) -> str:
    if token.isascii() and token.isdigit():
        return "0"
    return "x" if token not in _KEYWORDS and _NAME.fullmatch(token) else token


@lru_cache(maxsize=4096)
def parse_shape(shape: Shape, start: Start) -> Skeleton:
    offsets = accumulate((len(token) + 1 for token in shape), initial=0)
    indices = {offset: index for index, offset in enumerate(offsets)}
    try:
        tree = grammar().parse(" ".join(shape), start=start)
    except UnexpectedInput as error:
        at_end = isinstance(error, UnexpectedToken) and error.token.type == "$END"
        failed = max(index for offset, index in indices.items() if offset <= (error.pos_in_stream or 0))
        raise MisfitError(len(shape) if at_end else failed) from None
    return _skeleton(tree, indices, 0)


def next_tokens(shape: Shape, start: Start) -> set[str]:
    """The words and signs that could come next; `NAME`, `NUMBER` and `$END` stand for themselves."""
    patterns = {terminal.name: terminal.pattern for terminal in grammar().terminals}
    parser = grammar().parse_interactive(" ".join(shape), start=start)
    parser.exhaust_lexer()
    names = parser.accepts()  # type: ignore[no-untyped-call]
    return {patterns[n].value if n in patterns and patterns[n].type == "str" else n for n in names}


@cache
def verbs() -> set[str]:
    """The words that start the language's own statements."""
    return next_tokens((), "statement")


@cache
def grammar() -> Lark:
    starts = ["statement", "expression"]
    options = {"parser": "lalr", "start": starts, "propagate_positions": True, "postlex": _WholeWords()}
    with suppress(OSError):  # without a cache it is only slower
        folder = user_cache_path("rulewright", ensure_exists=True)
        return Lark(SOURCE, cache=str(folder / "grammar.cache"), **options)
    return Lark(SOURCE, **options)


class _WholeWords(PostLex):
    """Keeps names in play in every state, so that `into` is never read as `in to`."""

    always_accept = ("NAME",)

    def process(self, stream: Iterator[Token]) -> Iterator[Token]:
        return stream


def _skeleton(tree: Tree[Token], indices: dict[int, int], depth: int) -> Skeleton:
    if depth > limits.LINE_DEPTH:
        raise TooDeepError
    first, last = indices[tree.meta.start_pos], indices[tree.meta.end_pos + 1] - 1
    if tree.children and isinstance(tree.children[0], Token):
        return Skeleton(str(tree.data), first, last, None)
    parts = [
        _skeleton(part, indices, depth + 1) if isinstance(part, Tree) else None for part in tree.children
    ]
    return Skeleton(str(tree.data), first, last, tuple(parts))
