"""Which pieces make one option, and which the rules can tell apart though they look the same."""

from dataclasses import replace
from functools import cache

from rulewright.model import expressions as e
from tests.interpreter.history import all_code, stays_in
from tests.interpreter.table import Piece


def likeness(match, item):
    if not isinstance(item, Piece) or stands_out(match, item):
        return item
    return item.design, item.place, item.spot, item.cells, frozenset(match.table.counters_on(item).items())


def stands_out(match, piece):
    table = match.table
    pledges = (each for each in table.durations.pledges if not each.is_spent(table.history.under_way))
    kept = (value for pledge in pledges for value in pledge.names.values())
    fired = (copy for copies in match.triggers.fired.values() for _, copy in copies)
    past = (
        entry for asked in _asked_of_one(match.game) for entry, _ in table.history.done(asked, table.seats)
    )
    return (
        bool(piece.pieces)
        or any(piece in value if isinstance(value, tuple) else piece is value for value in kept)
        or piece in fired
        or any(entry.subject is piece for entry in past)
        or any(table.history.has_witnessed(asked, piece) for asked in stays_in(match.game))
    )


@cache
def _asked_of_one(game):
    """The histories in tests such as `card was played this turn`."""
    tests = (node for node in all_code(game) if isinstance(node, e.Operation) and node.operator == "contains")
    return [replace(test.operands[0], stay=None) for test in tests if isinstance(test.operands[0], e.Past)]
