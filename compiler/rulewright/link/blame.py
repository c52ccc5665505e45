"""A slip in a declaration makes every use of the name look wrong. This moves the blame to the one slip.

    counters: {scroe: ...}     one error here, in place of one at each `score` in the effects

It goes by what the diagnostics carry as data, and by how often the pack's keys and values have each word.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cache, partial
from itertools import chain

from rulewright.diagnostics import Diagnostic, Place, Span, Suggestion, one_slip_from
from rulewright.diagnostics.report import Related, diagnose, in_order
from rulewright.link.documents import Library
from rulewright.read import Mapping, Node, Scalar, Sequence
from rulewright.read.nodes import Respelt

_UNKNOWN = ("unknown-name", "unknown-field", "unknown-choice")
_OF_KINDS = (*_UNKNOWN, "missing-field", "module-may-be-off", "duplicate-id", "wrong-kind")
_FAMILIES = ("card", "tile", "board", "token")
_DECLARE_NOTHING = ("change", "source", "sources", "words", "checks")
_MOST_NAMES = 20  # that are looked into
_MOST_USES_SHOWN = 2
_WORD = re.compile(r"\w+")
_COMMENT = re.compile(r'("[^"\n]*")|#.*')  # as the effect language has it


def blame_declarations(library: Library) -> list[Diagnostic]:
    """The diagnostics, with one error for a name that is used one way and declared another."""
    found = library.report.diagnostics
    word_lists = _word_lists(library)
    if library.lost_words or not _errors_among(found, (*_OF_KINDS, "syntax")):
        return found  # with lost lines, a name may only seem to be unused
    counts = Counter(chain.from_iterable(list_words() for list_words in word_lists))
    lonely = {key.text: key for key in _declared_names(library) if _times_written(key.text, counts) <= 1}
    found = _blame_phrase(found, counts, library)
    found = _blame_restated(found, lonely, library)
    return in_order(_blame_names(found, lonely, counts))


def _blame_names(
    found: list[Diagnostic], lonely: dict[str, Scalar], counts: Counter[str]
) -> list[Diagnostic]:
    """A name that is declared and never used, and is one slip from one that is used and never declared."""
    uses = defaultdict(list)
    for diagnostic in _errors_among(found, _UNKNOWN):
        uses[diagnostic.subject].append(diagnostic)
    for word, errors in list(uses.items())[:_MOST_NAMES]:
        declared = _one_slip_from(word, lonely.keys() - uses.keys())
        if declared is None or (_times_written(word, counts) <= 1 and not _is_odder(declared, word, counts)):
            continue
        at = lonely[declared].span
        if _pack_of(at.place) in (
            _pack_of(error.place) for error in errors
        ):  # an expansion never blames its game
            forms = (word, declared, f"{word}s", f"{word}es", f"{word[:-1]}ies")
            message = (
                f"`{declared}` is declared here and never used, while `{word}` is used and never declared."
            )
            found = [d for d in found if d.subject not in forms]
            found.append(_report_slip(message, at, word, _used_at(errors)))
    return found


def _blame_phrase(found: list[Diagnostic], counts: Counter[str], library: Library) -> list[Diagnostic]:
    """A phrase with a word that the pack has nowhere else, where the lines that fail have a common one."""
    for phrase in _declared_phrases(library):
        own_words = set(_WORD.findall(phrase.text))
        for odd in _WORD.finditer(phrase.text):
            if counts[odd[0].casefold()] != 1:
                continue
            at = phrase.part(*odd.span()).span
            calls = [d for d in _errors_among(found, ["syntax"]) if _may_call(d, phrase, at)]
            written = {word for d in calls for word in _WORD.findall(d.subject) if counts[word] > 1}
            if meant := one_slip_from(odd[0], written - own_words):
                message = f"This phrase says `{odd[0]}`, but the lines that use it say `{meant}`."
                return [
                    _report_slip(message, at, meant, _used_at(calls)),
                    *(d for d in found if d not in calls),
                ]
    return found


def _may_call(error: Diagnostic, phrase: Scalar, odd: Span) -> bool:
    """Whether the words that don't parse start as the phrase does, and have one that is like its odd one."""
    words: list[str] = _WORD.findall(error.subject)
    like_odd = one_slip_from(odd.text, words)
    if like_odd is None or _pack_of(error.place) != _pack_of(odd.place):
        return False
    verb: str = _WORD.findall(phrase.text)[0]
    return words[0].casefold() == verb.casefold() or (verb == odd.text and words[0] == like_odd)


def _blame_restated(found: list[Diagnostic], lonely: dict[str, Scalar], library: Library) -> list[Diagnostic]:
    """A kind or a field can be declared again, so a slip there makes a new one that nothing uses."""
    kinds = _sections_called(library, "kinds")
    fields = [section.mapping(kind).mapping("fields") for section in kinds for kind in section]
    errors = _errors_among(found, _OF_KINDS)
    for sections, built_in in ((kinds, _FAMILIES), (fields, ())):
        declared = {name: section for section in sections for name in section}
        for name in [name for name in declared if name in lonely][:_MOST_NAMES]:
            meant = _one_slip_from(name, {*(declared.keys() - lonely.keys()), *built_in} - {name})
            if meant is None:
                continue
            at = lonely[name].span
            involved = [meant] if sections is fields else [*declared[name].mapping(name).mapping("fields")]
            if _concern_any(
                [d for d in errors if _pack_of(d.place) == _pack_of(at.place)], involved, library
            ):
                message = f"`{name}` is declared here and never used, and is very like `{meant}`."
                related = [("declared here", declared[meant].keys[meant].span)] if meant in declared else []
                return [
                    _report_slip(message, at, meant, related),
                    *(d for d in found if d.code not in _OF_KINDS),
                ]
    return found


def _concern_any(errors: list[Diagnostic], fields: list[str], library: Library) -> bool:
    """Whether one of the errors is about one of these fields, or about what is written for one."""
    if any(error.subject in fields for error in errors):
        return True
    places = {error.place for error in errors}
    entries = (node for node in _walk_nodes(chain(*library.as_written.values())) if isinstance(node, Mapping))
    values = [entry[name] for entry in entries for name in fields if name in entry]
    return any(node.span.place in places for node in _walk_nodes(values))


def _errors_among(found: list[Diagnostic], codes: Collection[str]) -> list[Diagnostic]:
    return [d for d in found if d.severity == "error" and d.code in codes]


def _report_slip(message: str, at: Span, meant: str, related: Related) -> Diagnostic:
    return diagnose("error", "unknown-name", message, at, Suggestion(at.text, meant), related)


def _used_at(errors: list[Diagnostic]) -> Related:
    return [("used here", error.place) for error in errors[:_MOST_USES_SHOWN]]


def _one_slip_from(word: str, names: Iterable[str]) -> str | None:
    """Short names are one slip apart by chance."""
    return one_slip_from(word, (name for name in names if len(name + word) > 6))


def _sections_called(library: Library, name: str) -> list[Mapping]:
    return [document.node.mapping(name) for document in library.documents if document.role != "translation"]


def _declared_phrases(library: Library) -> Iterator[Scalar]:
    for section in _sections_called(library, "procedures"):
        for name in section:
            yield from section.mapping(name).scalars("phrase")


def _declared_names(library: Library) -> Iterator[Scalar]:
    for document in library.documents:
        if document.role == "translation":
            continue
        yield from document.node.scalars("module")
        for name, section in document.node.items():
            if isinstance(section, Mapping) and name not in _DECLARE_NOTHING:
                yield from _declared_in(section)


def _declared_in(section: Mapping) -> Iterator[Scalar]:
    """The ids of its entries, and the fields, words and layers that they declare."""
    for key, entry in section.pairs():
        yield key
        if isinstance(entry, Mapping):
            yield from _declared_in(entry.mapping("fields"))
            legend = entry.mapping("legend")
            yield from (layer for symbol in legend for layer in legend.scalars(symbol))
            entry = entry.get("type") or entry
        if isinstance(entry, Sequence):
            yield from (word for word in entry if isinstance(word, Scalar))


def _word_lists(library: Library) -> list[Callable[[], list[str]]]:
    """Each file's is made at the first mistake, and then kept, also through analyses that don't need it."""
    return [
        library.steps.run(("words", file), roots, library.report, partial(cache, partial(_words_in, roots)))
        for file, roots in library.as_written.items()
    ]


def _words_in(roots: list[Node]) -> list[str]:
    """Comments don't count, so that they never change a diagnostic."""
    text = "\n".join(node.text for node in _walk_nodes(roots) if isinstance(node, Scalar))
    return _WORD.findall(_COMMENT.sub(r"\1", text).casefold())


def _walk_nodes(roots: Iterable[Node]) -> Iterator[Node]:
    """Each node once, though aliases, or the rows of a table, may share it."""
    pending, seen = list(roots), set()
    while pending:
        node = pending.pop()
        if node in seen:
            continue
        seen.add(node)
        if isinstance(node, Respelt):  # a table's misspelt header stands for the field that was meant
            pending.append(node.original)
            continue
        yield node
        if isinstance(node, Mapping):
            pending += [*node.keys.values(), *node.values.values(), *node.dropped.values()]
        elif isinstance(node, Sequence):
            pending += node.items


def _times_written(word: str, counts: Counter[str]) -> int:
    word = word.casefold()
    return sum(counts[form] for form in {word, f"{word}s", word.removesuffix("s")})


def _is_odder(name: str, other: str, counts: Counter[str]) -> bool:
    """Whether only `name` has a part that the pack never writes on its own, as `back_to_sceool` has."""
    ours, theirs = set(name.split("_")), set(other.split("_"))
    if len(ours) == 1:
        return False
    return all(counts[part] for part in theirs - ours) and not any(counts[part] for part in ours - theirs)


def _pack_of(place: Place) -> str:
    return place.name.partition("/")[0]
