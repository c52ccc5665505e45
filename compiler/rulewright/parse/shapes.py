"""Runs the grammar on a line's shape: its tokens, with all names alike and all numbers alike.

Most lines of a large pack share a few shapes, so each shape is parsed once. Both `gain 2 coins` and
`gain 5 stars` have the shape `gain 0 x`.
"""

import re
from bisect import bisect_right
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
from rulewright.parse.soft_words import SoftWords, Unit

Start: TypeAlias = Literal["statement", "expression"]
Shape: TypeAlias = tuple[str, ...]

TOKEN = re.compile(r'"[^"\n]+"|\w+|[<>=!]=|\S')

SOURCE = files(__package__).joinpath("grammar.lark").read_text(encoding="utf-8")
_KEYWORDS = frozenset(re.findall(r'"([a-z]+)"', SOURCE))
_SOFT = SoftWords(re.findall(r'"~([a-z ]+)"', SOURCE), _KEYWORDS)
_NAME = re.compile(r'[^\W\d]\w*|".+"')
_MOST_READINGS = 64  # of one line's soft words


class Skeleton(NamedTuple):
    """A grammar rule's match, from one token to another."""

    form: str
    first: int
    last: int
    parts: "tuple[Skeleton | None, ...] | None"  # None for a name or a number


class MisfitError(Exception):
    """The token at this index can't follow those before it. One past the last means that more is needed."""

    def __init__(self, index: int, sound: Shape) -> None:
        self.index = index
        self.sound = sound  # how those before it were read


class TooDeepError(Exception):
    pass


@lru_cache(maxsize=4096)
def shape_of(token: str) -> str:
    if token.isascii() and token.isdigit():
        return "0"
    is_name = token not in _KEYWORDS and token not in _SOFT.words and _NAME.fullmatch(token)
    return "x" if is_name else token


@lru_cache(maxsize=4096)
def parse_shape(shape: Shape, start: Start) -> Skeleton:
    """Soft words are words of the language if the line then parses. Else the last one is taken for a name."""
    demoted: set[Unit] = set()
    misfits = []
    for _ in range(_MOST_READINGS):
        units = _SOFT.read(shape, demoted)
        try:
            return _parse_units(units, start)
        except MisfitError as misfit:
            misfits.append(misfit)
            suspects = [unit for unit in units if unit.is_soft and unit.first <= misfit.index]
        if not suspects:
            break
        demoted = {unit for unit in demoted if unit.first <= suspects[-1].first} | {suspects[-1]}
    else:
        with suppress(MisfitError):
            return _parse_units(_SOFT.read_plainly(shape), start)
    raise max(reversed(misfits), key=lambda misfit: misfit.index)


def _parse_units(units: list[Unit], start: Start) -> Skeleton:
    words = tuple(unit.word for unit in units)
    offsets = list(accumulate((len(word) + 1 for word in words), initial=0))
    firsts = [*(unit.first for unit in units), units[-1].end if units else 0]
    try:
        tree = grammar().parse(" ".join(words), start=start)
    except UnexpectedInput as error:
        at_end = isinstance(error, UnexpectedToken) and error.token.type == "$END"
        failed = len(words) if at_end else bisect_right(offsets, error.pos_in_stream or 0) - 1
        raise MisfitError(firsts[failed], words[:failed]) from None
    return _skeleton_of(tree, dict(zip(offsets, firsts, strict=True)), 0)


def next_tokens(shape: Shape, start: Start) -> set[str]:
    """The words and signs that could come next; `NAME`, `NUMBER` and `$END` stand for themselves."""
    patterns = {terminal.name: terminal.pattern for terminal in grammar().terminals}
    parser = grammar().parse_interactive(" ".join(shape), start=start)
    parser.exhaust_lexer()
    names = parser.accepts()  # type: ignore[no-untyped-call]
    found = {patterns[n].value if n in patterns and patterns[n].type == "str" else n for n in names}
    # Soft words could follow almost anything, so they are only worth naming inside their own constructs.
    hard = {word for word in found if not word.startswith("~")}
    is_inside = bool(shape) and shape[0].startswith("~") and "is" not in hard
    return {word.removeprefix("~") for word in found} if is_inside or not hard else hard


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


def _skeleton_of(tree: Tree[Token], indices: dict[int, int], depth: int) -> Skeleton:
    if depth > limits.LINE_DEPTH:
        raise TooDeepError
    first, last = indices[tree.meta.start_pos], indices[tree.meta.end_pos + 1] - 1
    if tree.children and isinstance(tree.children[0], Token):
        return Skeleton(str(tree.data), first, last, None)
    parts = [
        _skeleton_of(part, indices, depth + 1) if isinstance(part, Tree) else None for part in tree.children
    ]
    return Skeleton(str(tree.data), first, last, tuple(parts))
