"""The state of one passage of wording: who is acting, and what has been mentioned so far."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from rulewright.model.expressions import Constant, Expr, FieldRef, Local, Node, ValueRef, Variable, ZoneRef
from rulewright.model.nouns import Data
from rulewright.model.types import NUMBER, Base, Type
from rulewright.model.walk import locals_read, walk
from rulewright.wording.figures import Figures
from rulewright.wording.languages.grammar import Noun, Phrase
from rulewright.wording.lexicon import Lexicon

LETTERS = "XYZWVUT"
_X = Local("X", NUMBER)
_NOUN_OF_BASE = {
    Base.NUMBER: "number",
    Base.PLAYER: "player",
    Base.CELL: "cell",
    Base.PLACEMENT: "site",
    Base.REGION: "area",
    Base.ZONE: "place",
    Base.MODULE: "module",
    Base.SHAPE: "shape",
    Base.LIST: "list",
}


@dataclass(frozen=True, slots=True)
class Referent:
    """How a local is spoken of: "a card" the first time, say, and "that card" from then on."""

    later: Phrase
    first: Phrase | None = None
    noun: Noun | None = None
    familiar: bool = False  # it is the topic, so "its price" will be understood


class Speaker:
    def __init__(self, lexicon: Lexicon, figures: Figures, *, on_card: bool = False) -> None:
        self.lexicon = lexicon
        self.grammar = lexicon.grammar
        self.game = lexicon.game
        self.nouns = lexicon.game.nouns
        self.figures = figures
        self.on_card = on_card
        self.say = self.grammar.say
        self.det = self.grammar.det
        self.you = Phrase(self.say("you"), you=True)
        self.actor: Local | None = None  # the subject of orders, when it isn't "you"
        self.topic: Local | None = None  # the piece that "it" would be taken for
        self.referents: dict[Local, Referent] = {_X: Referent(Phrase("X"))}
        self.known: dict[Local, Data] = {}  # locals whose value is printed in their place
        self.own: dict[Local, Data] = {}  # the design whose formula this is, for reading its fields
        self.inlined: dict[Local, Expr] = {}
        self.keyword: tuple[str, Data] = ("", None)  # the one being explained, and its number if it has one
        self.letters = 0  # how many of X, Y and Z stand for a number

    @contextmanager
    def scope(self) -> Iterator[None]:
        """Forget the locals bound inside, but not which outer ones have now been mentioned."""
        outer, known, actor = dict(self.referents), dict(self.known), self.actor
        yield
        self.referents = {
            local: replace(was, first=self.referents[local].first) for local, was in outer.items()
        }
        self.known, self.actor = known, actor

    @contextmanager
    def trial(self) -> Iterator[None]:
        """Try a wording that may be thrown away."""
        before = dict(self.referents), dict(self.known), self.letters, self.topic
        yield
        self.referents, self.known, self.letters, self.topic = before

    @contextmanager
    def about(self, code: object) -> Iterator[None]:
        """Word one clause. A piece stays "it" for as long as each clause is about it and no other."""
        nodes = (node for node in walk(code) if isinstance(node, Node) and node.type.base is Base.PIECE)
        pieces = {node.local if isinstance(node, Variable) else node for node in nodes}
        sole = pieces.pop() if len(pieces) == 1 else None
        if sole is not self.topic:
            self.topic = None
        yield
        self.topic = sole if isinstance(sole, Local) else None

    @contextmanager
    def after_the_subject(self) -> Iterator[None]:
        """Word something early that will be read after whoever is acting has been named."""
        actor = self.actor
        pending = self.referents.get(actor) if actor else None
        if actor and pending:
            self.referents[actor] = replace(pending, first=None)
        yield
        if actor and pending:
            self.referents[actor] = pending

    def introduce(
        self, local: Local, noun: Noun, first: Phrase | None = None, familiar: bool = False
    ) -> None:
        """Bind a local to "that card", or tell two cards apart as "the first" and "the second"."""
        rivals = [
            other for other, found in self.referents.items() if found.noun == noun and other is not local
        ]
        later = self.det("that", noun.form())
        if rivals:
            later = self._ordinal(len(rivals) + 1, noun)
            self.referents[rivals[0]] = replace(self.referents[rivals[0]], later=self._ordinal(1, noun))
        self.referents[local], self.topic = Referent(later, first, noun, familiar), None

    def expect(self, local: Local, first: Phrase) -> None:
        """Keep a description for wherever the local is next mentioned."""
        self.referents[local] = replace(self.referents[local], first=first)

    def call(self, local: Local, phrase: Phrase, familiar: bool = False) -> None:
        self.referents[local] = Referent(phrase, familiar=familiar)

    def name_by_letter(self, local: Local) -> str:
        letter = LETTERS[self.letters % len(LETTERS)]
        self.letters += 1
        self.call(local, Phrase(letter))
        return letter

    def name_numbers(self, parameters: Iterable[Local]) -> None:
        for local in parameters:
            if local.type.base is Base.NUMBER:
                self.name_by_letter(local)

    def mention(self, local: Local) -> Phrase:
        if local not in self.referents:
            if local.type.base is Base.PLAYER:
                return self.you
            return self.det("the", self.noun_of(local).form())
        found = self.referents[local]
        self.referents[local] = replace(found, first=None)
        return found.first or found.later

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

    def is_you(self, expr: Expr | None) -> bool:
        expr = expr and self.resolved(expr)
        if not isinstance(expr, Variable) or expr.type.base is not Base.PLAYER:
            return False
        return expr.local not in self.referents or self.referents[expr.local].later.you

    def is_actor(self, player: Expr) -> bool:
        player = self.resolved(player)
        return isinstance(player, Variable) and player.local is self.actor

    def lies_on_a_board(self, place: Expr) -> bool:
        place = self.resolved(place)
        return isinstance(place, ZoneRef) and self.nouns.zones[place.zone].board is not None

    def noun_of_carrier(self) -> Noun:
        has_tiles = any(design.family == "tile" for design in self.nouns.designs.values())
        return self.grammar.noun("kinds.tile" if has_tiles else "kinds.card")

    def change_topic(self) -> None:
        """From here on, "its" would be misread."""
        self.topic = None
        self.referents = {local: replace(found, familiar=False) for local, found in self.referents.items()}

    def is_familiar(self, local: Local) -> bool:
        found = self.referents.get(local)
        return (
            found is not None
            and found.first is None
            and (found.familiar or local in (self.actor, self.topic))
        )

    def noun_of(self, local: Local) -> Noun:
        """A kind says most about a piece. For anything else the designer's own name for it does."""
        if local.type.base not in (Base.PIECE, Base.DESIGN, Base.PLAYER, Base.WORD):
            name = local.name
            if len(name) > 2 and name.isalpha() and self.lexicon.knows_word(name):
                return self.lexicon.word(name)
        return self.noun_of_type(local.type)

    def noun_of_type(self, type_: Type) -> Noun:
        if type_.base in (Base.PIECE, Base.DESIGN):
            lineages = [self.nouns.kinds[name].lineage for name in type_.names if name in self.nouns.kinds]
            shared = [kind for kind in next(iter(lineages), ()) if all(kind in other for other in lineages)]
            if shared:
                return self.lexicon.noun(self.nouns.kinds[shared[0]])
            return self.lexicon.piece
        if type_.base is Base.WORD:
            for section in (self.nouns.fields, self.nouns.options, self.nouns.counters):
                for entry in section.values():
                    if type_.names and entry.type == type_:
                        return self.lexicon.noun(entry)
        return self.grammar.noun(_NOUN_OF_BASE.get(type_.base, "choice"))

    def _is_keyword_number(self, expr: Expr) -> bool:
        name = (
            expr.field if isinstance(expr, FieldRef) else expr.value if isinstance(expr, ValueRef) else None
        )
        return name == self.keyword[0] and any(local.name == "this" for local in locals_read(expr))

    def _ordinal(self, place: int, noun: Noun) -> Phrase:
        return self.det("the", self.det(f"ordinal {min(place, 4)}", noun.form()))
