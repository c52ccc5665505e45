"""What the languages share: a phrasebook of patterns, and the joining of words.

    english.say("a", n=english.read_noun("event").form()).text  # "an event"

Each language reads a pack's names and phrases into nouns and verbs, and bends those. Nothing reads a
sentence once it is made: only two neighbouring words are ever looked at, as they meet.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache, lru_cache, partial
from importlib.resources import files

import yaml

from rulewright.wording.languages.forms import SPACE, Form, Negation, Noun, Predicate, Sentence, Verb, words
from rulewright.wording.rich import Run, capital
from rulewright.wording.tree import Mood

HOLE = re.compile(r"\{(\w+)(?::([^{}]*))?\}")
COUNTED_HOLE = re.compile(r"\{(?P<number>\w+)\} (?P<new>new |nouve\S+ )?\{(?P<thing>\w+)\}")  # {n} new {sort}
OPTIONAL = re.compile(r"\[([^][]*\{\w+\}[^][]*)\]")  # [ with {source}], which the card itself needn't say
TIMES = "times"  # the hole for how many times in a row a procedure is done
_COMMA = Run(",")


class Grammar(ABC):
    """One language. Its patterns are in `<code>.yaml`, which explains their notation."""

    code: str
    articles: tuple[str, ...]  # the definite ones
    determiners: tuple[str, ...]
    linking_words: str  # a regular expression for prepositions
    of: str
    says_source_first = False  # "a card from the market costing 3", and not "costing 3 from the market"
    puts_long_object_last = False  # "put into your hand a card from the market costing 3"

    def __init__(self) -> None:
        self.pattern = cache(partial(self._look_up, "phrases"))
        self.verb = cache(lambda key: self.read_infinitive(self._look_up("verbs", key)))
        self._agreement_of = lru_cache(maxsize=1024)(self.read_agreement)

    # The phrasebook

    def _look_up(self, section: str, key: str) -> str:
        return self.typeset(phrasebook(self.code)[section][key])

    def say(self, key: str, /, **holes: Form | str | int) -> Form:
        """A phrase that agrees as its hole `n` does, or else as its pattern reads."""
        if isinstance(head := holes.get("n"), Form):
            return self.fill(self.pattern(key), holes).agreeing_as(head)
        return self.fill_noun(self.pattern(key), holes)

    def label(self, key: str, /, **holes: str | int) -> str:
        return self.fill(self._look_up("labels", key), holes).text

    def has_noun(self, key: str) -> bool:
        return key in phrasebook(self.code)["nouns"]

    def noun(self, key: str) -> Noun:
        """One of the nouns that every game has, such as `player`."""
        name, _, gender = phrasebook(self.code)["nouns"][key].partition(", ")
        return Noun(name, self.plural(name), gender == "f")

    # Joining words

    def fill(self, pattern: str, holes: Mapping[str, Form | str | int]) -> Form:
        """Braces that name no hole stay as they are, and what fills a hole is never filled again."""
        parts, done = [], 0
        for hole in HOLE.finditer(pattern):
            if hole[1] in holes:
                parts += [words(pattern[done : hole.start()]), self._filling(holes[hole[1]], hole[2])]
                done = hole.end()
        return self.join(*parts, words(pattern[done:]))

    def fill_noun(self, pattern: str, holes: Mapping[str, Form | str | int]) -> Form:
        return self.fill(pattern, holes).agreeing_as(self._agreement_of(pattern))

    def join(self, *parts: Form) -> Form:
        """From the right, since an article changes with the word after it, and a preposition with that."""
        tokens: tuple[Run, ...] = ()
        for part in reversed(parts):
            tokens = self._joined(part.tokens, tokens)
        return Form(tokens)

    def listed(self, items: Sequence[Form], last: str = "and") -> Form:
        if len(items) < 2:
            return items[0] if items else Form()
        separated = [part for item in items[:-1] for part in (words(", "), item)][1:]
        return replace(self.say(last, a=self.join(*separated), b=items[-1]), plural=last == "and")

    def listed_text(self, items: Sequence[str], last: str = "and") -> str:
        return self.listed([Form((Run(item),)) for item in items], last).text

    def number(self, value: int) -> str:
        return str(value).replace("-", "−")

    def counted(self, count: int | str, noun: Noun, form: Form | None = None) -> Form:
        """So many of a noun. `form` is the noun as it is to be printed, if there is more to it."""
        form = form or noun.form(isinstance(count, str) or self.is_plural(count))
        if noun.is_symbol:
            key = "percentage" if noun.one == "%" else "money"
            return replace(self.say(key, n=form, count=count), plural=False)
        return self.say("counted mass" if noun.mass else "counted", n=form, count=count)

    def name(self, text: str) -> Form:
        """A name is one token, which joining leaves alone, apart from an article that it brings."""
        if not self.is_determined(text) or " " not in text:
            return Form((Run(text),))
        article, _, rest = text.partition(" ")
        return Form((Run(article), SPACE, Run(rest)))

    def without_article(self, form: Form) -> Form:
        first, *rest = form.tokens or (SPACE,)
        if first.text in self.articles and rest[:1] == [SPACE]:
            return replace(form, tokens=tuple(rest[1:]))
        if first.text.startswith("l’"):
            return replace(
                form, tokens=(replace(first, text=first.text[2:]), *rest) if first.text[2:] else tuple(rest)
            )
        return form

    def _filling(self, value: Form | str | int, option: str | None) -> Form:
        if isinstance(value, int):
            value = Form((Run(self.number(value)),), self.is_plural(value))
        elif isinstance(value, str):
            value = self.name(value) if value else Form()
        if option is None:
            return value
        if option == "bare":
            return self.without_article(value)
        if option == "capitals":
            joints = {self.pattern(key).format(a="", b="").strip() for key in ("and", "or")}
            return Form(tuple(run if run.text in joints else _capitalised(run) for run in value.tokens))
        if option == "sentence":
            return Form((_capitalised(value.tokens[0]), *value.tokens[1:]))
        forms = option.split("|")
        return words(forms[2 * value.plural + value.feminine] if len(forms) == 4 else forms[value.plural])

    def _joined(self, left: tuple[Run, ...], right: tuple[Run, ...]) -> tuple[Run, ...]:
        if left[-1:] == (SPACE,) and right:
            left, right = left[:-1], (SPACE, *right)
        if not left or not right:
            return left + right
        if left[-1] == _COMMA and right[0].text.lstrip()[:1] in (",", ".", ":", ")"):
            return left[:-1] + right  # an aside's closing comma gives way to other punctuation
        if right[0] == SPACE and right[1:] and left[-1].style == "plain":
            return left[:-1] + self.meet(left[-1].text, right[1:])
        return left + right

    @abstractmethod
    def meet(self, word: str, following: tuple[Run, ...]) -> tuple[Run, ...]:
        """A word and those that follow it, with the elision or contraction that their meeting causes."""

    def typeset(self, text: str) -> str:
        """Keep punctuation from starting a line, in a language that puts a space before it."""
        return text

    # Bending words

    @abstractmethod
    def is_plural(self, count: int) -> bool: ...

    @abstractmethod
    def plural(self, name: str) -> str: ...

    @abstractmethod
    def adjective(self, word: str, noun: Form) -> str: ...

    @abstractmethod
    def conjugate(
        self, predicate: Predicate, subject: Form, mood: Mood, negation: Negation, pronoun: Form | None = None
    ) -> str:
        """The predicate as a pattern. A `pronoun` is what fills its hole `object`."""

    @abstractmethod
    def in_the_past(self, predicate: Predicate, subject: Form, object: Form | None) -> Predicate:
        """`object` is the direct one, if it is read before the verb."""

    @abstractmethod
    def participle(self, verb: Verb, noun: Form) -> str: ...

    def for_one(self, word: str) -> str:
        """A word that followed a plural noun, to follow a singular one."""
        return word

    def passive(self, verb: Verb, rest: str, subject: Form) -> Predicate:
        ((be, _),) = self.verb("is")
        return ((be, f" {self.participle(verb, subject)}{rest}"),)

    def with_indirect_pronoun(self, predicate: Predicate, hole: str, thing: Form) -> Predicate:
        """Where "to {hole}" is a pronoun, in a language that joins that to the verb."""
        return predicate

    def they(self, person: Form) -> Form:
        """The pronoun for a player who is the subject."""
        return self.say("it as subject", n=person)

    @abstractmethod
    def impersonal_subject(self, object: Form) -> Form:
        """The "there" of "there are 2 cards"."""

    # Reading a pack's names and phrases

    @abstractmethod
    def read_noun(self, name: str, plural: str = "", gender: str = "") -> Noun:
        """A pack's name for something, with whatever it left out worked out."""

    @abstractmethod
    def read_agreement(self, pattern: str) -> Form:
        """The number and gender of a noun with its article: "the sides of {board}"."""

    @abstractmethod
    def read_infinitive(self, pattern: str) -> Predicate:
        """A verb of the phrasebook."""

    @abstractmethod
    def read_order(self, pattern: str) -> Predicate:
        """A procedure's phrase: "draw {n} card(s)"."""

    @abstractmethod
    def read_deed(self, name: str) -> Predicate | None:
        """An action's name, if it starts with a verb: "Play a card"."""

    @abstractmethod
    def read_sentence(self, pattern: str) -> Sentence | None:
        """A yes-or-no phrase, if its verb can be found: "{tile} fits on your board"."""

    @abstractmethod
    def reads_as_plural(self, noun: Noun) -> bool:
        """Whether a name is plural as it stands: "discards"."""

    @abstractmethod
    def is_predicate(self, name: str) -> bool:
        """Whether a name starts with a verb: "has moved"."""

    @abstractmethod
    def is_clause(self, name: str) -> bool:
        """Whether a name is a whole clause: "gates are open"."""

    @abstractmethod
    def is_surface(self, name: str) -> bool:
        """Whether things lie on a place of this name, rather than in it."""

    @abstractmethod
    def addresses_you(self, pattern: str) -> bool: ...

    def is_determined(self, name: str) -> bool:
        """Whether a name brings its own article."""
        return name.partition(" ")[0] in self.determiners

    def without_object(self, predicate: Predicate) -> Verb | None:
        """The verb of "play a card", which can take another object. None for "pay with a gem"."""
        (verb, rest), *others = predicate
        is_plain = (
            not others and not re.search(f" (?:{self.linking_words})", rest) and not self.addresses_you(rest)
        )
        return verb if is_plain else None

    def without_owner(self, pattern: str, hole: str) -> str | None:
        """ "the rank among {b}", from "the rank of {a} among {b}"."""
        before, owner, after = pattern.partition(f" {self.of} {{{hole}}}")
        is_definite = before.startswith((*(f"{article} " for article in self.articles), "l’"))
        return before + after if owner and is_definite else None

    # Fitting a pack's phrase to what fills it

    @abstractmethod
    def as_theirs(self, pattern: str) -> str:
        """Swap "your" for "their"."""

    @abstractmethod
    def as_owned(self, pattern: str) -> str | None:
        """Swap "your" for the hole `player` as an owner, if the phrase allows."""

    def loosen(self, pattern: str, hole: str) -> str:
        """Move a hole that is meant for one word to where it can take a description."""
        return pattern

    def without_amount(self, pattern: str, hole: str) -> str:
        """Leave one of two amounts out: "boost {unit} by {a} attack", without "and {h} health"."""
        joint, link = self.pattern("and").format(a="", b=""), rf"(?:(?={self.linking_words})\w+ )?"
        amount = rf"\+?\{{%s\}} {link}\w+(?:\(s\))?(?: d(?:’|e )\w+)?"
        first, second = (
            rf"{amount % hole}{joint}{link}(?=\+?\{{)",
            rf"({amount % '[^}]+'}){joint}{link}{amount % hole}",
        )
        return re.sub(second, r"\1", re.sub(first, "", pattern))

    def unnumber(self, pattern: str, hole: str) -> str:
        """Drop "column" from "on column {n}", where the hole will say "that column"."""
        noun = rf"(?<= )(?:(?:{'|'.join(self.articles)}) |l’)?(?!{self.linking_words})\w+ "
        return re.sub(rf"{noun}(?=\{{{hole}\}}(?:$| {self.of} ))", "", pattern)


def _capitalised(run: Run) -> Run:
    return replace(run, text=capital(run.text))


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


@cache
def phrasebook(code: str) -> dict[str, dict[str, str]]:
    source = (files("rulewright.wording.languages") / f"{code}.yaml").read_text(encoding="utf-8")
    book: dict[str, dict[str, str]] = yaml.load(source, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    return book
