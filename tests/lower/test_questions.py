from tests.building import build, play

GAME = """
boards: {lot: {map: "..."}}
counters: {gaps: {per: player, type: region, on: lot}}
phases:
  main:
    effect: |
      for each player: set gaps to cells of lot
      choose an opponent:
        choose a cell in gaps of opponent:
          subtract cell from gaps of opponent
        or else: stop
      or else: stop
      may choose a cell in gaps:
        subtract cell from gaps
"""


def test_a_choice_of_cells_says_whose_board_they_are_on(tmp_path):
    state = play(build(tmp_path, GAME).new_game(players=3), "seat 3")
    assert (state.current_player, state.view(0)["decision"]["seat"]) == (0, 2)
    assert play(state, "b1").view(0)["decision"]["seat"] == 0
