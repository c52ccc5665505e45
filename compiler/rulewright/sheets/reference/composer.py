"""Turns wording into the document's spans: icons, colours, cross-links, and the marks of stand-ins."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property

from rulewright.diagnostics import Report
from rulewright.model.nouns import Design, Entry, Source
from rulewright.model.rules import Routine, Value
from rulewright.sheets.icons import with_named_icons
from rulewright.sheets.marks import MARKS
from rulewright.sheets.reference.document import Heading, Item, Line, Lines, Span, Spans
from rulewright.theme import Theme
from rulewright.theme.colors import make_readable
from rulewright.theme.pictures import Picture
from rulewright.wording import Run, Text, Words, plain
from rulewright.wording.markup import read_markup
from rulewright.wording.planner import LETTERS
from rulewright.wording.rich import Ref
from rulewright.wording.written.translations import is_foreign_title

_LONGEST_NAME = 5  # words
_MOST_NAMED = 5  # in a warning


class Composer:
    """With a `focus`, the chapters only have what those modules bring or change."""

    def __init__(
        self, words: Words, theme: Theme, report: Report, focus: frozenset[str] = frozenset()
    ) -> None:
        self.focus = focus
        self.words = words
        self.theme = theme
        self.game = words.game
        self.nouns = words.game.nouns
        self.label = words.label
        self.modules = theme.modules
        self.marks_used: set[str] = set()
        self.report = report
        self._untranslated: dict[str, Entry] = {}
        self._linked: set[Ref] = set()

    def focused_on(self, modules: frozenset[str]) -> "Composer":
        """It reports nothing, since it only repeats parts of the whole."""
        return Composer(self.words, self.theme, Report(), modules)

    def section(self, label: str) -> Heading:
        return replace(self.chapter(label), level=2)

    def chapter(self, label: str, anchor: Ref | None = None) -> Heading:
        self.start_section()
        return Heading(1, (Span(self.label(label)),), anchor or ("chapters", label), self.theme.accent)

    def start_section(self) -> None:
        """A name is linked where a section first mentions it. More links would only be noise."""
        self._linked.clear()

    def is_on(self, entry: Entry) -> bool:
        return entry.needs <= self.modules

    def is_own(self, entry: Entry) -> bool:
        """Whether it is on, and within the focus."""
        if not self.focus or not self.is_on(entry):
            return self.is_on(entry)
        revisions = self.nouns.revisions.get(entry.id, ()) if isinstance(entry, Design) else ()
        changers = {revision.module for revision in revisions if revision.needs <= self.modules}
        return not self.focus.isdisjoint(entry.needs | changers)

    def mark(self, source: Source | None, unless: Source | None = None) -> Spans:
        """`unless` is the source of the whole, whose own mark already covers its parts."""
        return self._mark_for(source.status if source else "", unless)

    def icon(self, entry: Entry) -> Picture | None:
        theme = self.theme
        if isinstance(entry, Design):
            return theme.icon(theme.design_icon(entry), make_readable(theme.design_color(entry)))
        return theme.icon(theme.icon_name(entry), make_readable(theme.given_color(entry) or theme.accent))

    def title(self, entry: Entry, count: int = 1, *, icon: bool = False) -> Spans:
        name = self._name_for(entry, count)
        self._check_glyphs(entry, name)
        return (Span(name, "bold", icon=self.icon(entry) if icon else None), *self.mark(entry.source))

    def count_name(self, entry: Entry, count: int = 2) -> str:
        """Of a counter. A currency sign alone is no name."""
        name = self.words.name(entry, count)
        is_sign = len(name) == 1 and unicodedata.category(name) == "Sc"
        return self.label("ref_money", symbol=name) if is_sign else name

    def figure(self, value: Value) -> Spans:
        """ "Hand size: 5 cards"."""
        name = self.label("heading", name=self.words.name(value))
        mark = self.mark(self.words.figures.source_of(value))
        return Span(name + " "), Span(self.words.amount(value), "bold"), *mark

    def report_untranslated(self) -> None:
        """One warning for the titles so far that aren't in the language of the rest."""
        if self._untranslated:
            names, lang = list(self._untranslated), self.words.lang
            listed = ", ".join(f"“{name}”" for name in names[:_MOST_NAMED])
            more = f" and {len(names) - _MOST_NAMED} more" if len(names) > _MOST_NAMED else ""
            message = f"The reference in `{lang}` has titles in another language: {listed}{more}."
            hint = f"Give each a `name` in lang/{lang}.yaml."
            self.report.warning("missing-translation", message, self._untranslated[names[0]].span, hint)

    def link(self, entry: Entry) -> Span:
        return Span(self._name_for(entry), link=self.words.ref(entry))

    def _name_for(self, entry: Entry, count: int = 1) -> str:
        """A procedure goes by the words that other rules use for it, unless the pack wrote it up by name."""
        is_written_up = entry.wording.name and entry.wording.text
        if isinstance(entry, Routine) and self.words.lexicon.phrase(entry) and not is_written_up:
            return self.words.usage(entry)
        name = self.words.name(entry, count)
        if is_foreign_title(self.words.lexicon, entry):
            self._untranslated.setdefault(name, entry)
        return name

    def module_tag(self, entry: Entry) -> Spans:
        """The name of the module that brings an entry, in its colour."""
        if entry.module is None:
            return ()
        link = self.link(self.nouns.modules[entry.module])
        return (replace(link, style="quiet", color=self.theme.module_color(entry.module)),)

    def text(self, entry: Entry) -> Lines:
        return self.lines(self.words.text(entry), entry)

    def item(self, entry: Entry, *, is_action: bool = False) -> Item:
        name, *marks = self.title(entry, icon=True)
        if (keyword := self.game.keywords.get(entry.id)) is entry and keyword and keyword.takes:
            name = replace(name, text=f"{name.text} {LETTERS[0]}")  # as its text calls the number
        return Item((name, *marks), self.text(entry), self.words.ref(entry), is_action)

    def lines(self, text: Text, about: Entry) -> Lines:
        self._check_glyphs(about, plain(text))
        self._linked.add(self.words.ref(about))
        return tuple(Line(tuple(self._emphasise_runs(part.runs, about)), part.depth) for part in text)

    def marked_up(self, source: str, about: Entry) -> Lines:
        """A designer's text in which nothing is quoted: a field of the type `text`."""
        return self.lines(read_markup(source), about)

    def _emphasise_runs(self, runs: Iterable[Run], about: Entry) -> Iterator[Span]:
        for whole in runs:
            for run in with_named_icons(whole, self.theme):
                yield from (_with_emphasis(span, run) for span in self._spans_of(run, about))

    def _mark_for(self, status: str, unless: Source | None) -> Spans:
        if status not in MARKS or (unless and unless.status == status):
            return ()
        self.marks_used.add(status)
        return (Span(MARKS[status], "mark"),)

    def _spans_of(self, run: Run, about: Entry) -> Iterator[Span]:
        entry = self.theme.entries.get(run.ref[1]) if run.ref else None
        if run.style in ("icon", "unit", "keyword"):
            icon = self.icon(entry) if entry else None
            if run.ref is None:  # it is called by the theme's name for it
                icon = self.theme.icon(run.icon, make_readable(self.theme.accent))
            is_icon = run.style == "icon" and icon is not None
            link = None if run.style == "unit" else run.ref
            yield Span(run.text, "bold" if run.style == "keyword" else "plain", link, icon, is_icon)
        elif run.style in ("reminder", "strong"):
            yield Span(run.text, "italic" if run.style == "reminder" else "bold")
        elif run.style == "plain" and not run.status:
            yield from self._cross_linked(run.text)
        else:
            yield Span(run.text, link=run.ref)
            yield from self._mark_for(run.status, about.source)

    def _cross_linked(self, text: str) -> Iterator[Span]:
        """Link the first mention of each design and term."""
        words, done = list(re.finditer(r"\w+", text)), 0
        for index, word in enumerate(words):
            if word.start() < done or word[0] not in self._first_words:
                continue
            for last in reversed(words[index : index + _LONGEST_NAME]):
                name = text[word.start() : last.end()]
                if ref := self._names.get(name):
                    yield Span(text[done : word.start()])
                    yield Span(name, link=None if ref in self._linked else ref)
                    self._linked.add(ref)
                    done = last.end()
                    break
        yield Span(text[done:])

    @cached_property
    def _names(self) -> dict[str, Ref]:
        """Cards are left out: their names are too often plain words, and a rule seldom means one."""
        entries: list[Entry] = [kind for kind in self.nouns.kinds.values() if kind.id != kind.family]
        entries += [value for value in self.game.values.values() if value.wording.text]
        entries += [design for design in self.words.designs.values() if design.family in ("tile", "board")]
        nouns = ((self.words.lexicon.noun(entry), self.words.ref(entry)) for entry in entries)
        return {name: ref for noun, ref in nouns for name in (noun.many, noun.one)}

    @cached_property
    def _first_words(self) -> set[str]:
        return {found[0] for name in self._names if (found := re.match(r"\w+", name))}

    def _check_glyphs(self, entry: Entry, text: str) -> None:
        """A design is checked when its own face is printed."""
        if not isinstance(entry, Design):
            for character in self.theme.body.missing(text):
                message = f"The font has no “{character}” (U+{ord(character):04X}), which `{entry.id}` uses."
                self.report.warning(
                    "missing-glyph", message, entry.span, "Choose another font in theme.yaml."
                )


def _with_emphasis(span: Span, run: Run) -> Span:
    if span.style == "mark":
        return span
    is_bold, is_italic = run.bold or span.style == "bold", run.italic or span.style == "italic"
    if is_bold:
        return replace(span, style="bold italic" if is_italic else "bold")
    return replace(span, style="italic") if is_italic else span


def line(*spans: Span | str) -> Lines:
    return (Line(tuple(Span(span) if isinstance(span, str) else span for span in spans)),)


def separated(groups: Iterable[Spans]) -> Spans:
    return tuple(span for group in groups for span in (Span("\N{NO-BREAK SPACE}· "), *group))[1:]
