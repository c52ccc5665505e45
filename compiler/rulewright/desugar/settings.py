"""When a lasting line holds, apart from its condition: a guard, and loops over those who hold the line.

On a card, `after buy by opponent: gain 1 coin` becomes

    for each holder in players: for each this in play for holder, of this design: if opponent is not holder: …

Under a duration, it loops over the entries of that statement's ledger instead.
"""

from dataclasses import dataclass, field
from functools import reduce
from typing import assert_never

from rulewright.desugar.building import apply, each_of
from rulewright.desugar.context import Context
from rulewright.desugar.core import Let
from rulewright.diagnostics import Span
from rulewright.model import rules as said
from rulewright.model.building import (
    all_of,
    everyone,
    has_modules,
    is_something,
    modules_on,
    operation,
    variable,
)
from rulewright.model.expressions import (
    Conditional,
    Constant,
    Expr,
    ListOf,
    Local,
    Query,
    Selection,
    Variable,
)
from rulewright.model.primitives import PIECES, PLAYERS
from rulewright.model.statements import Lease
from rulewright.model.types import NUMBER, PIECE, PLAYER, TRUTH

Target = said.Value | said.Routine


@dataclass
class Setting:
    guards: list[Expr] = field(default_factory=list)
    scope: list[Selection] = field(default_factory=list)
    recalls: list[Let] = field(default_factory=list)
    # With a duration: the entry in hand, the tests that go before the line's own, and what it keeps.
    entry: Variable | None = None
    tests: list[Expr] = field(default_factory=list)
    kept: dict[Local, Expr] = field(default_factory=dict)


def setting_of(context: Context, line: said.Clause, target: Target) -> Setting:
    at, bearer = line.span, line.bearer
    personal = frozenset() if bearer else context.game.nouns.personal_modules(line.needs)
    setting = Setting(_guards_for(line, target, line.needs - personal - target.needs))
    if line.lease:
        _hold_for_a_while(context, setting, line, line.lease, target)
        return setting
    if bearer and isinstance(bearer.whereabouts, said.Anywhere):
        _hold_from_anywhere(setting, line, bearer, bearer.whereabouts.subjects, target.player)
        return setting
    player = variable(at, line.owner or target.player)
    has_them = has_modules(player, personal, at)
    if line.owner:
        setting.scope.append(Selection(at, line.owner, everyone(at), tuple(has_them)))
    else:
        setting.guards += has_them
    if bearer and not isinstance(bearer.whereabouts, said.Anywhere):
        filters = [bearer.test]
        if bearer.counts_once:
            filters.append(_counts_once(variable(at, bearer.this), player))
        source = _candidate_bearers(bearer.whereabouts, player)
        setting.scope.append(Selection(at, bearer.this, source, tuple(filters), bearer.in_force))
    return setting


def _hold_for_a_while(
    context: Context, setting: Setting, line: said.Clause, lease: Lease, target: Target
) -> None:
    at, ledger = line.span, context.books.ledger_of(lease, line.rule)
    selection, setting.entry = each_of(ledger.entries(at), "entry")
    is_deed = isinstance(target, said.Routine) and target.role != "phase"
    if isinstance(line, said.Trigger) and is_deed and (line.event is None or line.event.happening):
        # It doesn't fire for an action, a procedure or an event that had already begun.
        mark = context.books.entries_before
        setting.recalls.append(Let(at, mark, operation(at, NUMBER, "entries_made")))
        setting.tests.append(apply("at_most", setting.entry, variable(at, mark)))
    setting.scope.append(selection)
    setting.kept = context.books.kept_values(lease, ledger, setting.entry)
    if isinstance(line, said.Trigger | said.Requirement):  # a block that ran before may have ended it
        setting.tests.append(ledger.has(setting.entry))
    if line.owner is None and not (isinstance(target, said.Routine) and target.for_the_table):
        setting.tests.append(apply("equal", setting.kept[lease.player], variable(at, target.player)))


def _guards_for(line: said.Clause, target: Target, modules: frozenset[str]) -> list[Expr]:
    at, guards = line.span, []
    if line.singles_out and isinstance(target, said.Value) and target.piece:
        guards.append(is_something(variable(target.span, target.piece)))
    guards += modules_on(modules, at)
    for later in line.superseded_by:
        if is_superseded := all_of(modules_on(later, at)):
            guards.append(operation(at, TRUTH, "not", is_superseded))
    return guards


def _candidate_bearers(whereabouts: said.InPlay | said.Among, player: Expr) -> Expr:
    """The pieces among which those that bear a line are looked for."""
    if isinstance(whereabouts, said.Among):
        return reduce(_unite_lists, whereabouts.lists)
    at, host = player.span, Local("host", PIECE)
    in_play = operation(at, PIECES, "in_play", player)
    lying = operation(at, PIECES, "contents", variable(at, host))
    attached = Query(at, PIECES, "union", Selection(at, host, in_play), lying)
    match whereabouts.attached:
        case "never":
            return in_play
        case "also":
            return _unite_lists(in_play, attached)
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
    # A move or a change of a counter is already the event of the player that it took the card from.
    is_own_event = isinstance(line, said.Trigger) and line.event and not isinstance(line.event.happening, str)
    if isinstance(line, said.Trigger) and line.timing == "after" and not is_own_event:
        for subject, source in zip(subjects, sources, strict=True):
            piece, former = variable(at, subject.local), Local("former_holder", PLAYER)
            held = Conditional(at, PLAYER, is_something(piece), _holder_of(piece), Constant(at, PLAYER, None))
            setting.recalls.append(Let(at, former, held))
            is_its = operation(at, TRUTH, "contains", source, this)
            was_held = operation(at, TRUTH, "and", is_something(variable(at, former)), is_its)
            player = Conditional(at, PLAYER, was_held, variable(at, former), player)
    player = Conditional(at, PLAYER, is_something(_holder_of(this)), _holder_of(this), player)
    setting.scope.append(
        Selection(at, bearer.this, reduce(_unite_lists, sources), (is_something(this), bearer.test))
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
    return operation(at, TRUTH, "or", is_something(_holder_of(this)), is_first)


def _unite_lists(one: Expr, other: Expr) -> Expr:
    """The pieces of both lists, each once."""
    return operation(one.span, PIECES, "unite", one, other)


def _holder_of(piece: Expr) -> Expr:
    return operation(piece.span, PLAYER, "holder", piece)
