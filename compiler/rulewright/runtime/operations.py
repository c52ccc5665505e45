"""The operations of the effect language that Python has no operator for."""

from collections.abc import Container, Iterable, Iterator, Sequence
from typing import Any, Final, TypeAlias, TypeVar

from .errors import Fault

T = TypeVar("T")
Options: TypeAlias = dict[int, Any]  # each legal action, with what it chooses

NOTHING: Final = 999_999_999  # past the end of every table, so that asking anything of it raises IndexError
LOOP_LIMIT: Final = 100_000
WORK_LIMIT: Final = 10_000_000
NUMBER_LIMIT: Final = 10**100
ENDLESS: Final = "this runs 100,000 times without a decision, so it may never end"
TOO_MUCH_WORK: Final = "this takes over 10,000,000 steps without a decision, so it may never end"
TOO_LONG: Final = "a list has grown past 100,000 items"
MISSING: Final = "this needs a piece, a player or a design, and there is nothing"


def known(thing: int) -> int:
    if thing == NOTHING:
        raise Fault(MISSING)
    return thing


def forever() -> Iterator[int]:
    yield from range(LOOP_LIMIT)
    raise Fault(ENDLESS)


def repeats(times: int) -> Iterable[int]:
    return range(times) if times <= LOOP_LIMIT else forever()


def numbers(low: int, high: int) -> tuple[int, ...]:
    if high - low >= LOOP_LIMIT:
        raise Fault(f"there are too many numbers from {low} to {high}")
    return tuple(range(low, high + 1))


def greater(a: int, b: int) -> int:
    """`max` takes over twice as long."""
    return a if a > b else b


def lesser(a: int, b: int) -> int:
    return a if a < b else b


def product(a: int, b: int) -> int:
    """Multiplies, but stops a number that feeds on itself before it fills the memory."""
    result = a * b
    if abs(result) > NUMBER_LIMIT:
        raise Fault("a number has grown past 100 digits")
    return result


def joined(a: tuple[T, ...], b: tuple[T, ...]) -> tuple[T, ...]:
    if len(a) + len(b) > LOOP_LIMIT:
        raise Fault(TOO_LONG)
    return a + b


def united(a: tuple[T, ...], b: tuple[T, ...]) -> tuple[T, ...]:
    return joined(a, without(tuple(dict.fromkeys(b)), a)) if b else a


def gather(found: list[T], more: tuple[T, ...]) -> None:
    found += more
    if len(found) > LOOP_LIMIT:
        raise Fault(TOO_LONG)


def gathered(found: list[T]) -> tuple[T, ...]:
    if len(found) > LOOP_LIMIT:
        raise Fault(TOO_LONG)
    return tuple(found)


def without(a: tuple[T, ...], b: tuple[T, ...]) -> tuple[T, ...]:
    others = _searchable(b)
    return tuple([each for each in a if each not in others])


def within(a: tuple[T, ...], b: tuple[T, ...]) -> tuple[T, ...]:
    others = _searchable(b)
    return tuple([each for each in a if each in others])


def _searchable(items: tuple[T, ...]) -> Container[T]:
    """Searching a long list for each item of another would take minutes."""
    return items if len(items) < 50 else set(items)


def without_one(item: T, items: tuple[T, ...]) -> tuple[T, ...]:
    if item not in items:  # a resampling may change a piece's worth in the middle of a choice
        return items
    index = items.index(item)
    return items[:index] + items[index + 1 :]


def first_of_each(keys: tuple[Any, ...], items: tuple[T, ...]) -> tuple[T, ...]:
    firsts: dict[Any, T] = {}
    for key, item in zip(keys, items, strict=True):
        firsts.setdefault(key, item)
    return tuple(firsts.values())


def sets_in(items: tuple[T, ...], one_set: tuple[T, ...]) -> int:
    return min([items.count(item) // one_set.count(item) for item in one_set], default=0)


def can_total(amounts: tuple[int, ...], total: int) -> bool:
    """Whether some of the amounts, none of which is below 0, add up to the total."""
    reached = {0}
    for amount in amounts:
        reached.update([so_far + amount for so_far in reached if so_far + amount <= total])
        if len(reached) > LOOP_LIMIT:
            raise Fault("there are too many ways to add these up")
    return total in reached


def item_at(number: int, items: tuple[T, ...]) -> T:
    if not items:
        raise Fault("this asks for an item of an empty list")
    if number > len(items):
        return items[-1]
    return items[number - 1 if number > 0 else 0]


def position_in(item: T, items: tuple[T, ...]) -> int:
    return items.index(item) + 1 if item in items else 0


def ranked(items: list[T], keys: list[int], descending: bool) -> tuple[T, ...]:
    order = sorted(range(len(items)), key=keys.__getitem__, reverse=descending)
    return tuple([items[index] for index in order])


def first_cell(region: int) -> int:
    return region & -region


def last_cell(region: int) -> int:
    return 1 << region.bit_length() >> 1


def offer_each(options: Options, first: int, things: Sequence[int]) -> None:
    """Offers players, words, designs, zones or modules under their own numbers."""
    for thing in things:
        options[first + known(thing)] = thing


def offer_numbers(options: Options, first: int, found: Sequence[int], low: int, high: int) -> None:
    for number in found:
        if not low <= number <= high:
            raise Fault(f"a player can only choose numbers from {low} to {high}, and this offers {number}")
        options[first + number - low] = number


def offer_ranked(options: Options, first: int, things: Sequence[Any], limit: int) -> None:
    """Offers things that have no numbers of their own, in ascending order."""
    distinct = sorted(set(things))
    if len(distinct) > limit:
        raise Fault(f"this offers more than {limit} options")
    for rank, thing in enumerate(distinct):
        options[first + rank] = thing


def in_turn_after(player: int, order: tuple[int, ...], backwards: bool) -> tuple[int, ...]:
    """Once round the table, ending with the player. It starts with the first if they have no place in it."""
    if backwards:
        order = order[:1] + order[:0:-1]
    start = order.index(player) + 1 if player in order else 0
    return order[start:] + order[:start]


def prize(prizes: tuple[int, ...], amounts: tuple[int, ...], player: int, most: bool, ties: str) -> int:
    """What a player's place among the amounts of all the seats is worth."""
    own = amounts[player]
    ahead = len([each for each in amounts if (each > own if most else each < own)])
    tied = amounts.count(own)
    if (most and own == 0) or (tied > 1 and ties == "cancelled"):
        return 0
    if tied > 1 and ties == "lowered":
        ahead += 1
    won = sum(prizes[ahead : ahead + (tied if ties == "pooled" else 1)])
    if ties not in ("pooled", "split"):
        return won
    return won // tied if won >= 0 else -(-won // tied)
