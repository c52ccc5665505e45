"""The built-in names: `top of deck`, `players`. The table of primitives lists the functions."""

from collections import defaultdict
from collections.abc import Callable

from rulewright.check import maps, places
from rulewright.check.errors import CheckError
from rulewright.check.scope import Scope
from rulewright.check.typing import convert, fit, need_list
from rulewright.diagnostics import Span
from rulewright.model.building import operation
from rulewright.model.expressions import Constant, Expr, ListOf
from rulewright.model.primitives import MAP_PRIMITIVES, PRIMITIVES, Primitive
from rulewright.model.types import (
    DESIGN,
    NOTHING,
    NUMBER,
    PIECE,
    PLAYER,
    REGION,
    SHAPE,
    TRUTH,
    Type,
    list_of,
)


def _functions_by_name() -> dict[str, list[Primitive]]:
    """By name, in the order that they are tried."""
    found = defaultdict(list)
    for primitive in PRIMITIVES.values():
        if primitive.called:
            found[primitive.called].append(primitive)
    return dict(found) | {"neighbors": found["neighbours"]}


FUNCTIONS = _functions_by_name()

CONSTANTS: dict[str, Callable[[Scope, Span], Expr]] = {
    "yes": lambda _, span: Constant(span, TRUTH, True),
    "nothing": lambda _, span: Constant(span, NOTHING, None),
    "nowhere": lambda _, span: Constant(span, REGION, frozenset()),
    "players": lambda _, span: operation(span, list_of(PLAYER), "players"),
    "opponents": lambda scope, span: operation(span, list_of(PLAYER), "opponents", scope.player(span)),
    "designs": lambda _, span: operation(span, list_of(DESIGN), "designs"),
    "pieces": lambda _, span: operation(span, list_of(PIECE), "pieces"),
}


def check_call(scope: Scope, name: str, arguments: list[Expr], span: Span) -> Expr:
    if name == "position":  # its two operands must agree
        check_count(name, 2, len(arguments), span)
        items, item = need_list(arguments[1])
        return operation(span, NUMBER, name, fit(scope, arguments[0], item), items)
    if name == "sets":
        from rulewright.check.sets import count_sets  # it needs descriptions, which need the built-in names

        check_count(name, 2, len(arguments), span)
        return count_sets(scope, arguments[0], arguments[1], span)
    if name == "play":
        check_count(name, 1, len(arguments), span)
        return places.pieces_in_play(scope, fit(scope, arguments[0], PLAYER), span)
    if name == "kinds" and len(arguments) == 1 and (design := convert(scope, arguments[0], DESIGN)):
        arguments = [ListOf(design.span, list_of(design.type), (design,))]
    if name == "size" and [argument.type for argument in arguments] == [SHAPE]:
        return operation(span, NUMBER, "area", *arguments)
    return _call_primitive(scope, name, arguments, span)


def _call_primitive(scope: Scope, name: str, arguments: list[Expr], span: Span) -> Expr:
    """Of the primitives that are called so, the first that takes these arguments."""
    available = [each for each in FUNCTIONS[name] if maps.is_available(scope, each)]
    if not available:
        raise maps.no_maps(name, span)
    overloads = [each for each in available if len(each.parameters) == len(arguments)] or available
    check_count(name, len(overloads[0].parameters), len(arguments), span)
    chosen = next((each for each in overloads if _takes_arguments(scope, each, arguments)), overloads[-1])
    operands = [fit(scope, *pair) for pair in _pair_with_types(scope, chosen, arguments)]
    result = chosen.result(operands[-1].type) if callable(chosen.result) else chosen.result
    assert result is not None
    found = operation(span, result, chosen.name, *operands)
    return maps.narrow_call(scope, found, chosen) if chosen in MAP_PRIMITIVES else found


def _takes_arguments(scope: Scope, primitive: Primitive, arguments: list[Expr]) -> bool:
    return all(convert(scope, *pair) for pair in _pair_with_types(scope, primitive, arguments))


def _pair_with_types(scope: Scope, primitive: Primitive, arguments: list[Expr]) -> list[tuple[Expr, Type]]:
    """Each argument with the type that it must have."""
    pairs = list(zip(arguments, primitive.parameters, strict=True))
    if primitive not in MAP_PRIMITIVES:
        return pairs
    return [(maps.as_operand(scope, argument, wanted), wanted) for argument, wanted in pairs]


def check_count(name: str, wanted: int, given: int, span: Span, names: list[str] | None = None) -> None:
    if wanted != given:
        holes = names or ["..."] * wanted
        usage = name
        if wanted == 1:
            usage = f"{name} of {holes[0]}"
        elif wanted:
            usage = f"{name}({', '.join(holes)})"
        things = "thing" if wanted == 1 else "things"
        message = f"`{name}` takes {wanted or 'no'} {things} to work on, but gets {given or 'none'}."
        raise CheckError("argument-count", message, span, f"Write `{usage}`.")
