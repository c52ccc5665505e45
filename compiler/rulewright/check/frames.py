"""The setting of a lasting line: the names that it can use, and when and for whom it holds."""

import re
from dataclasses import dataclass, field, replace

from rulewright.check import builtins, references
from rulewright.check.descriptions import test
from rulewright.check.expressions import typed
from rulewright.check.hints import occurrences
from rulewright.check.scope import Mistake, Scope
from rulewright.check.selections import GENERIC
from rulewright.check.typing import all_of, conjuncts, design_of, fit, operation
from rulewright.check.verbs import turn_order
from rulewright.diagnostics import Span
from rulewright.link.linked import Draft
from rulewright.model.expressions import (
    Constant,
    Expr,
    Local,
    Operation,
    Selection,
    Variable,
    ZoneRef,
)
from rulewright.model.game import IN_FORCE
from rulewright.model.nouns import Design, Entry
from rulewright.model.rules import Routine, Value
from rulewright.model.statements import Choose, Let
from rulewright.model.types import NUMBER, PIECE, PLAYER, TRUTH, Base, Type, list_of
from rulewright.parse import Term

Target = Value | Routine


@dataclass(frozen=True, eq=False)
class Author:
    """The rule, design or keyword that lasting lines were written in."""

    entry: Entry
    needs: frozenset[str]
    carrier: Design | Draft | None = None  # the design or keyword whose pieces in play carry the lines
    superseded_by: tuple[frozenset[str], ...] = ()  # the modules of each later `change` to the effect


@dataclass
class Frame:
    """A clause in the making: its names, and when and for whom it holds."""

    scope: Scope
    guards: list[Expr] = field(default_factory=list)
    selections: list[Selection] = field(default_factory=list)
    tests: list[Expr] = field(default_factory=list)
    actor: Term | None = None  # the name for the player that the target is for


def open_frame(
    scope: Scope,
    author: Author,
    target: Target,
    names: list[Term],
    actor: Term | None,
    at: Span,
    *,
    for_all: bool,
) -> Frame:
    """Binds the target's parameters under the given names, then the author's own `player` and `this`."""
    frame = Frame(scope.inner())
    scope = frame.scope
    scope.bound["player"] = target.player
    if isinstance(target, Routine):
        _enter(scope, target)
    elif not names:
        scope.adopt(target.parameters)
    if len(names) == 1 and not target.parameters:  # `hand_size of rival`
        actor, names = names[0], []
    if names:
        builtins.check_count(target.id, len(target.parameters), len(names), at)
        for name, local in zip(names, target.parameters, strict=True):
            frame.tests += _name_parameter(scope, name, local)
    if actor:
        frame.actor, scope.bound[actor.text] = actor, target.player
    _add_holders(frame, author, target, at, anyone=for_all or (actor is not None and actor.text != "player"))
    return frame


def limit_actor(frame: Frame, target: Target) -> None:
    """`by opponent` leaves out the line's own player. No other name can limit a player."""
    actor, scope = frame.actor, frame.scope
    if actor is None:
        return
    nouns, word, at = scope.nouns, actor.text, actor.span
    if word in nouns.kinds or word in nouns.designs or (word in nouns.words and word != "opponent"):
        if occurrences(word, at.origin.text) < 2:
            message = f"This names the player that `{target.id}` is for, so it can't be `{word}`."
            raise Mistake(
                "wrong-type", message, at, f"Put a condition at the end instead: `if ... is {word}`."
            )
    elif word == "opponent" and not re.search(r"opponent is not player\b", at.origin.text):
        if scope.bound["player"] is target.player:
            hint = "Only a card or a player's module has opponents. Remove it to reach everyone."
            raise Mistake("no-player", "Whose opponent? This rule belongs to no player.", at, hint)
        other = Variable(at, PLAYER, target.player)
        frame.tests.append(operation(at, TRUTH, "unequal", other, scope.player(at)))


def close_frame(frame: Frame, condition: Term | None) -> Expr | None:
    """The whole condition. `if this is in hand` also says where a card works from."""
    written = conjuncts(typed(frame.scope, condition, TRUTH) if condition else None)
    for part in written if frame.selections else ():
        last = frame.selections[-1]
        match part:
            case Operation(operator="lies_in", operands=(Variable(local=last.local), ZoneRef() as zone)):
                held = operation(zone.span, list_of(PIECE), "contents", zone)
                frame.selections[-1] = Selection(last.span, last.local, held, last.filters, last.where)
    return all_of([*frame.tests, *written])


def _enter(scope: Scope, routine: Routine) -> None:
    """Binds its parameters and the names in its head."""
    if routine.role == "action" and scope.names.routines[routine.id].code is None:
        raise Mistake  # its effect was lost to a slip, and its names with it
    steps = [step for step in routine.head if isinstance(step, Choose | Let)]
    scope.adopt(routine.parameters)
    scope.adopt(step.local if isinstance(step, Let) else step.selection.local for step in steps)
    scope.bound.update(dict.fromkeys(scope.names.forgotten.get(routine.id, ())))
    scope.phase = routine.id if routine.role == "phase" else None


def _name_parameter(scope: Scope, name: Term, local: Local) -> list[Expr]:
    """Binds the name. One that describes the parameter, as `heat` does a card, also limits the line."""
    parameter = Variable(name.span, local.type, local)
    nouns, word, base = scope.nouns, name.text, local.type.base
    limit, known = None, []
    if base is Base.WORD and word != local.name:
        known = list(local.type.names or nouns.words)
        if word in known:
            constant = Constant(name.span, Type(Base.WORD, (word,)), word)
            return [operation(name.span, TRUTH, "equal", parameter, constant)]
    elif base in (Base.PIECE, Base.DESIGN) and word != local.name:
        known = [*nouns.kinds, *nouns.designs, *nouns.words]
        noun = scope.names.singular(word, known.__contains__) or word
        if local.type.names and all(noun in nouns.kinds[kind].lineage for kind in local.type.names):
            known = []
        else:
            limit = test(scope, parameter, replace(name, text=noun))
    is_mere_name = len(word) == 1 or word in GENERIC or word in scope.names.word_lists
    if known and not (limit or is_mere_name) and occurrences(word, name.span.origin.text) < 2:
        # It is never used again, so it was meant to limit the line.
        hint = f"To reach them all, write `{local.name}`."
        raise scope.names.unknown("kind, design or word", name.span, {*known, local.name} - {word}, hint)
    scope.bound[word] = local
    scope.introduced[word] = name.span
    return [limit] if limit else []


def _add_holders(frame: Frame, author: Author, target: Target, at: Span, *, anyone: bool) -> None:
    scope = frame.scope
    names = scope.names
    personal = set() if author.carrier else {m for m in author.needs if scope.nouns.modules[m].per_player}
    frame.guards += names.modules_on(author.needs - personal - target.needs, at)
    for later in author.superseded_by:
        if is_superseded := all_of(names.modules_on(later, at)):
            frame.guards.append(operation(at, TRUTH, "not", is_superseded))
    if anyone and (personal or author.carrier):
        by_seat = operation(at, list_of(PLAYER), "players")
        everyone = turn_order(scope, at) if isinstance(target, Routine) else by_seat
        holder = scope.bind("player", PLAYER)
        has_module = names.modules_on(personal, at, scope.player(at))
        frame.selections.append(Selection(at, holder, everyone, tuple(has_module)))
    else:
        frame.guards += names.modules_on(personal, at, scope.player(at))
    if author.carrier:
        frame.selections.append(_carriers(scope, author.carrier, target, at))


def _carriers(scope: Scope, carrier: Design | Draft, target: Target, at: Span) -> Selection:
    in_play = operation(at, list_of(PIECE), "in_play", scope.player(at))
    local = scope.bind("this", Type(Base.PIECE, (carrier.kind,)) if isinstance(carrier, Design) else PIECE)
    this = Variable(at, local.type, local)
    if isinstance(carrier, Design):
        design = Constant(at, Type(Base.DESIGN, (carrier.kind,)), carrier.id)
        carries = operation(at, TRUTH, "equal", design_of(this), design)
    else:
        carries = operation(at, TRUTH, "greater", bind_keyword(scope, carrier, this), Constant(at, NUMBER, 0))
    in_force = scope.names.drafted_values.get(IN_FORCE)
    if in_force is None or len(in_force.takes) != 1 or target.id == IN_FORCE:
        return Selection(at, local, in_play, (carries,))
    works = references.refer(scope.with_modules(in_force.entry.needs), in_force, at, [lambda _: this], at)
    return Selection(at, local, in_play, (carries,), fit(scope, works, TRUTH))


def bind_keyword(scope: Scope, keyword: Draft, this: Expr) -> Expr:
    """In a keyword's effect, its parameter is the number that this card has for it."""
    span = keyword.entry.span
    number = references.refer(scope, scope.nouns.fields[keyword.entry.id], span, [lambda _: this], span)
    scope.bound.update({name.text: number for name, _ in keyword.takes})
    return number
