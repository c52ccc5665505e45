from rulewright.model.expressions import Expr
from rulewright.model.rules import Value
from rulewright.wording import Words
from rulewright.wording import tree as t
from rulewright.wording.planner import Discourse, expressions
from rulewright.wording.realiser import Realiser


def phrase(words: Words, value: Value, part: Expr) -> str:
    discourse = Discourse(words._vocabulary, words._figures_for(value))
    for local in value.parameters:
        noun = discourse.vocabulary.noun_of(local)
        discourse.introduce(local, noun, t.NounPhrase(noun, "the"), is_familiar=True)
    discourse.name_numbers(value.parameters)
    return Realiser(words.lexicon).form(expressions.plan_phrase(discourse, part)).text
