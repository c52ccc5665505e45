"""Runs all the scenarios of a pack, and finds the rules that none of them reached."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase

from rulewright.engine import load_engine
from rulewright.pack import Pack
from rulewright.runtime.catalog import RuleEntry
from rulewright.scenarios.compiling import compile_scenarios
from rulewright.scenarios.files import tested_modules
from rulewright.scenarios.reading import read_scenarios
from rulewright.scenarios.running import run_scenario
from rulewright.scenarios.scenario import Outcome, Scenario


@dataclass(frozen=True, slots=True)
class Results:
    outcomes: tuple[Outcome, ...]  # as written
    rules: Mapping[str, RuleEntry]  # the pack's own, as in an engine's catalog

    @property
    def failures(self) -> list[Outcome]:
        return [outcome for outcome in self.outcomes if not outcome.passed]

    @property
    def uncovered(self) -> list[str]:
        """The rules that no passing scenario ran."""
        fired = {rule for outcome in self.outcomes if outcome.passed for rule in outcome.fired}
        return [rule for rule in self.rules if rule not in fired]


def run_scenarios(pack: Pack, only: Sequence[str] = ()) -> Results:
    """Play the pack's scenarios. One with a mistake fails, and the others still run.

        results = run_scenarios(pack, only=["castle"])
        [outcome.id for outcome in results.failures]

    Args:
        pack: As `load_pack` gives it.
        only: Texts of which a scenario's id, module or file name must have one. By default, all are run.
    """
    scenarios, mistaken = read_scenarios(pack)
    suite = compile_scenarios(pack.linked, [scenario for scenario in scenarios if is_wanted(scenario, only)])
    engine = load_engine(suite.game, pack.setup)
    outcomes = [run_scenario(scenario, suite, engine) for scenario in suite.scenarios]
    outcomes += [*suite.mistaken, *(outcome for outcome in mistaken if is_wanted(outcome, only))]
    outcomes.sort(key=lambda outcome: (outcome.place.file, outcome.place.line))
    tested = tested_modules(pack)
    rules = engine.CATALOG["rules"].items()
    own = {name: rule for name, rule in rules if rule["module"] in tested and not name.startswith("_")}
    return Results(tuple(outcomes), own)


def is_wanted(scenario: Scenario | Outcome, only: Sequence[str]) -> bool:
    names = (scenario.id, scenario.place.name.partition("/")[2])
    return not only or any(
        fnmatchcase(name.casefold(), f"*{text.casefold()}*") for text in only for name in names
    )
