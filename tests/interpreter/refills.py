"""`refill deck from discards`, before a line that needs more from the top than there is."""

from dataclasses import fields
from functools import cache

from rulewright.model import expressions as e
from rulewright.model import statements as s
from rulewright.model.walk import locals_read, walk
from tests.interpreter.lasting import Listener
from tests.interpreter.table import Zone

ENDS = {"top", "top_few", "bottom", "bottom_few"}
NOT_ITS_OWN = {"body", "then", "otherwise", "until", "clauses", "waivers"}


@cache
def _tops_named(line):
    if isinstance(line, s.Offer):
        return [top for way in line.alternatives for top in _tops_named(way)]
    nodes = walk(*(getattr(line, part.name) for part in fields(line) if part.name not in NOT_ITS_OWN))
    return [node for node in nodes if isinstance(node, e.Operation) and node.operator in ENDS]


def refill_for(rules, line, names):
    for top in _tops_named(line) if rules.game.refills else ():
        own = {node.local for node in walk(top) if isinstance(node, e.Selection)}
        if isinstance(top.operands[-1], e.ZoneRef) and locals_read(top) - own <= names.keys():
            *count, zone = (rules.evaluate(operand, names) for operand in top.operands)
            refill(rules, zone, *count)


def refill(rules, zone, needed=1):
    for line in rules.game.refills:
        if isinstance(zone, Zone) and zone.declared.id == line.target and len(zone.pieces) < needed:
            for each in rules.lasting.applications(
                line, Listener(line.player), {line.player: zone.owner or 0}
            ):
                rules.table.shuffle_under(rules.evaluate(line.source, each), zone)
