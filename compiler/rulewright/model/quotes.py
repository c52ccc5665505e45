"""Finds the figures that a written text quotes: `{rounds}`, `{price of castle}`, `{tax(wood)}`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

_NAME = r"[^\W\d]\w*"
_QUOTE = re.compile(rf"(?<!\{{)\{{({_NAME}(?: of [\w(), ]+|\([\w(), ]+\))?)\}}(?!\}})")
_TOKEN = re.compile(r"\w+|[(),]")


@dataclass(frozen=True, slots=True)
class Term:
    name: str
    start: int  # in the text
    arguments: tuple["Term", ...] = ()

    def names(self) -> Iterator[str]:
        yield self.name
        for argument in self.arguments:
            yield from argument.names()


@dataclass(frozen=True, slots=True)
class Quote:
    start: int
    end: int
    term: Term


def quotes_in(text: str) -> Iterator[Quote]:
    """Braces that hold anything else are just text."""
    for found in _QUOTE.finditer(text):
        tokens = [(token[0], token.start()) for token in _TOKEN.finditer(text, *found.span(1))][::-1]
        term = _parse_term(tokens)
        if term and not tokens:
            yield Quote(*found.span(), term)


def _parse_term(tokens: list[tuple[str, int]]) -> Term | None:
    if not tokens or tokens[-1][0] in "(),":
        return None
    name, start = tokens.pop()
    following = tokens[-1][0] if tokens else ""
    arguments: list[Term | None] = []
    if following == "of":
        tokens.pop()
        arguments.append(_parse_term(tokens))
    elif following == "(":
        while tokens and tokens[-1][0] == ("," if arguments else "("):
            tokens.pop()
            arguments.append(_parse_term(tokens))
        if not tokens or tokens.pop()[0] != ")":
            return None
    return Term(name, start, tuple(filter(None, arguments))) if all(arguments) else None
