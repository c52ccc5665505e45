"""Statements become instructions."""

from collections.abc import Callable
from typing import Any

from rulewright.lower import expressions, offers, queries, terms
from rulewright.lower.builder import Builder
from rulewright.lower.ir import Instruction, Term
from rulewright.model import statements as model
from rulewright.model.expressions import Expr, Variable
from rulewright.model.nouns import Counter
from rulewright.model.types import NUMBER, PIECE, REGION, Base
from rulewright.model.walk import locals_read


def block(b: Builder, statements: model.Block) -> None:
    with b:
        for statement in statements:
            b.at(statement.span)
            _LOWERINGS[statement.__class__](b, statement)
            if b.code and b.code[-1].op in ("return", "end"):
                return


def let(b: Builder, line: model.Let) -> None:
    b.emit("let", expressions.term(b, line.value, line.local.type), b.var(line.local))


def store(b: Builder, target: Term, value: Term) -> None:
    """Gives a counter a value that is within its limits."""
    held = target.args[0] if target.op == "keyed" else target
    if target.op == "keyed":  # such a mapping is never changed, so that clones can share it
        value = Term("with_key", held.type, (held, target.args[1], value))
    b.emit("set", value, held)
    if b.program.game.nouns.counters[held.data].shown:
        b.note("counted", terms.STATE, terms.text(held.data))


def _update(b: Builder, line: model.Update) -> None:
    ref = line.target
    amount = expressions.term(b, line.value, ref.type)
    target = b.var(ref.local) if isinstance(ref, Variable) else expressions.counter(b, ref)
    if line.how == "set":
        value = amount
    elif ref.type.base is Base.NUMBER:
        value = Term(line.how, NUMBER, (target, amount))
    else:
        ops = ("join", "except") if ref.type.base is Base.LIST else ("union", "difference")
        value = Term(ops[line.how == "subtract"], ref.type, (target, amount))
    if isinstance(ref, Variable):
        b.emit("set", value, target)
        return
    if ref.type.base is Base.NUMBER:
        value = _limited(value, line.how, amount, b.program.game.nouns.counters[ref.counter])
    store(b, target, value)


def _limited(value: Term, how: str, amount: Term, counter: Counter) -> Term:
    """Leaves out a limit that this change can't pass."""
    fixed = terms.number_in(amount)
    is_positive = terms.not_negative(amount) is amount
    if how == "set":
        may_fall = counter.min is not None and (
            fixed < counter.min if fixed is not None else not (is_positive and counter.min <= 0)
        )
        may_rise = counter.max is not None and (fixed is None or fixed > counter.max)
    else:
        may_fall, may_rise = not is_positive or how == "subtract", not is_positive or how == "add"
    if may_fall and counter.min is not None:
        value = Term("max", NUMBER, (terms.number(counter.min), value))
    if may_rise and counter.max is not None:
        value = Term("min", NUMBER, (terms.number(counter.max), value))
    return value


def _command(b: Builder, line: model.Command) -> None:
    verb, operands = line.verb, line.operands
    args = [expressions.term(b, operand) for operand in operands[:2]]
    if len(operands) == 3:
        b.do("move_at", *args, *_position(b, operands[2]))
    else:
        b.do(verb, *args)


def _position(b: Builder, at: Expr) -> tuple[Term, Term]:
    """A spot and a footprint."""
    given = expressions.term(b, at)
    return (terms.number(0), given) if at.type.is_region else (given, terms.constant(None, REGION))


def _create(b: Builder, line: model.Create) -> None:
    args = (expressions.term(b, line.design), expressions.term(b, line.place))
    position = () if line.at is None else _position(b, line.at)
    b.emit("let", Term("create", PIECE, (*args, *position)), b.var(line.local))


def _if(b: Builder, line: model.If) -> None:
    with b:
        if not line.otherwise:
            expressions.narrow(b, line.condition)
            block(b, line.then)
            return
        b.code, otherwise = b.branch(expressions.term(b, line.condition))
        block(b, line.then)
        b.code = otherwise
        block(b, line.otherwise)


def _for_each(b: Builder, line: model.ForEach) -> None:
    with b:
        b.loop(b.var(line.selection.local), queries.selected(b, line.selection))
        block(b, line.body)


def _repeat(b: Builder, line: model.Repeat) -> None:
    with b:
        b.code = b.emit("repeat", expressions.term(b, line.times)).body
        block(b, line.body)


def _while(b: Builder, line: model.While) -> None:
    with b:
        b.code = b.emit("loop").body
        condition = expressions.term(b, line.condition)
        if not terms.is_constant(condition, True):
            b.emit("if", terms.negation(condition)).body.append(Instruction("break", b.site))
        block(b, line.body)


def _as(b: Builder, line: model.As) -> None:
    player = b.var(line.local)
    player.is_sure = True
    b.emit("let", terms.known(expressions.term(b, line.player)), player)
    block(b, line.body)


def _call(b: Builder, line: model.Call) -> None:
    routine = b.program.game.routines[line.routine]
    given = zip(line.arguments, routine.parameters, strict=True)
    arguments = [expressions.term(b, argument, parameter.type) for argument, parameter in given]
    b.run(b.program.routine(routine), expressions.term(b, line.player), *arguments)


def _do_effect(b: Builder, line: model.DoEffect) -> None:
    dispatcher = b.program.scripts.dispatcher("do", line.field, None)
    piece = expressions.term(b, line.piece)
    if line.keywords:
        b.emit("let", piece, piece := b.var(line.local))
    b.run(dispatcher, expressions.term(b, line.player), piece)
    block(b, line.keywords)


def _pick(b: Builder, line: model.Pick) -> None:
    local = line.selection.local
    with b:
        items = queries.selected(b, line.selection)
        bounds = [terms.number_in(arg) for arg in items.args] if items.op == "range" else [None]
        if None not in bounds and bounds == sorted(bounds, key=lambda bound: bound or 0):
            otherwise: list[Instruction] = []
        else:
            items = b.named("items", items)
            b.code, otherwise = b.branch(terms.test("has_items", items))
        drawn = Term("random_item", local.type, (items,))
        draw = b.emit("let" if local in locals_read(line.body) else "do", drawn)
        if draw.op == "let":
            draw.target = b.var(local)
            b.note(
                "picked",
                terms.STATE,
                terms.text(local.name),
                Term("type", terms.VOID, data=local.type),
                b.var(local),
            )
        block(b, line.body)
        b.code = otherwise
        block(b, line.otherwise)


def _end_game(b: Builder, line: model.EndGame) -> None:
    b.function.pauses = True
    b.emit("end")


_LOWERINGS: dict[type, Callable[[Builder, Any], object]] = {
    model.Let: let,
    model.Update: _update,
    model.Command: _command,
    model.Create: _create,
    model.If: _if,
    model.ForEach: _for_each,
    model.Repeat: _repeat,
    model.While: _while,
    model.As: _as,
    model.Call: _call,
    model.DoEffect: _do_effect,
    model.Attempt: lambda b, line: offers.attempt(b, line),
    model.Offer: lambda b, line: offers.offer(b, line),
    model.TakeAction: lambda b, line: offers.take_action(b, line),
    model.Pick: _pick,
    model.Stop: lambda b, line: b.emit("return"),
    model.EndGame: _end_game,
}
