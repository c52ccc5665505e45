"""The pack's own statements: `draw 2 cards` calls the procedure whose phrase is `draw {n} card(s)`."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cached_property
from itertools import islice

from rulewright import limits
from rulewright.diagnostics import Span, Suggestion, nearest, one_slip_from
from rulewright.diagnostics.report import Hint
from rulewright.parse.lines import Code
from rulewright.parse.messages import UnknownVerbError
from rulewright.parse.syntax import ParseError, Term

HOLE = re.compile(r"\{(\w+)\}")
_MOST_READINGS = 50  # of one line as one phrase
_WORD = re.compile(r"[^\s,]+|,")
_AS_USUAL = re.compile(r"(?<=\S)\s+as\s+usual$")
_BRACKETS = re.compile(r'"[^"]*"|[(\[][^()\[\]]*[)\]]')


@dataclass(frozen=True)
class Phrase:
    procedure: str
    pattern: str
    parameters: tuple[str, ...]

    @cached_property
    def words(self) -> list[frozenset[str] | str]:
        """For each word its accepted spellings, or the parameter's name if it is a hole."""
        holes = ((word, HOLE.fullmatch(word)) for word in _WORD.findall(self.pattern))
        return [hole[1] if hole else _spellings_of(word) for word, hole in holes]

    @cached_property
    def fixed_words(self) -> tuple[str, ...]:
        return tuple(spelling for word in self.words if not isinstance(word, str) for spelling in word)


class Phrasebook:
    def __init__(
        self, phrases: Iterable[Phrase] = (), unusable: Iterable[str] = (), names: Collection[str] = ()
    ) -> None:
        """Lines that look like an `unusable` phrase, whose mistake is reported, are passed over.

        The pack's `names` only serve to make hints.
        """
        self.names = names
        self._unusable = [HOLE.sub("", pattern).split() for pattern in unusable]
        self._by_verb: dict[str, list[Phrase]] = defaultdict(list)
        # The phrase with the most fixed words is the more specific reading.
        for phrase in sorted(phrases, key=lambda p: len(p.parameters) - len(p.words)):
            for verb in phrase.words[0]:
                self._by_verb[verb].append(phrase)

    @cached_property
    def signature(self) -> str:
        """Two books with the same one read alike any code that has no mistake."""
        return repr((sorted(self._by_verb.items()), self._unusable))

    @property
    def verbs(self) -> Collection[str]:
        return self._by_verb.keys()

    def parse(self, code: Code, span: Span) -> Term:
        """A line as one of the pack's phrases, or else as a statement of the language."""
        text = code.text[span.start : span.end]
        phrases = self._by_verb.get(text.split(None, 1)[0].casefold(), [])
        in_hole = None
        words = _split_words(code, span) if phrases else []
        for phrase in phrases:
            for holes in islice(_fill_holes(phrase.words, words), _MOST_READINGS):
                try:
                    arguments = [code.parse(holes[name], "expression") for name in phrase.parameters]
                except ParseError as error:
                    in_hole = in_hole or error
                else:
                    return Term("phrase", span, tuple(arguments), phrase.procedure, phrase.fixed_words)
        try:
            return code.parse(span, "statement")
        except ParseError as error:
            if usual := _AS_USUAL.search(text):
                return Term(
                    "as_usual", span, (self.parse(code, code.span(span.start, span.start + usual.start())),)
                )
            if any(words and nearest(text.split()[0], words[:1]) for words in self._unusable):
                return code.broken(span)
            if isinstance(error, UnknownVerbError):
                raise in_hole or self._explain_unknown_verb(error, phrases, span) from None
            if (best := _likest_phrase(phrases, span)) and _likeness_to(best, span) > 0.8:
                raise in_hole or _not_as_phrased(best, span) from None
            raise

    def _explain_unknown_verb(self, error: UnknownVerbError, phrases: list[Phrase], line: Span) -> ParseError:
        if best := _likest_phrase(phrases, line):
            return _not_as_phrased(best, line)
        word, verbs = error.span.text.casefold(), error.verbs | set(self._by_verb) | {"may", "else"}
        joined = max((v for v in verbs if len(v) > 2 and word.startswith(v)), key=len, default="")
        hint: Hint
        if len(word) > len(joined) + 2 > 2:
            hint = f"Is a space missing after `{joined}`?"
        elif word == "on":
            hint = "A card's lines happen when it is played. For other moments, write `when` or `after`."
        elif line.text.casefold() in ("none", "nothing", "todo", "tbd", "null", "n/a", "~", "?"):
            hint = "For no effect, leave `effect` out."
        elif word == "discard":
            hint = "Say which and where to, as in `choose a card in hand: move card to discards`."
        elif meant := one_slip_from(word, verbs):
            hint = Suggestion(error.span.text, meant)
        else:
            hint = "Start with a verb such as `gain`, `move` or `choose`, or define one under `procedures`."
            if len(line.text.split()) > 4:
                hint = f"{hint} Words that are only for reading go under `text`."
        return ParseError(error.message, error.span, hint)


def _likest_phrase(phrases: list[Phrase], line: Span) -> Phrase | None:
    return max(phrases, key=lambda phrase: _likeness_to(phrase, line), default=None)


def _likeness_to(phrase: Phrase, line: Span) -> float:
    return SequenceMatcher(None, HOLE.sub("", phrase.pattern), line.text[:200]).ratio()


def _not_as_phrased(phrase: Phrase, line: Span) -> ParseError:
    hint = Suggestion(line.text, phrase.pattern, f"Write it as `{phrase.pattern}`.", is_edit=False)
    return ParseError("This isn't how the phrase goes.", line, hint)


def hide_brackets(text: str) -> str:
    """The text with all that is in brackets or quotes replaced by filler, so that it reads as one word."""
    for _ in range(limits.LINE_DEPTH):
        text, count = _BRACKETS.subn(lambda match: "_" * len(match[0]), text)
        if not count:
            break
    return text


def _spellings_of(word: str) -> frozenset[str]:
    word = word.casefold()
    if word in ("a", "an"):
        return frozenset({"a", "an"})
    return frozenset({re.sub(r"\(\w+\)", "", word), word.replace("(", "").replace(")", "")})


def _split_words(code: Code, span: Span) -> list[Span]:
    found = _WORD.finditer(hide_brackets(code.text[span.start : span.end]))
    return [Span(span.origin, span.start + word.start(), span.start + word.end()) for word in found]


def _fill_holes(pattern: list[frozenset[str] | str], words: list[Span]) -> Iterator[dict[str, Span]]:
    """Each way to fill the pattern's holes with the line's words."""
    if not pattern or not words:
        if not pattern and not words:
            yield {}
    elif isinstance(hole := pattern[0], str):
        for end in range(1, len(words) + 1) if pattern[1:] else [len(words)]:
            for rest in _fill_holes(pattern[1:], words[end:]):
                yield {hole: Span(words[0].origin, words[0].start, words[end - 1].end), **rest}
    elif words[0].text.casefold() in hole:
        yield from _fill_holes(pattern[1:], words[1:])
