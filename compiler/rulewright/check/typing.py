"""Which types fit where, and the conversions that make them fit."""

from rulewright.check import maps
from rulewright.check.errors import CheckError
from rulewright.check.scope import Scope
from rulewright.model.building import design_of, operation
from rulewright.model.expressions import Expr, Local, Query, Selection, Variable
from rulewright.model.types import CELL, REGION, Base, Type, list_of

_OPTIONAL = {Base.PLAYER, Base.WORD, Base.DESIGN, Base.PIECE, Base.MODULE, Base.ZONE}
_HINTS = {
    **dict.fromkeys(
        [(Base.LIST, Base.PIECE), (Base.LIST, Base.DESIGN)], "Go through them one at a time, with `for each`."
    ),
    (Base.NUMBER, Base.TRUTH): "Compare it with something, as in `> 0`.",
    (Base.TRUTH, Base.NUMBER): "Write `if ... then 1 else 0`, or bracket a query that has a `where`.",
    (Base.ZONE, Base.NUMBER): "`size of` counts what is in it.",
    (Base.LIST, Base.NUMBER): "`size of` counts its items.",
    (Base.REGION, Base.NUMBER): "`size of` counts its cells.",
    (
        Base.NUMBER,
        Base.REGION,
    ): "`of` takes only the next name, so bracket the region: `size of (a within b)`.",
    (Base.DESIGN, Base.PIECE): "A design is what is printed. Pick a copy, as in `first card in hand`.",
    (Base.DESIGN, Base.ZONE): "A design is what is printed. Pick a copy, as in `first tile in pieces`.",
    (Base.ZONE, Base.PIECE): "Pick one of its pieces, as with `top of`.",
    (Base.ZONE, Base.REGION): "`cells of` gives the cells that its pieces cover.",
    (Base.PIECE, Base.SHAPE): "`shape of` gives its shape.",
    (Base.LIST, Base.PLAYER): "Go through them one at a time, as with `for each opponent:`.",
    (Base.PIECE, Base.REGION): "`cells of` gives the cells that it covers.",
}


def describe_type(type: Type) -> str:
    if type.base is Base.LIST and type.item and type.item.base is not Base.NOTHING:
        return "a list of " + _describe_several(type.item)
    if type.names and type.base in (Base.PIECE, Base.DESIGN):
        return f"{type.base.value} ({' or '.join(type.names)})"
    if type.names and type.base is Base.WORD:
        return f"a word ({', '.join(type.names)})"
    return type.base.value


def _describe_several(type: Type) -> str:
    one = type.base.value
    return describe_type(type).replace(one, one.removeprefix("a ").removeprefix("an ") + "s", 1)


def fit(scope: Scope, expr: Expr, wanted: Type) -> Expr:
    if (converted := convert(scope, expr, wanted)) is None:
        raise mismatch(expr, describe_type(wanted), _HINTS.get((expr.type.base, wanted.base), ""))
    return converted


def mismatch(expr: Expr, wanted: str, hint: str = "") -> CheckError:
    text = " ".join(expr.span.text.split())
    subject = f"`{text}`" if len(text) <= 40 else "this"
    message = f"{wanted[0].upper()}{wanted[1:]} is needed here, but {subject} is {describe_type(expr.type)}."
    return CheckError("wrong-type", message, expr.span, hint)


def convert(scope: Scope, expr: Expr, wanted: Type) -> Expr | None:
    """The expression as the wanted type, or None if it can't be one."""
    found = expr.type
    if found is wanted or accepts(scope, wanted, found):
        return expr
    if wanted.base is Base.DESIGN and found.base is Base.PIECE:
        return convert(scope, design_of(expr), wanted)
    if wanted.base is Base.ZONE and found.base is Base.PIECE:
        return expr
    if wanted.base is Base.LIST and found.base is not Base.LIST:
        items = as_list(expr)
        return items and convert(scope, items, wanted)
    if wanted.item and found.item and wanted.item.base is Base.DESIGN and found.item.base is Base.PIECE:
        piece = Local("piece", found.item)
        design = design_of(Variable(expr.span, found.item, piece))
        designs = Query(expr.span, list_of(design.type), "list", Selection(expr.span, piece, expr), design)
        return convert(scope, designs, wanted)
    return maps.convert_cells(scope, expr, wanted)


def accepts(scope: Scope, wanted: Type, found: Type) -> bool:
    """Kinds need only overlap, so nobody has to prove that a card is a resource to use it as one."""
    if Base.UNKNOWN in (wanted.base, found.base):
        raise CheckError
    if found.base is Base.NOTHING:
        return wanted.base in _OPTIONAL or wanted.base is Base.NOTHING
    if wanted.base is not found.base:
        return wanted.base is Base.REGION and found.is_region
    if wanted.base is Base.LIST:
        if wanted.item is None or found.item is None or found.item.base is Base.NOTHING:
            return True
        return accepts(scope, wanted.item, found.item)
    if wanted.base is Base.WORD:
        return not wanted.names or not found.names or not set(wanted.names).isdisjoint(found.names)
    return scope.names.related(wanted.names, found.names)


def common_type(a: Type, b: Type) -> Type | None:
    """The narrowest type that both are."""
    if a == b:
        return a
    if Base.NOTHING in (a.base, b.base):
        other = b if a.base is Base.NOTHING else a
        return other if other.base in _OPTIONAL else None
    if a.is_region and b.is_region:
        return REGION
    if a.item and b.item:
        item = _common_item(a.item, b.item)
        return item and list_of(item)
    if a.base is b.base or {a.base, b.base} == {Base.PIECE, Base.DESIGN}:
        names = tuple(dict.fromkeys(a.names + b.names)) if a.names and b.names else ()
        return Type(a.base if a.base is b.base else Base.DESIGN, names)
    return None


def _common_item(a: Type, b: Type) -> Type | None:
    """An empty list goes with any other."""
    if a.base is Base.NOTHING:
        return b
    if b.base is Base.NOTHING:
        return a
    return common_type(a, b)


def unify(scope: Scope, exprs: list[Expr]) -> tuple[Type, list[Expr]]:
    if any(expr.type.base is Base.LIST for expr in exprs):
        exprs = [as_list(expr) or expr for expr in exprs]
    if any(expr.type.base is Base.CELL for expr in exprs):
        exprs = [maps.nothing_as_cell(scope, expr) or expr for expr in exprs]
    type = exprs[0].type
    for expr in exprs[1:]:
        if (wider := common_type(type, expr.type)) is None:
            raise mismatch(expr, describe_type(type))
        type = wider
    return type, [fit(scope, expr, type) for expr in exprs]


def widen_type(scope: Scope, type: Type) -> Type:
    """Room for what a later line or another module may put in its place."""
    if type.is_region:
        return REGION
    if type.item:
        return list_of(type.item if type.item.is_region else widen_type(scope, type.item))
    if type.base in (Base.PIECE, Base.DESIGN, Base.ZONE):
        return Type(type.base, tuple(dict.fromkeys(scope.nouns.kinds[kind].family for kind in type.names)))
    return Type(type.base)


def as_list(expr: Expr) -> Expr | None:
    """A list as it is; a zone or a piece as the pieces in it; a region as its cells."""
    type = expr.type
    if type.base is Base.LIST:
        return expr
    if type.base in (Base.ZONE, Base.PIECE):
        held = type.names if type.base is Base.ZONE else ()
        return operation(expr.span, list_of(Type(Base.PIECE, held)), "contents", expr)
    return operation(expr.span, list_of(CELL), "cells", expr) if type.is_region else None


def need_list(expr: Expr) -> tuple[Expr, Type]:
    """The expression as a list, and the type of its items."""
    if (items := as_list(expr)) is None or items.type.item is None:
        raise mismatch(expr, "a zone, a list or a region")
    return items, items.type.item


def one_or_more_pieces(scope: Scope, expr: Expr) -> Expr:
    """A single piece as it is, or anything else as a list of pieces."""
    if expr.type.base is Base.PIECE:
        return expr
    if (pieces := convert(scope, expr, list_of(Type(Base.PIECE)))) is None:
        raise mismatch(expr, "a piece, or several,", _HINTS.get((expr.type.base, Base.PIECE), ""))
    return pieces
