"""Runs a game's scenarios against each of its mutants, and lists those that none of them notices."""

from collections import Counter, defaultdict
from dataclasses import replace
from pathlib import Path

import click
import yaml

from rulewright.check import check
from rulewright.diagnostics import Report
from rulewright.diagnostics.render import short_path
from rulewright.engine import load_engine
from rulewright.scenarios.compiling import compile_scenarios
from rulewright.scenarios.reading import read_scenarios
from rulewright.scenarios.running import run_scenario
from tests.shipped import pack_of
from tests.soak.mutants import SWITCH, UNCHANGED, Mutator, layout_mutants

# For each game, the changes that can't alter play: {rule: {change: reason}}.
HARMLESS = Path(__file__).parent / "harmless"


def check_mutations(game, only=""):
    """For each mutant whose file has `only` in its path, whether it is noticed or may go unnoticed."""
    pack = pack_of(game)
    if not any(
        only in f"{game}/{file.relative_to(pack.folder).as_posix()}"
        for file in pack.files
        if file.is_relative_to(pack.folder)
    ):
        return
    hunt = Hunt(pack)
    listed = HARMLESS / f"{game}.yaml"
    harmless = yaml.load(listed.read_text("utf-8"), yaml.BaseLoader) if listed.exists() else None
    harmless, tally = harmless or {}, Counter()
    for mutant in hunt.mutants:
        if only in mutant.place.name:
            excused = bool(harmless.get(mutant.rule, {}).get(mutant.change))
            verdict = "noticed" if hunt.is_noticed(mutant) else "harmless" if excused else mutant.status
            if verdict not in ("noticed", "harmless"):
                where = f"{short_path(mutant.place.file)}:{mutant.place.line}"
                click.echo(f"unnoticed [{verdict}] {where} {mutant.rule}: {mutant.change}")
            elif verdict == "noticed" and excused:
                click.echo(
                    f"{listed.name} calls this harmless, but it is noticed: {mutant.rule}: {mutant.change}"
                )
            tally[verdict if verdict in ("noticed", "harmless") else f"unnoticed [{verdict}]"] += 1
            yield verdict != "rulebook" and not (verdict == "noticed" and excused)
    click.echo(
        f"{game}: " + (", ".join(f"{n} {verdict}" for verdict, n in sorted(tally.items())) or "no mutants")
    )


class Hunt:
    def __init__(self, pack):
        self.pack = pack
        self.suite = compile_scenarios(pack.linked, read_scenarios(pack)[0])
        mutator = Mutator(self.suite.game, pack.linked)
        found = [*mutator.mutants, *layout_mutants(pack.game.nouns)]
        self.mutants = sorted(found, key=lambda m: (m.place.name, m.place.line, m.place.column))
        self.engine = load_engine(mutator.game, pack.setup)
        self.scenarios = []  # those that pass, and so can notice something
        self.reaching = defaultdict(list)  # for each mutant's number, the scenarios that come to its switch
        for scenario in self.suite.scenarios:
            listener = _Listener(UNCHANGED)
            if self._passes(scenario, self.engine, {SWITCH: listener}):
                self.scenarios.append(scenario)
                for number in listener.heard:
                    self.reaching[number].append(scenario)
            else:
                click.echo(f"left out, as it fails without any change: {scenario.id}")

    def is_noticed(self, mutant):
        """By a scenario, or by one of the pack's own `checks`."""
        if mutant.number is None:
            return self._fails_a_check(mutant) or self._fails_a_scenario(mutant)
        return self._fails_a_scenario(mutant) or self._fails_a_check(mutant)

    def _fails_a_scenario(self, mutant):
        if mutant.number is None:
            engine = load_engine(replace(self.suite.game, nouns=mutant.nouns), self.pack.setup)
            scenarios, options = self.scenarios, {}
        else:
            engine, scenarios, options = self.engine, self.reaching[mutant.number], {SWITCH: mutant.number}
        folder = Path(mutant.place.file).parent
        nearest_first = sorted(scenarios, key=lambda s: not Path(s.place.file).is_relative_to(folder))
        return not all(self._passes(scenario, engine, options) for scenario in nearest_first)

    def _fails_a_check(self, mutant):
        report = Report()
        if mutant.nouns:
            check(replace(self.pack.linked, nouns=mutant.nouns), report)
        return report.failed

    def _passes(self, scenario, engine, options):
        setup = replace(scenario.setup, options={**scenario.setup.options, **options})
        return run_scenario(replace(scenario, setup=setup), self.suite, engine, traced=False).passed


class _Listener(int):
    """A value for the switch that notes each number that it is compared with."""

    def __init__(self, _):
        self.heard = set()

    def __eq__(self, number):
        if type(number) is int:
            self.heard.add(number)
        return self is number

    __hash__ = object.__hash__
