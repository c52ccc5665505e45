"""A game in progress. Statements are generators that yield a decision and are sent its answer."""

from contextlib import suppress
from dataclasses import dataclass

from rulewright.model import statements as s
from rulewright.model.expressions import Variable
from rulewright.model.game import ROOT_PHASE, SCORE, STANDING, TURN_ORDER
from tests.interpreter.evaluator import Evaluator
from tests.interpreter.table import Fault, Piece, something

MOST_LOOPS = 100_000


class Stopped(Exception):
    pass


class Ended(Exception):
    pass


@dataclass(eq=False)
class Option:
    label: str  # an action's id, an alternative's label, `pass`, or ""
    choice: object = None  # the selection that it settles, if any
    names: dict = None
    head: tuple = ()  # what is left to complete
    owed: dict = None
    way: object = None  # the action or alternative that it belongs to

    @property
    def item(self):
        return self.names[self.choice.local]


class Match:
    def __init__(self, table, start=None):
        self.table, self.game = table, table.game
        self.rules = Evaluator(table)
        self.evaluate = self.rules.evaluate
        self.mover, self.options = None, []
        self._running = self._call(self.game.routines[start or ROOT_PHASE], 0, ())
        self._resume(None)

    @property
    def is_over(self):
        return self.mover is None

    def choose(self, option):
        self._resume(option)

    def interrupt(self, procedure, seat):
        """Runs a procedure, and then asks the decision again."""
        running = self._call(self.game.routines[procedure], seat, ())
        if self.is_over:
            self._running = running
        self._resume(None if self.is_over else running)

    def scores(self):
        return [self.rules.value(SCORE, seat) for seat in self.table.seats]

    def winners(self):
        standings = [self.rules.value(STANDING, seat) for seat in self.table.seats]
        return [seat for seat in self.table.seats if standings[seat] == max(standings)]

    def _resume(self, answer):
        self._loops = 0
        try:
            self.mover, self.options = self._running.send(answer)
        except (StopIteration, Ended):
            self.mover, self.options = None, []

    # Decisions

    def _ask(self, seat, list_options):
        """The option taken, or None if there is none."""
        while options := list_options():
            answer = yield something(seat), self._distinct(options, seat)
            if isinstance(answer, Option):
                return answer
            yield from answer
        return None

    def _distinct(self, options, seat):
        """The player sees the pieces on offer, and those that are alike make one option."""
        groups = {}
        for option in options:
            item = option.item if option.choice else None
            if isinstance(item, Piece):
                item.seen.add(seat)
            groups.setdefault((option.way, self._likeness(item)), []).append(option)
        return [max(group, key=_witnesses) for group in groups.values()]

    def _likeness(self, item):
        if not isinstance(item, Piece) or item.pieces:
            return item
        return item.design, item.place, item.spot, item.cells, frozenset(self.table.counters_on(item).items())

    def _openings(self, head, names, owed, label="", way=None):
        """The options that a head adds to a decision."""
        progress = self.rules.advance(head, names, owed)
        if progress is None:
            return []
        head, names, owed = progress
        if not head:
            return [Option(label, None, names, (), owed, way)]
        found = self.rules.continuations(head, names, owed)
        return [Option(label, head[0].selection, each, head[1:], owed, way) for each in found]

    def _complete(self, seat, option, names):
        """Asks the rest of a head's choices, binds them in `names`, and pays. False if it can't be done."""
        while option and (progress := self.rules.advance(option.head, option.names, option.owed)):
            head, chosen, owed = progress
            if not head:
                names.update(chosen)
                for address, amount in owed.items():
                    self.table.write(address, self.table.read(address) - amount)
                return True
            option = yield from self._ask(seat, lambda progress=progress: self._openings(*progress))
        return False

    def _attempt(self, seat, head, names):
        return (yield from self._complete(seat, Option("", None, names, head, {}), names))

    def _offer(self, offer, names):
        seat = self.evaluate(offer.player, names)

        def list_options():
            if isinstance(offer, s.Offer):
                ways = [(way, way.head, way.label, names) for way in offer.alternatives]
            else:
                actions = [self.game.routines[name] for name in offer.actions]
                actions = [action for action in actions if self._has_modules(seat, action.needs)]
                ways = [(way, self.rules.head_of(way), way.id, {way.player: seat}) for way in actions]
            found = [o for way, head, label, own in ways for o in self._openings(head, own, {}, label, way)]
            return [*found, Option("pass")] if offer.optional else found

        option = yield from self._ask(seat, list_options)
        own = names if isinstance(offer, s.Offer) else {}
        if option is None or option.way is None or not (yield from self._complete(seat, option, own)):
            yield from self._run(offer.otherwise, names)
        elif isinstance(offer, s.Offer):
            yield from self._run(option.way.body, names)
        else:
            yield from self._with_triggers(option.way, own)

    # Routines

    def _call(self, routine, seat, arguments):
        names = {routine.player: seat, **dict(zip(routine.parameters, arguments, strict=True))}
        yield from self._with_triggers(routine, names)

    def _has_modules(self, seat, needs):
        modules = self.table.nouns.modules
        personal = {name for name in needs if modules[name].per_player}
        return needs - personal <= self.table.modules and personal <= self.table.seat_modules[seat]

    def _do_phase(self, phase, seat):
        yield from self._do_phases_beside("before", phase, seat)
        seats = [seat]
        if phase.per_player:
            seats = self.rules.value(TURN_ORDER, seat) if TURN_ORDER in self.game.values else self.table.seats
        for each in seats:
            if not phase.needs or self._has_modules(each, phase.needs):
                yield from self._call(phase, each, ())
        yield from self._do_phases_beside("after", phase, seat)

    def _do_phases_beside(self, side, anchor, seat):
        for phase in self.game.routines.values():
            is_there = any((put.side, put.anchor.text) == (side, anchor.id) for put in phase.insertions)
            if is_there and phase.needs <= self.table.modules:
                yield from self._do_phase(phase, seat)

    def _do_effect(self, line, names):
        script, own = self.rules.effect_of(line, names)
        piece, seat = self.evaluate(line.piece, names), self.evaluate(line.player, names)
        if script and (yield from self._attempt(seat, script.head, own)):
            yield from self._body(script.body, own)
        for keyword in self.game.routines.values() if line.field == "effect" else ():
            if keyword.role == "keyword" and self._keyword_number(keyword, piece, seat) > 0:
                yield from self._call(keyword, seat, [piece])

    def _keyword_number(self, keyword, piece, seat):
        if not keyword.needs <= self.table.modules:
            return 0
        if keyword.id in self.game.values:
            return self.rules.value(keyword.id, seat, [piece.design], piece)
        return self.table.printed[piece.design].fields.get(keyword.id) or 0

    def _with_triggers(self, routine, names):
        lasting = self.rules.lasting
        held = {trigger: lasting.holders_of_subjects(trigger, names) for trigger in routine.triggers}

        def due(timing):
            for trigger in routine.triggers:
                if trigger.timing == timing:
                    for each in lasting.applications(trigger, routine, names, held[trigger]):
                        yield trigger.body, each

        for body, each in due("before"):
            yield from self._body(body, each)
        yield from self._body(*next(due("instead"), (routine.body, names)))
        for body, each in due("after"):
            yield from self._body(body, each)

    def _body(self, block, names):
        with suppress(Stopped):
            yield from self._run(block, names)

    # Statements

    def _run(self, block, names):
        for statement in block:
            yield from self._execute(statement, names)

    def _execute(self, line, names):
        def value(node):
            return self.evaluate(node, names)

        match line:
            case s.Let():
                names[line.local] = value(line.value)
            case s.Update():
                self._update(line, names)
            case s.Command():
                self._command(line.verb, *map(value, line.operands))
            case s.Create():
                names[line.local] = self.table.create(
                    value(line.design), value(line.place), line.at and value(line.at)
                )
            case s.If():
                yield from self._run(line.then if value(line.condition) else line.otherwise, names)
            case s.ForEach():
                for item in self.rules.items(line.selection, names):
                    names[line.selection.local] = item
                    yield from self._run(line.body, names)
            case s.Repeat():
                for _ in range(value(line.times)):
                    yield from self._lap(line.body, names)
            case s.While():
                while value(line.condition):
                    yield from self._lap(line.body, names)
            case s.As():
                names[line.local] = something(value(line.player))
                yield from self._run(line.body, names)
            case s.Call():
                arguments = [value(argument) for argument in line.arguments]
                yield from self._call(self.game.routines[line.routine], value(line.player), arguments)
            case s.DoEffect():
                yield from self._do_effect(line, names)
            case s.DoPhase():
                yield from self._do_phase(self.game.routines[line.phase], value(line.player))
            case s.Attempt():
                done = yield from self._attempt(value(line.player), line.head, names)
                yield from self._run(line.body if done else line.otherwise, names)
            case s.Offer() | s.TakeAction():
                yield from self._offer(line, names)
            case s.Pick():
                items = self.rules.items(line.selection, names)
                if items:
                    names[line.selection.local] = items[self.table.chance.below(len(items))]
                yield from self._run(line.body if items else line.otherwise, names)
            case s.Stop():
                raise Stopped
            case s.EndGame():
                raise Ended
            case _:
                raise TypeError(line)

    def _lap(self, body, names):
        self._loops += 1
        if self._loops >= MOST_LOOPS:
            raise Fault("a loop doesn't end")
        yield from self._run(body, names)

    def _update(self, line, names):
        def changed(old):
            new = self.evaluate(line.value, names)
            if line.verb == "set":
                return new
            if line.verb in ("subtract", "lose"):
                return old - new
            return old | new if isinstance(old, frozenset) else old + new

        if isinstance(line.target, Variable):
            names[line.target.local] = changed(names[line.target.local])
        else:
            address = self.rules.address(line.target, names)
            self.table.write(address, changed(self.table.read(address)))

    def _command(self, verb, subject, *others):
        table = self.table
        pieces = subject if isinstance(subject, tuple) else [subject]
        match verb:
            case "move" | "move_under":
                table.move(pieces, *others, under=verb == "move_under")
            case "remove":
                table.move(pieces, table.zones["box", None])
            case "shuffle":
                table.shuffle(subject)
            case "reveal" | "look":
                for piece in pieces:
                    something(piece).seen.update(map(something, others) if others else table.seats)
            case "transform":
                something(subject).design = something(*others)
            case "give":
                table.give(subject, *others)
            case _:
                raise TypeError(verb)


def _witnesses(option):
    return len(option.item.seen) if option.choice and isinstance(option.item, Piece) else 0
