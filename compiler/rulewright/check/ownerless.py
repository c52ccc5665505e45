"""Code that runs for the whole table, and what in it would quietly fall to the first player."""

from collections.abc import Iterator, Mapping

from rulewright.check.scope import Mistake
from rulewright.diagnostics import Span
from rulewright.model.expressions import CounterRef, Local, Operation, ValueRef, Variable, ZoneRef
from rulewright.model.game import ROOT_PHASE, Game
from rulewright.model.rules import Clause, Routine, Script, Value
from rulewright.model.statements import Attempt, Call, Choose, DoEffect, Offer, TakeAction
from rulewright.model.walk import locals_read, walk

Personal = CounterRef | ZoneRef | Offer | TakeAction | Attempt | Operation
Owned = Routine | Value | Script


def phases_for_the_table(routines: Mapping[str, Routine]) -> frozenset[str]:
    """The phases that `game` reaches without having picked a player."""
    found = [ROOT_PHASE] if ROOT_PHASE in routines else []
    for name in found:
        calls = (
            use for use in _passed_on(routines[name].player, routines[name].body) if isinstance(use, Call)
        )
        found += [other for other in dict.fromkeys(call.routine for call in calls) if other not in found]
    return frozenset(name for name in found if routines[name].role == "phase")


def find_ownerless(game: Game, for_the_table: frozenset[str]) -> Iterator[Mistake]:
    """Errors: a phase for the table names a player's things, or asks for a decision."""
    for phase in (game.routines[name] for name in sorted(for_the_table)):
        part = next(_personal_parts(phase.player, phase.body), None)
        if isinstance(part, Operation):
            hint = "Say which player, or give the module's own phase `per: player`."
            yield _no_player("Who has the module?", phase, part.span, hint)
        elif part:
            is_thing = isinstance(part, CounterRef | ZoneRef)
            yield _no_player(f"Whose `{part.span.text}`?" if is_thing else "Who decides?", phase, part.span)


def find_done_for_nobody(game: Game, for_the_table: frozenset[str]) -> Iterator[Mistake]:
    """Warnings: the same by way of a trigger, a procedure, a value or a card."""
    used: dict[Owned, None] = {}
    for phase in (game.routines[name] for name in sorted(for_the_table) if game.nouns.max_players > 1):
        triggers = tuple((trigger.condition, trigger.body) for trigger in phase.triggers)
        if part := next(_personal_parts(phase.player, triggers), None):
            yield _no_player("Which player is meant?", phase, part.span)
        for use in _passed_on(phase.player, (phase.body, triggers)):
            reached = _reached(game, use, for_the_table)
            used |= dict.fromkeys(reached)
            if any(next(_personal_parts(each.player, _code(each)), None) for each in reached):
                question = f"Whose `{use.span.text}`?" if isinstance(use, ValueRef) else "Who does this?"
                yield _no_player(question, phase, use.span)
    if any(z.in_play and z.per_player for z in game.nouns.zones.values()) or game.nouns.modules:
        yield from (mistake for target in used for mistake in _lines_for_one_player(target))


def _lines_for_one_player(target: Owned) -> Iterator[Mistake]:
    clauses: tuple[Clause, ...] = ()
    if isinstance(target, Routine):
        clauses, fix = target.triggers, "by anyone"
    elif isinstance(target, Value) and not target.parameters:
        clauses, fix = target.modifiers, "of anyone"
    for clause in clauses:
        if target.player in locals_read(clause.guard, tuple(each.source for each in clause.scope[:1])):
            message = (
                f"This only holds for its own player, but `{clause.target}` is used for the whole table."
            )
            yield Mistake("no-player", message, clause.span, f"Write `{clause.target} {fix}`.")


def _no_player(question: str, phase: Routine, at: Span, hint: str = "") -> Mistake:
    message = f"{question} The phase `{phase.id}` runs once, for the whole table."
    other_way = "" if phase.id == ROOT_PHASE else ", or make it `per: player`"
    return Mistake("no-player", message, at, hint or f"Use `for each player:` or `as`{other_way}.")


def _reached(game: Game, use: Call | ValueRef | DoEffect, for_the_table: frozenset[str]) -> list[Owned]:
    """All the code that a use runs for the same player. Phases for the table answer for themselves."""
    found: dict[Owned, None] = {}
    pending = [use]
    for each in pending:
        for owned in _meant(game, each):
            if owned not in found and not (isinstance(owned, Routine) and owned.id in for_the_table):
                found[owned] = None
                pending += _passed_on(owned.player, _code(owned))
    return list(found)


def _meant(game: Game, use: Call | ValueRef | DoEffect) -> list[Owned]:
    if isinstance(use, Call):
        return [game.routines[use.routine]]
    if isinstance(use, ValueRef):
        return [game.values[use.value]]
    by_design = game.scripts.get(use.field, {})
    return [script for d in game.nouns.designs_of(use.piece.type.names) for script in by_design.get(d.id, ())]


def _code(owned: Owned) -> object:
    return owned.base if isinstance(owned, Value) else (owned.head, owned.body)


def _personal_parts(player: Local, code: object) -> Iterator[Personal]:
    """What the code has or decides for this player."""
    for node in walk(code):
        match node:
            case (
                CounterRef(subject=Variable(local=whose))
                | ZoneRef(player=Variable(local=whose))
                | Offer(player=Variable(local=whose))
                | TakeAction(player=Variable(local=whose))
                | Operation(operator="has_module", operands=(Variable(local=whose), _))
            ) if whose is player:
                yield node
            case Attempt(player=Variable(local=whose)) if whose is player and Choose in map(type, node.head):
                yield node


def _passed_on(player: Local, code: object) -> Iterator[Call | ValueRef | DoEffect]:
    for node in walk(code):
        if isinstance(node, Call | ValueRef | DoEffect) and getattr(node.player, "local", None) is player:
            yield node
