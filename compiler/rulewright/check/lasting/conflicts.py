"""Finds two replacements of one target that could apply together.

The test looks only at how they are written, so that a designer can predict it.
"""

from collections import defaultdict

from rulewright.check.authors import Author
from rulewright.check.lasting.frames import Target
from rulewright.check.lasting.gathering import Written
from rulewright.check.names import Names
from rulewright.model.building import conjuncts
from rulewright.model.expressions import Constant, Expr, IsA, ListOf, Local, Operation, Variable
from rulewright.model.nouns import Design
from rulewright.model.rules import Among, Anywhere, Clause, Modifier, Subject, Trigger
from rulewright.model.statements import AsUsual
from rulewright.model.walk import shape_of, walk


def check_conflicts(names: Names, written: list[Written]) -> None:
    rivals: dict[Target | None, list[Written]] = defaultdict(list)
    for item in filter(_is_replacement, written):
        if other := next(
            (other for other in rivals[item.target] if not _are_exclusive(names, item, other)), None
        ):
            ours, theirs = item.clause.rule, other.clause.rule
            who = f"`{ours}` has two lines that" if ours == theirs else f"`{ours}` and `{theirs}` both"
            may_override = ours != theirs and not (item.author.carrier and other.author.carrier)
            names.report.error(
                "conflicting-rules",
                f"{who} replace `{item.clause.target}`, and they can apply together.",
                item.clause.span,
                "Limit them to different kinds, as with `if tile is a farm`"
                + (", list one under the other's `overrides`, or use `excludes`." if may_override else "."),
                [("the other replacement", other.clause.span)],
            )
        rivals[item.target].append(item)


def _is_replacement(item: Written) -> bool:
    clause = item.clause
    if clause.lease or not clause.target:
        return False  # which of these applies is settled in play
    if isinstance(clause, Trigger):
        return clause.timing == "instead" and not any(isinstance(node, AsUsual) for node in walk(clause.body))
    return isinstance(clause, Modifier) and clause.change == "replace"


def _are_exclusive(names: Names, a: Written, b: Written) -> bool:
    overridden = any(e.rule == y.clause.rule for x, y in ((a, b), (b, a)) for e in x.clause.unless)
    tests = ((x, y) for x in conjuncts(a.clause.condition) for y in conjuncts(b.clause.condition))
    return (
        overridden
        or _are_about_themselves(a, b)
        or _never_together(names, a.author, b.author)
        or any(contradict(names, x, y) or contradict(names, y, x) for x, y in tests)
    )


def _are_about_themselves(a: Written, b: Written) -> bool:
    """Lines on two designs that each ask for one same piece to be `this`."""
    if a.author.entry is b.author.entry or not all(isinstance(w.author.carrier, Design) for w in (a, b)):
        return False
    one, other = (_sole_subject(item.clause) for item in (a, b))
    return one is not None and one is other


def _sole_subject(clause: Clause) -> Local | None:
    match clause.bearer and clause.bearer.whereabouts:
        case (
            Anywhere(subjects=(Subject(local, False),))
            | Among(lists=(ListOf(items=(Variable(local=local),)),))
        ):
            return local
    return None


def _never_together(names: Names, a: Author, b: Author) -> bool:
    modules = names.nouns.modules
    if a.entry.id == b.entry.id and a is not b and a.carrier and b.carrier:
        return True  # a card's effect and the `change` that supersedes it
    on = names.implied_by(a.needs | b.needs)
    designs = (author.carrier for author in (a, b) if isinstance(author.carrier, Design))
    revisions = (revision for design in designs for revision in names.nouns.revisions.get(design.id, ()))
    if any(revision.design is None and revision.needs <= on for revision in revisions):
        return True  # one's module removes the other's card
    theirs = names.implied_by(b.needs)
    if any(theirs.intersection(modules[name].excludes) for name in names.implied_by(a.needs)):
        return True
    groups = [
        {(modules[name].group, name) for name in author.needs if modules[name].group} for author in (a, b)
    ]
    return any(x[0] == y[0] and x != y for x in groups[0] for y in groups[1])


def contradict(names: Names, a: Expr, b: Expr) -> bool:
    match a, b:
        case Operation(operator="not", operands=(inner,)), _:
            return shape_of(inner) == shape_of(b)
        case Operation(operator="unequal"), Operation(operator="equal"):
            return shape_of(a.operands) == shape_of(b.operands)
        case IsA(), IsA():
            return shape_of(a.design) == shape_of(b.design) and not names.related((a.kind,), (b.kind,))
        case IsA(), Operation(operator="equal", operands=(subject, Constant(value=str(design)))):
            same = shape_of(a.design) == shape_of(subject)
            return same and not names.nouns.is_a(names.nouns.designs[design], a.kind)
        case (
            Operation(operator="equal", operands=(x, Constant(value=one))),
            Operation(operator="equal", operands=(y, Constant(value=other))),
        ):
            return shape_of(x) == shape_of(y) and one != other
    return False
