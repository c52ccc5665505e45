scenarios:
  a_row_wins:
    steps:
      - play: [a1, a2, b1, b2]
      - {over: no, mover: 1}
      - play: c1
      - {winners: [1], expect: score is 1 and score of seat_2 is -1}

  a_diagonal_wins_for_the_second_player:
    steps:
      - play: [a1, c1, b1, b2, c3, a3]
      - winners: [2]

  a_cell_is_marked_once:
    steps:
      - play: b2
      - refuse: b2
      - play: a1
      - refuse: b2

  a_full_grid_is_a_draw:
    steps:
      - play: [a1, b1, c1, b2, a2, c2, b3, a3, c3]
      - {winners: [1, 2], expect: score is 0 and score of seat_2 is 0}
