"""Fireworks against OpenSpiel's `hanabi`: the same moves, the same hints, and the same score."""

import random

import pytest

from tests.games.invariants import legal_moves
from tests.shipped import engine_of

pyspiel = pytest.importorskip("pyspiel")

COLOURS = {"R": "red", "Y": "yellow", "G": "green", "W": "white", "B": "blue"}


def hand(state, seat):
    return [card["design"] for card in state.view((seat + 1) % state.players)["seats"][seat]["zones"]["hand"]]


def deal(theirs, design):
    colour, rank = design.split("_")
    theirs.apply_action(5 * list(COLOURS.values()).index(colour) + int(rank) - 1)


def their_moves(theirs):
    """By the names of our decisions. OpenSpiel counts cards from 0, and players from the mover."""
    moves = {}
    for action in theirs.legal_actions():
        match theirs.action_to_string(action).strip("()").split():
            case ["Reveal", _, offset, field, value]:
                seat = (theirs.current_player() + int(offset)) % theirs.num_players()
                verb = "hint_rank" if field == "rank" else "hint_colour"
                moves[f"{verb} seat {seat + 1}", COLOURS.get(value, value)] = action
            case [verb, index]:
                moves[(f"{verb.lower()} {int(index) + 1}",)] = action
    return moves


def our_moves(ours):
    moves = set()
    for name, action in legal_moves(ours).items():
        after = ours.clone()
        after.apply(action)
        moves |= {(name, then) for then in legal_moves(after)} if name.startswith("hint") else {(name,)}
    return moves


def their_knowledge(theirs, seat):
    """Each line of a player's own hand ends in the colours and the ranks that it could have."""
    lines = theirs.observation_string(seat).splitlines()
    hands = "\n".join(lines[lines.index("Hands:") + 1 :]).split("-----")
    hints = [line.rpartition("|")[2] for line in hands[0].splitlines() if "||" in line]
    return [
        {f"{COLOURS[c]}_{r}" for c in hint if c in COLOURS for r in hint if r.isdigit()} for hint in hints
    ]


def our_knowledge(ours, seat):
    anything = engine_of("fireworks").CATALOG["designs"]
    return [set(card.get("could_be", anything)) for card in ours.view(seat)["seats"][seat]["zones"]["hand"]]


def is_safe(ours, move):
    if not move[0].startswith("play"):
        return True
    colour, rank = hand(ours, ours.current_player)[int(move[0].split()[1]) - 1].split("_")
    return ours.value("height", colour) == int(rank) - 1


@pytest.mark.parametrize(("players", "care"), [(2, 1), (2, 0.5), (3, 0.95), (4, 1), (5, 0.9)])
def test_it_plays_as_hanabi_does(players, care):
    """Careless play soon burns the fuses, so most moves are made with a look at one's own hand."""
    chooser, ours = random.Random(players), engine_of("fireworks").new_game(players, seed=players)
    theirs = pyspiel.load_game("hanabi", {"players": players}).new_initial_state()
    for design in (design for seat in range(players) for design in hand(ours, seat)):
        deal(theirs, design)
    while not theirs.is_terminal():
        mover, moves = ours.current_player, their_moves(theirs)
        assert (mover, our_moves(ours)) == (theirs.current_player(), set(moves))
        assert our_knowledge(ours, mover) == their_knowledge(theirs, mover)
        sample = ours.resample(mover, chooser.getrandbits(32))
        assert all(map(set.__contains__, their_knowledge(theirs, mover), hand(sample, mover)))
        safe = [move for move in sorted(moves) if is_safe(ours, move)]
        plays = [move for move in safe if move[0].startswith("play")]
        move = chooser.choice((plays or safe) if chooser.random() < care else sorted(moves))
        for name in move:
            ours.apply(legal_moves(ours)[name])
        theirs.apply_action(moves[move])
        if theirs.is_chance_node():
            deal(theirs, hand(ours, mover)[-1])
    assert ours.is_terminal
    assert ours.scores() == theirs.returns()
