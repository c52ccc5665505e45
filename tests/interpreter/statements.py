"""Carries out statements. Each is a generator that yields a decision and is sent its answer."""

import math
from contextlib import suppress

from rulewright.model import statements as s
from rulewright.model.expressions import Local, Variable, ZoneRef
from rulewright.model.types import PIECE
from tests.interpreter.evaluator import PARCELS
from tests.interpreter.heads import head_of
from tests.interpreter.maps import roll
from tests.interpreter.pronouns import bind_pronouns, drop_from_rest
from tests.interpreter.refills import refill, refill_for
from tests.interpreter.table import Ended, Fault, something

MOST_LOOPS = 100_000
MOST_BODIES = 60  # inside each other


class Stopped(Exception):
    pass


class LeftLoop(Exception):
    pass


class Statements:
    def __init__(self, match):
        self.match, self.table, self.game, self.rules = match, match.table, match.game, match.rules
        self.evaluate = match.evaluate
        self.decisions, self.events, self.routines = match.decisions, match.events, match.routines
        self.loops = self._depth = 0
        self.line = None  # the latest to begin

    def run_body(self, block, names):
        self._depth += 1
        if self._depth > MOST_BODIES:
            raise Fault("rules go on setting each other off")
        with suppress(Stopped):
            yield from self._run(block, names)
        self._depth -= 1

    def _run(self, block, names):
        for statement in block:
            refill_for(self.rules, statement, names)
            yield from self._execute(statement, names)

    def _execute(self, line, names):
        def value(node):
            return node and self.evaluate(node, names)

        routines, self.line = self.game.routines, line
        match line:
            case s.Let():
                names[line.local] = value(line.value)
            case s.Update():
                yield from self._update(line, names)
            case s.Command():
                yield from self._command(line, names)
            case s.Create():
                design, place, at = value(line.design), value(line.place), value(line.at)
                names[line.local] = yield from self.events.create(design, place, names[line.actor], at)
            case s.IfFound():
                found = yield from self._command(line.command, names)
                yield from self._run(line.then if found else line.otherwise, names)
            case s.RevealFrom():
                yield from self._reveal_from(line, names)
            case s.If():
                yield from self._run(line.then if value(line.condition) else line.otherwise, names)
            case s.ForEach(at_once=True):
                yield from self._at_once(line, names)
            case s.Tell():
                self._tell(line, names)
            case s.ForEach() | s.Repeat() | s.While():
                with suppress(LeftLoop):
                    yield from self._loop(line, names)
            case s.As():
                names[line.local] = something(value(line.player))
                yield from self._run(line.body, names)
            case s.Call():
                yield from self._call(line, names)
            case s.AsUsual():
                arguments = [value(argument) for argument in line.arguments]
                yield from self.routines.run_as_usual(routines[line.routine], value(line.player), arguments)
            case s.DoEffect():
                yield from self.routines.do_effect(line, names)
            case s.DoPhase():
                yield from self.routines.do_line(line, names)
            case s.Reschedule():
                self.routines.reschedule(line.verb, routines[line.phase], value(line.player))
            case s.Attempt():
                done = yield from self.decisions.attempt(value(line.player), line.head, names)
                yield from self._run(line.body if done else line.otherwise, names)
            case s.Offer():
                yield from self._offer(line, names)
            case s.TakeAction():
                actions = [routines[name] for name in line.actions]
                done = yield from self.routines.take_action(value(line.player), actions, line.optional)
                yield from self._run(line.then if done else line.otherwise, names)
            case s.DoAction():
                yield from self._do_action(line, names)
            case s.Pick():
                items = [each[line.selection.local] for each in self.rules.on_offer(line.selection, names)]
                if items:
                    names[line.selection.local] = items[self.table.chance.below(len(items))]
                    drop_from_rest([names[line.selection.local]], names)
                yield from self._run(line.body if items else line.otherwise, names)
            case s.ChooseSeveral():
                chosen, others = yield from self.decisions.choose_several(line, names)
                drop_from_rest(chosen, names)
                bind_pronouns(line.pronouns, names, chosen, others)
                names[line.chosen] = tuple(chosen)
                yield from self._run(line.body if chosen else line.otherwise, names)
            case s.Temporarily():
                self._pledge(line, names)
                yield from self.events.test_conditions()
            case s.Later():
                self._pledge(line, names)
            case s.LeaveLoop():
                raise LeftLoop
            case s.Stop():
                raise Stopped
            case s.LoseGame():
                yield from self.match.outcomes.lose(value(line.player))
            case s.EndGame(winners=winners) if winners:
                self.match.outcomes.declare(value(winners))
            case s.EndGame():
                raise Ended
            case _:
                raise TypeError(line)

    def _loop(self, line, names):
        if isinstance(line, s.ForEach):
            local, items = line.selection.local, self.rules.items(line.selection, names)
            for item in (yield from self._ordered(line, local, items, names)):
                names[local] = item
                yield from self._run(line.body, names)
        elif isinstance(line, s.Repeat):
            for _ in range(self.evaluate(line.times, names)):
                yield from self._lap(line.body, names)
        else:
            while self.evaluate(line.condition, names):
                yield from self._lap(line.body, names)
                refill_for(self.rules, line, names)

    def _lap(self, body, names):
        self.count_lap()
        yield from self._run(body, names)

    def count_lap(self):
        self.loops += 1
        if self.loops >= MOST_LOOPS:
            raise Fault("a loop doesn't end")

    def _at_once(self, line, names):
        def part(seat):
            names[line.selection.local] = seat
            yield from self._run(line.body, names)

        outer, names[PARCELS] = names.get(PARCELS), []
        yield from self.match.together.act(self.rules.items(line.selection, names), part, names)
        parcels, names[PARCELS] = names[PARCELS], outer
        if parcels:
            yield from self._deliver(parcels)

    def _set_aside(self, pieces, place, giver):
        self.table.announce(pieces, something(place))
        return [(piece, place, giver) for piece in pieces]

    def _deliver(self, parcels):
        for piece, place, giver in parcels:
            yield from self.events.move([piece], place, giver, is_announced=True, tests_conditions=False)
        for _, place, _ in parcels:
            self.table.check_capacity(place)
        yield from self.events.test_conditions()

    def _tell(self, line, names):
        table, listener = self.table, line.listener and self.evaluate(line.listener, names)
        piece = line.piece and self.evaluate(line.piece, names)
        if (line.listener and listener is None) or (line.piece and piece is None):
            return
        listeners = {listener} if line.listener else set(table.seats)
        table.tellings += 1
        if piece is None:
            table.shown.setdefault(self.rules.address(line.fact, names)[:2], set()).update(listeners)
            return
        truth, own, fitting = self.evaluate(line.fact, names), piece.design, set()
        for piece.design in table.designs:
            if self.evaluate(line.fact, names) == truth:
                fitting.add(piece.design)
        piece.design = own
        for seat in listeners:
            piece.could_be[seat] = piece.could_be.get(seat, fitting) & fitting

    def _ordered(self, line, local, items, names):
        if line.ordered_by is None:
            return items
        return (yield from self.decisions.put_in_order(self.evaluate(line.ordered_by, names), local, items))

    def _call(self, line, names):
        routine, seat = self.game.routines[line.routine], self.evaluate(line.player, names)
        given, at = [self.evaluate(argument, names) for argument in line.arguments], line.several
        calls = [given] if at is None else [[*given[:at], piece, *given[at + 1 :]] for piece in given[at]]
        zone = line.fills and self.evaluate(line.fills, names)
        earlier = set(zone.pieces if zone else ())
        for arguments in calls:
            drop_from_rest(arguments, names)
            yield from self.routines.call(routine, seat, arguments)
        if zone:
            new = tuple(piece for piece in zone.pieces if piece not in earlier)
            bind_pronouns(line.pronouns, names, new, new)

    def _offer(self, line, names):
        seat, taken = self.evaluate(line.player, names), []
        period, use = self.routines.triggers.riding_on.pop(line, (None, None))

        def list_ways():
            return [(way, head_of(way), way.label, names) for way in line.alternatives if way not in taken]

        for _ in range(line.count):
            way = yield from self.decisions.offer(seat, list_ways, line.optional, names)
            if way is None:
                break
            taken.append(way)
            yield from self._run(way.body, names)
        if not taken:
            self.routines.triggers.fired[period].discard(use)
            yield from self._run(line.otherwise, names)

    def _do_action(self, line, names):
        seat, action = self.evaluate(line.player, names), self.game.routines[line.action]
        pledge = self._pledge(line, names)
        done = yield from self.routines.take_action(
            seat, [action], line.optional, pledge.names, line.unpaid, line.condition
        )
        self.table.durations.end(pledge)
        yield from self._run(line.then if done else line.otherwise, names)

    def _pledge(self, line, names):
        kept = {}
        for let in line.kept:
            kept[let.local] = self.evaluate(let.value, names | kept)
        return self.table.durations.begin(line, kept)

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
            return
        address = self.rules.address(line.target, names)
        made = yield from self.events.change(address, changed(self.table.read(address)), names[line.actor])
        names[line.pronouns.that_many] = max(0, -made)

    def _command(self, line, names):
        """Says whether it found any piece."""
        table, (subject, *others) = self.table, [self.evaluate(operand, names) for operand in line.operands]
        pieces = list(filter(None, subject if isinstance(subject, tuple) else [subject]))
        match line.verb:
            case "move" | "move_under" | "remove":
                place, *at = others or [table.zones["box", None]]
                pieces = yield from self._ordered(line, Local("piece", PIECE), pieces, names)
                drop_from_rest(pieces, names)
                if names.get(PARCELS) is not None and _is_to_another(line):
                    if any(piece in pieces for piece, *_ in names[PARCELS]):
                        raise Fault("a piece is passed on twice")
                    names[PARCELS] += self._set_aside(pieces, place, names[line.actor])
                    bind_pronouns(line.pronouns, names, pieces, pieces)
                    return bool(pieces)
                for moved in [[piece] for piece in pieces] if at else [pieces]:
                    under, is_last = line.verb == "move_under", not at
                    yield from self.events.move(
                        moved, place, names[line.actor], *at, under=under, tests_conditions=is_last
                    )
            case "swap":
                one, other, actor = something(subject), something(*others), names[line.actor]
                there = self._set_aside(one.pieces, other, actor)
                yield from self._deliver(there + self._set_aside(other.pieces, one, actor))
            case "exchange":
                yield from self.events.exchange(subject, *others, names[line.actor])
            case "shuffle":
                table.shuffle(subject)
            case "reveal" | "look":
                for piece in pieces:
                    piece.seen.update(map(something, others) if others else table.seats)
            case "roll":
                roll(table, pieces)
            case "confide":
                viewers = others[0] if isinstance(others[0], tuple) else others
                for piece in pieces:
                    piece.seen.update(seat for seat in viewers if seat is not None)
            case "transform":
                something(subject).design = something(*others)
                subject.forget_facts(())
            case "give":
                table.give(subject, *others)
            case _:
                raise TypeError(line.verb)
        bind_pronouns(line.pronouns, names, pieces, pieces)
        yield from self.events.test_conditions()
        return bool(pieces)

    def _reveal_from(self, line, names):
        seat, zone = self.evaluate(line.player, names), something(self.evaluate(line.zone, names))
        most, enough = (self.evaluate(part, names) if part else math.inf for part in (line.most, line.count))
        shown, fitting = [], []
        while len(shown) < most and len(fitting) < enough:
            refill(self.rules, zone, len(shown) + 1)
            piece = next((piece for piece in reversed(zone.pieces) if piece not in shown), None)
            if piece is None or (line.most and not (yield from self.decisions.goes_on(seat))):
                break
            piece.seen.update(self.table.seats)
            shown.append(piece)
            if line.wanted and self.rules.passes(line.wanted, names | {line.wanted.local: piece}):
                fitting.append(piece)
        others = [piece for piece in shown if piece not in fitting]
        bind_pronouns(line.pronouns, names, fitting if line.wanted else shown, others)
        yield from self.events.test_conditions()


def _is_to_another(line):
    place = line.operands[-1]
    if line.verb != "move" or not isinstance(place, ZoneRef) or place.player is None:
        return False
    return not (isinstance(place.player, Variable) and place.player.local is line.actor)
