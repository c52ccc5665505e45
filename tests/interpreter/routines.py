"""Runs phases, actions, procedures and cards' effects: "Triggers and modifiers" in semantics.md."""

from collections import Counter, defaultdict

from rulewright.model import statements as s
from rulewright.model.game import ROOT_PHASE, TURN_ORDER
from tests.interpreter.heads import head_of, head_of_action
from tests.interpreter.operators import in_turn_after
from tests.interpreter.refills import refill_for


class Routines:
    def __init__(self, match):
        self.match, self.table, self.game = match, match.table, match.game
        self.rules, self.triggers = match.rules, match.triggers
        self._extra_runs = defaultdict(list)
        self._skips = Counter()
        self._copies_under_way = []
        self.actions_taken = 0

    def call(self, routine, seat, arguments=()):
        names = {routine.player: seat, **dict(zip(routine.parameters, arguments, strict=True))}
        yield from self._run(routine, names)

    def run_as_usual(self, routine, seat, arguments):
        names = {routine.player: seat, **dict(zip(routine.names, arguments, strict=True))}
        run = self.table.history.current(routine.id)
        yield from self._body_or_replacement(routine, names, run, again=False)

    def take_action(self, seat, actions, optional, kept=(), unpaid=(), condition=None):
        """Says whether one was taken."""
        limit = (s.Require(condition.span, condition),) if condition else ()

        def list_ways():
            is_in = not self.match.outcomes.is_out(seat)
            own = (action for action in actions if is_in and self._has_modules(seat, action.needs))
            return [(a, head_of_action(a, unpaid) + limit, a.id, {**dict(kept), a.player: seat}) for a in own]

        names = {}
        action = yield from self.match.decisions.offer(seat, list_ways, optional, names)
        if action:
            if any(line.costs for line in action.requirements):  # a payment, even if it comes to nothing
                yield from self.match.events.test_conditions()
            self.actions_taken += 1
            yield from self._run(action, names)
        return action is not None

    def do_line(self, line, names):
        phase, seat = self.game.routines[line.phase], self.rules.evaluate(line.player, names)

        def is_over():
            self.match.statements.count_lap()
            return line.until and self.rules.evaluate(line.until, names)

        if not (line.until or line.until_all_pass):
            yield from self.do_phase(phase, seat)
        elif phase.per_player:
            yield from self.do_phase(phase, seat, self._going_round(seat, is_over, line.until_all_pass))
        else:
            while not is_over():
                yield from self.do_phase(phase, seat)

    def _going_round(self, runner, is_over, until_all_pass):
        order, seat, passed = self._order(runner), None, set()
        while not is_over():
            following = in_turn_after(seat, order, self._is_reversed())
            still_in = [each for each in following if not self.match.outcomes.is_out(each)]
            if not still_in or (until_all_pass and passed.issuperset(still_in)):
                return
            seat = still_in[0]
            before = self.actions_taken
            yield seat
            passed = passed | {seat} if self.actions_taken == before else set()

    def _order(self, seat):
        return (
            self.rules.value(TURN_ORDER, seat) if TURN_ORDER in self.game.values else tuple(self.table.seats)
        )

    def _is_reversed(self):
        counters = self.game.nouns.counters.values()
        return any(self.table.read((each.id, None, None)) for each in counters if each.built_in == "reversed")

    def do_phase(self, phase, seat, seats=None):
        yield from self._do_phases_beside("before", phase, seat)
        if seats is None:
            seats = (
                in_turn_after(None, self._order(seat), self._is_reversed()) if phase.per_player else [seat]
            )
        for each in seats:
            if not phase.needs or self._has_modules(each, phase.needs):
                yield from self._run_unless_skipped(phase, each)
                while self._extra_runs[phase]:
                    yield from self._run_unless_skipped(phase, self._extra_runs[phase].pop(0))
        yield from self._do_phases_beside("after", phase, seat)

    def reschedule(self, verb, phase, seat):
        if verb == "extra":
            self._extra_runs[phase].append(seat)
        else:
            self._skips[_turn_of(phase, seat)] += 1

    def do_effect(self, line, names):
        script, own = self.rules.effect_of(line, names)
        piece, seat = self.rules.evaluate(line.piece, names), self.rules.evaluate(line.player, names)
        if script and script.has_code:
            if line.as_piece:
                own[script.this] = self.rules.evaluate(line.as_piece, names)
                yield from self._copy_script(script, own, piece, seat)
            else:
                yield from self._run_script(script, own, piece, seat)
        for keyword in self.game.routines.values() if line.field == "effect" and line.with_keywords else ():
            if keyword.role == "keyword" and self._keyword_number(keyword, piece, seat) > 0:
                yield from self.call(keyword, seat, [piece])

    def _copy_script(self, script, names, piece, seat):
        copy = script.field, piece.design, names[script.this]
        if copy not in self._copies_under_way:
            self._copies_under_way.append(copy)
            yield from self._run_script(script, names, piece, seat)
            self._copies_under_way.pop()

    def _run_script(self, script, names, piece, seat):
        def names_for(event):
            return event.happening == script.field and {event.player: seat, event.piece: piece}

        heard, began = self.triggers.listening(names_for), len(self.table.history.entries)
        self.table.history.note_time()
        yield from self.triggers.run_all("before", heard, began)
        if not (yield from self.triggers.replace(heard, began)):
            for step in script.head:
                refill_for(self.rules, step, names)
            if (yield from self.match.decisions.attempt(seat, script.head, names)):
                yield from self.match.statements.run_body(script.body, names)
        yield from self.triggers.run_all("after", heard, began)

    def _run(self, routine, names):
        history, lasting = self.table.history, self.rules.lasting
        heard = [
            (line, routine, names, lasting.holders_of_subjects(line, names)) for line in routine.triggers
        ]
        run = history.begin(routine, names[routine.player], routine.subject and names[routine.subject])
        self.triggers.fired[routine.id].clear()
        yield from self._expire("start", run)
        if routine.id == ROOT_PHASE:
            yield from self.match.events.test_conditions()
        yield from self._meet_requirements(routine, names, run)
        yield from self.triggers.run_all("before", heard, _deadline(run))
        yield from self._run_delays("start", run)
        yield from self._body_or_replacement(routine, names, run, again=True)
        yield from self.triggers.run_all("after", heard, _deadline(run))
        yield from self._run_delays("end", run)
        yield from self._expire("end", run)
        self.match.outcomes.bring_back(routine.id)
        history.finish(run)

    def _meet_requirements(self, action, names, run):
        for line in action.requirements:
            for each in self.rules.lasting.applications(line, action, names):
                is_in_time = not line.lease or each[line.lease].made <= run.began
                if is_in_time and (yield from self.match.decisions.attempt(run.seat, head_of(line), each)):
                    yield from self.match.statements.run_body(line.body, each)

    def _body_or_replacement(self, routine, names, run, again):
        heard = [(line, routine, names, None) for line in routine.triggers]
        if not (yield from self.triggers.replace(heard, _deadline(run), again=again)):
            yield from self.match.statements.run_body(routine.body, names)

    def _expire(self, edge, run):
        if self.table.durations.expire(edge, run):
            yield from self.match.events.test_conditions()

    def _run_delays(self, edge, run):
        while delay := self.table.durations.next_delay(edge, run):
            self.table.durations.end(delay)
            yield from self.match.statements.run_body(delay.line.body, dict(delay.names))

    def _run_unless_skipped(self, phase, seat):
        if phase.per_player and self.match.outcomes.is_out(seat):
            return
        if self._skips[_turn_of(phase, seat)]:
            self._skips[_turn_of(phase, seat)] -= 1
        else:
            yield from self.call(phase, seat)

    def _do_phases_beside(self, side, anchor, seat):
        for phase in self.game.routines.values():
            is_there = any((put.side, put.anchor.text) == (side, anchor.id) for put in phase.insertions)
            if is_there and phase.needs <= self.table.modules:
                yield from self.do_phase(phase, seat)

    def _has_modules(self, seat, needs):
        modules = self.table.nouns.modules
        personal = {name for name in needs if modules[name].per_player}
        return needs - personal <= self.table.modules and personal <= self.table.seat_modules[seat]

    def _keyword_number(self, keyword, piece, seat):
        if not keyword.needs <= self.table.modules:
            return 0
        if keyword.id in self.game.values:
            return self.rules.value(keyword.id, seat, [piece.design], piece)
        return self.table.printed[piece.design].fields.get(keyword.id) or 0


def _deadline(run):
    """A line with a duration is too late for an action or a procedure that has begun, but not for a phase."""
    return None if run.routine.role == "phase" else run.began


def _turn_of(phase, seat):
    return phase, None if phase.for_the_table else seat
