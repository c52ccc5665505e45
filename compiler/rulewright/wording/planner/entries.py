"""All the code of one entry, as steps: a design's script, a routine, a rule, a keyword or a value."""

from dataclasses import replace

from rulewright.model.building import variable
from rulewright.model.expressions import Constant, Expr, Query, Variable, ZoneRef
from rulewright.model.nouns import Data
from rulewright.model.rules import Routine, Rule, Script, Trigger, Value
from rulewright.model.statements import Attempt, Call, Choose, DoEffect, Head, If, Require
from rulewright.model.types import Base
from rulewright.model.walk import walk
from rulewright.wording import tree as t
from rulewright.wording.planner import (
    amounts,
    choices,
    conditions,
    expressions,
    lasting,
    operations,
    recasting,
    sentences,
    statements,
    uses,
)
from rulewright.wording.planner.discourse import Discourse, Referent
from rulewright.wording.planner.vocabulary import Vocabulary

_MOST_TERMS = 3  # of a sum in one sentence


def plan_script(discourse: Discourse, script: Script) -> list[t.Step]:
    discourse.on_card, discourse.is_under_heading = True, not script.body and script.field != "effect"
    discourse.refer_as_this(script.this)
    if script.formula is None:
        head, body = script.head, script.body
        discourse.last_line = body[-1] if body else None
        is_tried = script.field in discourse.figures.tried_fields
        if head and isinstance(head[0], Require) and not is_tried:
            attempt = Attempt(script.span, variable(script.span, script.player), head[1:], body, ())
            body = (If(script.span, head[0].condition, (attempt,), ()),)  # it is only an "if"
            head = ()
        guards: list[Expr] = []
        while head and isinstance(head[0], Require):
            guards, head = guards + conditions.conjuncts(head[0].condition), head[1:]
        steps = sentences.in_flow(
            choices.plan_bargain(discourse, head, body, is_sure=is_tried or _takes_nothing(discourse, head))
        )
        if guards:  # cards say what an ability does, and then when it can be used
            discourse.start_paragraph()
            with discourse.about(tuple(guards)):
                steps.append(t.construct("use only if", a=conditions.plan_all(discourse, guards)))
        return steps + lasting.plan_lasting(discourse, script)
    discourse.own[script.this] = script.design
    if script.formula.type.base is Base.TRUTH:
        return [conditions.plan_claim(discourse, script.formula)]
    return [amounts.plan_formula(discourse, script.formula)]


def _takes_nothing(discourse: Discourse, head: Head) -> bool:
    """Whether it only points at players or pieces in play. Any other choice may be a price."""
    chosen = [line.selection for line in head if isinstance(line, Choose)]
    zones = (node for each in chosen for node in walk(each.source) if isinstance(node, ZoneRef))
    are_pieces = all(each.local.type.base in (Base.PIECE, Base.PLAYER) for each in chosen)
    return are_pieces and all(discourse.nouns.zones[each.zone].in_play for each in zones)


def split_condition(steps: list[t.Step]) -> tuple[t.Node | None, list[t.Step]]:
    """When an effect can be used, and its other steps."""
    for step in steps:
        match step:
            case t.Construction("use only if", ((_, condition),)) if len(steps) > 1:
                return condition, [each for each in steps if each is not step]
    return None, steps


def with_cues_placed(vocabulary: Vocabulary, scripts: dict[str, Script]) -> dict[str, Script]:
    """A card's scripts by field, after a trigger that only sets off another of them has moved there.

    The pack asks for that with a procedure whose whole phrase is in square brackets.
    """
    effect = scripts.get("effect")
    for cue in effect.clauses if effect else ():
        match cue:
            case Trigger(body=(Call() as call,)) if vocabulary.is_understood(call):
                fields = {
                    line.field
                    for line in walk(vocabulary.game.routines[call.routine].body)
                    if isinstance(line, DoEffect)
                }
            case _:
                continue
        if effect and len(fields) == 1 and (run := scripts.get(field := fields.pop())) and not run.clauses:
            lines = Attempt(run.span, variable(run.span, run.player), run.head, run.body, ())
            others = tuple(each for each in effect.clauses if each is not cue)
            cued = replace(cue, body=(lines,) if run.head else run.body)
            cued = recasting.renamed(cued, run.this, variable(run.span, effect.this))
            moved = replace(run, this=effect.this, head=(), body=(), clauses=(cued,))
            return scripts | {"effect": replace(effect, clauses=others), field: moved}
    return scripts


def plan_routine(discourse: Discourse, routine: Routine) -> list[t.Step]:
    discourse.routine = routine
    nouns = [discourse.vocabulary.noun_of(local) for local in routine.parameters]
    for local, noun in zip(routine.parameters, nouns, strict=True):
        if nouns.count(noun) > 1:  # "the first unit" and "the second unit"
            discourse.introduce(local, noun)
        elif local.type.base is Base.PLAYER:  # or else it would be taken for the reader
            discourse.introduce(local, noun, t.NounPhrase(noun, "that"))
        elif local.type.base is Base.PIECE:  # it keeps its article until another of its kind turns up
            discourse.referents[local] = Referent(t.NounPhrase(noun, "the"), noun=noun)
    discourse.name_numbers(routine.parameters)
    return statements.plan_block(discourse, (*routine.head, *routine.body))


def plan_usage(discourse: Discourse, procedure: Routine) -> list[t.Step]:
    """How other rules call on it: "Deal X damage to a character"."""
    for local in procedure.parameters:
        if local.type.base is not Base.NUMBER:
            noun = discourse.vocabulary.noun_of(local)
            discourse.introduce(local, noun, t.NounPhrase(noun, "a"))
    discourse.name_numbers(procedure.parameters)
    at = procedure.span
    player, *arguments = (Variable(at, each.type, each) for each in (procedure.player, *procedure.parameters))
    return statements.plan_block(discourse, (Call(at, procedure.id, player, tuple(arguments)),))


def plan_rule(discourse: Discourse, rule: Rule) -> list[t.Step]:
    return lasting.plan_lasting(discourse, rule)


def plan_keyword(discourse: Discourse, keyword: Rule, number: Data = None) -> list[t.Step]:
    """Without the number that a card has for it, that is X."""
    discourse.on_card, discourse.keyword = True, (keyword.id, number)
    steps = []
    if routine := discourse.game.routines.get(keyword.id):
        discourse.refer_as_this(routine.parameters[0])
        steps = statements.plan_block(discourse, routine.body)
    return steps + lasting.plan_lasting(discourse, keyword)


def plan_value(discourse: Discourse, value: Value) -> list[t.Step]:
    for local in value.parameters:
        noun = discourse.vocabulary.noun_of(local)
        discourse.introduce(local, noun, t.NounPhrase(noun, "a"), is_familiar=local is value.parameters[0])
    discourse.name_numbers(value.parameters)
    use, base = uses.general_use(value, value.parameters), value.base_with({*discourse.figures.setup.modules})
    if value.type.base is Base.TRUTH:
        if isinstance(base, Constant):
            return []  # only its modifiers say anything
        return [t.Conditional(conditions.plan_claim(discourse, use), conditions.plan_claim(discourse, base))]
    subject, terms = uses.plan_value_use(discourse, use), operations.terms_of(discourse, base)
    queries = [term for term, _ in terms if any(isinstance(node, Query) for node in walk(term))]
    if len(terms) > _MOST_TERMS or len(queries) > 1:
        return [t.Listing(t.fact(subject, "adds up"), tuple(_plan_term(discourse, *term) for term in terms))]
    return [t.fact(subject, "is", expressions.plan_phrase(discourse, base))]


def plan_part(discourse: Discourse, value: Value, part: Expr) -> t.Phrase:
    """Some of a value's formula on its own, in which each parameter is "the building"."""
    discourse.name_numbers(value.parameters)
    return expressions.plan_phrase(discourse, part)


def _plan_term(discourse: Discourse, expr: Expr, is_taken: bool) -> t.Phrase:
    """One item in the list that a long sum is printed as."""
    phrase = amounts.plan_formula(discourse, expr)
    if not is_taken:
        return phrase
    if len(operations.terms_of(discourse, expr)) > 1:
        phrase = t.construct("brackets", n=phrase)
    return t.construct("negate", a=phrase)
