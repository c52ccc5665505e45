"""Looks up the periods and places that events, durations and history name: `this turn`, `enters hand`."""

from collections.abc import Collection
from typing import Literal, cast

from rulewright.check.places import require_a_zone_in_play
from rulewright.check.scope import Scope
from rulewright.diagnostics import listed
from rulewright.model.happenings import PLAY, Movement
from rulewright.parse import Term

_MOST_LISTED = 12


def routine_named(scope: Scope, name: Term) -> str:
    names = scope.names
    draft = names.routines.get(name.text)
    if draft is None:
        raise names.unknown(
            "phase, action or procedure", name.span, names.routines, _list_known("phases", names.phases)
        )
    scope.use(draft.entry, name.span)
    names.index.use("phases", name.text, name.span)
    return name.text


def period_of(scope: Scope, period: Term) -> str:
    """Of `this turn`, `next turn` or `last turn`."""
    return routine_named(scope, period[0])


def movement_of(scope: Scope, term: Term, place: str | None = None) -> Movement:
    """`place` stands for the one that is written, if that is a piece."""
    origins = term.parts[1] if term.form == "enters" else None
    zones = [zone_named(scope, name) for name in origins.parts if name] if origins else []
    verb = cast(Literal["enters", "leaves"], term.form)
    return Movement(verb, place or zone_named(scope, term[0][0]), tuple(dict.fromkeys(zones)))


def zone_named(scope: Scope, name: Term) -> str:
    zones = scope.nouns.zones
    if zone := zones.get(name.text):
        scope.use(zone, name.span)
        scope.names.index.use("zones", zone.id, name.span)
        return zone.id
    if name.text != "play":
        raise scope.names.unknown("zone", name.span, [*zones, "play"], _list_known("zones", zones))
    require_a_zone_in_play(scope, name.span)
    return PLAY


def _list_known(section: str, known: Collection[str]) -> str:
    is_short = 0 < len(known) <= _MOST_LISTED
    return f"This game's {section} are {listed(known, 'and')}." if is_short else ""
