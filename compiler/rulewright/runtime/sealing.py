"""Simultaneous play, behind an API that goes turn by turn.

Each player first *rehearses* their part alone, on the table as it stands. Their answers are sealed, and the
table is put back. Once all have, the parts are carried out in order, and the sealed answers are given again:

    s.seal(players)
    while s.acting_at_once() != NOTHING:
        ...                                 # one player's part
        s.end_part()

A rehearsal stops short where the player would learn something, or another would be asked. Such questions,
and any whose sealed answer is no longer legal, are asked openly when the part is carried out.
"""

from typing import TYPE_CHECKING, Any, NamedTuple

from . import chance
from .operations import NOTHING, Options

if TYPE_CHECKING:
    from .state import BaseState

SEAL_AGAIN = "seal again"  # a block, like `staging.ASK_AGAIN`
_TABLE = (
    *("contents", "place", "design", "seen", "spot", "footprint", "lasting", "ledgers", "knowledge"),
    *("created", "random", "seat_modules", "phase", "sealing"),
)


class Answer(NamedTuple):
    question: str
    action: int
    chosen: Any
    piece: tuple[int, int] | None  # the design and the place of a chosen piece


Answers = tuple[tuple[Answer, ...], ...]  # for each part


class Sealing(NamedTuple):
    """It never changes in place, so copies of a game share it."""

    seats: tuple[int, ...]
    answers: Answers
    start: "BaseState | None"  # what each rehearsal starts from; None once they are over
    outer: "Sealing | None"  # if this is inside a part of another
    part: int = 0
    given: int = 0  # how many of that part's answers
    log_length: int = 0  # before this rehearsal
    # A resampled game makes up these seats' answers, with a generator that rehearsing doesn't put back.
    guessed: frozenset[int] = frozenset()
    dice: int = 0

    @property
    def seat(self) -> int:
        return self.seats[self.part] if self.part < len(self.seats) else NOTHING

    def with_answers(self, own: tuple[Answer, ...]) -> "Sealing":
        return self._replace(answers=(*self.answers[: self.part], own, *self.answers[self.part + 1 :]))


def seal(state: "BaseState", seats: tuple[int, ...], answers: Answers = ()) -> None:
    """Begins the rehearsals. The rules have left the frame that asks who acts on top of the stack."""
    if state.is_rehearsing:
        end_part(state)
        return
    start = state.clone() if seats else None
    answers = answers or ((),) * len(seats)
    state.sealing = Sealing(seats, answers, start, state.sealing, log_length=len(state.trace.sentences))


def end_part(state: "BaseState") -> None:
    sealing = state.sealing
    assert sealing is not None
    start = sealing.start
    if start is not None:
        rewind(state)
        if state.logged and sealing.answers[sealing.part]:
            state.trace.sealed(state, sealing.seat)
    following = sealing._replace(part=sealing.part + 1, given=0, log_length=len(state.trace.sentences))
    if start is not None and following.seat == NOTHING:
        following = following._replace(start=None, part=0)
    state.sealing = following


def rewind(state: "BaseState") -> None:
    """Puts the table back as it was before the rehearsals, from which it takes the game out."""
    sealing = state.sealing
    assert sealing is not None and sealing.start is not None
    start = sealing.start.clone()
    for name in (*_TABLE, *[about["attribute"] for about in state.setup.layout.counters.values()]):
        setattr(state, name, getattr(start, name))
    state.stack[:] = start.stack  # the driver holds this list
    state.memo.clear()
    state.options = {}
    if state.traced and start.traced:
        state.trace.fired = start.trace.fired
    if state.logged:
        state.trace.take_back(state, sealing.log_length)


def takes_question(state: "BaseState", seat: int, options: Options, question: str, kept: Any) -> bool:
    """Answers a question that is not for the player to answer now. False if it is."""
    sealing = state.sealing
    assert sealing is not None
    if sealing.start is not None and (seat != sealing.seat or _has_learnt(state, sealing.start, seat)):
        end_part(state)
        return True
    action = _sealed_action(state, options, question) if seat == sealing.seat else None
    if action is None and sealing.start is not None and seat in sealing.guessed:
        action = _guess_answer(state, options, question)
    if action is None:
        return False
    if state.logged:
        state.current_player = seat
        state.trace.answered(state, question, action, options[action])
    state.stack.append((question, (action, options[action], *kept)))
    return True


def note_answer(state: "BaseState", question: str, action: int, chosen: Any) -> None:
    """Seals an answer that is given in a rehearsal."""
    sealing = state.sealing
    assert sealing is not None
    piece = _design_and_place(state, chosen) if state.setup.layout.chooses_a_piece(action) else None
    own = (*sealing.answers[sealing.part][: sealing.given], Answer(question, action, chosen, piece))
    state.sealing = sealing.with_answers(own)._replace(given=len(own))


def as_seen_by(state: "BaseState", seat: int) -> "BaseState":
    """While one player rehearses, the others see the table as it was."""
    sealing = state.sealing
    if sealing is None or sealing.start is None or seat == state.current_player:
        return state
    table = sealing.start.clone()
    table.current_player = state.current_player
    return table


def log_length(state: "BaseState", seat: int) -> int | None:
    """How much of the log a seat may read, if not all."""
    is_waiting = state.is_rehearsing and seat != state.current_player
    return state.sealing.log_length if state.sealing and is_waiting else None


def _has_learnt(state: "BaseState", start: "BaseState", seat: int) -> bool:
    if state.random != start.random or state.knowledge.tellings != start.knowledge.tellings:
        return True
    bit = 1 << seat
    return state.seen != start.seen and any(
        now & ~before & bit for now, before in zip(state.seen, start.seen, strict=False)
    )


def _sealed_action(state: "BaseState", options: Options, question: str) -> int | None:
    """The next sealed answer, if it is to this question. If it isn't legal, it and the rest are void."""
    sealing = state.sealing
    assert sealing is not None
    own = sealing.answers[sealing.part]
    if sealing.given == len(own) or own[sealing.given].question != question:
        return None
    action = _same_choice(state, options, own[sealing.given])
    if action is None:
        state.sealing = sealing.with_answers(own[: sealing.given])
    else:
        state.sealing = sealing._replace(given=sealing.given + 1)
    return action


def _same_choice(state: "BaseState", options: Options, answer: Answer) -> int | None:
    """Options may have new numbers by now, and a piece that is gone may have left a twin."""
    if answer.action in options and options[answer.action] == answer.chosen:
        return answer.action
    layout = state.setup.layout
    alike = [each for each in sorted(options) if layout.range_of(each) is layout.range_of(answer.action)]
    same = [each for each in alike if options[each] == answer.chosen]
    if answer.piece:
        same = [each for each in same if state.design[options[each]] == answer.piece[0]]
        same += [each for each in alike if _design_and_place(state, options[each]) == answer.piece]
    return same[0] if same else None


def _design_and_place(state: "BaseState", piece: int) -> tuple[int, int]:
    return state.design[piece], state.place[piece]


def _guess_answer(state: "BaseState", options: Options, question: str) -> int:
    assert state.sealing is not None
    dice = (state.sealing.dice + chance.GAMMA) & chance.MASK
    action = sorted(options)[chance.mix(dice) % len(options)]
    state.sealing = state.sealing._replace(dice=dice)
    note_answer(state, question, action, options[action])
    return action
