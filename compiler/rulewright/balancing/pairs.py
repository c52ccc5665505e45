"""Plays a game, and then again from each moment when a design reached a player, without it. Workers run this.

Whether a design reaches a player is settled before the two games part, so the difference between their
endings is the design's doing and luck's, and never a sign of who was ahead already.
"""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from random import Random

from rulewright.balancing.evidence import Ending, Evidence, Trial, Way
from rulewright.balancing.playouts import Playout, actions_supplying
from rulewright.balancing.subjects import Subject
from rulewright.playtest.games import Plan, Table, stop_if_runaway, table_for
from rulewright.playtest.tally import CHOOSE, FAULTS_KEPT, Fault, Use
from rulewright.playtest.yardstick import Yardstick
from rulewright.runtime.observing import Decision
from rulewright.runtime.protocols import State

MOST_FOLLOWED = 3  # copies or seats, for one design in one game


@dataclass(frozen=True)
class Experiment:
    subjects: Sequence[Subject]
    yardstick: Yardstick
    modules: tuple[str, ...] = ()  # the variant to play


@dataclass
class _Meeting:
    seat: int
    fork: Playout | None = None  # None while the seat has only passed it over, so that nothing would differ
    copy: int = 0
    action: int | None = None  # that dealt it, and is still to be taken in the fork


@dataclass
class _Watch:
    """Follows one design through a game. Whom and which copies is drawn beforehand."""

    subject: Subject
    seats: list[int]
    copies: list[int]  # those that no player has had yet
    way: Way | None = None
    meetings: list[_Meeting] = field(default_factory=list)

    def offer(self, game: Playout, decision: Decision) -> tuple[set[int], Playout] | None:
        """If the mover is offered it: the actions that take it, and the game before they choose."""
        seat = game.state.current_player
        actions = actions_supplying(decision, self.subject.id) if self.way is not Way.DEALT else None
        if not actions:
            return None
        self.way = Way.OFFERED
        if seat not in self.seats:
            return None
        if all(meeting.seat != seat for meeting in self.meetings):
            self.meetings.append(_Meeting(seat))
        return actions, game.fork(game.state.clone())

    def take(self, fork: Playout) -> None:
        seat = fork.state.current_player
        self.seats.remove(seat)
        next(meeting for meeting in self.meetings if meeting.seat == seat).fork = fork

    def look(self, game: Playout, before: State, action: int | None) -> None:
        """Notes each copy that an action has brought to a player."""
        if self.way is Way.OFFERED or not self.copies:
            return
        holders = game.state.holders(self.subject.id)
        for copy in self.copies.copy():
            if copy < len(holders) and (seat := holders[copy]) is not None:
                self.way = Way.DEALT
                self.copies.remove(copy)
                if copy < len(before.holders(self.subject.id)):
                    self.meetings.append(_Meeting(seat, game.fork(before.clone()), copy, action))
                else:  # it has only just been made
                    self.meetings.append(_Meeting(seat, game.fork(game.state.clone()), copy))


def play_pairs(experiment: Experiment, plan: Plan, games: range) -> Evidence:
    table, evidence = table_for(plan), Evidence(games=len(games))
    for number in games:
        try:
            _Game(table, experiment, number, evidence).play()
        except table.engine.RuleFault as fault:
            stop_if_runaway(fault)
            evidence.faulted += 1
            if len(evidence.faults) < FAULTS_KEPT:
                evidence.faults.append(
                    Fault(number, str(fault), _save_without(fault.save, experiment.modules))
                )
    return evidence


def play_without_newcomers(experiment: Experiment, plan: Plan, games: range) -> list[Ending]:
    """How the game goes when the new designs stay in the box. Games that don't end so give nothing."""
    table, endings = table_for(plan), []
    newcomers = tuple(subject.id for subject in experiment.subjects if subject.is_newcomer)
    for number in games:
        seed = plan.seed_of(number)
        try:
            state = table.new_game(seed, modules=experiment.modules, without=newcomers)
            Playout(state, table.new_bots(), seed, [0] * state.players, plan.max_moves).finish()
        except table.engine.RuleFault as fault:
            stop_if_runaway(fault)
            continue
        if state.is_terminal:
            endings.append(Ending(number, *_outcome(experiment.yardstick, state, 0)))
    return endings


class _Game:
    def __init__(self, table: Table, experiment: Experiment, number: int, evidence: Evidence) -> None:
        self._table, self._yardstick, self._number = table, experiment.yardstick, number
        self._evidence, self._seed = evidence, table.plan.seed_of(number)
        state = table.new_game(self._seed, modules=experiment.modules)
        self._game = Playout(state, table.new_bots(), self._seed, [0] * state.players, table.plan.max_moves)
        self._watches = [self._watch(subject) for subject in experiment.subjects]
        self._offered: set[tuple[int, Use]] = set()
        self._taken: set[tuple[int, Use]] = set()

    def play(self) -> None:
        game, evidence = self._game, self._evidence
        for watch in self._watches:
            watch.look(game, game.state, None)
        while game.goes_on:
            self._step()
        if not game.state.is_terminal:
            evidence.truncated += 1
            return
        evidence.endings.append(Ending(self._number, *_outcome(self._yardstick, game.state, 0)))
        evidence.offered.update(use for _, use in self._offered)
        evidence.taken.update(use for _, use in self._taken)
        for watch in self._watches:
            evidence.trials += self._trials(watch)

    def _watch(self, subject: Subject) -> _Watch:
        state, random = self._game.state, Random(f"{self._seed} {subject.id}")
        seats, copies = range(state.players), range(len(state.holders(subject.id)) or MOST_FOLLOWED)
        return _Watch(subject, _some_of(seats, random), _some_of(copies, random))

    def _step(self) -> None:
        game, designs = self._game, self._table.engine.CATALOG["designs"]
        before, decision = game.state.clone(), game.state.observe_decision()
        offers = [(watch, offer) for watch in self._watches if (offer := watch.offer(game, decision))]
        action = game.step()
        for option, (verb, sight) in decision.options.items():
            if sight.name in designs and not sight.seat:
                use = before.current_player, (verb or CHOOSE, sight.name)
                self._offered.add(use)
                if option == action:
                    self._taken.add(use)
        for watch, (actions, fork) in offers:
            if action in actions:
                watch.take(fork)
        for watch in self._watches:
            watch.look(game, before, action)

    def _trials(self, watch: _Watch) -> Iterator[Trial]:
        subject, state = watch.subject, self._game.state
        text_paid = any(meeting.fork for meeting in watch.meetings) and self._text_paid(subject)
        for meeting in watch.meetings:
            assert watch.way
            other = self._play_without(subject, watch.way, meeting)
            if other is None:
                self._evidence.unpaired[subject.id] += 1
                continue
            seat = meeting.seat
            verbs = frozenset(
                verb for who, (verb, design) in self._taken if (who, design) == (seat, subject.id)
            )
            points, wins = _outcome(self._yardstick, state, seat)
            other_points, other_wins = _outcome(self._yardstick, other, seat)
            paid = text_paid if subject.blank else state.scores() != other.scores()
            yield Trial(
                self._number, subject.id, watch.way, verbs, points - other_points, wins - other_wins, paid
            )

    def _play_without(self, subject: Subject, way: Way, meeting: _Meeting) -> State | None:
        """The other ending. None if there is none, as when the rules can't do without this very card."""
        fork = meeting.fork
        if fork is None:
            return self._game.state
        try:
            if way is Way.OFFERED:
                fork.finish(meeting.seat, without=subject.id)
            elif self._deal_another(subject, fork.state, meeting):
                fork.finish()
            else:
                return None
        except self._table.engine.RuleFault:
            return None
        return fork.state if fork.state.is_terminal else None

    def _deal_another(self, subject: Subject, state: State, meeting: _Meeting) -> bool:
        if not subject.peers:
            return False
        random = Random(f"{self._seed} {subject.id} {meeting.copy}")
        [peer] = random.choices(list(subject.peers), list(subject.peers.values()))
        try:
            state.stage({"turn": subject.id, "copy": meeting.copy, "into": peer})
            if meeting.action is not None:
                state.apply(meeting.action)
        except ValueError:
            return False
        return True

    def _text_paid(self, subject: Subject) -> bool:
        """Whether the very same moves go any differently if the design's text is blank."""
        if subject.blank is None:
            return False
        state, engine = self._game.state, self._table.engine
        saved = json.loads(state.save())
        saved["setup"]["modules"].append(subject.blank)
        try:
            blank = engine.load(json.dumps(saved))
        except (ValueError, engine.RuleFault):
            return True
        return (
            not blank.is_terminal or blank.scores() != state.scores() or blank.observe(0) != state.observe(0)
        )


def _outcome(yardstick: Yardstick, state: State, seat: int) -> tuple[float, float]:
    yardstick = yardstick.for_teams_of(state)
    return yardstick.lead(state.scores(), seat), yardstick.win_share(state.winners(), seat)


def _some_of(numbers: range, random: Random) -> list[int]:
    return random.sample(numbers, min(len(numbers), MOST_FOLLOWED))


def _save_without(save: str, modules: Sequence[str]) -> str:
    """The save of a variant is none that the designer's pack could open, so it is dropped."""
    return "" if modules else save
