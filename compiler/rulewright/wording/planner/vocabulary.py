"""Which noun each thing goes by, and the few facts about a pack's names that shape a sentence.

Those facts are read from the language that the pack is written in, so every language gets the same tree.
"""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from typing import TypeGuard

from rulewright.model.expressions import Expr, Local, Variable, ZoneRef, is_this
from rulewright.model.nouns import Counter, Entry, Field, Kind, Option, Zone
from rulewright.model.rules import Routine, Value
from rulewright.model.statements import AsUsual, Call, Command, Create, DoEffect
from rulewright.model.types import Base, Type
from rulewright.model.walk import walk
from rulewright.wording.languages import ENGLISH
from rulewright.wording.languages.grammar import COUNTED_HOLE, HOLE, OPTIONAL, word_set
from rulewright.wording.lexicon import Lexicon
from rulewright.wording.planner.contents import Contents
from rulewright.wording.tree import Adjunct, Datum, Name, Noun, Term, Word

_FIGHTS = ("attack", "block", "fight", "attaquer", "bloquer")
_VICTIMS = ("defender", "target", "victim")
_STOCKS = word_set("food goods inventory materials reserve resource resources stock store stores supply")
_STATS = word_set("attack defence defense durability loyalty might power speed strength toughness")
_PLACES = word_set("area district habitat lane location region row site terrain zone")
_CLASSIFIERS = word_set(
    """age alignment category clan class color colour creature culture deck element era face faction family
    flavor flavour gender group guild house kind material nation race rank rarity region resource role school
    season set sex side size sort species sphere subtype suit tag team terrain trait tribe type"""
)
_FAMILIES = ("card", "tile", "token", "piece")
_TERM_FOR_BASE = {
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


class Vocabulary:
    def __init__(self, lexicon: Lexicon) -> None:
        self.game = lexicon.game
        self._nouns = lexicon.game.nouns
        self._lexicon = lexicon.native
        self._grammar = lexicon.native.grammar

    def noun_of(self, local: Local) -> Noun:
        """A kind says most about a piece. For anything else the designer's own name for it does."""
        noun = self.noun_of_type(local.type)
        if local.type.base is Base.PIECE and not local.type.names:
            found = self._contents.kinds_of(Variable(self._nouns.about.span, local.type, local))
            kinds = self._families(found) if local.name in _FAMILIES else found
            return self.noun_of_type(replace(local.type, names=tuple(sorted(kinds))))
        is_telling = len(local.name) > 2 and local.name.isalpha() and noun != Term(local.name)
        is_telling = is_telling and not local.name.endswith(("ed", "ing"))  # "a swapped" is no noun
        if (
            is_telling
            and isinstance(noun, Term)
            and local.type.base not in (Base.PIECE, Base.DESIGN, Base.PLAYER)
        ):
            return Word(local.name, otherwise=noun)
        return noun

    def noun_of_type(self, type_: Type) -> Noun:
        nouns = self._nouns
        if type_.base in (Base.PIECE, Base.DESIGN):
            lineages = [nouns.kinds[name].lineage for name in type_.names if name in nouns.kinds]
            shared = [kind for kind in next(iter(lineages), ()) if all(kind in other for other in lineages)]
            return Name(nouns.kinds[shared[0]]) if shared else self._any_piece
        if type_.base is Base.WORD and type_.names:
            entries: list[Field | Option | Counter] = [
                *nouns.fields.values(),
                *nouns.options.values(),
                *nouns.counters.values(),
            ]
            if typed := [
                entry
                for entry in entries
                if entry.type.base is Base.WORD and {*type_.names} <= {*entry.type.names}
            ]:
                # One that nothing has for itself is only there to name the list of words.
                names = (entry for entry in typed if isinstance(entry, Counter) and entry.per is None)
                return Name(next(names, typed[0]))
        return Term(_TERM_FOR_BASE.get(type_.base, "choice"))

    def noun_of_items(self, pieces: Expr) -> Noun:
        """For what is in a list or a zone: "card", even if other zones hold dice."""
        item = pieces.type.item or pieces.type
        if item.base in (Base.PIECE, Base.ZONE) and not item.names:
            kinds = self._contents.kinds_of(pieces)
            zones = (self._nouns.zones[node.zone] for node in walk(pieces) if isinstance(node, ZoneRef))
            if self._families(kinds) == {"card"} and not any(zone.in_play for zone in zones):
                kinds = {"card"}
            item = Type(Base.PIECE, names=tuple(sorted(kinds)))
        return self.noun_of_type(item)

    def are_all(self, pieces: Expr, noun: Noun) -> bool:
        """Whether calling one of them this leaves none of them out."""
        if noun == self.noun_of_items(pieces):
            return True
        lineages = [self._nouns.kinds[kind].lineage for kind in self._contents.kinds_of(pieces)]
        return isinstance(noun, Name) and bool(lineages) and all(noun.entry.id in each for each in lineages)

    def home_of(self, noun: Noun) -> Zone | None:
        """The only zone in which pieces of this kind are ever in play."""
        homes = []
        for zone in (each for each in self._nouns.zones.values() if each.in_play):
            kinds = self._contents.kinds_of(ZoneRef(zone.span, Type(Base.ZONE), zone.id, None))
            if not kinds or self.could_be(Type(Base.PIECE, names=tuple(kinds)), noun):
                homes.append(zone)
        return homes[0] if len(homes) == 1 else None

    def has_sides(self, noun: Noun) -> bool:
        """Whether pieces of this kind go by words such as "friendly" and "enemy"."""
        home = self.home_of(noun)
        return home is not None and self.has_phrase(home)

    def noun_for_this(self, type_: Type) -> Noun:
        """ "this ship", for a kind that things are put on. Otherwise it is "this card"."""
        kinds: list[Kind] = [self._nouns.kinds[name] for name in type_.names if name in self._nouns.kinds]
        if not kinds:
            return self.noun_of_type(type_)
        bearers = {counter.per for counter in self._nouns.counters.values()} - {kinds[0].family}
        if len(kinds) == 1 and self.is_one_word(kinds[0]) and bearers.intersection(kinds[0].lineage):
            return Name(kinds[0])
        return Term(f"kinds.{kinds[0].family}")

    def acts_when_played(self, type_: Type) -> bool:
        """True for a ship, whose `effect` is run by `play`, and is but one of its effect fields."""
        noun, play = self.noun_for_this(type_), self.game.routines.get("play")
        if not isinstance(noun, Name) or play is None:
            return False
        fields = (self._nouns.fields[name] for name in self._nouns.kinds[noun.entry.id].fields)
        is_run = any(isinstance(line, DoEffect) and line.field == "effect" for line in play.body)
        return is_run and sum(field.type.base is Base.EFFECT for field in fields) > 1

    def family_of(self, type_: Type) -> set[str]:
        """Those that a piece or a design of this type may belong to."""
        return self._families(type_.names or self._kinds_with_designs)

    @cached_property
    def _kinds_with_designs(self) -> set[str]:
        return {design.kind for design in self._nouns.designs.values()}

    def could_be(self, type_: Type, noun: Noun) -> bool:
        """Whether a piece of this type could be called that."""
        kinds = self._nouns.kinds
        lineages = (kinds[name].lineage for name in type_.names if name in kinds)
        return any(self.is_same(noun, Name(kinds[kind])) for lineage in lineages for kind in lineage)

    @staticmethod
    def is_family(noun: Noun) -> bool:
        """True for "card", which says nothing of its kind."""
        return isinstance(noun, Name) and isinstance(noun.entry, Kind) and noun.entry.id == noun.entry.family

    def is_same(self, noun: Noun | None, other: Noun) -> bool:
        """A family is both a kind of the pack's and a term that every game has."""
        pair = [Term(f"kinds.{each.entry.id}") if isinstance(each, Name) else each for each in (noun, other)]
        return pair[0] == pair[1]

    def is_face_of_die(self, entry: Entry) -> bool:
        kind = self._nouns.kinds.get(entry.per or "") if isinstance(entry, Counter) else None
        return kind is not None and "die" in kind.lineage

    def is_classifier(self, field: Entry) -> bool:
        """Whether its words can stand before a noun: "a red unit", but "a ship with a square sail"."""
        return bool({field.id, *field.id.split("_")} & _CLASSIFIERS)

    def stands_for_noun(self, qualifier: object) -> TypeGuard[Adjunct]:
        """True for the "dragon" of a dragon unit, if that is just called a dragon."""
        match qualifier:
            case Adjunct("of word", (("word", Datum(str(word))), _)):
                return self._lexicon.word_as_noun(word) is not None
        return False

    def is_stock(self, counter: Counter) -> bool:
        """Whether its keys name what it counts: the wood of `stock(wood)`, but not `cubes(bay)`."""
        if counter.by is None or counter.type.base is not Base.NUMBER:
            return False
        key = self.noun_of_type(counter.by)
        is_called_so = isinstance(key, Name) and self._name_of(key.entry) == self._name_of(counter)
        are_tokens = counter.by.base is Base.DESIGN and self.family_of(counter.by) == {"token"}
        return counter.id in _STOCKS or is_called_so or (are_tokens and not self.are_places(counter.by))

    def are_places(self, designs: Type) -> bool:
        """Whether they are those of a map, or of a kind such as `site`."""
        kinds = _PLACES | (self._nouns.maps.kinds if self._nouns.maps else frozenset())
        return designs.base is Base.DESIGN and bool(designs.names) and kinds.issuperset(designs.names)

    def is_declared(self, words: tuple[str, ...]) -> bool:
        """Whether these are all the words of some list, and not just a few of them."""
        nouns = self._nouns
        entries: list[Field | Option | Counter] = [
            *nouns.fields.values(),
            *nouns.options.values(),
            *nouns.counters.values(),
        ]
        types = [
            each
            for entry in entries
            for each in (entry.type, entry.type.item, getattr(entry, "by", None))
            if each
        ]
        return any({*each.names} == {*words} for each in types)

    def is_place(self, type_: Type) -> bool:
        """Whether its words name places, as those of a `region` do."""
        noun = self.noun_of_type(type_)
        return type_.base is Base.WORD and isinstance(noun, Name) and noun.entry.id in _PLACES

    def is_stat(self, entry: Entry) -> bool:
        """Whether a piece has "3 attack" of it, and not "a level of 3"."""
        return entry.id in _STATS or self.is_mass(entry)

    def names_pieces(self, zone: Entry) -> bool:
        before, _, last_word = self._name_of(zone).rpartition(" ")
        return bool(before) and " " not in before and self._is_kind(last_word)

    def names_zones(self, value: Value) -> bool:
        """Whether a list of pieces goes by where they lie: "either board"."""
        last_word = (self._lexicon.phrase(value) or self._name_of(value)).rpartition(" ")[2]
        zones = [self._lexicon.noun(zone) for zone in self._nouns.zones.values()]
        return any(last_word in (zone.one, zone.many) for zone in zones) and not self._is_kind(last_word)

    def names_all_in_play(self, value: Value) -> bool:
        """Whether its phrase is like "the characters in play"."""
        in_play = self._grammar.pattern("in play").removeprefix("{n}")
        pieces = self._lexicon.phrase(value).partition(" ")[2]
        return pieces.endswith(in_play) and self._is_kind(pieces.removesuffix(in_play))

    @cached_property
    def carrier(self) -> Noun:
        has_tiles = any(design.family == "tile" for design in self._nouns.designs.values())
        return Term("kinds.tile" if has_tiles else "kinds.card")

    @cached_property
    def remover(self) -> Routine | None:
        """The procedure, such as "burn {card}", that is the only way for a piece to reach the box."""

        def removes(code: object) -> bool:
            places = (n.operands[1] for n in walk(code) if isinstance(n, Command) and n.verb == "move")
            is_removal = any(isinstance(n, Command) and n.verb == "remove" for n in walk(code))
            return is_removal or any(isinstance(place, ZoneRef) and place.zone == "box" for place in places)

        rules = (rule.clauses for rule in (*self.game.rules.values(), *self.game.keywords.values()))
        bodies = [routine for routine in self.game.routines.values() if removes(routine.body)]
        if len(bodies) != 1 or removes((*self.game.all_scripts(), *rules)):
            return None
        return bodies[0] if len(bodies[0].body) == 1 and self.is_transitive(bodies[0]) else None

    def is_mistakable(self, action: Routine) -> bool:
        """Whether its name, "Gain goods", says what a player can also do without taking that action."""
        verb = self._name_of(action).partition(" ")[0].lower()
        procedures = (each for each in self.game.routines.values() if each.role == "procedure")
        verbs = {self._lexicon.phrase(each).partition(" ")[0] for each in procedures}
        verbs |= {self._grammar.verb(key)[0][0].infinitive for key in ("gain", "lose", "pay", "draw")}
        return action.role == "action" and verb in verbs and self.object_of(action) is None

    def is_money(self, noun: Noun) -> bool:
        return isinstance(noun, Name) and self._lexicon.noun(noun.entry).is_symbol

    def is_mass(self, entry: Entry) -> bool:
        return self._lexicon.noun(entry).mass

    def is_gauge(self, counter: Counter) -> bool:
        """True for `round`, which tells the round, but not for `coins`, or the `damage` on a piece."""
        if counter.id.endswith("s") or counter.wording.plural or counter.per == "player":
            return False
        return not (counter.per and ENGLISH.read_noun(counter.id).mass)

    def is_plural(self, entry: Entry) -> bool:
        return self._grammar.reads_as_plural(self._lexicon.noun(entry)) or self.is_named_for_one(entry)

    def is_named_for_one(self, entry: Entry) -> bool:
        """True for a field `points` whose name is "point"."""
        noun = self._lexicon.noun(entry)
        return isinstance(entry, Field | Value) and noun.one != noun.many == entry.id.replace("_", " ")

    def is_proper(self, word: str) -> bool:
        return not self._lexicon.word(word).one.islower()

    def is_one_word(self, entry: Entry) -> bool:
        return " " not in self._lexicon.noun(entry).one

    def is_verb(self, routine: Routine) -> bool:
        """Whether its name starts with a verb."""
        return self._grammar.read_deed(self._lexicon.noun(routine).one) is not None

    def is_common(self, phase: Routine) -> bool:
        return self._lexicon.common_noun(phase) is not None

    def has_phrase(self, entry: Entry) -> bool:
        return bool(self._lexicon.phrase(entry))

    def holes_of(self, entry: Entry) -> list[str]:
        """Those of its phrase, in the order that they are read."""
        return [hole[1] for hole in HOLE.finditer(self._lexicon.phrase(entry))]

    def counts_with(self, entry: Entry, hole: str) -> bool:
        """Whether its phrase has a noun to go with this number: "{n} card(s)", "{n} damage to"."""
        links, phrase = self._grammar.linking_words, OPTIONAL.sub(r"\1", self._lexicon.phrase(entry))
        if any(found["number"] == hole for found in COUNTED_HOLE.finditer(phrase)):
            return True
        found = re.search(rf"\{{{hole}\}} (?!{links})\w+([(,]|$| (?:{links}|and\b|et\b))", phrase)
        return found is not None

    def object_of(self, routine: Routine) -> Local | None:
        """The piece or design that can stand in its name: the card of "Play a card", or of a bare "Play"."""
        verbs = self._grammar.read_deed(self._lexicon.noun(routine).one)
        things = [local for local in routine.names if local.type.base in (Base.PIECE, Base.DESIGN)]
        if not verbs or not things or not self._grammar.without_object(verbs):
            return None
        said, local = verbs[0][1].split(), things[0]
        if not said:
            return local
        kinds = {
            kind for name in local.type.names or ("card", "tile") for kind in self._nouns.kinds[name].lineage
        }
        names = {
            local.name,
            *kinds,
            *(self._lexicon.noun(self._nouns.kinds[kind]).one.lower() for kind in kinds),
        }
        return (
            local
            if " ".join(word for word in said if word not in self._grammar.determiners).lower() in names
            else None
        )

    def is_transitive(self, routine: Routine) -> bool:
        """Whether its phrase is a verb and then one hole: "burn {card}"."""
        return re.fullmatch(r"\S+ \{\w+\}", self._lexicon.phrase(routine)) is not None

    def fighters_of(self, routine: Routine) -> tuple[Local, Local] | None:
        """The two pieces of an action such as "Attack", of which the first does it to the second."""
        pieces = [local for local in routine.names if local.type.base is Base.PIECE]
        if len(pieces) < 2 or not (self.is_verb(routine) and self.is_one_word(routine)):
            return None
        is_a_fight = pieces[1].name in _VICTIMS or self._lexicon.noun(routine).one.lower() in _FIGHTS
        return (pieces[0], pieces[1]) if is_a_fight else None

    def names_what_it_counts(self, value: Value) -> bool:
        """True for the name "empty pile" beside the phrase "the number of empty piles"."""
        counted = self._grammar.say("length", a=self._lexicon.noun(value).many).text
        return (
            self._lexicon.phrase(value) == counted
            and self._lexicon.noun(value).one != self._lexicon.noun(value).many
        )

    def is_a_number_of(self, value: Value) -> bool:
        return self._lexicon.phrase(value).startswith(self._grammar.pattern("length").partition("{")[0])

    def ends_in_hole(self, entry: Entry) -> bool:
        """Or in a hole and what that counts, so that the phrase brings in no noun of its own."""
        return re.search(r"\}(?: \S+)?\]?$", self._lexicon.phrase(entry)) is not None

    def is_for_one(self, routine: Routine) -> bool:
        """Whether its phrase says how many it brings, by a number or by "a"."""
        return any(
            self.counts_with(routine, hole) or self.wants_one(routine, hole)
            for hole in self.holes_of(routine)
        )

    def wants_one(self, entry: Entry, hole: str) -> bool:
        """Whether its phrase has "a" before this hole: "recruit a {squad}", "add a copy of {card}"."""
        return (
            re.search(
                rf"\b(?:an?|une?) (?:\w+ {self._grammar.of} )?\{{{hole}\}}", self._lexicon.phrase(entry)
            )
            is not None
        )

    def doer_of(self, routine: Routine) -> str:
        """The hole in square brackets that starts its phrase: who does it, if not the card itself."""
        found = re.match(r"\[\{(\w+)\} \]", self._lexicon.phrase(routine))
        return found[1] if found else ""

    def may_leave_out(self, entry: Entry, hole: str) -> bool:
        return any(f"{{{hole}}}" in part for part in OPTIONAL.findall(self._lexicon.phrase(entry)))

    def understood(self, call: Call | AsUsual) -> list[Expr]:
        """The card itself, where it fills a hole in square brackets."""
        routine = self.game.routines[call.routine]
        return [
            given
            for local, given in zip(routine.parameters, call.arguments, strict=False)
            if is_this(given) and self.may_leave_out(routine, local.name)
        ]

    def is_understood(self, call: Call) -> bool:
        """Whether that leaves nothing of its phrase."""
        phrase = self._lexicon.phrase(self.game.routines[call.routine])
        return bool(OPTIONAL.fullmatch(phrase) and self.understood(call))

    def procedure_called(self, verb: str) -> Routine | None:
        """The pack's own `draw` or `discard`."""
        procedures = (routine for routine in self.game.routines.values() if routine.role == "procedure")
        return next((each for each in procedures if each.id in (verb, f"{verb}_card", f"{verb}_cards")), None)

    def _name_of(self, entry: Entry) -> str:
        return self._lexicon.noun(entry).one

    def _is_kind(self, word: str) -> bool:
        return any(word == self._lexicon.noun(kind).many for kind in self._nouns.kinds.values())

    def _families(self, kinds: Iterable[str]) -> set[str]:
        return {self._nouns.kinds[kind].family for kind in kinds}

    @cached_property
    def _contents(self) -> Contents:
        return Contents(self.game)

    @cached_property
    def _any_piece(self) -> Noun:
        """What lies in a zone that names no kind: "card", if the game's tokens never leave the box."""
        designs = [design for design in self._nouns.designs.values() if design.family != "board"]
        families = {design.family for design in designs}
        code = walk(*self.game.routines.values(), *self.game.all_scripts())
        if len(families) > 1 and not any(isinstance(node, Create) for node in code):
            families = {design.family for design in designs if design.starts_in}
        return Name(self._nouns.kinds[families.pop()]) if len(families) == 1 else Term("piece")
