"""Selections as described nouns: "a level 2 heat card on your board that costs more than 3"."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from rulewright.model.expressions import (
    Constant,
    CounterRef,
    Expr,
    FieldRef,
    FormulaRef,
    IsA,
    ListOf,
    Local,
    Operation,
    Query,
    Selection,
    ValueRef,
    Variable,
)
from rulewright.model.game import TURN_ORDER
from rulewright.model.nouns import Entry
from rulewright.model.types import CELL, NUMBER, Base
from rulewright.model.walk import locals_read
from rulewright.wording.derived import amounts, claims, operations, things
from rulewright.wording.derived.speaker import Speaker
from rulewright.wording.languages.grammar import Noun, Phrase
from rulewright.wording.rich import GAP

_RANKS = ("level", "rank", "tier", "size", "age", "era")  # "a level 2 card", but "a card with a price of 2"


@dataclass(slots=True)
class Description:
    """The tests on a local, sorted into those that a noun and its adjectives can carry, and the rest."""

    local: Local
    noun: Noun
    adjectives: list[tuple[str, dict[str, str | int]]] = field(default_factory=list)  # patterns, with holes
    rest: list[Expr] = field(default_factory=list)
    design: str = ""  # if the tests name one

    def form(self, speaker: Speaker, plural: bool = False) -> Phrase:
        phrase = self.noun.form(plural)
        for key, holes in reversed(self.adjectives):
            if key == "adjective":
                holes = {"word": speaker.grammar.adjective(str(holes["word"]), phrase)}
            phrase = speaker.det(key, phrase, **holes)
        return phrase


def conjuncts(*tests: Expr | None) -> list[Expr]:
    found: list[Expr] = []
    for test in filter(None, tests):
        found += conjuncts(*both) if (both := things.operands(test, "and")) else [test]
    return found


def described(speaker: Speaker, local: Local, tests: Sequence[Expr], noun: Noun | None = None) -> Description:
    description = Description(local, noun or speaker.noun_of(local))
    description.rest = [test for test in tests if not _absorb(speaker, description, test)]
    return description


def _absorb(speaker: Speaker, description: Description, test: Expr) -> bool:
    def is_it(expr: Expr | None) -> bool:
        found = expr and things.bare(speaker, expr)
        return isinstance(found, Variable) and found.local is description.local

    lexicon = speaker.lexicon
    if isinstance(test, IsA) and is_it(test.design):
        description.noun = lexicon.noun(speaker.nouns.kinds[test.kind])
        return True
    entry, subject = attribute(speaker, test)
    if entry and is_it(subject) and not lexicon.phrase(entry) and " " not in lexicon.noun(entry).one:
        description.adjectives.append(("adjective", {"word": lexicon.noun(entry).one}))
        return True
    if (card := is_this(description.local, test, "unequal")) and card in speaker.referents:
        description.adjectives.insert(0, ("other", {}))
        return True
    if not (pair := things.operands(test, "equal")):
        return False
    (entry, subject), other = attribute(speaker, pair[0]), speaker.resolved(pair[1])
    if isinstance(other, Constant) and isinstance(other.value, str):
        if is_it(pair[0]) and other.type.base is Base.DESIGN:
            description.noun, description.design = things.design_noun(speaker, other.value), other.value
            return True
        if entry and is_it(subject) and other.type.base is Base.WORD:
            description.adjectives.append(("of word", {"word": lexicon.word(other.value).one}))
            return True
    if (
        entry
        and is_it(subject)
        and entry.id in _RANKS
        and (rank := amounts.figure(speaker, other)) is not None
    ):
        description.adjectives.insert(0, ("of rank", {"field": lexicon.noun(entry).one, "rank": rank}))
        return True
    return False


def is_this(local: Local, test: Expr, operator: str = "equal") -> Local | None:
    """The card that is being worded, if the test compares the local with that very piece."""
    pair = [side.local for side in things.operands(test, operator) if isinstance(side, Variable)]
    others = [other for other in pair if other is not local and other.name == "this"]
    return others[0] if others and local in pair and local.type.base is Base.PIECE else None


def attribute(speaker: Speaker, expr: Expr) -> tuple[Entry | None, Expr | None]:
    """The field, counter or value that an expression reads from one thing, and that thing."""
    match speaker.resolved(expr):
        case FieldRef(field=name, design=subject, key=None) | FormulaRef(field=name, design=subject):
            return speaker.nouns.fields[name], subject
        case CounterRef(counter=name, subject=owner, key=None):
            return speaker.nouns.counters[name], owner
        case ValueRef(value=name, arguments=(subject,)) | ValueRef(value=name, player=subject, arguments=()):
            return speaker.game.values[name], subject
    return None, None


def select(
    speaker: Speaker,
    selection: Selection,
    *,
    plural: bool = False,
    also: Sequence[Expr] = (),
    place: str = "in",
) -> Phrase:
    """The selection without an article. It binds its local, and `also` adds tests to it.

    `place` is the preposition for where the items are: `in`, `from` for one that is picked out, or none.
    """
    source = things.bare(speaker, selection.source)
    is_opponent = bool(things.operands(source, "opponents"))
    tests = conjuncts(*selection.filters, selection.where, *also)
    description = described(
        speaker, selection.local, tests, speaker.grammar.noun("opponent") if is_opponent else None
    )
    phrase = description.form(speaker, plural)
    where = place and _source(speaker, source, place, description.noun)
    if place == "from" and where:
        phrase = speaker.det("of their choice" if speaker.actor else "of your choice", phrase, place=where)
    elif where:
        phrase = speaker.det("placed", phrase, place=where)
    phrase = relative(speaker, description, phrase)
    speaker.introduce(selection.local, description.noun)
    return phrase


def relative(speaker: Speaker, description: Description, phrase: Phrase) -> Phrase:
    """Add the tests that need a clause of their own."""
    clauses = [_clause(speaker, description, test, phrase.plural) for test in description.rest]
    return phrase.saying(f"{phrase.text} {speaker.grammar.listed(clauses)}") if clauses else phrase


def _clause(speaker: Speaker, description: Description, test: Expr, plural: bool) -> str:
    local, form = description.local, description.noun.form(plural)
    if carrier := _carrier(speaker, local, test):
        return speaker.say("in surface", place=carrier)
    if word := _chosen_word(speaker, local, test):
        return speaker.say("belonging", a=speaker.mention(word))
    read, is_person = locals_read(test), local.type.base is Base.PLAYER
    # In "whose damage is at least its level", nothing else may be there for "its" to mean.
    is_alone = not plural and not is_person and all(o is local or o.type.base is Base.PLAYER for o in read)
    for later in [form.saying(GAP), *[speaker.det("that", form)] * is_alone] if local in read else ():
        with speaker.trial():
            speaker.change_topic()
            speaker.call(local, later, familiar=later.text != GAP)
            speaker.expect(local, form.saying(GAP))
            gapped = claims.claim(speaker, test)
        if gapped.count(GAP) == 1 and (clause := speaker.grammar.relative(gapped, is_person)):
            return clause
    with speaker.scope():
        speaker.change_topic()
        speaker.call(local, speaker.det("that", description.noun.form()))
        return speaker.say("for which", n=form, a=claims.claim(speaker, test))


def _chosen_word(speaker: Speaker, local: Local, test: Expr) -> Local | None:
    """The local in "whose element is that element", which is better put as "of that element"."""
    match things.operands(test, "equal"):
        case (FieldRef() as ref, Variable(local=word)) if word.type.base is Base.WORD:
            entry, subject = attribute(speaker, ref)
            is_own = (
                subject
                and locals_read(subject) == {local}
                and isinstance(things.bare(speaker, subject), Variable)
            )
            is_named = word in speaker.referents and word not in speaker.known and word not in speaker.inlined
            if entry and is_own and is_named and speaker.lexicon.noun(entry) == speaker.noun_of(word):
                return word
    return None


def _carrier(speaker: Speaker, local: Local, test: Expr) -> Phrase | None:
    """ "a factory", if the test is that the local lies on one."""
    subject, *other = (test.design,) if isinstance(test, IsA) else things.operands(test, "equal") or (test,)
    carried = things.operands(things.bare(speaker, subject), "carrier")
    if (
        not carried
        or not isinstance(found := speaker.resolved(carried[0]), Variable)
        or found.local is not local
    ):
        return None
    if isinstance(test, IsA):
        return speaker.det("a", speaker.lexicon.noun(speaker.nouns.kinds[test.kind]).form())
    return claims.one_of(speaker, other[0])


def _source(speaker: Speaker, source: Expr, preposition: str, noun: Noun) -> str:
    """Where the items are, or nothing if their noun says it all."""
    match source:
        case Operation(operator="contents", operands=(place,)):
            return things.located(speaker, place, preposition)
        case Operation(operator="range", operands=(low, high)):
            return speaker.say("from to", a=things.thing(speaker, low), b=things.thing(speaker, high))
        case Operation(operator="opponents", operands=(player,)) if not speaker.is_you(player):
            return speaker.say("belonging", a=things.thing(speaker, player))
        case Operation(operator="players" | "opponents" | "designs" | "pieces"):
            return ""
        case ValueRef(value=name) if name == TURN_ORDER:
            return ""
        case Operation(operator="clockwise", operands=(first,)):
            return speaker.say("clockwise from", a=things.thing(speaker, first))
        case Operation(operator="intersection"):
            parts = operations.chain(speaker, source, "intersection")
            return speaker.grammar.listed([things.located(speaker, part) for part in parts])
        case Operation(operator="difference"):
            first, *others = operations.chain(speaker, source, "difference")
            where = things.located(speaker, first)
            return speaker.say("outside", place=where, a=operations.listed(speaker, others))
        case Operation(operator="placements", operands=(shape, region)):
            owner = attribute(speaker, shape)[1] or shape
            return speaker.say(
                "site for", a=things.thing(speaker, owner), place=things.located(speaker, region)
            )
        case Operation(operator="join", operands=(_, added)) if added.span == source.span:
            return ""  # a list of words, to which modules add
        case ListOf(items=items) if source.type.item and 0 < len(source.type.item.names) == len(items):
            return ""
        case Constant(value=tuple(items)) if source.type.item and 0 < len(source.type.item.names) == len(
            items
        ):
            return ""
    if source.type.is_region:
        return things.located(speaker, source)
    whole = things.thing(speaker, source)
    same_noun = things.the(speaker, noun.form(True)).text + " "
    if (whole.text + " ").startswith(same_noun):  # "each citizen [among the citizens] of your borough"
        return whole.text[len(same_noun) :]
    return speaker.say("among", a=whole)


def one(speaker: Speaker, selection: Selection, also: Sequence[Expr] = ()) -> Phrase:
    return speaker.det("a", select(speaker, selection, also=also))


def each(speaker: Speaker, selection: Selection) -> Phrase:
    """What follows "for each"."""
    with speaker.scope():
        return select(speaker, selection)


def as_count(speaker: Speaker, expr: Expr) -> Query | None:
    """`count of S`, however it was written: the size of a zone or a region is a count too."""
    expr = speaker.resolved(expr)
    if isinstance(expr, Query):
        return expr if expr.kind == "count" else None
    for whole in things.operands(expr, "length") + things.operands(expr, "area"):
        if isinstance(whole, Query) and whole.kind == "each":
            return Query(expr.span, NUMBER, "count", whole.selection)
        if whole.type.is_region or things.operands(whole, "contents") or things.operands(whole, "placements"):
            item = whole.type.item or CELL
            return Query(expr.span, NUMBER, "count", Selection(expr.span, Local("", item), whole))
    return None


def query(speaker: Speaker, expr: Query) -> Phrase:
    with speaker.scope():
        if expr.kind in ("first", "last"):
            return _end(speaker, expr)
        if expr.item is not None:
            return _aggregate(speaker, expr, expr.item)
        items = select(speaker, expr.selection, plural=True, place="in" if expr.kind == "count" else "inside")
        if expr.kind == "count":
            return Phrase(speaker.say("number of", n=items))
        return items.saying(things.the(speaker, items).text + ordering(speaker, expr.selection))


def ordering(speaker: Speaker, selection: Selection) -> str:
    if selection.order is None:
        return ""
    measure = _own_attribute(speaker, selection.local, selection.order)
    key = "descending" if selection.descending else "ascending"
    return speaker.say(key, a=measure or things.thing(speaker, selection.order))


def _own_attribute(speaker: Speaker, local: Local, expr: Expr) -> Phrase | None:
    """ "price", if the expression is just the price of this local."""
    entry, subject = attribute(speaker, expr)
    found = subject and things.bare(speaker, subject)
    if entry and isinstance(found, Variable) and found.local is local and not speaker.lexicon.phrase(entry):
        is_counted = isinstance(expr, CounterRef) and things.is_counted(speaker, expr)
        return speaker.lexicon.noun(entry).form(True) if is_counted else things.as_named(speaker, entry)
    return None


def runs_on(speaker: Speaker, expr: Expr) -> bool:
    """Whether it is worded "the total, for each …, of …", which would swallow a "plus 1" after it."""
    if not isinstance(expr, Query) or expr.item is None or expr.type.base is not Base.NUMBER:
        return False
    return not _own_attribute(speaker, expr.selection.local, expr.item)


def _end(speaker: Speaker, expr: Query) -> Phrase:
    selection = expr.selection
    if selection.order is None:
        return things.the(speaker, speaker.det(expr.kind, select(speaker, selection)))
    extreme = "highest" if selection.descending == (expr.kind == "first") else "lowest"
    item = select(speaker, selection, plural=selection.where is not None)
    among, item = (item, speaker.noun_of(selection.local).form()) if selection.where else (None, item)
    if noun := _own_attribute(speaker, selection.local, selection.order):
        item = speaker.det("having", item, a=speaker.say(f"the {extreme}", n=noun))
    else:
        item = speaker.det(f"where {extreme}", item, a=things.thing(speaker, selection.order))
    if among:
        item = speaker.det("placed", item, place=speaker.say("among", a=things.the(speaker, among)))
    return things.the(speaker, item)


def _aggregate(speaker: Speaker, expr: Query, item: Expr) -> Phrase:
    selection = expr.selection
    if noun := _own_attribute(speaker, selection.local, item):
        items = things.the(speaker, select(speaker, selection, plural=True))
        return speaker.grammar.read_phrase(speaker.say(f"{expr.kind} of", n=noun, items=items))
    items = speaker.det("each", select(speaker, selection))
    if expr.kind in ("union", "list") and selection.local in locals_read(item):
        speaker.introduce(selection.local, speaker.noun_of(selection.local), first=items)
        return things.thing(speaker, item)
    if selection.local.type.base is not Base.PLAYER:
        speaker.change_topic()
        speaker.call(selection.local, speaker.mention(selection.local), familiar=True)
    return speaker.grammar.read_phrase(
        speaker.say(f"{expr.kind} over", each=items, a=things.thing(speaker, item))
    )
