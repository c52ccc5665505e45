"""Lines rewritten so that they play the same, and read better.

reveal top of deck; move top of deck to hand  ->  let card be top of deck; reveal card; move card to hand
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, TypeVar

from rulewright.model import statements as s
from rulewright.model.building import all_of
from rulewright.model.expressions import (
    Code,
    Conditional,
    Expr,
    IsA,
    Local,
    Node,
    Operation,
    Query,
    Selection,
    Variable,
)
from rulewright.model.types import Base
from rulewright.model.walk import locals_read, rewrite, shape_of, walk
from rulewright.wording.planner import moves
from rulewright.wording.planner.discourse import Discourse
from rulewright.wording.tree import Name

if TYPE_CHECKING:
    from rulewright.wording.planner.statements import Line

_T = TypeVar("_T")


def recast(discourse: Discourse, lines: Sequence[Line]) -> Iterator[Line]:
    """The lines that need no change stay the very same objects."""
    rest = list(lines)
    while rest:
        match line := rest.pop(0):
            case s.Command(
                verb="reveal" | "look", operands=(Operation(operator="top" | "bottom") as top, *_)
            ) if any(line.pronouns):
                card = Variable(top.span, top.type, Local("card", top.type))
                about_one = _about_one(discourse, rest, line.pronouns, card)
                if locals_read(*about_one).isdisjoint(line.pronouns):
                    yield s.Let(line.span, card.local, top)
                    line, rest = replace(substituted(line, top, card), pronouns=s.NO_PRONOUNS), about_one
                yield line
            case s.Command(verb="reveal" | "look", operands=(Operation(operator="top") as top, *_)) if rest:
                card = Variable(top.span, top.type, Local("card", top.type))
                following = _while_unmoved(rest[0], top, card)
                is_alone = not any(
                    isinstance(node, Operation) and node.operator == "top" for node in walk(following)
                )
                if following is not rest[0] and is_alone:
                    yield s.Let(line.span, card.local, top)
                    line, rest[0] = substituted(line, top, card), following
                yield line
            case s.ForEach(selection=one) if (card_on_top := _only_top(discourse, one)) and not _does_more(
                line
            ):
                yield s.Let(line.span, one.local, card_on_top)
                rest[:0] = line.body
            case s.Offer(
                optional=True,
                otherwise=(),
                alternatives=(s.Alternative(head=(s.Require() as guard, *others)) as only,),
            ):  # "if …, you may …"
                offer = replace(line, alternatives=(replace(only, head=tuple(others)),))
                yield s.If(line.span, guard.condition, (offer,), ())
            case s.Command() | s.Call() if count := _worked_out_count(discourse, line):
                number = Variable(count.span, count.type, Local("", count.type))
                yield s.Let(line.span, number.local, count)
                yield substituted(line, count, number)
            case s.ChooseSeveral(number=size) if size and _is_a_formula(discourse, size) and not line.in_head:
                number = Variable(size.span, size.type, Local("", size.type))
                yield s.Let(line.span, number.local, size)
                yield replace(line, number=number)
            case s.Call():
                yield _with_condition_first(discourse, line)
            case _:
                yield line


def renamed(code: _T, local: Local, meaning: Expr) -> _T:
    return substituted(code, Variable(meaning.span, local.type, local), meaning)


def _only_top(discourse: Discourse, selection: Selection) -> Expr | None:
    """`top of deck`, for `each card in top 1 of deck`."""
    taken = discourse.operands(selection.source, "top_few")
    is_any = selection.where is None and all(
        isinstance(test, IsA) and test.kind == "card" for test in selection.filters
    )
    if not taken or discourse.figure(taken[0]) != 1 or not is_any:
        return None
    return Operation(selection.span, selection.local.type, "top", taken[1:])


def _worked_out_count(discourse: Discourse, line: s.Command | s.Call) -> Expr | None:
    """The formula in `top (…) of deck`, which would part "cards" from "of the deck"."""
    parts = line.operands if isinstance(line, s.Command) else line.arguments
    counts = [count for part in parts for count in discourse.operands(part, "top_few")[:1]]
    count = next((each for each in counts if discourse.figure(each) is None), None)
    if not discourse.on_card or count is None or isinstance(count, Variable):
        return None
    return None if isinstance(line, s.Command) and moves.has_own_amount(discourse, line) else count


def _is_a_formula(discourse: Discourse, number: Expr) -> bool:
    return (
        discourse.on_card
        and discourse.figure(number) is None
        and not isinstance(discourse.resolved(number), Variable)
    )


def _does_more(loop: s.ForEach) -> bool:
    """Whether its body does anything that it wouldn't do to no card at all."""
    return any(loop.selection.local not in locals_read(line) for line in loop.body)


def _with_condition_first(discourse: Discourse, call: s.Call) -> s.Statement:
    """A phrase has no room for an "if" in its middle, so the whole line goes under it."""
    for index, argument in enumerate(map(discourse.resolved, call.arguments)):
        if isinstance(argument, Conditional) and argument.type.base is Base.NUMBER:
            before, after = call.arguments[:index], call.arguments[index + 1 :]
            then = replace(call, arguments=(*before, argument.then, *after))
            otherwise = replace(call, arguments=(*before, argument.otherwise, *after))
            return s.If(call.span, argument.condition, (then,), (otherwise,))
    return call


def _about_one(discourse: Discourse, lines: Sequence[Line], names: s.Pronouns, card: Variable) -> list[Line]:
    """The lines after one card was revealed, with it for `those`, and an `if` for a selection of them."""

    def tests_of(query: Code, kind: str) -> Expr | None:
        if (
            not isinstance(query, Query)
            or query.kind != kind
            or not discourse.is_local(query.selection.source, names.those)
        ):
            return None
        selection, kinds = query.selection, discourse.nouns.kinds
        filters = [
            test
            for test in selection.filters
            if not (
                isinstance(test, IsA)
                and discourse.vocabulary.are_all(selection.source, Name(kinds[test.kind]))
            )
        ]
        return renamed(all_of([*filters, selection.where]), selection.local, card)

    def change(node: Code) -> Code:
        if isinstance(node, s.Command | s.Call) and not any(node.pronouns):
            for part in node.operands if isinstance(node, s.Command) else node.arguments:
                if discourse.is_local(part, names.those):
                    return substituted(node, part, card)
                if test := tests_of(part, "each"):
                    return s.If(node.span, test, (substituted(node, part, card),), ())
        return tests_of(node, "any") or node

    changed = list(rewrite(tuple(lines), change))
    match lines, changed:
        case [s.Command() | s.Call(), s.Command() | s.Call() as second, *_], [s.If() as first, _, *later]:
            if names.rest in locals_read(second) and names.rest:
                return [replace(first, otherwise=(renamed(second, names.rest, card),)), *later]
    return changed


def _while_unmoved(line: _T, top: Expr, card: Variable) -> _T:
    """The line with `card` for `top`, wherever no line before can have changed what lies on top."""

    def at_first(block: s.Block) -> s.Block:
        return (*(_while_unmoved(each, top, card) for each in block[:1]), *block[1:])

    if substituted(line, top, card) is line:
        return line
    found: object = line
    match line:
        case s.If():
            test = substituted(line.condition, top, card)
            found = replace(
                line, condition=test, then=at_first(line.then), otherwise=at_first(line.otherwise)
            )
        case s.Offer() if not any(each.head for each in line.alternatives):
            options = tuple(replace(each, body=at_first(each.body)) for each in line.alternatives)
            found = replace(line, alternatives=options, otherwise=at_first(line.otherwise))
        case s.Command() | s.Call() | s.Update():
            found = substituted(line, top, card)
    return found  # type: ignore[return-value]  # each case keeps the line's own class


def substituted(code: _T, old: Expr, new: Expr) -> _T:
    shape = shape_of(old)

    def swap(node: Code) -> Code:
        return new if isinstance(node, Node) and shape_of(node) == shape else node

    return rewrite(code, swap)
