"""Plays a game twice, with two pieces changing places in one shuffle, and compares what each seat is told.

Until a seat has seen one of the two, both games must give it the same views, log, moves and reasons. The
other seats make the same moves in both, and the comparison ends when their own cards don't let them.
"""

import random
from contextlib import ExitStack, suppress
from typing import NamedTuple
from unittest.mock import patch

from rulewright.runtime import chance
from rulewright.runtime.state import BaseState
from rulewright.runtime.table import Table

MOST_DECISIONS = 12


class Moment(NamedTuple):
    """A decision, or the end."""

    told: list  # to each seat
    aware: int  # a bit for each seat that has seen one of the two pieces by now
    asked: list  # since the last moment: who, which question, and whether they had an option
    sightings: list  # since the last moment: each piece that anyone has come to see, and the seats


class World:
    """One of the two games. `swap` gives the number of a shuffle, and two positions in its outcome."""

    def __init__(self, engine, setup, seed, swap, is_twin):
        self.engine, self.setup, self.seed, self.swap, self.is_twin = engine, setup, seed, swap, is_twin
        self.pair = ()
        self.moments, self.moves = [], []
        self._shuffles = []  # the state of chance before each, by which a replay for the log knows it again
        self._aware, self._asked, self._sightings, self._seen = 0, [], [], []

    def play(self, choose):
        with self._watching(), suppress(self.engine.RuleFault):
            state = self.engine.new_game(seed=self.seed, **self.setup)
            for _ in range(MOST_DECISIONS):
                self._note_moment(state)
                action = None if state.is_terminal else choose(state, len(self.moves))
                if action is None:
                    break
                self.moves.append(move_of(state, action))
                state.apply(action)
        return self

    def _note_moment(self, state):
        self._note_sightings(state)
        told = [told_to(state, seat) for seat in range(state.players)]
        self.moments.append(Moment(told, self._aware, self._asked, self._sightings))
        self._asked, self._sightings = [], []

    def _note_sightings(self, table):
        if table.traced:  # a copy that works out a log or a reason
            return
        for piece, (before, now) in enumerate(zip(self._seen, table.seen, strict=False)):
            if now & ~before:
                self._sightings.append((piece, now & ~before))
        self._seen = list(table.seen)
        for piece in self.pair:
            self._aware |= table.seen[piece]

    def _watching(self):
        shuffle, ask = chance.shuffle, BaseState.ask

        def shuffle_and_swap(pieces, before):
            after = shuffle(pieces, before)
            if before not in self._shuffles:
                self._shuffles.append(before)
            number, one, other = self.swap
            if self._shuffles.index(before) == number and pieces:
                one, other = -1 - one % len(pieces), -1 - other % len(pieces)
                self.pair = pieces[one], pieces[other]
                if self.is_twin:
                    pieces[one], pieces[other] = pieces[other], pieces[one]
            return after

        def note_and_ask(state, player, options, question, kept):
            if not state.traced:
                self._asked.append((player, question, bool(options)))
            ask(state, player, options, question, kept)

        stack = ExitStack()
        stack.enter_context(patch.object(chance, "shuffle", shuffle_and_swap))
        stack.enter_context(patch.object(BaseState, "ask", note_and_ask))
        for forgetting in ("shuffle", "_lose_track"):
            stack.enter_context(patch.object(Table, forgetting, self._noting(getattr(Table, forgetting))))
        return stack

    def _noting(self, forget):
        def forget_noted(table, *arguments):
            self._note_sightings(table)
            forget(table, *arguments)
            self._note_sightings(table)

        return forget_noted


def told_to(state, seat):
    """All but the result, which is everyone's once the game is over."""
    told = {"view": state.view(seat) | {"scores": None, "winners": None}, "log": state.log(seat)}
    if seat == state.current_player:
        told |= {"moves": state.choices(), "reasons": state.why_not()}
    return told


def move_of(state, action):
    """A piece goes by its number, since that of its action depends on its design."""
    about = state.setup.layout.range_of(action)
    if about["type"] and about["type"][0] == "piece":
        return about["first"], state.options[action]
    return action, None


def compare_twins(engine, setup, seed):
    """Gives how many times a seat was told the same in two games that differ."""
    chooser = random.Random(seed)
    swap = chooser.choice([0, 0, 0, 0, 1]), *chooser.sample(range(12), 2)
    first = World(engine, setup, seed, swap, False).play(
        lambda state, _: chooser.choice(state.legal_actions())
    )
    if len(set(first.pair)) < 2:
        return 0
    counterpart = dict(zip(first.pair, reversed(first.pair), strict=True))

    def mirror(state, number):
        if number >= len(first.moves):
            return None
        verb, piece = first.moves[number]
        actions = {move_of(state, action): action for action in state.legal_actions()}
        return actions.get((verb, counterpart.get(piece, piece)))

    second = World(engine, setup, seed, swap, True).play(mirror)
    return _compare(first, second, f"seed {seed} with {setup}")


def _compare(first, second, name):
    compared = aware = 0
    for number, (one, other) in enumerate(zip(first.moments, second.moments, strict=False)):
        aware |= one.aware | other.aware
        if _own_cards_left_no_option(one, other, aware):
            break
        for seat, (told, told_twin) in enumerate(zip(one.told, other.told, strict=True)):
            aware |= _saw_other_pieces(one, other, seat) << seat
            if not aware >> seat & 1:
                differing = [part for part in told | told_twin if told.get(part) != told_twin.get(part)]
                assert not differing, f"{name}: seat {seat + 1} gets other {differing} at decision {number}"
                compared += 1
    return compared


def _own_cards_left_no_option(one, other, aware):
    """A player who has no option isn't asked, which is as if they said so."""
    for (player, *question), (twin, *twin_question) in zip(one.asked, other.asked, strict=False):
        if (player, question) != (twin, twin_question):
            return (player, question[0]) == (twin, twin_question[0]) and bool(aware >> player & 1)
    return False


def _saw_other_pieces(one, other, seat):
    """Each game has shown the seat a piece that the other has not, as when chance picks from other lists."""
    here, there = ({piece for piece, seats in each.sightings if seats >> seat & 1} for each in (one, other))
    return bool(here - there and there - here)
