"""Numbers as amounts of something: "3 coins", "1 coin for each card in your hand"."""

from rulewright.model.expressions import Conditional, Constant, CounterRef, Expr, Query, Variable
from rulewright.model.types import Base
from rulewright.wording.derived import claims, selections, things
from rulewright.wording.derived.speaker import Speaker
from rulewright.wording.languages.grammar import Noun, Phrase


def figure(speaker: Speaker, expr: Expr) -> int | None:
    """The number that an expression always gives, if there is one."""
    expr = speaker.resolved(expr)
    if expr.type.base is not Base.NUMBER or isinstance(expr, Variable):
        return None
    if isinstance(expr, Constant):
        data = expr.value
    else:
        data = speaker.figures.certain(expr, speaker.known | speaker.own)
    return data if isinstance(data, int) else None


def amount(speaker: Speaker, expr: Expr, noun: Noun) -> Phrase:
    if (number := figure(speaker, expr)) is not None:
        return speaker.grammar.counted(number, noun)
    expr = speaker.resolved(expr)
    if rate := per_item(speaker, expr):
        each = selections.each(speaker, rate[1].selection)
        return speaker.det("per", speaker.grammar.counted(rate[0], noun), each=each)
    if share := _share(speaker, expr, noun):
        return share
    if terms := _simple_terms(speaker, expr):
        first, second = (amount(speaker, term, noun) for term in terms)
        key = "and also" if things.operands(expr, "add") else "and less"
        return first.saying(speaker.say(key, a=first, b=second))
    for limited, cap in _both_ways(things.operands(expr, "min")):
        if (most := figure(speaker, cap)) is not None:
            capped = amount(speaker, limited, noun)
            return speaker.det("up to", capped, most=speaker.grammar.counted(most, noun))
    if isinstance(expr, Conditional):
        first, when = amount(speaker, expr.then, noun), claims.claim(speaker, expr.condition)
        return first.saying(
            speaker.say("either", a=first, when=when, b=amount(speaker, expr.otherwise, noun))
        )
    for rate_, other in _both_ways(things.operands(expr, "multiply")):
        if (number := figure(speaker, rate_)) is not None:
            return speaker.det("times", speaker.grammar.counted(number, noun), a=things.thing(speaker, other))
    if offset := _offset(speaker, expr, noun):
        return offset
    size = things.thing(speaker, expr)
    if len(size.text) == 1:  # a letter that stands for a number
        return speaker.det("money" if noun.is_symbol else "counted", noun.form(True), count=size)
    return speaker.det("sum equal to" if noun.is_symbol else "equal to", noun.form(True), a=size)


def per_item(speaker: Speaker, expr: Expr) -> tuple[int, Query] | None:
    """The rate and the items, if a number is "so much for each"."""
    expr = speaker.resolved(expr)
    if count := selections.as_count(speaker, expr):
        return 1, count
    for rate, items in _both_ways(things.operands(expr, "multiply")):
        number, count = figure(speaker, rate), selections.as_count(speaker, items)
        if number is not None and count:
            return number, count
    return None


def rate_of(speaker: Speaker, rate: int, items: Query) -> str:
    return speaker.say("per", n=rate, each=selections.each(speaker, items.selection))


def _share(speaker: Speaker, expr: Expr, noun: Noun) -> Phrase | None:
    """ "1 coin for every 3 cards in your hand", or "half of your coins"."""
    parts = things.operands(expr, "divide")
    if not parts or (divisor := figure(speaker, parts[1]) or 0) < 2:
        return None
    if count := selections.as_count(speaker, parts[0]):
        with speaker.scope():
            items = selections.select(speaker, count.selection, plural=True)
        return speaker.det("per few", speaker.grammar.counted(1, noun), count=divisor, items=items)
    whole = speaker.resolved(parts[0])
    is_the_same = isinstance(whole, CounterRef) and things.counter_noun(speaker, whole) == noun
    return things.thing(speaker, expr) if is_the_same and divisor == 2 and not noun.is_symbol else None


def _simple_terms(speaker: Speaker, expr: Expr) -> tuple[Expr, ...]:
    """The two sides of a sum or a difference of figures and rates."""
    expr = speaker.resolved(expr)
    added, taken = things.operands(expr, "add"), things.operands(expr, "subtract")
    if taken and _simple_terms(speaker, taken[1]):
        return ()  # it would need brackets
    is_simple = (
        figure(speaker, term) is not None or per_item(speaker, term) or _simple_terms(speaker, term)
        for term in added + taken
    )
    return added + taken if all(is_simple) else ()


def _offset(speaker: Speaker, expr: Expr, noun: Noun) -> Phrase | None:
    """ "1 coin less than its price"."""
    pairs = [("add by", *pair) for pair in _both_ways(things.operands(expr, "add"))]
    pairs += [("subtract by", *pair) for pair in _both_ways(things.operands(expr, "subtract"))[:1]]
    for key, whole, step in pairs:
        if (number := figure(speaker, step) or 0) > 0:
            return speaker.det(key, speaker.grammar.counted(number, noun), a=things.thing(speaker, whole))
    return None


def _both_ways(pair: tuple[Expr, ...]) -> list[tuple[Expr, Expr]]:
    return [(pair[0], pair[1]), (pair[1], pair[0])] if pair else []
