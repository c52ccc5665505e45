"""The functions that list the options of actions. Those that pick from one zone share a pass over it.

function offer_from_hand(options: options, player: player)
    for piece in contents(zone hand[player]):
        (offer `play` for it, if that is allowed; then `discard`, and so on)
"""

from collections.abc import Sequence
from functools import partial

from rulewright.desugar.core import Choose, Routine
from rulewright.lower import selections
from rulewright.lower.builder import Builder
from rulewright.lower.expressions import narrow_to
from rulewright.lower.heads import Head
from rulewright.lower.ir import Do, Function
from rulewright.lower.ops import OPTIONS
from rulewright.lower.terms import Call, Term, Var
from rulewright.model.expressions import Operation, Variable, ZoneRef
from rulewright.model.types import PIECE


def offer_actions(b: Builder, options: Term, actions: Sequence[Routine], mover: Term) -> None:
    groups: dict[str | Routine, list[Routine]] = {}
    for action in actions:
        groups.setdefault(_zone_picked_from(b, action) or action, []).append(action)
    for shared, group in groups.items():
        key = tuple(action.id for action in group)
        if key not in b.program.listings:
            if len(group) > 1:
                b.program.listings[key] = _list_together(b, str(shared), group)
            else:
                b.program.listings[key] = _list_alone(b, group[0])
        b.add(Do(b.site, Call(b.program.listings[key], options, mover)))


def _zone_picked_from(b: Builder, action: Routine) -> str | None:
    """The mover's own zone, if the action starts with a piece there that only its design tells apart."""
    first = action.head[0] if action.head and action.guard is None else None
    if not isinstance(first, Choose) or not b.program.features.plain_pieces:
        return None
    match first.selection.source:
        case Operation(operator="contents", operands=(ZoneRef(zone=zone, player=Variable(local=owner)),)):
            is_in_sight = b.program.game.nouns.zones[zone].visible in ("everyone", "owner")
            return zone if owner is action.player and is_in_sight else None
        case _:
            return None


def _list_alone(b: Builder, action: Routine) -> Function:
    parts = b.program.lower_action(action)
    options, player = Var("options", OPTIONS), parts.take.parameters[0]

    def fill(inner: Builder) -> None:
        narrow_to(inner, action.guard)
        parts.head.offer(inner, options, parts.numbers, player)

    title = f"The options for the action {action.id}"
    return b.program.fill_later(
        Function(f"offer_{action.id}", title, parts.take.site, (options, player)), fill
    )


def _list_together(b: Builder, zone: str, actions: Sequence[Routine]) -> Function:
    title = f"The options for the actions that pick from {zone}"
    parameters = Var("options", OPTIONS), b.program.lower_action(actions[0]).take.parameters[0]
    function = Function(f"offer_from_{zone}", title, b.site, parameters)
    return b.program.fill_later(function, partial(_fill_together, actions))


def _fill_together(actions: Sequence[Routine], b: Builder) -> None:
    options, player = b.function.parameters
    heads = {b.program.lower_action(action): Head(action.id, action.head) for action in actions}
    choices = [head.choices[0] for head in heads.values()]
    b.aliases = dict.fromkeys([action.player for action in actions], player)
    b.aliases |= dict.fromkeys([choice.local for choice in choices], Var("piece", PIECE))
    for parts, head in heads.items():
        with b:
            b.site = parts.take.site
            head.expect_pieces(b, parts.numbers)
    zone = selections.Source(selections.lower_source(b, choices[0]).items, filters=())
    selections.loop_over_source(b, choices[0], zone, is_busy=True)
    for parts, head in heads.items():
        b.site = parts.take.site
        head.offer_piece(b, options, parts.numbers)
