"""Moving and making pieces as orders: "put it on top of the deck", "shuffle your hand into the deck".

Players know "draw" and "discard", so a move that is just that says so. Where a pack has a procedure of that
name, the word is its own: rules may hang on it, and a plain move must not be taken for it.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from rulewright.model.expressions import Expr, Operation, Query, Variable, ZoneRef, is_this
from rulewright.model.happenings import PLAY, Movement
from rulewright.model.nouns import Zone
from rulewright.model.statements import Command, Create
from rulewright.model.types import Base
from rulewright.model.walk import shape_of
from rulewright.wording import tree as t
from rulewright.wording.planner import amounts, expressions, places, queries, selections
from rulewright.wording.planner.discourse import Discourse

if TYPE_CHECKING:
    from rulewright.wording.planner.statements import Line

_DISCARD_PILES = ("discard", "discards", "discard_pile")


def plan_move(discourse: Discourse, subject: t.Phrase, move: Command, rest: list[Line]) -> t.Clause:
    moved, place, *at = map(discourse.bare, move.operands)
    zone = _zone_of(discourse, place)
    if move.verb == "move_under" and at:
        there = t.construct("beneath", place=_plan_destination(discourse, place, "to", *at))
        return t.order(subject, "move", plan_moved(discourse, moved), place=there)
    if move.verb == "move_under":
        return _plan_putting(discourse, subject, "move_under", moved, place)
    if not at and rest and _shuffles(rest[0], place):
        rest.pop(0)
        return _plan_putting(discourse, subject, "shuffle into", as_whole(discourse, moved), place)
    if clause := _plan_idiom(
        discourse, subject, move, _as_passing, _as_taking_over, _as_refill, _as_draw, _as_discard
    ):
        return clause
    if zone and zone.id == "box":
        return t.order(subject, "remove", plan_moved(discourse, moved))
    if zone and zone.visible == "nobody" and not zone.board:  # where in a pile matters, and can't be seen
        return _plan_putting(discourse, subject, "move on top", moved, place)
    whole, origin = _zone_of(discourse, as_whole(discourse, moved)), _origin_of(discourse, moved)
    pieces = plan_moved(
        discourse,
        as_whole(discourse, moved) if whole and (whole.id == "hand" or whole.visible == "nobody") else moved,
    )
    if isinstance(moved, Variable) and discourse.pieces_in((place, *at)) == {moved.local}:
        discourse.topic = moved.local  # "into its owner’s discard pile"
    if zone and zone.id == "hand" and _is_coming_back(discourse, moved, origin, place):
        return t.order(subject, "return", pieces, place=_plan_destination(discourse, place, "towards"))
    return t.order(subject, "move", pieces, place=_plan_destination(discourse, place, "to", *at))


def has_own_amount(discourse: Discourse, move: Command) -> bool:
    """Whether it is a draw or a refill, which say how many in their own way."""
    with discourse.trial():
        return move.verb == "move" and _plan_idiom(discourse, t.YOU, move, _as_refill, _as_draw) is not None


def _plan_idiom(
    discourse: Discourse,
    subject: t.Phrase,
    move: Command,
    *idioms: Callable[[Discourse, t.Phrase, Expr, Expr], t.Clause | None],
) -> t.Clause | None:
    moved, place, *at = map(discourse.bare, move.operands)
    return (
        None
        if at
        else next(filter(None, (idiom(discourse, subject, moved, place) for idiom in idioms)), None)
    )


def _is_coming_back(discourse: Discourse, moved: Expr, origin: ZoneRef | None, hand: Expr) -> bool:
    """Whether it was played from that hand."""
    assert isinstance(hand, ZoneRef)
    if discourse.operands(hand.player, "holder") or is_this(moved):
        return True
    is_in_play = origin is not None and discourse.nouns.zones[origin.zone].in_play
    return is_in_play and origin is not None and shape_of(origin.player) == shape_of(hand.player)


def plan_creation(
    discourse: Discourse, create: Create, rest: list[Line], times: Expr | None = None
) -> t.Clause:
    """ "Add" is for new pieces alone, so that it is never taken for a move."""
    subject, noun = discourse.subject(), discourse.vocabulary.noun_of(create.local)
    place, zone = discourse.bare(create.place), _zone_of(discourse, create.place)
    is_shuffled_in = not create.at and bool(rest) and _shuffles(rest[0], place)
    made: t.Phrase
    if design := expressions.design_named(discourse, create.design):
        noun = t.Name(design)
        new = t.NounPhrase(noun, qualifiers=(t.adjunct("brand new"),) if is_shuffled_in else ())
        made = (
            amounts.counted(1, new) if discourse.vocabulary.is_mass(design) else replace(new, determiner="a")
        )
        if times:
            made = amounts.plan_amount(discourse, times, new)
    elif discourse.bare(create.design).type.base is Base.PIECE:
        copy = t.NounPhrase(t.Term("copy"))
        original = expressions.plan_phrase(discourse, create.design)
        copy = t.qualify(copy, t.adjunct("belonging", a=original))
        made = amounts.plan_amount(discourse, times, copy) if times else replace(copy, determiner="a")
        noun = t.Term("copy")
    else:
        made, is_shuffled_in = expressions.plan_phrase(discourse, create.design), False
    if is_shuffled_in:
        rest.pop(0)
        clause = t.order(subject, "shuffle into", made, place=expressions.plan_phrase(discourse, place))
    elif zone and zone.visible == "nobody" and not zone.board:
        clause = t.order(subject, "create on top", made, place=expressions.plan_phrase(discourse, place))
    else:
        clause = t.order(
            subject, "create", made, place=_plan_destination(discourse, place, "added to", create.at)
        )
    discourse.introduce(create.local, noun)
    return clause


def is_only_made(discourse: Discourse, create: Create) -> bool:
    """One that is made in the box is "a new Giant" in the line that takes it from there."""
    zone = _zone_of(discourse, create.place)
    if zone is None or zone.id != "box":
        return False
    sort = discourse.bare(create.design)
    if isinstance(sort, Variable) and sort.type.base is Base.DESIGN and discourse.is_expected(sort.local):
        discourse.introduce(
            create.local, discourse.vocabulary.noun_of(sort.local), discourse.mention(sort.local)
        )
        return True
    if not is_always_alike(discourse, create):
        return False
    if design := expressions.design_named(discourse, create.design):
        made = t.NounPhrase(t.Name(design), "a", qualifiers=(t.adjunct("brand new"),))
    else:
        original = t.adjunct("belonging", a=expressions.plan_phrase(discourse, create.design))
        made = t.NounPhrase(t.Term("copy"), "a", qualifiers=(original,))
    discourse.introduce(create.local, made.noun, made)
    return True


def is_always_alike(discourse: Discourse, create: Create) -> bool:
    """Whether making it again makes another of the same."""
    design = discourse.bare(create.design)
    is_piece = isinstance(design, Variable) and design.type.base is Base.PIECE
    return is_piece or expressions.design_named(discourse, design) is not None


def plan_moved(discourse: Discourse, pieces: Expr) -> t.Phrase:
    pieces = discourse.bare(pieces)
    if (
        isinstance(pieces, Query)
        and pieces.kind == "each"
        and not (pieces.selection.order or places.holder_in_play(discourse, pieces))
    ):
        with discourse.scope():
            items = selections.plan_selection(discourse, pieces.selection, "plural", where="inside")
        if (different := t.adjunct("differently named")) in items.qualifiers:
            others = tuple(each for each in items.qualifiers if each != different)
            one = replace(items, determiner="a", number="singular", qualifiers=others)
            return t.qualify(one, t.adjunct("of each name"))
        return replace(items, determiner="all")
    return queries.plan_any_copy(discourse, pieces) or expressions.plan_phrase(discourse, pieces)


def in_chosen_order(discourse: Discourse, clause: t.Clause, chooser: Expr | None) -> t.Clause:
    return (
        t.with_adjuncts(clause, t.adjunct("followed by", a=plan_chosen_order(discourse, chooser)))
        if chooser
        else clause
    )


def plan_chosen_order(discourse: Discourse, chooser: Expr) -> t.Construction:
    if discourse.is_acting(chooser):
        return t.construct("in any order")
    return t.construct("in the order of", a=expressions.plan_phrase(discourse, chooser))


def as_whole(discourse: Discourse, pieces: Expr) -> Expr:
    """A zone in place of its contents: "your hand"."""
    match discourse.operands(pieces, "contents"):
        case (zone,) if zone.type.base is Base.ZONE:
            return zone
    return pieces


def _plan_putting(discourse: Discourse, subject: t.Phrase, verb: str, moved: Expr, place: Expr) -> t.Clause:
    pieces = plan_moved(discourse, moved)
    return t.order(subject, verb, pieces, place=expressions.plan_phrase(discourse, place))


def _plan_destination(
    discourse: Discourse, place: Expr, preposition: t.Preposition, at: Expr | None = None
) -> t.Phrase:
    where = expressions.plan_place(discourse, place, preposition)
    if at is None or discourse.figure(at) == 0:
        return where
    key = "at spot" if discourse.figure(at) else "at that spot"
    position = expressions.plan_phrase(discourse, at)
    return t.construct("at site" if at.type.is_region else key, place=where, a=position)


def _shuffles(line: Line, place: Expr) -> bool:
    is_shuffle = isinstance(line, Command) and line.verb == "shuffle" and isinstance(place, ZoneRef)
    return is_shuffle and isinstance(line, Command) and shape_of(line.operands[0]) == shape_of(place)


def _as_passing(discourse: Discourse, subject: t.Phrase, moved: Expr, place: Expr) -> t.Clause | None:
    """While all act at once, what goes to another player arrives when everyone has passed theirs."""
    if not discourse.is_at_once or not isinstance(place, ZoneRef) or place.player is None:
        return None
    if discourse.is_acting(place.player):
        return None
    origin, pieces = _origin_of(discourse, moved), plan_moved(discourse, as_whole(discourse, moved))
    receiver = place.player if origin and origin.zone == place.zone else place
    return t.order(subject, "pass", pieces, a=expressions.plan_phrase(discourse, receiver))


def _as_taking_over(discourse: Discourse, subject: t.Phrase, moved: Expr, place: Expr) -> t.Clause | None:
    """From where another player has it in play to the same zone of one's own."""
    origin, zone = _origin_of(discourse, moved), _zone_of(discourse, place)
    if not (
        origin and origin.player and zone and zone.in_play and origin.zone == zone.id and discourse.on_card
    ):
        return None
    if discourse.is_acting(origin.player) or not _is_at_hand(discourse, place):
        return None
    return t.order(subject, "take over", plan_moved(discourse, moved))


def _as_refill(discourse: Discourse, subject: t.Phrase, moved: Expr, place: Expr) -> t.Clause | None:
    """As many from the top of a pile as a place lacks of some figure."""
    taken = discourse.operands(moved, "top_few")
    lacking = taken and discourse.operands(taken[0], "subtract")
    if not lacking or not (full := discourse.figure(lacking[0])):
        return None
    sized = discourse.operands(lacking[1], "length")
    held = sized and discourse.operands(sized[0], "contents")
    if not held or not isinstance(place, ZoneRef) or shape_of(held[0]) != shape_of(place):
        return None
    filled, count = (
        expressions.plan_phrase(discourse, place),
        amounts.counted(full, _noun_of(discourse, moved)),
    )
    return t.order(subject, "refill", filled, a=count, place=expressions.plan_phrase(discourse, taken[1]))


def _as_draw(discourse: Discourse, subject: t.Phrase, moved: Expr, place: Expr) -> t.Clause | None:
    """From a hidden pile into one's own hand."""
    if not isinstance(moved, Operation) or moved.operator not in ("top", "top_few"):
        return None
    pile, hand = _zone_of(discourse, moved.operands[-1]), _zone_of(discourse, place)
    if not (pile and hand and pile.visible == "nobody" and hand.visible == "owner"):
        return None
    if not _is_at_hand(discourse, place) or _is_reserved(discourse, "draw"):
        return None
    count: t.Phrase = replace(_noun_of(discourse, moved), determiner="a")
    if moved.operator == "top_few":
        count = amounts.plan_amount(discourse, moved.operands[0], _noun_of(discourse, moved))
    return t.order(subject, "draw", count, place=expressions.plan_phrase(discourse, moved.operands[-1]))


def is_discarding(discourse: Discourse, movement: Movement) -> bool:
    """Whether it goes from a player's own zones to their discard pile."""
    zones = discourse.nouns.zones
    supplies = {
        design.starts_in for design in discourse.nouns.designs.values()
    }  # to take from there is to gain
    are_own = all(
        name == PLAY or (name in zones and (zones[name].per_player or name not in supplies))
        for name in movement.origins
    )
    is_to_pile = (
        movement.verb == "enters"
        and movement.place in _DISCARD_PILES
        and zones[movement.place].per_player
        and bool(movement.origins)
    )
    return is_to_pile and are_own and not _is_reserved(discourse, "discard")


def _as_discard(discourse: Discourse, subject: t.Phrase, moved: Expr, place: Expr) -> t.Clause | None:
    """To the discard pile. Taking a card from elsewhere into one's own pile is no discard."""
    if not isinstance(place, ZoneRef) or place.zone not in _DISCARD_PILES:
        return None
    if not _is_at_hand(discourse, place) or _is_reserved(discourse, "discard"):
        return None
    origin = _origin_of(discourse, moved)
    if place.player and origin and not (origin.player and discourse.is_acting(origin.player)):
        return None
    whole = _zone_of(discourse, as_whole(discourse, moved))
    if whole and whole.visible == "nobody":  # "put your deck into your discard pile"
        return None
    if whole and whole.visible == "owner":
        moved = as_whole(discourse, moved)
    pieces = plan_moved(discourse, moved)
    if origin and discourse.nouns.zones[origin.zone].visible == "owner" and origin.zone == "hand":
        return _discarding_from_hand(subject, pieces)
    return t.order(subject, "discard", pieces)


def _discarding_from_hand(subject: t.Phrase, pieces: t.Phrase) -> t.Clause:
    """ "discard a card" is from one's hand, unless it says otherwise."""
    match pieces:
        case t.Mention(phrase=t.Construction("all but", (("n", t.NounPhrase() as kept),))):
            if (
                not kept.qualifiers
                and len(kept.modifiers) == 1
                and isinstance(kept.noun, t.Name)
                and kept.noun.entry.id == "card"
            ):
                return t.order(subject, "discard down", replace(kept, modifiers=()))
    return t.order(subject, "discard", _without_place(pieces))


def _without_place(phrase: t.Node) -> t.Node:
    match phrase:
        case t.Mention(phrase=t.NounPhrase() | t.Construction() as inner):
            shorter = _without_place(inner)
            assert isinstance(shorter, t.NounPhrase | t.Construction)
            return replace(phrase, phrase=shorter)
        case t.Construction(key, (("n", inner),)) if key != "all but":
            return t.construct(key, n=_without_place(inner))
        case t.NounPhrase(modifiers=(t.Adjunct("taken"), *others)):
            return replace(phrase, modifiers=tuple(others))
    return phrase


def _is_reserved(discourse: Discourse, verb: str) -> bool:
    """Whether a reader could take the verb for the pack's own procedure, and be wrong about what follows."""
    procedure = discourse.vocabulary.procedure_called(verb)
    if procedure is None or procedure is discourse.routine:
        return False
    return discourse.on_card or bool(procedure.triggers)


def _origin_of(discourse: Discourse, pieces: Expr) -> ZoneRef | None:
    """The zone that some pieces are known to be taken from."""
    match pieces := discourse.bare(pieces):
        case ZoneRef():
            return pieces
        case Variable() if pieces.local in discourse.origins:
            return _origin_of(discourse, discourse.origins[pieces.local])
        case Operation(operator="contents" | "top" | "top_few" | "bottom" | "bottom_few"):
            return _origin_of(discourse, pieces.operands[-1])
        case Query(kind="first" | "last" | "each"):
            return _origin_of(discourse, pieces.selection.source)
    return None


def _noun_of(discourse: Discourse, pieces: Expr) -> t.NounPhrase:
    return t.NounPhrase(discourse.vocabulary.noun_of_items(pieces))


def _zone_of(discourse: Discourse, place: Expr) -> Zone | None:
    place = discourse.bare(place)
    return discourse.nouns.zones[place.zone] if isinstance(place, ZoneRef) else None


def _is_at_hand(discourse: Discourse, place: Expr) -> bool:
    """Whether a zone is shared, or belongs to whoever is acting."""
    return isinstance(place, ZoneRef) and (place.player is None or discourse.is_acting(place.player))
