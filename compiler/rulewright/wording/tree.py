"""The tree of clauses: what a text says, in no language.

The planner builds it from the model, and the realiser spells it in English or French:

    Clause(YOU, "gain", NounPhrase(Name(coins), count=Figure(3)), mood="order", modal="may")
    # You may gain 3 coins.  /  Vous pouvez gagner 3 pièces.

A string in the tree is a key of the phrasebooks or an id of the pack, and never a word to print.
"""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass, fields, is_dataclass, replace
from typing import Any, Literal, TypeAlias, TypeVar, cast, get_args

from rulewright.model.nouns import Data, Entry
from rulewright.model.types import Type

Number: TypeAlias = Literal["singular", "plural", "as named"]  # a zone's name may be plural: "discards"
# French has one word for "this" and "that". Where they could be confused, these say which is meant.
Pointer: TypeAlias = Literal["this", "this card", "this very", "that", "that chosen", "that said"]
Determiner: TypeAlias = Literal["the", "a", "some", "each", "all", "any", "no"] | Pointer
Mood: TypeAlias = Literal["fact", "order", "infinitive"]
Modal: TypeAlias = Literal["may", "can", "would", "about to"]
Conjunction: TypeAlias = Literal["and", "or", "then"]
Preposition: TypeAlias = Literal["in", "inside", "to", "towards", "added to", "from", "amid"]
Holes: TypeAlias = "tuple[tuple[str, Node], ...]"  # what fills a pattern, by name


class Part:
    """Any part of a tree."""

    __slots__ = ()


# Nouns


@dataclass(frozen=True, slots=True)
class Term(Part):
    """A noun that every game has, such as `player`."""

    key: str


@dataclass(frozen=True, slots=True)
class Name(Part):
    """What the pack calls one of its entries."""

    entry: Entry


@dataclass(frozen=True, slots=True)
class Word(Part):
    """One of the pack's words. `otherwise` stands in where it isn't translated."""

    id: str
    otherwise: "Noun | None" = None
    is_piece: bool = False  # it stands for a piece of that sort: a dragon


@dataclass(frozen=True, slots=True)
class Unit(Part):
    """Whatever a pack's phrase counts: the cards of "draw {n} card(s)"."""


Noun: TypeAlias = Term | Name | Word | Unit


# Modifiers


@dataclass(frozen=True, slots=True)
class Adjunct(Part):
    """A pattern around what it modifies, which is its hole `n`: "{n} for each {each}"."""

    key: str
    holes: Holes = ()


@dataclass(frozen=True, slots=True)
class Adjective(Part):
    """A yes-or-no entry that holds of a noun: an *ancient* unit."""

    entry: Entry


@dataclass(frozen=True, slots=True)
class Among(Part):
    """The list that a noun is drawn from: a guest *among your visitors*."""

    whole: "Phrase"


@dataclass(frozen=True, slots=True)
class Relative(Part):
    """Claims that mention the noun's own referent: a card *whose price is at most 3*."""

    referent: Hashable
    claims: "tuple[Claim, ...]"
    is_person: bool = False


@dataclass(frozen=True, slots=True)
class ThisWay(Part):
    """What an earlier order did to them: each card *discarded this way*."""

    order: "Clause"
    by: "Phrase | None" = None  # if someone else has done the same


@dataclass(frozen=True, slots=True)
class Participle(Part):
    """The same, to tell one piece from others: the *burned* card."""

    order: "Clause"


@dataclass(frozen=True, slots=True)
class Excluding(Part):
    """A kind that a noun is not of: a *non-event* card."""

    kind: Entry


@dataclass(frozen=True, slots=True)
class Side(Part):
    """Whose zone a piece lies in, by the pack's own word for that: a *friendly* unit."""

    zone: Entry
    is_yours: bool


@dataclass(frozen=True, slots=True)
class Possession(Part):
    """The same by an owner: each of *your* ships. `place` is for where no determiner leaves room for that."""

    owner: "Phrase"
    place: Adjunct


Modifier: TypeAlias = (
    Adjunct | Adjective | Among | Relative | ThisWay | Participle | Excluding | Side | Possession
)


# Phrases


@dataclass(frozen=True, slots=True)
class NounPhrase(Part):
    noun: Noun
    determiner: Determiner | None = None
    number: Number = "singular"
    _: KW_ONLY
    count: "Figure | Letter | None" = None  # it then decides the number
    owner: "Phrase | None" = None  # in place of a determiner
    qualifiers: tuple[Modifier, ...] = ()  # they go with the noun, nearest first: a *level 2* card
    modifiers: tuple[Modifier, ...] = ()  # they go with the whole: a card *in your hand*


@dataclass(frozen=True, slots=True)
class You(Part):
    """The reader."""


@dataclass(frozen=True, slots=True)
class Mention(Part):
    """A phrase, and what it refers to. "A card" and the later "that card" have the same referent."""

    referent: Hashable
    phrase: "Phrase"
    is_person: bool = False
    is_familiar: bool = False  # "its" or "their" would be understood
    is_pronoun: bool = False  # it has only just been mentioned: discard *it*

    @property
    def is_it(self) -> bool:
        """A person is only a pronoun as a subject: "they", but "knock out that player"."""
        return self.is_pronoun and not self.is_person


@dataclass(frozen=True, slots=True)
class Anyone(Part):
    """A subject that doesn't matter. Its clause is passive where the verb allows: a unit *is destroyed*."""


@dataclass(frozen=True, slots=True)
class Role(Part):
    """A piece by the designer's name for it: *the target*. `otherwise` is for other languages."""

    word: str
    otherwise: "Phrase"


@dataclass(frozen=True, slots=True)
class Figure(Part):
    value: int


@dataclass(frozen=True, slots=True)
class Letter(Part):
    """X, Y or Z, standing for something worked out earlier."""

    letter: str
    offset: int = 0

    def __str__(self) -> str:
        if not self.offset:
            return self.letter
        return f"{self.letter} {'+' if self.offset > 0 else '−'} {abs(self.offset)}"


@dataclass(frozen=True, slots=True)
class Datum(Part):
    """Plain data, such as a word or a list of cells."""

    data: Data
    type: Type


@dataclass(frozen=True, slots=True)
class Title(Part):
    """An entry by its title, with a link to it."""

    entry: Entry


@dataclass(frozen=True, slots=True)
class Label(Part):
    """The name of one alternative among several."""

    word: str


@dataclass(frozen=True, slots=True)
class Place(Part):
    """*In* a hand, but *on* a piece. Where `is_surface` is None, the name of the zone decides."""

    preposition: Preposition
    place: "Phrase"
    is_surface: bool | None = None


@dataclass(frozen=True, slots=True)
class Argument(Part):
    """What is given for one parameter of a pack's value or procedure."""

    name: str
    phrase: "Phrase"
    type: Type
    amount: "Phrase | None" = None  # a number once more, as so many of `Unit`
    is_vague: bool = False  # the number doesn't matter, so the phrase may do without: "deal damage"
    is_understood: bool = False  # a phrase that has it in square brackets does without


@dataclass(frozen=True, slots=True)
class Use(Part):
    """A pack's value or procedure with its arguments, for its own `phrase` to word."""

    entry: Entry
    arguments: tuple[Argument, ...]
    player: "Phrase"
    names_player: bool = False  # it is for someone whom the reader couldn't guess


@dataclass(frozen=True, slots=True)
class Value(Part):
    """A pack's value: by its phrase in a language where it has one, or else by its name."""

    use: Use
    by_name: "Phrase"


# Clauses


@dataclass(frozen=True, slots=True)
class Deed(Part):
    """A pack's routine or counter as a verb. Without a `use`, its name is preferred to its phrase."""

    routine: Entry
    use: Use | None = None
    stands_alone: bool = False  # a name that is a bare verb won't do: not "you may advance"
    otherwise: "Clause | None" = None  # for a language in which it has no phrase
    is_bare: bool = False  # only its verb is wanted, for the clause's own object
    is_titled: bool = False  # its name as a verb would say too much: take the "Gain goods" action


@dataclass(frozen=True, slots=True)
class Clause(Part):
    subject: "Phrase | None"  # None for "there is"
    verb: str | Deed
    object: "Node | None" = None
    holes: Holes = ()  # whatever else the verb takes
    _: KW_ONLY
    mood: Mood = "fact"
    negated: bool = False
    modal: Modal | None = None
    is_past: bool = False
    adjuncts: tuple[Adjunct, ...] = ()
    alternative: "Clause | None" = None  # with the same subject and mood: gain 2 coins *or draw a card*


@dataclass(frozen=True, slots=True)
class Flag(Part):
    """That a pack's yes-or-no entry holds. Its name may be an adjective, a predicate or a whole clause."""

    entry: Entry
    subject: "Phrase | None" = None
    adjuncts: tuple[Adjunct, ...] = ()
    _: KW_ONLY
    use: Use | None = None
    negated: bool = False
    is_new: bool = False  # it has only just become so


@dataclass(frozen=True, slots=True)
class Personal(Part):
    """A claim that holds for the reader alone. Unless its own words show that, it starts with "for you"."""

    claim: "Claim"


# What joins phrases and clauses alike


@dataclass(frozen=True, slots=True)
class Construction(Part):
    """A pattern of the phrasebooks, with its holes filled. It agrees as its hole `n` does, if it has one."""

    key: str
    holes: Holes = ()


@dataclass(frozen=True, slots=True)
class Coordination(Part):
    items: "tuple[Node, ...]"
    conjunction: Conjunction = "and"


@dataclass(frozen=True, slots=True)
class Conditional(Part):
    """*3 coins if it rains, and otherwise 1 coin*."""

    then: "Node"
    condition: "Claim"
    otherwise: "Node | None" = None


@dataclass(frozen=True, slots=True)
class Listing(Part):
    """A lead, and the steps that are listed under it."""

    lead: "Node"
    steps: "tuple[Step, ...]"


@dataclass(frozen=True, slots=True)
class Passage(Part):
    """Steps that stand apart, as a paragraph or as one item of a list. Its first words govern them all."""

    steps: "tuple[Step, ...]"


Joined: TypeAlias = Construction | Coordination | Conditional
Atom: TypeAlias = You | Anyone | Figure | Letter | Datum | Title | Label
Phrase: TypeAlias = NounPhrase | Mention | Role | Place | Value | Atom | Joined
Claim: TypeAlias = Clause | Flag | Personal | Joined
Node: TypeAlias = Phrase | Claim
Step: TypeAlias = Node | Listing | Passage

YOU, ANYONE = You(), Anyone()
_T = TypeVar("_T")
_N = TypeVar("_N", bound=Node)


def construct(key: str, /, **holes: Node) -> Construction:
    return Construction(key, tuple(holes.items()))


def adjunct(key: str, /, **holes: Node) -> Adjunct:
    return Adjunct(key, tuple(holes.items()))


def fact(
    subject: Phrase | None, verb: str, object: Node | None = None, /, holds: bool = True, **holes: Node
) -> Clause:
    return Clause(subject, verb, object, tuple(holes.items()), negated=not holds)


def order(subject: Phrase, verb: str | Deed, object: Node | None = None, /, **holes: Node) -> Clause:
    return Clause(subject, verb, object, tuple(holes.items()), mood="order")


def coordinate(items: Sequence[_N], conjunction: Conjunction = "and") -> _N | Coordination:
    return items[0] if len(items) == 1 else Coordination(tuple(items), conjunction)


def modify(phrase: NounPhrase, *modifiers: Modifier) -> NounPhrase:
    return replace(phrase, modifiers=(*phrase.modifiers, *modifiers))


def qualify(phrase: NounPhrase, *qualifiers: Modifier) -> NounPhrase:
    return replace(phrase, qualifiers=(*phrase.qualifiers, *qualifiers))


def with_adjuncts(clause: Clause, *adjuncts: Adjunct) -> Clause:
    return replace(clause, adjuncts=(*clause.adjuncts, *adjuncts))


def referent_of(phrase: Node | None) -> Hashable:
    """Equal for two phrases that mean the same thing, however each puts it."""
    return phrase.referent if isinstance(phrase, Mention) else phrase


def verb_of(clause: Clause) -> Hashable:
    """Equal for two clauses that do the same, to whatever."""
    return clause.verb.routine if isinstance(clause.verb, Deed) else clause.verb


def points_at_one(noun: NounPhrase) -> bool:
    return noun.determiner in get_args(Pointer)


def is_letter(phrase: Phrase) -> bool:
    return isinstance(phrase.phrase if isinstance(phrase, Mention) else phrase, Letter)


def children_of(part: object) -> tuple[object, ...]:
    if isinstance(part, Part) and is_dataclass(part):
        return tuple(getattr(part, field.name) for field in fields(part))
    return part if isinstance(part, tuple) else ()


def parts_of(root: object) -> Iterator[Part]:
    """Every part of a tree, parents first."""
    if isinstance(root, Part):
        yield root
    for child in children_of(root):
        yield from parts_of(child)


def alike(one: object, other: object) -> bool:
    """Whether two parts would read the same. Each line has its own locals, so referents are left aside."""
    if isinstance(one, Mention) and isinstance(other, Mention):
        return alike(one.phrase, other.phrase)
    if isinstance(one, Relative) and isinstance(other, Relative):
        return alike(one.claims, other.claims)
    parts, others = children_of(one), children_of(other)
    if not parts or type(one) is not type(other) or len(parts) != len(others):
        return one == other
    return all(map(alike, parts, others))


def swapped(root: _T, old: Part, new: Part) -> _T:
    """The same tree, with one part in the place of another."""
    changed: Any = root
    if root is old:
        changed = new
    elif type(root) is tuple:
        changed = tuple(swapped(each, old, new) for each in changed)
    elif isinstance(root, Part) and is_dataclass(type(root)):
        parts = {field.name: swapped(getattr(root, field.name), old, new) for field in fields(changed)}
        changed = replace(changed, **parts)
    return cast(_T, changed)
