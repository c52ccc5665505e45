"""A choice of one thing, which is often said by the order that acts on it.

choose a card in hand; burn card  ->  Burn a card from your hand.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from rulewright.model import statements as s
from rulewright.model.expressions import (
    CounterRef,
    Expr,
    HasCode,
    ListOf,
    Local,
    Operation,
    Selection,
    Variable,
    ZoneRef,
)
from rulewright.model.types import Base, Type
from rulewright.model.walk import locals_read, shape_of, walk
from rulewright.wording import tree as t
from rulewright.wording.planner import (
    amounts,
    bounds,
    conditions,
    descriptions,
    expressions,
    selections,
    statements,
)
from rulewright.wording.planner.discourse import Discourse

_MOST_SORTS = 4  # that are listed with "or"


def plan_choose(
    discourse: Discourse,
    selection: Selection,
    rest: list[statements.Line],
    at_random: bool = False,
    is_blind: bool = False,
) -> list[t.Step]:
    """The conditions that follow a choice describe what is chosen, and are taken out of `rest`.

    If the next line acts on it, that says it all: "discard a card". There is then no step.
    """
    local, tests = selection.local, []
    discourse.chosen.add(local)
    while rest and isinstance(rest[0], s.Require) and local in locals_read(rest[0]):
        tests.append(rest[0].condition)
        rest.pop(0)
    if rest and not tests and not at_random and (steps := _as_either_stock(discourse, selection, rest)):
        return steps
    if rest and not tests and (sort := _as_sort_of_stock(discourse, selection, rest[0], at_random)):
        discourse.introduce(local, discourse.vocabulary.noun_of(local), sort)
        return []
    if rest and not tests and _is_only_to_act(discourse, selection, rest):
        who = selections.plan_selection(discourse, selection, at_random=at_random)
        whose = t.adjunct("belonging", a=t.construct("your choice"))
        discourse.expect(local, selections.one_of(who if at_random else t.modify(who, whose)))
        return []
    is_acted_on = bool(rest) and (
        acts_on(discourse, rest[0], local) or _is_only_a_form(discourse, local, rest)
    )
    if is_acted_on and not is_blind and is_short(discourse, selection, tests):
        with discourse.after_the_subject():
            where = preposition_for(discourse, rest[0], selection)
            chosen = selections.plan_selection(
                discourse, selection, also=tests, where=where, at_random=at_random
            )
            discourse.next_topic = local if discourse.pieces_in(rest[0]) == {local} else None
            discourse.expect(local, selections.some_of_them(discourse, selection, selections.one_of(chosen)))
        return []
    subject, others = discourse.subject(), dict(discourse.referents)
    chosen = selections.plan_selection(discourse, selection, also=tests, at_random=at_random)
    if discourse.vocabulary.noun_of(local) == t.Term("number"):
        chosen = t.modify(chosen, t.adjunct("lettered", name=discourse.name_by_letter(local)))
    discourse.topic = local if local.type.base is Base.PIECE else None
    order = t.order(
        subject,
        "name" if _is_any_design(discourse, selection) else "choose",
        selections.some_of_them(discourse, selection, selections.one_of(chosen)),
    )
    if order.verb == "name":
        discourse.refer_by_deed(local, t.order(t.YOU, "name"))
        if discourse.referents[local].noun is None:  # no other needs to be "the first" on its account
            discourse.referents |= {other: was.as_expecting(None) for other, was in others.items()}
    return [t.with_adjuncts(order, t.adjunct("without looking")) if is_blind else order]


def plan_repeated(discourse: Discourse, count: int, line: s.Statement) -> list[t.Step]:
    """ "discard 2 cards", for one such choice made `count` times."""
    match _lines_of_choice(line):
        case (s.Choose(selection=selection, is_blind=False), s.Command(verb="move" | "remove") as move):
            local = selection.local
        case _:
            return []
    if not is_short(discourse, selection) or not acts_on(discourse, move, local):
        return []
    is_optional = isinstance(line, s.Offer)
    with discourse.scope():
        with discourse.after_the_subject():
            chosen = amounts.counted(
                count, selections.plan_selection(discourse, selection, "plural", where="from")
            )
            discourse.expect(local, t.construct("up to n", n=chosen) if is_optional else chosen)
        return statements.plan_line(discourse, move, [])


def is_short(discourse: Discourse, selection: Selection, also: Sequence[Expr] = ()) -> bool:
    """Whether its description leaves room in the sentence for an order."""
    with discourse.trial():
        _, tests = descriptions.describe(
            discourse, selection.local, conditions.conjuncts(*selection.filters, selection.where, *also)
        )
    long = [test for test in tests if not descriptions.is_brief(discourse, selection.local, test)]
    if any(isinstance(node, HasCode) for node in walk(*tests)):  # it would name the effect twice
        return False
    if selection.only_best:
        return not long and not also
    return not long or (len(long) == 1 and bounds.is_own_figure(discourse, selection.local, long[0]))


def acts_on(discourse: Discourse, line: s.Line, local: Local) -> bool:
    """Whether the chosen thing is what this order is done to, so that the two can make one sentence."""
    mentions = [node for node in walk(line) if isinstance(node, Variable) and discourse.is_local(node, local)]
    if isinstance(line, s.Command) and discourse.pieces_in(line) == {local}:  # "to its owner’s hand"
        owned = [
            node.operands[0]
            for node in walk(line)
            if isinstance(node, Operation) and node.operator == "holder"
        ]
        mentions = [node for node in mentions if node not in owned]
    match line:
        case s.IfFound():
            return acts_on(discourse, line.command, local)
        case s.Command(operands=(target, *_)) if line.verb != "give":
            pass
        case s.Call(arguments=arguments) if discourse.vocabulary.has_phrase(
            discourse.game.routines[line.routine]
        ):
            pieces = [each for each in arguments if (each.type.item or each.type).base is Base.PIECE]
            target = next((each for each in pieces if discourse.is_local(each, local)), line.player)
        case s.Update(
            target=CounterRef(subject=Variable(type=Type(base=Base.PIECE)) as target), verb="add" | "subtract"
        ):
            pass
        case s.Create(design=target):
            pass
        case s.DoEffect(piece=target):
            pass
        case _:
            return False
    return len(mentions) == 1 and discourse.is_local(target, local) and local.type.base is not Base.PLAYER


def preposition_for(discourse: Discourse, line: s.Line, selection: Selection) -> t.Preposition:
    """ "a card from your hand", but "a unit on your table" for what is only done to it there."""
    line = line.command if isinstance(line, s.IfFound) else line
    zones = (discourse.nouns.zones[node.zone] for node in walk(selection.source) if isinstance(node, ZoneRef))
    if isinstance(line, s.Call) and any(not zone.in_play for zone in zones):
        return "from"
    return "from" if isinstance(line, s.Command) and line.verb != "transform" else "in"


def _is_only_a_form(discourse: Discourse, local: Local, rest: list[statements.Line]) -> bool:
    """ "turn it into a random unit"."""
    match rest:
        case [s.Command(verb="transform", operands=(_, form)), *later] if local.type.base is Base.DESIGN:
            return discourse.is_local(form, local) and local not in locals_read(*later)
    return False


def _is_only_to_act(discourse: Discourse, selection: Selection, rest: list[statements.Line]) -> bool:
    """ "An opponent of your choice discards a card", where nothing else is said about them."""
    line, local = rest[0], selection.local
    if not isinstance(line, s.As) or not discourse.is_local(line.player, local) or discourse.actor:
        return False
    is_one_order = len(line.body) == 1 and isinstance(line.body[0], statements.Simple | s.Attempt)
    is_anyone = selection.where is None and selection.order is None
    return is_one_order and is_anyone and local not in locals_read(*rest[1:])


def _is_any_design(discourse: Discourse, selection: Selection) -> bool:
    source = discourse.bare(selection.source)
    if not isinstance(source, Operation) or source.operator != "designs":
        return False
    return discourse.vocabulary.family_of(selection.local.type) == {"card"}


def _as_either_stock(discourse: Discourse, selection: Selection, rest: list[statements.Line]) -> list[t.Step]:
    """ "gain 1 wood or 1 stone", for a choice among a few words that only the next line uses."""
    line, source, local = rest[0], discourse.bare(selection.source), selection.local
    if not isinstance(source, ListOf) or not isinstance(line, s.Update) or line.verb not in ("gain", "lose"):
        return []
    stock = line.target
    if not isinstance(stock, CounterRef) or not discourse.is_local(stock.key, local) or stock.subject is None:
        return []
    if (
        selection.where
        or selection.filters
        or local in locals_read(line.value, *rest[1:])
        or any(line.pronouns)
    ):
        return []
    if len(source.items) > _MOST_SORTS or not discourse.is_acting(stock.subject):
        return []
    subject, nouns = (
        discourse.subject(),
        [expressions.counter_noun(discourse, replace(stock, key=key)) for key in source.items],
    )
    rest.pop(0)
    return [
        t.order(
            subject,
            line.verb,
            t.coordinate([amounts.plan_amount(discourse, line.value, noun) for noun in nouns], "or"),
        )
    ]


def _as_sort_of_stock(
    discourse: Discourse, selection: Selection, line: s.Line, at_random: bool
) -> t.Phrase | None:
    """The end of "gain 1 good of your choice", if all that is chosen is what to gain or to lose."""
    match line:
        case s.Update(target=CounterRef() as stock, value=amount) if line.verb != "set":
            is_taken = line.verb in ("lose", "subtract")
        case s.Pay(costs=((amount, stock),)):
            is_taken = False
        case _:
            return None
    is_stock = discourse.vocabulary.is_stock(discourse.nouns.counters[stock.counter])
    if not is_stock or not discourse.is_local(stock.key, selection.local) or discourse.figure(amount) is None:
        return None
    if (
        selection.order
        or selection.filters
        or not selections.goes_without_saying(discourse, selection.source)
    ):
        return None
    held = discourse.operands(selection.where, "greater")
    has_some = is_taken and held and shape_of(held[0]) == shape_of(stock) and discourse.figure(held[1]) == 0
    if selection.where and not has_some:
        return None
    choice = t.construct("their choice" if discourse.actor else "your choice")
    if at_random:
        return t.NounPhrase(t.Term("type"), "a", qualifiers=(t.adjunct("random"),))
    return choice if discourse.figure(amount) == 1 else t.construct("one type", a=choice)


def _lines_of_choice(line: s.Statement) -> tuple[statements.Line, ...]:
    match line:
        case s.Attempt(otherwise=()):
            return *line.head, *line.body
        case s.Offer(alternatives=(s.Alternative(label="") as only,), optional=True, otherwise=()):
            return *only.head, *only.body
    return ()
