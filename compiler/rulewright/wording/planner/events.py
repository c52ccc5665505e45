"""What a `when` line listens for, as a clause: "this card leaves play", "you gain coins"."""

from collections.abc import Sequence
from dataclasses import replace
from typing import assert_never

from rulewright.model.expressions import CounterRef, Expr, Variable
from rulewright.model.happenings import PIECE, PLAY, CounterChange, Movement
from rulewright.model.rules import Event
from rulewright.model.types import NUMBER, Base
from rulewright.wording import tree as t
from rulewright.wording.planner import expressions, moves, parameters, places, uses
from rulewright.wording.planner.discourse import Discourse


def plan_event(
    discourse: Discourse, event: Event, player: t.Phrase, tests: list[Expr], code: object
) -> tuple[t.Clause, list[Expr]]:
    """The clause, and the tests that it doesn't take in. `code` is what happens then."""
    happening = event.happening
    assert happening is not None
    tests = parameters.introduce(discourse, [each for each in (event.piece, event.host) if each], tests, "a")
    piece = parameters.mention(discourse, event.piece) if event.piece else None
    match happening:
        case Movement():
            assert piece
            host = parameters.mention(discourse, event.host) if event.host else None
            side = _side_of_event(discourse, happening, player, piece)
            return plan_movement(discourse, happening, player, piece, host, side), tests
        case CounterChange():
            return _plan_change(
                discourse,
                event,
                happening,
                parameters.among_theirs(discourse, piece, player) if piece else player,
                tests,
                code,
            )
        case str():
            effect = replace(expressions.effect_noun(discourse, happening), owner=piece)
            return t.fact(player, "resolve", effect), tests
        case _:
            assert_never(happening)


def _side_of_event(
    discourse: Discourse, movement: Movement, player: t.Phrase, piece: t.Phrase
) -> t.Side | None:
    """A piece that was chosen may be on either side, so the event has to say which it means."""
    is_chosen = isinstance(piece, t.Mention) and piece.referent in discourse.chosen
    is_rivals = isinstance(player, t.Mention) and player.phrase == places.YOUR_OPPONENT
    if is_chosen or not (player == t.YOU or is_rivals):
        return None
    return places.side_that_fell(discourse, movement, is_yours=not is_rivals)


def plan_movement(
    discourse: Discourse,
    movement: Movement,
    player: t.Phrase,
    piece: t.Phrase,
    host: t.Phrase | None = None,
    side: t.Side | None = None,
) -> t.Clause:
    """By the pack's own verb, if the `side` is known or doesn't matter: "a friendly unit dies"."""
    plain = _plan_plain_movement(discourse, movement, player, piece, host)
    is_anyones = player == t.ANYONE and places.side_that_fell(discourse, movement, is_yours=True)
    if not (side or is_anyones):
        return plain
    zone = discourse.nouns.zones[movement.place]
    return t.Clause(
        _on_side(piece, side) if side else piece, t.Deed(zone, t.Use(zone, (), piece), otherwise=plain)
    )


def names_no_player(discourse: Discourse, happening: object) -> bool:
    """True for "leaves play", where only the piece can say whose event it is."""
    return (
        isinstance(happening, Movement)
        and happening.place == PLAY
        and not _has_own_zone(discourse, happening)
    )


def _has_own_zone(discourse: Discourse, movement: Movement) -> bool:
    zones = discourse.nouns.zones
    return any(name in zones and zones[name].per_player for name in (movement.place, *movement.origins))


def _on_side(piece: t.Phrase, side: t.Side) -> t.Phrase:
    match piece:
        case t.Mention(phrase=t.NounPhrase() as noun) if not t.points_at_one(noun):
            return replace(piece, phrase=places.with_side(noun, side))
        case t.NounPhrase():
            return places.with_side(piece, side)
    return piece


def _plan_plain_movement(
    discourse: Discourse, movement: Movement, player: t.Phrase, piece: t.Phrase, host: t.Phrase | None
) -> t.Clause:
    """It says whose event it is by the zone, or else by the piece, or else by who moves it."""
    is_in_own_zone = _has_own_zone(discourse, movement)
    is_known = player == t.ANYONE and parameters.is_one_piece(piece)  # whose zone it leaves needs no saying
    is_a_discard = moves.is_discarding(discourse, movement) and not places.side_that_fell(
        discourse, movement, True
    )
    if movement.place == "box" and movement.verb == "enters" and (remover := discourse.vocabulary.remover):
        clause = parameters.plan_deed_to(
            discourse, remover, t.ANYONE if parameters.is_one_piece(piece) else player, piece
        )
    elif movement.place == PIECE:
        clause = t.fact(piece, f"{movement.verb} piece", host)
    elif movement.place == PLAY:
        clause = t.fact(
            piece if is_in_own_zone else parameters.among_theirs(discourse, piece, player),
            f"{movement.verb} play",
        )
    elif is_a_discard:
        clause = t.fact(player, "discard", piece)
    elif (
        is_in_own_zone or player == t.ANYONE or (parameters.is_one_piece(piece) and movement.verb == "enters")
    ):
        zone = _plan_zone(
            discourse, movement.place, None if is_known and movement.verb == "leaves" else player
        )
        clause = t.fact(piece, movement.verb, zone, place=t.Place("to", zone))
    else:
        clause = t.fact(
            player, f"{movement.verb} by", piece, place=_plan_zone(discourse, movement.place, player)
        )
    if origins := tuple(
        _plan_zone(discourse, origin, None if is_known else player) for origin in movement.origins
    ):
        is_taken = t.referent_of(clause.subject) != t.referent_of(piece)
        return t.with_adjuncts(clause, _plan_origins("taken from" if is_taken else "coming from", origins))
    return clause


def _plan_origins(key: str, zones: Sequence[t.Node]) -> t.Adjunct:
    """Each language takes the list that suits it: "your hand or deck", or one that repeats "de"."""
    short = [
        replace(zone, owner=None) if isinstance(zone, t.NounPhrase) and _has_owner_of(zone, before) else zone
        for before, zone in zip((None, *zones), zones, strict=False)
    ]
    repeated = [t.construct("out of zone", a=zone) for zone in zones]
    lists = {"a": zones, "short": short, "repeated": repeated}
    return t.adjunct(key, **{name: t.coordinate(items, "or") for name, items in lists.items()})


def _has_owner_of(zone: t.NounPhrase, other: t.Node | None) -> bool:
    return isinstance(other, t.NounPhrase) and zone.owner == other.owner == t.YOU


def plan_counter_change(
    discourse: Discourse, change: CounterChange, holder: t.Phrase | None, amount: t.Phrase
) -> t.Clause:
    """For a counter that rises or falls."""
    counter = discourse.nouns.counters[change.counter]
    if counter.per is None:
        return t.fact(t.ANYONE, "add" if change.verb == "increases" else "take away", amount)
    if counter.per != "player":
        return t.fact(holder, "receive" if change.verb == "increases" else "lose", amount)
    if change.verb == "increases":
        return t.fact(holder, "gain", amount)
    return t.fact(holder, "lose or pay" if counter.id in discourse.figures.paid_counters else "lose", amount)


def in_own_words(discourse: Discourse, change: CounterChange, clause: t.Clause, amount: t.Phrase) -> t.Clause:
    """By the counter's phrase, if that says what a piece does as it goes up: "take {n} damage"."""
    counter = discourse.nouns.counters[change.counter]
    if change.verb != "increases" or counter.by or discourse.vocabulary.holes_of(counter) != ["n"]:
        return clause
    return uses.plan_by_counter_phrase(
        counter, clause, t.Argument("n", t.construct("any number"), NUMBER, amount)
    )


def with_origins_joined(steps: Sequence[t.Step]) -> list[t.Step]:
    """ "from your hand or your deck", for neighbouring triggers that differ in nothing else."""
    joined: list[t.Step] = []
    for step in steps:
        earlier, origin = _origin_in(joined[-1]) if joined else None, _origin_in(step)
        if earlier and origin and t.alike(t.swapped(joined[-1], earlier, origin), step):
            first, second = earlier.holes[0][1], origin.holes[0][1]
            zones = (*(first.items if isinstance(first, t.Coordination) else (first,)), second)
            joined[-1] = t.swapped(joined[-1], earlier, _plan_origins(earlier.key, zones))
        else:
            joined.append(step)
    return joined


def _origin_in(step: t.Step) -> t.Adjunct | None:
    return next(
        (p for p in t.parts_of(step) if isinstance(p, t.Adjunct) and p.key in ("coming from", "taken from")),
        None,
    )


def _plan_change(
    discourse: Discourse,
    event: Event,
    change: CounterChange,
    holder: t.Phrase,
    tests: list[Expr],
    code: object,
) -> tuple[t.Clause, list[Expr]]:
    counter = discourse.nouns.counters[change.counter]
    key = Variable(event.span, event.key.type, event.key) if event.key else None
    tests = parameters.introduce(discourse, [event.key] if event.key else [], tests, "a")
    ref = CounterRef(event.span, counter.type, counter.id, None, key)
    noun, letter = expressions.counter_noun(discourse, ref), None
    if event.amount:
        letter = parameters.name_amount(discourse, event.amount, tests, code)
    is_counted = counter.type.base is Base.NUMBER and expressions.is_counted(discourse, ref)
    if change.verb != "changes" and is_counted and counter.per:
        clause = plan_counter_change(discourse, change, holder, _some(noun, letter))
        return in_own_words(discourse, change, clause, _some(t.NounPhrase(t.Unit()), letter)), tests
    noun = replace(noun, number="plural" if is_counted else "singular")
    subject = replace(noun, owner=holder) if counter.per else replace(noun, determiner="the")
    clause = t.fact(subject, f"counter {change.verb}")
    return t.with_adjuncts(clause, t.adjunct("by amount", a=letter)) if letter else clause, tests


def _some(noun: t.NounPhrase, letter: t.Letter | None) -> t.Phrase:
    return replace(noun, count=letter) if letter else t.construct("some of", n=replace(noun, number="plural"))


def _plan_zone(discourse: Discourse, name: str, player: t.Phrase | None) -> t.Phrase:
    if name == PLAY:
        return t.construct("play")
    zone = discourse.nouns.zones[name]
    if not zone.per_player or player is None:
        return replace(expressions.as_named(zone), determiner="the")
    if player == t.ANYONE:
        player = t.Mention(player, t.NounPhrase(t.Term("player"), "a"), is_person=True)
    return replace(expressions.as_named(zone), owner=player)
