"""Lasting rules: values with their modifiers, and routines with their triggers."""

from collections.abc import Callable
from functools import partial

from rulewright.lower import expressions, queries, statements, terms
from rulewright.lower.builder import Builder
from rulewright.lower.ir import Instruction, Term
from rulewright.model.rules import Clause, Modifier, Routine, Trigger, Value
from rulewright.model.types import TRUTH, Base

_ON_NUMBERS = {
    "multiply": "multiply",
    "increase": "add",
    "decrease": "subtract",
    "at_least": "max",
    "at_most": "min",
}
_ON_REGIONS = {"extend": "union", "exclude": "difference"}
_ON_LISTS = {"extend": "join", "exclude": "except"}


def enter(b: Builder, clause: Clause, selects_first: bool = False) -> None:
    """Steps into code that runs each time that the clause applies."""
    b.at(clause.span, b.program.keys.of_clause(clause))
    expressions.narrow(b, clause.guard)
    for selection in clause.scope:
        if selects_first:
            b.loop(b.var(selection.local), queries.selected(b, selection))
        else:
            queries.each(b, selection)
    expressions.narrow(b, clause.condition)
    for exemption in clause.unless:
        b.narrow(terms.negation(_exempts(b, exemption.rule, expressions.term(b, exemption.applies))))


def applies(b: Builder, clause: Clause) -> Term:
    if clause.scope:
        found = b.let("forbidden", terms.NO)
        with b:
            enter(b, clause)
            b.emit("set", terms.YES, found)
        return found
    result = terms.YES
    for test in (clause.guard, clause.condition):
        if test is not None:
            result = expressions.both(b, result, partial(expressions.term, b, test))
    for each in clause.unless:
        result = expressions.both(
            b,
            result,
            lambda e=each: terms.negation(_exempts(b, e.rule, expressions.term(b, e.applies))),  # type: ignore[misc]
        )
    return result


def _exempts(b: Builder, rule: str, condition: Term) -> Term:
    return Term("exempts", TRUTH, (condition,), b.program.keys.of_rule(rule))


def value_body(b: Builder, value: Value) -> None:
    if not value.of_field and not value.implied:
        b.fire(b.site.rule)
    replacements = [each for each in value.modifiers if each.change == "replace"]
    others = [each for each in value.modifiers if each.change != "replace"]
    if not others:
        _return_base(b, value, replacements)
        return
    if replacements:
        title = f"The value {value.id}, before it is modified"
        start = b.outline(
            f"base_{value.id}", title, lambda inner: _return_base(inner, value, replacements), value.type
        )
    else:
        start = _step(b, value, "base", expressions.term(b, value.base, value.type))
    result = b.let("result", start, value.type)
    for modifier in others:
        with b:
            enter(b, modifier)
            b.fire(b.site.rule)
            if modifier.change == "forbid":
                b.note("forbade", b.program.reason(b.site))
                variants = b.emit("traced")  # nothing undoes it, but a trace wants every reason
                variants.otherwise.append(Instruction("return", b.site, terms.NO))
                b.code = variants.body
            b.emit("set", _modified(b, result, modifier), result)
            b.note("step", terms.text(value.id), b.program.change(b.site, modifier.change), result)
    b.emit("return", result)


def _return_base(b: Builder, value: Value, replacements: list[Modifier]) -> None:
    code, base = b.aside(lambda: expressions.term(b, value.base, value.type))
    remark = b.program.change(b.site, "base")
    for replacement in replacements:
        assert replacement.amount is not None
        with b:
            enter(b, replacement)
            b.fire(b.site.rule)
            if not code and base.op in ("constant", "named", "field"):  # nothing can go wrong in showing it
                b.note("step", terms.text(value.id), remark, base)
            b.emit("return", _step(b, value, "replace", expressions.term(b, replacement.amount, value.type)))
    b.code += code
    b.emit("return", Term("step", value.type, (base, terms.text(value.id), remark)))


def _step(b: Builder, value: Value, change: str, result: Term) -> Term:
    return Term("step", value.type, (result, terms.text(value.id), b.program.change(b.site, change)))


def _modified(b: Builder, result: Term, modifier: Modifier) -> Term:
    if modifier.amount is None:
        return terms.YES if modifier.change == "allow" else terms.NO
    kind = result.type
    ops = _ON_NUMBERS if kind.base is Base.NUMBER else _ON_LISTS if kind.base is Base.LIST else _ON_REGIONS
    return Term(ops[modifier.change], kind, (result, expressions.term(b, modifier.amount, kind)))


def routine_body(b: Builder, routine: Routine) -> None:
    """A routine with its triggers. An action's head is complete by now."""
    if routine.role == "phase" and routine.id != "game":
        whose = (b.var(routine.player),) if routine.per_player else ()
        b.note("began", terms.STATE, terms.text(b.program.keys.name(b.site.rule)), *whose)
    timed = {
        timing: [t for t in routine.triggers if t.timing == timing]
        for timing in ("before", "instead", "after")
    }

    def itself(inner: Builder) -> None:
        for trigger in timed["instead"]:
            _run_trigger(inner, trigger, lambda: inner.emit("return"))
        inner.fire(inner.site.rule)
        statements.block(inner, routine.body)

    for trigger in routine.triggers:
        statements.block(b, trigger.recalls)
    for trigger in timed["before"]:
        _run_trigger(b, trigger)
    if timed["after"]:
        b.run_outlined(f"{routine.id}_itself", f"The {routine.role} {routine.id} itself", itself)
    else:
        itself(b)
    for trigger in timed["after"]:
        _run_trigger(b, trigger)


def _run_trigger(b: Builder, trigger: Trigger, then: Callable[[], object] | None = None) -> None:
    def body(inner: Builder) -> None:
        inner.fire(inner.site.rule)
        statements.block(inner, trigger.body)

    when = "instead of" if trigger.timing == "instead" else trigger.timing
    with b:
        enter(b, trigger, selects_first=True)
        b.run_outlined(
            f"{trigger.rule}_{when}_{trigger.target}",
            f"What {trigger.rule} does {when} {trigger.target}",
            body,
        )
        if then:
            then()
