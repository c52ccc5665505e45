"""All that has happened, in one list that is never cleared: "Look back at what happened" in timing.md."""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from rulewright.model.expressions import Past
from rulewright.model.happenings import PIECE, PLAY, CounterChange, Deed, Movement
from rulewright.model.walk import walk


@dataclass(eq=False)
class Run:
    """Of a phase, an action or a procedure."""

    routine: object
    seat: int
    subject: object  # the piece that it is about
    began: int  # its own place in the list

    def whose(self, happening):
        return self.seat if happening == Deed(self.routine.id) else None

    def is_for(self, seat):
        return self.routine.for_the_table or self.seat == seat


class Move(NamedTuple):
    subject: object
    source: object  # None if it was created
    destination: object
    owners: tuple  # of those two at the time
    mover: int

    def whose(self, happening):
        """The player whose event it is, or None if it isn't such an event."""
        if not isinstance(happening, Movement) or self.source is self.destination:
            return None
        direction = -1 if happening.verb == "enters" else 1
        here, there = (self.source, self.destination)[::direction]
        if not _is_in(here, happening.place) or (happening.place == PLAY and _is_in(there, PLAY)):
            return None
        if happening.origins and not any(_is_in(there, origin) for origin in happening.origins):
            return None
        return next(seat for seat in (*self.owners[::direction], self.mover) if seat is not None)


class Pause:
    """An entry for nothing that rules can look back on, which only tells before from after."""

    def whose(self, happening):
        return None


class Change(NamedTuple):
    address: tuple
    difference: int | None  # None unless it is a counter of numbers
    seat: int  # whose event it is

    def whose(self, happening):
        if not isinstance(happening, CounterChange) or happening.counter != self.address[0]:
            return None
        is_meant = happening.verb == "changes" or (happening.verb == "increases") == (self.difference > 0)
        return self.seat if is_meant else None


def _is_in(place, name):
    zone = getattr(place, "declared", None)
    if zone is None:
        return place is not None and name == PIECE
    return zone.in_play if name == PLAY else zone.id == name


def all_code(game):
    roots = (
        *game.values.values(),
        *game.routines.values(),
        *game.all_scripts(),
        game.listeners,
        game.refills,
    )
    return walk(*roots)


@cache
def stays_in(game):
    """The histories such as `card played while this was in hand`."""
    return [node for node in all_code(game) if isinstance(node, Past) and node.stay]


class History:
    def __init__(self, pieces):
        self._pieces = pieces  # the table's own list, or none if no rule asks where one was
        self.places = []  # for each entry, where every piece then lay
        self.entries = []
        self.under_way = []
        self._finished = []  # each run, with the part of the list that was then its `this turn`

    def add(self, entry):
        self.entries.append(entry)
        self.places.append({piece: piece.place for piece in self._pieces})

    def forget_stays(self, pieces):
        for places in self.places if self._pieces else ():
            for piece in pieces:
                places.pop(piece, None)

    def begin(self, routine, seat, subject):
        run = Run(routine, seat, subject, len(self.entries))
        self.add(run)
        self.under_way.append(run)
        return run

    def note_time(self):
        self.add(Pause())

    def finish(self, run):
        self._finished.append((run, self.this(run.routine.id)))
        self.under_way.remove(run)

    def current(self, routine):
        return next((run for run in reversed(self.under_way) if run.routine.id == routine), None)

    def this(self, routine):
        """The places in the list since it last began."""
        runs = (run for run in reversed(self.entries) if isinstance(run, Run) and run.routine.id == routine)
        return range(next((run.began for run in runs), 0), len(self.entries))

    def last(self, routine, seat):
        own = (part for run, part in self._finished[::-1] if run.routine.id == routine and run.is_for(seat))
        return next(own, ())

    def done(self, past, seats, witness=None):
        """Each entry that is the doing of one of these seats, with that seat."""
        parts = {seat: self._period(past, seat, witness) for seat in seats}
        doers = (entry.whose(past.happening) for entry in self.entries)
        return [(self.entries[at], seat) for at, seat in enumerate(doers) if at in parts.get(seat, ())]

    def has_witnessed(self, past, piece):
        return any(
            self.entries[at].whose(past.happening) is not None for at in self._period(past, None, piece)
        )

    def total_change(self, past, seat, address, witness):
        entries = (self.entries[at] for at in self._period(past, seat, witness))
        changes = (entry for entry in entries if entry.whose(past.happening) is not None)
        return sum(abs(change.difference) for change in changes if change.address == address)

    def _period(self, past, seat, witness):
        if past.stay:
            return [
                at for at in self.this(past.period) if _is_in(self.places[at].get(witness), past.stay.place)
            ]
        return self.last(past.period, seat) if past.is_last else self.this(past.period)
