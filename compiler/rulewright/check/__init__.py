"""Checks the linked drafts, and gives the typed model of what the designer said.

`gain 2 coins` becomes `Update("gain", CounterRef("coins", player), Constant(2))`, or else an error with a
place. Routines and values are checked first, then the lasting lines that aim at them, then the whole game.
"""

from collections import defaultdict
from contextlib import suppress
from dataclasses import replace

from rulewright.check import comparisons, routines, scripts  # noqa: F401 (comparisons adds its forms)
from rulewright.check.blocks import LASTING
from rulewright.check.errors import CheckError
from rulewright.check.lasting.clauses import target_of
from rulewright.check.lasting.conflicts import check_conflicts
from rulewright.check.lasting.gathering import LastingRules, Written
from rulewright.check.lasting.holders import Author
from rulewright.check.lasting.reach import Targets
from rulewright.check.lints import check_whole_game
from rulewright.check.lints.ownerless import phases_for_the_table
from rulewright.check.names import Names
from rulewright.check.usage import Usage
from rulewright.check.values import check_value, default_outcome, field_as_value
from rulewright.diagnostics import Report
from rulewright.headroom import deep_recursion
from rulewright.link.linked import Draft, Linked
from rulewright.model.game import ROOT_PHASE, Game
from rulewright.model.nouns import entry_parts
from rulewright.model.rules import Routine, Rule, Script, Value
from rulewright.model.types import Base
from rulewright.parse import Sentence, parse_effect

__all__ = ["check"]


@deep_recursion()
def check(linked: Linked, report: Report) -> Game:
    """The model. If the report has errors, it lacks the lines that they were in."""
    names = Names(linked, report, check_value)
    routines.place_phases(names)
    names.phrases = routines.phrasebook(names)
    drafts = [*names.routines.values(), *names.keywords.values(), *names.rules.values()]
    parsed = {
        draft: parse_effect(draft.code, names.phrases, report) if draft.code else [] for draft in drafts
    }
    variants = list(scripts.parse_variants(names))
    for sentences in [*parsed.values(), *(variant.lasting for variant in variants)]:
        names.modified.update(target_of(s.term).text for s in sentences if s.term.form in LASTING)
    names.acting_keywords += [draft for draft in names.keywords.values() if scripts.split(parsed[draft])[0]]

    checked = _routines(names, parsed)
    targets = Targets(linked.nouns, _values(names), checked, phases_for_the_table(checked))
    lasting = LastingRules(names, targets)
    authors = {d: Author(d.entry, d.entry.needs, Usage(parsed[d])) for d in names.rules.values()}
    authors |= {d: Author(d.entry, d.entry.needs, Usage(parsed[d]), d) for d in names.keywords.values()}
    by_draft = {
        d: lasting.add(a, scripts.split(parsed[d])[1] if a.carrier else parsed[d]) for d, a in authors.items()
    }
    by_variant = [
        lasting.add(variant.author, variant.lasting) if variant.lasting else [] for variant in variants
    ]
    lasting.settle()
    check_conflicts(names, lasting.written)

    values, attached = lasting.attached()
    rules = {d: _rule(d, by_draft[d], lasting, author) for d, author in authors.items()}
    game = Game(
        nouns=linked.nouns,
        values=values,
        routines=attached,
        scripts=_scripts(names, variants, by_variant, lasting),
        rules={name: rules[draft] for name, draft in names.rules.items()},
        keywords={name: rules[draft] for name, draft in names.keywords.items()},
    )
    secret_tests = check_whole_game(names, game, linked, targets.for_the_table)
    return replace(game, secret_tests=secret_tests)


def _values(names: Names) -> dict[str, Value]:
    values = {}
    for name, draft in names.drafted_values.items():
        with suppress(CheckError):  # reported where the value was checked
            values[name] = names.value(draft, draft.entry.span)
    for field in names.nouns.fields.values():
        if field.id in names.modified and field.type.base not in (Base.TEXT, Base.EFFECT):
            values.setdefault(field.id, field_as_value(field))
    if ROOT_PHASE in names.routines:
        values |= {n: v for n, v in default_outcome(names.nouns.about).items() if n not in values}
    return values


def _routines(names: Names, parsed: dict[Draft, list[Sentence]]) -> dict[str, Routine]:
    checked = {
        name: routines.check_routine(names, draft, parsed[draft]) for name, draft in names.routines.items()
    }
    for draft in names.acting_keywords:
        checked.setdefault(draft.entry.id, scripts.check_keyword(names, draft, parsed[draft]))
    return checked


def _rule(draft: Draft, written: list[Written], lasting: LastingRules, author: Author) -> Rule:
    return Rule(
        **entry_parts(draft.entry),
        clauses=tuple(item.clause for item in written),
        waivers=tuple(lasting.waived.get(author, ())),
        overrides=tuple(name.text for name in draft.overrides),
        takes=tuple(name.text for name, _ in draft.takes),
        about=draft.about.text if draft.about else None,
    )


def _scripts(
    names: Names, variants: list[scripts.Variant], written: list[list[Written]], lasting: LastingRules
) -> dict[str, dict[str, tuple[Script, ...]]]:
    found: dict[str, dict[str, tuple[Script, ...]]] = defaultdict(dict)
    for variant, items in zip(variants, written, strict=True):
        script = scripts.check_script(names, variant)
        if variant.lasting:
            waivers = tuple(lasting.waived.get(variant.author, ()))
            script = replace(script, clauses=tuple(item.clause for item in items), waivers=waivers)
        by_design = found[script.field]
        by_design[script.design] = (*by_design.get(script.design, ()), script)
    return dict(found)
