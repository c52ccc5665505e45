"""SplitMix64, by Steele, Lea and Flood: small enough to live in a state, and the same on every Python."""

import struct
from typing import Final

MASK: Final = 0xFFFFFFFFFFFFFFFF
GAMMA: Final = 0x9E3779B97F4A7C15

# Many outputs are worked out side by side, in 128-bit lanes of one long integer.
_LANES: Final = 32
_ONES: Final = sum([1 << 128 * lane for lane in range(_LANES)])
_STEPS: Final = sum([GAMMA * (lane + 1) << 128 * lane for lane in range(_LANES)])
_MASKS: Final = MASK * _ONES
_UNPACK: Final = struct.Struct("<" + "Q8x" * _LANES).unpack


def mix(state: int, mask: int = MASK) -> int:
    """The output for one state of the generator, or for one in each lane of the mask."""
    state = ((state ^ state >> 30) & mask) * 0xBF58476D1CE4E5B9 & mask
    state = ((state ^ state >> 27) & mask) * 0x94D049BB133111EB & mask
    return (state ^ state >> 31) & mask


def advance(state: int, steps: int) -> int:
    return (state + GAMMA * steps) & MASK


def outputs(state: int, count: int) -> list[int]:
    """The generator's next so many outputs."""
    found: list[int] = []
    while len(found) < count:
        lanes = (advance(state, len(found)) * _ONES + _STEPS) & _MASKS
        found += _UNPACK(mix(lanes, _MASKS).to_bytes(16 * _LANES, "little"))
    del found[count:]
    return found


def shuffle(items: list[int], state: int) -> int:
    """Shuffles in place, and returns the generator's next state."""
    size = len(items)
    swaps = size - 1 if size else 0
    for output in outputs(state, swaps):
        other = output % size
        size -= 1
        items[size], items[other] = items[other], items[size]
    return advance(state, swaps)


def deal(items: list[int], places: list[int], table: list[int], state: int) -> int:
    """Uses up the items: as if they were shuffled, and each of these places in the table took the last."""
    size = len(items)
    for place, output in zip(places, outputs(state, size), strict=False):
        other = output % size
        size -= 1
        table[place], items[other] = items[other], items[size]
    return advance(state, len(items) - 1 if items else 0)
