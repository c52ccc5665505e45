"""What the words of maps mean to the checker: their functions, and places and links as cells.

A place is a design, which has its fields, but rules only ever see its cell:

    colour of route    becomes    colour of design_at(route)
    origin of card     becomes    cell_of(origin of card)
"""

from collections import Counter
from dataclasses import replace

from rulewright.check.errors import CheckError
from rulewright.check.scope import Scope
from rulewright.diagnostics import Span
from rulewright.model.building import operation, variable
from rulewright.model.expressions import Constant, Expr, FieldRef, IsA, Local, Operation, Query, Selection
from rulewright.model.geometry import topology_of
from rulewright.model.nouns import Maps
from rulewright.model.primitives import DIRECTION, MAP_PRIMITIVES, Aspect, Primitive
from rulewright.model.types import CELL, REGION, TRUTH, Base, Type, list_of
from rulewright.parse import Term
from rulewright.runtime.topology import BACKWARD, FORWARD, TILINGS

_COMPASS = {*TILINGS["squares"].sides, *TILINGS["squares"].diagonals, FORWARD, BACKWARD}

# Places and links


def is_printed_cell(scope: Scope, kind: str) -> bool:
    """Whether this is a kind of place or of link."""
    return scope.nouns.maps is not None and kind in scope.nouns.maps.kinds


def kind_named(scope: Scope, noun: str) -> str | None:
    """The kind of place or link that a word is, or is the plural of."""
    return scope.names.singular(noun, lambda word: is_printed_cell(scope, word))


def cells_named(scope: Scope, text: str, span: Span) -> Constant | None:
    """`ashby`, `middle`, or in quotes any cells of a game with maps."""
    if scope.nouns.maps is None:
        return None
    topology = topology_of(scope.nouns)
    sites = [topology.find(name) for name in text.split()]
    is_word = text == "middle" or text in topology.network.sites
    if not sites or None in sites or not (is_word or span.text.startswith('"')):
        return None
    cells = frozenset(filter(None, sites))
    return Constant(span, CELL if len(cells) == 1 else REGION, cells)


def use_cells(scope: Scope, cells: Constant) -> Expr:
    """A place that is named must be in the game wherever this line is."""
    for name in cells.span.text.strip('"').split():
        if name in topology_of(scope.nouns).network.sites:
            scope.use(scope.nouns.designs[name], cells.span)
    return cells


def as_cells(scope: Scope, expr: Expr) -> Expr:
    """A field that holds places gives their cells. Anything else stays as it is."""
    one = expr.type.item or expr.type
    if one.base is not Base.DESIGN or not one.names or not all(is_printed_cell(scope, k) for k in one.names):
        return expr
    if expr.type.item is None:
        return operation(expr.span, CELL, "cell_of", expr)
    each = Local("place", one)
    cell = operation(expr.span, CELL, "cell_of", variable(expr.span, each))
    return Query(expr.span, REGION, "union", Selection(expr.span, each, expr), cell)


def convert_cells(scope: Scope, expr: Expr, wanted: Type) -> Expr | None:
    """Between places as designs and as cells, and from a list of cells to their region."""
    if wanted.base is Base.DESIGN and expr.type.is_region:
        kinds = tuple(kind for kind in wanted.names if is_printed_cell(scope, kind))
        return _design_at(expr, kinds) if kinds else None
    if scope.nouns.maps is None or not wanted.is_region:
        return None
    if wanted.base is Base.CELL and (nowhere := nothing_as_cell(scope, expr)):
        return nowhere
    if wanted.base is Base.REGION and expr.type.item and expr.type.item.is_region:
        each = Local("cell", expr.type.item)
        return Query(expr.span, REGION, "union", Selection(expr.span, each, expr), variable(expr.span, each))
    cells = as_cells(scope, expr)
    return cells if cells is not expr and wanted.base in (Base.REGION, cells.type.base) else None


def nothing_as_cell(scope: Scope, expr: Expr) -> Expr | None:
    """`nothing`, as in a field or a counter that names no place."""
    is_nothing = isinstance(expr, Constant) and expr.type.base is Base.NOTHING
    return Constant(expr.span, CELL, frozenset()) if is_nothing and scope.nouns.maps else None


def kind_test(scope: Scope, subject: Expr, noun: str, at: Term) -> Expr | None:
    """`cell is a lake`."""
    if not subject.type.is_region or not is_printed_cell(scope, noun):
        return None
    scope.use(scope.nouns.kinds[noun], at.span)
    scope.names.index.use("kinds", noun, at.span)
    return IsA(at.span, TRUTH, _design_at(subject, ()), noun)


def every_place_and_link(span: Span) -> Expr:
    return operation(span, list_of(CELL), "places_and_links")


def lying_on(scope: Scope, zone: Expr, region: Expr, pieces: Type, span: Span) -> Expr:
    """`world within lake`."""
    if scope.nouns.maps is None:
        raise no_maps("within", span)
    return operation(span, pieces, "lying_on", zone, region)


def _design_at(cell: Expr, kinds: tuple[str, ...]) -> Expr:
    if isinstance(cell, Operation) and cell.operator == "cell_of":
        return cell.operands[0]
    return operation(cell.span, Type(Base.DESIGN, kinds), "design_at", cell)


# Functions


def is_available(scope: Scope, primitive: Primitive) -> bool:
    return primitive not in MAP_PRIMITIVES or scope.nouns.maps is not None


def no_maps(name: str, span: Span) -> CheckError:
    message = f"`{name}` needs a board that says what its cells are."
    return CheckError(
        "unknown-name", message, span, "Give it `cells: squares`, `cells: hexagons` or `cells: places`."
    )


def unknown_on_maps(scope: Scope, name: Term) -> CheckError | None:
    """For a name that means nothing, but looks like that of a direction, a cell, an edge or a corner."""
    maps, word = scope.nouns.maps, name.text
    if maps is None:
        return None
    topology = topology_of(scope.nouns)
    lattice, cell = topology.lattice, word.partition("_")[0]
    if word in _COMPASS:
        message, hint = f"This game's boards have no direction `{word}`.", _listed_directions(maps)
    elif topology.find(word):
        message, hint = "The name of a cell, an edge or a corner goes in quotes.", f'Write `"{word}"`.'
    elif lattice.find(cell):
        parts = [*lattice.directions, *(f"{corner}_corner" for corner in lattice.tiling.corners)]
        message = f"`{cell}` has no such edge or corner."
        hint = f"After `{cell}_` comes one of {', '.join(parts)}."
    else:
        return None
    return CheckError("unknown-name", message, name.span, hint)


def _listed_directions(maps: Maps) -> str:
    return f"The directions are {', '.join(word for words in maps.directions.values() for word in words)}."


def as_operand(scope: Scope, expr: Expr, wanted: Type) -> Expr:
    """Where a function of maps wants a region, a board, a piece or a zone stands for its cells."""
    found, kinds = expr.type, scope.nouns.kinds
    if wanted.base is not Base.REGION:
        return expr
    if found.base is Base.DESIGN and found.names and all(kinds[k].family == "board" for k in found.names):
        return FieldRef(expr.span, REGION, "cells", expr, None)
    operator = {Base.PIECE: "footprint", Base.ZONE: "covered"}.get(found.base)
    return operation(expr.span, REGION, operator, expr) if operator else expr


def narrow_call(scope: Scope, call: Operation, primitive: Primitive) -> Expr:
    """The call, with as narrow a type as the game's maps allow."""
    maps = scope.nouns.maps
    assert maps is not None
    directions = {word for words in maps.directions.values() for word in words}
    for operand, wanted in zip(call.operands, primitive.parameters, strict=True):
        if wanted is DIRECTION and operand.type.names and directions.isdisjoint(operand.type.names):
            hint = _listed_directions(maps)
            raise CheckError("wrong-type", f"`{operand.span.text}` is no direction.", operand.span, hint)
    if Aspect.COUNTERS in primitive.reads:
        _use_sides(scope, primitive, call.span)
    match primitive.name:
        case "facings":
            return replace(call, type=list_of(Type(Base.WORD, maps.directions["direction"])))
        case "side" | "side_at":
            return replace(call, type=scope.nouns.fields["sides"].type.item or call.type)
        case "step" | "steps" if call.operands[0].type.base is Base.CELL and not _may_fork(
            scope, call.operands[1]
        ):
            return replace(call, type=CELL)
    return call


def _use_sides(scope: Scope, primitive: Primitive, span: Span) -> None:
    facing = scope.nouns.counters.get("facing")
    if facing is None or scope.nouns.maps is None or not scope.nouns.maps.sided:
        if not scope.names.broken.isdisjoint(("sides", "facing")) or scope.names.report.failed:
            raise CheckError
        hint = "Say what a side can be under their kind, as in `sides: [land, water]`."
        raise CheckError("wrong-type", f"`{primitive.called}` needs tiles with sides.", span, hint)
    scope.use(facing, span)


def _may_fork(scope: Scope, direction: Expr) -> bool:
    """Whether a step that way can lead from one place to several."""
    links = topology_of(scope.nouns).plan["links"]
    ends = [end for end, word in enumerate((FORWARD, BACKWARD)) if word in (direction.type.names or (word,))]
    return any(count > 1 for end in ends for count in Counter(link["ends"][end] for link in links).values())
