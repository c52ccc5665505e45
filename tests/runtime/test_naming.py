from tests.building import build, names

GAME = """
tokens: {die: {count: 4, starts_in: tray}}
zones: {tray: {}, cup: {}}
counters: {pips: {per: token, start: 1}, weight: {per: token}}
phases:
  main:
    effect: |
      for each die in tray: set weight of die to 2
      set pips of top of tray to 3
      move (first die in tray) to cup
      may choose a die in pieces:
        remove die
"""


def test_pieces_of_one_design_are_told_apart_by_zone_and_counters(tmp_path):
    state = build(tmp_path, GAME).new_game()
    assert names(state) == [
        "die in tray with weight 2",
        "die in tray with pips 3 weight 2",
        "die in cup",
        "pass",
    ]
    labels = [choice["label"] for choice in state.choices()]
    assert labels == ["Die in tray (pips 1)", "Die in tray (pips 3)", "Die in cup", "Pass"]
