"""SplitMix64, by Steele, Lea and Flood: small enough to live in a state, and the same on every Python."""

from typing import Final

MASK: Final = 0xFFFFFFFFFFFFFFFF
GAMMA: Final = 0x9E3779B97F4A7C15


def mix(state: int) -> int:
    """The output for one state of the generator."""
    state = ((state ^ (state >> 30)) * 0xBF58476D1CE4E5B9) & MASK
    state = ((state ^ (state >> 27)) * 0x94D049BB133111EB) & MASK
    return state ^ (state >> 31)


def shuffle(items: list[int], state: int) -> int:
    """Shuffles in place, and returns the generator's next state."""
    for position in range(len(items) - 1, 0, -1):
        state = (state + GAMMA) & MASK
        other = mix(state) % (position + 1)
        items[position], items[other] = items[other], items[position]
    return state
