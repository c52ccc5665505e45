"""The verbs on pieces, with what they leave for later lines, and the refills that come before a line.

reveal top 2 of deck            refill deck for 2 pieces
move the rest to discards       let rest = top 2 of deck; reveal rest; …
"""

from collections.abc import Iterable, Iterator
from dataclasses import fields, replace

from rulewright.desugar import choices, core, events, together
from rulewright.desugar.building import (
    Lines,
    apply,
    compare,
    each_of,
    has_items,
    length,
    list_with,
    number,
    query,
    without_gaps,
)
from rulewright.desugar.context import Context
from rulewright.desugar.dice import desugar_roll
from rulewright.model import statements as said
from rulewright.model.building import all_of, is_something, truth, variable
from rulewright.model.expressions import Code, Expr, Local, Operation, Selection, ZoneRef
from rulewright.model.primitives import PRIMITIVES, Reveals
from rulewright.model.types import ZONE, Base
from rulewright.model.walk import locals_read, walk

_LATER_CODE = ("body", "then", "otherwise", "clauses", "until", "waivers")
_ENDS_OF_A_PILE = ("top", "top_few", "bottom", "bottom_few")
_ON_LISTS = {"move": "move_all", "move_under": "move_all_under"}


def desugar_command(context: Context, line: said.Command) -> list[core.Statement]:
    at, (subject, *others), lines = line.span, line.operands, Lines(line.span)
    if line.verb == "roll":
        return desugar_roll(context, line)
    if line.verb == "remove":
        return desugar_command(
            context, replace(line, verb="move", operands=(subject, ZoneRef(at, ZONE, "box", None)))
        )
    if line.verb == "swap":
        return together.desugar_swap(context, line)
    if line.verb == "exchange":
        exchange = events.desugar_exchange(context, subject, others[0], variable(at, line.actor))
        return [*exchange, *events.test_conditions(context, at)]
    if any(line.pronouns) or line.ordered_by:
        subject = lines.let("pieces", without_gaps(subject))
        others = [lines.once("place", each) for each in others]
        bind_pronouns(lines, line.pronouns, subject, subject)
    if line.ordered_by:
        subject = choices.put_in_order(lines, subject, line.ordered_by)
    if PRIMITIVES[line.verb].reveals is Reveals.AT_PLACE:
        if context.rests:
            subject = lines.let("moved", subject)
            others = [lines.once("place", each) for each in others]
            lines += leave_the_rest(context, subject)
        if context.parcels and together.is_passing(line):
            return [
                *lines,
                *together.set_aside(context.parcels, subject, others[0], variable(at, line.actor)),
            ]
        lines += _desugar_move(context, line, subject, others)
    else:
        given = zip((subject, *others), PRIMITIVES[line.verb].parameters, strict=True)
        operands = [list_with(each) if wanted.item and not each.type.item else each for each, wanted in given]
        lines.append(core.Command(at, line.verb, tuple(operands)))
    return [*lines, *events.test_conditions(context, at)]


def _desugar_move(
    context: Context, line: said.Command, moved: Expr, whither: list[Expr]
) -> list[core.Statement]:
    at, lines, actor = line.span, Lines(line.span), variable(line.span, line.actor)
    if moved.type.base is Base.PIECE:
        return events.desugar_move(context, core.Command(at, line.verb, (moved, *whither)), actor)
    if len(whither) == 1:
        return events.desugar_move(context, core.Command(at, _ON_LISTS[line.verb], (moved, *whither)), actor)
    selection, piece = each_of(lines.let("pieces", moved), "piece")  # each goes to the position by itself
    lines.for_each(
        selection, _desugar_move(context, line, piece, [lines.once("place", each) for each in whither])
    )
    return lines


def desugar_if_found(context: Context, line: said.IfFound, then: core.Block, otherwise: core.Block) -> Lines:
    lines, (subject, *others) = Lines(line.span), line.command.operands
    subject = lines.let("found", subject)
    lines += desugar_command(context, replace(line.command, operands=(subject, *others)))
    lines.when(
        has_items(without_gaps(subject)) if subject.type.item else is_something(subject), then, otherwise
    )
    return lines


def bind_pronouns(lines: Lines, pronouns: said.Pronouns, those: Expr, rest: Expr) -> None:
    lines.bind(pronouns.those, those)
    lines.bind(pronouns.rest, rest)
    lines.bind(pronouns.that_many, length(those))


def leave_the_rest(context: Context, dealt_with: Expr) -> Lines:
    """Takes a piece, or a list of pieces, out of each `the rest` in reach."""
    lines, type = Lines(dealt_with.span), dealt_with.type
    if (type.item or type).base is Base.PIECE:
        for rest in context.rests:
            lines.subtract(variable(lines.at, rest), dealt_with if type.item else list_with(dealt_with))
    return lines


def desugar_reveal_from(context: Context, line: said.RevealFrom) -> Lines:
    at, lines, step, showing, ending = line.span, *(Lines(line.span) for _ in range(4))
    zone = lines.once("zone", line.zone)
    most, count = (
        limit and lines.once(name, limit) for name, limit in (("most", line.most), ("count", line.count))
    )
    contents = apply("contents", zone)
    assert contents.type.item is not None
    shown, fitting = (lines.let_empty(name, contents.type.item) for name in ("shown", "fitting"))
    is_over = lines.let("is_over", truth(at, False))
    ending.set(is_over, truth(at, True))

    piece = variable(at, line.wanted.local if line.wanted else Local("piece", contents.type.item))
    unseen = apply("except", contents, shown)
    showing.bind(piece.local, query("last", each_of(unseen, "piece")[0]))
    showing.append(core.Command(at, "reveal", (list_with(piece),)))
    showing.add(shown, list_with(piece))
    fits = all_of([*line.wanted.filters, line.wanted.where]) if line.wanted else None
    showing.when(fits, [core.Update(at, "add", fitting, list_with(piece))])
    if most:
        showing[:] = [
            core.Offer(at, line.player, (core.Alternative(at, "", (), tuple(showing)),), True, tuple(ending))
        ]

    step += _call_refill(context, zone, compare(length(shown), "add", 1))
    step.when(has_items(unseen), showing, ending)
    limits = [
        limit and apply("less", length(found), limit) for found, limit in ((shown, most), (fitting, count))
    ]
    lines.repeat_while([apply("not", is_over), *limits], step)
    bind_pronouns(lines, line.pronouns, fitting, apply("except", shown, fitting) if line.wanted else shown)
    lines += events.test_conditions(context, at)
    return lines


# Refills


def refill_of(zone: str) -> str:
    """The routine that refills a zone. It takes how many pieces are wanted."""
    return f"{zone} runs short"


def refills_before(context: Context, *code: Code) -> list[core.Statement]:
    """For each `top` or `bottom` that these lines name, unless it depends on something that they bind."""
    if not context.game.refills:
        return []
    nodes = [node for part in code for node in _own_code(part)]
    lines: list[core.Statement] = []
    for node in nodes:
        if not isinstance(node, Operation) or node.operator not in _ENDS_OF_A_PILE:
            continue
        # A selection in its own amount, as in `top (count of …) of deck`, can be worked out ahead.
        if (_bound_in(nodes) - _bound_in(walk(node))).isdisjoint(locals_read(node)):
            wanted = node.operands[0] if len(node.operands) == 2 else number(node.span, 1)
            lines += _call_refill(context, node.operands[-1], wanted)
    return lines


def _bound_in(nodes: Iterable[Code]) -> set[Local]:
    return {node.local for node in nodes if isinstance(node, Selection | said.Let)}


def _own_code(node: object) -> Iterator[Code]:
    if isinstance(node, tuple):
        for part in node:
            yield from _own_code(part)
    elif isinstance(node, said.Line):
        yield node
        yield from _own_code(
            tuple(getattr(node, part.name) for part in fields(node) if part.name not in _LATER_CODE)
        )
    else:
        yield from walk(node)


def _call_refill(context: Context, zone: Expr, wanted: Expr) -> list[core.Statement]:
    if not isinstance(zone, ZoneRef) or all(refill.target != zone.zone for refill in context.game.refills):
        return []
    at = zone.span
    return [core.Call(at, refill_of(zone.zone), zone.player or events.first_player(at), (wanted,))]
