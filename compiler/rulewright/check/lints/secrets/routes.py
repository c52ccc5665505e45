"""The pieces that reach a rule from another time or place: by an event, a history, or a duration.

    when an event enters hand: gain 1 coin

Whether `spell` is a secret depends on all the other rules: only if one of them deals into a hand face down.
So its secret lists the routes by which it may have come, and is judged once all the rules have been read.
"""

from collections.abc import Iterable

from rulewright.check.lints.secrets.flows import ANY_OWNER, Key, Route, Secret, Secrets
from rulewright.check.lints.secrets.zones import HiddenZones
from rulewright.diagnostics import Span
from rulewright.model.happenings import PIECE, PLAY, Movement

SOME_PLACE = ""  # the end of a route into a zone that the line doesn't name


def blind_to_actor(store: Key) -> Key:
    """The end of the route for pieces that even the player who acts has not seen."""
    return store, "unseen by the actor"


def counter_store(counter: str) -> Key:
    return "a piece whose counter changes", counter


def stored_faces(zones: HiddenZones, store: Key, actor: Key, at: Span) -> Secrets:
    """Of the pieces that are handed to a store: a duration's local, or the history of a routine."""
    ends = (actor, store), (ANY_OWNER, blind_to_actor(store))
    return tuple(
        _secret_face(zones, zone, owner, [(zone, end)], at) for zone in zones.by_id for owner, end in ends
    )


def moved_faces(zones: HiddenZones, movement: Movement, player: Key, at: Span) -> Secrets:
    """Of a piece that has moved. It is only unseen if both ends of the move are hidden."""
    sources, targets = _ends_of(zones, movement)
    hidden = [target for target in targets if target in zones.by_id]
    if not sources or not hidden:
        return ()
    if movement.verb == "leaves":
        return _faces_at_source(zones, sources, hidden, player, at)
    return tuple(
        _secret_face(zones, target, player, [(s, end) for s in sources for end in (target, SOME_PLACE)], at)
        for target in hidden
    )


def moving_faces(zones: HiddenZones, movement: Movement, player: Key, at: Span) -> Secrets:
    """Of a piece that would move, and so still lies where it was."""
    owner = player if movement.verb == "leaves" else ANY_OWNER
    return _faces_at_source(zones, *_ends_of(zones, movement), owner, at)


def ends_in_view(zones: HiddenZones, movement: Movement) -> bool:
    """Whether everyone may see the piece once it has moved."""
    return any(target not in zones.by_id for target in _ends_of(zones, movement)[1])


def _ends_of(zones: HiddenZones, movement: Movement) -> tuple[list[str], list[str]]:
    """The hidden zones that the piece may come from, and all the places that it may go to."""
    target = movement.place
    sources = [zone for origin in movement.origins or [None] for zone in zones.meant_by(origin)]
    targets = zones.meant_by(target)
    if movement.verb == "leaves":
        sources, targets = targets, [*zones.meant_by(None), PIECE, "box"]
    if target == PLAY and movement.verb == "enters":
        sources = [zone for zone in sources if zone not in targets]
    return [zone for zone in sources if zone in zones.by_id], targets


def _faces_at_source(
    zones: HiddenZones, sources: list[str], targets: list[str], owner: Key, at: Span
) -> Secrets:
    return tuple(
        _secret_face(zones, source, owner, [(source, end) for end in (*targets, SOME_PLACE)], at)
        for source in sources
    )


def _secret_face(zones: HiddenZones, zone: str, owner: Key, routes: Iterable[Route], at: Span) -> Secret:
    owner = owner if zones.by_id[zone].per_player else None
    return Secret(zone, owner, frozenset(), at, routes=frozenset(routes))
