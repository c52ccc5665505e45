"""Worked examples: the scenarios that name a rule under `example`, played and then printed.

The pictures, the counters that change and the rules that refuse a move all come from that run.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from rulewright.engine import load_engine
from rulewright.model.nouns import Entry, Wording
from rulewright.model.setup import Setup
from rulewright.model.types import Base
from rulewright.pack import Pack
from rulewright.runtime.answers import View
from rulewright.scenarios.compiling import compile_scenarios
from rulewright.scenarios.reading import read_examples
from rulewright.scenarios.running import run_scenario
from rulewright.scenarios.scenario import Outcome, Refuse, Scenario
from rulewright.sheets.positions import draw_position, positions_in
from rulewright.sheets.reference.composer import Composer, line, separated
from rulewright.sheets.reference.document import Drawing, Example, Figure, Lines, Span, Spans
from rulewright.wording.lexicon import entries_of

_MOST_BOARDS = 2  # in one example, each before and after


def worked_examples(pack: Pack, composer: Composer) -> dict[str, list[Example]]:
    """By the id of what each shows. One that the modules in play make untrue is left out."""
    entries = {entry.id: entry for entry in entries_of(pack.game) if composer.is_on(entry)}
    scenarios, mistaken = read_examples(pack)
    wanted = [s for s in scenarios if s.example and s.example.text in entries and _suits_setup(s, composer)]
    found, failed = defaultdict(list), set()
    for scenario, opening, outcome in _play_examples(pack, wanted):
        if outcome.passed and opening.state and outcome.state and scenario.example:
            views = opening.state.view(0), outcome.state.view(0)
            found[scenario.example.text].append(_compose_example(composer, scenario, *views))
        else:
            failed.add(scenario.id)
    if failed:
        mistaken += _failing_alone(pack, failed)
    for outcome in mistaken:
        message = f"The example `{outcome.id}` fails, so it is not printed. {outcome.problems[0].message}"
        composer.report.warning(
            "scenario-failed", message, outcome.problems[0].place, "`rulewright test` says more."
        )
    return found


def _failing_alone(pack: Pack, ids: set[str]) -> list[Outcome]:
    """With its own set-up alone, a failure is the example's fault."""
    alone = replace(pack, setup=Setup())
    scenarios = [scenario for scenario in read_examples(alone, pack.setup.modules)[0] if scenario.id in ids]
    return [outcome for _, _, outcome in _play_examples(alone, scenarios) if not outcome.passed]


def _suits_setup(scenario: Scenario, composer: Composer) -> bool:
    """Whether it plays with just the modules and the options that are being printed."""
    printed = composer.words.setup
    same_options = printed.options.items() <= scenario.setup.options.items()
    return same_options and set(scenario.setup.modules) == set(printed.modules)


def _play_examples(pack: Pack, scenarios: list[Scenario]) -> Iterator[tuple[Scenario, Outcome, Outcome]]:
    """Each as it stands before its steps, and after them."""
    if not scenarios:
        return
    suite = compile_scenarios(pack.linked, scenarios)
    engine = load_engine(suite.game, pack.setup)
    by_place = {scenario.place: scenario for scenario in scenarios}
    yield from ((by_place[outcome.place], outcome, outcome) for outcome in suite.mistaken)
    for scenario in suite.scenarios:
        opening = run_scenario(replace(scenario, steps=()), suite, engine, traced=False)
        yield scenario, opening, run_scenario(scenario, suite, engine)


def _compose_example(composer: Composer, scenario: Scenario, before: View, after: View) -> Example:
    lines = _tell_story(composer, scenario)
    reasons = [rule.text for step in scenario.steps if isinstance(step, Refuse) for rule in step.because]
    if rules := [composer.game.rules[name] for name in dict.fromkeys(reasons) if name in composer.game.rules]:
        names = separated((composer.link(rule),) for rule in rules)
        lines += line(Span(composer.label("ref_refused_by") + " ", "quiet"), *names)
    changes = dict(_changed_numbers(composer, before, after))
    for seat, amounts in changes.items():
        whose = composer.label("ref_table") if seat is None else composer.label("ref_player", seat=seat + 1)
        lines += line(Span(composer.label("heading", name=whose) + " ", "quiet"), *amounts)
    figures = tuple(_draw_figures(composer, before, after, {None, 0, *changes}))
    return Example(
        composer.label("ref_example"), composer.theme.module_color(scenario.module), lines, figures
    )


def _tell_story(composer: Composer, scenario: Scenario) -> Lines:
    lang = composer.words.lang
    text = composer.nouns.translations.get(lang, {}).get(("scenarios", scenario.id), Wording()).text
    if text is None and composer.words.lexicon.is_translation:
        message = f"The example `{scenario.id}` has no `text` in `{lang}`."
        hint = f"Give it under `scenarios` in lang/{lang}.yaml."
        composer.report.warning("missing-translation", message, scenario.span, hint)
    return composer.text(
        Entry(id=scenario.id, span=scenario.span, wording=Wording(text=text or scenario.text))
    )


def _changed_numbers(composer: Composer, before: View, after: View) -> Iterator[tuple[int | None, Spans]]:
    """The numbers that the steps changed, for the table and for each player."""
    holders: list[tuple[int | None, dict[str, Any], dict[str, Any]]] = [
        (None, before["counters"], after["counters"])
    ]
    for seat, (old, new) in enumerate(zip(before["seats"], after["seats"], strict=True)):
        holders.append((seat, old["counters"], new["counters"]))
    for whose, earlier, later in holders:
        changes = []
        for counter in (composer.nouns.counters[name] for name in earlier if name in later):
            if counter.type.base is not Base.NUMBER:
                continue
            was, now = earlier[counter.id], later[counter.id]
            amounts: list[tuple[Entry, int, int]] = [(counter, was, now)]
            if counter.by:
                keys = composer.nouns.keys_of(counter.by)
                amounts = [(key, was.get(key.id, 0), now.get(key.id, 0)) for key in keys]
            changes += [(Span(f"{composer.count_name(what)} {a} → {b}"),) for what, a, b in amounts if a != b]
        if changes:
            yield whose, separated(changes)


def _draw_figures(composer: Composer, before: View, after: View, seats: set[int | None]) -> Iterator[Figure]:
    """The boards that changed, before and after, or else those of these seats that have something on them."""
    earlier, later = (positions_in(view, composer.nouns) for view in (before, after))
    changed = [key for key in later if earlier.get(key) != later[key]]
    for key in (changed or [key for key in later if later[key].sites and key[1] in seats])[:_MOST_BOARDS]:
        stages = {"": later[key]}
        if key in changed and key in earlier:
            stages = {"ref_before_steps": earlier[key], "ref_after_steps": later[key]}
        around = [site for position in stages.values() for site in position.sites]
        for stage, position in stages.items():
            drawn = draw_position(position, around, composer.theme, composer.words)
            sketch = tuple(position.describe(composer.words))
            caption = _write_caption(composer, stage, seat=key[1])
            yield Figure(caption, Drawing(drawn.picture, drawn.columns, drawn.rows, sketch))


def _write_caption(composer: Composer, stage: str, seat: int | None) -> str:
    parts = [composer.label(stage)] if stage else []
    if seat:  # the first player is the reader
        parts.append(composer.label("ref_player", seat=seat + 1))
    return " · ".join(parts)
