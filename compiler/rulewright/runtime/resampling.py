"""Deals the secrets afresh.

Pieces stay where they are and swap designs, so paused effects follow. The deal starts from the sorted
designs and from positions on the table, so that it can't depend on the true arrangement. A history
that the seat has witnessed keeps its designs, and so goes over to other pieces.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from . import chance, explaining, outcomes, sealing
from .errors import FAULTS
from .facts import Kind
from .ledgers import SEEN_BY, SUBJECT
from .operations import NOTHING
from .sealing import Sealing
from .views import has_changed

if TYPE_CHECKING:
    from .state import BaseState

ATTEMPTS = 5000
Limits = dict[int, frozenset[int]]  # the designs that a piece may take, if not all


class Deck:
    """The hidden pieces that have one back, and their designs in order."""

    def __init__(self, pieces: list[int], pool: list[int], limits: Limits) -> None:
        self.pool = pool
        self.fussy = _narrow_limits(limits, pieces, frozenset(pool))
        self.others = [piece for piece in pieces if piece not in self.fussy] if self.fussy else pieces


class Unknowns:
    """What one seat doesn't know of one position, and what any deal must fit."""

    def __init__(self, state: "BaseState", seat: int) -> None:
        setup = state.setup
        self.occasion = (len(state.history), seat)
        self.hidden = _hidden_from(state, seat)
        self.decks = _decks_of(state, seat, self.hidden)
        self.remembered = _remembered_by(state, seat, self.hidden) if setup.histories else []
        self.may_be_in_play = not setup.seats_in_play.keys().isdisjoint(setup.unseen_zones[seat])
        self.knowledge = state.knowledge
        if state.knowledge.facts:  # what others were told in private may be false of the new deal
            self.knowledge = state.knowledge.heard_by(seat, self.hidden)


def resample(state: "BaseState", original: "BaseState", seat: int, seed: int) -> None:
    """Turns `state`, a clone of `original`, into a sample."""
    state.engine.strip_history(state)
    state.random = chance.mix((seed + chance.GAMMA) & chance.MASK)  # unlike a game started from this seed
    if original.is_terminal and state.setup.has_secrets:
        state.notebook()["outcome"] = outcomes.outcome(original)
    if state.is_rehearsing:
        _resample_rehearsal(state, original, seat)
        return
    if sealed := state.sealing:
        state.sealing = _without_others_answers(sealed, seat)
    _redeal_hidden(state, original, seat)


def _resample_rehearsal(state: "BaseState", original: "BaseState", seat: int) -> None:
    """The others are given answers at random, so a bot sees what its own leads to as soon as it gives it."""
    assert original.sealing is not None
    own, mover, dice = _without_others_answers(original.sealing, seat), original.current_player, state.random
    for _ in range(ATTEMPTS):
        state.sealing = own
        sealing.rewind(state)
        state.random = dice
        state.engine.strip_history(state)
        _redeal_hidden(state, state.clone(), seat)
        dice = chance.mix((state.random + chance.GAMMA) & chance.MASK)
        sealing.seal(state, own.seats, own.answers)
        assert state.sealing is not None
        state.sealing = state.sealing._replace(guessed=frozenset(own.seats) - {seat, mover}, dice=dice)
        state.run()
        is_same = mover != seat or state.options == original.options
        if state.is_rehearsing and state.current_player == mover and is_same:
            return
        state.is_terminal = False
    raise ValueError(f"no deal was found that fits what seat {seat} knows")


def _without_others_answers(sealed: Sealing, seat: int) -> Sealing:
    answers = [own if each == seat else () for each, own in zip(sealed.seats, sealed.answers, strict=True)]
    outer = sealed.outer and _without_others_answers(sealed.outer, seat)
    given = sealed.given if sealed.seat == seat else 0
    return sealed._replace(answers=tuple(answers), given=given, outer=outer)


def _redeal_hidden(state: "BaseState", original: "BaseState", seat: int) -> None:
    if not state.setup.has_secrets:
        return
    unknowns = _unknowns_of(original, seat)
    if not unknowns.hidden and not state.setup.secret_counters:
        return
    state.knowledge = unknowns.knowledge
    for _ in range(ATTEMPTS):
        dealt = True
        for deck in unknowns.decks:
            dealt = dealt and _deal_designs(state, deck)
        if dealt and unknowns.remembered:
            _recast_history(state, original, seat, unknowns)
        _guess_counters(state, seat)
        if unknowns.may_be_in_play:
            state.refresh()
        state.memo.clear()
        if dealt and (not original.options or _asks_again(state, original, seat)):
            return
        state.seen = original.seen.copy()
    raise ValueError(f"no deal was found that fits what seat {seat} knows")


# What the seat knows


def _unknowns_of(state: "BaseState", seat: int) -> Unknowns:
    """A search asks for many samples of one position, so this is kept until the next step."""
    notes, occasion = state.notebook(), (len(state.history), seat)
    kept: Unknowns | None = notes.get("unknowns")
    if kept is None or kept.occasion != occasion:
        kept = notes["unknowns"] = Unknowns(state, seat)
    return kept


def _hidden_from(state: "BaseState", seat: int) -> list[int]:
    """The pieces that the seat hasn't seen. Those that lie on others are seen by all."""
    contents, seen, bit = state.contents, state.seen, 1 << seat
    return [
        piece for zone in state.setup.unseen_zones[seat] for piece in contents[zone] if not seen[piece] & bit
    ]


def _designs_of(state: "BaseState", pieces: list[int]) -> list[int]:
    design = state.design
    return sorted([design[piece] for piece in pieces])


def _decks_of(state: "BaseState", seat: int, hidden: list[int]) -> list[Deck]:
    backs, pool = state.setup.backs, _designs_of(state, hidden)
    present = frozenset(pool)
    limits = _find_limits(state, seat, hidden, present)
    if len({backs[design] for design in present}) <= 1:
        return [Deck(hidden, pool, limits)]
    by_back: dict[str, list[int]] = {}
    for piece in hidden:
        by_back.setdefault(backs[state.design[piece]], []).append(piece)
    return [Deck(pieces, _designs_of(state, pieces), limits) for _, pieces in sorted(by_back.items())]


def _remembered_by(state: "BaseState", seat: int, hidden: list[int]) -> list[int]:
    """The hidden pieces that are in a history, where the seat knows them for what they are."""
    entries = [entry for _, _, entry in state.ledgers.listed(state.setup.histories)]
    known = [entry.values[SUBJECT] for entry in entries if entry.values[SEEN_BY] >> seat & 1]
    return [piece for piece in dict.fromkeys(known) if piece in hidden]


def _find_limits(state: "BaseState", seat: int, hidden: list[int], designs: frozenset[int]) -> Limits:
    """`designs` are those that the hidden pieces have between them."""
    setup = state.setup
    limits: Limits = {}
    for zone in setup.unseen_zones[seat]:
        pieces, holds = state.contents[zone], setup.holds[zone]
        if pieces and not designs <= holds:
            for piece in pieces:
                limits[piece] = holds
    for piece, allowed in _what_is_known(state, seat, hidden):
        limits[piece] = limits.get(piece, allowed) & allowed
    return limits


def _what_is_known(state: "BaseState", seat: int, hidden: list[int]) -> Iterator[tuple[int, frozenset[int]]]:
    """Hidden pieces whose counters, or what has been said of them or done with them, narrow their designs."""
    layout = state.setup.layout
    for name, counter in layout.piece_counters.items():
        kind = layout.designs_with(name)
        for piece in hidden:
            if has_changed(state, counter, piece) and state.design[piece] in kind:
                yield piece, kind
    for piece in state.knowledge.facts:
        if piece in hidden and (told := state.knowledge.could_be(piece, seat)):
            yield piece, told
    for piece, kinds in _find_references(state):
        if piece in hidden and state.design[piece] in layout.designs_of(*kinds):
            yield piece, layout.designs_of(*kinds)


def _find_references(state: "BaseState") -> Iterator[tuple[int, list[str]]]:
    """Each piece that a paused effect, a duration or a counter holds, with the kinds that it is taken for."""
    layout = state.setup.layout
    for block, kept in [*state.stack, *([(state.question, state.locals)] if state.options else [])]:
        for index, kind in layout.pieces_in_frames.get(block, ()):
            if index < len(kept):
                yield from _pieces_in(kind, kept[index])
    for ledger, about in layout.facts.get("pending", {}).items():
        columns: list[Any] = about["kept"]  # JSON makes lists of its pairs, which compiled code would refuse
        for entry in state.ledgers.by_name.get(ledger, {}).values():
            for column, value in zip(columns, entry.values, strict=False):
                yield from _pieces_in(column[1], value)
    for counter in layout.counters.values():
        if counter["type"][0] == "piece":
            yield from _pieces_in(counter["type"], getattr(state, counter["attribute"]))


def _pieces_in(kind: Kind, value: Any) -> Iterator[tuple[int, list[str]]]:
    while kind[0] == "list":
        kind = kind[1]
    if kind[0] != "piece" or len(kind) == 1:
        return
    if isinstance(value, int):
        yield value, kind[1:]
    else:
        for each in value.values() if isinstance(value, dict) else value:
            yield from _pieces_in(kind, each)


def _narrow_limits(limits: Limits, pieces: list[int], present: frozenset[int]) -> Limits:
    """The pieces that can't take every design that is present, with those that they can. Fewest first."""
    narrowed = {allowed: allowed & present for allowed in set(limits.values()) if not present <= allowed}
    if not narrowed:
        return {}
    fussy = [piece for piece in pieces if piece in limits and limits[piece] in narrowed]
    if len(narrowed) > 1:
        fussy.sort(key=lambda piece: len(narrowed[limits[piece]]))
    return {piece: narrowed[limits[piece]] for piece in fussy}


# Dealing


def _deal_designs(state: "BaseState", deck: Deck) -> bool:
    """False if a fussy piece finds no design left for it."""
    pool = deck.pool.copy()
    if deck.fussy and not _deal_to_fussy(state, pool, deck.fussy):
        return False
    state.random = chance.deal(pool, deck.others, state.design, state.random)
    return True


def _deal_to_fussy(state: "BaseState", pool: list[int], fussy: Limits) -> bool:
    last: frozenset[int] | None = None
    fitting: list[int] = []
    numbers, drawn = chance.outputs(state.random, len(fussy)), 0
    for piece, allowed in fussy.items():
        if allowed is not last:  # the pieces of one zone share a list
            last, fitting = allowed, [design for design in pool if design in allowed]
        if not fitting:
            break
        design = state.design[piece] = fitting.pop(numbers[drawn] % len(fitting))
        del pool[bisect_left(pool, design)]
        drawn += 1
    state.random = chance.advance(state.random, drawn)
    return drawn == len(fussy)


def _recast_history(state: "BaseState", original: "BaseState", seat: int, unknowns: Unknowns) -> None:
    """Each remembered piece gives its part to one that has now been dealt its design."""
    free, cast = unknowns.hidden.copy(), {}
    for piece in unknowns.remembered:
        alike = [each for each in free if state.design[each] == original.design[piece]]
        cast[piece] = alike[state.below(len(alike))]
        free.remove(cast[piece])
    state.ledgers = original.ledgers
    for name, number, entry in original.ledgers.listed(state.setup.histories):
        piece = entry.values[SUBJECT]
        if piece in cast and entry.values[SEEN_BY] >> seat & 1:
            state.ledgers = state.ledgers.with_changed(name, number, entry.with_subject(cast[piece]))


def _guess_counters(state: "BaseState", seat: int) -> None:
    """Each counter that the seat can't read takes any value that it could have."""
    for name in state.setup.secret_counters:
        about = state.setup.layout.counters[name]
        held, values = getattr(state, about["attribute"]), _possible_values(state, name)

        def guess(owner: int, value: Any, name: str = name, values: Sequence[Any] = values) -> Any:
            if state.can_read(name, owner, seat):
                return value
            if isinstance(value, dict):
                return {key: values[state.below(len(values))] for key in value}
            return values[state.below(len(values))]

        is_per_player = isinstance(held, list)
        guessed = [guess(*pair) for pair in enumerate(held)] if is_per_player else guess(NOTHING, held)
        setattr(state, about["attribute"], guessed)


def _possible_values(state: "BaseState", counter: str) -> Sequence[Any]:
    about, layout = state.setup.layout.counters[counter], state.setup.layout
    (base, *names), setup = about["type"], state.setup
    match base:
        case "number":
            return range(about["min"] or 0, (about["max"] or 0) + 1)
        case "truth":
            return False, True
        case "player":
            return setup.players
        case "cell":
            board = layout.catalog["designs"][layout.catalog["counters"][counter]["on"] or ""]
            return layout.grid.cells(explaining.decode(state, ["region"], board["fields"]["cells"]))
        case "word":
            return [setup.layout.numbers["word"][name] for name in names]
        case _:
            return setup.among(setup.layout.designs_of(*names)) or (NOTHING,)


def _asks_again(state: "BaseState", original: "BaseState", seat: int) -> bool:
    """Whether the decision still stands: the mover has options, and the same ones if it is this seat."""
    try:
        state.options = state.options_for(state.question, state.locals)
    except FAULTS:
        return False
    if state.current_player == seat:
        return state.options == original.options and state.seen == original.seen
    return bool(state.options)
