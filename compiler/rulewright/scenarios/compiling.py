"""Adds the code of scenarios to a game, so that one engine serves them all."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from rulewright.check import check
from rulewright.diagnostics import Diagnostic, NameIndex, Report, RulesError, Span, did_you_mean
from rulewright.link.linked import Draft, Linked
from rulewright.model.expressions import Constant, Operation
from rulewright.model.game import Game
from rulewright.model.nouns import Entry
from rulewright.model.rules import Routine, Value
from rulewright.model.types import Base
from rulewright.model.walk import walk
from rulewright.scenarios.moves import Vocabulary, respell_ids
from rulewright.scenarios.probes import Probe, find_probes
from rulewright.scenarios.scenario import Do, Expect, Outcome, Refuse, Scenario, covers


@dataclass(frozen=True, slots=True)
class Suite:
    """A game with the code of its scenarios in it."""

    game: Game
    scenarios: tuple[Scenario, ...]
    mistaken: tuple[Outcome, ...]  # scenarios that can't run
    probes: Mapping[str, Mapping[str, Probe]]  # for each expectation, what to show if it fails, by value id


def compile_scenarios(linked: Linked, scenarios: Sequence[Scenario], names: NameIndex | None = None) -> Suite:
    """A scenario with a mistake is set aside, and the others still run. `names` gets those in their code."""
    mistaken: list[Outcome] = []
    while True:
        report = Report(names)
        game = check_with_scenarios(linked, scenarios, report)
        if not report.failed:
            _check_steps(game, scenarios, report)
        if not report.failed:
            return _with_probes(game, scenarios, mistaken)
        errors = [found for found in report.diagnostics if found.severity == "error"]
        blamed = {scenario: own for scenario in scenarios if (own := _errors_in(scenario, errors))}
        if not blamed:
            raise RulesError(errors)
        mistaken += [Outcome(s.id, s.module, s.place, own) for s, own in blamed.items()]
        scenarios = [scenario for scenario in scenarios if scenario not in blamed]


def check_with_scenarios(linked: Linked, scenarios: Sequence[Scenario], report: Report) -> Game:
    drafts = [draft for scenario in scenarios for draft in _drafts_of(scenario)]
    return check(replace(linked, drafts=(*linked.drafts, *drafts)), report)


def _drafts_of(scenario: Scenario) -> Iterator[Draft]:
    def entry(name: str) -> Entry:
        return Entry(id=name, span=scenario.span, needs=frozenset(scenario.setup.modules))

    for step in (scenario.given, *scenario.steps):
        if isinstance(step, Do):
            yield Draft(section="procedures", entry=entry(step.procedure), code=step.effect)
        elif isinstance(step, Expect):
            yield Draft(section="values", entry=entry(step.value), code=step.condition)


def _errors_in(scenario: Scenario, errors: Sequence[Diagnostic]) -> tuple[Diagnostic, ...]:
    return tuple(error for error in errors if covers(scenario.nodes, error.place))


def _check_steps(game: Game, scenarios: Sequence[Scenario], report: Report) -> None:
    vocabulary = Vocabulary(game)
    for scenario in scenarios:
        if scenario.given is None and not game.is_playable:
            message = "This scenario has no `given`, and the game has no phase `game` to start with."
            report.error("bad-scenario", message, scenario.span, "Add `given: do nothing`.")
        for step in (scenario.given, *scenario.steps):
            if isinstance(step, Expect):
                _check_condition(game.values[step.value], step.condition, report)
                _check_seats(game.values[step.value], scenario.players, report)
            elif isinstance(step, Do):
                _check_seats(game.routines[step.procedure], scenario.players, report)
            elif isinstance(step, Refuse):
                _check_refusal(step, game, vocabulary, report)


def _check_seats(code: Value | Routine, players: int, report: Report) -> None:
    """A seat beyond the last would stand for the last, and the scenario could pass by accident."""
    for node in walk(code):
        match node:
            case Operation(operator="item", operands=(Constant(value=int(seat)), _)) if (
                seat > players and node.span.text.casefold() == f"seat_{seat}"
            ):
                message = f"There is no seat {seat}: this scenario has seats 1 to {players}."
                report.error("bad-scenario", message, node.span, "`players` says how many there are.")


def _check_condition(value: Value, written: Span, report: Report) -> None:
    if value.type.base is not Base.TRUTH:
        message = f"`{written.text}` is {value.type.base.value}, and `expect` needs a yes or no."
        report.error("bad-scenario", message, written, "Compare it with what it should be, using `is`.")


def _check_refusal(step: Refuse, game: Game, vocabulary: Vocabulary, report: Report) -> None:
    """A misspelt move is never offered, so refusing it would prove nothing."""
    for word in respell_ids(step.move.text, vocabulary.known):
        if word not in vocabulary:
            hint = did_you_mean(
                word, vocabulary.known, "Moves are named with ids, labels, cells and numbers."
            )
            report.error("unknown-move", f"No move of this game has `{word}` in its name.", step.move, hint)
    rules = [*game.rules, *game.keywords, *game.routines, *game.values, *game.nouns.designs]
    for rule in step.because:
        if rule.text not in rules:
            message = f"There is no rule called `{rule.text}`."
            report.error("unknown-name", message, rule, did_you_mean(rule.text, game.rules))


def _with_probes(game: Game, scenarios: Sequence[Scenario], mistaken: Sequence[Outcome]) -> Suite:
    expectations = [
        step.value for scenario in scenarios for step in scenario.steps if isinstance(step, Expect)
    ]
    found = {
        name: {f"{name}_part_{n}": probe for n, probe in enumerate(find_probes(game.values[name].base), 1)}
        for name in expectations
    }
    added = {
        part: replace(game.values[name], id=part, type=probe.shown.type, base=probe.shown)
        for name, parts in found.items()
        for part, probe in parts.items()
    }
    return Suite(replace(game, values={**game.values, **added}), tuple(scenarios), tuple(mistaken), found)
