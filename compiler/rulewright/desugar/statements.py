"""Statements as the core has them: `remove card` is a move to the box, and `gain` is an addition."""

from dataclasses import replace
from typing import Literal, assert_never

from rulewright.desugar import choices, core, durations, events, heads, outcomes, pieces, telling, together
from rulewright.desugar.building import (
    Lines,
    apply,
    each_of,
    has_items,
    number,
    query,
    without_gaps,
)
from rulewright.desugar.context import Context
from rulewright.desugar.expressions import has_code
from rulewright.desugar.ledgers import Ledger
from rulewright.desugar.phases import as_usual, desugar_do
from rulewright.model import statements as said
from rulewright.model.building import all_of, design_of, modules_on, operation, truth, variable
from rulewright.model.expressions import Constant, CounterRef, Expr, FieldRef, Selection, ValueRef
from rulewright.model.rules import Routine
from rulewright.model.types import NUMBER, PIECE, TRUTH, Base
from rulewright.model.walk import blocks_in

_UPDATES: dict[str, Literal["set", "add", "subtract"]] = {
    "gain": "add",
    "lose": "subtract",
    "set": "set",
    "add": "add",
    "subtract": "subtract",
}


def desugar_block(context: Context, block: said.Block) -> core.Block:
    """Its expressions are in the core already."""
    lines: list[core.Statement] = []
    for index, statement in enumerate(block):
        lines += pieces.refills_before(context, statement)
        lines += _desugar_statement(context, together.without_parcels(context, statement))
        context = _with_rest_of(context, statement)
        if context.has_left and _may_leave_loop(statement):
            if rest := desugar_block(context, block[index + 1 :]):
                lines.append(core.If(statement.span, apply("not", context.has_left), rest, ()))
            break
    return tuple(lines)


def desugar_governed(
    context: Context, head: core.Head, body: said.Block, player: Expr
) -> tuple[core.Head, core.Block]:
    """A head and the block that it governs."""
    head = tuple(together.without_parcels(context, step) for step in head)
    opening = tuple(together.without_parcels(context, line) for line in body[:1])
    head, between = heads.desugar_head(context, head, opening, player)
    return head, (*between, *desugar_block(context, body))


def _desugar_statement(context: Context, line: said.Statement) -> list[core.Statement]:
    def inner(block: said.Block) -> core.Block:
        return desugar_block(context, block)

    at = line.span
    match line:
        case said.Let() | said.Stop():
            return [line]
        case said.EndGame():
            return outcomes.desugar_ending(context, line)
        case said.LoseGame():
            return outcomes.desugar_loss(context, line)
        case said.Tell():
            return telling.desugar_tell(line)
        case said.Update():
            return _desugar_update(context, line)
        case said.Command():
            return pieces.desugar_command(context, line)
        case said.IfFound():
            after = _with_rest_of(context, line)
            then, otherwise = desugar_block(after, line.then), desugar_block(after, line.otherwise)
            return pieces.desugar_if_found(context, line, then, otherwise)
        case said.RevealFrom():
            return pieces.desugar_reveal_from(context, line)
        case said.Create():
            arrival = events.announce_creation(
                context, variable(at, line.local), line.place, variable(at, line.actor)
            )
            made = core.Create(at, line.local, line.design, line.place, line.at)
            return [made, *arrival, *events.test_conditions(context, at)]
        case said.Call():
            return _desugar_call(context, line)
        case said.AsUsual():
            return [core.Call(at, as_usual(line.routine), line.player, line.arguments)]
        case said.If():
            return [core.If(at, line.condition, inner(line.then), inner(line.otherwise))]
        case said.ForEach(at_once=True):
            return _act_at_once(context, line)
        case said.ForEach() | said.Repeat() | said.While():
            return _desugar_loop(context, line)
        case said.LeaveLoop():
            assert context.has_left is not None
            return [core.Update(at, "set", context.has_left, truth(at, True))]
        case said.As():
            return [core.As(at, line.local, line.player, inner(line.body))]
        case said.DoPhase():
            return desugar_do(context, line)
        case said.DoEffect() if line.as_piece:
            return _copy_effect(context, line, line.as_piece)
        case said.DoEffect():
            return _do_effect(context, line)
        case said.Attempt():
            head, body = desugar_governed(context, line.head, line.body, line.player)
            return [core.Attempt(at, line.player, head, body, inner(line.otherwise))]
        case said.Offer():
            return _desugar_offer(context, line)
        case said.TakeAction():
            offer = core.TakeAction(at, line.player, line.actions, line.optional, inner(line.otherwise))
            return durations.take_action(offer, [], inner(line.then))
        case said.DoAction():
            return durations.desugar_do_action(context, line, inner(line.then), inner(line.otherwise))
        case said.Pick():
            picked = pieces.leave_the_rest(context, variable(at, line.selection.local))
            return [core.Pick(at, line.selection, (*picked, *inner(line.body)), inner(line.otherwise))]
        case said.ChooseSeveral():
            return _choose_several(context, line)
        case said.Temporarily():
            return durations.desugar_duration(context, line)
        case said.Later():
            body = desugar_block(replace(context, rests=(), has_left=None, parcels=None), line.body)
            return durations.desugar_delay(context, line, body)
        case said.Reschedule():
            return [durations.desugar_reschedule(line)]
        case _:
            assert_never(line)


def _with_rest_of(context: Context, line: said.Statement) -> Context:
    """For the lines after one that may have left a `the rest`."""
    source = line.command if isinstance(line, said.IfFound) else line
    if not isinstance(source, said.Command | said.RevealFrom | said.ChooseSeveral):
        return context
    rest = source.pronouns.rest
    if rest is None or rest.type.item is None or rest.type.item.base is not Base.PIECE:
        return context
    return replace(context, rests=(*context.rests, rest))


def _desugar_update(context: Context, line: said.Update) -> list[core.Statement]:
    at, lines = line.span, Lines(line.span)
    update = core.Update(at, _UPDATES[line.verb], line.target, line.value)
    if not isinstance(line.target, CounterRef):
        return [update]
    that_many = line.pronouns.that_many
    lines.bind(that_many, number(at, 0))
    lines += events.desugar_change(
        context, update, variable(at, line.actor), variable(at, that_many) if that_many else None
    )
    return [*lines, *events.test_conditions(context, at)]


def _desugar_call(context: Context, line: said.Call) -> Lines:
    lines, arguments = Lines(line.span), list(line.arguments)
    if context.rests or line.several is not None:
        arguments = [
            lines.let("given", each) if each.type.item else lines.once("given", each) for each in arguments
        ]
        for argument in arguments:
            lines += pieces.leave_the_rest(context, argument)
    earlier = lines.let("earlier", apply("contents", line.fills)) if line.fills else None
    if line.several is None:
        lines.call(line.routine, line.player, *arguments)
    else:
        selection, arguments[line.several] = each_of(without_gaps(arguments[line.several]), "piece")
        lines.for_each(selection, [core.Call(line.span, line.routine, line.player, tuple(arguments))])
    if line.fills and earlier:
        new = lines.let("new", apply("except", apply("contents", line.fills), earlier))
        pieces.bind_pronouns(lines, line.pronouns, new, new)
    return lines


# Loops


def _desugar_loop(context: Context, line: said.ForEach | said.Repeat | said.While) -> Lines:
    at, lines, step = line.span, Lines(line.span), Lines(line.span)
    has_left = lines.let("has_left", truth(at, False)) if any(map(_may_leave_loop, line.body)) else None
    goes_on = has_left and apply("not", has_left)
    body = desugar_block(
        replace(context, has_left=has_left) if has_left or context.has_left else context, line.body
    )
    if isinstance(line, said.While):
        step.when(goes_on, pieces.refills_before(context, line))
        lines.repeat_while([goes_on, line.condition], [*body, *step])
        return lines
    step.when(goes_on, body)
    if isinstance(line, said.Repeat):
        lines.append(core.Repeat(at, line.times, tuple(step)))
    elif line.ordered_by:
        local = line.selection.local
        ordered = choices.put_in_order(lines, query("each", line.selection), line.ordered_by, local.name)
        lines.for_each(Selection(line.selection.span, local, ordered), step)
    else:
        lines.for_each(line.selection, step)
    return lines


def _act_at_once(context: Context, line: said.ForEach) -> Lines:
    lines = Lines(line.span)
    parcels = together.open_parcels(lines) if together.passes_pieces(line.body) else None
    lines += together.act_at_once(
        line, desugar_block(replace(context, has_left=None, parcels=parcels), line.body)
    )
    if parcels:
        lines += together.deliver(context, parcels, line.span)
    return lines


def _may_leave_loop(line: said.Line) -> bool:
    """Whether it can leave the loop that it stands in."""
    if isinstance(line, said.ForEach | said.Repeat | said.While):
        return False
    return isinstance(line, said.LeaveLoop) or any(
        _may_leave_loop(each) for block in blocks_in(line) for each in block
    )


# Decisions


def _desugar_offer(context: Context, line: said.Offer) -> list[core.Statement]:
    ways = tuple(
        core.Alternative(way.span, way.label, *desugar_governed(context, way.head, way.body, line.player))
        for way in line.alternatives
    )
    offer = core.Offer(line.span, line.player, ways, line.optional, desugar_block(context, line.otherwise))
    return [offer] if line.count == 1 else choices.offer_several_times(offer, line.count, context.has_left)


def _choose_several(context: Context, line: said.ChooseSeveral) -> Lines:
    several = choices.SeveralChoices(line)
    lines = several.lines
    lines += pieces.leave_the_rest(context, several.chosen)
    lines.bind(line.chosen, several.chosen)
    pieces.bind_pronouns(lines, line.pronouns, several.chosen, several.pool)
    body = desugar_block(_with_rest_of(context, line), line.body)
    lines.when(has_items(several.chosen), body, desugar_block(context, line.otherwise))
    return lines


# Effects


def _do_effect(context: Context, line: said.DoEffect) -> Lines:
    at, lines = line.span, Lines(line.span)
    keywords = context.game.keywords_after(line.field) if line.with_keywords else []
    is_awaited = events.is_effect_awaited(context, line.field)
    piece = lines.let("piece", line.piece, PIECE) if keywords or is_awaited else line.piece
    run = core.DoEffect(at, line.field, piece, line.player, line.as_piece)
    if is_awaited:
        call = core.Call(at, events.effect_run(line.field), line.player, (piece, line.as_piece or piece))
        lines.when(has_code(context.game, line.field, design_of(piece)), [call], [run])
    else:
        lines.append(run)
    lines += [_run_keyword(context, keyword, line.player, piece) for keyword in keywords]
    return lines


def _copy_effect(context: Context, line: said.DoEffect, copier: Expr) -> Lines:
    """Nothing happens if that piece is already copying this code, so two mimics come to an end."""
    at, lines, under_way = line.span, Lines(line.span), Ledger(f"{line.field} being copied")
    piece, copier = lines.let("piece", line.piece, PIECE), lines.let("copier", copier, PIECE)
    entry = (design_of(piece), copier)
    copying = _do_effect(context, replace(line, piece=piece, as_piece=copier))
    lines.when(
        apply("not", under_way.holds(at, entry)),
        [under_way.record(at, entry), *copying, under_way.strike_latest(at)],
    )
    return lines


def _run_keyword(context: Context, keyword: Routine, player: Expr, piece: Expr) -> core.Statement:
    at = piece.span
    number: Expr = FieldRef(keyword.span, NUMBER, keyword.id, design_of(piece), None)
    are_on: list[Expr] = []
    if keyword.id in context.game.values:  # some rule modifies it, and may take its module for granted
        number = ValueRef(keyword.span, NUMBER, keyword.id, player, (design_of(piece),), piece)
        are_on = modules_on(keyword.needs - context.on, at)
    has_it = all_of([*are_on, operation(at, TRUTH, "greater", number, Constant(at, NUMBER, 0))])
    assert has_it
    return core.If(at, has_it, (core.Call(at, keyword.id, player, (piece,)),), ())
