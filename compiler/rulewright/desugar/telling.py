"""A fact about a hidden piece is the list of the designs of which it would be true.

reveal colour of card       tell card, each design in designs where colour of design is colour of card
"""

from dataclasses import replace

from rulewright.desugar import core
from rulewright.desugar.building import Lines, apply, each_of, query
from rulewright.model import statements as said
from rulewright.model.building import all_of, is_something, operation
from rulewright.model.expressions import Code, Constant, CounterRef, Operation
from rulewright.model.types import DESIGN, PLAYER, TEXT, list_of
from rulewright.model.walk import rewrite


def desugar_tell(line: said.Tell) -> Lines:
    at, lines, telling = line.span, Lines(line.span), Lines(line.span)
    nobody = Constant(at, PLAYER, None)
    listener = lines.once("listener", line.listener or nobody)
    has_listener = line.listener and is_something(listener)
    if line.piece is None:
        assert isinstance(line.fact, CounterRef)
        given = Constant(at, TEXT, line.fact.counter), line.fact.subject or nobody, listener
        lines.when(has_listener, [core.Command(at, "show_counter", given)])
        return lines
    designs, design = each_of(operation(at, list_of(DESIGN), "designs"), "design")

    def suppose(node: Code) -> Code:
        return design if isinstance(node, Operation) and node.operator == "design" else node

    piece = lines.let("piece", line.piece)
    fits = apply("equal", rewrite(line.fact, suppose), telling.let("fact", line.fact))
    telling.append(core.Command(at, "tell", (piece, query("each", replace(designs, where=fits)), listener)))
    lines.when(all_of([is_something(piece), has_listener]), telling)
    return lines
