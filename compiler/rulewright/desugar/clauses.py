"""Lasting lines as the core has them: a guard, loops over those who hold the line, and a condition.

On a card, `after buy by opponent: gain 1 coin` becomes

    for each holder in players: for each this in play for holder, of this design: if opponent is not holder: …
"""

from dataclasses import dataclass, field, replace
from functools import reduce
from typing import Any, assert_never

from rulewright.desugar import core
from rulewright.desugar.context import Context
from rulewright.desugar.core import Choose, Forbid, Head, Let, Step
from rulewright.desugar.expressions import desugar_expressions
from rulewright.desugar.statements import desugar_block
from rulewright.diagnostics import Span
from rulewright.model import rules as said
from rulewright.model import statements as said_statements
from rulewright.model.building import (
    all_of,
    has_modules,
    is_something,
    modules_on,
    operation,
    truth,
    variable,
)
from rulewright.model.expressions import Conditional, Constant, Expr, ListOf, Local, Query, Selection
from rulewright.model.primitives import PIECES, PLAYERS
from rulewright.model.types import NUMBER, PIECE, PLAYER, TRUTH
from rulewright.model.walk import locals_read

Target = said.Value | said.Routine


@dataclass
class Setting:
    """When a line holds, apart from its condition."""

    guards: list[Expr] = field(default_factory=list)
    scope: list[Selection] = field(default_factory=list)
    recalls: list[Let] = field(default_factory=list)


class Clauses:
    def __init__(self, context: Context) -> None:
        self._context = context

    def desugar_modifier(self, original: said.Modifier, target: Target) -> core.Modifier:
        line = desugar_expressions(original)
        common = self._common_parts(line, target, self._setting(line, target))
        return core.Modifier(**common, change=line.change, amount=line.amount)

    def desugar_trigger(self, original: said.Trigger, target: Target) -> core.Trigger:
        line = desugar_expressions(original)
        setting = self._setting(line, target)
        body = desugar_block(self._context.with_modules(line.needs), line.body)
        common = self._common_parts(line, target, setting)
        return core.Trigger(**common, timing=line.timing, body=body, recalls=tuple(setting.recalls))

    def _common_parts(self, line: said.Clause, target: Target, setting: Setting) -> dict[str, Any]:
        return {
            "span": line.span,
            "rule": line.rule,
            "target": line.target,
            "guard": all_of(setting.guards),
            "scope": tuple(setting.scope),
            "condition": line.condition,
            "unless": tuple(self._exemption(lifting, target) for lifting in line.unless),
        }

    def _exemption(self, lifting: said.Clause, target: Target) -> core.Exemption:
        setting, condition = self._setting(lifting, target), lifting.condition
        for selected in reversed(setting.scope):
            where = all_of([selected.where, condition])
            condition = Query(lifting.span, TRUTH, "any", replace(selected, where=where))
        applies = all_of([all_of(setting.guards), condition]) or truth(lifting.span, True)
        return core.Exemption(lifting.rule, applies)

    def _setting(self, line: said.Clause, target: Target) -> Setting:
        at, bearer = line.span, line.bearer
        personal = frozenset() if bearer else self._context.game.nouns.personal_modules(line.needs)
        setting = Setting(_guards(line, target, line.needs - personal - target.needs))
        if bearer and isinstance(bearer.whereabouts, said.Anywhere):
            _hold_from_anywhere(setting, line, bearer, bearer.whereabouts.subjects, target.player)
            return setting
        player = variable(at, line.owner or target.player)
        has_them = has_modules(player, personal, at)
        if line.owner:
            everyone = operation(at, PLAYERS, "players")
            setting.scope.append(Selection(at, line.owner, everyone, tuple(has_them)))
        else:
            setting.guards += has_them
        if bearer and not isinstance(bearer.whereabouts, said.Anywhere):
            filters = [bearer.test]
            if bearer.counts_once:
                filters.append(_counts_once(variable(at, bearer.this), player))
            source = _candidates(bearer.whereabouts, player)
            setting.scope.append(Selection(at, bearer.this, source, tuple(filters), bearer.in_force))
        return setting


def with_restrictions(head: said_statements.Head, restrictions: list[core.Modifier]) -> Head:
    """Each restriction goes right after the last step that it needs, so that hopeless options end early."""
    bound_by = {
        step.local if isinstance(step, Let) else step.selection.local: index + 1
        for index, step in enumerate(head)
        if isinstance(step, Let | Choose)
    }
    slots: list[list[Step]] = [[]]
    for step in head:
        slots.append([step])
    for restriction in restrictions:
        slot = max((bound_by.get(local, 0) for local in locals_read(restriction)), default=0)
        slots[slot].append(Forbid(restriction.span, restriction))
    return tuple(step for slot in slots for step in slot)


def _guards(line: said.Clause, target: Target, modules: frozenset[str]) -> list[Expr]:
    at, guards = line.span, []
    if line.singles_out and isinstance(target, said.Value) and target.piece:
        guards.append(is_something(variable(target.span, target.piece)))
    guards += modules_on(modules, at)
    for later in line.superseded_by:
        if is_superseded := all_of(modules_on(later, at)):
            guards.append(operation(at, TRUTH, "not", is_superseded))
    return guards


def _candidates(whereabouts: said.InPlay | said.Among, player: Expr) -> Expr:
    """The pieces among which those that bear a line are looked for."""
    if isinstance(whereabouts, said.Among):
        return reduce(_either, whereabouts.lists)
    at, host = player.span, Local("host", PIECE)
    in_play = operation(at, PIECES, "in_play", player)
    lying = operation(at, PIECES, "contents", variable(at, host))
    attached = Query(at, PIECES, "union", Selection(at, host, in_play), lying)
    match whereabouts.attached:
        case "never":
            return in_play
        case "also":
            return _either(in_play, attached)
        case "only":
            return attached
        case _:
            assert_never(whereabouts.attached)


def _hold_from_anywhere(
    setting: Setting, line: said.Clause, bearer: said.Bearer, subjects: tuple[said.Subject, ...], asker: Local
) -> None:
    """It acts for the card's holder, or else the one that the target took it from, or else whoever asks."""
    assert line.owner
    at, this = line.span, variable(line.span, bearer.this)
    sources = [_pieces_of(subject, at) for subject in subjects]
    player: Expr = variable(at, asker)
    if isinstance(line, said.Trigger) and line.timing == "after":
        for subject, source in zip(subjects, sources, strict=True):
            piece, former = variable(at, subject.local), Local("former_holder", PLAYER)
            held = Conditional(at, PLAYER, is_something(piece), _holder(piece), Constant(at, PLAYER, None))
            setting.recalls.append(Let(at, former, held))
            is_its = operation(at, TRUTH, "contains", source, this)
            was_held = operation(at, TRUTH, "and", is_something(variable(at, former)), is_its)
            player = Conditional(at, PLAYER, was_held, variable(at, former), player)
    player = Conditional(at, PLAYER, is_something(_holder(this)), _holder(this), player)
    setting.scope.append(
        Selection(at, bearer.this, reduce(_either, sources), (is_something(this), bearer.test))
    )
    setting.scope.append(Selection(at, line.owner, ListOf(at, PLAYERS, (player,)), (), bearer.in_force))


def _pieces_of(subject: said.Subject, at: Span) -> Expr:
    piece = variable(at, subject.local)
    if not subject.is_carrier:
        return ListOf(at, PIECES, (piece,))
    lying = operation(at, PIECES, "contents", piece)
    return Conditional(at, PIECES, is_something(piece), lying, ListOf(at, PIECES, ()))


def _counts_once(this: Expr, player: Expr) -> Expr:
    """Every player finds a card in a shared zone, so only the first one counts it."""
    at = this.span
    is_first = operation(at, TRUTH, "equal", operation(at, NUMBER, "seat", player), Constant(at, NUMBER, 1))
    return operation(at, TRUTH, "or", is_something(_holder(this)), is_first)


def _either(one: Expr, other: Expr) -> Expr:
    """The pieces of both lists, each once."""
    return operation(one.span, PIECES, "join", one, operation(one.span, PIECES, "except", other, one))


def _holder(piece: Expr) -> Expr:
    return operation(piece.span, PLAYER, "holder", piece)
