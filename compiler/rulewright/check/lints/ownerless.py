"""Code that runs for the whole table, and what in it would quietly fall to the first player.

In a phase without `per: player`, `gain 1 coin` doesn't say who gains it.
"""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from rulewright.check.calls import Use, callees_of, own_code, phase_needing_player, place_of_run, uses_for
from rulewright.check.errors import CheckError
from rulewright.diagnostics import Span
from rulewright.model.expressions import CounterRef, Expr, Local, Operation, Past, ValueRef, Variable, ZoneRef
from rulewright.model.game import ROOT_PHASE, Game
from rulewright.model.rules import Among, Clause, Routine, Script, Value
from rulewright.model.statements import (
    Attempt,
    Call,
    Choose,
    ChooseSeveral,
    Command,
    DoAction,
    DoEffect,
    DoPhase,
    EndGame,
    ForEach,
    Later,
    Line,
    LoseGame,
    Offer,
    Reschedule,
    RevealFrom,
    TakeAction,
    Temporarily,
)
from rulewright.model.walk import locals_read, walk

Owned = Routine | Value | Script


class PersonalPart(NamedTuple):
    """Something that code has or decides for a player."""

    question: str
    span: Span
    hint: str = ""


def phases_for_the_table(routines: Mapping[str, Routine]) -> frozenset[str]:
    """The phases that `game` reaches without having picked a player."""
    found = [ROOT_PHASE] if ROOT_PHASE in routines else []
    for name in found:
        for use in uses_for(routines[name].player, routines[name].body):
            if isinstance(use, Call | DoPhase):
                found += [callee.id for callee in callees_of(use, {}, routines) if callee.id not in found]
    return frozenset(name for name in found if routines[name].role == "phase")


def find_ownerless(game: Game, for_the_table: frozenset[str]) -> Iterator[CheckError]:
    """Errors: a phase for the table names a player's things, or asks for a decision."""
    for phase in (game.routines[name] for name in sorted(for_the_table)):
        if part := _first_personal_part(game, phase.player, phase.body):
            yield _no_player(part.question, phase, part.span, part.hint)


def find_done_for_nobody(game: Game, for_the_table: frozenset[str]) -> Iterator[CheckError]:
    """Warnings: the same by way of a trigger, a procedure, a value or a card."""
    if game.nouns.max_players == 1:
        return
    used: dict[Owned, None] = {}
    for phase in (game.routines[name] for name in sorted(for_the_table)):
        triggers = tuple((trigger.condition, trigger.body) for trigger in phase.triggers)
        if part := _first_personal_part(game, phase.player, triggers):
            yield _no_player("Which player is meant?", phase, part.span)
        for use in uses_for(phase.player, (phase.body, triggers)):
            reached = _code_run_by(game, use, for_the_table)
            used |= dict.fromkeys(reached)
            if any(_first_personal_part(game, each.player, _code_of(each)) for each in reached):
                question = f"Whose `{use.span.text}`?" if isinstance(use, ValueRef) else "Who does this?"
                yield _no_player(question, phase, use.span)
    if any(zone.in_play and zone.per_player for zone in game.nouns.zones.values()) or game.nouns.modules:
        for target in used:
            yield from _lines_for_one_player(game, target)


def _lines_for_one_player(game: Game, target: Owned) -> Iterator[CheckError]:
    clauses: tuple[Clause, ...] = ()
    if isinstance(target, Routine):
        clauses, fix = target.triggers, "by anyone"
    elif isinstance(target, Value) and not target.parameters:
        clauses, fix = target.modifiers, "of anyone"
    for clause in clauses:
        if _holds_for_asker_alone(game, clause, target.player):
            message = (
                f"This only holds for its own player, but `{clause.target}` is used for the whole table."
            )
            yield CheckError("no-player", message, clause.span, f"Write `{clause.target} {fix}`.")


def _holds_for_asker_alone(game: Game, clause: Clause, asker: Local) -> bool:
    if clause.owner:
        return False
    if clause.bearer is None:
        return bool(game.nouns.personal_modules(clause.needs))
    whereabouts = clause.bearer.whereabouts
    return not isinstance(whereabouts, Among) or asker in locals_read(whereabouts)


def _no_player(question: str, phase: Routine, at: Span, hint: str = "") -> CheckError:
    message = f"{question} The phase `{phase.id}` runs once, for the whole table."
    other_way = "" if phase.id == ROOT_PHASE else ", or make it `per: player`"
    return CheckError("no-player", message, at, hint or f"Use `for each player:` or `as`{other_way}.")


def _code_run_by(game: Game, use: Use, for_the_table: frozenset[str]) -> list[Owned]:
    """All the code that a use runs for the same player. Phases for the table answer for themselves."""
    found: dict[Owned, None] = {}
    pending = [use]
    for each in pending:
        for owned in _run_by(game, each):
            if owned not in found and not (isinstance(owned, Routine) and owned.id in for_the_table):
                found[owned] = None
                pending += uses_for(owned.player, _code_of(owned))
    return list(found)


def _run_by(game: Game, use: Use) -> list[Owned]:
    if not isinstance(use, DoEffect):
        return [*callees_of(use, game.values, game.routines)]
    by_design = game.scripts.get(use.field, {})
    designs = game.nouns.designs_of(use.piece.type.names)
    scripts = [script for design in designs for script in by_design.get(design.id, ())]
    return [*scripts, *game.keywords_after(use.field)]


def _code_of(owned: Owned) -> object:
    return (owned.head, owned.body) if isinstance(owned, Script) else own_code(owned)


def _first_personal_part(game: Game, player: Local, code: object) -> PersonalPart | None:
    no_module = "Say which player, or give the module's own phase `per: player`."
    for node in walk(code):
        match node:
            case Later() | Temporarily() if _is_kept_from(node, player):
                lines = node.body if isinstance(node, Later) else node.clauses
                if part := _first_personal_part(game, node.lease.player, lines):
                    return part
            case CounterRef(subject=Variable(local=whose)) | ZoneRef(player=Variable(local=whose)):
                if whose is player:
                    return PersonalPart(f"Whose `{node.span.text}`?", node.span)
            case Past(player=Variable(local=whose), whose="own" | "opponents"):
                if whose is player:
                    return PersonalPart("Whose history?", node.span, "Add `by anyone` or `of anyone`.")
            case LoseGame(player=Variable(local=whose)) | EndGame(winners=Variable(local=whose)):
                if whose is player and not game.nouns.is_one_team:
                    return PersonalPart("Who wins or loses?", node.span)
            case Reschedule(player=Variable(local=whose)):
                if whose is player and game.routines[node.phase].per_player:
                    return PersonalPart(f"Whose `{node.phase}`?", node.span)
            case Line() if isinstance(decider := _decider_of(node), Variable) and decider.local is player:
                return PersonalPart("Who decides?", node.span)
            case Operation(operator="has_module", operands=(Variable(local=whose), _)):
                if whose is player:
                    return PersonalPart("Who has the module?", node.span, no_module)
            case DoPhase(player=Variable(local=whose)):
                if whose is player and (phase := phase_needing_player(node, game.routines, game.nouns)):
                    return PersonalPart("Who has the module?", place_of_run(node, phase), no_module)
    return None


def _is_kept_from(line: Later | Temporarily, player: Local) -> bool:
    return player in locals_read(line.kept[0])


def _decider_of(line: Line) -> Expr | None:
    """The player whom this very line asks."""
    match line:
        case Offer() | TakeAction() | DoAction() | ChooseSeveral(at_random=False):
            return line.player
        case Attempt() if Choose in map(type, line.head):
            return line.player
        case RevealFrom() if line.most:
            return line.player
        case Command() | ForEach():
            return line.ordered_by
    return None
