"""`roll tray` becomes, for each piece in it:

choose a side from 1 to size of faces of piece at random:
  set symbol of piece to item(side, symbols of piece)
  set face of piece to item(side, faces of piece)
"""

from rulewright.desugar import core, events
from rulewright.desugar.building import each_of, length, list_with, number, without_gaps
from rulewright.desugar.context import Context
from rulewright.model.building import design_of, operation, variable
from rulewright.model.expressions import CounterRef, FieldRef
from rulewright.model.statements import Command
from rulewright.model.types import NUMBER, WORD, list_of


def desugar_roll(context: Context, line: Command) -> list[core.Statement]:
    """A piece that is no die has no faces, so nothing happens to it."""
    at, dice, counters = line.span, line.operands[0], context.game.nouns.counters
    each_die, die = each_of(without_gaps(dice if dice.type.item else list_with(dice)), "die")
    words = FieldRef(at, list_of(WORD), "symbols", design_of(die), None)
    numbers = FieldRef(at, list_of(NUMBER), "faces", design_of(die), None)
    each_side, side = each_of(operation(at, list_of(NUMBER), "range", number(at, 1), length(numbers)), "side")
    shown = {
        "symbol": operation(at, counters["symbol"].type, "item", side, words),
        "face": operation(at, NUMBER, "item", side, numbers),
    }
    turning: list[core.Statement] = []
    for name, value in shown.items():
        if counters[name].shown:
            update = core.Update(at, "set", CounterRef(at, value.type, name, die, None), value)
            turning += events.desugar_change(context, update, variable(at, line.actor), None)
    picking = core.Pick(at, each_side, tuple(turning), (), rolled=(die, *shown.values()))
    return [core.ForEach(at, each_die, (picking,)), *events.test_conditions(context, at)]
