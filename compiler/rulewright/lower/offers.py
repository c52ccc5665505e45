"""Decisions among alternatives: `choose`, `may`, `choose one` and `take an action`.

Each alternative has a range of action numbers, so the answer finds its code by comparing:

    choose one:             ask player among turn_choice_options() for turn_choice_chosen
      roll: ...                 if less(action, actions 1 hold): (roll)
      hold: ...                 else: (hold)
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from rulewright.desugar import core
from rulewright.desugar.core import Routine
from rulewright.lower import clauses, heads, listing, questions, statements
from rulewright.lower.actions import Range
from rulewright.lower.builder import Builder, Fill
from rulewright.lower.expressions import lower_expr
from rulewright.lower.ir import Function, Prompt, Question, Site
from rulewright.lower.ops import OPTIONS
from rulewright.lower.simplifying import (
    NO,
    PASS,
    YES,
    apply,
    known,
    negation,
)
from rulewright.lower.terms import Call, Term, Var
from rulewright.model.expressions import Expr
from rulewright.model.types import NUMBER, UNKNOWN
from rulewright.model.walk import walk


class Branch(NamedTuple):
    """One alternative of a decision."""

    numbers: Range
    head: heads.Head
    take: Callable[[Builder, Term], object]  # goes on from what was chosen
    site: Site


class ActionParts(NamedTuple):
    """What all the places that offer an action share."""

    numbers: Range
    head: heads.Head
    take: Function


def lower_attempt(b: Builder, line: core.Attempt) -> None:
    complete_head(
        b,
        _lower_mover(b, line),
        line.head,
        lambda inner: statements.lower_block(inner, line.body),
        line.otherwise,
    )


def complete_head(b: Builder, mover: Term, steps: core.Head, body: Fill, otherwise: core.Block = ()) -> None:
    """Completes a head if it can be, asking only for its choices."""
    head = heads.Head(b.site.rule, steps)
    if head.choices:
        name = f"{head.name}_{head.choices[0].local.name}"
        branch = _inline_branch(b, b.program.ranges.range_for("", head.first_choice), head, mover, body)
        _lower_decision(b, name, questions.prompt_for(b, head.choices[0]), mover, [branch], False, otherwise)
        return
    tests = sum(not isinstance(step, core.Let) for step in steps)
    done = b.let("done", NO) if otherwise and tests > 1 else None
    with b:
        ifs = head.test_stage(b, 0, explains=False)
        if done:
            b.assign(done, YES)
        head.pay(b)
        body(b)
    with b:
        if done:
            b.narrow(negation(done))
        else:
            b.code = ifs[0].otherwise if ifs else []
        statements.lower_block(b, otherwise)


def lower_offer(b: Builder, line: core.Offer) -> None:
    mover = _lower_mover(b, line)
    branches: list[Branch] = []
    for alternative in line.alternatives:
        head = heads.Head("_".join(filter(None, (b.site.rule, alternative.label))), alternative.head)
        numbers = b.program.ranges.range_for(
            alternative.label, head.first_choice, [each.numbers for each in branches]
        )
        branches.append(
            _inline_branch(
                b, numbers, head, mover, partial(statements.lower_block, statements=alternative.body)
            )
        )
    only = branches[0].head.first_choice if len(branches) == 1 else None
    if only:
        prompt = questions.prompt_for(b, only)
    elif len(branches) == 1 and not line.alternatives[0].label:
        prompt = Prompt("Yes, or pass?", line.span)
    else:
        prompt = Prompt("Choose one")
    name = f"{b.site.rule}_{only.local.name if only else 'choice'}"
    question = _lower_decision(b, name, prompt, mover, branches, line.optional, line.otherwise)
    if not b.program.features.secret_choices.isdisjoint(line.alternatives):
        question.hides = "answer"


def lower_take_action(b: Builder, line: core.TakeAction) -> None:
    mover = _lower_mover(b, line)
    actions = [b.program.game.routines[name] for name in line.actions]
    outer = b.aliases
    if len(actions) == 1 and _can_inline(actions[0]):
        action = actions.pop()
        b.aliases = outer | {action.player: mover}
        head = heads.Head(action.id, action.head)
        with b:
            b.blame(action.span, b.program.keys.of_code(action))
            numbers = b.program.ranges.range_for(action.id, head.first_choice)
            branches = [
                _inline_branch(b, numbers, head, mover, partial(clauses.lower_routine_body, routine=action))
            ]
    else:
        branches = [_shared_branch(b, b.program.lower_action(action), mover) for action in actions]
    _lower_decision(
        b,
        f"{b.site.rule}_action",
        Prompt("Take an action"),
        mover,
        branches,
        line.optional,
        line.otherwise,
        actions,
    )
    b.aliases = outer


def _can_inline(action: Routine) -> bool:
    """Whether its code can stand in the phase that offers it."""
    leaves = any(isinstance(node, core.Stop | core.TakeAction) for node in walk(action.body))
    return action.guard is None and not (action.triggers or action.closing or leaves)


def _lower_mover(b: Builder, line: core.Attempt | core.Offer | core.TakeAction) -> Var:
    mover = lower_expr(b, line.player)
    return mover if isinstance(mover, Var) else b.let("mover", known(mover))


def _inline_branch(b: Builder, numbers: Range, head: heads.Head, mover: Term, body: Fill) -> Branch:
    return Branch(numbers, head, lambda inner, chosen: head.complete(inner, chosen, mover, body), b.site)


def _shared_branch(b: Builder, parts: ActionParts, mover: Term) -> Branch:
    def take(inner: Builder, chosen: Term) -> None:
        if parts.head.choices:
            inner.run(parts.take, mover, chosen)
        else:
            inner.run(parts.take, mover)

    return Branch(parts.numbers, parts.head, take, b.site)


def _lower_decision(
    b: Builder,
    name: str,
    prompt: Prompt,
    mover: Term,
    branches: Sequence[Branch],
    optional: bool,
    otherwise: core.Block,
    actions: Sequence[Routine] = (),
) -> Question:
    """`actions` are those of the branches, if they have functions of their own."""
    b.program.ranges.has_pass |= optional
    options = _outline_listing(b, name, mover, branches, optional, actions)
    choices = [branch.head.choices[0] for branch in branches if branch.head.choices]
    if not actions and len(branches) == 1 and choices:
        chosen = questions.variable_for_answer(b, choices[0])
    elif all(questions.is_numbered(choice.local.type) for choice in choices):
        chosen = Var("chosen", NUMBER)
    else:
        chosen = Var("chosen", UNKNOWN)
    with b:
        question, passed = questions.ask_question(b, name, prompt, mover, options, chosen)
        questions.hide_secret_choices(b, question, choices)
        if not actions and len(choices) == 1:
            questions.find_board_owner(b, question, choices[0], mover)
        ordered = sorted(branches, key=lambda branch: branch.numbers.index)
        for branch, following in zip(ordered, [*ordered[1:], None], strict=False):
            rest = b.code
            if following:
                b.code, rest = b.branch(apply("less", question.action, following.numbers.first))
            with b:
                b.site = branch.site
                branch.take(b, chosen)
            b.code = rest
        b.code = passed
        statements.lower_block(b, otherwise)
    return question


def _outline_listing(
    b: Builder, name: str, mover: Term, branches: Sequence[Branch], optional: bool, actions: Sequence[Routine]
) -> Call:
    is_single = len(branches) == 1 and not actions and not optional
    if is_single and (region := branches[0].head.free_region()):
        cells = partial(_return_cell_options, branches[0], region)
        return b.outline(f"{name}_options", f"The options for {name}", cells, OPTIONS)

    def fill(inner: Builder, options: Term) -> None:
        if actions:
            listing.offer_actions(inner, options, actions, mover)
        else:
            for branch in branches:
                with inner:
                    inner.site = branch.site
                    branch.head.offer(inner, options, branch.numbers, mover)
        if optional:
            inner.do("offer_action", options, PASS)

    return questions.outline_options(b, name, fill)


def _return_cell_options(branch: Branch, region: Expr, b: Builder) -> None:
    """The runtime keeps the options for each region, so a free choice of a cell lists nothing."""
    b.blame(region.span, branch.site.rule)
    b.leave(apply("cell_options", branch.numbers.first, lower_expr(b, region)))
