"""Tests on a local as what describes its noun: `level of unit is 2` makes it "a level 2 unit".

Tests that no adjective can carry become a relative clause: "… whose price is at most 3".
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce

from rulewright.model import expressions as e
from rulewright.model.building import operation, variable
from rulewright.model.nouns import Entry
from rulewright.model.types import TRUTH, Base
from rulewright.model.walk import locals_read, shape_of, walk
from rulewright.wording import tree as t
from rulewright.wording.planner import bounds, conditions, expressions, operations, places
from rulewright.wording.planner.discourse import Discourse

_RANKS = ("level", "rank", "tier", "size", "age", "era")  # "a level 2 card", but "a card whose price is 2"
_BEFORE_PLACE = ("having", "with", "costing", "belonging", "other than", "aside", "adjacent", "matching")
_OTHER = t.adjunct("other")


def describe(
    discourse: Discourse, local: e.Local, tests: Sequence[e.Expr], noun: t.Noun | None = None
) -> tuple[t.NounPhrase, list[e.Expr]]:
    """The noun with its qualifiers, and the tests that those can't carry."""
    phrase, rest = t.NounPhrase(noun or discourse.vocabulary.noun_of(local)), []
    sides: list[t.Side] = []
    for test in tests:
        if narrower := _narrower_noun(discourse, local, test):
            phrase = replace(phrase, noun=narrower)
        elif adjective := _adjective(discourse, local, test):
            phrase = replace(phrase, qualifiers=(adjective, *phrase.qualifiers))
        elif (kind := _excluded_kind(discourse, local, test)) and discourse.vocabulary.is_family(phrase.noun):
            phrase = t.qualify(phrase, t.Excluding(kind))
        elif side := _side(discourse, local, test):
            sides.append(side)
        elif outer := _outer_qualifier(discourse, local, test):
            phrase = t.qualify(phrase, outer)
        else:
            rest.append(test)
    return qualified(reduce(places.with_side, sides, phrase)), bounds.with_ranges(discourse, rest)


def qualified(phrase: t.NounPhrase, *qualifiers: t.Modifier) -> t.NounPhrase:
    """ "other" stays outermost: "another random unit"."""
    other_last = sorted((*phrase.qualifiers, *qualifiers), key=lambda qualifier: qualifier == _OTHER)
    return replace(phrase, qualifiers=tuple(other_last))


def plan_sort(discourse: Discourse, test: e.Expr, holds: bool) -> t.Claim | None:
    """ "it is a friendly fire unit", for tests of one piece that its noun can carry."""
    match [local for local in locals_read(test) if local.type.base is Base.PIECE]:
        case [local] if local in discourse.referents or local in discourse.inlined:
            piece = variable(test.span, local)
        case _:
            return None
    if (face := _of_words(discourse, local, test)) and face.key == "with named face":
        return t.fact(expressions.plan_phrase(discourse, piece), "shows", face.holes[0][1], holds)
    sort, others = describe(discourse, local, conditions.conjuncts(test))
    is_sorted = any(isinstance(each, t.Adjunct) and each.key == "of word" for each in sort.qualifiers)
    if others or not is_sorted or _OTHER in sort.qualifiers:
        return None
    return t.fact(expressions.plan_phrase(discourse, piece), "is", replace(sort, determiner="a"), holds)


def plan_modifiers(
    discourse: Discourse, local: e.Local, noun: t.NounPhrase, tests: Sequence[e.Expr]
) -> list[t.Modifier]:
    """What follows the noun, for the tests that `describe` left."""
    modifiers: list[t.Modifier] = []
    claims = []
    for test in tests:
        if adjunct := _as_adjunct(discourse, local, test):
            modifiers.append(adjunct)
        else:
            claims.append(_plan_relative(discourse, local, noun, test))
    modifiers = _with_keyword_numbers(modifiers)
    for each in modifiers[:] if len(modifiers) > 1 else ():  # its noun mustn't take the others for its own
        if isinstance(each, t.Adjunct) and each.key == "other than":
            modifiers.remove(each)
            modifiers.append(replace(each, key="aside other than"))
    if claims:
        modifiers.append(t.Relative(local, tuple(claims), local.type.base is Base.PLAYER))
    return modifiers


def _with_keyword_numbers(modifiers: list[t.Modifier]) -> list[t.Modifier]:
    """ "with Guard 4 or less", for a piece that has the keyword and a bound on its number."""
    match modifiers:
        case [
            t.Adjunct("having", ((_, t.Title() as keyword),)),
            t.Adjunct("with figure", ((_, t.NounPhrase(t.Name(field))), (_, bound))),
            *others,
        ] if field.id == keyword.entry.id:
            return [t.adjunct("having", a=t.construct("followed by", n=keyword, a=bound)), *others]
    return modifiers


def goes_before_place(modifier: t.Modifier) -> bool:
    """ "a unit with Quick on your table", since "your table with Quick" could be misread."""
    return isinstance(modifier, t.Adjunct) and modifier.key.startswith(_BEFORE_PLACE)


def is_brief(discourse: Discourse, local: e.Local, test: e.Expr) -> bool:
    """Whether a few words after the noun say it: "on your table", "with Quick"."""
    with discourse.trial():
        return _as_adjunct(discourse, local, test) is not None


def _as_adjunct(discourse: Discourse, local: e.Local, test: e.Expr) -> t.Modifier | None:
    ways = (
        _on_carrier,
        _in_named_place,
        _with_occupants,
        _next_to,
        _of_design,
        _of_words,
        _of_chosen_word,
        _in_place,
        _with_ability,
        _other_than,
        bounds.plan_bound,
    )
    return _among(discourse, local, test) or next(
        filter(None, (way(discourse, local, test) for way in ways)), None
    )


def _among(discourse: Discourse, local: e.Local, test: e.Expr) -> t.Modifier | None:
    """A card "drawn this way", or a unit among what a value's phrase describes: "next to this unit"."""
    match [discourse.bare(each) for each in discourse.operands(test, "contains")]:
        case [e.Variable(local=found), piece] if found in discourse.handled and discourse.is_local(
            piece, local
        ):
            return discourse.this_way(found)
        case [e.ValueRef(arguments=(_, *_)) as group, piece] if discourse.is_local(
            piece, local
        ) and local not in locals_read(group):
            if discourse.vocabulary.has_phrase(discourse.game.values[group.value]):
                return t.Among(expressions.plan_phrase(discourse, group))
    return None


def _in_place(discourse: Discourse, local: e.Local, test: e.Expr) -> t.Adjunct | None:
    match test:
        case e.Operation(operator="lies_in", operands=(piece, place)) if discourse.is_local(piece, local):
            if local not in locals_read(place):
                return t.adjunct("followed by", a=expressions.plan_place(discourse, place))
            if isinstance(place, e.ZoneRef) and discourse.is_local(
                next(iter(discourse.operands(place.player, "holder")), None), local
            ):
                return t.adjunct("followed by", a=expressions.plan_anyones(discourse, place, "in"))
        case e.Operation(operator="is_in_play", operands=(piece,)) if discourse.is_local(piece, local):
            return t.adjunct("in play")
        case e.Operation(operator="contains", operands=(e.ValueRef(value=name), piece)):
            is_in_play = discourse.vocabulary.names_all_in_play(discourse.game.values[name])
            if is_in_play and discourse.is_local(piece, local):
                return t.adjunct("in play")
        case e.Operation(operator="contains", operands=(e.Variable() as group, piece)):
            if discourse.is_local(piece, local):
                return t.adjunct("among", a=expressions.plan_phrase(discourse, group))
        case e.Operation(
            operator="equal", operands=(e.Operation(operator="holder", operands=(piece,)), player)
        ):
            if (
                discourse.is_local(piece, local)
                and local not in locals_read(player)
                and not isinstance(player, e.Constant)
            ):
                owner = expressions.plan_phrase(discourse, player)
                return t.adjunct("that you own") if owner == t.YOU else t.adjunct("owned by", a=owner)
    return None


def _with_ability(discourse: Discourse, local: e.Local, test: e.Expr) -> t.Adjunct | None:
    """ "with Quick", "without an arrival"."""
    negated = discourse.operands(test, "not")
    key, test = ("without", negated[0]) if negated else ("having", test)
    abilities = [_ability(discourse, local, each) for each in operations.chain(discourse, test, "or")]
    if not all(abilities):
        return None
    return t.adjunct(key, a=t.coordinate(list(filter(None, abilities)), "or"))


def _ability(discourse: Discourse, local: e.Local, test: e.Expr) -> t.Phrase | None:
    if isinstance(test, e.HasCode) and discourse.is_local(test.design, local):
        return replace(expressions.effect_noun(discourse, test.field), determiner="a")
    match discourse.operands(test, "greater"):
        case (number, zero) if discourse.figure(zero) == 0:
            entry, subject = expressions.attribute(discourse, number)
            if entry and entry.id in discourse.game.keywords and discourse.is_local(subject, local):
                return t.Title(discourse.game.keywords[entry.id])
    return None


def this_compared(discourse: Discourse, local: e.Local, test: e.Expr, operator: str) -> e.Local | None:
    """The card that is being worded, if the test compares the local with that very piece."""
    pair = [side.local for side in discourse.operands(test, operator) if isinstance(side, e.Variable)]
    others = [other for other in pair if other is not local and other.name == "this"]
    return others[0] if others and local in pair and local.type.base is Base.PIECE else None


def _narrower_noun(discourse: Discourse, local: e.Local, test: e.Expr) -> t.Noun | None:
    if isinstance(test, e.IsA) and discourse.is_local(test.design, local):
        return t.Name(discourse.nouns.kinds[test.kind])
    pair = discourse.operands(test, "equal")
    if (
        pair
        and discourse.is_local(pair[0], local)
        and (design := expressions.design_named(discourse, pair[1]))
    ):
        return t.Name(design)
    return None


def _adjective(discourse: Discourse, local: e.Local, test: e.Expr) -> t.Modifier | None:
    """ "ancient" for a yes-or-no field, or "fire" for `element of unit is fire`."""
    vocabulary = discourse.vocabulary
    entry, subject = expressions.attribute(discourse, test)
    if entry and discourse.is_local(subject, local):
        return (
            t.Adjective(entry) if vocabulary.is_one_word(entry) and not vocabulary.has_phrase(entry) else None
        )
    if (sort := _of_words(discourse, local, test)) and sort.key == "of word":
        return sort
    piece, is_hurt = bounds.wounds_asked(discourse, test)
    if not discourse.is_local(piece, local):
        return None
    return t.adjunct("damaged" if is_hurt else "undamaged")


def _of_words(discourse: Discourse, local: e.Local, test: e.Expr) -> t.Adjunct | None:
    """ "wood or stone" die, for `face of die is wood or face of die is stone`; "with a square sail"."""
    fields, words = set(), []
    match discourse.operands(test, "contains"):
        case (e.ListOf(items=(_, *_) as items), own):
            options: Sequence[e.Expr] = [operation(test.span, TRUTH, "equal", own, item) for item in items]
        case _:
            options = operations.chain(discourse, test, "or")
    for each in options:
        match _own_attribute_equals(discourse, local, each):
            case (field, e.Constant(value=str(word), type=type_)) if type_.base is Base.WORD:
                fields.add(field)
                words.append(t.Datum(word, type_))
            case _:
                return None
    if len(fields) > 1 or _is_where_it_lies(discourse, field := fields.pop()):
        return None
    key = "of word" if discourse.vocabulary.is_classifier(field.entry) else "with word"
    key = "with named face" if discourse.vocabulary.is_face_of_die(field.entry) else key
    return t.adjunct(key, word=t.coordinate(words, "or"), field=t.NounPhrase(field))


def _is_where_it_lies(discourse: Discourse, field: t.Name) -> bool:
    counter = discourse.nouns.counters.get(field.entry.id)
    return counter is field.entry and counter is not None and discourse.vocabulary.is_place(counter.type)


def _in_named_place(discourse: Discourse, local: e.Local, test: e.Expr) -> t.Adjunct | None:
    """ "in the bay", for `region of ship is bay`."""
    found = _own_attribute_equals(discourse, local, test)
    if not found or not _is_where_it_lies(discourse, found[0]) or local in locals_read(found[1]):
        return None
    if isinstance(found[1], e.Constant) and found[1].value is None:
        return None
    return t.adjunct("located", a=expressions.plan_named_place(discourse, found[1]))


def _with_occupants(discourse: Discourse, local: e.Local, test: e.Expr) -> t.Adjunct | None:
    """A region "with fewer than 5 ships"."""
    if not discourse.vocabulary.is_place(local.type):
        return None
    with discourse.trial():
        claim = _plan_relative(discourse, local, t.NounPhrase(discourse.vocabulary.noun_of(local)), test)
    match claim:
        case t.Clause(
            t.You(), "has", t.NounPhrase(modifiers=(*others, t.Adjunct("located") as last)) as pieces
        ):
            is_there = any(
                isinstance(part, t.Mention) and part.referent is local for part in t.parts_of(last)
            )
            if is_there and pieces.determiner != "no":
                return t.adjunct("having", a=replace(pieces, modifiers=tuple(others)))
    return None


def _next_to(discourse: Discourse, local: e.Local, test: e.Expr) -> t.Adjunct | None:
    """`position(unit, board) - position(this, board) is in [-1, 1]`."""
    match discourse.operands(test, "contains"):
        case (e.ListOf(items=items), gap) if {*map(discourse.figure, items)} == {-1, 1}:
            positions = [discourse.operands(end, "position") for end in discourse.operands(gap, "subtract")]
        case _:
            return None
    if not positions or not all(positions) or shape_of(positions[0][1]) != shape_of(positions[1][1]):
        return None
    others = [piece for piece, _ in positions if not discourse.is_local(piece, local)]
    return (
        t.adjunct("adjacent to", a=expressions.plan_phrase(discourse, others[0]))
        if len(others) == 1
        else None
    )


def _of_design(discourse: Discourse, local: e.Local, test: e.Expr) -> t.Adjunct | None:
    """A piece "matching" a design that was chosen or given."""
    match discourse.operands(test, "equal"):
        case (own, e.Variable() as design) if (
            design.type.base is Base.DESIGN and local.type.base is Base.PIECE
        ):
            if discourse.is_local(own, local):
                return t.adjunct("matching", a=expressions.plan_phrase(discourse, design))
        case (own, other) if own.type.base is Base.DESIGN and discourse.is_local(own, local):
            if discourse.operands(other, "design") and local not in locals_read(other):
                return t.adjunct(
                    "with the same",
                    field=t.NounPhrase(t.Term("name")),
                    a=expressions.plan_phrase(discourse, other),
                )
    return None


def _other_than(discourse: Discourse, local: e.Local, test: e.Expr) -> t.Adjunct | None:
    """ "other than a Castle"."""
    pair = discourse.operands(test, "unequal")
    opposite = discourse.operands(test, "not")
    noun = _narrower_noun(discourse, local, opposite[0]) if opposite else None
    if pair and discourse.is_local(pair[0], local):
        if design := expressions.design_named(discourse, pair[1]):
            noun = t.Name(design)
        elif isinstance(pair[1], e.Variable) and pair[0].type.base is Base.PIECE:
            return t.adjunct("other than", a=expressions.plan_phrase(discourse, pair[1]))
    if not noun:
        return None
    is_piece = local.type.base is Base.PIECE
    return t.adjunct("other than", a=t.NounPhrase(noun, "a" if is_piece else None))


def _excluded_kind(discourse: Discourse, local: e.Local, test: e.Expr) -> Entry | None:
    match discourse.operands(test, "not"):
        case (e.IsA(design=piece, kind=kind),) if discourse.is_local(piece, local) and discourse.on_card:
            return discourse.nouns.kinds[kind]
    return None


def _side(discourse: Discourse, local: e.Local, test: e.Expr) -> t.Side | None:
    match discourse.operands(test, "lies_in"):
        case (piece, place) if discourse.is_local(piece, local):
            return places.side_of(discourse, place)
    return None


def _outer_qualifier(discourse: Discourse, local: e.Local, test: e.Expr) -> t.Modifier | None:
    if this_compared(discourse, local, test, "unequal") in discourse.referents:
        return _OTHER
    match discourse.operands(test, "unequal"):
        case (one, other) if local.type.base is Base.PLAYER and not discourse.actor:
            for own, rival in ((one, other), (other, one)):
                if (
                    discourse.is_local(own, local)
                    and not discourse.is_local(rival, local)
                    and discourse.is_you(rival)
                ):
                    return _OTHER
        case (word, e.CounterRef(subject=e.Variable(local=e.Local(name="this")), key=None)):
            if discourse.is_local(word, local) and discourse.vocabulary.is_place(local.type):
                return _OTHER
    if found := _own_attribute_equals(discourse, local, test):
        field, rank = found[0], discourse.figure(found[1])
        if field.entry.id in _RANKS and rank is not None:
            return t.adjunct("of rank", field=t.NounPhrase(field), rank=t.Figure(rank))
    return None


def _own_attribute_equals(discourse: Discourse, local: e.Local, test: e.Expr) -> tuple[t.Name, e.Expr] | None:
    """`level` and 2, from `level of unit is 2`."""
    if pair := discourse.operands(test, "equal"):
        entry, subject = expressions.attribute(discourse, pair[0])
        if entry and discourse.is_local(subject, local):
            return t.Name(entry), discourse.resolved(pair[1])
    return None


def _plan_relative(discourse: Discourse, local: e.Local, noun: t.NounPhrase, test: e.Expr) -> t.Claim:
    # In "whose damage is at least its level", nothing else may be there for "its" to mean.
    bound = {node.local for node in walk(test) if isinstance(node, e.Selection)}
    others = locals_read(test) - {local} - (bound if local.type.base is Base.PLAYER else set())
    is_alone = all(other.type.base in (Base.PLAYER, Base.NUMBER) for other in others)
    is_familiar = is_alone and (noun.number == "singular" or local.type.base is Base.PIECE)
    if local.type.base is Base.PLAYER:
        is_familiar = is_familiar and discourse.persons <= {local}
    with discourse.scope():
        discourse.change_topic()
        if any(
            discourse.referents[other].noun == noun.noun for other in others if other in discourse.referents
        ):
            discourse.introduce(local, noun.noun)  # "the second card", since the first is "that card" too
        else:
            discourse.refer_as(local, t.NounPhrase(noun.noun, "that", noun.number), is_familiar)
        return conditions.plan_claim(discourse, test)


def _of_chosen_word(discourse: Discourse, local: e.Local, test: e.Expr) -> t.Adjunct | None:
    """ "of that element", rather than "whose element is that element"."""
    match _own_attribute_equals(discourse, local, test):
        case (field, e.Variable(local=word)) if word.type.base is Base.WORD and word in discourse.referents:
            if field == discourse.vocabulary.noun_of(word):
                if discourse.vocabulary.is_face_of_die(field.entry):
                    return t.adjunct("with face", word=discourse.mention(word))
                return t.adjunct("belonging", a=discourse.mention(word))
    return None


def _on_carrier(discourse: Discourse, local: e.Local, test: e.Expr) -> t.Adjunct | None:
    """ "on a mill", if the test is that the local lies on one."""
    sides = (test.design,) if isinstance(test, e.IsA) else discourse.operands(test, "equal")
    carried = sides and discourse.operands(discourse.bare(sides[0]), "carrier")
    if not carried or not discourse.is_local(carried[0], local):
        return None
    if isinstance(test, e.IsA):
        return t.adjunct("at", a=t.NounPhrase(t.Name(discourse.nouns.kinds[test.kind]), "a"))
    return t.adjunct("at", a=expressions.plan_instance(discourse, sides[1]))
