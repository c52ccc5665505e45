"""What lies on the table, and who has seen it."""

from dataclasses import dataclass, field

from rulewright.model.setup import designs_with
from tests.interpreter.chance import Chance
from tests.interpreter.durations import Durations
from tests.interpreter.geometry import frame_of
from tests.interpreter.history import History, stays_in


class Fault(Exception):
    """The rules did something that has no meaning."""


class Ended(Exception):
    """The game is over."""


@dataclass(eq=False)
class Zone:
    declared: object
    owner: int | None
    pieces: list = field(default_factory=list, repr=False)

    @property
    def zone(self):
        return self


@dataclass(eq=False)
class Piece:
    design: str
    seen: set
    place: object = field(default=None, repr=False)
    spot: int = 0
    cells: frozenset = frozenset()
    pieces: list = field(default_factory=list)
    origin: object = field(default=None, repr=False)
    could_be: dict = field(default_factory=dict, repr=False)  # for each seat that was told anything

    @property
    def zone(self):
        return self.place.zone

    def forget_facts(self, except_seats):
        self.could_be = {seat: each for seat, each in self.could_be.items() if seat in except_seats}


def something(value):
    if value is None:
        raise Fault("something was asked of nothing")
    return value


class Table:
    def __init__(self, game, players, seed=0, modules=(), options=None, seats=None, without=()):
        self.game, self.nouns = game, game.nouns
        self.seats = range(players)
        self.chance = Chance(seed)
        self.frame = frame_of(game.nouns)
        self.modules = frozenset(modules)
        self.seat_modules = [set((seats or {}).get(seat, ())) for seat in self.seats]
        self.options = {name: option.default for name, option in self.nouns.options.items()}
        for module in modules:
            self.options |= self.nouns.modules[module].fixes
        self.options |= options or {}
        self.printed = {**self.nouns.designs, **designs_with(self.nouns, modules)}
        self.designs = [name for name in designs_with(self.nouns, modules) if name not in without]
        self.zones = {
            (zone.id, owner): Zone(zone, owner)
            for zone in self.nouns.zones.values()
            for owner in (self.seats if zone.per_player else [None])
        }
        self.counters = {}  # by (id, player or piece, key); those that still have their start are left out
        self.shown = {}  # the seats that were shown a secret counter, by its id and owner
        self.tellings = 0
        self.verdict = None  # the winners, if a rule has named them
        self.pieces = []
        self.history = History(self.pieces if stays_in(game) else ())
        self.durations = Durations(self.history)
        self._lay_out()

    def _lay_out(self):
        for design in (self.printed[name] for name in self.designs):
            personal = {module for module in design.needs if self.nouns.modules[module].per_player}
            for zone in self.zones.values():
                has_them = zone.owner is None or personal <= self.seat_modules[zone.owner]
                if zone.declared.id == design.starts_in and has_them:
                    for _ in range(design.count):
                        self.create(design.id, zone).origin = zone

    def is_a(self, design, kind):
        return design is not None and kind in self.nouns.kinds[self.printed[design].kind].lineage

    def read(self, address):
        return self.counters.get(address, self.nouns.counters[address[0]].start)

    def write(self, address, value):
        counter = self.nouns.counters[address[0]]
        if counter.type.base.name == "NUMBER":
            value = value if counter.min is None else max(value, counter.min)
            value = value if counter.max is None else min(value, counter.max)
        self.counters[address] = value
        self.shown.pop(address[:2], None)

    def counters_on(self, piece):
        """Those that differ from their start."""
        return {
            (name, key): value
            for (name, subject, key), value in self.counters.items()
            if subject is piece and value != self.nouns.counters[name].start
        }

    def watchers(self, place):
        """The seats that can see what lies there."""
        return set(self.seats) if isinstance(place, Piece) else self._seeing(place.declared, place.owner)

    def readers(self, counter, owner):
        return self._seeing(counter, owner) | self.shown.get((counter.id, owner), set())

    def _seeing(self, declared, owner):
        by_word = {
            "everyone": self.seats,
            "owner": {owner},
            "others": set(self.seats) - {owner},
            "nobody": (),
        }
        return set(by_word[declared.visible])

    def create(self, design, place, at=None):
        piece = Piece(something(design), seen=set(self.seats))
        self.pieces.append(piece)
        self._put(piece, something(place), at)
        return piece

    def move(self, pieces, place, at=None, under=False, is_announced=False):
        if not is_announced:
            self.announce(pieces, place)
        for piece in pieces:
            self._put(piece, something(place), at, under, may_crowd=is_announced)

    def check_capacity(self, place):
        capacity = place.declared.capacity if isinstance(place, Zone) else None
        if capacity is not None and len(place.pieces) > capacity:
            raise Fault(f"{place.declared.id} has no room")

    def exchange(self, one, other):
        seats = [(each.place, each.place.pieces.index(each), each.spot, each.cells) for each in (other, one)]
        for piece, partner in ((one, other), (other, one)):
            self._check_fit(piece, partner.place, partner)
            self.announce([piece], partner.place)
        for piece, (place, index, spot, cells) in zip((one, other), seats, strict=True):
            place.pieces[index] = piece
            piece.place, piece.spot, piece.cells = place, spot, cells
            piece.seen |= self.watchers(place)

    def announce(self, pieces, place):
        """Those who see neither end of a move can't tell which pieces of an unordered zone go."""
        for source in {piece.place for piece in pieces}:
            if isinstance(source, Zone) and not source.declared.ordered and set(source.pieces) - set(pieces):
                for piece in source.pieces:
                    watchers = self.watchers(source) | self.watchers(something(place))
                    piece.seen &= watchers
                    piece.forget_facts(watchers)

    def _put(self, piece, place, at, under=False, may_crowd=False):
        self._check_fit(piece, place, may_crowd=may_crowd)
        if piece.place:
            piece.place.pieces.remove(piece)
        place.pieces.insert(0 if under else len(place.pieces), piece)
        piece.place = place
        piece.spot = at if isinstance(at, int) else 0
        piece.cells = at if isinstance(at, frozenset) else frozenset()
        piece.seen |= self.watchers(place)

    def _check_fit(self, piece, place, leaving=None, may_crowd=False):
        below = place
        while isinstance(below, Piece):
            if below is piece:
                raise Fault("a piece was moved onto itself")
            below = below.place
        if isinstance(place, Zone):
            zone = place.declared
            others = set(place.pieces) - {piece, leaving}
            if zone.capacity is not None and len(others) >= zone.capacity and not may_crowd:
                raise Fault(f"{zone.id} is full")
            if zone.holds and not any(self.is_a(piece.design, kind) for kind in zone.holds):
                raise Fault(f"{zone.id} doesn't hold {piece.design}")

    def shuffle(self, place):
        positions = [(piece.spot, piece.cells) for piece in something(place).pieces]
        self.chance.shuffle(place.pieces)
        self.history.forget_stays(place.pieces)
        for piece, position in zip(place.pieces, positions, strict=True):
            piece.spot, piece.cells = position
            piece.seen = self.watchers(place)
            piece.forget_facts(piece.seen)

    def shuffle_under(self, source, zone):
        pieces = list(source.pieces)
        self.chance.shuffle(pieces)
        self.history.forget_stays(pieces)
        for piece in reversed(pieces):
            self._put(piece, zone, None, under=True)
            piece.seen = self.watchers(zone)
            piece.forget_facts(piece.seen)

    def give(self, module, seat):
        group = self.nouns.modules[something(module)].group
        owned = self.seat_modules[something(seat)]
        owned -= {other for other in owned if group and self.nouns.modules[other].group == group}
        word = self.nouns.modules[module].exclusive
        for others in (self.seat_modules[other] for other in self.seats if other != seat and word):
            others -= {other for other in others if self.nouns.modules[other].exclusive == word}
        owned.add(module)
