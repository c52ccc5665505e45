"""Which designs and fields only say how a game is put together, and so aren't printed as such."""

from rulewright.model.nouns import Design, Field, Nouns

# The fields that a drawing shows, by the built-in kind that has them.
_DRAWN_FOR_SITES = ("x", "y", "on", "next_to", "leads_to")
_DRAWN_FOR_TILES = ("sides", "joins")
_DRAWN_FOR_DICE = ("faces", "symbols")


def printed_fields(nouns: Nouns, kind: str) -> list[Field]:
    names, drawn = nouns.kinds[kind].fields, set[str]()
    if nouns.maps and kind in nouns.maps.kinds:
        drawn.update(_DRAWN_FOR_SITES)
    if nouns.maps and any(nouns.designs[tile].kind == kind for tile in nouns.maps.sided):
        drawn.update(_DRAWN_FOR_TILES)
    if any(nouns.designs[die].kind == kind for die in nouns.dice):
        drawn.update(_DRAWN_FOR_DICE)
    return [nouns.fields[name] for name in names if name not in drawn]


def is_component(nouns: Nouns, design: Design) -> bool:
    """False for a place or a link, which is part of its board, and for a table that grows."""
    if nouns.maps is None:
        return True
    return design.kind not in nouns.maps.kinds and not (design.map and design.map.is_growing)
