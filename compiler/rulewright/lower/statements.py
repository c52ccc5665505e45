"""Statements become instructions.

    gain 2 coins            set counter coins[player] = add(counter coins[player], 2)
    shuffle deck            do shuffle(zone deck)

A verb of the table of primitives needs nothing here: it becomes `do`, with its operands in order.
"""

from typing import assert_never

from rulewright.desugar import core
from rulewright.desugar.primitives import PRIMITIVES
from rulewright.lower import ir, offers, selections
from rulewright.lower.builder import Builder
from rulewright.lower.expressions import lower_counter, lower_expr, narrow_to
from rulewright.lower.ops import PAUSING
from rulewright.lower.simplifying import (
    STATE,
    apply,
    is_constant,
    is_never_negative,
    known,
    negation,
    number,
    number_in,
    text,
)
from rulewright.lower.terms import Apply, CounterOf, Term, TypeName
from rulewright.model.expressions import Constant, Expr, Variable
from rulewright.model.nouns import Counter
from rulewright.model.types import PLAYER, Base, Type
from rulewright.model.walk import locals_read

# The operation that adds or subtracts, by the type of the target.
_ON_REGIONS = {"add": "union", "subtract": "difference"}
_UPDATES = {
    Base.NUMBER: {"add": "add", "subtract": "subtract"},
    Base.LIST: {"add": "join", "subtract": "except"},
}


def lower_block(b: Builder, statements: core.Block) -> None:
    with b:
        for statement in statements:
            b.blame(statement.span)
            _lower_statement(b, statement)
            if ir.ends_function(b.code):
                return


def _lower_statement(b: Builder, line: core.Statement) -> None:
    match line:
        case core.Update():
            _lower_update(b, line)
        case core.Command():
            _lower_command(b, line)
        case core.If():
            _lower_if(b, line)
        case core.Call():
            _lower_call(b, line)
        case core.Let():
            lower_let(b, line)
        case core.Create():
            _lower_create(b, line)
        case core.ForEach():
            _lower_for_each(b, line)
        case core.Repeat():
            _lower_repeat(b, line)
        case core.While():
            _lower_while(b, line)
        case core.As():
            _lower_as(b, line)
        case core.DoEffect():
            _lower_do_effect(b, line)
        case core.Attempt():
            offers.lower_attempt(b, line)
        case core.Offer():
            offers.lower_offer(b, line)
        case core.TakeAction():
            offers.lower_take_action(b, line)
        case core.Pick():
            _lower_pick(b, line)
        case core.Stop():
            b.leave()
        case core.EndGame():
            b.function.pauses = True
            b.add(ir.EndGame(b.site))
        case _:
            assert_never(line)


def lower_let(b: Builder, line: core.Let) -> None:
    value = lower_expr(b, line.value, line.local.type)
    b.define(b.variable_for(line.local), value)


# Counters


def store_counter(b: Builder, target: CounterOf | Apply, value: Term) -> None:
    """Gives a counter, or one key of it, a value that is within its limits."""
    if isinstance(target, Apply):  # such a mapping is never changed, so that clones can share it
        held, key = target.args
        assert isinstance(held, CounterOf)
        target, value = held, apply("with_key", held, key, value, type=held.type)
    counter = b.program.game.nouns.counters[target.counter]
    if counter.is_secret:
        b.do(
            "hide_counter",
            text(counter.id),
            *target.args or [lower_expr(b, Constant(counter.span, PLAYER, None))],
        )
    b.assign(target, value)
    if counter.shown:
        b.note("counted", STATE, text(target.counter), text(b.site.rule))


def _lower_update(b: Builder, line: core.Update) -> None:
    ref = line.target
    amount = lower_expr(b, line.value, ref.type)
    if isinstance(ref, Variable):
        variable = b.variable_for(ref.local)
        b.assign(variable, _updated_value(variable, line.how, amount, ref.type))
        return
    target = lower_counter(b, ref)
    value = _updated_value(target, line.how, amount, ref.type)
    if ref.type.base is Base.NUMBER:
        value = _within_limits(value, line.how, amount, b.program.game.nouns.counters[ref.counter])
    store_counter(b, target, value)


def _updated_value(before: Term, how: str, amount: Term, kind: Type) -> Term:
    if how == "set":
        return amount
    return apply(_UPDATES.get(kind.base, _ON_REGIONS)[how], before, amount, type=kind)


def _within_limits(value: Term, how: str, amount: Term, counter: Counter) -> Term:
    """Leaves out a limit that this change can't pass."""
    if counter.min is not None and _may_fall_below(counter.min, how, amount):
        value = apply("max", number(counter.min), value)
    if counter.max is not None and _may_rise_above(counter.max, how, amount):
        value = apply("min", number(counter.max), value)
    return value


def _may_fall_below(limit: int, how: str, amount: Term) -> bool:
    if how != "set":
        return how == "subtract" or not is_never_negative(amount)
    fixed = number_in(amount)
    if fixed is not None:
        return fixed < limit
    return limit > 0 or not is_never_negative(amount)


def _may_rise_above(limit: int, how: str, amount: Term) -> bool:
    if how != "set":
        return how == "add" or not is_never_negative(amount)
    fixed = number_in(amount)
    return fixed is None or fixed > limit


# Pieces


def _lower_command(b: Builder, line: core.Command) -> None:
    args = [lower_expr(b, operand) for operand in line.operands]
    b.function.pauses |= line.verb in PAUSING
    is_positioned = len(args) > len(PRIMITIVES[line.verb].parameters)
    b.do(_op_with_position(line.verb, line.operands[-1]) if is_positioned else line.verb, *args)


def _lower_create(b: Builder, line: core.Create) -> None:
    design, place = lower_expr(b, line.design), lower_expr(b, line.place)
    if line.at is None:
        piece = apply("new_piece", design, place)
    else:
        piece = apply(_op_with_position("new_piece", line.at), design, place, lower_expr(b, line.at))
    b.define(b.variable_for(line.local), piece)


def _op_with_position(op: str, at: Expr) -> str:
    return f"{op}_to_cells" if at.type.is_region else f"{op}_to_spot"


# Control


def _lower_if(b: Builder, line: core.If) -> None:
    with b:
        if not line.otherwise:
            narrow_to(b, line.condition)
            lower_block(b, line.then)
            return
        b.code, otherwise = b.branch(lower_expr(b, line.condition))
        lower_block(b, line.then)
        b.code = otherwise
        lower_block(b, line.otherwise)


def _lower_for_each(b: Builder, line: core.ForEach) -> None:
    with b:
        b.loop(b.variable_for(line.selection.local), selections.lower_to_list(b, line.selection))
        lower_block(b, line.body)


def _lower_repeat(b: Builder, line: core.Repeat) -> None:
    loop = ir.Repeat(b.site, lower_expr(b, line.times))
    b.add(loop)
    with b:
        b.code = loop.body
        lower_block(b, line.body)


def _lower_while(b: Builder, line: core.While) -> None:
    loop = ir.Loop(b.site)
    b.add(loop)
    with b:
        b.code = loop.body
        condition = lower_expr(b, line.condition)
        if not is_constant(condition, True):
            b.add(ir.If(b.site, negation(condition), [ir.Break(b.site)]))
        lower_block(b, line.body)


def _lower_as(b: Builder, line: core.As) -> None:
    player = b.variable_for(line.local)
    player.is_sure, player.other_name = True, f"acting_{player.name}"
    b.define(player, known(lower_expr(b, line.player)))
    lower_block(b, line.body)


def _lower_call(b: Builder, line: core.Call) -> None:
    routine = b.program.game.routines[line.routine]
    given = zip(line.arguments, routine.parameters, strict=True)
    arguments = [lower_expr(b, argument, parameter.type) for argument, parameter in given]
    b.run(b.program.lower_routine(routine), lower_expr(b, line.player), *arguments)


def _lower_do_effect(b: Builder, line: core.DoEffect) -> None:
    dispatcher = b.program.scripts.dispatcher("do", line.field, None)
    pieces = [lower_expr(b, line.piece)]
    if line.field in b.program.features.copied_fields:
        pieces[0] = b.reusable("piece", pieces[0])
        pieces.append(known(lower_expr(b, line.this)) if line.this else pieces[0])
    b.run(dispatcher, lower_expr(b, line.player), *pieces)


# Chance


def _lower_pick(b: Builder, line: core.Pick) -> None:
    local = line.selection.local
    otherwise: ir.Code = []
    with b:
        items = selections.lower_to_list(b, line.selection)
        if _is_die(items):
            low, high = items.args
            draw = apply("random_below", high if is_constant(low, 1) else _count_from(low, high))
            picked = apply("add", low, draw)
        else:
            items = b.reusable("items", items)
            b.code, otherwise = b.branch(apply("has_items", items))
            draw = apply("random_below", apply("length", items))
            picked = apply("index", items, draw, type=local.type)
        if line.rolled:
            b.define(b.variable_for(local), picked)
            b.note("rolled", STATE, *(lower_expr(b, each) for each in line.rolled))
        elif local in locals_read(line.body):
            variable = b.define(b.variable_for(local), picked)
            if local not in b.program.features.secret_choices:
                b.note("picked", STATE, text(local.name), TypeName(local.type), variable)
        else:
            b.add(ir.Do(b.site, draw))
        lower_block(b, line.body)
        b.code = otherwise
        lower_block(b, line.otherwise)


def _is_die(items: Term) -> bool:
    """Whether it is a fixed run of numbers that isn't empty."""
    if not items.is_op("range"):
        return False
    low, high = map(number_in, items.args)
    return low is not None and high is not None and low <= high


def _count_from(low: Term, high: Term) -> Term:
    return apply("add", apply("subtract", high, low), number(1))
