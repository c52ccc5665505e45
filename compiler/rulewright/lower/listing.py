"""The functions that list the options of actions. Those that pick from one zone share a pass over it."""

from collections.abc import Sequence
from functools import partial

from rulewright.lower import expressions, queries, terms
from rulewright.lower.builder import Builder
from rulewright.lower.heads import Head
from rulewright.lower.ir import Function, Term, Var
from rulewright.model.expressions import Operation, Variable, ZoneRef
from rulewright.model.rules import Routine
from rulewright.model.statements import Choose
from rulewright.model.types import PIECE


def offer_actions(b: Builder, options: Term, actions: Sequence[Routine], mover: Term) -> None:
    groups: dict[str | Routine, list[Routine]] = {}
    for action in actions:
        groups.setdefault(_zone_picked_from(b, action) or action, []).append(action)
    for shared, group in groups.items():
        key = tuple(action.id for action in group)
        if key not in b.program.listings:
            b.program.listings[key] = _together(b, str(shared), group) if group[1:] else _alone(b, group[0])
        b.emit("do", terms.call(b.program.listings[key], options, mover))


def _zone_picked_from(b: Builder, action: Routine) -> str | None:
    """The mover's own zone, if the action starts with a piece there that only its design tells apart."""
    first = action.head[0] if action.head and action.guard is None else None
    if not isinstance(first, Choose) or not b.program.features.plain_pieces:
        return None
    match first.selection.source:
        case Operation(operator="contents", operands=(ZoneRef(zone=zone, player=Variable(local=owner)),)):
            is_in_sight = b.program.game.nouns.zones[zone].visible != "nobody"
            return zone if owner is action.player and is_in_sight else None
    return None


def _alone(b: Builder, action: Routine) -> Function:
    parts = b.program.action(action)
    options, player = Var("options", terms.OPTIONS), parts.take.parameters[0]

    def fill(inner: Builder) -> None:
        expressions.narrow(inner, action.guard)
        parts.head.offer(inner, options, parts.numbers, player)

    title = f"The options for the action {action.id}"
    return b.program.later(Function(f"offer_{action.id}", title, parts.take.site, (options, player)), fill)


def _together(b: Builder, zone: str, actions: Sequence[Routine]) -> Function:
    title = f"The options for the actions that pick from {zone}"
    parameters = Var("options", terms.OPTIONS), b.program.action(actions[0]).take.parameters[0]
    function = Function(f"offer_from_{zone}", title, b.site, parameters)
    return b.program.later(function, partial(_fill_together, actions))


def _fill_together(actions: Sequence[Routine], b: Builder) -> None:
    options, player = b.function.parameters
    heads = {b.program.action(action): Head(action.id, action.head) for action in actions}
    choices = [head.choices[0] for head in heads.values()]
    b.aliases = dict.fromkeys([action.player for action in actions], player)
    b.aliases |= dict.fromkeys([choice.local for choice in choices], Var("piece", PIECE))
    for parts, head in heads.items():
        with b:
            b.site = parts.take.site
            head.expect_pieces(b, parts.numbers)
    queries.enter(b, choices[0], queries.source(b, choices[0])[0], (), is_busy=True)
    for parts, head in heads.items():
        b.site = parts.take.site
        head.offer_piece(b, options, parts.numbers)
