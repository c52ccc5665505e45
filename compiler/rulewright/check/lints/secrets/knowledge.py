"""What is certain to have been shown at one point of an effect, and the leaks so far.

A leak is pending until someone is next asked anything. Showing its pieces before then mends it, so
`pay price of card coins` and then `move card to table` gives nothing away.

A hidden zone gets a new version when unseen pieces come or go. Its key changes with that, so `reveal hand`
says nothing of the hand after a draw.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from rulewright.check.lints.secrets.flows import ANY_OWNER, EVERYONE, ZONE, Key, Leak, Secret, substitute

ORDER = "the order of hidden pieces"  # has versions as a zone does


class Sight(NamedTuple):
    thing: Key
    viewer: Key


def first_version(zone: str) -> Key:
    return "as it was at first", zone


@dataclass(slots=True)
class Knowledge:
    shown: set[Sight] = field(default_factory=set)
    versions: dict[str, Key] = field(default_factory=dict)
    pending: dict[Leak, None] = field(default_factory=dict)
    overdue: dict[Leak, None] = field(default_factory=dict)
    shown_by_first_pause: set[Sight] | None = None  # None while nobody has been asked
    pauses: int = 0

    def copy(self) -> "Knowledge":
        leaks = self.pending.copy(), self.overdue.copy()
        return Knowledge(
            self.shown.copy(), self.versions.copy(), *leaks, self.shown_by_first_pause, self.pauses
        )

    @property
    def leaks(self) -> list[Leak]:
        return [*self.overdue, *self.pending]

    @property
    def has_paused(self) -> bool:
        return self.shown_by_first_pause is not None

    @property
    def shown_at_once(self) -> set[Sight]:
        return self.shown if self.shown_by_first_pause is None else self.shown_by_first_pause

    def version_of(self, zone: str) -> Key:
        return self.versions.get(zone) or first_version(zone)

    def has_shown(self, secret: Secret, viewer: Key) -> bool:
        if not self.shown:
            return False
        names = secret.names
        if secret.owner is not None:
            names |= {substitute(name, {secret.owner: ANY_OWNER}) for name in names}
        return any((name, who) in self.shown for name in names for who in (viewer, EVERYONE))

    def show(self, sights: Iterable[Sight]) -> None:
        self.shown.update(sights)
        if self.pending:
            self.pending = {leak: None for leak in self.pending if not self.has_shown(leak.secret, EVERYONE)}

    def pause(self) -> None:
        """Someone may be asked here, so everyone sees what has happened."""
        self.pauses += 1
        self.overdue |= self.pending
        self.pending = {}
        if self.shown_by_first_pause is None:
            self.shown_by_first_pause = self.shown.copy()

    def excuse(self, leak: Leak) -> None:
        self.pending.pop(leak, None)
        self.overdue.pop(leak, None)

    def has_leak(self, leak: Leak) -> bool:
        return leak in self.pending or leak in self.overdue

    def sights_of(self, zone: str) -> set[Sight]:
        """Whose zone of this name, as it is now, has been shown to whom."""
        found = set()
        for thing, viewer in self.shown:
            match thing:
                case (tag, name, owner, version) if (tag, name, version) == (
                    ZONE,
                    zone,
                    self.version_of(zone),
                ):
                    found.add(Sight(owner, viewer))
        return found

    def renew(self, zone: str, kept: Iterable[Sight] = ()) -> None:
        """The zone has changed, and of its sights only these still hold."""
        version = self.versions[zone] = object()
        self.shown.update(Sight((ZONE, zone, owner, version), viewer) for owner, viewer in kept)

    def join(self, other: "Knowledge") -> None:
        """Keeps what is certain whichever of two ways was taken, and the leaks of both."""
        changed = [z for z in self.versions | other.versions if self.version_of(z) != other.version_of(z)]
        kept = {zone: self.sights_of(zone) & other.sights_of(zone) for zone in changed}
        if self.has_paused or other.has_paused:
            self.shown_by_first_pause = self.shown_at_once & other.shown_at_once
        self.pauses = max(self.pauses, other.pauses)
        self.shown &= other.shown
        self.pending |= other.pending
        self.overdue |= other.overdue
        for zone in changed:
            self.renew(zone, kept[zone])
