"""Code that pauses must do what it would if it didn't."""

import pickle

from tests.building import build, names, play


def counters(state, seat=0):
    return state.view(0)["seats"][seat]["counters"]


def test_locals_survive_pauses_in_nested_loops(tmp_path):
    game = build(
        tmp_path,
        """
        counters: {points: {per: player}}
        phases:
          main:
            effect: |
              let total be 0
              for each tens from 1 to 2:
                repeat 2 times:
                  choose a digit from 1 to 3:
                    add 10 * tens + digit to total
                if total > 100: stop
              set points to total
        """,
    )
    state = game.new_game()
    for digit in "1232":
        state = pickle.loads(pickle.dumps(play(state, digit)))
    assert counters(state)["points"] == 11 + 12 + 23 + 22


def test_a_long_loop_that_could_pause_does_not_grow_the_stack(tmp_path):
    game = build(
        tmp_path,
        """
        counters: {points: {per: player}}
        procedures:
          count_down:
            takes: {n: number}
            phrase: count down from {n}
            effect: |
              if n > 0:
                count down from n - 1
                gain 1 point
        phases:
          main:
            effect: |
              repeat 20000 times:
                gain 1 point
                if points is 15000: may gain 100 points
              count down from 5000
        """,
    )
    state = game.new_game()
    assert counters(state)["points"] == 15000
    assert counters(play(state, "yes"))["points"] == 25100


def test_the_end_of_the_game_skips_all_that_was_to_follow(tmp_path):
    game = build(
        tmp_path,
        """
        counters: {points: {per: player}}
        procedures:
          finish: {phrase: finish, effect: "if points > 1: end game"}
        rules:
          bonus: {effect: "after finish: gain 10 points"}
        phases:
          main: {effect: "repeat 5 times:\\n  gain 1 point\\n  finish"}
        """,
    )
    assert counters(game.new_game())["points"] == 1 + 10 + 1


def test_the_phase_comes_back_after_a_procedure_runs_another(tmp_path):
    game = build(
        tmp_path,
        """
        counters: {points: {per: player}}
        procedures:
          detour: {phrase: take a detour, effect: "do auction\\nmay gain 1 point"}
        phases:
          main: {effect: take a detour}
          auction: {effect: may gain 2 points}
        """,
    )
    state = game.new_game()
    assert state.view(0)["phase"] == "auction"
    assert play(state, "pass").view(0)["phase"] == "main"


def test_a_head_adds_up_what_it_takes_from_one_counter(tmp_path):
    game = build(
        tmp_path,
        """
        counters: {coins: {per: player, start: 5}}
        phases:
          main: {effect: take an action or else do nothing}
        actions:
          bid:
            during: main
            effect: |
              pay 2 coins
              choose a first_part from 1 to 4
              pay first_part coins
              choose a second_part from 1 to 4
              pay second_part coins
        """,
    )
    state = game.new_game()
    assert names(state) == ["bid 1", "bid 2"]
    assert names(play(state, "bid 1")) == ["1", "2"]
    assert state.view(0)["decision"]["about"] == {"first_part": 1}
    assert counters(state)["coins"] == 5
    assert counters(play(state, "2"))["coins"] == 0
