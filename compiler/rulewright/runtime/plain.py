"""Between the numbers that an engine computes with and the ids, seats and cell names that people use."""

from collections.abc import Callable
from typing import Any

from .facts import Kind
from .layout import Layout
from .operations import NOTHING
from .selection import check_seat, is_whole, one_of, plain_number

REGIONS = ("region", "cell", "placement", "shape")


def to_plain(layout: Layout, kind: Kind, value: Any, show_piece: Callable[[int], Any]) -> Any:
    base = kind[0]
    if base == "list":
        return [to_plain(layout, kind[1], item, show_piece) for item in value]
    if base in REGIONS:
        return layout.grid.names(value)
    if base in ("number", "truth", "text"):
        return value
    if value >= NOTHING:
        return None
    if base == "piece":
        return show_piece(value)
    if base == "zone":
        return zone_name(layout, value)
    return layout.ids[base][value] if base in layout.ids else value


def from_plain(
    layout: Layout, kind: Kind, value: Any, players: int, find_piece: Callable[[Any], int] | None = None
) -> Any:
    """The inverse of `to_plain`. It raises ValueError for what is not of this type."""
    base = kind[0]
    if base == "list" and isinstance(value, list | tuple):
        return tuple(from_plain(layout, kind[1], item, players, find_piece) for item in value)
    if base in REGIONS and isinstance(value, str | list | tuple):
        return layout.grid.named(value.split() if isinstance(value, str) else map(str, value))
    if base == "number" and is_whole(value):
        return plain_number(value)
    if base == "truth" and isinstance(value, bool):
        return value
    if value is None and base in ("player", "piece", "zone", *layout.ids):
        return NOTHING
    if base == "player":
        return check_seat(value, players)
    if base == "piece" and find_piece:
        return find_piece(value)
    if base == "zone":
        zones = {zone_name(layout, n): n for n, (_, seat) in enumerate(layout.zones) if (seat or 0) < players}
        return zones[one_of(value, zones, "zone")]
    if base in layout.ids:
        return layout.numbers[base][one_of(value, (base == "word" and kind[1:]) or layout.ids[base], base)]
    raise ValueError(f"{value!r} is not a {'yes or no' if base == 'truth' else base}")


def zone_name(layout: Layout, zone: int) -> str:
    name, seat = layout.zones[zone]
    return name if seat is None else f"{name} of seat {seat + 1}"
