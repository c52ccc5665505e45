"""The types of the effect language.

list_of(Type(Base.PIECE, ("building",)))  # what `each building in hand` is
"""

from dataclasses import dataclass
from enum import Enum


class Base(Enum):
    """Each value is what messages call the type."""

    NUMBER = "a number"
    TRUTH = "a yes or no"
    TEXT = "a text"  # printed, never computed with
    WORD = "a word"
    PLAYER = "a player"
    REGION = "a region"
    CELL = "a cell"  # a region of one cell
    PLACEMENT = "a placement"  # a region in the shape of some tile
    SHAPE = "a shape"
    DESIGN = "a design"
    PIECE = "a piece"
    ZONE = "a zone"
    MODULE = "a module"
    LIST = "a list"
    EFFECT = "an effect"
    NOTHING = "nothing"
    UNKNOWN = "something unknown"  # after a mistake; it fits everywhere, so that one slip gives one message

    __hash__ = object.__hash__  # types are looked up all the time, and an enum's own hash is slow


@dataclass(frozen=True, slots=True)
class Type:
    base: Base
    # The kinds of a piece, a design or a zone's contents, or the words of a word. Empty means any.
    names: tuple[str, ...] = ()
    item: "Type | None" = None  # of a list

    @property
    def is_region(self) -> bool:
        return self.base in (Base.REGION, Base.CELL, Base.PLACEMENT)


NUMBER = Type(Base.NUMBER)
TRUTH = Type(Base.TRUTH)
TEXT = Type(Base.TEXT)
WORD = Type(Base.WORD)
PLAYER = Type(Base.PLAYER)
REGION = Type(Base.REGION)
CELL = Type(Base.CELL)
PLACEMENT = Type(Base.PLACEMENT)
SHAPE = Type(Base.SHAPE)
DESIGN = Type(Base.DESIGN)
PIECE = Type(Base.PIECE)
ZONE = Type(Base.ZONE)
MODULE = Type(Base.MODULE)
EFFECT = Type(Base.EFFECT)
NOTHING = Type(Base.NOTHING)
UNKNOWN = Type(Base.UNKNOWN)


def list_of(item: Type) -> Type:
    return Type(Base.LIST, item=item)
