"""The pieces, and who has seen them.

A piece is an index into parallel lists, after those of the zones, so that either can be a place. What lies
in a place is a tuple: a copy of the table is then shallow, and a list of pieces never changes under a rule.
"""

from typing import Any, Final, Literal

from . import chance
from .errors import Fault
from .knowledge import NO_KNOWLEDGE
from .ledgers import NO_LEDGERS, SEEN_BY, SUBJECT
from .operations import NOTHING, known, without
from .setup import UNLIMITED, Setup
from .trace import UNTRACED, Trace

CREATION_LIMIT: Final = 20_000


class Table:
    __slots__ = (
        "contents",
        "created",
        "design",
        "footprint",
        "knowledge",
        "lasting",
        "ledgers",
        "logged",
        "memo",
        "place",
        "random",
        "seat_modules",
        "seen",
        "setup",
        "spot",
        "trace",
        "traced",
    )

    def __init__(self, setup: Setup, source: "Table | None") -> None:
        """An empty table, or a copy of `source`."""
        self.setup = setup
        self.memo: dict[object, Any] = {}  # what has been worked out since the table last changed
        if source is None:
            self.contents: list[tuple[int, ...]] = [()] * setup.zone_count
            self.place = [NOTHING] * setup.zone_count
            self.design = [NOTHING] * setup.zone_count
            self.seen = [0] * setup.zone_count  # a bit for each seat
            self.spot = [0] * setup.zone_count
            self.footprint = [0] * setup.zone_count
            # For each seat, the pieces in play that have lasting rules, by design. Copies share it.
            self.lasting: tuple[dict[int, tuple[int, ...]], ...] = ()
            self.ledgers = NO_LEDGERS  # copies share it too
            self.knowledge = NO_KNOWLEDGE  # and this
            self.created = 0
            self.random = 0
            self.seat_modules = setup.seat_modules
            self.traced = False  # it runs the traced rules
            self.logged = False  # and tells the trace of each event
            self.trace: Trace = UNTRACED
            return
        # What a game can't change is shared.
        pieces, positions = setup.has_pieces, setup.has_positions
        self.contents = source.contents.copy() if pieces else source.contents
        self.place = source.place.copy() if pieces else source.place
        self.design = source.design.copy() if pieces else source.design
        self.seen = source.seen.copy() if pieces else source.seen
        self.spot = source.spot.copy() if positions else source.spot
        self.footprint = source.footprint.copy() if positions else source.footprint
        self.lasting = source.lasting
        self.ledgers = source.ledgers
        self.knowledge = source.knowledge
        self.created = source.created
        self.random = source.random
        self.seat_modules = source.seat_modules
        self.traced = source.traced
        self.logged = source.logged
        self.trace = source.trace.copy() if source.traced else UNTRACED

    def lay_out(self) -> None:
        """Puts the starting pieces in their zones."""
        setup = self.setup
        added: dict[int, list[int]] = {}
        for design in setup.designs:
            facts = setup.design_facts[design]
            for seat in (None, *setup.players):
                zone = setup.layout.zone_numbers.get((facts["starts_in"], seat))
                if zone is not None and (seat is None or setup.is_for(facts, seat)):
                    added.setdefault(zone, []).extend(
                        [self._make(design, zone) for _ in range(facts["count"])]
                    )
        for zone, pieces in added.items():
            self.contents[zone] = tuple(pieces)
        setup.starting_places = tuple(self.place)
        self.refresh()

    def refresh(self) -> None:
        """Brings up to date what is derived from the pieces."""
        self.memo.clear()
        if self.setup.lasting:
            self.lasting = tuple([self._lasting_for(seat) for seat in self.setup.players])

    # Questions

    def design_of(self, piece: int) -> int:
        return NOTHING if piece == NOTHING else self.design[piece]

    def lies_in(self, piece: int, place: int) -> bool:
        return piece != NOTHING and self.place[piece] == place

    def top(self, place: int) -> int:
        pieces = self.contents[place]
        return pieces[-1] if pieces else NOTHING

    def top_few(self, count: int, place: int) -> tuple[int, ...]:
        pieces = self.contents[place]
        return pieces[: -count - 1 : -1] if count > 0 else ()

    def bottom(self, place: int) -> int:
        pieces = self.contents[place]
        return pieces[0] if pieces else NOTHING

    def bottom_few(self, count: int, place: int) -> tuple[int, ...]:
        return self.contents[place][: max(count, 0)]

    def room(self, zone: int) -> int:
        capacity = self.setup.capacity[zone] if known(zone) < self.setup.zone_count else UNLIMITED
        return capacity if capacity == UNLIMITED else max(0, capacity - len(self.contents[zone]))

    def carrier(self, piece: int) -> int:
        place = self.place[piece]
        return place if place >= self.setup.zone_count else NOTHING

    def zone(self, place: int) -> int:
        while place >= self.setup.zone_count:
            place = self.place[place]
        return place

    def holder(self, piece: int) -> int:
        return self.setup.owner[self.zone(piece)]

    def first_owner(self, place: int, other: int, otherwise: int) -> int:
        for each in (place, other):
            if each != NOTHING and self.holder(each) != NOTHING:
                return self.holder(each)
        return otherwise

    def is_piece(self, place: int) -> bool:
        return self.setup.zone_count <= place < NOTHING

    def is_in_play(self, piece: int) -> bool:
        return piece != NOTHING and self.place[piece] in self.setup.seats_in_play

    def origin(self, piece: int) -> int:
        places = self.setup.starting_places
        return places[piece] if known(piece) < len(places) else NOTHING

    def covered(self, zone: int) -> int:
        region: int | None = self.memo.get(zone)
        if region is None:
            region = 0
            for piece in self.contents[zone]:
                region |= self.footprint[piece]
            self.memo[zone] = region
        return region

    def pieces(self) -> tuple[int, ...]:
        every = range(self.setup.zone_count, len(self.place))
        return tuple([piece for piece in every if self.zone(piece) != self.setup.box])

    def in_play(self, player: int) -> tuple[int, ...]:
        pieces: tuple[int, ...] = ()
        for zone in self.setup.in_play[player]:
            pieces += self.contents[zone]
        return pieces

    def has_module(self, player: int, module: int) -> bool:
        return player != NOTHING and module in self.seat_modules[player]

    def viewers(self, place: int) -> int:
        return self.setup.viewers[place] if place < self.setup.zone_count else self.setup.everyone

    def can_read(self, counter: str, owner: int, seat: int) -> bool:
        """Whether a seat knows a counter. Its owner is nothing, unless it is per player."""
        if counter not in self.setup.secret_counters:
            return True
        readers = self.setup.viewers_of(self.setup.secret_counters[counter], owner)
        return bool((readers | self.knowledge.counters.get((counter, owner), 0)) >> seat & 1)

    # Changes

    def move(
        self,
        piece: int,
        place: int,
        under: bool = False,
        spot: int = 0,
        footprint: int = 0,
        alone: bool = True,
        may_crowd: bool = False,
    ) -> None:
        """Moving is most of what card games do, so this is in one piece."""
        if piece == NOTHING:
            return
        setup, contents = self.setup, self.contents
        source, design = self.place[piece], self.design[piece]
        if place < setup.zone_count:
            viewers = setup.viewers[place]
            if setup.is_choosy[place] and (
                design not in setup.holds[place] or len(contents[place]) >= setup.capacity[place]
            ):
                self._check_room(piece, place, may_crowd)
        else:
            viewers = setup.everyone
            self._check_stacking(piece, place)
        others = contents[source]
        if viewers != setup.everyone and alone and source in setup.muddled and len(others) > 1:
            self._lose_track(source, viewers)
        if others[-1] == piece:
            contents[source] = others[:-1]
        else:
            index = others.index(piece)
            contents[source] = others[:index] + others[index + 1 :]
        arrival = (piece,)
        contents[place] = arrival + contents[place] if under else contents[place] + arrival
        self.place[piece] = place
        self.seen[piece] |= viewers
        if setup.has_positions:
            self.spot[piece] = spot
            self.footprint[piece] = footprint
        if self.memo:
            self.memo.clear()
        if design in setup.lasting:
            self._update_lasting(source, place)
        if self.logged:
            self.trace.moved(self, piece, NOTHING if source == piece else source)

    def move_all(self, pieces: tuple[int, ...], place: int, under: bool = False) -> None:
        pieces = _without_gaps(pieces)
        if not pieces:
            return
        source = self.place[pieces[0]]
        is_usual = pieces is self.contents[source] or (  # a whole zone, or a deal from a deck
            source not in self.setup.muddled and pieces == self.top_few(len(pieces), source)
        )
        if is_usual and not under and self._takes_all(pieces, place):
            self._move_stack(pieces, source, place)
            return
        sources, moving = {self.place[piece] for piece in pieces}, set(pieces)
        if not sources.isdisjoint(self.setup.muddled):
            self.set_aside(pieces, place)
        is_one_stack = len(sources) == 1 and len(moving) == len(pieces) and not under
        if is_one_stack and self._takes_all(pieces, place):
            self._move_stack(pieces, source, place)
        else:
            for piece in pieces:
                self.move(piece, place, under, 0, 0, False)

    def exchange(self, one: int, other: int) -> None:
        """Both move at the same moment, so neither needs room."""
        here, there = self.place[one], self.place[other]
        moves = (one, here, there), (other, there, here)
        for piece, _, place in moves:
            if place >= self.setup.zone_count:
                self._check_stacking(piece, place)
            elif self.setup.is_choosy[place]:
                self._check_kind(piece, place)
            self.set_aside((piece,), place)
        partners = {one: other, other: one}
        for place in {here, there}:
            self.contents[place] = tuple([partners.get(piece, piece) for piece in self.contents[place]])
        for piece, _, place in moves:
            self.place[piece] = place
            self.seen[piece] |= self.viewers(place)
        if self.setup.has_positions:
            self.spot[one], self.spot[other] = self.spot[other], self.spot[one]
            self.footprint[one], self.footprint[other] = self.footprint[other], self.footprint[one]
        self.memo.clear()
        if self.design[one] in self.setup.lasting or self.design[other] in self.setup.lasting:
            self._update_lasting(here, there)
        if self.logged:
            for piece, source, _ in moves:
                self.trace.moved(self, piece, source)

    def set_aside(self, pieces: tuple[int, ...], place: int, sent: tuple[int, ...] = ()) -> None:
        """They are bound for a place. Whoever sees neither end can't tell which of a zone's pieces go."""
        moving = set(_without_gaps(pieces))
        if not moving.isdisjoint(sent):
            raise Fault("a piece is passed on twice, as it stays where it is until all have acted at once")
        for source in {self.place[piece] for piece in moving} & self.setup.muddled:
            if not moving.issuperset(self.contents[source]):
                self._lose_track(source, self.viewers(place))

    def check_capacities(self, places: tuple[int, ...]) -> None:
        """Pieces that change hands together only have to fit once all of them have moved."""
        for place in places:
            if place < self.setup.zone_count and len(self.contents[place]) > self.setup.capacity[place]:
                raise Fault(f"{self.called(place)} has no room for all the pieces that it is given")

    def create(self, design: int, place: int, spot: int = 0, footprint: int = 0) -> int:
        self.created += 1
        if self.created > CREATION_LIMIT:
            raise Fault("the rules have created more than 20,000 pieces")
        piece = self._make(known(design), len(self.place))
        self.contents[piece] = (piece,)  # it has to come from somewhere
        self.move(piece, place, False, spot, footprint)
        return piece

    def transform(self, piece: int, design: int) -> None:
        before = self.design[piece]
        self.design[piece] = known(design)
        self._forget_facts((piece,), 0)
        self.memo.clear()
        if before in self.setup.lasting or design in self.setup.lasting:
            self.refresh()
        if self.logged:
            self.trace.transformed(self, piece, before)

    def shuffle(self, place: int) -> None:
        """The pieces change places, so each takes the spot and the cells of the one that was there."""
        before, pieces = self.contents[place], list(self.contents[place])
        self.random = chance.shuffle(pieces, self.random)
        for positions in (self.spot, self.footprint) if self.setup.has_positions else ():
            for piece, position in zip(pieces, [positions[each] for each in before], strict=True):
                positions[piece] = position
        self.contents[place] = tuple(pieces)
        self.memo.clear()
        if self.setup.lasting:
            self._update_lasting(place, place)
        viewers = self.viewers(place)
        self._note_who_saw(before)
        if self.setup.stays:  # nobody could tell which copy was which
            self.ledgers = self.ledgers.without_witnesses(self.setup.stays, before)
        for piece in pieces:
            self.seen[piece] = viewers
        self._forget_facts(before, viewers)
        if self.logged:
            self.trace.shuffled(self, place)

    def refill(self, zone: int, source: int) -> None:
        """Shuffles the source's pieces, and puts them under those of the zone."""
        above, arriving = self.contents[zone], self.contents[source]
        is_logged, self.logged = self.logged, False  # the log tells it in one sentence
        self.move_all(arriving, zone)
        self.contents[zone] = arriving
        self.shuffle(zone)
        self.contents[zone] += above
        self.refresh()
        self.logged = is_logged
        if is_logged:
            self.trace.refilled(self, zone, source)

    def reveal(self, pieces: tuple[int, ...]) -> None:
        pieces = _without_gaps(pieces)
        for piece in pieces:
            self.seen[piece] = self.setup.everyone
        if self.logged:
            self.trace.shown(self, pieces, NOTHING)

    def look(self, pieces: tuple[int, ...], player: int) -> None:
        pieces = _without_gaps(pieces)
        for piece in pieces:
            self.seen[piece] |= 1 << known(player)
        if self.logged:
            self.trace.shown(self, pieces, player)

    def give(self, module: int, player: int) -> None:
        """The player loses any other module of its group, and the others any with its `exclusive` word."""
        about = list(self.setup.layout.catalog["modules"].values())
        modules = []
        for seat, own in enumerate(self.seat_modules):
            key: Literal["group", "exclusive"] = "group" if seat == player else "exclusive"
            word = about[module][key]
            modules.append(frozenset([other for other in own if not word or about[other][key] != word]))
        modules[player] |= {module}
        self.seat_modules = tuple(modules)
        self.memo.clear()
        if self.logged:
            self.trace.given(self, module, player)

    def below(self, limit: int) -> int:
        """A random number from 0 up to the limit."""
        self.random = (self.random + chance.GAMMA) & chance.MASK
        return chance.mix(self.random) % limit

    def extend_counters(self) -> None:
        """Gives a new piece its counters. An engine whose pieces have some overrides it."""

    def counters_of(self, piece: int) -> tuple[Any, ...]:
        return ()

    def _make(self, design: int, place: int) -> int:
        self.contents.append(())
        self.place.append(place)
        self.design.append(design)
        self.seen.append(self.setup.everyone)
        if len(self.spot) < len(self.place):  # they may be shared with another table
            self.spot.append(0)
            self.footprint.append(0)
        self.extend_counters()
        return len(self.place) - 1

    def _lasting_for(self, seat: int) -> dict[int, tuple[int, ...]]:
        found: dict[int, tuple[int, ...]] = {}
        for piece in self.in_play(seat):
            design = self.design[piece]
            if design in self.setup.lasting:
                found[design] = (*found.get(design, ()), piece)
        return found

    def _update_lasting(self, source: int, place: int) -> None:
        reached = self.setup.seats_in_play
        seats = reached.get(source, ()) + reached.get(place, ())
        if seats:
            lasting = list(self.lasting)
            for seat in seats:
                lasting[seat] = self._lasting_for(seat)
            self.lasting = tuple(lasting)

    def _lose_track(self, zone: int, viewers_of_destination: int) -> None:
        watchers, seen = self.setup.viewers[zone] | viewers_of_destination, self.seen
        self._note_who_saw(self.contents[zone])
        for piece in self.contents[zone]:
            seen[piece] &= watchers
        self._forget_facts(self.contents[zone], watchers)

    def _note_who_saw(self, pieces: tuple[int, ...]) -> None:
        """Seats are about to lose track of these, but will still know what a history says that they were."""
        if not self.setup.histories:
            return
        for name, number, entry in self.ledgers.listed(self.setup.histories):
            piece, seats = entry.values[SUBJECT], entry.values[SEEN_BY]
            if piece in pieces and self.seen[piece] & ~seats:
                noted = entry.with_value(SEEN_BY, seats | self.seen[piece])
                self.ledgers = self.ledgers.with_changed(name, number, noted)

    def _forget_facts(self, pieces: tuple[int, ...], except_seats: int) -> None:
        if self.knowledge.facts:
            self.knowledge = self.knowledge.kept_by(except_seats, pieces)

    def _takes_all(self, pieces: tuple[int, ...], zone: int) -> bool:
        """Whether they can go together, as there is nothing to refuse or to record one by one."""
        if self.logged or self.setup.has_positions or zone >= self.setup.zone_count:
            return False
        if not self.setup.is_choosy[zone]:
            return True
        fits = len(self.contents[zone]) + len(pieces) <= self.setup.capacity[zone]
        return fits and self.setup.holds[zone].issuperset([self.design[piece] for piece in pieces])

    def _move_stack(self, pieces: tuple[int, ...], source: int, zone: int) -> None:
        places, seen, viewers = self.place, self.seen, self.setup.viewers[zone]
        others = self.contents[source]
        if pieces == others or pieces == self.top_few(len(pieces), source):
            self.contents[source] = others[: -len(pieces)]
        else:
            moving = set(pieces)
            self.contents[source] = tuple([piece for piece in others if piece not in moving])
        self.contents[zone] += pieces
        for piece in pieces:
            places[piece] = zone
            seen[piece] |= viewers
        self.memo.clear()
        if self.setup.lasting:
            self._update_lasting(source, zone)

    def _check_kind(self, piece: int, zone: int) -> None:
        if self.design[piece] not in self.setup.holds[zone]:
            raise Fault(f"{self.called(piece)} can't go in {self.called(zone)}, which is for other kinds")

    def _check_room(self, piece: int, zone: int, may_crowd: bool = False) -> None:
        self._check_kind(piece, zone)
        is_full = len(self.contents[zone]) >= self.setup.capacity[zone]
        if is_full and self.place[piece] != zone and not may_crowd:
            raise Fault(f"{self.called(piece)} can't go in {self.called(zone)}, which is full")

    def _check_stacking(self, piece: int, carrier: int) -> None:
        while carrier >= self.setup.zone_count:
            if carrier == piece:
                raise Fault(f"{self.called(piece)} can't be moved onto itself")
            carrier = self.place[carrier]

    def called(self, place: int) -> str:
        layout = self.setup.layout
        is_zone = place < self.setup.zone_count
        return layout.zones[place][0] if is_zone else layout.ids["design"][self.design[place]]


def _without_gaps(pieces: tuple[int, ...]) -> tuple[int, ...]:
    return without(pieces, (NOTHING,)) if NOTHING in pieces else pieces
