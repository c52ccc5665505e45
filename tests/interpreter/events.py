"""Changes the table, with the lines that listen: "Events and durations" in docs/designers/semantics.md."""

from collections import defaultdict

from rulewright.model.types import Base
from tests.interpreter.history import Change, Move
from tests.interpreter.lasting import Listener
from tests.interpreter.table import Piece, something
from tests.interpreter.triggers import copy_of


class Events:
    def __init__(self, match):
        self.table, self.triggers = match.table, match.triggers
        self._conditions = [line for line in match.game.listeners if line.event.happening is None]
        self._were_true = defaultdict(set)

    def move(self, pieces, place, mover, at=None, under=False, is_announced=False, tests_conditions=True):
        sources, kept = [piece.place for piece in pieces], []
        for piece, source in zip(pieces, sources, strict=True):
            if piece.place is source and not (yield from self._replace(_move(piece, source, place, mover))):
                kept.append((piece, source))
        going = [piece for piece, source in kept if piece.place is source]
        moves = [_move(piece, piece.place, place, mover) for piece in dict.fromkeys(going)]
        self.table.move(going, place, at, under, is_announced)
        yield from self._announce(moves, tests_conditions=tests_conditions)

    def exchange(self, one, other, mover):
        if one is None or other is None or one is other:
            return
        here, there = one.place, other.place
        moves = [_move(one, here, there, mover), _move(other, there, here, mover)]
        for move in moves:
            if (yield from self._replace(move)) or one.place is not here or other.place is not there:
                return
        self.table.exchange(one, other)
        yield from self._announce(moves, tests_conditions=False)

    def create(self, design, place, mover, at=None):
        piece = self.table.create(design, place, at)
        yield from self._announce([_move(piece, None, place, mover)])
        return piece

    def change(self, address, wanted, actor):
        """Gives the difference that it made."""
        asked = self._difference(address, self.table.read(address), wanted, actor)
        is_replaced = asked and (yield from self._replace(asked))
        made = None if is_replaced else self._write(address, wanted, actor)
        yield from self._announce([made] if made else [])
        return (made and made.difference) or 0

    def pay(self, owed, seat):
        made = [self._write(address, self.table.read(address) - owed[address], seat) for address in owed]
        if owed:
            yield from self._announce(list(filter(None, made)))

    def test_conditions(self):
        """`as soon as`."""
        watched = [
            (line, Listener(line.event.player), {line.event.player: seat}, self._were_true[line, seat])
            for line in self._conditions
            for seat in ([0] if line.event.for_the_table else self.table.seats)
        ]
        for line, target, names, were_true in watched:
            holding = self.triggers.lasting.applications(line, target, names)
            were_true &= {_watch(line, target, each) for each in holding}
        for line, target, names, were_true in watched:
            for each in self.triggers.applications(line, target, names):
                if _watch(line, target, each) not in were_true:
                    were_true.add(_watch(line, target, each))
                    yield from self.triggers.fire(line, target, each)

    def _write(self, address, value, actor):
        old = self.table.read(address)
        self.table.write(address, value)
        return self._difference(address, old, self.table.read(address), actor)

    def _difference(self, address, old, new, actor):
        if old == new:
            return None
        counter, subject, _ = address
        owner = subject.zone.owner if isinstance(subject, Piece) else subject
        is_number = self.table.nouns.counters[counter].type.base is Base.NUMBER
        return Change(address, new - old if is_number else None, actor if owner is None else owner)

    def _replace(self, entry):
        return (yield from self.triggers.replace(self._hearing(entry), None))

    def _announce(self, entries, tests_conditions=True):
        history = self.table.history
        for entry in entries:
            history.add(entry)
            yield from self.triggers.run_all("after", self._hearing(entry), len(history.entries) - 1)
        if tests_conditions:
            yield from self.test_conditions()

    def _hearing(self, entry):
        return self.triggers.listening(lambda event: _names_for(event, entry))


def _move(piece, source, destination, mover):
    owners = source and source.zone.owner, something(destination).zone.owner
    return Move(piece, source, destination, owners, mover)


def _watch(line, target, names):
    return copy_of(line, target, names), names.get(line.owner)


def _names_for(event, entry):
    seat = entry.whose(event.happening)
    if seat is None:
        return None
    if isinstance(entry, Move):
        host = entry.destination if event.happening.verb == "enters" else entry.source
        return {event.player: seat, event.piece: entry.subject, event.host: host}
    _, subject, key = entry.address
    amount = entry.difference if event.happening.verb == "changes" else abs(entry.difference)
    return {event.player: seat, event.piece: subject, event.key: key, event.amount: amount}
