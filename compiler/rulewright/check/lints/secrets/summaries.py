"""Carries what was found in a value or a routine over to those that use it.

A callee is read once. Exporting drops all that only means something inside it, and importing puts a caller's
arguments in place of its parameters: `hand of victim` becomes `hand of next of player`.
"""

from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import replace

from rulewright.check.lints.secrets.flows import (
    ANY_OWNER,
    EVERYONE,
    LONGEST_KEY,
    Flow,
    Key,
    Leak,
    Secret,
    Secrets,
    blur,
    is_made_of,
    is_short,
    substitute,
)
from rulewright.check.lints.secrets.knowledge import Knowledge, Sight
from rulewright.model.expressions import Local

_SOMEONE: Key = "a player that the caller doesn't know"
_MOST_SIGHTS = 50  # they could otherwise double with each call in a chain
_LONGEST_OWNER = 3  # `next of next of player`


def export_secret(secret: Secret, parameters: Set[Key]) -> Secret:
    """The secret as a caller can know it: without the names that only mean something in the callee."""
    owner = secret.owner
    if not (is_short(owner, _LONGEST_OWNER) and is_made_of(owner, parameters)):
        owner = ANY_OWNER
    names = (substitute(name, {secret.owner: owner}) for name in secret.names)
    kept = frozenset(name for name in names if is_made_of(name, parameters))
    return replace(secret, owner=owner, names=kept, is_plain=False)


def export_secrets(secrets: Secrets, parameters: Set[Key]) -> Secrets:
    """Those of one zone become one, so that a value with many modifiers is as quick to use as any."""
    found: dict[Secret, Secret] = {}
    for secret in (export_secret(each, parameters) for each in secrets):
        unnamed = replace(secret, names=frozenset())
        earlier = found.get(unnamed, secret)
        found[unnamed] = replace(earlier, names=earlier.names & secret.names)
    return tuple(found.values())


def import_secret(secret: Secret, arguments: Mapping[Local, Flow], meanings: Mapping[Key, Key]) -> Secrets:
    """A callee's secret, in the terms of its caller."""
    names = frozenset(substitute(name, meanings) for name in secret.names)
    if isinstance(secret.home, str):
        return (replace(secret, owner=substitute(secret.owner, meanings), names=names),)
    faces = blur(arguments[secret.home].faces)
    return tuple(replace(face, names=face.names | names, kind=secret.kind) for face in faces)


def import_sights(sights: Iterable[Sight], meanings: Mapping[Key, Key]) -> list[Sight]:
    return [Sight(substitute(thing, meanings), substitute(viewer, meanings)) for thing, viewer in sights]


def export_knowledge(known: Knowledge, parameters: Sequence[Local]) -> Knowledge:
    """What a caller can make use of."""
    outer: set[Key] = {*parameters, *known.versions.values()}

    def export_sights(sights: set[Sight]) -> set[Sight]:
        kept, longest = {sight for sight in sights if is_made_of(sight, outer)}, LONGEST_KEY
        while len(kept) > _MOST_SIGHTS:
            longest -= 1
            kept = {sight for sight in kept if is_short(sight, longest)}
        return kept

    def export_leaks(leaks: Iterable[Leak]) -> dict[Leak, None]:
        found: dict[object, Leak] = {}
        for leak in leaks:
            audience = leak.audience if leak.audience in outer or leak.audience == EVERYONE else _SOMEONE
            secret = export_secret(leak.secret, outer)
            place = leak.at, leak.use, audience, replace(secret, names=frozenset())
            if place in found:
                secret = replace(found[place].secret, names=found[place].secret.names & secret.names)
            found[place] = leak._replace(secret=secret, audience=audience)
        return dict.fromkeys(found.values())

    early = export_sights(known.shown_at_once) if known.has_paused else None
    leaks = export_leaks(known.pending), export_leaks(known.overdue)
    return Knowledge(export_sights(known.shown), known.versions, *leaks, early)
