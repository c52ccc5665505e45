"""All the code of one entry, as steps: a design's script, a routine, a rule or a value."""

from rulewright.model.expressions import Constant, Expr, Query, ValueRef, Variable
from rulewright.model.nouns import Data, Design
from rulewright.model.rules import Routine, Rule, Script, Value
from rulewright.model.types import Base
from rulewright.model.walk import walk
from rulewright.wording.derived import amounts, claims, effects, lasting, named, operations, things
from rulewright.wording.derived.speaker import Speaker
from rulewright.wording.derived.steps import Step
from rulewright.wording.lexicon import ref_of

_MOST_TERMS = 3  # of a sum in one sentence


def of_script(speaker: Speaker, design: Design, script: Script) -> list[Step]:
    speaker.call(script.this, lasting.this(speaker, script.this))
    if script.formula is not None:
        speaker.own[script.this] = design.id
        if script.formula.type.base is Base.TRUTH:
            return [Step(claims.claim(speaker, script.formula))]
        return [Step(_formula(speaker, script.formula))]
    steps = effects.steps_of(speaker, (*script.head, *script.body))
    return steps + lasting.steps_of(speaker, script)


def of_routine(speaker: Speaker, routine: Routine) -> list[Step]:
    nouns = [speaker.noun_of(local) for local in routine.parameters]
    for local, noun in zip(routine.parameters, nouns, strict=True):
        if nouns.count(noun) > 1:  # "the first unit" and "the second unit"
            speaker.introduce(local, noun)
    speaker.name_numbers(routine.parameters)
    return effects.steps_of(speaker, (*routine.head, *routine.body))


def of_rule(speaker: Speaker, rule: Rule, number: Data = None) -> list[Step]:
    steps = []
    if ref_of(speaker.game, rule)[0] == "keywords":
        speaker.on_card, speaker.keyword = True, (rule.id, number)
        if routine := speaker.game.routines.get(rule.id):
            speaker.call(routine.parameters[0], lasting.this(speaker, routine.parameters[0]))
            steps = effects.steps_of(speaker, routine.body)
    return steps + lasting.steps_of(speaker, rule)


def of_value(speaker: Speaker, value: Value) -> list[Step]:
    for local in value.parameters:
        noun = speaker.noun_of(local)
        is_topic = local is value.parameters[0]
        speaker.introduce(local, noun, speaker.det("a", noun.form()), familiar=is_topic)
    speaker.name_numbers(value.parameters)
    player = Variable(value.span, value.player.type, value.player)
    arguments = tuple(Variable(value.span, local.type, local) for local in value.parameters)
    if value.type.base is Base.TRUTH:
        if isinstance(value.base, Constant):
            return []  # only its modifiers say anything
        fact = claims.claim(speaker, ValueRef(value.span, value.type, value.id, player, arguments))
        return [Step(speaker.say("provided", a=fact, b=claims.claim(speaker, value.base)))]
    subject = named.value_of(speaker, value, player, arguments)
    terms = operations.terms(speaker, value.base)
    queries = [term for term, _ in terms if any(isinstance(node, Query) for node in walk(term))]
    if len(terms) > _MOST_TERMS or len(queries) > 1:
        parts = tuple(_term(speaker, *term) for term in terms)
        return [Step(speaker.say("adds up", a=subject), under=parts)]
    return [Step(speaker.say("is", a=subject, b=things.thing(speaker, value.base)))]


def _term(speaker: Speaker, expr: Expr, is_taken: bool) -> Step:
    """One item in the list that a long sum is printed as."""
    text = _formula(speaker, expr)
    if is_taken and len(operations.terms(speaker, expr)) > 1:
        text = f"({text})"
    return Step(speaker.say("negate", a=text) if is_taken else text)


def _formula(speaker: Speaker, expr: Expr) -> str:
    rate = amounts.per_item(speaker, expr)
    return amounts.rate_of(speaker, *rate) if rate else things.thing(speaker, expr).text
