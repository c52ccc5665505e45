"""The state of one passage: who is acting, and what has been mentioned so far.

discourse.introduce(card, noun, first=NounPhrase(noun, "a"))
discourse.mention(card)  # a card
discourse.mention(card)  # that card
"""

from collections.abc import Hashable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from rulewright.model.expressions import (
    Constant,
    Expr,
    FieldRef,
    Local,
    Node,
    Operation,
    Selection,
    ValueRef,
    Variable,
)
from rulewright.model.nouns import Data
from rulewright.model.rules import Routine
from rulewright.model.statements import Call
from rulewright.model.types import NUMBER, Base
from rulewright.model.walk import locals_read, walk
from rulewright.wording.figures import Figures
from rulewright.wording.planner.vocabulary import Vocabulary
from rulewright.wording.tree import (
    YOU,
    Clause,
    Letter,
    Mention,
    Name,
    Noun,
    NounPhrase,
    Participle,
    Phrase,
    Term,
    ThisWay,
    Value,
    adjunct,
    parts_of,
    verb_of,
)

LETTERS = "XYZWVUT"
_X = Local("X", NUMBER)
# They change an expression's type, but not what one calls it.
_CONVERSIONS = ("design", "cells", "design_at", "cell_of")
_MOST_ORDINALS = 4


@dataclass(frozen=True, slots=True)
class Referent:
    """How a local is spoken of: "a card" the first time, say, and "that card" from then on."""

    later: Phrase
    first: Phrase | None = None
    noun: Noun | None = None
    is_familiar: bool = False  # the passage is about it, so "its price" will be understood

    def as_expecting(self, first: Phrase | None) -> "Referent":
        return Referent(self.later, first, self.noun, self.is_familiar)


class Discourse:
    def __init__(self, vocabulary: Vocabulary, figures: Figures) -> None:
        self.vocabulary = vocabulary
        self.game = vocabulary.game
        self.nouns = vocabulary.game.nouns
        self.figures = figures
        self.on_card = False  # the passage is printed on a piece, and speaks to its holder
        self.is_under_heading = False  # the name of its field has said how often it happens
        self.is_at_once = False  # all the players are doing this together
        self.routine: Routine | None = None  # the one whose own code this is
        self.last_line: object = None  # of a card's effect, where to stop is only to leave that line
        self.replaced = ""  # the routine that this code happens instead of
        self.actor: Local | None = None  # the subject of orders, when it isn't "you"
        self.topic: Local | None = None  # the piece that "it" would be taken for
        self.next_topic: Local | None = None  # the piece that becomes the topic as it is mentioned
        self.chosen: set[Local] = set()  # what a player or chance picked
        self.found: Local | None = None  # the pieces that "of them" would be taken for
        self.singles: set[Local] = set()  # the lists that hold just one piece, and are called "it"
        self.tally: Local | None = None  # the number that "that many" would be taken for
        self.referents: dict[Local, Referent] = {_X: Referent(Letter(LETTERS[0]))}
        self.known: dict[Local, Data] = {}  # locals whose value is printed in their place
        self.own: dict[Local, Data] = {}  # the design whose formula this is, for reading its fields
        self.inlined: dict[Local, Expr] = {}  # locals whose meaning is printed in their place
        self.origins: dict[Local, Expr] = {}  # what each selected or named piece was taken from
        self.handled: dict[Local, Clause] = {}  # the order that found each group of pieces
        self.doers: dict[object, set[Hashable]] = {}  # by verb, who has been given such an order
        self.persons: frozenset[Hashable] = frozenset()  # those but the reader who have been mentioned
        self.keyword: tuple[str, Data] = ("", None)  # the one being explained, and its number if it has one
        self._letters_used = 0
        self._this_as: Phrase | None = None
        self.latest: Local | None = None  # the last piece to be mentioned
        self._deeds: dict[str, dict[Local, Referent]] = {}  # by verb, what its object was called before
        self._in_clause: set[Local | Node] = set()  # the pieces in the order that is being planned

    # Stretches of a passage

    @contextmanager
    def scope(self) -> Iterator[None]:
        """Forget the locals bound inside, but not which outer ones have now been mentioned."""
        outer, known, inlined, actor = dict(self.referents), dict(self.known), dict(self.inlined), self.actor
        yield
        self.persons -= self.referents.keys() - outer.keys()
        self.referents = {
            local: was.as_expecting(self.referents.get(local, was).first) for local, was in outer.items()
        }
        self.known, self.inlined, self.actor = known, inlined, actor

    @contextmanager
    def trial(self) -> Iterator[None]:
        """Plan something that may never be read."""
        before = dict(self.referents), dict(self.known), dict(self.inlined), self._letters_used
        deeds = dict(self._deeds), self.latest
        topics = self.topic, self.next_topic, self.tally, self.persons
        yield
        self.referents, self.known, self.inlined, self._letters_used = before
        self.topic, self.next_topic, self.tally, self.persons = topics
        self._deeds, self.latest = deeds

    @contextmanager
    def about(self, code: object) -> Iterator[None]:
        """Plan one clause. A piece stays "it" for as long as each clause is about it and no other."""
        pieces = self.pieces_in(code)
        # "This card" is always called that, so it is no rival until it has been read.
        rivals = {each for each in pieces if not (isinstance(each, Local) and each.name == "this")}
        if {self.topic} not in (pieces, rivals):
            self.topic = None
        self._in_clause = pieces & self.chosen
        yield
        self._in_clause = set()
        sole = pieces.pop() if len(pieces) == 1 else None
        self.topic = sole if isinstance(sole, Local) else None

    def pieces_in(self, code: object) -> set[Local | Node]:
        found: set[Local | Node] = set()
        unsaid: list[Expr] = []
        for node in walk(code):
            if isinstance(node, Call):
                unsaid += self.vocabulary.understood(node)
            elif isinstance(node, Selection) and any(
                self.is_local(node.source, each) for each in self.singles
            ):
                unsaid += [
                    each for each in walk(node) if isinstance(each, Variable) and each.local is node.local
                ]
            elif node in unsaid:
                continue
            elif isinstance(node, Variable) and node.local in self.inlined:
                found |= self.pieces_in(self.inlined[node.local])
            elif (isinstance(node, Variable) and (node.type.item or node.type).base is Base.PIECE) or (
                isinstance(node, Selection) and node.local.type.base is Base.PIECE
            ):
                found.add(node.local)
            elif isinstance(node, Node) and node.type.base is Base.PIECE:
                found.add(node)
        return found

    @contextmanager
    def after_the_subject(self) -> Iterator[None]:
        """Plan something early that will be read after whoever is acting has been named."""
        actor = self.actor
        pending = self.referents.get(actor) if actor else None
        if actor and pending:
            self.referents[actor] = pending.as_expecting(None)
        yield
        if actor and pending:
            self.referents[actor] = pending

    # Naming locals

    def introduce(
        self,
        local: Local,
        noun: Noun,
        first: Phrase | None = None,
        is_familiar: bool = False,
        sort: NounPhrase | None = None,
    ) -> None:
        """Bind a local to "that card", or tell two cards apart as "the first" and "the second".

        `sort` is its description, which may have put another noun in the place of this one: "that dragon".
        """
        rivals = [
            other for other, known in self.referents.items() if known.noun == noun and other is not local
        ]
        later = NounPhrase(
            noun,
            "that",
            qualifiers=tuple(filter(self.vocabulary.stands_for_noun, sort.qualifiers if sort else ())),
        )
        if rivals:
            later = _ordinal(len(rivals) + 1, noun)
            self.referents[rivals[0]] = replace(self.referents[rivals[0]], later=_ordinal(1, noun))
        self.referents[local] = Referent(later, first, noun, is_familiar)
        if local.type.base is Base.PLAYER:
            self.persons |= {local}
        else:
            self.topic = None

    def refer_by_deed(self, local: Local | None, order: Clause) -> None:
        """From here on it is "the burned card", for as long as no other has been burned."""
        verb = order.verb if isinstance(order.verb, str) else order.verb.routine.id
        if verb in self._deeds:
            for other, was in self._deeds[verb].items():
                if other in self.referents and other is not local:
                    self.referents[other] = was.as_expecting(None)
            return
        self._deeds[verb], known = {}, self.referents.get(local) if local else None
        if local in self.singles and known and isinstance(known.later, NounPhrase):
            known = replace(known, noun=known.later.noun)
        if local and known and known.noun:
            sorts = filter(self.vocabulary.stands_for_noun, parts_of(known.later))
            later = NounPhrase(known.noun, "the", qualifiers=(*sorts, Participle(order)))
            self._deeds[verb][local] = known
            self.referents[local] = Referent(later, known.first, None, known.is_familiar)

    def this_way(self, group: Local) -> ThisWay:
        order = self.handled[group]
        if len(self.doers.get(verb_of(order), ())) < 2:
            return ThisWay(order)
        is_by_value = any(isinstance(part, Value) for part in parts_of(order.subject))  # "your opponent"
        doer = order.subject if is_by_value or order.subject == YOU else NounPhrase(Term("player"), "that")
        return ThisWay(order, doer)

    def start_paragraph(self) -> None:
        self.topic = self.tally = self.latest = None
        self.persons = frozenset(each for each in self.persons if each in self.referents)

    def expect(self, local: Local, first: Phrase) -> None:
        """Keep a description for wherever the local is next mentioned."""
        self.referents[local] = self.referents[local].as_expecting(first)

    def is_expected(self, local: Local) -> bool:
        return local in self.referents and self.referents[local].first is not None

    def refer_as(self, local: Local, phrase: Phrase, is_familiar: bool = False) -> None:
        self.referents[local] = Referent(phrase, is_familiar=is_familiar)
        self.latest = None if is_familiar else self.latest

    def refer_as_this(self, local: Local) -> None:
        self.refer_as(local, NounPhrase(self.vocabulary.noun_for_this(local.type), "this"))

    def name_by_letter(self, local: Local) -> Letter:
        letter = Letter(LETTERS[self._letters_used % len(LETTERS)])
        self._letters_used += 1
        self.refer_as(local, letter)
        return letter

    @property
    def has_letters(self) -> bool:
        return self._letters_used > 0

    def name_numbers(self, parameters: Iterable[Local]) -> None:
        for local in parameters:
            if local.type.base is Base.NUMBER:
                self.name_by_letter(local)

    def change_topic(self) -> None:
        """From here on, "its" would be misread."""
        self.topic = None
        self.referents = {local: replace(known, is_familiar=False) for local, known in self.referents.items()}

    # Mentioning them

    def mention(self, local: Local) -> Phrase:
        is_person = local.type.base is Base.PLAYER
        known = self.referents.get(local)
        if known is None and is_person:
            return YOU
        known = known or Referent(NounPhrase(self.vocabulary.noun_of(local), "the"))
        if known.later == YOU:
            return YOU
        is_latest = self.latest in (local, None)
        is_overshadowed = not is_latest and self._is_overshadowed(local)
        if local.type.base is Base.PIECE:
            self.latest = local
        if local is self.next_topic and local is not self.topic:
            self.topic, self.next_topic = local, None
            self.referents[local] = known.as_expecting(None)
            return Mention(local, known.first or self._told_apart(local, known.later))
        if local.type.base is Base.PIECE and local is not self.topic:
            self.topic = None  # "it" would now be taken for this one
        if known.first:
            self.referents[local] = known.as_expecting(None)
            return Mention(local, known.first, is_person)
        is_familiar = (known.is_familiar and (is_person or is_latest)) or local in (self.actor, self.topic)
        if is_person:
            is_alone = self.meet(local)
            return Mention(local, known.later, True, is_familiar or is_alone, is_pronoun=is_alone)
        if local is self.topic and local.type.base is Base.LIST:
            is_familiar = False  # "their" would be taken for a player's
        later = self._told_apart(local, known.later)
        if local.name == "this":  # a pronoun agrees with what it was last called
            self._this_as = later = self._this_as if local is self.topic and self._this_as else later
        if (
            is_overshadowed
            and isinstance(later, NounPhrase)
            and known.later == NounPhrase(later.noun, "that")
        ):
            later = NounPhrase(later.noun, "the", qualifiers=(adjunct("chosen one"),))
        return Mention(local, later, is_familiar=is_familiar, is_pronoun=local is self.topic)

    def _is_overshadowed(self, local: Local) -> bool:
        """Whether "that card", for one that was chosen, could be taken for the ship just mentioned."""
        latest, noun = self.latest, self.referents[local].noun if local in self.referents else None
        if latest is None or latest.name == "this" or noun is None or local not in self.chosen:
            return False
        return local.type.base is Base.PIECE and self.vocabulary.could_be(latest.type, noun)

    def _told_apart(self, local: Local, phrase: Phrase) -> Phrase:
        """Keep "this unit" and "that unit" apart in a language that has one word for both."""
        if not self.on_card or not isinstance(phrase, NounPhrase) or phrase.number != "singular":
            return phrase
        this = next((each for each in self.referents if each.name == "this"), None)
        if this is None:
            return phrase
        if phrase.determiner == "that" and self.vocabulary.could_be(this.type, phrase.noun):
            if local in self.chosen:
                return replace(phrase, determiner="that chosen")
            is_taken = self._this_as == replace(phrase, determiner="this") or self.vocabulary.is_family(
                phrase.noun
            )
            return replace(phrase, determiner="that said") if is_taken else phrase
        others = (known.noun for each, known in self.referents.items() if each not in self._in_clause)
        if local.name == "this" and any(self.vocabulary.is_same(noun, phrase.noun) for noun in others):
            return replace(phrase, determiner="this card" if isinstance(phrase.noun, Name) else "this very")
        return phrase

    def meet(self, person: Hashable) -> bool:
        """Note that someone is mentioned. True if "they" could only mean that one."""
        is_alone, self.persons = self.persons == {person}, self.persons | {person}
        return is_alone

    def subject(self) -> Phrase:
        """Whoever is acting. Ask before planning the rest of an order, since the subject is read first."""
        return self.mention(self.actor) if self.actor else YOU

    # Looking through them

    def resolved(self, expr: Expr) -> Expr:
        """Look through the locals that are worded by what they stand for."""
        while isinstance(expr, Variable) and expr.local in self.inlined:
            expr = self.inlined[expr.local]
        if self._is_keyword_number(expr):
            number = self.keyword[1]
            return Constant(expr.span, expr.type, number) if number else Variable(expr.span, expr.type, _X)
        if isinstance(expr, Variable) and expr.local in self.known:
            return Constant(expr.span, expr.type, self.known[expr.local])
        return expr

    def bare(self, expr: Expr) -> Expr:
        """Look through conversions too."""
        expr = self.resolved(expr)
        while isinstance(expr, Operation) and expr.operator in _CONVERSIONS:
            expr = self.resolved(expr.operands[0])
        return expr

    def operands(self, expr: Expr | None, operator: str) -> tuple[Expr, ...]:
        """Empty unless the expression is this operation."""
        expr = expr and self.resolved(expr)
        return expr.operands if isinstance(expr, Operation) and expr.operator == operator else ()

    def figure(self, expr: Expr) -> int | None:
        """The number that an expression always gives, if there is one."""
        expr = self.resolved(expr)
        if expr.type.base is not Base.NUMBER or isinstance(expr, Variable):
            return None
        data = expr.value if isinstance(expr, Constant) else self.figures.certain(expr, self.known | self.own)
        return data if isinstance(data, int) else None

    def is_local(self, expr: Expr | None, local: Local | None) -> bool:
        found = expr and self.bare(expr)
        if (
            local in self.inlined
            and isinstance(meant := self.bare(self.inlined[local]), Variable)
            and meant.local in self.singles
        ):
            local = meant.local
        return isinstance(found, Variable) and found.local is local

    def is_you(self, expr: Expr | None) -> bool:
        expr = expr and self.resolved(expr)
        if not isinstance(expr, Variable) or expr.type.base is not Base.PLAYER:
            return False
        return expr.local not in self.referents or self.referents[expr.local].later == YOU

    def is_acting(self, player: Expr) -> bool:
        """Whether this is the one whom orders are for."""
        return self.is_local(player, self.actor) if self.actor else self.is_you(player)

    def _is_keyword_number(self, expr: Expr) -> bool:
        match expr:
            case FieldRef(field=name) | ValueRef(value=name) if name == self.keyword[0]:
                return any(local.name == "this" for local in locals_read(expr))
        return False


def _ordinal(place: int, noun: Noun) -> NounPhrase:
    return NounPhrase(noun, "the", qualifiers=(adjunct(f"ordinal {min(place, _MOST_ORDINALS)}"),))
