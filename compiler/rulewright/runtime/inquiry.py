"""What stands against each move, and what it costs, gathered while the traced rules list the options.

A move that leads to further choices has a *way* for each set of answers:

    build villa     on b1: too dear     on d1: too dear, blocks the view

The price is what refuses this move. The view is beside the point, as d1 would be refused without it.
"""

from collections import Counter
from typing import Any, NamedTuple, TypeAlias

Move: TypeAlias = tuple[int, Any]  # the first action of its range, and what it chooses or None
Purse: TypeAlias = tuple[str, Any]  # a counter, and its key if it has a count for each of several things
HIDDEN_REASON = -1  # in place of a remark's number


class Shortfall(NamedTuple):
    price: int
    spendable: int
    held: int
    purse: Purse
    raised_by: tuple[int, ...]  # the remarks of the modifiers that made it dearer


class Way:
    """One way to complete a move. It holds nothing that is hidden from the mover."""

    def __init__(self, choice: int = -1, so_far: "Way | None" = None) -> None:
        self.choice = choice  # the latest one that it has made, by its place in the head
        self.reasons: frozenset[int] = so_far.reasons if so_far else frozenset()
        self.shortfalls: dict[int, Shortfall] = so_far.shortfalls.copy() if so_far else {}
        self.charges: dict[Purse, int] = so_far.charges.copy() if so_far else {}
        self.has_secret_price: bool = so_far.has_secret_price if so_far else False


class Inquiry:
    def __init__(self, strict: set[Move], secret_remarks: frozenset[int]) -> None:
        self.secret_remarks = secret_remarks
        self.strict = strict  # the moves whose first refusal must stop them
        self.move: Move = (-1, None)
        self.reasons: dict[Move, Counter[int]] = {}
        self.ways: dict[Move, list[Way]] = {}
        self.dead_ends: dict[Move, int] = {}  # a choice that had no option
        self._path = [Way()]  # the way that is being tried, after those that it goes on from
        # Of the test under way:
        self.forbidding: list[int] = []  # the rules that made a value no
        self.held = 0
        self.keys: dict[str, Any] = {}  # by counter
        self._shortfall: Shortfall | None = None
        self._figures: dict[str, int] | None = None  # each value so far, while a price is worked out
        self._raised_by: list[int] = []

    def consider(self, move: Move) -> None:
        self.move = move
        self.reasons[move] = Counter()
        whole = self.ways.get((move[0], None)) if move[1] is not None else None
        self._path = [Way(so_far=whole[0] if whole else None)]
        self.ways[move] = [self._path[0]]
        self.forbidding.clear()

    def try_option(self, choice: int) -> None:
        """Turns to the next option of a later choice."""
        while self._path[-1].choice >= choice:
            self._path.pop()
        ways, so_far = self.ways[self.move], self._path[-1]
        if ways[-1] is so_far:
            ways.pop()
        ways.append(Way(choice, so_far))
        self._path.append(ways[-1])

    def start_pricing(self, remark: int) -> None:
        self._figures, self._raised_by = {}, []
        if remark in self.secret_remarks:
            self._path[-1].has_secret_price = True

    def note_step(self, value: str, remark: int, result: object) -> None:
        if self._figures is not None and type(result) is int:
            if result > self._figures.get(value, result):
                self._raised_by.append(remark)
            self._figures[value] = result

    def charge(self, counter: str, amount: int) -> None:
        charges, purse = self._path[-1].charges, (counter, self.keys.get(counter))
        charges[purse] = charges.get(purse, 0) + max(amount, 0)

    def owe(self, counter: str, needed: int) -> None:
        """What is needed may be more than the price, as a counter may have a minimum."""
        if needed > self.held:
            purse = counter, self.keys.get(counter)
            price = min(self._path[-1].charges.get(purse, needed), needed)  # older builds don't charge
            spendable = self.held - (needed - price)
            self._shortfall = Shortfall(price, spendable, self.held, purse, tuple(self._raised_by))

    def passes(self, remark: int, holds: bool) -> bool:
        if not holds and remark in self.secret_remarks:
            self.reasons[self.move][HIDDEN_REASON] += 1
        elif not holds:
            is_worded = self.forbidding and not self._shortfall  # a rule's own reason says more than the test
            found, way = self.forbidding if is_worded else [remark], self._path[-1]
            self.reasons[self.move].update(found)
            way.reasons = way.reasons.union(found)
            if self._shortfall:
                way.shortfalls[remark] = self._shortfall
        self._shortfall = self._figures = None
        self.forbidding.clear()
        return holds or self.move not in self.strict

    def tighten(self) -> bool:
        """Stops pressing on with the current move, or then with its alternative. False if both were tried."""
        for move in (self.move, (self.move[0], None)):
            if move not in self.strict:
                self.strict.add(move)
                return True
        return False

    def refusals(self) -> dict[Move, list[int]]:
        """Each move's reasons, the commonest first."""
        with_options = {first for first, chosen in self.reasons if chosen is not None}
        found = {}
        for move, own in self.reasons.items():
            if move[1] is None and move[0] in with_options:
                continue
            shared = self.reasons.get((move[0], None), Counter())
            reasons = list(dict.fromkeys([*shared, *(reason for reason, _ in own.most_common())]))
            if len(reasons) > 1 and HIDDEN_REASON in reasons:  # even that there is one would tell something
                reasons.remove(HIDDEN_REASON)
            if reasons or move in self.dead_ends:
                found[move] = reasons or [self.dead_ends[move]]
        return found

    def nearest_ways(self, move: Move) -> list[Way]:
        """The refused ways of a move, but for those that have all of another's reasons, and more."""
        ways = [way for way in self.ways[move] if way.reasons]
        distinct = {way.reasons for way in ways}
        fewest = {reasons for reasons in distinct if not any(other < reasons for other in distinct)}
        return [way for way in ways if way.reasons in fewest]

    def open_ways(self, move: Move) -> list[Way]:
        """Those that make every choice, and that nothing in sight refuses."""
        ways = self.ways.get(move, [])
        last = max((way.choice for way in ways), default=0)
        return [way for way in ways if way.choice == last and not way.reasons]
