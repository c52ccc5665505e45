"""The wording of one game, in one language, with its modules applied."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache, cached_property

from rulewright.diagnostics import Span
from rulewright.model.dice import face_text, faces_of
from rulewright.model.expressions import Expr
from rulewright.model.game import Game
from rulewright.model.nouns import Data, Design, Entry, Module, Zone
from rulewright.model.rules import Routine, Rule, Script, Value
from rulewright.model.setup import Setup
from rulewright.model.static import NotStatic
from rulewright.model.types import NUMBER, Base, Type
from rulewright.wording.data import data_in_words
from rulewright.wording.figures import Figures
from rulewright.wording.languages.forms import Noun
from rulewright.wording.lexicon import Lexicon, ref_of
from rulewright.wording.mentions import is_written_figure
from rulewright.wording.planner import (
    LETTERS,
    Cues,
    Discourse,
    plan_keyword,
    plan_part,
    plan_routine,
    plan_rule,
    plan_scoring,
    plan_script,
    plan_start,
    plan_usage,
    plan_value,
    split_condition,
    with_cues_placed,
)
from rulewright.wording.planner.vocabulary import Vocabulary
from rulewright.wording.realiser import Realiser, realise
from rulewright.wording.rich import Paragraph, Ref, Run, Text, capital, clean, plain
from rulewright.wording.tree import Name, NounPhrase, Place, Step, Title, construct
from rulewright.wording.written.measures import measures
from rulewright.wording.written.quotes import Quoter, parameters_of
from rulewright.wording.written.writer import Writer

_LONGEST_PROMPT = 100  # letters
_LINKING_WORD = 2  # letters at most: of, de


class Words:
    def __init__(self, game: Game, setup: Setup, lang: str = "en") -> None:
        self.game = game
        self.setup = setup
        self.lang = lang
        self.lexicon = Lexicon(game, lang)
        self.figures = Figures(game, setup)
        self._grammar = self.lexicon.grammar
        self._writer = Writer(self.lexicon)
        self._vocabulary = Vocabulary(self.lexicon)
        self._cues = Cues(game)
        self._reminder = cache(self._keyword_line)

    @property
    def designs(self) -> Mapping[str, Design]:
        return self.figures.designs

    def for_seat(self, modules: Iterable[str]) -> "Words":
        """The same wording, with the figures of a player who has these modules."""
        seated = Words(self.game, self.setup, self.lang)
        seated.figures = self.figures.for_seat(tuple(modules))
        return seated

    def ref(self, entry: Entry) -> Ref:
        return ref_of(self.game, entry)

    def name(self, entry: Entry, count: int = 1) -> str:
        """As a title. A name that the pack gives to a card, a tile or a board is kept to the letter."""
        noun = self.lexicon.noun(entry)
        name = noun.many if self._grammar.is_plural(count) else noun.one
        return name if self.lexicon.is_title(entry) else capital(name)

    def counted(self, entry: Entry, count: int) -> str:
        """ "28 Building cards"."""
        return self._grammar.counted(count, self.lexicon.noun(entry)).text

    def place(self, zone: Zone) -> str:
        """ "in the deck"."""
        return Realiser(self.lexicon).form(Place("in", NounPhrase(Name(zone), "the", "as named"))).text

    def word(self, word: str) -> str:
        return self.lexicon.word(word).one

    def label(self, key: str, /, **holes: str | int) -> str:
        return self._grammar.label(key, **holes)

    def listed(self, items: Sequence[str], last: str = "and") -> str:
        return self._grammar.listed_text(items, last)

    def data(self, value: Data, type_: Type) -> str:
        return data_in_words(self.lexicon, value, type_)

    def flavor(self, entry: Entry) -> str:
        return clean(self.lexicon.translation(entry).flavor or entry.wording.flavor)

    def field_value(self, design: Design, name: str) -> str:
        """Empty if the design has nothing to show there."""
        field = self.game.nouns.fields[name]
        if field.computed or field.type.base is Base.EFFECT:
            return plain(self.derived(design, name))
        if design.id in self.game.nouns.dice and name in ("faces", "symbols"):
            faces = (face_text(*face, self.word) or "–" for face in faces_of(design))
            return ", ".join(faces) if name == "faces" else ""
        value = self._figures_for(design).field(design, name)
        if value is None or value in ("", (), frozenset()):
            return ""
        if field.type.base is Base.TEXT and isinstance(value, str):
            return value
        return data_in_words(self.lexicon, value, field.type, field.by)

    def card_text(self, design: Design, field: str = "effect") -> Text:
        if field != "effect":
            return () if self.is_told(design, field) else self.derived(design, field)
        keywords = tuple(self._reminder(name, design.fields.get(name)) for name in design.keywords)
        return keywords + (
            self.written(design) or self._start(design) + self._effect(design) + self._scoring(design)
        )

    def printed_text(self, design: Design) -> Text:
        """All of its card text: the effect, and then each other effect after the name of its field."""
        text = self.card_text(design)
        for name in self.other_effects(design):
            heading, more = self.headed_text(design, name)
            text += self._headed(heading, more) if more else ()
        return text

    def other_effects(self, design: Design) -> list[str]:
        """Its effect fields but `effect`, in the order in which the card was written."""
        fields = self.game.nouns.fields
        names = dict.fromkeys([*design.spans, *self.game.nouns.kinds[design.kind].fields])
        return [
            name
            for name in names
            if name != "effect" and name in fields and fields[name].type.base is Base.EFFECT
        ]

    def headed_text(self, design: Design, field: str) -> tuple[str, Text]:
        """Another effect, and its field's name with any condition of use: "Once a turn, if you have …"."""
        entry = self.game.nouns.fields[field]
        heading = self.name(entry)
        if self.is_told(design, field):
            return heading, ()
        condition, steps = split_condition(self.plan(design, field))
        if condition:
            heading = Realiser(self.lexicon).form(construct("and if", a=Title(entry), b=condition)).text
        return heading, realise(self.lexicon, steps)

    def is_told(self, design: Design, field: str) -> bool:
        """Whether a written text stands for this field too, as it does if it says "Arrival:"."""
        name, text = self.name(self.game.nouns.fields[field]), plain(self.written(design))
        return re.search(rf"(?<!\w){re.escape(name)}\W?:", text, re.IGNORECASE) is not None

    def text(self, entry: Entry) -> Text:
        """What the pack wrote about an entry, or else what its code says."""
        if isinstance(entry, Design):
            return self.card_text(entry)
        return self.written(entry) or self.derived(entry)

    def written(self, entry: Entry) -> Text:
        source = self._source(entry)
        if source is None:
            return ()
        own = entry if isinstance(entry, Design) else None
        holes = {name: (letter, Type(Base.TEXT)) for name, letter in self._letters(entry).items()}
        return self._writer.text(source.text, Quoter(self._figures_for(entry), own, holes))

    def derived(self, entry: Entry, field: str = "effect") -> Text:
        """What the code says, whatever the pack wrote."""
        return realise(self.lexicon, self.plan(entry, field))

    def plan(self, entry: Entry, field: str = "effect") -> list[Step]:
        """The same as a tree of clauses, which doesn't depend on the language."""
        discourse = Discourse(self._vocabulary, self._figures_for(entry))
        match entry:
            case Design() if script := self._script(entry, field):
                return plan_script(discourse, script)
            case Routine():
                return plan_routine(discourse, entry)
            case Value():
                return plan_value(discourse, entry)
            case Rule() if self.ref(entry)[0] == "keywords":
                return plan_keyword(discourse, entry)
            case Rule():
                return plan_rule(discourse, entry)
        return []

    def phrase(self, value: Value, part: Expr) -> str:
        """Some of a value's formula as a noun phrase: "your points"."""
        phrase = plan_part(Discourse(self._vocabulary, self._figures_for(value)), value, part)
        return Realiser(self.lexicon).form(phrase).text

    def usage(self, procedure: Routine) -> str:
        """A title in the words that other rules use for it: "Deal X damage to a character"."""
        steps = plan_usage(Discourse(self._vocabulary, self._figures_for(procedure)), procedure)
        return plain(realise(self.lexicon, steps)).removesuffix(".")

    def reason(self, span: Span) -> str:
        """Why the condition that stands there refuses a move. Empty if none stands there."""
        claim = self._cues.plan_reason(Discourse(self._vocabulary, self.figures), span)
        return plain(realise(self.lexicon, [claim])) if claim else ""

    def prompt(self, span: Span) -> str:
        """What the choice that stands there is for: "Burn a card from your hand". Empty if that is long."""
        question = self._cues.plan_prompt(Discourse(self._vocabulary, self.figures), span)
        text = capital(Realiser(self.lexicon).form(question).text).rstrip(",") if question else ""
        return text if len(text) <= _LONGEST_PROMPT else ""

    def time(self, span: Span) -> str:
        """How long the duration that stands there lasts, or when the delay is due."""
        phrase = self._cues.plan_time(Discourse(self._vocabulary, self.figures), span)
        return Realiser(self.lexicon).form(phrase).text if phrase else ""

    def credits(self) -> str:
        return clean(self.lexicon.translation(self.game.nouns.about).flavor or self.game.nouns.credits)

    def is_figure(self, value: Value) -> bool:
        """Whether a value is a named number, or a list of them, that is written as such."""
        return is_written_figure(value) and bool(self.figure(value))

    def figure(self, value: Value) -> str:
        """A value without parameters as it stands before play, or nothing if only play decides it."""
        try:
            return self.data(self._figures_for(value).usual(value.id), value.type)
        except NotStatic:
            return ""

    def amount(self, value: Value) -> str:
        """A figure to stand beside the value's name, with its unit unless that name already says it."""
        figure, unit = self.figure(value), self._measures.get(value.id)
        if not figure or unit is None:
            return figure
        said = {word for word in f"{unit.one} {unit.many}".casefold().split() if len(word) > _LINKING_WORD}
        if not said.isdisjoint(self.name(value).casefold().split()):
            return figure
        data = self._figures_for(value).usual(value.id)
        counts = [n for n in (data if isinstance(data, tuple) else (data,)) if type(n) is int]
        amounts = [self._grammar.counted(count, unit).text for count in counts]
        if not unit.is_symbol:  # 1, 2 and 3 points, but $1, $2 and $3
            amounts[:-1] = map(self._grammar.number, counts[:-1])
        return self.listed(amounts) or figure

    def citation(self, ref: str) -> str:
        return clean(self.lexicon.cited(ref))

    @cached_property
    def _measures(self) -> dict[str, Noun]:
        counters = self.game.nouns.counters
        paid_in = {name: counters[counter] for name, (counter, _) in self.figures.units.items()}
        shown = {
            name: self.lexicon.noun(counter)
            for name, counter in paid_in.items()
            if counter.shown and not counter.by
        }
        return shown | measures(self.lexicon)

    def _figures_for(self, entry: Entry) -> Figures:
        modules = self.game.nouns.modules
        needs = {*entry.needs, entry.id} if isinstance(entry, Module) else entry.needs
        own = tuple(name for name in sorted(needs) if modules[name].per_player)
        return self.figures.for_seat(own) if own else self.figures

    def _source(self, entry: Entry) -> Span | None:
        """A translated text goes with its original when a module changes the effect."""
        original = self.lexicon.original(entry).text
        if original is None and isinstance(entry, Design) and self.game.nouns.designs[entry.id].wording.text:
            return None
        return self.lexicon.translation(entry).text or original

    def _headed(self, name: str, text: Text) -> Text:
        heading = Run(self.label("heading", name=name), "strong"), Run(" ")
        return replace(text[0], runs=(*heading, *text[0].runs)), *text[1:]

    def _effect(self, design: Design) -> Text:
        """It says when it happens, on a piece that stays in play and whose other effects have headings."""
        text, script = self.derived(design), self._script(design, "effect")
        if text and script and script.body and self._vocabulary.acts_when_played(script.this.type):
            return self._headed(self.label("when_played"), text)
        return text

    def _start(self, design: Design) -> Text:
        return realise(self.lexicon, plan_start(Discourse(self._vocabulary, self.figures), design))

    def _scoring(self, design: Design) -> Text:
        return realise(self.lexicon, plan_scoring(Discourse(self._vocabulary, self.figures), design))

    def _letters(self, entry: Entry) -> dict[str, str]:
        """What stands for each parameter, where an entry is described in general."""
        return dict(zip(parameters_of(entry), LETTERS, strict=False))

    def _keyword_line(self, name: str, number: Data) -> Paragraph:
        keyword = self.game.keywords[name]
        title = self.name(keyword) + (f" {number}" if keyword.takes else "")
        if source := self._source(keyword):
            holes = dict.fromkeys(self._letters(keyword), (number, NUMBER))
            reminder = self._writer.text(source.text, Quoter(self.figures, None, holes))
        else:
            steps = plan_keyword(Discourse(self._vocabulary, self.figures), keyword, number)
            reminder = realise(self.lexicon, steps)
        runs = [Run(title, "keyword", ("keywords", name), keyword.icon)]
        for index, part in enumerate(reminder):
            runs.append(Run(" " if index else " (", "reminder"))
            runs += map(_as_reminder, part.runs)
        return Paragraph((*runs, Run(")", "reminder")) if reminder else tuple(runs))

    def _script(self, design: Design, field: str) -> Script | None:
        current = {
            name: script
            for name, scripts in self.game.scripts.items()
            for script in scripts.get(design.id, ())
            if script.needs <= {*self.setup.modules}
        }
        return with_cues_placed(self._vocabulary, current).get(field)


def _as_reminder(run: Run) -> Run:
    return run if run.style == "icon" else Run(run.text, "reminder", bold=run.bold)
