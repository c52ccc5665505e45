scenarios:
  a_column_wins_for_seat_1:
    steps:
      - play: [c1, a1, c2, a2, c3, a3, c4, a4]
      - over: no
      - play: c5
      - {winners: [1], expect: score is 1 and score of seat_2 is -1}

  a_row_wins_for_seat_2:
    steps:
      - play: [a1, a3, b1, b3, c1, c3, d1, d3, e1, e3]
      - winners: [2]

  the_short_diagonal_is_a_chain:
    steps:
      - play: [e1, a1, d2, b1, c3, c1, b4, d1, a5]
      - winners: [1]

  the_long_diagonal_is_not:
    steps:
      - play: [a1, b1, b2, c1, c3, d1, d4, e1, e5]
      - {over: no, mover: 2}

  a_chain_must_reach_the_first_row:
    steps:
      - play: [c2, a1, c3, a2, c4, a3, c5]
      - over: no

  a_taken_cell_is_closed:
    steps:
      - play: c3
      - refuse: c3
