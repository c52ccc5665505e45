"""Built-in operations as noun phrases: "the top card of the deck", "the cells in or next to that tile"."""

from rulewright.model.expressions import Conditional, Expr, Operation, Query
from rulewright.model.types import Base
from rulewright.wording.derived import amounts, selections, things
from rulewright.wording.derived.speaker import Speaker
from rulewright.wording.languages.grammar import Phrase

_TIGHTNESS = {"add": 1, "subtract": 1, "multiply": 2, "divide": 2, "remainder": 2}
_TIGHTNESS |= {"union": 1, "difference": 1, "intersection": 2}
_ATTRIBUTES = ("opponents", "seat", "spot", "holder", "footprint")
_PILES = ("top", "top_few", "contents", "pieces", "designs", "in_play")


def chain(speaker: Speaker, expr: Expr, operator: str) -> list[Expr]:
    """`a`, `b` and `c` from `a with b with c`; any other expression is a chain of one."""
    parts = things.operands(speaker.resolved(expr), operator)
    return [*chain(speaker, parts[0], operator), parts[1]] if parts else [expr]


def operation(speaker: Speaker, expr: Operation) -> Phrase:
    operator, parts = expr.operator, expr.operands
    if counted := selections.as_count(speaker, expr):
        return selections.query(speaker, counted)
    if operator in _PILES:
        return _pile(speaker, expr)
    if operator in _ATTRIBUTES:
        noun = speaker.grammar.noun(operator.removesuffix("s")).form(operator in ("opponents", "footprint"))
        return things.owned(speaker, noun, parts[0])
    if operator == "carrier":
        noun = speaker.noun_of_carrier().form()
        return speaker.det("carrier", noun, a=things.thing(speaker, parts[0]))
    if operator in ("union", "join"):
        return Phrase(listed(speaker, chain(speaker, expr, operator)), plural=True)
    if operator in ("difference", "except"):
        first, *others = chain(speaker, expr, operator)
        whole = things.thing(speaker, first)
        return whole.saying(speaker.say("except", a=whole, b=listed(speaker, others)))
    return _from_pattern(speaker, expr)


def terms(speaker: Speaker, expr: Expr) -> list[tuple[Expr, bool]]:
    """The parts of a sum, each with whether it is taken away."""
    expr = speaker.resolved(expr)
    if isinstance(expr, Operation) and expr.operator in ("add", "subtract"):
        return [*terms(speaker, expr.operands[0]), (expr.operands[1], expr.operator == "subtract")]
    return [(expr, False)]


def listed(speaker: Speaker, items: list[Expr], last: str = "and") -> str:
    return speaker.grammar.listed([things.thing(speaker, item).text for item in items], last)


def _from_pattern(speaker: Speaker, expr: Operation) -> Phrase:
    """The phrasebook may have a pattern of its own for "you", or for one figure."""
    operator, parts = expr.operator, expr.operands
    figures = [amounts.figure(speaker, part) for part in parts]
    # A product is read from its second factor, which should be the shorter: "3 times the total …".
    if operator == "multiply" and (figures[0] is not None or isinstance(speaker.resolved(parts[1]), Query)):
        parts, figures = parts[::-1], figures[::-1]
    variants = [f"{operator} you"] * any(map(speaker.is_you, parts[:1]))
    variants += [f"{operator} {name} {figure}" for name, figure in zip("ab", figures, strict=False)]
    key = next(filter(speaker.grammar.knows, variants), operator)
    holes = {
        name: _operand(speaker, expr, part, name == "b") for name, part in zip("ab", parts, strict=False)
    }
    phrase = speaker.grammar.read_phrase(speaker.say(key, **holes))
    is_many = expr.type.is_region or expr.type.base is Base.LIST
    return Phrase(phrase.text, phrase.plural and is_many, phrase.feminine)


def _operand(speaker: Speaker, whole: Operation, part: Expr, is_right: bool) -> Phrase:
    phrase, inner = things.thing(speaker, part), speaker.resolved(part)
    if whole.operator not in _TIGHTNESS or amounts.figure(speaker, part) is not None:
        return phrase
    inner_operator = inner.operator if isinstance(inner, Operation) else ""
    is_looser = _TIGHTNESS.get(inner_operator, 9) < _TIGHTNESS[whole.operator] + is_right
    is_read_first = is_right == (whole.operator == "multiply")
    runs_on = isinstance(inner, Conditional) or (is_read_first and selections.runs_on(speaker, inner))
    if runs_on or (is_looser and not inner_operator == whole.operator == "add"):
        return phrase.saying(f"({phrase.text})")
    return phrase


def _pile(speaker: Speaker, expr: Operation) -> Phrase:
    noun = speaker.noun_of_type(expr.type.item or expr.type)
    if not expr.operands:
        return speaker.det("all", noun.form(True))
    place = expr.operands[-1]
    if expr.operator == "in_play":
        return speaker.det("in play", things.owned(speaker, noun.form(True), place))
    if expr.operator == "contents":
        return speaker.det(
            "all", speaker.det("placed", noun.form(True), place=things.located(speaker, place, "inside"))
        )
    if speaker.lies_on_a_board(place) and expr.operator == "top":
        return speaker.det(
            "newest", speaker.grammar.noun("kinds.tile").form(), place=things.located(speaker, place)
        )
    count = 1 if expr.operator == "top" else amounts.figure(speaker, expr.operands[0])
    if count is None:
        some = amounts.amount(speaker, expr.operands[0], noun)
        return speaker.det("top some", some, place=things.thing(speaker, place))
    key = "top" if count == 1 else "top few"
    return speaker.det(key, noun.form(count != 1), count=count, place=things.thing(speaker, place))
