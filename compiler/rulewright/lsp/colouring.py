"""Colours for the code in a YAML file. A name takes its colour from what the checker found it to mean.

effect: gain 2 coins      # keyword, number, variable
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from rulewright.check.builtins import CONSTANTS, FUNCTIONS
from rulewright.diagnostics import Place, Symbol
from rulewright.link.linked import Linked
from rulewright.lsp.outline import code_start, find_leaves
from rulewright.lsp.texts import Stretch
from rulewright.lsp.vocabulary import language_words
from rulewright.lsp.workspace import Project

# The protocol's own names, which every editor's themes know.
COLOURS = (
    *("keyword", "number", "string", "comment", "operator"),
    *("function", "parameter", "variable", "property", "type", "enumMember", "namespace"),
)
_BY_SECTION = {
    "locals": "parameter",
    "fields": "property",
    "keywords": "property",
    "kinds": "type",
    "designs": "enumMember",
    "words": "enumMember",
    "modules": "namespace",
    "phases": "function",
    "actions": "function",
    "procedures": "function",
    "rules": "function",
}
_TOKEN = re.compile(r'(?P<comment>#.*)|(?P<string>"[^"]*")|(?P<number>\d+\b)|\w+|(?P<operator>[<>]=?|[-+*/])')


def colour_code(project: Project, file: Path, role: str, lines: list[str]) -> Iterator[tuple[Stretch, str]]:
    linked: Linked | None = project.analysis.linked
    by_line = defaultdict(list)
    for symbol, place in project.names_in(file).places_in(file):
        by_line[place.line - 1].append((symbol, place))
    for leaf in find_leaves(lines):
        if leaf.text and code_start(leaf, role, linked):
            for line, start, end in leaf.stretches:
                for token in _TOKEN.finditer(lines[line], start, end):
                    yield Stretch(line, *token.span()), token.lastgroup or _colour_word(token, by_line[line])


def _colour_word(word: re.Match[str], names: list[tuple[Symbol, Place]]) -> str:
    around = [each for each in names if each[1].offset <= word.start() < each[1].offset + each[1].length]
    symbol, _ = min(around, key=lambda each: each[1].length, default=(None, None))
    if symbol and symbol.section != "procedures":
        return _BY_SECTION.get(symbol.section, "variable")
    if word[0].lower() in language_words() and not symbol:
        return "keyword"
    if word[0] in CONSTANTS or word[0] == "player":
        return "parameter"
    return "function" if symbol or word[0] in FUNCTIONS else "variable"
