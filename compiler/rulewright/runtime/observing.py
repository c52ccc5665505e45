"""A seat's view as flat counts, which is much quicker than `view` and suits programs that learn.

    state.observe(0)  # {Sight("hand", 0, "ace"): 1, Sight("hand", 1): 5, Sight("coins", 0): 6, ...}

Seats are counted clockwise from the observer, who is 0. The order within a zone is left out.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

from . import phrases
from .facts import CounterFacts, Kind
from .grid import Grid
from .operations import NOTHING
from .plain import REGIONS, to_plain
from .views import told_of

if TYPE_CHECKING:
    from .state import BaseState


class Sight(NamedTuple):
    """A piece, a counter or an option, as one seat sees it."""

    place: str = ""  # the id of a piece's zone, of a counter, or of a player's module
    seat: int | None = None  # whose it is
    name: Any = None  # a design that has been seen, a counter's key or its word, or an option's value
    carrier: str | None = None  # the design that a piece lies on
    spot: int = 0
    marks: tuple[tuple[str, Any], ...] = ()  # a piece's counters that have changed, and what was `told` of it
    cells: tuple[tuple[int, int], ...] = ()  # by row and column, from 0


class Decision(NamedTuple):
    phase: str
    prompt: str
    seat: int  # whose board a choice of cells is on
    about: tuple[Sight, ...]  # what has been chosen so far
    options: dict[int, tuple[str, Sight]]  # the verb of each legal action, or "", and what it chooses


def observe(state: "BaseState", seat: int, since: "BaseState | None") -> dict[Sight, int]:
    """How many there are of each sight. With `since`, how many more than in that state of the same game."""
    now, found = _Observer(state, seat), dict[Sight, int]()
    if since is None:
        now.count_pieces(found, range(state.setup.zone_count, len(state.place)), 1)
        now.count_counters(found, now.shown.on_table, 1)
        now.count_modules(found, 1)
    else:
        then, changed = _Observer(since, seat), _changed_pieces(state, since, now.shown)
        then.count_pieces(found, [piece for piece in changed if piece < len(since.place)], -1)
        now.count_pieces(found, [piece for piece in changed if piece < len(state.place)], 1)
        counters = [c for c in now.shown.on_table if _may_differ(state, since, c)]
        then.count_counters(found, counters, -1)
        now.count_counters(found, counters, 1)
        if state.seat_modules != since.seat_modules:
            then.count_modules(found, -1)
            now.count_modules(found, 1)
    return {sight: amount for sight, amount in found.items() if amount}


def observe_decision(state: "BaseState") -> Decision:
    if state.is_terminal:
        raise ValueError("the game is over")
    layout, observer = state.setup.layout, _Observer(state, state.current_player)
    question, frame = layout.facts["questions"][state.question], layout.facts["frames"][state.question]
    about = [observer.thing(frame["locals"][n], state.locals[n]) for n in question["about"].values()]
    owner = state.consult(question["seat"], state.locals) if question["seat"] else NOTHING
    options = {}
    for action in state.legal_actions():
        run = layout.range_of(action)
        options[action] = run["verb"], observer.thing(run["type"], state.options[action])
    return Decision(state.phase, question["prompt"], observer.relative(owner) or 0, tuple(about), options)


def holders(state: "BaseState", design: int) -> list[int | None]:
    """The seat whose zone each copy is in, in the order that the copies were made."""
    seats = [state.holder(piece) for piece, each in enumerate(state.design) if each == design]
    return [None if seat == NOTHING else seat for seat in seats]


class _Counter(NamedTuple):
    name: str
    held: str  # the attribute of the state
    per_player: bool
    facts: CounterFacts


class _Shown(NamedTuple):
    on_table: list[_Counter]
    on_pieces: list[_Counter]


def _shown_counters(state: "BaseState") -> _Shown:
    setup = state.setup
    shown: _Shown | None = setup.memo.get(_Shown)
    if shown is None:
        shown = _Shown([], [])
        for name, facts in setup.layout.counters.items():
            entry = setup.layout.catalog["counters"][name]
            if entry["shown"] and setup.exists(facts):
                counters = shown.on_pieces if facts["per_piece"] else shown.on_table
                counters.append(_Counter(name, facts["attribute"], entry["per"] == "player", facts))
        setup.memo[_Shown] = shown
    return shown


def _may_differ(state: "BaseState", since: "BaseState", counter: _Counter) -> bool:
    is_secret = counter.name in state.setup.secret_counters
    return is_secret or getattr(state, counter.held) != getattr(since, counter.held)


def _changed_pieces(state: "BaseState", since: "BaseState", shown: _Shown) -> list[int]:
    fewer, more = sorted([len(state.place), len(since.place)])
    changed = set(range(fewer, more))
    for part in ("place", "design", "seen", "spot", "footprint", *[c.held for c in shown.on_pieces]):
        now, then = getattr(state, part), getattr(since, part)
        if now != then:
            changed.update([piece for piece in range(fewer) if now[piece] != then[piece]])
    if state.knowledge is not since.knowledge:
        changed.update(state.knowledge.facts, since.knowledge.facts)
    pending = [piece for piece in changed if piece < fewer]
    while pending:  # what lies on a piece goes where that goes
        carried = [piece for piece in state.contents[pending.pop()] if piece not in changed]
        changed.update(carried)
        pending += carried
    return sorted(changed)


@lru_cache(maxsize=20_000)
def _coordinates_of(grid: Grid, region: int) -> tuple[tuple[int, int], ...]:
    return tuple(grid.coordinates(region))


class _Observer:
    def __init__(self, state: "BaseState", seat: int) -> None:
        self.state = state
        self.seat = seat
        self.layout = state.setup.layout
        self.shown = _shown_counters(state)

    def relative(self, seat: int | None) -> int | None:
        if seat is None or seat == NOTHING:
            return None
        return (seat - self.seat) % self.state.players

    def count_pieces(self, found: dict[Sight, int], pieces: "range | list[int]", sign: int) -> None:
        state = self.state
        place, design, seen, bit = state.place, state.design, state.seen, 1 << self.seat
        # Most pieces are like many others, and describing one costs far more than telling that it is.
        marks = [getattr(state, counter.held) for counter in self.shown.on_pieces]
        alike: dict[Any, list[int]] = {}
        for piece in pieces:
            key: Any = (place[piece], seen[piece] & bit and design[piece] + 1, state.footprint[piece])
            if state.spot[piece] or marks:
                key = (key, state.spot[piece], *[repr(held[piece]) for held in marks])
            if piece in state.knowledge.facts:
                key = (key, piece)
            alike.setdefault(key, []).append(piece)
        # Sorted, since the order of the pieces' numbers would give away what the hidden ones are.
        sights = [(self.piece(group[0]), len(group)) for group in alike.values()]
        for sight, count in sorted(sights, key=_sort_key):
            found[sight] = found.get(sight, 0) + sign * count

    def count_counters(self, found: dict[Sight, int], counters: list[_Counter], sign: int) -> None:
        for counter in counters:
            held = getattr(self.state, counter.held)
            for seat, value in enumerate(held) if counter.per_player else [(NOTHING, held)]:
                if not self.state.can_read(counter.name, seat, self.seat):
                    continue
                for sight, amount in self._counter(counter, self.relative(seat), value):
                    found[sight] = found.get(sight, 0) + sign * amount

    def count_modules(self, found: dict[Sight, int], sign: int) -> None:
        for seat, modules in enumerate(self.state.seat_modules):
            for module in sorted(modules):
                sight = Sight(self.layout.ids["module"][module], self.relative(seat))
                found[sight] = found.get(sight, 0) + sign

    def piece(self, piece: int) -> Sight:
        state = self.state
        zone, owner = self.layout.zones[state.zone(piece)]
        carrier, region = state.carrier(piece), state.footprint[piece]
        return Sight(
            zone,
            self.relative(owner),
            self._design(piece),
            None if carrier == NOTHING else self._design(carrier),
            state.spot[piece],
            tuple(self._marks(piece)) if self.shown.on_pieces or state.knowledge.facts else (),
            _coordinates_of(self.layout.grid, region) if region else (),
        )

    def thing(self, kind: Kind | None, value: Any) -> Sight:
        if kind is None or (value == NOTHING and kind[0] not in ("number", *REGIONS)):
            return Sight()
        if kind[0] == "piece":
            return self.piece(value)
        if kind[0] in REGIONS:
            return Sight(cells=_coordinates_of(self.layout.grid, value))
        if kind[0] == "player":
            return Sight(seat=self.relative(value))
        if kind[0] == "zone" and value < self.state.setup.zone_count:
            zone, owner = self.layout.zones[value]
            return Sight(zone, self.relative(owner))
        return Sight(name=self._plain(kind, value))

    def _design(self, piece: int) -> str | None:
        if self.state.seen[piece] >> self.seat & 1:
            return self.layout.ids["design"][self.state.design[piece]]
        return None

    def _plain(self, kind: Kind, value: Any) -> Any:
        if kind[0] == "player":
            return self.relative(value)
        if kind[0] == "list":
            return tuple([self._plain(kind[1], item) for item in value])
        if kind[0] in REGIONS:
            return _coordinates_of(self.layout.grid, value)
        if kind[0] == "zone" and self.state.setup.zone_count <= value < NOTHING:
            return self._design(value)
        return to_plain(self.layout, kind, value, self._design)

    def _marks(self, piece: int) -> Iterator[tuple[str, Any]]:
        if designs := told_of(self.state, piece, self.seat):
            yield "told", phrases.name_possibilities(self.state, piece, designs)
            yield from self._fields_told(designs)
        for name, held, _, facts in self.shown.on_pieces:
            for key, value in self._by_key(facts, getattr(self.state, held)[piece]):
                if value != facts["start"]:
                    yield name if key is None else f"{name} {key}", self._plain(facts["type"], value)

    def _fields_told(self, designs: frozenset[int]) -> list[tuple[str, Any]]:
        """The fields in which all the designs that a piece could have agree, such as `told rank`."""
        memo, key = self.state.setup.memo, ("fields told", designs)
        if key not in memo:
            ids, about = self.layout.ids["design"], self.layout.catalog["designs"]
            first, *others = [about[ids[design]]["fields"] for design in sorted(designs)]
            memo[key] = [
                (f"told {field}", value)
                for field, value in first.items()
                if isinstance(value, int | str) and all(other.get(field) == value for other in others)
            ]
        found: list[tuple[str, Any]] = memo[key]
        return found

    def _counter(self, counter: _Counter, seat: int | None, held: Any) -> Iterator[tuple[Sight, int]]:
        kind = counter.facts["type"]
        for key, value in self._by_key(counter.facts, held):
            if kind[0] in ("number", "truth"):
                yield Sight(counter.name, seat, key), int(value)
            elif kind[0] in REGIONS:
                yield Sight(counter.name, seat, key, cells=self._plain(kind, value)), int(value != 0)
            elif (plain := self._plain(kind, value)) is not None:
                yield Sight(counter.name, seat, plain if key is None else (key, plain)), 1

    def _by_key(self, facts: CounterFacts, held: Any) -> list[tuple[Any, Any]]:
        if facts["by"] is None:
            return [(None, held)]
        return [(self._plain(facts["by"], key), value) for key, value in held.items()]


def _sort_key(counted: tuple[Sight, int]) -> tuple[Any, ...]:
    place, seat, name, carrier, spot, marks, cells = counted[0]
    return place, seat or 0, name or "", carrier or "", spot, cells, repr(marks) if marks else ""
