"""How a design scores, where that is written in a value or a rule and not on the design itself.

score: coins + 2 * (count of tower in table)  ->  At the end of the game, score 2 points for each Tower …
"""

from collections.abc import Iterator
from dataclasses import replace

from rulewright.model import expressions as e
from rulewright.model.game import SCORE
from rulewright.model.nouns import Design
from rulewright.model.rules import Value
from rulewright.model.types import Base
from rulewright.model.walk import walk
from rulewright.wording import tree as t
from rulewright.wording.planner import amounts, expressions, lasting, operations, uses
from rulewright.wording.planner.discourse import Discourse

_MOST_DESIGNS = 3  # a formula that names more is a general rule, which belongs in the reference


def plan_scoring(discourse: Discourse, design: Design) -> list[t.Step]:
    figures, steps = discourse.figures, list[t.Step]()
    discourse.on_card = True
    for value in figures.scoring.get(design.id, ()):
        with discourse.scope():
            steps += _plan_terms(discourse, design, value)
        rules = (each for each in value.modifiers if each.section == "rules" and each.lease is None)
        own = [each for each in rules if each.needs <= {*figures.setup.modules} and _is_about(design, each)]
        steps += lasting.plan_clauses(discourse, own)
    return [t.Passage(tuple(steps))] if steps else []


def plan_start(discourse: Discourse, design: Design) -> list[t.Step]:
    """That a card is in play from the start, which its own rules wouldn't tell."""
    zone = discourse.nouns.zones.get(design.starts_in or "")
    if zone is None or not (zone.in_play and zone.per_player and design.family == "card" and design.code):
        return []
    card = t.NounPhrase(t.Term("kinds.card"), "this")
    return [t.fact(card, "start in", t.Place("in", replace(expressions.as_named(zone), owner=t.YOU)))]


def _plan_terms(discourse: Discourse, design: Design, value: Value) -> Iterator[t.Step]:
    base = value.base_with({*discourse.figures.setup.modules})
    match value.parameters:
        case (piece,) if piece.type.base in (Base.PIECE, Base.DESIGN):
            if (own := _case_for(discourse, design, piece, base)) is not None:
                discourse.refer_as(piece, t.NounPhrase(t.Term(f"kinds.{design.family}"), "this"))
                worth = uses.plan_value_use(discourse, uses.general_use(value, value.parameters))
                yield t.fact(worth, "is", amounts.plan_formula(discourse, own))
        case ():
            for term, is_taken in operations.terms_of(discourse, base):
                if _is_about(design, term):
                    yield _plan_term(discourse, value, term, is_taken)


def _plan_term(discourse: Discourse, value: Value, term: e.Expr, is_taken: bool) -> t.Step:
    if value.id in discourse.figures.parts_of_score and (value.id == SCORE or not is_taken):
        points = amounts.plan_amount(discourse, term, t.NounPhrase(t.Term("point")))
        return t.construct("at the end", a=t.order(t.YOU, "lose" if is_taken else "score", points))
    whole = expressions.plan_phrase(discourse, uses.general_use(value, ()))
    return t.fact(whole, "change decrease" if is_taken else "includes", amounts.plan_formula(discourse, term))


def _case_for(discourse: Discourse, design: Design, piece: e.Local, formula: e.Expr) -> e.Expr | None:
    """`3`, from `if card is farm then 3 else …`."""
    while isinstance(formula, e.Conditional):
        match discourse.operands(formula.condition, "equal"):
            case (asked, e.Constant(value=name)) if discourse.is_local(asked, piece):
                if name == design.id:
                    return formula.then
                formula = formula.otherwise
            case _:
                return None
    return None


def _is_about(design: Design, code: object) -> bool:
    named = {n.value for n in walk(code) if isinstance(n, e.Constant) and n.type.base is Base.DESIGN}
    return design.id in named and len(named) <= _MOST_DESIGNS
