"""Players who act at once: "Acting at once" in docs/designers/semantics.md."""

from contextlib import suppress
from typing import NamedTuple

from tests.interpreter.appearance import Viewer
from tests.interpreter.decisions import Option
from tests.interpreter.table import Ended, Piece


class Abandoned(Exception):
    """The rehearsal can go no further."""


class Answer(NamedTuple):
    line: object  # that asked
    option: Option
    look: tuple | None  # the design of the chosen piece, and where it lay


class Together:
    def __init__(self, match):
        self.match, self.table = match, match.table
        self.earlier_views = None  # while someone rehearses

    def view(self, seat):
        if self.earlier_views and seat != self.match.mover:
            return self.earlier_views[seat]
        return Viewer(self.table, seat).view()

    def act(self, seats, part, names):
        """`part(seat)` is what one player does."""
        if self.earlier_views:
            raise Abandoned
        sealed, index = [[] for _ in seats], 0
        while index < len(seats):
            interruption = yield from self._rehearse(seats[index], part, sealed[index], names)
            index += 1
            if interruption:
                yield from interruption
                index = 0
        for seat, answers in zip(seats, sealed, strict=True):
            yield from self._carry_out(seat, part(seat), answers)

    def _rehearse(self, seat, part, answers, names):
        """Adds to `answers`. If it is interrupted by a procedure, it gives that."""
        match, luck = self.match, self._luck()
        unseen = [piece for piece in self.table.pieces if seat not in piece.seen]
        memory = _remember(
            [self.table, match.triggers, match.events, match.routines, match.statements, names]
        )
        self.earlier_views = [Viewer(self.table, each).view() for each in self.table.seats]
        running, earlier, option = part(seat), answers.copy(), None
        answers.clear()
        with suppress(StopIteration, Ended, Abandoned):
            while True:
                mover, options = running.send(option)
                if mover != seat or self._luck() != luck or any(seat in piece.seen for piece in unseen):
                    break
                option = self._sealed(earlier, options) or (yield mover, options)
                if not isinstance(option, Option):
                    break
                answers.append(self._answer(option))
        running.close()
        self.earlier_views = None
        _restore(memory)
        return None if isinstance(option, Option) else option

    def _carry_out(self, seat, running, answers):
        option = None
        with suppress(StopIteration):
            while True:
                mover, options = running.send(option)
                is_theirs = mover == seat and not self.earlier_views
                option = (is_theirs and self._sealed(answers, options)) or (yield mover, options)

    def _luck(self):
        return self.table.chance.state, self.table.tellings

    def _answer(self, option):
        item = option.item if option.choice else None
        return Answer(
            self.match.statements.line, option, (item.design, item.place) if isinstance(item, Piece) else None
        )

    def _sealed(self, answers, options):
        if not answers or answers[0].line is not self.match.statements.line:
            return None
        _, wanted, look = answers.pop(0)
        alike = [each for each in options if (each.label, each.choice) == (wanted.label, wanted.choice)]
        same = [each for each in alike if not each.choice or each.item == wanted.item]
        if look:
            same = [each for each in same if each.item.design == look[0]]
            same += [each for each in alike if (each.item.design, each.item.place) == look]
        if not same:
            answers.clear()
        return same[0] if same else None


def _remember(roots):
    """Each container that can be reached from these, with a copy of what it holds."""
    found, pending = {}, list(roots)
    while pending:
        thing = pending.pop()
        if type(thing).__name__ in ("Match", "Together") or id(thing) in found:
            continue
        if isinstance(thing, dict | list | set):
            found[id(thing)] = thing, thing.copy()
            pending += [*thing, *(thing.values() if isinstance(thing, dict) else ())]
        elif isinstance(thing, tuple):
            pending += thing
        elif type(thing).__module__.startswith(__package__) and hasattr(thing, "__dict__"):
            pending.append(vars(thing))
    return found.values()


def _restore(memory):
    for container, held in memory:
        container.clear()
        (container.extend if isinstance(container, list) else container.update)(held)
