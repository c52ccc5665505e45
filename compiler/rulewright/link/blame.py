"""A slip in a declaration makes every use of the name look wrong. This moves the blame to the one slip."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from rulewright.diagnostics import Diagnostic, Place, Report, nearest
from rulewright.link.documents import Library
from rulewright.read import Mapping, Scalar, Sequence
from rulewright.read.text import read_text

_UNKNOWN = ("unknown-name", "unknown-field", "unknown-choice")
_TEXT_FILES = (".yaml", ".yml", ".csv", ".tsv")
_MOST_NAMES = 20  # with more unknown names than this, something else is wrong
_MOST_USES_SHOWN = 2


def blame_declarations(library: Library) -> list[Diagnostic]:
    """The diagnostics, with one error for a name that is used one way and declared another."""
    found = library.report.diagnostics
    uses = defaultdict(list)
    for diagnostic in found:
        if diagnostic.severity == "error" and diagnostic.code in _UNKNOWN:
            uses[_word(diagnostic.place)].append(diagnostic)
    if not 0 < len(uses) <= _MOST_NAMES:
        return found
    counts = _word_counts(library)
    lonely = {key.text: key for key in _declarations(library) if _times(key.text, counts) <= 1}
    for word, errors in uses.items():
        meant = nearest(
            word, [name for name in lonely.keys() - uses.keys() if abs(len(name) - len(word)) <= 1]
        )
        if meant is None or _times(word, counts) <= 1:
            continue
        at = lonely[meant].span.place
        if all(_pack(error.place) == _pack(at) for error in errors):  # an expansion never blames its game
            found = [d for d in found if _word(d.place) not in (word, meant)]
            found.append(_misspelt(word, meant, at, errors))
    return sorted(found, key=lambda d: (d.place.file, d.place.line, d.place.column))


def _misspelt(word: str, declared: str, at: Place, errors: list[Diagnostic]) -> Diagnostic:
    message = f"`{declared}` is declared here and never used, while `{word}` is used and never declared."
    related = tuple(("used here", error.place) for error in errors[:_MOST_USES_SHOWN])
    return Diagnostic("error", "unknown-name", message, at, f"Did you mean `{word}`?", related)


def _declarations(library: Library) -> Iterator[Scalar]:
    for document in library.documents:
        if document.role == "translation":
            continue
        yield from document.node.scalars("module")
        for name, section in document.node.items():
            if isinstance(section, Mapping) and name not in (
                "change",
                "source",
                "sources",
                "words",
                "checks",
            ):
                yield from _entries(section)


def _entries(section: Mapping) -> Iterator[Scalar]:
    """Their ids, and the fields, words and layers that they declare."""
    for key, entry in section.pairs():
        yield key
        if isinstance(entry, Mapping):
            yield from _entries(entry.mapping("fields"))
            legend = entry.mapping("legend")
            yield from (layer for symbol in legend for layer in legend.scalars(symbol))
            entry = entry.get("type") or entry
        if isinstance(entry, Sequence):
            yield from (word for word in entry if isinstance(word, Scalar))


def _word_counts(library: Library) -> Counter[str]:
    texts = (read_text(path, Report()) for path in library.files if path.suffix.casefold() in _TEXT_FILES)
    return Counter(word for text in texts for word in re.findall(r"\w+", (text or "").casefold()))


def _times(word: str, counts: Counter[str]) -> int:
    word = word.casefold()
    return sum(counts[form] for form in {word, f"{word}s", word.removesuffix("s")})


def _word(place: Place) -> str:
    return place.excerpt[place.offset : place.offset + place.length].strip('"')


def _pack(place: Place) -> str:
    return place.name.partition("/")[0]
