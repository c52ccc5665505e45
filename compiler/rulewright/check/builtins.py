"""The built-in names. To add one: a signature here, its meaning in model/operators.py, and its Python."""

from collections.abc import Callable
from dataclasses import dataclass

from rulewright.check.scope import Mistake, Scope
from rulewright.check.typing import convert, fit, need_list, operation
from rulewright.diagnostics import Span
from rulewright.model.expressions import Constant, Expr
from rulewright.model.types import (
    DESIGN,
    MODULE,
    NOTHING,
    NUMBER,
    PIECE,
    PLACEMENT,
    PLAYER,
    REGION,
    SHAPE,
    TRUTH,
    ZONE,
    Base,
    Type,
    list_of,
)

_LIST = Type(Base.LIST)


@dataclass(frozen=True)
class Signature:
    operator: str
    parameters: tuple[Type, ...]
    result: Type | Callable[[Type], Type]  # a function of the last operand's type


def _piece_in(place: Type) -> Type:
    return Type(Base.PIECE, place.names if place.base is Base.ZONE else ())


FUNCTIONS: dict[str, tuple[Signature, ...]] = {
    "min": (Signature("min", (NUMBER, NUMBER), NUMBER),),
    "max": (Signature("max", (NUMBER, NUMBER), NUMBER),),
    "size": (
        Signature("area", (REGION,), NUMBER),
        Signature("area", (SHAPE,), NUMBER),
        Signature("length", (_LIST,), NUMBER),
    ),
    "item": (Signature("item", (NUMBER, _LIST), lambda items: items.item or NOTHING),),
    "position": (),  # its two operands must agree, so `call` builds it
    "next": (Signature("next", (PLAYER,), PLAYER),),
    "previous": (Signature("previous", (PLAYER,), PLAYER),),
    "seat": (Signature("seat", (PLAYER,), NUMBER),),
    "clockwise": (Signature("clockwise", (PLAYER,), list_of(PLAYER)),),
    "opponents": (Signature("opponents", (PLAYER,), list_of(PLAYER)),),
    "design": (Signature("design", (PIECE,), lambda piece: Type(Base.DESIGN, piece.names)),),
    "copies": (Signature("copies", (DESIGN,), NUMBER),),
    "module": (Signature("module", (DESIGN,), MODULE),),
    "top": (
        Signature("top", (ZONE,), _piece_in),
        Signature("top_few", (NUMBER, ZONE), lambda place: list_of(_piece_in(place))),
    ),
    "room": (Signature("room", (ZONE,), NUMBER),),
    "holder": (Signature("holder", (PIECE,), PLAYER),),
    "carrier": (Signature("carrier", (PIECE,), PIECE),),
    "spot": (Signature("spot", (PIECE,), NUMBER),),
    "cells": (Signature("footprint", (PIECE,), REGION), Signature("covered", (ZONE,), REGION)),
    "around": (Signature("around", (REGION, NUMBER), REGION),),
    "near": (Signature("near", (REGION, NUMBER), REGION),),
    "row": (Signature("row", (REGION,), REGION),),
    "column": (Signature("column", (REGION,), REGION),),
    "has_line": (Signature("has_line", (REGION, NUMBER), TRUTH),),
    "placements": (Signature("placements", (SHAPE, REGION), list_of(PLACEMENT)),),
}

CONSTANTS: dict[str, Callable[[Scope, Span], Expr]] = {
    "yes": lambda _, span: Constant(span, TRUTH, True),
    "nothing": lambda _, span: Constant(span, NOTHING, None),
    "nowhere": lambda _, span: Constant(span, REGION, frozenset()),
    "players": lambda _, span: operation(span, list_of(PLAYER), "players"),
    "opponents": lambda scope, span: operation(span, list_of(PLAYER), "opponents", scope.player(span)),
    "designs": lambda _, span: operation(span, list_of(DESIGN), "designs"),
    "pieces": lambda _, span: operation(span, list_of(PIECE), "pieces"),
}


def call(scope: Scope, name: str, arguments: list[Expr], span: Span) -> Expr:
    if name == "position":
        check_count(name, 2, len(arguments), span)
        items, item = need_list(arguments[1])
        return operation(span, NUMBER, name, fit(scope, arguments[0], item), items)
    signatures = [s for s in FUNCTIONS[name] if len(s.parameters) == len(arguments)] or FUNCTIONS[name]
    check_count(name, len(signatures[0].parameters), len(arguments), span)
    fitting = (s for s in signatures if all(map(convert, [scope] * len(arguments), arguments, s.parameters)))
    signature = next(fitting, signatures[-1])
    operands = [fit(scope, *pair) for pair in zip(arguments, signature.parameters, strict=True)]
    result = signature.result if isinstance(signature.result, Type) else signature.result(operands[-1].type)
    return operation(span, result, signature.operator, *operands)


def check_count(name: str, wanted: int, given: int, span: Span, names: list[str] | None = None) -> None:
    if wanted != given:
        holes = names or ["..."] * wanted
        usage = (
            name if not wanted else f"{name} of {holes[0]}" if wanted == 1 else f"{name}({', '.join(holes)})"
        )
        things = "thing" if wanted == 1 else "things"
        message = f"`{name}` takes {wanted or 'no'} {things} to work on, but gets {given or 'none'}."
        raise Mistake("argument-count", message, span, f"Write `{usage}`.")
