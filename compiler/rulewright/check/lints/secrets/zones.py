"""Which zones really keep secrets, judged by all that the rules do to them.

Everyone has seen the starting pieces. So a hidden pile that is never shuffled keeps no secret, and one that
is shuffled but only dealt face up keeps its order secret, though not what it holds.
"""

from collections import defaultdict
from functools import cache

from rulewright.check.lints.secrets.flows import Key, Route, Secret
from rulewright.model.expressions import Local
from rulewright.model.happenings import PLAY
from rulewright.model.nouns import Design, Nouns

CARRIERS = "a piece that others lie on"  # a home for secrets, as a zone is


class HiddenZones:
    def __init__(self, nouns: Nouns) -> None:
        self._nouns = nouns
        seen = ("everyone", "owner") if nouns.max_players == 1 else ("everyone",)
        self.by_id = {name: zone for name, zone in nouns.zones.items() if zone.visible not in seen}
        self.counters = {name: each for name, each in nouns.counters.items() if each.visible not in seen}
        self.strangers: set[tuple[Key, Key]] = set()  # pairs of players who can't be the same
        self.shuffled: set[str] = set()
        self.mixed: set[Key] = set()  # not everyone knows what they hold
        # Each is true if its secret is: from where to where pieces go face down, and the routes they take.
        self._moves: set[tuple[Route, frozenset[Route]]] = set()
        self._passages: set[tuple[Route, frozenset[Route]]] = set()
        self._taken: set[Route] = set()
        self.may_hold = cache(self._may_hold)
        self._backs_tell = cache(self._do_backs_tell)

    def is_seen_by(self, secret: Secret, viewer: Key) -> bool:
        home = (
            (self.by_id.get(secret.home) or self.counters.get(secret.home))
            if isinstance(secret.home, str)
            else None
        )
        if home is None:
            return False
        if secret.kind and self._backs_tell(home.id, secret.kind):
            return True
        if home.visible == "others":
            return self._differ(secret.owner, viewer) or self._differ(viewer, secret.owner)
        return home.visible == "owner" and secret.owner == viewer

    def _differ(self, one: Key, other: Key) -> bool:
        return (one, other) in self.strangers or one in (("next", other), ("previous", other))

    def meant_by(self, place: str | None) -> list[str]:
        """The zones, hidden or not, that an event's place stands for. None stands for them all."""
        zones = self._nouns.zones.values()
        if place in (None, PLAY):
            return [zone.id for zone in zones if zone.in_play or place is None]
        return [str(place)]

    def note_move(self, secret: Secret, place: Key) -> None:
        self._moves.add(((str(secret.home), place), secret.routes))

    def note_passage(self, secret: Secret, end: Key) -> None:
        # A piece that a counter holds, or that others lie on, may be in any zone.
        for home in [str(secret.home)] if secret.home in self.by_id else self.by_id:
            self._passages.add(((home, end), secret.routes))

    def settle(self) -> None:
        """Once all the rules have been read, follows unknown pieces to wherever they can get."""
        while taken := {route for route, after in self._passages if self._is_taken(after)} - self._taken:
            self._taken |= taken
        pending = {move for move, after in self._moves if self._is_taken(after)}
        # Nobody else can tell which piece leaves a zone that has no order.
        sources = self.shuffled | {name for name, zone in self.by_id.items() if not zone.ordered}
        while moves := {move for move in pending if move[0] in sources or move[0] in self.mixed}:
            self.mixed.update(*moves)
            pending -= moves

    def can_arise(self, secret: Secret) -> bool:
        return self._is_taken(secret.routes)

    def keeps(self, secret: Secret) -> bool:
        if secret.home in self.counters:
            return True
        return secret.home in self.mixed or (secret.home in self.shuffled and not secret.is_tally)

    def _is_taken(self, routes: frozenset[Route]) -> bool:
        return not routes or not routes.isdisjoint(self._taken)

    def refuses(self, home: str | Local, kinds: tuple[str, ...]) -> bool:
        """Whether it is a zone whose `holds` leaves out all of these kinds."""
        is_choosy = isinstance(home, str) and home in self.by_id and self.by_id[home].holds
        return bool(is_choosy) and not self.may_hold(home, kinds)

    def is_out_of_play(self, home: str | Local) -> bool:
        return isinstance(home, str) and home in self.by_id and not self.by_id[home].in_play

    def _may_hold(self, zone: str | Local, kinds: tuple[str, ...]) -> bool:
        if not kinds or isinstance(zone, Local) or zone not in self.by_id:
            return True
        return any(self._nouns.is_a(design, kind) for design in self._designs_in(zone) for kind in kinds)

    def _do_backs_tell(self, zone: str, kind: str) -> bool:
        """Whether anyone can tell which pieces there are of this kind."""
        answers = defaultdict(set)
        for design in self._nouns.designs_of(self.by_id[zone].holds):
            answers[design.back].add(self._nouns.is_a(design, kind))
        return all(len(each) == 1 for each in answers.values())

    def _designs_in(self, zone: str) -> list[Design]:
        """A zone that doesn't say is taken to hold cards, and whatever else starts hidden."""
        if holds := self.by_id[zone].holds:
            return list(self._nouns.designs_of(holds))
        return [d for d in self._nouns.designs.values() if d.family == "card" or d.starts_in in self.by_id]
