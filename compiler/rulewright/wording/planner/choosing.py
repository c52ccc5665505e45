"""A choice of one thing, which is often said by the order that acts on it.

choose a card in hand; burn card  ->  Burn a card from your hand.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from rulewright.model import statements as s
from rulewright.model.building import all_of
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
    places,
    selections,
    statements,
)
from rulewright.wording.planner.discourse import Discourse, Referent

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
    if rest and not tests and not at_random and (anyone := _as_anyone(discourse, selection, rest[0])):
        discourse.introduce(local, anyone.noun, anyone)
        return []
    is_acted_on = bool(rest) and (
        acts_on(discourse, rest[0], local)
        or _is_only_a_form(discourse, local, rest)
        or _is_swapped(discourse, local, rest)
    )
    brief = _without_needless_tests(discourse, selection, rest[0]) if is_acted_on else selection
    if is_acted_on and not is_blind and is_short(discourse, brief, tests):
        is_resolved = isinstance(rest[0], s.DoEffect) and rest[0].field != "effect"
        may_lack_it = is_resolved and not any(isinstance(node, HasCode) for node in walk(selection))
        selection = brief
        others = dict(discourse.referents)
        match rest[0]:
            case s.Update(verb="set", target=CounterRef(subject=Variable(local=moved))):
                discourse.latest = moved  # it is read first: "move this ship to another of its regions"
        with discourse.after_the_subject():
            where = preposition_for(discourse, rest[0], selection)
            chosen = selections.plan_selection(
                discourse, selection, also=tests, where=where, at_random=at_random
            )
            if may_lack_it:
                chosen = t.modify(chosen, t.adjunct("if it has one"))
            discourse.next_topic = local if discourse.pieces_in(rest[0]) == {local} else None
            discourse.expect(local, selections.some_of_them(discourse, selection, selections.one_of(chosen)))
        if local.type.base is Base.DESIGN and local not in locals_read(*rest[1:]):
            _forget_rivalry(discourse, others)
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
            _forget_rivalry(discourse, others)
    return [t.with_adjuncts(order, t.adjunct("without looking")) if is_blind else order]


def _forget_rivalry(discourse: Discourse, before: dict[Local, Referent]) -> None:
    """What has become "the first unit" is "that unit" again."""
    discourse.referents |= {
        local: was.as_expecting(discourse.referents[local].first) for local, was in before.items()
    }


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
            is_just_one = all(
                discourse.figure(each) == 1 for each in arguments if each.type.base is Base.NUMBER
            )
            things = (Base.PIECE, Base.DESIGN) if is_just_one else (Base.PIECE,)
            pieces = [each for each in arguments if (each.type.item or each.type).base in things]
            target = next((each for each in pieces if discourse.is_local(each, local)), line.player)
        case s.Update(
            target=CounterRef(subject=Variable(type=Type(base=Base.PIECE)) as target), verb="add" | "subtract"
        ):
            pass
        case s.Update(verb="set", target=CounterRef(subject=Variable()), value=target) if (
            discourse.vocabulary.is_place(target.type)
        ):
            pass
        case s.Pay(costs=((_, CounterRef(subject=Variable(type=Type(base=Base.PIECE)) as target)),)):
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
    return (
        "from"
        if isinstance(line, s.Command) and line.verb not in ("transform", "swap", "exchange")
        else "inside"
    )


def _is_only_a_form(discourse: Discourse, local: Local, rest: list[statements.Line]) -> bool:
    """ "turn it into a random unit"."""
    match rest:
        case [s.Command(verb="transform", operands=(_, form)), *later] if local.type.base is Base.DESIGN:
            return discourse.is_local(form, local) and local not in locals_read(*later)
    return False


def _is_swapped(discourse: Discourse, local: Local, rest: list[statements.Line]) -> bool:
    """ "swap a card in your hand with a card in the market"."""
    match rest:
        case [s.Choose(selection=other, is_blind=False), s.Command(verb="swap" | "exchange") as swap, *_]:
            is_apart = local not in locals_read(other) and is_short(discourse, other)
            return (
                is_apart
                and discourse.is_local(swap.operands[0], local)
                and discourse.is_local(swap.operands[1], other.local)
            )
        case [s.Command(verb="swap" | "exchange", operands=(first, second)), *_]:
            return isinstance(first, Variable) and discourse.is_local(second, local)
    return False


def _as_anyone(discourse: Discourse, selection: Selection, line: statements.Line) -> t.NounPhrase | None:
    """ "a card on an opponent’s table", where a player is only chosen for the next line to start from."""
    source, local = discourse.bare(selection.source), selection.local
    is_free = not (selection.where or selection.order or selection.filters or discourse.actor)
    if (
        local.type.base is not Base.PLAYER
        or not is_free
        or not selections.goes_without_saying(discourse, source)
    ):
        return None
    anyone = t.NounPhrase(t.Term("opponent" if discourse.operands(source, "opponents") else "player"), "a")
    match line:
        case s.ForEach(selection=others) if discourse.operands(others.source, "clockwise"):
            return (
                t.modify(anyone, t.adjunct("belonging", a=t.construct("your choice")))
                if local in locals_read(others)
                else None
            )
        case s.Choose(selection=piece) | s.Attempt(head=(s.Choose(selection=piece), *_), otherwise=()):
            if discourse.is_local(places.holder_in_play(discourse, piece.source), local):
                return anyone if local not in locals_read(piece.where) else None
            match discourse.operands(piece.source, "contents"):
                case (ZoneRef(zone=name, player=owner),) if discourse.is_local(owner, local):
                    return (
                        anyone
                        if discourse.nouns.zones[name].visible == "everyone"
                        and local not in locals_read(piece.where)
                        else None
                    )
    return None


def _without_needless_tests(discourse: Discourse, selection: Selection, line: s.Line) -> Selection:
    """One can only pay from a piece that has something, and only resolve an effect that it has."""

    def is_needed(test: Expr) -> bool:
        match line, discourse.operands(test, "greater"):
            case s.Pay(costs=((amount, counter),)), (held, zero) if discourse.figure(amount):
                return shape_of(held) != shape_of(counter) or discourse.figure(zero) != 0
            case s.DoEffect(field=name), _:
                return not (
                    isinstance(test, HasCode)
                    and test.field == name
                    and discourse.is_local(test.design, selection.local)
                )
        return True

    filters, tests = (
        tuple(filter(is_needed, conditions.conjuncts(*part)))
        for part in (selection.filters, [selection.where])
    )
    return replace(selection, filters=filters, where=all_of(tests))


def _is_only_to_act(discourse: Discourse, selection: Selection, rest: list[statements.Line]) -> bool:
    """ "An opponent of your choice discards a card", where nothing else is said about them."""
    line, local = rest[0], selection.local
    if not isinstance(line, s.As) or not discourse.is_local(line.player, local) or discourse.actor:
        return False
    is_one_order = len(line.body) == 1 and isinstance(
        line.body[0], statements.Simple | s.Attempt | s.ChooseSeveral
    )
    if len(line.body) == 2 and isinstance(several := line.body[0], s.ChooseSeveral):
        is_one_order = not several.body and isinstance(line.body[1], s.Command | s.Call)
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
    match discourse.operands(selection.where, "unequal"):
        case (own, Variable(local=other)) if (
            discourse.is_local(own, selection.local) and other in discourse.chosen
        ):
            if not at_random and discourse.figure(amount) == 1:
                return t.NounPhrase(t.Term("type"), "a", qualifiers=(t.adjunct("other"),))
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
