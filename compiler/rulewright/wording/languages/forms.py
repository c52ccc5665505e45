"""Words once they are in a language: nouns and verbs with their forms, and stretches of a sentence."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from rulewright.wording.rich import Run

SPACE = Run(" ")
Negation: TypeAlias = Literal["", "not", "none"]  # with `none`, the object says it: "has no cards"
_TOKEN = re.compile(r"[ ,(]|[^ ,(]+")


@dataclass(frozen=True, slots=True)
class Form:
    """Some words and the spaces between them, with what a verb or an adjective needs to agree with them."""

    tokens: tuple[Run, ...] = ()
    plural: bool = False
    feminine: bool = False
    you: bool = False

    @property
    def text(self) -> str:
        return "".join(token.text for token in self.tokens)

    def agreeing_as(self, head: "Form") -> "Form":
        return Form(self.tokens, head.plural, head.feminine, head.you)


@dataclass(frozen=True, slots=True)
class Noun:
    one: str
    many: str
    feminine: bool = False
    mass: bool = False  # wood, gold

    @property
    def is_symbol(self) -> bool:
        """True for a unit such as $ or %."""
        return len(self.one) == 1 and not self.one.isalnum()

    @property
    def without_unit(self) -> str:
        """A unit in brackets is only for tables: "price ($)"."""
        return re.sub(r" \(.\)$", "", self.one)

    def form(self, plural: bool = False) -> Form:
        return Form((Run(self.many if plural else self.one),), plural and not self.mass, self.feminine)


@dataclass(frozen=True, slots=True)
class Verb:
    infinitive: str
    you: str
    third: str
    they: str
    is_auxiliary: bool = False  # it is negated without "do"
    is_past: bool = False
    clitic: str = ""  # *se* trouver, *y* avoir
    negator: str = ""  # one that is part of the verb: ne *jamais* dépasser

    def agreeing_with(self, subject: Form) -> str:
        if subject.you:
            return self.you
        return self.they if subject.plural else self.third

    def subject_for(self, written: str) -> Form:
        """The agreement of a subject that takes this form of the verb."""
        return Form(plural=written != self.third, you=written == self.you)


# Each verb, with the pattern that follows it: draw " a card and ", discard " a card".
Predicate: TypeAlias = tuple[tuple[Verb, str], ...]


class Sentence(NamedTuple):
    """A pack's own clause, taken apart: "{tile}", and fit " on your board"."""

    subject: str
    predicate: Predicate
    agreement: Form


@lru_cache(maxsize=4096)
def words(text: str) -> Form:
    return Form(tuple(map(Run, _TOKEN.findall(text))))
