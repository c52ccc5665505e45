scenarios:
  a_game_is_set_up:
    text: Each player picks a side, places City Hall, takes money and citizens, and draws a promise.
    steps:
      - offered: [easy_side, expert_side]
      - play: [easy_side, expert_side]
      - refuse: g7 h7 g8 h8
      - play: [f6 g6 f7 g7, easy]
      - refuse: f1 g1 f2 g2
      - play: [a1 b1 a2 b2, hard]
      - expect: |
          board of host is easy_side and board of next of host is expert_side
          cells of hall of host is "f6 g6 f7 g7"
          all of size of population is 3 and size of career is 11 and size of supply is 8 for each player
          all of size of council is 2 and size of pledges is 1 for each player
          pledges of host holds an easy_promise and pledges of next of host holds a hard_promise
          size of ring is 8 and round is 1

  money_follows_the_turn_order:
    players: 4
    given: |
      set host to seat_3
      do founding
    steps:
      - mover: 3
      - play: [a1 b1 a2 b2, easy, a1 b1 a2 b2, easy, a1 b1 a2 b2, easy, a1 b1 a2 b2, easy]
      - expect: (list of money for each player) is [4, 5, 3, 4]

  the_advanced_game_adds_a_special_promise:
    options: {advanced: yes}
    steps:
      - play: [easy_side, easy_side, a1 b1 a2 b2, medium, a1 b1 a2 b2, medium]
      - expect: all of size of pledges is 2 and pledges holds a special_promise for each player

  an_empty_pile_is_not_offered:
    given: |
      remove easy_pile
      draw a promise
    steps:
      - offered: [medium, hard]
