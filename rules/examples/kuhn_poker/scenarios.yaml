# A `do` step after the deal gives seat 1 the queen and seat 2 the card that the scenario needs.
scenarios:
  each_player_antes_and_gets_one_card:
    steps:
      - {mover: 1, offered: [check, bet]}
      - expect: |
          all of chips is 1 and size of hand is 1 for each player
          size of deck is 1

  two_checks_show_down_for_the_ante:
    steps:
      - do: |
          turn top of hand into queen
          turn top of hand of seat_2 into jack
      - play: [check, check]
      - {winners: [1], expect: score is 1 and score of seat_2 is -1}

  a_called_bet_shows_down_for_two:
    steps:
      - do: |
          turn top of hand into queen
          turn top of hand of seat_2 into king
      - play: bet
      - {mover: 2, offered: [fold, call]}
      - play: call
      - {winners: [2], expect: score is -2 and score of seat_2 is 2}

  folding_loses_the_ante_with_the_better_card:
    steps:
      - do: |
          turn top of hand into queen
          turn top of hand of seat_2 into jack
      - play: [check, bet]
      - mover: 1
      - play: fold
      - {winners: [2], expect: score is -1 and score of seat_2 is 1}
