"""Lines rewritten so that they play the same, and read better.

reveal top of deck; move top of deck to hand  ->  let card be top of deck; reveal card; move card to hand
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, TypeVar

from rulewright.model import statements as s
from rulewright.model.expressions import Code, Conditional, Expr, Local, Node, Operation, Variable
from rulewright.model.types import Base
from rulewright.model.walk import rewrite, shape_of
from rulewright.wording.planner.discourse import Discourse

if TYPE_CHECKING:
    from rulewright.wording.planner.statements import Line

_T = TypeVar("_T")


def recast(discourse: Discourse, lines: Sequence[Line]) -> Iterator[Line]:
    """The lines that need no change stay the very same objects."""
    rest = list(lines)
    while rest:
        match line := rest.pop(0):
            case s.Command(verb="reveal" | "look", operands=(Operation(operator="top") as top, *_)) if rest:
                card = Variable(top.span, top.type, Local("card", top.type))
                following = _while_unmoved(rest[0], top, card)
                if following is not rest[0] and not any(line.pronouns):
                    yield s.Let(line.span, card.local, top)
                    line, rest[0] = substituted(line, top, card), following
                yield line
            case s.Call():
                yield _with_condition_first(discourse, line)
            case _:
                yield line


def renamed(code: _T, local: Local, meaning: Expr) -> _T:
    return substituted(code, Variable(meaning.span, local.type, local), meaning)


def _with_condition_first(discourse: Discourse, call: s.Call) -> s.Statement:
    """A phrase has no room for an "if" in its middle, so the whole line goes under it."""
    for index, argument in enumerate(map(discourse.resolved, call.arguments)):
        if isinstance(argument, Conditional) and argument.type.base is Base.NUMBER:
            before, after = call.arguments[:index], call.arguments[index + 1 :]
            then = replace(call, arguments=(*before, argument.then, *after))
            otherwise = replace(call, arguments=(*before, argument.otherwise, *after))
            return s.If(call.span, argument.condition, (then,), (otherwise,))
    return call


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
