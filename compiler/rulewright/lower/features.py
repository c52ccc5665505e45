"""What a game's rules do to pieces anywhere, so that it pays nothing for the rest.

A game whose only verbs are `shuffle deck` and `move card to hand` has plain pieces and no positions.
"""

from typing import NamedTuple

from rulewright.desugar.core import Command, Create, DoEffect, Game
from rulewright.desugar.primitives import PRIMITIVES
from rulewright.lower.privacy import find_secret_choices
from rulewright.model.expressions import ListOf, ZoneRef
from rulewright.model.primitives import Aspect, Reveals
from rulewright.model.walk import walk


class Features(NamedTuple):
    creates: bool
    transforms: bool
    positions: bool  # spots or cells
    plain_pieces: bool  # two of one design can only differ by their zone
    copied_fields: set[str]  # the effect fields whose code may run for another piece than its own
    secret_choices: frozenset[object]


def find_features(game: Game) -> Features:
    creates = transforms = positions = singles_out = False
    copied_fields = set()
    places = []  # where pieces are put
    for line in walk(*game.routines.values(), *game.all_scripts()):
        if isinstance(line, Create):
            creates = True
            positions |= line.at is not None
            places.append(line.place)
        elif isinstance(line, DoEffect) and line.this:
            copied_fields.add(line.field)
        elif isinstance(line, Command) and line.verb == "record":
            pieces = line.operands[-1]
            singles_out |= not isinstance(pieces, ListOf) or bool(pieces.items)
        elif isinstance(line, Command):
            transforms |= Aspect.DESIGNS in PRIMITIVES[line.verb].writes
            positions |= _gives_a_position(line)
            if PRIMITIVES[line.verb].reveals is Reveals.AT_PLACE:
                places.append(line.operands[1])
    stacks = not all(isinstance(place, ZoneRef) for place in places)  # any other place may be a piece
    has_counters = any(counter.per not in (None, "player") for counter in game.nouns.counters.values())
    are_plain = not (positions or stacks or has_counters or singles_out)
    return Features(creates, transforms, positions, are_plain, copied_fields, find_secret_choices(game))


def _gives_a_position(command: Command) -> bool:
    """A verb that moves pieces only clears or swaps their positions, unless it has an extra operand."""
    verb = PRIMITIVES[command.verb]
    if Aspect.POSITIONS not in verb.writes:
        return False
    return Aspect.PLACES not in verb.writes or len(command.operands) > len(verb.parameters)
