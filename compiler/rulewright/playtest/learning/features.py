"""Describes a decision as bags of features, each named from the pack's own ids, such as `buy: kind crew`.

One bag describes the table. Each option has another: what it chooses, and what changes when it is tried on a
copy of the game. As features go by name, what was learnt about them outlives an edit of the pack.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from math import log1p
from typing import Any

from rulewright.playtest.judging import BOT_BONUS
from rulewright.playtest.learning.geometry import Surroundings, whose
from rulewright.playtest.learning.survey import Gauge, Survey
from rulewright.runtime.observing import Decision, Sight
from rulewright.runtime.protocols import Engine, State

MOST_TRIED = 24  # options of one decision; with more, they are judged by their looks alone
MOST_CELLS_TRIED = 9
PIECE_WEIGHT = 0.25  # there are many pieces and few counters, which would otherwise be drowned
LARGEST = 10**6  # larger numbers are taken for this one
OWN_POINTS = "change: my points"
WIN = "change: I win"

Traits = list[tuple[str, float]]


@dataclass(slots=True)
class Bag:
    """Features by their numbers in a vocabulary, each with an amount."""

    numbers: list[int] = field(default_factory=list)
    amounts: list[float] = field(default_factory=list)

    def add(self, other: "Bag", times: float = 1) -> None:
        self.numbers += other.numbers
        self.amounts += other.amounts if times == 1 else [amount * times for amount in other.amounts]


@dataclass(slots=True)
class Description:
    table: Bag
    options: Bag  # those of all the options, one after another
    starts: list[int]  # where each option's begin
    actions: list[int]
    decision: Decision


class Vocabulary:
    """Numbers the features' names, and remembers the bag that was made for each key."""

    def __init__(self, names: Iterable[str]) -> None:
        self.names = list(names)
        self._numbers = {name: number for number, name in enumerate(self.names)}
        self._bags: dict[Hashable, Bag] = {}

    def number(self, name: str) -> int:
        if name not in self._numbers:
            self._numbers[name] = len(self.names)
            self.names.append(name)
        return self._numbers[name]

    def bag(self, make: Callable[..., Iterable[tuple[str, float]]], *key: Any) -> Bag:
        found = self._bags.get((make, key))
        if found is None:
            if len(self._bags) > 200_000:
                self._bags.clear()
            found = self._bags[make, key] = Bag()
            for name, amount in make(*key):
                found.numbers.append(self.number(name))
                found.amounts.append(amount)
        return found


class Describer:
    def __init__(
        self, engine: Engine, survey: Survey, is_steered: bool, table: Vocabulary, options: Vocabulary
    ) -> None:
        self.table, self.options = table, options
        self.survey, self._fault = survey, engine.RuleFault
        self._designs, self._zones = engine.CATALOG["designs"], engine.CATALOG["zones"]
        self._open_zones = {name for name, zone in self._zones.items() if zone["visible"] == "everyone"}
        self._gauges_of: dict[Hashable, list[Gauge]] = {}
        self._is_steered = is_steered

    def points(self, state: State) -> list[float]:
        """Each seat's score so far, as bots count it."""
        seats, direction = range(state.players), self.survey.yardstick.direction
        scores: list[float] = [self._value(state, ("score",), seat) for seat in seats]
        if self._is_steered:
            return [scores[seat] + direction * self._value(state, (BOT_BONUS,), seat) for seat in seats]
        return scores

    def describe(self, state: State, taken: Counter[tuple[str, str]]) -> Description:
        """`state` must have its secrets dealt afresh. `taken` counts the seat's own earlier choices."""
        seat, decision, actions = state.current_player, state.observe_decision(), state.legal_actions()
        state = state.clone()  # a plain one, as `balance` hands over a stand-in that hides some options
        sights, readings = state.observe(seat), self._read(state, seat)
        readings |= {gauge: self._value(state, gauge, seat) for gauge in self.survey.word_gauges}
        about = " ".join(str(sight.name) for sight in decision.about[-1:] if sight.name is not None)
        first = decision.options[actions[0]][1]
        is_placing = bool(first.cells) and first.name is None
        tries = len(actions) <= (MOST_CELLS_TRIED if is_placing else MOST_TRIED)
        surroundings = Surroundings(sights, decision.seat, self._zones) if is_placing else None
        copies = _copies_seen(sights, self._zones)
        options, starts, bag = Bag(), [], self.options.bag
        for action in actions:
            verb, chosen = decision.options[action]
            move = verb or f"{decision.phase} {decision.prompt}"
            starts.append(len(options.numbers))
            options.add(bag(self._choice, move, decision.phase, about, chosen[:6]))
            if chosen.name in self._designs:
                options.add(bag(_owned_traits, move, chosen.name, "taken", min(taken[verb, chosen.name], 6)))
                for place, count in copies.get(chosen.name, ()):
                    options.add(bag(_owned_traits, move, chosen.name, place, min(count, 6)))
            elif surroundings and chosen.cells:
                for name in surroundings.describe(chosen.cells):
                    options.add(bag(self._site, about, name))
            if tries and (decision.phase, decision.prompt, verb) not in self.survey.quiet:
                self._try(options, state, action, move, readings)
        table = self._table(sights, readings, decision, taken)
        return Description(table, options, starts, actions, decision)

    # The table

    def _table(
        self,
        sights: Mapping[Sight, int],
        readings: Mapping[Gauge, float],
        decision: Decision,
        taken: Counter[tuple[str, str]],
    ) -> Bag:
        found, bag = Bag(), self.table.bag
        found.add(bag(_plain_trait, "always"))
        found.add(bag(_plain_trait, "phase", decision.phase))
        sizes: dict[tuple[str, int | None], int] = {}
        for sight, amount in sights.items():
            if sight.place in self._zones:
                sizes[sight[:2]] = sizes.get(sight[:2], 0) + amount
                found.add(bag(self._pieces, sight[:6], amount))
                if sight.place not in self._open_zones:
                    self._relate(found, self.table, "holding", sight, readings)
            else:
                found.add(bag(_counter_traits, sight, amount))
        for (zone, seat), size in sizes.items():
            found.add(bag(_number_traits, ("size of", whose(seat), zone), size))
        for gauge, reading in readings.items():
            found.add(bag(_number_traits, gauge, round(reading)))
        for (verb, design), times in taken.items():
            found.add(bag(self._pieces, (f"taken by {verb}", 0, design, None, 0, ()), times))
        return found

    def _pieces(self, piece: tuple[Any, ...], count: int) -> Traits:
        place, weight = f"{whose(piece[1])} {piece[0]}", PIECE_WEIGHT * min(count, 1 + log1p(count - 1))
        return [(f"{place}: {name}", weight * amount) for name, amount in self._traits(Sight(*piece))]

    def _traits(self, piece: Sight) -> Iterator[tuple[str, float]]:
        if design := self._designs.get(piece.name):
            yield piece.name, 1
            yield f"kind {design['kind']}", 1
            for name, value in design["fields"].items():
                if type(value) is int and value:
                    yield name, _squash_number(value)
                elif value is True or (isinstance(value, str) and value):
                    yield f"{name} {value}", 1
        elif piece.name is not None:
            yield str(piece.name), 1
        if piece.carrier:
            yield f"on {piece.carrier}", 1
            yield f"on {self._designs[piece.carrier]['kind']} at {piece.spot}", 1
        if piece.marks:
            yield _name_marks(piece), 1
            yield from ((f"{name} {value}", 1) for name, value in piece.marks)

    def _read(self, state: State, seat: int) -> dict[Gauge, float]:
        points, yardstick = self.points(state), self.survey.yardstick
        own = yardstick.direction * points[seat]
        readings: dict[Gauge, float] = {
            ("my points",): own,
            ("their points",): own - yardstick.lead(points, seat),
        }
        for gauge in self.survey.gauges:
            readings[gauge] = self._value(state, gauge, seat)
        return readings

    def _value(self, state: State, gauge: Gauge, seat: int) -> int:
        try:
            value: int = state.value(*gauge, seat=seat)
        except self._fault:
            return 0  # it may only make sense at another time, as a score may at the end
        return max(-LARGEST, min(LARGEST, value))

    # The options

    def _choice(self, move: str, phase: str, about: str, chosen: tuple[Any, ...]) -> Traits:
        sight = Sight(*chosen)
        found: Traits = [(move, 1), (f"{move} in {phase}", 1)]
        found += [(f"{move}: {name}", amount) for name, amount in self._traits(sight)]
        if sight.place or sight.seat is not None:
            found.append((f"{move}: from {sight.place} of {sight.seat}", 1))
        if type(sight.name) is int:
            found.append((f"{move}: number", _squash_number(sight.name)))
        if about:
            found.append((f"{move} after {about}: {sight.name}", 1))
        return found

    def _site(self, about: str, name: str) -> Traits:
        found: Traits = [(f"site: {name}", 0.5)]
        if design := self._designs.get(about):
            found += [(f"site for {about}: {name}", 1), (f"site for kind {design['kind']}: {name}", 1)]
        return found

    def _try(self, found: Bag, state: State, action: int, move: str, readings: Mapping[Gauge, float]) -> None:
        seat, after, bag = state.current_player, state.clone(), self.options.bag
        try:
            after.apply(action)
            changes = after.observe(seat, since=state)
            now = self._read(after, seat) if changes else {}
            winners = after.winners() if after.is_terminal else None
        except self._fault:
            return  # real games will find it
        if winners is not None:
            yardstick = self.survey.yardstick.for_teams_of(after)
            found.add(bag(_plain_trait, WIN), 2 * (yardstick.win_share(winners, seat) - yardstick.par))
        for gauge, reading in now.items():
            if reading != readings[gauge]:
                found.add(bag(_change_traits, gauge, reading - readings[gauge]))
        for sight, amount in changes.items():
            if sight.place not in self._zones:
                found.add(bag(_change_traits, (whose(sight.seat), sight.place, sight.name), amount))
            elif amount > 0:
                found.add(bag(self._arrival, sight[:6], amount))
            else:
                found.add(bag(self._departure, move, sight[:6], -amount))
                self._relate(found, self.options, move, sight, readings)

    def _arrival(self, piece: tuple[Any, ...], count: int) -> Traits:
        sight = Sight(*piece)
        place, amount = f"into {whose(sight.seat)} {sight.place}", _squash_number(count)
        found: Traits = [(place, amount)]
        # Elsewhere it may be a card from the deck, which on this copy of the game is any card at all.
        if sight.place in self._open_zones:
            found += [(f"{place}: {name}", amount * more / 2) for name, more in self._traits(sight)]
        return found

    def _departure(self, move: str, piece: tuple[Any, ...], count: int) -> Traits:
        sight = Sight(*piece)
        place, amount = f"out of {whose(sight.seat)} {sight.place}", _squash_number(count)
        found: Traits = [(place, amount)]
        if sight.marks or sight.carrier or not sight.name:
            found.append((f"{move} {place}: {_name_marks(sight)}", amount))
            found += [(f"{move} {place}: {name}", amount * more) for name, more in self._traits(sight)]
        return found

    def _relate(
        self, found: Bag, vocabulary: Vocabulary, move: str, piece: Sight, readings: Mapping[Gauge, float]
    ) -> None:
        key = piece.name, piece.marks
        if key not in self._gauges_of:
            words = self._known(piece).values()
            self._gauges_of[key] = [gauge for gauge in self.survey.word_gauges if gauge[1] in words]
        for gauge in self._gauges_of[key]:
            found.add(vocabulary.bag(self._relations, move, piece[:6], gauge[0], readings[gauge]))

    def _relations(self, move: str, piece: tuple[Any, ...], value: str, reading: int) -> Traits:
        """How a piece stands to a value of one of its words, such as its rank to the height of its suit."""
        sight = Sight(*piece)
        subject = f"{move} {whose(sight.seat)} {sight.place} {_name_marks(sight)}"
        found: Traits = [(f"{subject}: {value} {max(0, min(4, reading))}", 0.5)]
        for name, number in self._known(sight).items():
            if type(number) is int:
                found.append((f"{subject}: {name} above {value} by {max(0, min(3, number - reading))}", 1))
        return found

    def _known(self, piece: Sight) -> dict[str, Any]:
        if piece.name is None:
            return dict(piece.marks)
        return dict(piece.marks) | self._designs[piece.name]["fields"]


def _copies_seen(
    sights: Mapping[Sight, int], zones: Mapping[str, object]
) -> dict[str, list[tuple[str, int]]]:
    """For each design, how many copies the seat sees in each place."""
    counts: dict[tuple[str, int | None, str], int] = {}
    for sight, amount in sights.items():
        if sight.name and sight.place in zones:
            counts[sight[:3]] = counts.get(sight[:3], 0) + amount
    found: dict[str, list[tuple[str, int]]] = {}
    for (zone, seat, design), count in counts.items():
        found.setdefault(design, []).append((f"{whose(seat)} {zone}", count))
    return found


def _name_marks(piece: Sight) -> str:
    return f"marked {[name for name, _ in piece.marks]}"


def _plain_trait(*words: object) -> Traits:
    return [(" ".join(map(str, words)), 1)]


def _owned_traits(move: str, design: str, place: str, count: int) -> Traits:
    return [(f"{move} {design}: {count} in {place}", 1), (f"{move}: {count} alike in {place}", 0.5)]


def _counter_traits(sight: Sight, amount: int) -> Traits:
    name = (whose(sight.seat), sight.place, sight.name)
    if sight.cells:
        return [(f"{name} at {cell}", 2 * PIECE_WEIGHT) for cell in sight.cells]
    return _number_traits(name, amount)


def _number_traits(name: object, amount: int) -> Traits:
    """Its size, and its step on a scale that is exact for small numbers and rough for large ones."""
    step = amount if abs(amount) <= 8 else round(8 * _squash_number(amount))
    return [(str(name), _squash_number(amount)), (f"{name} near {step}", 0.5)]


def _change_traits(name: tuple[object, ...], amount: float) -> Traits:
    return [(f"change: {' '.join(map(str, name))}", max(-12, min(12, amount)) / 2)]


def _squash_number(number: float) -> float:
    """1 stays near 1, and 100 comes to about 4."""
    size = log1p(min(abs(number), LARGEST)) * 0.9
    return size if number >= 0 else -size
