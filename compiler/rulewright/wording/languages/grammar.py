"""What the languages share: nouns, phrases, and patterns that agree with what fills them."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from importlib.resources import files
from typing import Literal, TypeAlias

import yaml

from rulewright.wording.rich import capital, visible

VerbForm: TypeAlias = Literal["infinitive", "you", "third"]
_HOLE = re.compile(r"\{(\w+)(?::([^{}]*))?\}")


@dataclass(frozen=True, slots=True)
class Phrase:
    """Some words, with what a verb or an adjective needs to agree with them."""

    text: str
    plural: bool = False
    feminine: bool = False
    you: bool = False

    def saying(self, text: str) -> "Phrase":
        return replace(self, text=text)


@dataclass(frozen=True, slots=True)
class Noun:
    one: str
    many: str
    feminine: bool = False
    mass: bool = False  # wood, pollution

    @property
    def is_symbol(self) -> bool:
        """True for a unit such as $ or %."""
        return len(self.one) == 1 and not self.one.isalnum()

    def form(self, plural: bool = False) -> Phrase:
        return Phrase(self.many if plural else self.one, plural and not self.mass, self.feminine)


class Grammar(ABC):
    """One language. Its sentence patterns are in `<code>.yaml`, which explains their notation."""

    code: str
    determiners: tuple[str, ...]
    linking_words: str  # a pattern for prepositions
    places: str  # a pattern for the prepositions of place
    shared_verbs: str  # a pattern for the verbs that two clauses can share: "it is a shop or a factory"

    def say(self, key: str, /, **holes: Phrase | str | int) -> str:
        return self.fill(self.typeset(phrasebook(self.code)["patterns"][key]), holes)

    def knows(self, key: str) -> bool:
        return key in phrasebook(self.code)["patterns"]

    def label(self, key: str, /, **holes: Phrase | str | int) -> str:
        return self.fill(self.typeset(phrasebook(self.code)["labels"][key]), holes)

    def has_noun(self, key: str) -> bool:
        return key in phrasebook(self.code)["nouns"]

    def noun(self, key: str) -> Noun:
        """One of the nouns that every game has, such as `player`."""
        name, _, gender = phrasebook(self.code)["nouns"][key].partition(", ")
        return Noun(name, self.plural(name), gender == "f")

    def det(self, key: str, noun: Phrase, /, **holes: Phrase | str | int) -> Phrase:
        """A pattern around a noun `n`, which still decides the agreement of the whole."""
        return noun.saying(self.say(key, n=noun, **holes))

    def fill(self, pattern: str, holes: Mapping[str, Phrase | str | int]) -> str:
        """Braces that name no hole stay as they are, and what fills a hole is never filled again."""
        text, end = "", len(pattern)
        for hole in reversed(list(_HOLE.finditer(pattern))):
            if hole[1] in holes:
                value = holes[hole[1]]
                phrase = value if isinstance(value, Phrase) else self._phrase(value)
                text = self._glued(pattern[hole.end() : end], text)
                text = self._glued(phrase.text if hole[2] is None else _agreeing(hole[2], phrase), text)
                end = hole.start()
        return self._glued(pattern[:end], text)

    def listed(self, items: Sequence[str], last: str = "and") -> str:
        if len(items) < 2:
            return "".join(items)
        return self.say(last, a=", ".join(items[:-1]), b=items[-1])

    def joined(self, clauses: Sequence[str], last: str) -> str:
        """Like `listed`, but a subject, verb and place that all the clauses share are said once."""
        start = re.match(rf".*? (?:{self.shared_verbs}) (?!not |no |pas )", clauses[0])
        if start and all(re.match(re.escape(start[0]) + "(?!not |no |pas )", each) for each in clauses):
            rests = [each[start.end() :] for each in clauses]
            place = re.search(rf" (?:{self.places}) \w+ \w+$", rests[0])
            if place and all(each.endswith(place[0]) for each in rests):
                rests[:-1] = [each.removesuffix(place[0]) for each in rests[:-1]]
            return start[0] + self.listed(rests, last)
        return self.listed(clauses, last)

    def sentence(self, clause: str) -> str:
        clause = clause.rstrip(",")
        return capital(clause) + ("" if visible(clause).endswith((".", "!", "?", ":")) else ".")

    def number(self, value: int) -> str:
        return str(value).replace("-", "−")

    def counted(self, count: int, noun: Noun) -> Phrase:
        form = noun.form(self.is_plural(count))
        if noun.is_symbol:
            return self.det("percentage" if noun.one == "%" else "money", form, count=count)
        return self.det("counted mass" if noun.mass else "counted", form, count=count)

    def _phrase(self, value: str | int) -> Phrase:
        return Phrase(value) if isinstance(value, str) else Phrase(self.number(value), self.is_plural(value))

    def _glued(self, left: str, right: str) -> str:
        if left.endswith(" ") and right:
            return self.glue(left, right) if left.strip() else left + right
        if right.startswith(" ") and left.isalpha():  # an article that agreement chose
            return self.glue(left + " ", right[1:])
        return left + right

    def typeset(self, text: str) -> str:
        """Keep punctuation from starting a line, in a language that puts a space before it."""
        return text

    def loosen(self, phrase: str, hole: str) -> str:
        """Reword a pack's phrase so that a hole meant for one word can take a description."""
        return phrase

    def unnumber(self, phrase: str, hole: str) -> str:
        """Drop "column" from "on column {n}", where the hole will say "that column"."""
        return re.sub(
            rf"(?<= )(?:(?:le|la|the) |l’)?(?!{self.linking_words})\w+ (?=\{{{hole}\}}(?:$| (?:of|de) ))",
            "",
            phrase,
        )

    def is_determined(self, name: str) -> bool:
        """Whether a name brings its own article."""
        return name.partition(" ")[0] in self.determiners

    def ends_in_determiner(self, text: str) -> bool:
        return text.endswith(" ") and text.split()[-1] in self.determiners

    @abstractmethod
    def is_predicate(self, name: str) -> bool:
        """Whether a name starts with a verb: "has moved"."""

    @abstractmethod
    def is_clause(self, name: str) -> bool:
        """Whether a name is a whole clause: "hearts are broken"."""

    @abstractmethod
    def glue(self, left: str, right: str) -> str:
        """Join two pieces, the first ending in a space, with the changes that their meeting causes."""

    @abstractmethod
    def is_plural(self, count: int) -> bool: ...

    @abstractmethod
    def plural(self, name: str) -> str: ...

    @abstractmethod
    def read_noun(self, name: str, plural: str = "", gender: str = "") -> Noun:
        """A pack's name for something, with whatever it left out worked out."""

    @abstractmethod
    def read_phrase(self, text: str) -> Phrase:
        """A noun with its article, such as a value's `phrase`."""

    @abstractmethod
    def reads_as_plural(self, noun: Noun) -> bool:
        """Whether a name is plural as it stands: "discards"."""

    @abstractmethod
    def relative(self, gapped: str, is_person: bool) -> str | None:
        """Turn a clause about `GAP` into a relative clause, if that is simple."""

    @abstractmethod
    def addresses_you(self, text: str) -> bool: ...

    @abstractmethod
    def adjective(self, word: str, noun: Phrase) -> str: ...

    @abstractmethod
    def conjugate(self, order: str, form: VerbForm) -> str:
        """Put an order such as "draw a card" into another form."""

    @abstractmethod
    def as_order(self, name: str) -> str | None:
        """An action's name as an order, if it starts with a verb."""

    @abstractmethod
    def negate(self, clause: str) -> str:
        """Negate a pack's own phrase, whose holes are still open."""

    @abstractmethod
    def as_theirs(self, order: str) -> str:
        """Swap "your" for "their" in a pack's own phrase."""

    @abstractmethod
    def agreed(self, clause: str, subject: Phrase) -> str:
        """Make the verb agree in a pack's own clause that starts with a hole for its subject."""

    @abstractmethod
    def is_surface(self, name: str) -> bool:
        """Whether things lie on a place of this name, rather than in it."""


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


def _agreeing(forms: str, phrase: Phrase) -> str:
    choices = forms.split("|")
    if len(choices) == 4:
        return choices[2 * phrase.plural + phrase.feminine]
    return choices[-1] if phrase.you else choices[phrase.plural]


@cache
def phrasebook(code: str) -> dict[str, dict[str, str]]:
    source = (files("rulewright.wording.languages") / f"{code}.yaml").read_text(encoding="utf-8")
    book: dict[str, dict[str, str]] = yaml.load(source, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    return book
