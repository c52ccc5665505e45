"""Checks a pack's prose against its rules, and its translations against its prose."""

import re
from collections.abc import Container, Iterator
from functools import cache, partial

from rulewright.diagnostics import Report, Span, nearest, suggest
from rulewright.model.expressions import Constant, FieldRef, Operation, ValueRef
from rulewright.model.game import Game
from rulewright.model.nouns import Design, Entry, Module
from rulewright.model.quotes import Term, quotes_in
from rulewright.model.setup import Setup
from rulewright.model.statements import Call
from rulewright.model.types import Base, Type
from rulewright.model.walk import walk
from rulewright.wording.figures import Figures
from rulewright.wording.languages import LANGUAGES
from rulewright.wording.lexicon import Lexicon, entries_of, ref_of
from rulewright.wording.mentions import bases_of
from rulewright.wording.written.deeds import disagreements
from rulewright.wording.written.quotes import QuoteError, Quoter, parameters_of, section_quoted
from rulewright.wording.written.translations import check_translations

_COMPARISONS = ("greater", "less", "at_most", "at_least")
_SPELT = {
    lang: {word: number for number, word in enumerate(words.split(), 2)}
    for lang, words in [
        ("en", "two three four five six seven eight nine ten"),
        ("fr", "deux trois quatre cinq six sept huit - dix"),  # "neuf" also means new
    ]
}


def check_texts(game: Game, report: Report) -> None:
    checker = _Checker(game, report)
    for entry in entries_of(game):
        checker.check(entry, entry.wording.text, game.nouns.languages[0])
        for lang, translations in game.nouns.translations.items():
            if translated := translations.get(ref_of(game, entry)):
                checker.check(entry, translated.text, lang)
    for design in game.nouns.revised_designs():
        checker.check_quotes(design, design.wording.text)
    check_translations(game, report)


class _Checker:
    def __init__(self, game: Game, report: Report) -> None:
        self._game = game
        self._report = report
        self._figures = cache(self._figures_with)
        self._lexicon = cache(partial(Lexicon, game))
        self._reached: dict[tuple[str, bool], set[int]] = {}

    def check(self, entry: Entry, text: Span | None, lang: str) -> None:
        if text:
            self.check_quotes(entry, text)
            if isinstance(entry, Design) and "effect" in entry.code:
                self._check_numbers(entry, text, lang)
            if isinstance(entry, Design) and entry.code and lang in LANGUAGES:
                self._check_deeds(entry, text, lang)

    def check_quotes(self, entry: Entry, text: Span | None) -> None:
        if text is None or "{" not in text.text:
            return
        needs = entry.needs | {entry.id} if isinstance(entry, Module) else entry.needs
        holes = dict.fromkeys(parameters_of(entry), (1, Type(Base.NUMBER)))
        quoter = Quoter(self._figures(needs), entry if isinstance(entry, Design) else None, holes)
        for quote in quotes_in(text.text):
            self._index_names(quote.term, text, holes)
            try:
                quoter.figure(quote.term)
            except QuoteError as error:
                self._report_quote(error, text)

    def _index_names(self, term: Term, text: Span, holes: Container[str]) -> None:
        if term.name not in holes and (section := section_quoted(self._game, term.name)):
            self._report.names.use(section, term.name, _part(text, term.start, len(term.name)))
        for argument in term.arguments:
            self._index_names(argument, text, holes)

    def _report_quote(self, error: QuoteError, text: Span) -> None:
        """Cards without rules yet may use braces for symbols of their own, {T}, which print as typed."""
        name, is_playable = error.term.name, self._game.is_playable
        if error.known and not is_playable and not nearest(name, error.known):
            return
        otherwise = "Only braces around a name quote something. For a symbol, write it like `[coins]`."
        hint = suggest(name, error.known, otherwise) if error.known else ""
        complain = self._report.error if is_playable else self._report.warning
        complain("bad-quote", str(error), _part(text, error.term.start, len(name)), hint)

    def _figures_with(self, needs: frozenset[str]) -> Figures:
        modules = self._game.nouns.modules
        on = list(needs)
        for name in on:
            on += [other for other in modules[name].requires if other not in on]
        setup = Setup(tuple(name for name in modules if name in on))
        return Figures(self._game, setup, tuple(name for name in setup.modules if modules[name].per_player))

    def _check_numbers(self, design: Design, text: Span, lang: str) -> None:
        said = list(_numbers_in(text.text, lang))
        script = next(iter(self._game.scripts.get("effect", {}).get(design.id, ())), None)
        if not said or script is None:
            return
        others = tuple(scripts.get(design.id, ()) for scripts in self._game.scripts.values())
        used = self._numbers_of(others) | {abs(n) for n in design.fields.values() if isinstance(n, int)}
        for number, start, length in said:
            if number > 1 and number not in used:  # an effect can mean 1 without saying so
                self._disagree(
                    design, f"{number}, but nothing in its effect does", _part(text, start, length)
                )

    def _check_deeds(self, design: Design, text: Span, lang: str) -> None:
        for problem, start, length in disagreements(self._lexicon(lang), design, text.text):
            self._disagree(design, problem, _part(text, start, length))

    def _disagree(self, design: Design, problem: str, place: Span) -> None:
        hint = "Correct one of them, or leave the text out and let it be worded from the effect."
        related = [("the effect", design.code.get("effect") or next(iter(design.code.values())))]
        self._report.warning(
            "text-disagrees", f"The text of `{design.id}` says {problem}.", place, hint, related
        )

    def _numbers_of(self, code: object) -> set[int]:
        """Those written in some code, and in the values and procedures that it uses."""
        found: set[int] = set()
        for node in walk(code):
            if isinstance(node, Constant) and isinstance(node.value, int):
                found.add(abs(node.value))
            elif isinstance(node, ValueRef | Call):
                found |= self._numbers_behind(node)
            elif isinstance(node, FieldRef) and isinstance(node.design, Constant):
                printed = self._game.nouns.designs[str(node.design.value)].fields.get(node.field)
                found |= {printed} if isinstance(printed, int) else set()
            elif isinstance(node, Operation) and node.operator in _COMPARISONS:  # "at least 3" may be `> 2`
                found |= {n + step for n in self._numbers_of(node.operands) for step in (-1, 1)}
        return found

    def _numbers_behind(self, use: ValueRef | Call) -> set[int]:
        key = (use.value, True) if isinstance(use, ValueRef) else (use.routine, False)
        if key not in self._reached:
            self._reached[key] = set()  # a procedure may call itself
            code = bases_of(self._game.values[key[0]]) if key[1] else self._game.routines[key[0]].body
            self._reached[key] = self._numbers_of(code)
        return self._reached[key]


def _numbers_in(text: str, lang: str) -> Iterator[tuple[int, int, int]]:
    """Each with where it starts and its length. Quotes can't disagree, so they don't count."""
    spelt = _SPELT.get(lang, {})
    quoted = [range(quote.start, quote.end) for quote in quotes_in(text)]
    for found in re.finditer(r"\w+", text):
        number = int(found[0]) if found[0].isdecimal() and len(found[0]) < 10 else spelt.get(found[0].lower())
        if number is not None and not any(found.start() in stretch for stretch in quoted):
            yield number, found.start(), len(found[0])


def _part(text: Span, start: int, length: int) -> Span:
    return Span(text.origin, text.start + start, text.start + start + length)
