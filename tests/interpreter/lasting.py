"""When, for whom and from which pieces a lasting line holds: docs/designers/lasting.md."""

from typing import NamedTuple

from rulewright.model import rules
from tests.interpreter.operators import ON_TABLE


class Listener(NamedTuple):
    """Stands for the target of a line that has none."""

    player: object
    needs: frozenset = frozenset()


class Lasting:
    def __init__(self, evaluator):
        self.table, self.evaluate = evaluator.table, evaluator.evaluate

    def applications(self, clause, target, names, former_holders=None):
        """The names for each time that a clause applies. Conditions are tested as they are asked for."""
        if not self._is_on(clause, target, names):
            return
        for bindings in self._holdings(clause, target, names, former_holders or {}):
            each = names | bindings
            if clause.condition is None or self.evaluate(clause.condition, each):
                lifted = (True for other in clause.unless for _ in self.applications(other, target, each))
                if not any(lifted):
                    yield each

    def holders_of_subjects(self, trigger, names):
        """Who holds the pieces that an `after` trigger is about, to be noted before its target runs."""
        whereabouts = trigger.bearer and trigger.bearer.whereabouts
        if trigger.timing != "after" or not isinstance(whereabouts, rules.Anywhere):
            return {}
        pieces = {subject: names[subject.local] for subject in whereabouts.subjects}
        return {subject: piece and piece.zone.owner for subject, piece in pieces.items()}

    def _is_on(self, clause, target, names):
        if clause.singles_out and names[target.piece] is None:
            return False
        modules = self.table.modules
        if any(later and later <= modules for later in clause.superseded_by):
            return False
        return clause.needs - self._personal(clause) - target.needs <= modules

    def _personal(self, clause):
        modules = self.table.nouns.modules
        return set() if clause.bearer else {name for name in clause.needs if modules[name].per_player}

    def _holdings(self, clause, target, names, former_holders):
        asker, bearer = names[target.player], clause.bearer
        if clause.lease:
            is_for_all = clause.owner or (isinstance(target, rules.Routine) and target.for_the_table)
            pledges = (
                each for each in self.table.durations.of(clause.lease) if is_for_all or each.seat == asker
            )
            yield from (pledge.names | {clause.lease: pledge} for pledge in pledges)
            return
        if bearer and isinstance(bearer.whereabouts, rules.Anywhere):
            yield from self._from_anywhere(clause, names, asker, former_holders)
            return
        seats = self.table.seats if clause.owner else [asker]
        for seat in [seat for seat in seats if self._personal(clause) <= self.table.seat_modules[seat]]:
            own = {clause.owner or target.player: seat}
            if bearer is None:
                yield own
                continue
            pieces = self._candidates(bearer.whereabouts, seat, names | own)
            if bearer.counts_once and seat > 0:
                pieces = [piece for piece in pieces if piece.zone.owner is not None]
            found = (own | {bearer.this: piece} for piece in pieces)
            yield from [each for each in found if self._bears(bearer, names | each)]

    def _bears(self, bearer, names):
        return all(self.evaluate(test, names) for test in (bearer.test, bearer.in_force) if test)

    def _candidates(self, whereabouts, seat, names):
        if isinstance(whereabouts, rules.Among):
            return _once_each(self.evaluate(pieces, names) for pieces in whereabouts.lists)
        in_play = ON_TABLE["in_play"](self.table, seat)
        attached = [piece for host in in_play for piece in host.pieces]
        return {"never": in_play, "also": [*in_play, *attached], "only": attached}[whereabouts.attached]

    def _from_anywhere(self, clause, names, asker, former_holders):
        bearer = clause.bearer
        about = {subject: _pieces_of(subject, names) for subject in bearer.whereabouts.subjects}
        pieces = _once_each(about.values())
        for piece in [each for each in pieces if self.evaluate(bearer.test, names | {bearer.this: each})]:
            seats = [asker, *(seat for subject, seat in former_holders.items() if piece in about[subject])]
            seat = [seat for seat in (*seats, piece.zone.owner) if seat is not None][-1]
            each = {bearer.this: piece, clause.owner: seat}
            if bearer.in_force is None or self.evaluate(bearer.in_force, names | each):
                yield each


def _pieces_of(subject, names):
    piece = names[subject.local]
    if piece is None:
        return []
    return list(piece.pieces) if subject.is_carrier else [piece]


def _once_each(lists):
    found = []
    for pieces in lists:
        found += [piece for piece in pieces if piece not in found]
    return found
