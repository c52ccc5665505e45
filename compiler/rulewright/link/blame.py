"""A slip in a declaration makes every use of the name look wrong. This moves the blame to the one slip."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from rulewright.diagnostics import Diagnostic, Place, Report, one_slip_from
from rulewright.diagnostics.report import in_order
from rulewright.link.documents import Library
from rulewright.read import Mapping, Scalar, Sequence
from rulewright.read.text import read_text

_UNKNOWN = ("unknown-name", "unknown-field", "unknown-choice")
_OF_KINDS = (*_UNKNOWN, "missing-field", "module-may-be-off", "duplicate-id", "wrong-kind")
_FAMILIES = ("card", "tile", "board", "token")
_DECLARE_NOTHING = ("change", "source", "sources", "words", "checks")
_TEXT_FILES = (".yaml", ".yml", ".csv", ".tsv")
_MOST_NAMES = 20  # that are looked into
_MOST_USES_SHOWN = 2


def blame_declarations(library: Library) -> list[Diagnostic]:
    """The diagnostics, with one error for a name that is used one way and declared another."""
    found = library.report.diagnostics
    if not any(d.severity == "error" and d.code in (*_OF_KINDS, "syntax") for d in found):
        return found
    counts = _word_counts(library)
    found = _blame_phrases(found, counts, library)
    lonely = {key.text: key for key in _declarations(library) if _times(key.text, counts) <= 1}
    found = _blame_restated(found, lonely, library)
    uses = defaultdict(list)
    for diagnostic in found:
        if diagnostic.severity == "error" and diagnostic.code in _UNKNOWN:
            uses[_word(diagnostic.place)].append(diagnostic)
    for word, errors in list(uses.items())[:_MOST_NAMES]:
        meant = _one_slip_from(word, lonely.keys() - uses.keys())
        if meant is None or (_times(word, counts) <= 1 and not _is_odder(meant, word, counts)):
            continue
        at = lonely[meant].span.place
        if _pack(at) in (_pack(error.place) for error in errors):  # an expansion never blames its game
            forms = (word, meant, f"{word}s", f"{word}es", f"{word[:-1]}ies")
            found = [d for d in found if _word(d.place) not in forms]
            message = f"`{meant}` is declared here and never used, while `{word}` is used and never declared."
            related = tuple(("used here", error.place) for error in errors[:_MOST_USES_SHOWN])
            found.append(_slip(message, at, word, related))
    return in_order(found)


def _blame_phrases(found: list[Diagnostic], counts: Counter[str], library: Library) -> list[Diagnostic]:
    """A phrase with a word that the pack has nowhere else, where the lines that fail have a common one."""
    errors = [d for d in found if d.code == "syntax"]
    sections = [d.node.mapping("procedures") for d in library.documents if d.role != "translation"]
    for phrase in (
        p for section in sections for name in section for p in section.mapping(name).scalars("phrase")
    ):
        for odd in (word for word in re.finditer(r"\w+", phrase.text) if counts[word[0].casefold()] == 1):
            at = phrase.part(*odd.span()).span.place
            calls = [
                d
                for d in errors
                if _quotes(d.hint, phrase.text.strip(), odd[0]) and _pack(d.place) == _pack(at)
            ]
            written = {
                word for d in calls for word in re.findall(r"\w+", d.place.excerpt) if counts[word] > 1
            }
            if meant := one_slip_from(odd[0], written - {*re.findall(r"\w+", phrase.text)}):
                message = f"This phrase says `{odd[0]}`, but the lines that use it say `{meant}`."
                related = tuple(("used here", call.place) for call in calls[:_MOST_USES_SHOWN])
                return [_slip(message, at, meant, related), *(d for d in found if d not in calls)]
    return found


def _quotes(hint: str, *texts: str) -> bool:
    return any(f"`{text}`" in hint for text in texts)


def _blame_restated(found: list[Diagnostic], lonely: dict[str, Scalar], library: Library) -> list[Diagnostic]:
    """A kind or a field can be declared again, so a slip there makes a new one that nothing uses."""
    kinds = [
        document.node.mapping("kinds") for document in library.documents if document.role != "translation"
    ]
    fields = [section.mapping(kind).mapping("fields") for section in kinds for kind in section]
    errors = [d for d in found if d.severity == "error" and d.code in _OF_KINDS]
    troubled = {(_pack(d.place), name) for d in errors for name in re.findall("`([^`]+)`", d.message)}
    for sections in (kinds, fields):
        declared = {name: section for section in sections for name in section}
        for name in [name for name in declared if name in lonely][:_MOST_NAMES]:
            others = {*(declared.keys() - lonely.keys()), *(_FAMILIES if sections is kinds else ())} - {name}
            meant, at = _one_slip_from(name, others), lonely[name].span.place
            involved = [meant] if sections is fields else declared[name].mapping(name).mapping("fields")
            if meant and any((_pack(at), other) in troubled for other in involved):
                message = f"`{name}` is declared here and never used, and is very like `{meant}`."
                first = declared[meant].keys[meant] if meant in declared else None
                related = (("declared here", first.span.place),) if first else ()
                return [_slip(message, at, meant, related), *(d for d in found if d.code not in _OF_KINDS)]
    return found


def _slip(message: str, at: Place, meant: str, related: tuple[tuple[str, Place], ...]) -> Diagnostic:
    return Diagnostic("error", "unknown-name", message, at, f"Did you mean `{meant}`?", related)


def _one_slip_from(word: str, names: Iterable[str]) -> str | None:
    return one_slip_from(word, (name for name in names if len(name + word) > 6))


def _declarations(library: Library) -> Iterator[Scalar]:
    for document in library.documents:
        if document.role == "translation":
            continue
        yield from document.node.scalars("module")
        for name, section in document.node.items():
            if isinstance(section, Mapping) and name not in _DECLARE_NOTHING:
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


def _is_odder(name: str, other: str, counts: Counter[str]) -> bool:
    """Whether only `name` has a part that the pack never writes on its own, as `back_to_sceool` has."""
    ours, theirs = set(name.split("_")), set(other.split("_"))
    return (
        len(ours) > 1
        and all(counts[part] for part in theirs - ours)
        and not any(counts[p] for p in ours - theirs)
    )


def _word(place: Place) -> str:
    return place.excerpt[place.offset : place.offset + place.length].strip('"')


def _pack(place: Place) -> str:
    return place.name.partition("/")[0]
