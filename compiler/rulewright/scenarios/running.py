"""Plays one scenario on an engine, through its public API."""

from collections.abc import Iterable, Sequence
from typing import Any, NoReturn

from rulewright.diagnostics import Diagnostic, Span, did_you_mean, listed
from rulewright.runtime.answers import Refusal
from rulewright.runtime.protocols import Engine, State
from rulewright.scenarios.compiling import Suite
from rulewright.scenarios.literals import as_literal
from rulewright.scenarios.moves import find_matches, rest_after, with_usual_names
from rulewright.scenarios.scenario import (
    Do,
    Expect,
    Mover,
    Offered,
    Outcome,
    Over,
    Play,
    Refuse,
    Scenario,
    Step,
    Winners,
)

MOST_FORCED_MOVES = 200  # taken on the way to one move, so that a game of single options can't run forever
MOST_LISTED = 24


class StepFailed(Exception):
    def __init__(self, at: Span, expected: str, happened: Sequence[str]) -> None:
        self.problem = Diagnostic("error", "scenario-failed", expected, at.place, "\n".join(happened))


def run_scenario(scenario: Scenario, suite: Suite, engine: Engine, *, traced: bool = True) -> Outcome:
    run = _Run(scenario, suite, engine, traced)
    problems: tuple[Diagnostic, ...] = ()
    try:
        run.perform()
    except StepFailed as failure:
        problems = (failure.problem,)
    moves, fired = tuple(run.moves), frozenset(run.fired)
    state = run.state if run.has_started else None
    return Outcome(scenario.id, scenario.module, scenario.place, problems, moves, fired, state)


class _Run:
    def __init__(self, scenario: Scenario, suite: Suite, engine: Engine, traced: bool) -> None:
        self.scenario, self.suite, self.engine, self.traced = scenario, suite, engine, traced
        self.has_started = False
        self.state: State  # once it has started
        self.at = scenario.span  # what is being carried out, for a fault
        self.moves: list[str] = []
        self.fired: set[str] = set()

    def perform(self) -> None:
        try:
            self._start_game()
            for step in self.scenario.steps:
                self._take_step(step)
        except self.engine.RuleFault as fault:
            is_own = fault.rule.startswith("_")  # the scenario's code, whose id means nothing to its writer
            happened = f"{fault.file}:{fault.line}: {fault.problem}" if is_own else str(fault)
            self._fail("Expected this to run, but it ran into a fault.", happened)
        self._note_fired()

    def _note_fired(self) -> None:
        if self.traced:
            self.fired |= {rule for rule, times in self.state.fired.items() if times}

    def _start_game(self) -> None:
        scenario, setup = self.scenario, self.scenario.setup
        try:
            self.state = self.engine.new_game(
                players=scenario.players,
                seed=scenario.seed,
                modules=list(setup.modules),
                options=dict(setup.options),
                seats={seat: list(modules) for seat, modules in setup.seats.items()},
                without=list(scenario.without),
                start=scenario.given.procedure if scenario.given else None,
                traced=self.traced,
            )
        except ValueError as refusal:
            self._fail("Expected a game to start, but its set-up was refused.", str(refusal))
        self.has_started = True

    def _take_step(self, step: Step) -> None:
        match step:
            case Play(move):
                self._play_move(move)
            case Refuse():
                self._expect_refusal(step)
            case Offered():
                self._expect_moves(step)
            case Expect():
                self._expect_condition(step)
            case Do(effect, procedure):
                self._stage_effect(effect, procedure)
            case Mover(span, seat) if self.state.is_terminal or self.state.current_player != seat - 1:
                self.at = span
                self._fail(f"Expected seat {seat} to decide.", self._tell_decision())
            case Over(span, ended) if self.state.is_terminal != ended:
                self.at = span
                self._fail(f"Expected the game to {'be over' if ended else 'go on'}.", self._tell_decision())
            case Winners():
                self._expect_winners(step)

    def _play_move(self, move: Span) -> None:
        self.at = move = with_usual_names(move, self.suite.game)
        passed_by = []
        for _ in range(MOST_FORCED_MOVES):
            legal = self._legal_moves()
            found = find_matches(move.text, legal)
            if len(found) == 1:
                self._apply_move(found[0])
                return
            if found:
                self._fail(
                    f"Expected `{move.text}` to name one move.", f"It could be {_list_moves(found, 'or')}."
                )
            passed_by.append(self.state)
            if len(legal) != 1:
                break
            self.state = self.state.clone()
            self._apply_move(*legal)
        self._fail_as_not_offered(move, passed_by)

    def _fail_as_not_offered(self, move: Span, passed_by: Sequence[Any]) -> NoReturn:
        """Goes back to where the move was refused, or else to where the search for it began."""
        index = next((n for n, state in enumerate(passed_by) if _refusals_of(state, move)), 0)
        last = self._tell_decision()
        forced = self.moves[len(self.moves) - (len(passed_by) - 1 - index) :]
        del self.moves[len(self.moves) - len(forced) :]
        self.state = passed_by[index]
        reasons = _explain_refusals(_refusals_of(self.state, move))
        advice = self._advise_on(move)
        if not advice and not reasons:
            if forced:
                advice = f"After taking {_list_moves(forced)} for want of a choice: {last}"
            else:
                advice = did_you_mean(move.text, self._legal_moves())
        self._fail(
            f"Expected `{move.text}` to be offered.", self._tell_decision(), *filter(None, [*reasons, advice])
        )

    def _advise_on(self, move: Span) -> str:
        """For the usual ways to write a scenario wrongly."""
        if self.state.is_terminal and self.scenario.given and not self.moves:
            return "It ends when `given` does. To come to a decision, `do` a phase there."
        if steps := _in_steps(self.state, move.text):
            return _one_at_a_time(steps)
        return ""

    def _expect_refusal(self, step: Refuse) -> None:
        before, made = self.state, len(self.moves)
        if step.after:
            self.state = before.clone()
        for move in step.after:
            self._play_move(move)
        self._check_refused(step)
        self._note_fired()
        self.state = before
        del self.moves[made:]

    def _check_refused(self, step: Refuse) -> None:
        self.at = move = step.move
        if self.state.is_terminal:
            self._fail(
                f"Expected a decision that refuses `{move.text}`.",
                "The game is over, so this proves nothing. If it should be over, say `over: yes` instead.",
            )
        if offered := find_matches(move.text, self._legal_moves()):
            self._fail(f"Expected `{move.text}` to be refused.", f"It is offered: {_list_moves(offered)}.")
        if steps := _in_steps(self.state, move.text):
            self._fail(f"Expected `{move.text}` to be refused.", "It can be played.", _one_at_a_time(steps))
        refusals = _refusals_of(self.state, move)
        begun = [name for name in self._legal_moves() if find_matches(name, [move.text])]
        if begun and not refusals:
            hint = "Each choice is a move of its own: list them, with the one that is refused last."
            self._fail(f"Expected `{move.text}` to name one move.", f"{_list_moves(begun)} is offered.", hint)
        self._check_reasons(step, refusals)

    def _check_reasons(self, step: Refuse, refusals: list[Refusal]) -> None:
        rules = {reason["rule"] for refusal in refusals for reason in refusal["reasons"]}
        for rule in step.because:
            if rule.text not in rules:
                self.at = rule
                happened = _explain_refusals(refusals) or [
                    "It wasn't even considered.",
                    self._tell_decision(),
                ]
                self._fail(f"Expected `{step.move.text}` to be refused because of `{rule.text}`.", *happened)

    def _expect_moves(self, step: Offered) -> None:
        self.at = step.span
        legal = self._legal_moves()
        moves = [with_usual_names(move, self.suite.game) for move in step.moves]
        found = {move: find_matches(move.text, legal) for move in moves}
        happened = []
        for move, names in found.items():
            if not names:
                happened += [
                    f"`{move.text}` is not offered.",
                    *_explain_refusals(_refusals_of(self.state, move)),
                ]
            elif len(names) > 1:
                happened.append(f"`{move.text}` could be {_list_moves(names, 'or')}.")
        if others := [name for name in legal if not any(name in names for names in found.values())]:
            happened.append(f"Also offered: {_list_moves(others)}.")
        if happened:
            wanted = _list_moves([move.text for move in step.moves]) or "nothing"
            self._fail(f"Expected the legal moves to be {wanted}.", *happened, self._tell_decision())

    def _expect_condition(self, step: Expect) -> None:
        self.at = step.condition
        if self.state.value(step.value):
            return
        happened = []
        for part, (shown, verb) in self.suite.probes[step.value].items():
            try:
                value = as_literal(self.state.value(part), shown.type)
            except self.engine.RuleFault:
                continue  # `and` or `or` kept the condition from reaching this part
            happened.append(f"`{_one_line(shown.span)}` {verb} {value}.")
        expected = f"Expected `{_one_line(step.condition)}`."
        self._fail(expected, *(dict.fromkeys(happened) or ["It doesn't hold."]))

    def _stage_effect(self, at: Span, procedure: str) -> None:
        self.at = at
        try:
            self.state.stage({"run": procedure, "seat": 0})
        except ValueError as refusal:
            self._fail("Expected this to change the table.", str(refusal))

    def _expect_winners(self, step: Winners) -> None:
        self.at = step.span
        expected = f"Expected the winners to be {list(step.seats)}."
        if not self.state.is_terminal:
            self._fail(expected, f"The game isn't over. {self._tell_decision()}")
        winners = sorted(seat + 1 for seat in self.state.winners())
        if winners != list(step.seats):
            self._fail(expected, f"They are {winners}, and the scores are {list(self.state.scores())}.")

    def _legal_moves(self) -> dict[str, int]:
        return _moves_by_name(self.state)

    def _apply_move(self, name: str) -> None:
        self.moves.append(name)
        self.state.apply(self._legal_moves()[name])

    def _tell_decision(self) -> str:
        if self.state.is_terminal:
            return "The game is over."
        return f"Seat {self.state.current_player + 1} is offered {_list_moves(self._legal_moves())}."

    def _fail(self, expected: str, *happened: str) -> NoReturn:
        raise StepFailed(self.at, expected, happened)


def _moves_by_name(state: State) -> dict[str, int]:
    if state.is_terminal:
        return {}
    return {state.describe(action): action for action in state.legal_actions()}


def _in_steps(state: State, move: str) -> list[str]:
    """The legal moves, one after the other, that were written as this single one."""
    for name, action in _moves_by_name(state).items():
        if rest := rest_after(move, name):
            after = state.clone()
            after.apply(action)
            if steps := find_matches(rest, _moves_by_name(after))[:1] or _in_steps(after, rest):
                return [name, *steps]
    return []


def _one_at_a_time(steps: Sequence[str]) -> str:
    return f"Each choice is a move of its own, so write `[{', '.join(steps)}]`."


def _refusals_of(state: State, move: Span) -> list[Refusal]:
    refused = [] if state.is_terminal else state.why_not()
    names = find_matches(move.text, [refusal["name"] for refusal in refused])
    return [refusal for refusal in refused if refusal["name"] in names]


def _explain_refusals(refusals: Iterable[Refusal]) -> list[str]:
    """Each reason once, with the first move that it was given for."""
    lines: dict[tuple[object, ...], str] = {}
    for refusal in refusals:
        for reason in refusal["reasons"]:
            source = f"`{reason['rule']}` ({reason['file']}:{reason['line']})"
            line = f"`{refusal['name']}` is refused by {source}: {reason['text']}".removesuffix(": ")
            lines.setdefault((reason["rule"], reason["line"]), line)
    return list(lines.values())


def _list_moves(names: Iterable[str], last: str = "and") -> str:
    return listed(names, last, MOST_LISTED)


def _one_line(span: Span) -> str:
    return " ".join(span.text.split())
