# A move names the opening at the top of its column.
scenarios:
  discs_fall_and_stack:
    steps:
      - play: [d1, d1]
      - expect: discs is "d6" and discs of seat_2 is "d5"

  four_in_a_column_win:
    steps:
      - play: [a1, b1, a1, b1, a1, b1]
      - over: no
      - play: a1
      - {winners: [1], expect: score is 1 and score of seat_2 is -1}

  four_in_a_row_win:
    steps:
      - play: [a1, d1, a1, e1, a1, f1, b1, g1]
      - winners: [2]

  four_in_a_diagonal_win:
    steps:
      - play: [a1, b1, b1, c1, d1, c1, c1, d1, g1, d1, d1]
      - winners: [1]

  a_full_column_is_closed:
    steps:
      - play: [c1, c1, c1, c1, c1, c1]
      - offered: [drop a1, drop b1, drop d1, drop e1, drop f1, drop g1]

  a_full_rack_is_a_draw:
    given: |
      set discs of seat_2 to cells of rack without "a1"
      do game
    steps:
      - play: a1
      - {winners: [1, 2], expect: score is 0}
