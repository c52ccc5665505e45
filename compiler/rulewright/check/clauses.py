"""Checks lasting rules: modifiers, restrictions and triggers."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import cast

from rulewright.check import builtins, references
from rulewright.check.blocks import block
from rulewright.check.descriptions import noun_test
from rulewright.check.expressions import expression, scaled, typed
from rulewright.check.names import occurrences
from rulewright.check.scope import Mistake, Scope
from rulewright.check.typing import all_of, conjuncts, convert, describe, design_of, fit, operation
from rulewright.check.verbs import turn_order
from rulewright.diagnostics import Span, nearest
from rulewright.link.linked import Draft
from rulewright.model.expressions import (
    Constant,
    Expr,
    ListOf,
    Local,
    Operation,
    Selection,
    Variable,
    ZoneRef,
)
from rulewright.model.game import IN_FORCE
from rulewright.model.nouns import Design, Entry, Field
from rulewright.model.rules import Change, Clause, Modifier, Routine, Timing, Trigger, Value
from rulewright.model.statements import Choose, Let
from rulewright.model.types import NUMBER, PIECE, PLAYER, REGION, TRUTH, Base, Type, list_of
from rulewright.parse import Sentence, Term

Target = Value | Routine

_NUMBERS, _SETS, _TRUTHS = {Base.NUMBER}, {Base.REGION, Base.LIST}, {Base.TRUTH}
_CHANGES: dict[str, tuple[Change, set[Base] | None]] = {
    "replace": ("replace", None),
    "multiply_by": ("multiply", _NUMBERS),
    "increase": ("increase", _NUMBERS),
    "decrease": ("decrease", _NUMBERS),
    "limit_at_least": ("at_least", _NUMBERS),
    "limit_at_most": ("at_most", _NUMBERS),
    "extend": ("extend", _SETS),
    "exclude": ("exclude", _SETS),
    "limit_within": ("within", _SETS),
    "allow": ("allow", _TRUTHS),
    "forbid": ("forbid", _TRUTHS),
}


@dataclass(frozen=True, eq=False)
class Author:
    """The rule, design or keyword that lasting lines were written in."""

    entry: Entry
    needs: frozenset[str]
    carrier: Design | Draft | None = None  # the design or keyword whose pieces in play carry the lines
    superseded_by: tuple[frozenset[str], ...] = ()  # the modules of each later `change` to the effect


@dataclass(frozen=True)
class Targets:
    values: Mapping[str, Value]
    routines: Mapping[str, Routine]
    for_the_table: frozenset[str]  # the phases that act for no player in particular


@dataclass
class Frame:
    """A clause in the making: its names, and when and for whom it holds."""

    scope: Scope
    guards: list[Expr] = field(default_factory=list)
    selections: list[Selection] = field(default_factory=list)
    tests: list[Expr] = field(default_factory=list)


def target_of(term: Term) -> Term:
    """The name that a lasting line aims at."""
    aim = term[1] if term.form == "exclude" else term[0]
    return aim[0] if aim.form == "target" else aim


def check_clause(
    scope: Scope, targets: Targets, author: Author, sentence: Sentence
) -> tuple[Clause, list[Term]]:
    """The clause, and the names that it gives to its target's parameters."""
    term = sentence.term
    if sentence.optional:
        raise Mistake(
            "misplaced-line", "A lasting rule isn't optional.", term.span, "Put `may` in its block."
        )
    if term.form in _CHANGES:
        aim = term[1] if term.form == "exclude" else term[0]
        return _modifier(scope, targets, author, term, list(aim)[1:]), list(aim)[1:]
    return _trigger(scope, targets, author, sentence), []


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
    scope.adopt(target.parameters if isinstance(target, Routine) or not names else ())
    if isinstance(target, Routine):
        steps = [step for step in target.head if isinstance(step, Choose | Let)]
        scope.adopt(step.local if isinstance(step, Let) else step.selection.local for step in steps)
        scope.bound.update(dict.fromkeys(scope.names.forgotten.get(target.id, ())))
        scope.phase = target.id if target.role == "phase" else None
    if len(names) == 1 and not target.parameters:
        actor, names = names[0], []
    if names:
        builtins.check_count(target.id, len(target.parameters), len(names), at)
        for name, local in zip(names, target.parameters, strict=True):
            frame.tests += _name_parameter(scope, name, local)
    if actor:
        scope.bound[actor.text] = target.player
    _add_holders(frame, author, target, at, anyone=for_all or (actor is not None and actor.text != "player"))
    return frame


def close_frame(frame: Frame, condition: Term | None) -> Expr | None:
    """The whole condition. `if this is in hand` also says where a card works from."""
    written = conjuncts(typed(frame.scope, condition, TRUTH) if condition else None)
    for test in written if frame.selections else ():
        last = frame.selections[-1]
        match test:
            case Operation(operator="lies_in", operands=(Variable(local=last.local), ZoneRef() as zone)):
                held = operation(zone.span, list_of(PIECE), "contents", zone)
                frame.selections[-1] = Selection(last.span, last.local, held, last.filters, last.where)
    return all_of([*frame.tests, *written])


def _name_parameter(scope: Scope, name: Term, local: Local) -> list[Expr]:
    parameter = Variable(name.span, local.type, local)
    nouns, word = scope.nouns, name.text
    if local.type.base is Base.WORD and word != local.name and word in (local.type.names or nouns.words):
        return [
            operation(
                name.span, TRUTH, "equal", parameter, Constant(name.span, Type(Base.WORD, (word,)), word)
            )
        ]
    test = None
    if local.type.base in (Base.PIECE, Base.DESIGN):
        covers_all = bool(local.type.names) and all(word in nouns.kinds[k].lineage for k in local.type.names)
        test = None if covers_all or word == local.name else noun_test(scope, parameter, word, name)
    if test is None and word != local.name and occurrences(word, name.span.origin.text) < 2:
        # Neither the parameter's own name nor used again, so it was meant to limit the line.
        limits = local.type.names if local.type.base is Base.WORD else [*nouns.kinds, *nouns.designs]
        if word not in limits and nearest(word, [*limits, local.name]):
            raise scope.names.unknown("kind, design or word", name.span, [*limits, local.name])
    scope.bound[word] = local
    scope.introduced[word] = name.span
    return [test] if test else []


def _add_holders(frame: Frame, author: Author, target: Target, at: Span, *, anyone: bool) -> None:
    scope = frame.scope
    names = scope.names
    personal = set() if author.carrier else {m for m in author.needs if scope.nouns.modules[m].per_player}
    frame.guards += names.modules_on(author.needs - personal - target.needs, at)
    for later in author.superseded_by:
        frame.guards += [
            operation(at, TRUTH, "not", on) for on in [all_of(names.modules_on(later, at))] if on
        ]
    if anyone and (personal or author.carrier):
        everyone = (
            turn_order(scope, at)
            if isinstance(target, Routine)
            else operation(at, list_of(PLAYER), "players")
        )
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
    if in_force is None or target.id == IN_FORCE:
        return Selection(at, local, in_play, (carries,))
    works = references.refer(scope.with_modules(in_force.entry.needs), in_force, at, [lambda _: this], at)
    return Selection(at, local, in_play, (carries,), fit(scope, works, TRUTH))


def bind_keyword(scope: Scope, keyword: Draft, this: Expr) -> Expr:
    """In a keyword's effect, its parameter is the number that this card has for it."""
    span = keyword.entry.span
    number = references.refer(scope, scope.nouns.fields[keyword.entry.id], span, [lambda _: this], span)
    scope.bound.update({name.text: number for name, _ in keyword.takes})
    return number


def _modifier(scope: Scope, targets: Targets, author: Author, term: Term, names: list[Term]) -> Modifier:
    change, bases = _CHANGES[term.form]
    name = target_of(term)
    action = targets.routines.get(name.text) if change == "forbid" else None
    action = (
        action if action and action.role == "action" and not (names and name.text in targets.values) else None
    )
    target = action or _value(scope, targets, name)
    scope.use(
        scope.names.routines[target.id].entry
        if action
        else references.entry_of(scope.names.things[target.id]),
        name.span,
    )
    if isinstance(target, Value) and bases and target.type.base not in bases:
        verb = term.span.text.split()[0]
        raise Mistake(
            "wrong-type", f"`{name.text}` is {describe(target.type)}, which `{verb}` doesn't suit.", name.span
        )
    frame = open_frame(scope, author, target, names, None, term.span, for_all=False)
    amount = (
        _amount(frame.scope, term, target) if isinstance(target, Value) and bases is not _TRUTHS else None
    )
    condition = close_frame(frame, term.parts[-1])
    return Modifier(
        span=term.span,
        rule=author.entry.id,
        target=target.id,
        guard=all_of(frame.guards),
        scope=tuple(frame.selections),
        condition=condition,
        change=change,
        amount=amount,
    )


def _value(scope: Scope, targets: Targets, name: Term) -> Value:
    if value := targets.values.get(name.text):
        return value
    thing = scope.names.things.get(name.text)
    if isinstance(thing, Draft):
        raise Mistake
    if thing or name.text in targets.routines:
        hint = "`before`, `after` and `instead of` act on things that happen; `set` changes a counter."
        raise Mistake(
            "no-target", f"`{name.text}` isn't a value or a field that rules can modify.", name.span, hint
        )
    known = [n for n, t in scope.names.things.items() if isinstance(t, Draft | Field)]
    actions = [n for n, routine in targets.routines.items() if routine.role == "action"]
    raise scope.names.unknown("value, field or action", name.span, [*known, *actions])


def _amount(scope: Scope, term: Term, value: Value) -> Expr:
    written = term[0] if term.form == "exclude" else term[1]
    if written.form == "amount":
        return scaled(scope, written[0], written.parts[1])
    item = value.type.item
    if item and term.form != "replace" and item.base is not Base.LIST:
        found = expression(scope, written, item)
        if one := convert(scope, found, item):  # `extend guests with teacher`
            return ListOf(written.span, value.type, (one,))
    return typed(scope, written, REGION if value.type.is_region else value.type)


def _trigger(scope: Scope, targets: Targets, author: Author, sentence: Sentence) -> Trigger:
    term = sentence.term
    name, actor, written = term[0], term.parts[1], term.parts[2]
    target = targets.routines.get(name.text)
    if target is None or name.text not in scope.names.routines:
        raise scope.names.unknown("phase, action or procedure", name.span, scope.names.routines)
    scope.use(scope.names.routines[target.id].entry, name.span)
    frame = open_frame(
        scope, author, target, [], actor, term.span, for_all=target.id in targets.for_the_table
    )
    condition = None
    with scope.reporting():
        condition = close_frame(frame, written)
    return Trigger(
        span=term.span,
        rule=author.entry.id,
        target=target.id,
        guard=all_of(frame.guards),
        scope=tuple(frame.selections),
        condition=condition,
        timing=cast(Timing, term.form),
        body=block(frame.scope, sentence.block),
    )
