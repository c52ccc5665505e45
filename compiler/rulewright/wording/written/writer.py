"""A pack's own texts, with their quotes worked out and their icons found."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property

from rulewright.model.nouns import Entry
from rulewright.model.quotes import quotes_in
from rulewright.wording.data import data_in_words
from rulewright.wording.lexicon import Lexicon, ref_of
from rulewright.wording.markup import read_markup
from rulewright.wording.rich import Run, Text, capital, clean, mark, paragraph, visible
from rulewright.wording.written.quotes import QuoteError, Quoter

_ICON = re.compile(r"(?:(\d+) ?)?\[(\w+)\]")
_UNIT = re.compile(r"\s?[%$€](?![\d{])")
_CURRENCIES = ("$", "€", "£")
_LATER_FIGURE = re.compile(r"(?<= )(?=\d)")


class Writer:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._game = lexicon.game

    def text(self, source: str, quoter: Quoter) -> Text:
        parts = read_markup(self._lexicon.grammar.typeset(clean(source)))
        return tuple(replace(part, runs=tuple(self._filled(part.runs, quoter))) for part in parts)

    def _filled(self, runs: Iterable[Run], quoter: Quoter) -> Iterator[Run]:
        for run in runs:
            for piece in paragraph(self._marked(run.text, quoter)).runs:
                yield replace(piece, bold=run.bold, italic=run.italic)

    def _marked(self, source: str, quoter: Quoter) -> str:
        """Marked text. Only what the designer wrote is searched, never what a quote brings in."""
        parts: list[str] = []
        done = 0
        for quote in quotes_in(source):
            try:
                data, type_ = quoter.figure(quote.term)
            except QuoteError:
                continue
            words = clean(data_in_words(self._lexicon, data, type_))
            if isinstance(data, tuple) and source[: quote.start].endswith(_CURRENCIES):
                words = _LATER_FIGURE.sub(source[quote.start - 1], words)  # $3, $4 and $5
            origin = quoter.source(quote.term)
            is_doubtful = origin and origin.status in ("assumed", "ruling")
            parts.append(self._decorated(source[done : quote.start], parts))
            unit = _UNIT.match(source, quote.end)  # a figure's mark goes after its unit
            done = unit.end() if unit else quote.end
            words += source[quote.end : done]
            parts.append(mark(words, "plain", status=origin.status) if origin and is_doubtful else words)
        return "".join([*parts, self._decorated(source[done:], parts)])

    def _decorated(self, text: str, before: list[str]) -> str:
        quoted = visible(before[-1]) if before and text.lstrip().startswith("[") else ""
        if self._keywords:
            text = self._keyword_names.sub(lambda m: self._lexicon.link(self._keywords[m[0]], m[0]), text)
        return _ICON.sub(
            lambda found: self._icon(found, found[1] or (quoted if found.start() < 2 else "")), text
        )

    def _icon(self, found: re.Match[str], count: str) -> str:
        entry = self._icons.get(found[2])
        if entry is None:
            return found[0]
        noun = self._lexicon.noun(entry)
        plural = self._lexicon.grammar.is_plural(int(count)) if count.isdecimal() else found[2].endswith("s")
        icon = mark(noun.form(plural).text, "icon", ref_of(self._game, entry), entry.icon)
        return found[0][: found.start(2) - found.start() - 1] + icon

    @cached_property
    def _icons(self) -> Mapping[str, Entry]:
        """By id, by the singular of a counter's id, and by the name of the icon itself."""
        nouns = self._game.nouns
        sections = (
            nouns.designs,
            nouns.zones,
            nouns.kinds,
            nouns.fields,
            nouns.words,
            self._game.keywords,
            nouns.counters,
        )
        entries = [entry for section in sections for entry in section.values()]
        found: dict[str, Entry] = {entry.icon: entry for entry in entries if entry.icon}
        found |= {name.removesuffix("s"): counter for name, counter in nouns.counters.items()}
        return found | {entry.id: entry for entry in entries}

    @cached_property
    def _keywords(self) -> Mapping[str, Entry]:
        return {capital(self._lexicon.noun(entry).one): entry for entry in self._game.keywords.values()}

    @cached_property
    def _keyword_names(self) -> re.Pattern[str]:
        names = sorted(self._keywords, key=len, reverse=True)
        return re.compile(rf"(?<![\w\[])(?:{'|'.join(map(re.escape, names))})(?!\w)")
