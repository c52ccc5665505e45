"""All the code of one entry, as steps: a design's script, a routine, a rule, a keyword or a value."""

from rulewright.model.building import variable
from rulewright.model.expressions import Constant, Expr, Query, Variable
from rulewright.model.nouns import Data
from rulewright.model.rules import Routine, Rule, Script, Value
from rulewright.model.statements import Attempt, Call, If, Require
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
    sentences,
    statements,
    uses,
)
from rulewright.wording.planner.discourse import Discourse, Referent

_MOST_TERMS = 3  # of a sum in one sentence


def plan_script(discourse: Discourse, script: Script) -> list[t.Step]:
    discourse.on_card = True
    discourse.refer_as_this(script.this)
    if script.formula is None:
        head, body = script.head, script.body
        discourse.last_line = body[-1] if body else None
        if head and isinstance(head[0], Require) and script.field not in discourse.figures.tried_fields:
            attempt = Attempt(script.span, variable(script.span, script.player), head[1:], body, ())
            body = (If(script.span, head[0].condition, (attempt,), ()),)  # it is only an "if"
            head = ()
        guards: list[Expr] = []
        while head and isinstance(head[0], Require):
            guards, head = guards + conditions.conjuncts(head[0].condition), head[1:]
        steps = sentences.in_flow(choices.plan_bargain(discourse, head, body))
        if guards:  # cards say what an ability does, and then when it can be used
            discourse.start_paragraph()
            with discourse.about(tuple(guards)):
                steps.append(t.construct("use only if", a=conditions.plan_all(discourse, guards)))
        return steps + lasting.plan_lasting(discourse, script)
    discourse.own[script.this] = script.design
    if script.formula.type.base is Base.TRUTH:
        return [conditions.plan_claim(discourse, script.formula)]
    return [amounts.plan_formula(discourse, script.formula)]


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
            is_sort = local.type.base is Base.DESIGN  # "Recruit X new unit"
            discourse.introduce(local, noun, t.NounPhrase(noun) if is_sort else t.NounPhrase(noun, "a"))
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
