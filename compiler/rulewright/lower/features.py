"""What a game's rules do to pieces anywhere, so that it pays nothing for the rest."""

from collections.abc import Iterator
from typing import NamedTuple

from rulewright.model import statements as model
from rulewright.model.expressions import ZoneRef
from rulewright.model.game import Game


class Features(NamedTuple):
    creates: bool
    transforms: bool
    positions: bool  # spots or cells
    plain_pieces: bool  # two of one design can only differ by their zone


def features_of(game: Game) -> Features:
    creates = transforms = positions = stacks = False
    for line in _changes(game):
        if isinstance(line, model.Create):
            creates, place, is_placed = True, line.place, line.at is not None
        elif line.verb.startswith("move"):
            place, is_placed = line.operands[1], len(line.operands) > 2
        else:
            transforms |= line.verb == "transform"
            continue
        positions |= is_placed
        stacks |= not isinstance(place, ZoneRef)  # anywhere else, a piece may stand for a zone
    has_counters = any(counter.per not in (None, "player") for counter in game.nouns.counters.values())
    return Features(creates, transforms, positions, not (positions or stacks or has_counters))


def _changes(game: Game) -> Iterator[model.Command | model.Create]:
    """Quicker than `walk`, as it leaves out the expressions."""
    pending: list[object] = []
    for routine in game.routines.values():
        pending += (routine, *routine.triggers)
    for by_design in game.scripts.values():
        for scripts in by_design.values():
            pending += scripts
    while pending:
        node = pending.pop()
        if isinstance(node, model.Command | model.Create):
            yield node
        elif not isinstance(node, model.Update):
            for part in ("body", "then", "otherwise", "alternatives"):
                pending += getattr(node, part, ())
