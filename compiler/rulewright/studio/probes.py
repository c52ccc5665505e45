"""Lets the parts of a formula be asked about one by one.

An engine can only be asked for named values. So each part becomes a value of its own, in a second engine
that plays the same game:

    score: points + bonus - debts      gives probes for `points`, `bonus` and `debts`
    choose a cell in land without cliffs   gives probes for `land` and `cliffs`
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from rulewright.api import engine_files
from rulewright.diagnostics import Span
from rulewright.importing import import_engine
from rulewright.model.expressions import (
    Code,
    Conditional,
    Expr,
    Local,
    Operation,
    Query,
    Selection,
    ValueRef,
    Variable,
)
from rulewright.model.game import Game
from rulewright.model.rules import Routine, Script, Value
from rulewright.model.statements import Attempt, Choose, Head, Let, Offer
from rulewright.model.types import NUMBER, Base, list_of
from rulewright.model.walk import locals_read, rewrite, walk
from rulewright.pack import Pack
from rulewright.runtime.protocols import State

SUMS = ("add", "subtract")
_SPLIT = (*SUMS, "union", "difference", "intersection")
_OFFERS_CELLS = ("cells", "placements")


class CellChoice(NamedTuple):
    """A `choose` of cells, with the region that it offers them from as a value of the earlier choices."""

    region: Value
    action: str | None  # if it is the first choice of one
    asked_at: tuple[Span, ...]  # the lines that its question may be put down to


class Probes:
    def __init__(self, pack: Pack) -> None:
        game = pack.game
        self.game = game
        self.choices = list(_cell_choices(game))
        self.listings: dict[Expr, tuple[Expr, Expr]] = {}  # for a sum: its items, and what each one adds
        self._values: dict[Expr, Value] = {}
        for value in (*game.values.values(), *(choice.region for choice in self.choices)):
            if not value.of_field and (value.type.base is Base.NUMBER or value.type.is_region):
                self._add_probes(value.base, value)
                for amendment in value.amendments:
                    self._add_probes(
                        amendment.base, replace(value, needs=value.needs | amendment.entry.needs)
                    )
        values = {**game.values, **{probe.id: probe for probe in self._values.values()}}
        self.engine = import_engine(game.id, engine_files(replace(pack, game=replace(game, values=values))))

    def evaluate(self, state: State, part: Expr, arguments: Sequence[Any], seat: int) -> Any:
        """`state` is of this engine, and the arguments are those of the value that the part is in."""
        return state.value(self._values[part].id, *arguments, seat=seat)

    def _add_probes(self, part: Expr, owner: Value) -> None:
        self._values[part] = Value(
            id=f"_part_{len(self._values)}",
            span=part.span,
            needs=owner.needs,
            type=part.type,
            player=owner.player,
            parameters=owner.parameters,
            base=part,
        )
        for inner in self._parts_of(part):
            if inner not in self._values:
                self._add_probes(inner, owner)

    def _parts_of(self, expr: Expr) -> Sequence[Expr]:
        match expr:
            case Operation(operator=operator) if operator in _SPLIT:
                return expr.operands
            case Conditional():
                return expr.condition, expr.then, expr.otherwise
            case ValueRef() if expr.type.is_region:
                return expr.player, *expr.arguments
            case Query(kind="sum", selection=selection) if expr.type.base is Base.NUMBER:
                items = Query(expr.span, list_of(selection.local.type), "each", selection)
                self.listings[expr] = items, replace(expr, kind="list", type=list_of(NUMBER))
                return self.listings[expr]
        return ()


def _cell_choices(game: Game) -> Iterator[CellChoice]:
    scripts = [script for designs in game.scripts.values() for own in designs.values() for script in own]
    owners: list[Routine | Script] = [*game.routines.values(), *scripts]
    for owner in owners:
        action = owner.id if isinstance(owner, Routine) else None
        yield from _choices_in(owner.head, owner.player, owner, action, owner.span)
        for line in walk(owner.body):
            if isinstance(line, Attempt | Offer):
                chooser = line.player.local if isinstance(line.player, Variable) else None
                heads = (
                    [line.head] if isinstance(line, Attempt) else [each.head for each in line.alternatives]
                )
                for head in heads:
                    yield from _choices_in(head, chooser, owner, None, line.span)


def _choices_in(
    head: Head, chooser: Local | None, owner: Routine | Script, action: str | None, start: Span
) -> Iterator[CellChoice]:
    """A head changes nothing, so its `let` lines can be worked out again when the question is asked."""
    named: dict[Local, Expr] = {}

    def spelt_out(node: Code) -> Code:
        return named.get(node.local, node) if isinstance(node, Variable) else node

    is_first = True
    for step in head:
        if isinstance(step, Let):
            named[step.local] = rewrite(step.value, spelt_out)
        elif isinstance(step, Choose):
            source = step.selection.source
            if isinstance(source, Operation) and source.operator in _OFFERS_CELLS:
                region = _as_value(rewrite(source.operands[-1], spelt_out), chooser, owner)
                if is_first:
                    yield CellChoice(region, action, (step.span, start))
                else:
                    yield CellChoice(region, None, (step.span,))
            is_first = False


def _as_value(region: Expr, chooser: Local | None, owner: Routine | Script) -> Value:
    player = chooser or Local("chooser", owner.player.type)
    bound = {node.local for node in walk(region) if isinstance(node, Selection)}
    parameters = sorted(locals_read(region) - bound - {player}, key=lambda local: local.name)
    return Value(
        id=owner.id if isinstance(owner, Routine) else owner.design,
        span=region.span,
        needs=owner.needs,
        type=region.type,
        player=player,
        parameters=tuple(parameters),
        base=region,
    )
