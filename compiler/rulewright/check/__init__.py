"""Checks the linked drafts, and gives the typed model of what the designer said.

`gain 2 coins` becomes `Update("gain", CounterRef("coins", player), Constant(2))`, or else an error with a
place. Routines and values are checked first, then the lasting lines that aim at them, then the whole game.

    statements     `blocks`, which hands each form to `verbs`, `decisions`, `several`, `durations`, `turns`,
                   `outcomes` or `telling`
    expressions    `expressions`, and with it `references`, `selections`, `descriptions`, `comparisons`,
                   `builtins`, `history` and `maps`
    entries        `values`, `routines`, `scripts` and `lasting/`
    shared by all  `names`, `scope`, `typing`, `errors` and `hints`
    afterwards     `lints/`
"""

from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from rulewright.caching import Steps
from rulewright.check import comparisons, decisions, durations, history, routines, scripts, several  # noqa: F401 (they add their forms)
from rulewright.check.authors import Author
from rulewright.check.blocks import MODIFIERS
from rulewright.check.errors import CheckError
from rulewright.check.givens import givens_of
from rulewright.check.lasting.clauses import target_of
from rulewright.check.lasting.conflicts import check_conflicts
from rulewright.check.lasting.gathering import LastingRules
from rulewright.check.lasting.reach import Targets
from rulewright.check.lints import check_whole_game
from rulewright.check.lints.ownerless import phases_for_the_table
from rulewright.check.names import Names
from rulewright.check.outcomes import check_teams
from rulewright.check.turns import imply_turn_order
from rulewright.check.usage import Usage
from rulewright.check.values import (
    check_formula,
    check_value,
    default_in_force,
    default_outcome,
    field_as_value,
)
from rulewright.diagnostics import NameIndex, Report
from rulewright.headroom import deep_recursion
from rulewright.link.linked import Draft, Linked
from rulewright.model.game import IN_FORCE, ROOT_PHASE, Game
from rulewright.model.nouns import entry_parts
from rulewright.model.rules import Refill, Rule, Script, Trigger, Value
from rulewright.model.types import PIECE, TRUTH, Base
from rulewright.parse import Sentence, parse_effect

__all__ = ["check"]


@deep_recursion()
def check(linked: Linked, report: Report, steps: Steps | None = None) -> Game:
    """The model. If the report has errors, it lacks the lines that they were in."""
    names = Names(linked, report, check_value, steps or Steps())
    routines.place_phases(names)
    names.phrases = routines.build_phrasebook(names)
    drafts = [*names.routines.values(), *names.keywords.values(), *names.rules.values()]
    parsed = {draft: names.parsed(parse_effect, draft.code) if draft.code else [] for draft in drafts}
    variants = list(scripts.parse_variants(names))
    code = [*map(Usage, parsed.values()), *(variant.author.usage for variant in variants)]
    imply_turn_order(names, code)
    _note_modified(names, code)

    names, authors = _check_or_recall_rules(names, parsed)
    lasting = names.lasting
    checked = [scripts.check_script(names, variant) for variant in variants]
    for variant in variants:
        if variant.lasting:
            lasting.add(variant.author, variant.lasting)
    lasting.settle()
    check_conflicts(names, lasting.written)

    values, attached = lasting.attached()
    history.check_subjects(names, attached)
    rules = {d: _build_rule(d, lasting, author) for d, author in authors.items()}
    clauses = lasting.in_order()
    game = Game(
        nouns=names.nouns,
        values=values,
        routines=attached,
        scripts=_gather_scripts(variants, checked, lasting),
        rules={name: rules[draft] for name, draft in names.rules.items()},
        keywords={name: rules[draft] for name, draft in names.keywords.items()},
        listeners=tuple(each for each in clauses if isinstance(each, Trigger) and each.event),
        refills=tuple(each for each in clauses if isinstance(each, Refill)),
    )
    secret_tests = check_whole_game(names, game, linked, lasting.targets.for_the_table)
    return replace(game, secret_tests=secret_tests)


def _note_modified(names: Names, code: list[Usage]) -> None:
    """A field that some line modifies is read as a value, so this is needed before any code is checked."""
    lines = (sentence.term for usage in code for sentence in usage.sentences())
    for target in (target_of(term) for term in lines if term.form in MODIFIERS):
        names.modified.add(target.text)
        if target.text == IN_FORCE and IN_FORCE not in names.things:
            names.imply_value(default_in_force(target.span), ((target.span, PIECE),))


class _CheckedRules(NamedTuple):
    names: Names
    authors: dict[Draft, Author]  # of the rules and the keywords


def _check_or_recall_rules(names: Names, parsed: dict[Draft, list[Sentence]]) -> _CheckedRules:
    """Most edits are to a card, and most of the code is not on cards."""
    if not names.steps.are_kept:
        return _check_rules(names, parsed)
    names.index = NameIndex()  # so that the rules' names are kept with them, and no others
    names.givens = givens_of(names)
    kept = names.steps.run(
        "rules",
        names.givens,
        names.report,
        lambda: _check_rules(names, parsed),
        keep_if=lambda checked: not checked.names.spoilt,
    )
    names.report.names.include(kept.names.index.recorded)
    return _CheckedRules(kept.names.continued(names), kept.authors)


def _check_rules(names: Names, parsed: dict[Draft, list[Sentence]]) -> _CheckedRules:
    """All the code that no design carries. It may depend on nothing but the `givens`."""
    _check_routines(names, parsed)
    authors = {}
    for draft in (*names.rules.values(), *names.keywords.values()):
        author = authors[draft] = Author.of_draft(draft, Usage(parsed[draft]))
        names.lasting.add(
            author, scripts.split_lasting(parsed[draft])[1] if author.carrier else parsed[draft]
        )
    for draft in names.checks.values():
        with names.reporting:
            names.conditions[draft.entry] = check_formula(names.scope(draft.entry.needs), draft.code, TRUTH)
    return _CheckedRules(names, authors)


def _check_values(names: Names) -> dict[str, Value]:
    values = {}
    for name, draft in names.drafted_values.items():
        with suppress(CheckError):  # reported where the value was checked
            values[name] = names.value(draft, draft.entry.span)
    for field in names.nouns.fields.values():
        if field.id in names.modified and field.type.base not in (Base.TEXT, Base.EFFECT):
            values.setdefault(field.id, field_as_value(field))
    if ROOT_PHASE in names.routines:
        values |= {n: v for n, v in default_outcome(names.nouns.about).items() if n not in values}
    values |= check_teams(names)
    return values


def _check_routines(names: Names, parsed: dict[Draft, list[Sentence]]) -> None:
    """Their heads come first, as a line with a duration in any body may aim at any of them."""
    opened = {
        name: routines.check_opening(names, draft, parsed[draft]) for name, draft in names.routines.items()
    }
    targets = Targets(
        names.nouns, _check_values(names), {n: each.routine for n, each in opened.items()}, frozenset()
    )
    names.lasting = LastingRules(names, targets)
    checked = {name: routines.check_body(each) for name, each in opened.items()}
    for name, draft in names.keywords.items():
        if scripts.split_lasting(parsed[draft])[0]:
            checked.setdefault(name, scripts.check_keyword(names, draft, parsed[draft]))
    for_the_table = phases_for_the_table(checked)
    checked |= {name: replace(checked[name], for_the_table=True) for name in for_the_table}
    names.lasting.targets = replace(targets, routines=checked, for_the_table=for_the_table)


def _build_rule(draft: Draft, lasting: LastingRules, author: Author) -> Rule:
    return Rule(
        **entry_parts(draft.entry),
        clauses=lasting.clauses_of(author),
        waivers=tuple(lasting.waived.get(author, ())),
        overrides=tuple(name.text for name in draft.overrides),
        takes=tuple(name.text for name, _ in draft.takes),
        about=draft.about.text if draft.about else None,
    )


def _gather_scripts(
    variants: list[scripts.Variant], checked: list[Script], lasting: LastingRules
) -> dict[str, dict[str, tuple[Script, ...]]]:
    found: dict[str, dict[str, tuple[Script, ...]]] = defaultdict(dict)
    for variant, script in zip(variants, checked, strict=True):
        if variant.lasting:
            waivers = tuple(lasting.waived.get(variant.author, ()))
            script = replace(script, clauses=lasting.clauses_of(variant.author), waivers=waivers)
        by_design = found[script.field]
        by_design[script.design] = (*by_design.get(script.design, ()), script)
    return dict(found)
