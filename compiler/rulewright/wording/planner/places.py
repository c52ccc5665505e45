"""Where pieces are, in the fewest words that leave no doubt.

unit in table, if the table's phrase is "friendly | enemy"  ->  a friendly unit
unit in table with camp, if no other zone is in play        ->  a unit you have in play
"""

from dataclasses import replace

from rulewright.model import expressions as e
from rulewright.model.happenings import Movement
from rulewright.model.nouns import Zone
from rulewright.model.types import Base, Type
from rulewright.model.walk import shape_of
from rulewright.wording import tree as t
from rulewright.wording.planner import descriptions, expressions, operations
from rulewright.wording.planner.discourse import Discourse

YOURS, YOURS_IN_PLAY = t.adjunct("of yours"), t.adjunct("you have in play")
YOUR_OPPONENT = t.NounPhrase(t.Term("opponent"), owner=t.YOU)


def side_of(discourse: Discourse, place: e.Expr) -> t.Side | None:
    """If the pack has words for what lies in this zone, and it is the reader's or their one opponent's."""
    zone = _own_zone(discourse, place)
    if zone is None or zone.player is None or discourse.actor or not discourse.on_card:
        return None
    entry = discourse.nouns.zones[zone.zone]
    is_yours = discourse.is_you(zone.player)
    if (
        entry.in_play
        and discourse.vocabulary.has_phrase(entry)
        and (is_yours or _is_your_opponent(discourse, zone.player))
    ):
        return t.Side(entry, is_yours)
    return None


def side_that_fell(discourse: Discourse, movement: Movement, is_yours: bool) -> t.Side | None:
    """If the pack has a verb for going from a zone with sides to this one, such as "die"."""
    zones, vocabulary = discourse.nouns.zones, discourse.vocabulary
    match movement:
        case Movement(verb="enters", place=place, origins=(origin,)) if place in zones and origin in zones:
            is_a_fall = zones[origin].in_play and not zones[place].in_play
            if is_a_fall and vocabulary.has_phrase(zones[origin]) and vocabulary.has_phrase(zones[place]):
                return t.Side(zones[origin], is_yours)
    return None


def with_side(noun: t.NounPhrase, side: t.Side) -> t.NounPhrase:
    """Only its sort stands nearer to the noun: "a damaged enemy fire unit"."""
    sorts = [each for each in noun.qualifiers if isinstance(each, t.Adjunct) and each.key == "of word"]
    return replace(noun, qualifiers=(*sorts, side, *(each for each in noun.qualifiers if each not in sorts)))


def narrowed(discourse: Discourse, pieces: e.Expr, noun: t.Noun) -> e.Expr:
    """The one zone in which a player can have such pieces in play, if that has a shorter way to say it."""
    match holder_in_play(discourse, pieces), discourse.vocabulary.home_of(noun):
        case player, Zone(per_player=True) as home if player and (
            discourse.vocabulary.has_phrase(home) or home.capacity == 1
        ):
            zone = e.ZoneRef(pieces.span, Type(Base.ZONE), home.id, player)
            return e.Operation(pieces.span, pieces.type, "contents", (zone,))
    return pieces


def as_only_one(discourse: Discourse, place: e.Expr, noun: t.NounPhrase) -> t.NounPhrase | None:
    """ "your flagship", for what lies in a zone in play that has room for one."""
    zone = _own_zone(discourse, place)
    if zone is None or noun.qualifiers or noun.modifiers or not discourse.on_card:
        return None
    entry = discourse.nouns.zones[zone.zone]
    if not (entry.in_play and entry.capacity == 1 and discourse.vocabulary.home_of(noun.noun) is entry):
        return None
    return expressions.owned(discourse, t.NounPhrase(noun.noun), zone.player)


def zones_joined(discourse: Discourse, pieces: e.Expr) -> list[e.Expr]:
    """The zones of `table with camp`. Empty if anything else is joined."""
    if not isinstance(pieces, e.Operation) or pieces.operator not in ("unite", "join"):
        return []
    parts = operations.chain(discourse, pieces, pieces.operator)
    zones = [zone for part in parts for zone in discourse.operands(part, "contents")]
    return zones if len(zones) == len(parts) else []


def are_yours(discourse: Discourse, zones: list[e.Expr]) -> bool:
    return bool(zones) and all(
        isinstance(zone, e.ZoneRef) and discourse.is_you(zone.player) for zone in zones
    )


def holder_in_play(discourse: Discourse, pieces: e.Expr | None) -> e.Expr | None:
    """The player, if these are all that one player has in play, however that is written."""
    zones = [zone for zone in discourse.nouns.zones.values() if zone.in_play]
    match pieces and discourse.resolved(pieces):
        case e.Operation(operator="in_play", operands=(player,)):
            return player if all(zone.per_player for zone in zones) else None
        case e.Query(
            kind="each", selection=e.Selection(source=e.Operation(operator="in_play"), filters=()) as own
        ):
            match discourse.operands(own.where, "equal"):
                case (e.Operation(operator="holder", operands=(piece,)), player) if discourse.is_local(
                    piece, own.local
                ):
                    return player
        case e.Operation() as union:
            joined = [each for each in zones_joined(discourse, union) if isinstance(each, e.ZoneRef)]
            is_all = {each.zone for each in joined} == {zone.id for zone in zones if zone.per_player}
            if joined and is_all and len({shape_of(each.player) for each in joined}) == 1:
                return joined[0].player
    return None


def plan_in_play(discourse: Discourse, pieces: e.Expr) -> t.Adjunct | None:
    """ "you have in play", "in play"."""
    if player := holder_in_play(discourse, pieces):
        holder = expressions.plan_phrase(discourse, player)
        return YOURS_IN_PLAY if holder == t.YOU else t.adjunct("in play for", a=t.fact(holder, "has in play"))
    match pieces:
        case e.Operation(operator="in_play"):  # with the shared zones
            return t.adjunct("in play")
        case e.Query(
            kind="each",
            selection=e.Selection(source=e.Operation(operator="pieces"), filters=(), only_best=False) as each,
        ) if not each.distinct:
            if any(
                discourse.is_local(piece, each.local)
                for piece in discourse.operands(each.where, "is_in_play")
            ):
                return t.adjunct("in play")
        case e.Query(
            kind="union", selection=e.Selection(source=e.Operation(operator="players"), where=None) as each
        ):
            if discourse.is_local(holder_in_play(discourse, pieces.item), each.local):
                return t.adjunct("in play")
    return None


def owned_by(discourse: Discourse, pieces: t.NounPhrase, player: t.Phrase) -> t.NounPhrase:
    """ "friendly unit", or else "unit of yours"."""
    home = discourse.vocabulary.home_of(pieces.noun)
    is_rivals = isinstance(player, t.Mention) and player.phrase == YOUR_OPPONENT
    if (player == t.YOU or is_rivals) and home and discourse.vocabulary.has_phrase(home):
        return with_side(pieces, t.Side(home, is_yours=not is_rivals))
    whose = YOURS if player == t.YOU else t.adjunct("owned by", a=player)
    return replace(pieces, modifiers=(whose, *pieces.modifiers))


def plan_either(discourse: Discourse, zones: list[e.Expr], preposition: t.Preposition) -> t.Phrase:
    """ "from your hand or discard pile"."""
    places = [expressions.plan_place(discourse, zone, preposition) for zone in zones]
    match places:
        case [t.Place("from") as first, t.Place("from", t.NounPhrase() as other) as second]:
            if are_yours(discourse, zones):
                return t.construct("either place", a=first, b=second, name=replace(other, owner=None))
    return t.coordinate(places, "or")


def in_one_place(discourse: Discourse, phrase: t.NounPhrase, is_counted: bool = False) -> t.NounPhrase:
    """ "in your bay", for "in your reserve" and "in the bay", if nothing is in play anywhere else."""
    in_play = [zone for zone in discourse.nouns.zones.values() if zone.in_play]
    zone = part = None
    for modifier in phrase.modifiers:
        match modifier:
            case t.Adjunct("located", ((_, t.Place(place=t.NounPhrase() | t.Mention() as named)),)):
                part = modifier, named
            case t.Adjunct(_, ((_, t.Place(how, t.NounPhrase(t.Name(Zone() as entry), owner=owner))),)):
                zone = (modifier, how, owner) if owner and in_play == [entry] else zone
    if zone and not part and not is_counted:
        return _as_possession(phrase, zone[0], zone[2], in_play[0])
    if not zone or not part:
        return phrase
    (whole, how, owner), (located, named) = zone, part
    one: list[t.Modifier] = [located]
    if isinstance(named, t.NounPhrase) and isinstance(named.noun, t.Word):
        one = [t.adjunct("located", a=t.Place(how, replace(named, determiner=None, owner=owner), False))]
    elif owner != t.YOU:
        return phrase
    elif not (isinstance(named, t.NounPhrase) and named.owner):  # "this ship’s region" is yours already
        one = [YOURS if is_counted else t.Possession(t.YOU, YOURS), located]
    others = [modifier for modifier in phrase.modifiers if modifier not in (whole, located)]
    brief = list(filter(descriptions.goes_before_place, others))
    return replace(phrase, modifiers=(*brief, *one, *(each for each in others if each not in brief)))


def _as_possession(phrase: t.NounPhrase, place: t.Adjunct, owner: t.Phrase, zone: Zone) -> t.NounPhrase:
    """ "each of your ships with a sail", since the zone would seem to be where the sail is."""
    is_described = any(map(descriptions.goes_before_place, phrase.modifiers))
    is_known = owner == t.YOU or (isinstance(owner, t.Mention) and owner.is_familiar)
    if not (is_described and is_known) or zone.board:
        return phrase
    owned = t.Possession(owner, place)
    return replace(phrase, modifiers=tuple(owned if each is place else each for each in phrase.modifiers))


def _own_zone(discourse: Discourse, place: e.Expr) -> e.ZoneRef | None:
    """A player's zone, from itself or from its contents."""
    zone = next(iter(discourse.operands(place, "contents")), place)
    return zone if isinstance(zone, e.ZoneRef) and zone.player else None


def _is_your_opponent(discourse: Discourse, player: e.Expr) -> bool:
    """`next of player` in a game for two, or a value that is just that."""
    if discourse.nouns.max_players != 2:
        return False
    if isinstance(player, e.ValueRef) and player.type.base is Base.PLAYER and not player.arguments:
        value = discourse.game.values[player.value]
        is_next = any(
            discourse.is_local(each, value.player) for each in discourse.operands(value.base, "next")
        )
        return is_next and discourse.is_you(player.player) and not (value.modifiers or value.amendments)
    return any(map(discourse.is_you, discourse.operands(player, "next")))
