"""Dice are fair, can be kept, and are told by their faces."""

from collections import Counter

import pytest

from rulewright.engine import load_engine
from rulewright.pack import load
from tests.games.invariants import legal_moves

GAME = """
format: 1
game: cup
players: 1
dice:
  bone: {{count: {count}, faces: {faces}, starts_in: tray}}
zones: {{tray: {{}}}}
counters: {{turns: {{}}}}
values: {{score: turns}}
phases:
  game: {{effect: do turn}}
  turn:
    per: player
    effect: |
      roll tray
      choose any number of dice in tray
      roll those
      may choose a die in tray: set face of die to 9
"""


@pytest.fixture
def engine_with(write_pack):
    def build(faces, count=1):
        pack = load(write_pack({"game.yaml": GAME.format(faces=faces, count=count)}))
        return load_engine(pack.game, pack.setup)

    return build


def shown(state):
    counters = (die["counters"] for die in state.view(0)["zones"]["tray"])
    return [(each.get("face", 0), each.get("symbol")) for each in counters]


@pytest.mark.parametrize(
    ("faces", "sixths"),
    [
        ("d6", {(number, None): 1 for number in range(1, 7)}),
        ("[-1, 0, 1]", {(-1, None): 2, (0, None): 2, (1, None): 2}),
        ("[sun, moon, moon]", {(0, "sun"): 2, (0, "moon"): 4}),
        ("[1, 1, claw, 2 claw, blank, blank]", {(1, None): 2, (0, "claw"): 1, (2, "claw"): 1, (0, None): 2}),
    ],
)
def test_each_face_comes_up_as_often_as_it_is_printed(engine_with, faces, sixths):
    engine = engine_with(faces, count=60)
    rolls = Counter(face for seed in range(100) for face in shown(engine.new_game(seed=seed)))
    assert rolls.keys() == sixths.keys()
    assert all(abs(rolls[face] - 1000 * share) < 150 for face, share in sixths.items())  # 4 deviations


def test_a_die_that_is_kept_stays_as_it_is(engine_with):
    engine, changed = engine_with("1-100", count=3), Counter()
    for seed in range(20):
        state = engine.new_game(seed=seed)
        before = shown(state)
        state.apply(next(action for name, action in legal_moves(state).items() if name != "pass"))
        state.apply(legal_moves(state)["pass"])
        changed[sum(old != new for old, new in zip(before, shown(state), strict=True))] += 1
    assert set(changed) <= {0, 1} and changed[1] > 15


@pytest.mark.parametrize(
    ("faces", "rolled", "turned"),
    [("[4, 4]", "4", "9"), ("[2 claw, 2 claw]", "2 claw", "9 claw")],
)
def test_the_log_tells_each_roll_once_even_if_nothing_changes(engine_with, faces, rolled, turned):
    state = engine_with(faces).new_game()
    for _ in range(2):
        state.apply(legal_moves(state)["bone"])
    assert state.log(0)[-5:] == [
        f"Bone rolls {rolled}.",
        f"Seat 1 chooses: Bone ({rolled}).",
        f"Bone rolls {rolled}.",
        f"Seat 1 chooses: Bone ({rolled}).",
        f"Bone is turned to {turned}.",
    ]
