"""Decisions among alternatives: `choose`, `may`, `choose one` and `take an action`."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from rulewright.lower import clauses, expressions, heads, listing, questions, statements, terms
from rulewright.lower.actions import Range
from rulewright.lower.builder import Builder
from rulewright.lower.ir import Function, Site, Term, Var
from rulewright.model import statements as model
from rulewright.model.rules import Routine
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


def attempt(b: Builder, line: model.Attempt) -> None:
    complete(b, _mover(b, line), line.head, lambda inner: statements.block(inner, line.body), line.otherwise)


def complete(
    b: Builder, mover: Term, steps: model.Head, body: heads.Fill, otherwise: model.Block = ()
) -> None:
    """Completes a head if it can be, asking only for its choices."""
    head = heads.Head(b.site.rule, steps)
    if head.choices:
        name = f"{head.name}_{head.choices[0].local.name}"
        branch = _inline(b, b.program.ranges.get("", head.first_choice), head, mover, body)
        _decide(b, name, questions.prompt_for(b, head.choices[0]), mover, [branch], False, otherwise)
        return
    tests = sum(not isinstance(step, model.Let) for step in steps)
    done = b.let("done", terms.NO) if otherwise and tests > 1 else None
    with b:
        ifs = head.test(b, 0, explains=False)
        if done:
            b.emit("set", terms.YES, done)
        head.pay(b)
        body(b)
    with b:
        if done:
            b.narrow(terms.negation(done))
        else:
            b.code = ifs[0].otherwise if ifs else []
        statements.block(b, otherwise)


def offer(b: Builder, line: model.Offer) -> None:
    mover = _mover(b, line)
    branches: list[Branch] = []
    for alternative in line.alternatives:
        head = heads.Head("_".join(filter(None, (b.site.rule, alternative.label))), alternative.head)
        numbers = b.program.ranges.get(
            alternative.label, head.first_choice, [each.numbers for each in branches]
        )
        branches.append(
            _inline(b, numbers, head, mover, partial(statements.block, statements=alternative.body))
        )
    only = branches[0].head.first_choice if len(branches) == 1 else None
    prompt = questions.prompt_for(b, only) if only else "Choose one"
    if len(branches) == 1 and not only and not line.alternatives[0].label:
        prompt = "Do you want to " + " ".join(line.span.text.split()).removeprefix("may ").rstrip(":") + "?"
        prompt = prompt if len(prompt) < 80 and "want to may?" not in prompt else "Yes, or pass?"
    name = f"{b.site.rule}_{only.local.name if only else 'choice'}"
    _decide(b, name, prompt, mover, branches, line.optional, line.otherwise)


def take_action(b: Builder, line: model.TakeAction) -> None:
    mover = _mover(b, line)
    actions = [b.program.game.routines[name] for name in line.actions]
    outer = b.aliases
    if len(actions) == 1 and _is_simple(actions[0]):
        action = actions.pop()
        b.aliases = outer | {action.player: mover}
        head = heads.Head(action.id, action.head)
        with b:
            b.at(action.span, b.program.keys.of_entry(action))
            numbers = b.program.ranges.get(action.id, head.first_choice)
            branches = [_inline(b, numbers, head, mover, partial(clauses.routine_body, routine=action))]
    else:
        branches = [_shared(b, b.program.action(action), mover) for action in actions]
    _decide(
        b, f"{b.site.rule}_action", "Take an action", mover, branches, line.optional, line.otherwise, actions
    )
    b.aliases = outer


def _is_simple(action: Routine) -> bool:
    """Whether its code can stand in the phase that offers it."""
    leaves = any(isinstance(node, model.Stop | model.TakeAction) for node in walk(action.body))
    return action.guard is None and not action.triggers and not leaves


def _mover(b: Builder, line: model.Attempt | model.Offer | model.TakeAction) -> Var:
    mover = expressions.term(b, line.player)
    return mover if isinstance(mover, Var) else b.let("mover", terms.known(mover))


def _inline(b: Builder, numbers: Range, head: heads.Head, mover: Term, body: heads.Fill) -> Branch:
    return Branch(numbers, head, lambda inner, chosen: head.complete(inner, chosen, mover, body), b.site)


def _shared(b: Builder, parts: ActionParts, mover: Term) -> Branch:
    return Branch(
        parts.numbers,
        parts.head,
        lambda inner, chosen: inner.run(parts.take, *(mover, chosen)[: len(parts.take.parameters)]),
        b.site,
    )


def _decide(
    b: Builder,
    name: str,
    prompt: str,
    mover: Term,
    branches: Sequence[Branch],
    optional: bool,
    otherwise: model.Block,
    actions: Sequence[Routine] = (),
) -> None:
    """`actions` are those of the branches, if they have functions of their own."""
    b.program.ranges.has_pass |= optional
    options = _options(b, name, mover, branches, optional, actions)
    choices = [branch.head.choices[0] for branch in branches if branch.head.choices]
    if not actions and len(branches) == 1 and choices:
        chosen = questions.chosen_as(b, choices[0])
    else:
        chosen = Var(
            "chosen", NUMBER if all(questions.is_numbered(c.local.type) for c in choices) else UNKNOWN
        )
    with b:
        question, passed = questions.ask(b, name, prompt, mover, options, chosen)
        if not actions and len(choices) == 1:
            questions.find_board_owner(b, question, choices[0], mover)
        ordered = sorted(branches, key=lambda branch: branch.numbers.index)
        for branch, following in zip(ordered, [*ordered[1:], None], strict=False):
            rest = b.code
            if following:
                b.code, rest = b.branch(terms.test("less", question.action, following.numbers.first))
            with b:
                b.site = branch.site
                branch.take(b, chosen)
            b.code = rest
        b.code = passed
        statements.block(b, otherwise)


def _options(
    b: Builder, name: str, mover: Term, branches: Sequence[Branch], optional: bool, actions: Sequence[Routine]
) -> Term:
    region = branches[0].head.free_region() if not actions and len(branches) == 1 and not optional else None

    def shared_cells(inner: Builder) -> None:
        assert region is not None
        inner.at(region.span, branches[0].site.rule)
        args = (branches[0].numbers.first, expressions.term(inner, region))
        inner.emit("return", Term("cell_options", terms.OPTIONS, args))

    def fill(inner: Builder, options: Term) -> None:
        listing.offer_actions(inner, options, actions, mover)
        for branch in () if actions else branches:
            with inner:
                inner.site = branch.site
                branch.head.offer(inner, options, branch.numbers, mover)
        if optional:
            inner.emit("set", terms.number(0), Term("index", NUMBER, (options, terms.PASS)))

    if region is not None:
        return b.outline(f"{name}_options", f"The options for {name}", shared_cells, terms.OPTIONS)
    return questions.options_of(b, name, fill)
