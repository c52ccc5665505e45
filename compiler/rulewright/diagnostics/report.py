"""Mistakes, collected so that one run finds them all.

    report.error("unknown-name", "There is no zone `dek`.", name.span, suggest("dek", zones))

gives a diagnostic with the hint "Did you mean `deck`?", and with `subject`, `meant` and `fixes` for programs.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from typing import Literal

from rulewright.diagnostics.names import NameIndex
from rulewright.diagnostics.places import Place, Span

Severity = Literal["error", "warning"]
Related = Iterable[tuple[str, Span | Place]]

_MOST_ALIKE = 3
_FLOODS = ("missing-picture", "missing-glyph")  # one absent folder or font gives these for every card


@dataclass(frozen=True, slots=True)
class Fix:
    """An edit that mends a mistake: `text` goes in place of the `length` characters at `place`."""

    place: Place
    text: str


@dataclass(frozen=True, slots=True)
class Suggestion:
    """A hint that says what to write instead."""

    written: str
    meant: str
    hint: str = ""  # if it isn't "Did you mean ...?"
    at: Span | Place | None = None  # of what is written, if the message underlines something else
    is_edit: bool = True  # False if `meant` is a pattern to follow, and can't simply be put in

    def __str__(self) -> str:
        return self.hint or f"Did you mean `{self.meant}`?"


Hint = str | Suggestion


@dataclass(frozen=True, slots=True)
class Diagnostic:
    severity: Severity
    code: str  # explained in codes/<code>.md
    message: str
    place: Place
    hint: str = ""
    related: tuple[tuple[str, Place], ...] = ()  # other places involved, each with a label
    # What the message and the hint say, as data.
    subject: str = field(default="", compare=False)  # the name or the words at fault
    meant: str = field(default="", compare=False)  # what they are most likely a slip for
    fixes: tuple[Fix, ...] = field(default=(), compare=False)  # each mends it alone


class Report:
    """What one run finds: its diagnostics, of which one given twice counts once, and its names."""

    def __init__(self, names: NameIndex | None = None) -> None:
        self.names = names or NameIndex()
        self._found: dict[Diagnostic, None] = {}
        # Once a part of the pack is lost, what is found may be an echo of that, and is set aside.
        self.is_doubting = False
        self.doubted: list[Diagnostic] = []
        self.times_told = 0  # of any diagnostic, even a doubted or a repeated one

    def error(
        self,
        code: str,
        message: str,
        at: Span | Place,
        hint: Hint = "",
        related: Related = (),
        subject: str = "",
    ) -> None:
        """`subject` is the name at fault. Leave it out if the suggestion has it, or `at` is that name."""
        self.add(diagnose("error", code, message, at, hint, related, subject))

    def warning(
        self,
        code: str,
        message: str,
        at: Span | Place,
        hint: Hint = "",
        related: Related = (),
        subject: str = "",
    ) -> None:
        self.add(diagnose("warning", code, message, at, hint, related, subject))

    def add(self, diagnostic: Diagnostic) -> None:
        self.times_told += 1
        if self.is_doubting:
            self.doubted.append(diagnostic)
        else:
            self._found[diagnostic] = None

    @property
    def diagnostics(self) -> list[Diagnostic]:
        """In order. A mistake that fills a column of a table counts once."""
        alike = defaultdict(list)
        for d in in_order(self._found):
            alike[_likeness_of(d)].append(d)
        return in_order(d for group in alike.values() for d in _summed_up(group))

    @property
    def failed(self) -> bool:
        return any(found.severity == "error" for found in self._found)


class RulesError(Exception):
    """The rules have mistakes, so there is no result."""

    def __init__(self, diagnostics: list[Diagnostic]) -> None:
        first = next((d for d in diagnostics if d.severity == "error"), diagnostics[0])
        super().__init__(f"{first.place.file}:{first.place.line}:{first.place.column}: {first.message}")
        self.diagnostics = diagnostics


class UsageError(ValueError):
    """The call itself is wrong: a pack that isn't there, or modules that don't go together."""


class OutputError(OSError):
    """A result could not be written. The message says why in plain words."""


def diagnose(
    severity: Severity,
    code: str,
    message: str,
    at: Span | Place,
    hint: Hint = "",
    related: Related = (),
    subject: str = "",
) -> Diagnostic:
    others = tuple((label, _place_of(other)) for label, other in related)
    diagnostic = Diagnostic(severity, code, message, _place_of(at), str(hint), others, subject)
    if isinstance(hint, Suggestion):
        fixes = _fixes_for(hint, _place_of(hint.at or at))
        return replace(diagnostic, subject=subject or hint.written, meant=hint.meant, fixes=fixes)
    if isinstance(at, Span) and not subject:
        return replace(diagnostic, subject=at.text)
    return diagnostic


def _fixes_for(suggestion: Suggestion, place: Place) -> tuple[Fix, ...]:
    """None unless the place holds exactly what is to go, since a wrong edit is worse than no edit."""
    underlined = place.excerpt[place.offset : place.offset + place.length]
    if not suggestion.is_edit or underlined != suggestion.written:
        return ()
    return (Fix(place, suggestion.meant),)


def in_order(diagnostics: Iterable[Diagnostic]) -> list[Diagnostic]:
    return sorted(
        diagnostics, key=lambda d: (d.place.file, d.place.sheet or "", d.place.line, d.place.column)
    )


def _likeness_of(found: Diagnostic) -> object:
    """What the diagnostics that count as one have in common."""
    place = found.place
    if found.severity == "warning" and found.code in _FLOODS:
        return found.code, found.hint, place.file
    return found if place.sheet is None else (found.message, place.file, place.sheet, place.column)


def _summed_up(alike: list[Diagnostic]) -> list[Diagnostic]:
    first, *others = alike
    if len(alike) <= _MOST_ALIKE:
        return alike
    rows = f"{len(others)} more rows, from {others[0].place.line} to {others[-1].place.line}"
    if first.place.sheet is None or any(other.place.sheet != first.place.sheet for other in others):
        rows = f"{len(others)} more places in this file"
    return [replace(first, message=f"{first.message} The same goes for {rows}.")]


def nearest(word: str, known: Iterable[str], likeness: float = 0.66) -> str | None:
    """The known name that `word` is most likely a slip for."""
    by_folded = {name.casefold(): name for name in sorted(known)}
    matches = get_close_matches(word.casefold(), by_folded, n=1, cutoff=likeness)
    return by_folded[matches[0]] if matches else None


def one_slip_from(word: str, names: Iterable[str]) -> str | None:
    """A name that differs by one letter more, fewer or changed, or by two letters swapped."""
    return next((name for name in sorted(names) if _is_one_slip(word, name)), None)


def _is_one_slip(a: str, b: str) -> bool:
    at = next((n for n, (x, y) in enumerate(zip(a, b, strict=False)) if x != y), min(len(a), len(b)))
    a, b = a[at:], b[at:]
    return a[1:] in (b, b[1:]) or a == b[1:] or (a[:2] == b[1::-1] and a[2:] == b[2:])


def suggest(word: str, known: Iterable[str], otherwise: str = "") -> Hint:
    """The hint for a diagnostic about an unknown word: the nearest known one, or else `otherwise`."""
    meant = nearest(word, known)
    return Suggestion(word, meant) if meant else otherwise


def did_you_mean(word: str, known: Iterable[str], otherwise: str = "") -> str:
    """`suggest` as a sentence, for a message that has no place in a file."""
    return str(suggest(word, known, otherwise))


def listed(names: Iterable[object], last: str = "or", most: int = 12) -> str:
    """Names for a message: "`hand`, `deck` or `board`"."""
    quoted = [f"`{name}`" for name in names]
    if len(quoted) > most:
        quoted[most - 1 :] = [f"{len(quoted) - most + 1} others"]
    return f"{', '.join(quoted[:-1])} {last} {quoted[-1]}" if len(quoted) > 1 else "".join(quoted)


def _place_of(at: Span | Place) -> Place:
    return at if isinstance(at, Place) else at.place
