"""Lasting rules: values with their modifiers, and routines with their triggers.

increase income by 2        function value_income(player: player) -> number
(on the card `bonus`)        let result = 6
                                for this in copies_in_play(player, bonus):
                                    set result = add(result, 2)
                                return result
"""

from functools import partial

from rulewright.desugar.core import Clause, Exemption, Modifier, Routine, Timing, Trigger, Value
from rulewright.lower import expressions, selections, statements
from rulewright.lower.builder import Builder
from rulewright.lower.ir import Return, Variants
from rulewright.lower.simplifying import NO, STATE, YES, apply, conjunction, negation, number, text
from rulewright.lower.terms import Const, FieldOf, Named, Term, Var, Watched
from rulewright.model.expressions import Constant, FieldRef, ValueRef
from rulewright.model.game import ROOT_PHASE
from rulewright.model.types import TRUTH, Base

# The operation that makes each change, by the type of the value.
_ON_NUMBERS = {
    "multiply": "multiply",
    "divide": "divide",
    "increase": "add",
    "decrease": "subtract",
    "at_least": "max",
    "at_most": "min",
}
_ON_REGIONS = {"extend": "union", "exclude": "difference"}
_ON_LISTS = {"extend": "join", "exclude": "except"}
_CHANGES = {Base.NUMBER: _ON_NUMBERS, Base.LIST: _ON_LISTS}


def enter_clause(b: Builder, clause: Clause, selects_first: bool = False) -> None:
    """Steps into code that runs each time that the clause applies."""
    b.blame(clause.span, b.program.keys.of_code(clause))
    expressions.narrow_to(b, clause.guard)
    for selection in clause.scope:
        if selects_first:
            selections.loop_over_copy(b, selection)
        else:
            selections.loop_over(b, selection)
    expressions.narrow_to(b, clause.condition)
    for exemption in clause.unless:
        b.narrow(_is_not_exempt(b, exemption, expressions.lower_expr(b, exemption.applies)))


def lower_restriction(b: Builder, restriction: Clause) -> Term:
    """Whether a restriction forbids the move: a plain test, or a named predicate if it has a scope."""
    if restriction.scope:
        rule = b.site.rule
        search = partial(_return_whether_applies, clause=restriction)
        return b.outline(f"is_forbidden_by_{rule}", f"Whether {rule} forbids the move", search, TRUTH)
    applies: Term = YES
    for test in (restriction.guard, restriction.condition):
        if test is not None:
            applies = conjunction(applies, expressions.lower_after(b, applies, test))
    for exemption in restriction.unless:
        exempt = expressions.lower_after(b, applies, exemption.applies)
        applies = conjunction(applies, _is_not_exempt(b, exemption, exempt))
    return applies


def _return_whether_applies(b: Builder, clause: Clause) -> None:
    b.function.is_query = True
    with b:
        enter_clause(b, clause)
        b.leave(YES)
    b.leave(NO)


def _is_not_exempt(b: Builder, exemption: Exemption, applies: Term) -> Term:
    return negation(Watched("exempts", applies, text(b.program.keys.of_rule(exemption.rule))))


# Values


def lower_value_body(b: Builder, value: Value) -> None:
    if not value.of_field and not value.implied:
        b.note_fired()
    replacements = [each for each in value.modifiers if each.change == "replace" and not each.recency]
    others = [each for each in value.modifiers if each not in replacements]
    return_base = partial(_return_base, value=value, replacements=replacements)
    if not others:
        return_base(b)
        return
    start: Term
    if replacements:
        title = f"The value {value.id}, before it is modified"
        start = b.outline(f"base_{value.id}", title, return_base, value.type)
    else:
        start = _watch_step(value, b.program.cite_change(b.site, "base"), _lower_base(b, value))
    result = b.define(Var("result", value.type), start)
    latest = b.let("latest", number(0))
    may_be_reset = any(each.change == "replace" for each in others)
    for modifier in others:
        with b:
            enter_clause(b, modifier)
            if modifier.recency and modifier.change == "replace":
                recency = expressions.lower_expr(b, modifier.recency)
                b.narrow(apply("greater", recency, latest))
                b.assign(latest, recency)
            elif modifier.recency and may_be_reset:
                b.narrow(apply("at_least", expressions.lower_expr(b, modifier.recency), latest))
            _apply_modifier(b, value, modifier, result)
    b.leave(result)


def _lower_base(b: Builder, value: Value) -> Term:
    return expressions.lower_expr(b, value.base, value.type)


def _return_base(b: Builder, value: Value, replacements: list[Modifier]) -> None:
    """Returns what the first replacement that applies gives, or else the value's own base."""
    remark = b.program.cite_change(b.site, "base")
    shown = _base_if_harmless(b, value) if replacements else None
    for replacement in replacements:
        assert replacement.amount is not None
        with b:
            enter_clause(b, replacement)
            b.note_fired()
            if shown:
                b.note("step", text(value.id), remark, shown)
            watch = partial(_watch_step, value, b.program.cite_change(b.site, "replace"))
            b.leave(watch(expressions.lower_expr(b, replacement.amount, value.type)))
        if b.code and isinstance(b.code[-1], Return):  # it always applies
            return
    expressions.lower_result(b, value.base, value.type, partial(_watch_step, value, remark))


def _base_if_harmless(b: Builder, value: Value) -> Term | None:
    """A base that is replaced is only worked out, for "why?", if it is a constant or a field."""
    if isinstance(value.base, Constant | ValueRef | FieldRef):
        base = expressions.lower_lazily(b, value.base, value.type)
        if isinstance(base, Const | Named | FieldOf):
            return base
    return None


def _watch_step(value: Value, remark: Const, result: Term) -> Term:
    return Watched("step", result, text(value.id), remark)


def _apply_modifier(b: Builder, value: Value, modifier: Modifier, result: Var) -> None:
    b.note_fired()
    if modifier.change == "forbid":
        b.note("forbade", b.program.cite_reason(b.site))
        variants = Variants(b.site, fast=[Return(b.site, NO)])  # nothing undoes it, but a trace wants all
        b.add(variants)
        b.code = variants.traced
    if modifier.amount is None:
        b.assign(result, YES if modifier.change == "allow" else NO)
    elif modifier.change == "replace":
        b.assign(result, expressions.lower_expr(b, modifier.amount, value.type))
    else:
        op = (
            "divide_up" if modifier.rounds_up else _CHANGES.get(value.type.base, _ON_REGIONS)[modifier.change]
        )
        amount = expressions.lower_expr(b, modifier.amount, value.type)
        b.assign(result, apply(op, result, amount, type=value.type))
    b.note("step", text(value.id), b.program.cite_change(b.site, modifier.change), result)


# Routines


def lower_routine_body(b: Builder, routine: Routine) -> None:
    """A routine with its triggers. An action's head is complete by now."""
    if routine.role == "phase" and routine.id != ROOT_PHASE:
        whose = (b.variable_for(routine.player),) if routine.per_player else ()
        b.note("began", STATE, text(b.program.keys.name(b.site.rule)), *whose)
    statements.lower_block(b, routine.settling)
    recalls = {let.local: let for trigger in routine.triggers for let in trigger.recalls}
    statements.lower_block(b, tuple(recalls.values()))
    statements.lower_block(b, routine.opening)
    _run_triggers(b, routine, "before")
    statements.lower_block(b, routine.begun)
    timings = {trigger.timing for trigger in routine.triggers}
    may_leave = routine.body or "instead" in timings
    if may_leave and (routine.closing or "after" in timings):  # those run even if it stops early
        title = f"The {routine.role} {routine.id} itself"
        b.run_outlined(f"{routine.id}_itself", title, partial(_lower_own_body, routine=routine))
    else:
        _lower_own_body(b, routine)
    _run_triggers(b, routine, "after")
    statements.lower_block(b, routine.closing)


def _lower_own_body(b: Builder, routine: Routine) -> None:
    _run_triggers(b, routine, "instead")
    if routine.role != "event":
        b.note_fired()
    statements.lower_block(b, routine.body)


def _run_triggers(b: Builder, routine: Routine, timing: Timing) -> None:
    when = "instead of" if timing == "instead" else timing
    for trigger in routine.triggers:
        if trigger.timing != timing:
            continue
        with b:
            enter_clause(b, trigger, selects_first=True)
            for selection in trigger.scope:
                if selection.local.name == "this":
                    b.note("acting", text(b.site.rule), b.variable_for(selection.local))
            title = f"What {trigger.rule} does {when} {trigger.target}"
            body = partial(_lower_trigger_body, trigger=trigger)
            b.run_outlined(f"{trigger.rule}_{when}_{trigger.target}", title, body)
            statements.lower_block(b, trigger.closing)
            if timing == "instead":
                b.leave()


def _lower_trigger_body(b: Builder, trigger: Trigger) -> None:
    b.note_fired()
    statements.lower_block(b, trigger.body)
