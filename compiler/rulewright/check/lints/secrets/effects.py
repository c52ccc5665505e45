"""Follows secrets through statements, procedures and triggers, and notes where they get out.

All that an effect does is in the log or on the table. So a secret gets out as soon as a statement depends on
it: `if role holds spy:` is a leak whatever its block does, unless that shows the pieces anyway. A head with a
choice may depend on all that its chooser can see.

A routine is read once, with its parameters standing for any pieces. Its leaks go up to its callers, which may
have shown the pieces, and those that nobody mends are reported.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple, assert_never, cast

from rulewright.check.lints.secrets.decisions import DecisionReader
from rulewright.check.lints.secrets.expressions import Library
from rulewright.check.lints.secrets.flows import (
    ANY_OWNER,
    EVERYONE,
    Flow,
    Key,
    Leak,
    Secret,
    Secrets,
    Use,
    merge,
    parts_of,
    substitute,
)
from rulewright.check.lints.secrets.knowledge import Knowledge, Sight
from rulewright.check.lints.secrets.routes import (
    counter_store,
    ends_in_view,
    moved_faces,
    moving_faces,
    stored_faces,
)
from rulewright.check.lints.secrets.summaries import export_knowledge, import_secret, import_sights
from rulewright.diagnostics import Span
from rulewright.model.expressions import Expr, Local, Operation, Selection, Variable, ZoneRef
from rulewright.model.game import TURN_ORDER, running_order
from rulewright.model.happenings import CounterChange, Deed, Movement
from rulewright.model.rules import Event, Refill, Requirement, Routine, Script, Trigger
from rulewright.model.statements import (
    As,
    AsUsual,
    Attempt,
    Block,
    Call,
    Choose,
    ChooseSeveral,
    Command,
    Create,
    DoAction,
    DoEffect,
    DoPhase,
    EndGame,
    ForEach,
    Head,
    If,
    IfFound,
    Later,
    LeaveLoop,
    Let,
    LoseGame,
    Offer,
    Pick,
    Repeat,
    Reschedule,
    RevealFrom,
    Statement,
    Stop,
    TakeAction,
    Tell,
    Temporarily,
    Update,
    While,
)
from rulewright.model.turns import built_in_counters
from rulewright.model.types import PLAYER, Base
from rulewright.model.walk import walk

Way = Callable[[], None]  # reads one of the ways that an effect may go
_DEEPEST_CALL = 100  # beyond it, a routine is read on its own


class Summary(NamedTuple):
    """A routine, in terms of its parameters."""

    parameters: tuple[Local, ...]
    known: Knowledge  # once it has run
    creates_hidden: bool = False


class Findings:
    def __init__(self, library: Library, extra_actions: Sequence[DoAction]) -> None:
        self.library = library
        self.extra_actions = extra_actions
        self.summaries: dict[str, Summary] = {}
        self.called: set[str] = set()  # by another routine
        self._under_way: list[str] = []
        self._recursive: set[str] = set()

    def summarise(self, routine: Routine) -> Summary | None:
        """None if it can't be known here, as it is already being read or lies too deep."""
        name = routine.id
        if self._under_way[-1:] == [name]:
            self._recursive.add(name)
            return self.summaries.get(name) or _first_guess(routine)
        if name in self._under_way or (name not in self.summaries and len(self._under_way) > _DEEPEST_CALL):
            return None
        if name not in self.summaries:
            self._under_way.append(name)
            self.summaries[name] = EffectReader(self).read_routine(routine)
            if name in self._recursive:  # again, knowing what the call to itself does
                self.summaries[name] = EffectReader(self).read_routine(routine)
            self._under_way.pop()
        return self.summaries[name]

    def call(self, routine: Routine) -> Summary | None:
        summary = self.summarise(routine)
        if summary and routine.id not in self._under_way:
            self.called.add(routine.id)
        return summary


class EffectReader(DecisionReader):
    """Reads one routine, one listener, one delay, or the code of one design."""

    def __init__(self, findings: Findings) -> None:
        super().__init__(findings.library)
        self._findings = findings
        self._may_be_out = bool(built_in_counters(self.game.nouns, "out"))
        self._stops: list[Knowledge] = []
        self._leavings: list[Knowledge] = []  # at each `leave the loop`
        self._unsettled: set[Statement] = set()  # the loops that have had to be read twice

    def read_script(self, script: Script) -> list[Leak]:
        self._read_head(script.head, script.player, is_asked=False)
        self._read_whole(script.body)
        return self.known.leaks

    def read_delay(self, delay: Later) -> list[Leak]:
        self._read_whole(delay.body)
        return self.known.leaks

    def read_listener(self, listener: Trigger, event: Event) -> list[Leak]:
        otherwise: Way = _do_nothing
        if isinstance(event.happening, CounterChange) and event.happening.counter in self.zones.counters:
            change = Secret(event.happening.counter, event.player, frozenset(), event.span)
            self._leak((change,), Use.TESTED, listener.span)
        if piece := event.piece:
            faces = self._of_kind(self._faces_in_event(listener, event), piece)
            self._bind_some_of(piece, Flow(piece, faces))
            is_moving = isinstance(event.happening, Movement) and listener.timing == "instead"
            if is_moving and ends_in_view(self.zones, cast(Movement, event.happening)):
                otherwise = partial(self._show, self.locals[piece], EVERYONE)
        self._read_trigger(listener, event.player, otherwise)
        return self.known.leaks

    def _faces_in_event(self, listener: Trigger, event: Event) -> Secrets:
        match event.happening:
            case Movement():
                find = moving_faces if listener.timing == "instead" else moved_faces
                return find(self.zones, event.happening, event.player, event.span)
            case CounterChange(counter=counter):
                return stored_faces(self.zones, counter_store(counter), event.player, event.span)
            case str() | None:  # running a hidden piece's code is a leak of its own
                return ()
            case _:
                assert_never(event.happening)

    def read_refill(self, refill: Refill) -> list[Leak]:
        self._leak(self.read_clause(refill, refill.player), Use.TESTED, refill.span)
        self._leak(self._tell(refill.source, Use.TOLD).faces, Use.KEPT, refill.span, about=refill.target)
        self.zones.shuffled.add(refill.target)
        return self.known.leaks

    def read_routine(self, routine: Routine) -> Summary:
        parameters = routine.player, *routine.parameters
        self.bind_parameters(parameters, routine.span)
        if routine.role == "action":
            extras = [line for line in self._findings.extra_actions if line.action == routine.id]
            self._read_action_head(routine, extras)
        for requirement in routine.requirements:
            self._read_requirement(requirement, routine.player)
        for trigger in routine.triggers:
            if trigger.timing == "before":
                self._read_trigger(trigger, routine.player, _do_nothing)
        rest: Way = partial(self._read_whole, routine.body)
        for trigger in reversed(routine.triggers):
            if trigger.timing == "instead":
                rest = partial(self._read_trigger, trigger, routine.player, rest)
        rest()
        for trigger in routine.triggers:
            if trigger.timing == "after":
                self._read_trigger(trigger, routine.player, _do_nothing)
        if subject := routine.subject:
            self._store(self.locals[subject], Deed(routine.id), routine.player, routine.span)
        return Summary(parameters, export_knowledge(self.known, parameters), self._creates_hidden)

    def _read_whole(self, block: Block) -> None:
        """A block that `stop` leaves."""
        outer = len(self._stops)
        self._read_block(block)
        while len(self._stops) > outer:
            self.known.join(self._stops.pop())

    def _read_block(self, block: Block) -> None:
        for line in block:
            self._read_line(line)

    def _read_line(self, line: Statement) -> None:
        match line:
            case Update():
                self._read_update(line)
            case Command():
                self._read_command(line)
            case Call():
                arguments = [self._tell(each, Use.TOLD) for each in (line.player, *line.arguments)]
                self._call(line.routine, arguments, line.span)
                if line.pronouns.those:
                    self._bind_some_of(line.pronouns.those, self.read(line.fills))
            case If():
                self._read_if(line)
            case Attempt():
                ways = [partial(self._read_option, line.player, line.head, line.body, False)]
                self._branch([*ways, partial(self._read_block, line.otherwise)])
            case Offer():
                self._read_offer(line)
            case TakeAction():
                ways = [partial(self._read_action, action, line) for action in line.actions]
                self._branch([*ways, partial(self._read_pass, line.otherwise)])
            case DoAction():
                self._keep(line)
                action = partial(self._read_action, line.action, line)
                self._branch([action, partial(self._read_pass, line.otherwise)])
            case ChooseSeveral():
                self._read_either(line.body, line.otherwise, self._choose_several(line))
            case RevealFrom():
                self._read_reveal_from(line)
            case IfFound():
                self._read_command(line.command)
                self._read_either(line.then, line.otherwise)
            case Let():
                self.read_step(line)
            case ForEach():
                self._read_for_each(line)
            case Repeat():
                self._tell(line.times, Use.TESTED)
                self._loop(line, partial(self._read_block, line.body))
            case While():
                self._loop(line, partial(self._read_while, line))
            case As():
                self.bind(line.local, Flow(self._tell(line.player, Use.ACTOR).key))
                self._read_block(line.body)
            case Pick():
                self._read_pick(line)
            case Create():
                self._read_create(line)
            case DoPhase():
                self._read_phase(line)
            case DoEffect():
                piece = self._tell(line.piece, Use.TOLD)
                faces = merge(piece.faces, self._tell(line.as_piece, Use.TOLD).faces)
                self._leak(faces, Use.PLAYED, line.piece.span)
                self._run_anything()
            case AsUsual():
                self._read_as_usual(line)
            case Temporarily() | Later():
                self._keep(line)
            case Reschedule():
                self._tell(line.player, Use.ACTOR)
            case LeaveLoop():
                self._leavings.append(self.known.copy())
            case Stop():
                self._stops.append(self.known.copy())
            case EndGame():  # the result is no secret
                self.known.pause()
            case LoseGame():
                self._tell(line.player, Use.ACTOR)
                self.known.pause()
            case Tell():
                self._read_tell(line)
            case _:
                assert_never(line)

    # Branches and loops

    def _branch(self, ways: Sequence[Way], tests: Sequence[Leak] = ()) -> None:
        """If one way shows the pieces that a test was about, then that the test tells of them is meant."""
        start, ends = self.known, []
        for way in ways:
            self.known = start.copy()
            way()
            ends.append(self.known)
        meant = [leak for leak in tests if not all(end.has_leak(leak) for end in ends)]
        for end in ends[:-1]:
            self.known.join(end)
        for leak in meant:
            for known in (self.known, *self._stops, *self._leavings):
                known.excuse(leak)

    def _read_either(self, one: Block, other: Block, tests: Sequence[Leak] = ()) -> None:
        self._branch([partial(self._read_block, block) for block in (one, other)], tests)

    def _read_if(self, line: If) -> None:
        condition = self.read(line.condition)
        tests = self._leak(condition.secrets, Use.TESTED, line.condition.span)
        if self.known.pending:
            tests += self._leaks_about_pieces_still_there(line.condition)
        outer = self._is_up_to_chance
        self._is_up_to_chance = outer or self._is_rolled(condition)
        self._read_either(line.then, line.otherwise, tests)
        self._is_up_to_chance = outer

    def _leaks_about_pieces_still_there(self, condition: Expr) -> list[Leak]:
        """`if card is in hand: reveal card` is as good as `reveal card`, for a card that was in the hand."""
        found = []
        for node in walk(condition):
            match node:
                case Operation(operator="lies_in", operands=(Variable(local=piece), ZoneRef(zone=zone))):
                    found += [
                        each
                        for each in self.known.pending
                        if each.secret.home == zone and piece in each.secret.names
                    ]
        return found

    def _read_while(self, line: While) -> None:
        tests = self._leak(self.read(line.condition).secrets, Use.TESTED, line.condition.span)
        self._branch([partial(self._read_block, line.body), _do_nothing], tests)

    def _read_for_each(self, line: ForEach) -> None:
        selection = line.selection
        use = Use.ACTOR if selection.local.type.base is Base.PLAYER else Use.TESTED
        tests = self._leak(self.select(selection).secrets, use, selection.span)
        if line.ordered_by:
            self._offer(selection, (), self.read(line.ordered_by).key)
        # With `in any order`, the player may be asked before each turn, as after a pass.
        body = partial(self._read_pass if line.ordered_by else self._read_block, line.body)
        self._loop(line, body, tests, selection.local if _is_every_player(selection) else None)

    def _loop(
        self, line: Statement, body: Way, tests: Sequence[Leak] = (), player: Local | None = None
    ) -> None:
        """`player` is the loop's local, if it runs once for each of them."""
        shown_to_all: list[Sight] = []

        def read_turn() -> None:
            body()
            if player:
                shown_to_all[:] = _for_every_player(self.known.shown, player)

        was_shown, versions, assignments = (
            bool(self.known.shown),
            self.known.versions.copy(),
            self._assignments,
        )
        pauses, outer_leavings = self.known.pauses, len(self._leavings)
        if line in self._unsettled:
            self._forget_zones()
        self._branch([read_turn, _do_nothing], tests)
        # The next turn may begin with less known than the first did.
        is_unsettled = (was_shown and versions != self.known.versions) or assignments != self._assignments
        if is_unsettled and line not in self._unsettled:
            self._unsettled.add(line)
            self._branch([read_turn, _do_nothing], tests)
        if self.known.pauses > pauses:  # the next turn may ask before this one's leaks are mended
            self.known.pause()
        self.known.show(shown_to_all)
        while len(self._leavings) > outer_leavings:
            self.known.join(self._leavings.pop())

    def _read_pick(self, line: Pick) -> None:
        tests = self._leak(self.select(line.selection).secrets, Use.TESTED, line.selection.span)
        self._rolled.add(line.selection.local)
        self._read_either(line.body, line.otherwise, tests)

    # Decisions

    def _read_option(self, player: Expr, head: Head, body: Block, is_asked: bool) -> None:
        self._read_head(head, self.read(player).key, is_asked)
        self._read_block(body)

    def _read_pass(self, otherwise: Block) -> None:
        self.known.pause()
        self._read_block(otherwise)

    def _read_offer(self, line: Offer) -> None:
        ways = [partial(self._read_option, line.player, a.head, a.body, True) for a in line.alternatives]
        self._branch([*ways, partial(self._read_pass, line.otherwise)])
        if line.count > 1:
            self._loop(line, partial(self._branch, [*ways, _do_nothing]))

    def _read_action(self, action: str, line: TakeAction | DoAction) -> None:
        self._call(action, [self.read(line.player)], line.span)
        self._read_block(line.then)

    def _read_requirement(self, requirement: Requirement, player: Key) -> None:
        """It is a part of taking the action, so what the action then shows is in time to mend its leaks."""
        shelved, self.known.pending = self.known.pending, {}
        self._branch([partial(self._read_added_steps, requirement, player), _do_nothing])
        self.known.pending |= shelved
        if requirement.costs or requirement.body or Choose in map(type, requirement.head):
            self._leak(self.read_clause(requirement, player), Use.TESTED, requirement.span)

    def _read_added_steps(self, requirement: Requirement, player: Key) -> None:
        head = *requirement.costs, *requirement.head
        self._read_head(head, player, is_asked=True)
        self._read_whole(requirement.body)

    # Other code

    def _read_trigger(self, trigger: Trigger, player: Local, otherwise: Way) -> None:
        secrets = self.read_clause(trigger, player)
        this = trigger.bearer and trigger.bearer.this
        own = tuple(secret for secret in secrets if this in secret.names)
        offers = (line for line in trigger.body if isinstance(line, Offer) and line.optional)
        offer = next(offers, None)
        tests = self._leak(own, Use.ASKED if offer else Use.TRIGGERED, (offer or trigger).span)
        tests += self._leak(tuple(each for each in secrets if each not in own), Use.TESTED, trigger.span)
        self._branch([partial(self._read_triggered, trigger, own), otherwise], tests)

    def _read_triggered(self, trigger: Trigger, own: Secrets) -> None:
        if trigger.bearer and own:
            # Showing `this` shows the very piece that was found to bear the line.
            self.locals[trigger.bearer.this] = Flow(
                trigger.bearer.this, tuple(replace(s, kind="") for s in own)
            )
        self._read_whole(trigger.body)

    def _keep(self, line: Temporarily | Later | DoAction) -> None:
        """Its lasting lines are read with their targets, and a delay's block on its own."""
        actor = self.read(line.kept[0].value).key
        for let in line.kept:
            self._store(self._tell(let.value, Use.TOLD), let.local, actor, line.span)

    def _read_as_usual(self, line: AsUsual) -> None:
        routine, outer = self.game.routines[line.routine], self.locals.copy()
        given = [self._tell(each, Use.TOLD) for each in (line.player, *line.arguments)]
        self.locals.update(zip((routine.player, *routine.names), given, strict=True))
        self._read_whole(routine.body)
        self.locals = outer

    def _read_phase(self, line: DoPhase) -> None:
        self._tell(line.until, Use.TESTED)
        for phase in running_order(self.game.routines, line.phase):
            if not phase.per_player:
                ways = [partial(self._call, phase.id, [self.read(line.player)], line.span)]
                self._branch([*ways, _do_nothing] if phase.needs else ways)
                continue
            player, is_for_all = Local("player", PLAYER), not (phase.needs or line.until or self._may_be_out)
            if TURN_ORDER in self.game.values:
                order = self.read_value(TURN_ORDER, [self.read(line.player)])
                self._leak(order.secrets, Use.ACTOR, self.game.values[TURN_ORDER].span)
                is_for_all = False
            turn = partial(self._call, phase.id, [Flow(player)], line.span)
            self._loop(line, turn, player=player if is_for_all else None)

    def _run_anything(self) -> None:
        self.known.pause()
        self._forget_zones()

    def _call(self, name: str, arguments: list[Flow], at: Span) -> None:
        summary = self._findings.call(self.game.routines[name])
        given = dict(zip(self.game.routines[name].parameters, arguments[1:], strict=True))
        if summary is None:
            self._leak(merge(*(flow.faces for flow in arguments)), Use.TOLD, at)
            self._run_anything()
            return
        for local, flow in given.items():
            if local.type.base is Base.ZONE:  # anything may become of it
                self.zones.mixed.update(face.home for face in flow.faces if isinstance(face.home, str))
        if summary.creates_hidden:
            self._creates_hidden = True
            if self._is_up_to_chance or any(map(self._is_rolled, arguments[1:])):
                self._leak((Secret(name, None, frozenset(), at),), Use.ROLLED, at)
        self._run_summary(summary, arguments, given)

    def _run_summary(self, summary: Summary, arguments: list[Flow], given: dict[Local, Flow]) -> None:
        after = summary.known
        meanings: dict[Key, Key] = {}
        if after.shown or after.pending or after.overdue:
            meanings = self.meanings_of(summary.parameters, arguments)
        for zone, version in after.versions.items():
            meanings[version] = self.known.versions[zone] = object()
        self._take_leaks(after.overdue, given, meanings, is_overdue=True)
        if after.has_paused:
            self.known.show(import_sights(after.shown_at_once, meanings))
            self.known.pause()
        self._take_leaks(after.pending, given, meanings, is_overdue=False)
        if after.shown:
            self.known.show(import_sights(after.shown, meanings))

    def _take_leaks(
        self, leaks: Iterable[Leak], given: dict[Local, Flow], meanings: dict[Key, Key], is_overdue: bool
    ) -> None:
        for at, use, secret, audience, about in leaks:
            secrets = import_secret(secret, given, meanings)
            for leak in self._leak(secrets, use, at, substitute(audience, meanings), about):
                if is_overdue and leak in self.known.pending:
                    self.known.overdue[leak] = self.known.pending.pop(leak)


def _first_guess(routine: Routine) -> Summary:
    """A routine that runs itself is first taken to show all that it is given, and then read again."""
    shown = {Sight(local, EVERYONE) for local in routine.parameters}
    return Summary((routine.player, *routine.parameters), Knowledge(shown))


def _do_nothing() -> None:
    pass


def _is_every_player(selection: Selection) -> bool:
    is_all = isinstance(selection.source, Operation) and selection.source.operator in ("players", "clockwise")
    return (
        is_all
        and not selection.filters
        and not (selection.where or selection.only_best or selection.distinct)
    )


def _for_every_player(sights: Iterable[Sight], player: Local) -> Iterator[Sight]:
    """What all have shown, or all have seen, once each has been `player`."""
    for thing, viewer in sights:
        if player not in parts_of(thing):
            yield Sight(thing, EVERYONE if viewer is player else viewer)
        elif viewer is not player:
            yield Sight(substitute(thing, {player: ANY_OWNER}), viewer)
