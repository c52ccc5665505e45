scenarios:
  the_two_of_clubs_leads:
    options: {passing: none}
    steps:
      - offered: [play two_of_clubs]
      - expect: all of size of hand is 13 for each player

  cards_are_passed_only_when_all_have_picked:
    given: |
      for each card in deck:
        if rank of card < 5: move card to hand of item(position(suit of card, [clubs, diamonds, hearts, spades]), players)
      do exchange
    steps:
      - play: [two_of_clubs, three_of_clubs, four_of_clubs]
      - {mover: 2, offered: [two_of_diamonds, three_of_diamonds, four_of_diamonds]}
      - play: [two_of_diamonds, three_of_diamonds, four_of_diamonds, two_of_hearts, three_of_hearts, four_of_hearts]
      - play: [two_of_spades, three_of_spades, four_of_spades]
      - expect: |
          (count of clubs cards in hand of seat_2) is 3
          (count of spades cards in hand) is 3

  passing_right:
    options: {passing: right}
    expect: receiver is seat_4

  passing_across:
    options: {passing: across}
    expect: receiver is seat_3

  the_highest_of_the_suit_led_takes_the_trick:
    given: |
      create five_of_diamonds in hand
      create nine_of_diamonds in hand of seat_2
      create king_of_clubs in hand of seat_2
      create ace_of_hearts in hand of seat_3
      create six_of_diamonds in hand of seat_4
      set leader to seat_4
      do round
    steps:
      - play: [six_of_diamonds, five_of_diamonds]
      - {refuse: king_of_clubs, because: follow_suit}
      - play: [nine_of_diamonds, ace_of_hearts]
      - expect: leader is seat_2 and points of seat_2 is 1 and broken

  no_points_on_the_first_trick:
    given: |
      create two_of_clubs in hand
      create queen_of_spades in hand of seat_2
      create two_of_hearts in hand of seat_2
      repeat 11 times: create two_of_diamonds in hand of seat_2
      move each hearts card in deck to hand of seat_3
      set leader to seat_1
      do round
    steps:
      - play: two_of_clubs
      - {refuse: queen_of_spades, because: clean_first_trick}
      - {refuse: two_of_hearts, because: clean_first_trick}
      - play: [two_of_diamonds, ace_of_hearts]
      - expect: points is 1

  the_queen_of_spades_breaks_hearts:
    given: |
      create king_of_spades in hand
      create three_of_clubs in hand
      create two_of_hearts in hand
      create queen_of_spades in hand of seat_2
      set leader to seat_1
      repeat 2 times: do round
    steps:
      - {refuse: two_of_hearts, because: unbroken_hearts}
      - play: [king_of_spades, queen_of_spades]
      - offered: [play three_of_clubs, play two_of_hearts]

  a_hand_of_hearts_may_lead_one:
    given: |
      create two_of_hearts in hand
      set leader to seat_1
      do round
    steps:
      - offered: [play two_of_hearts]

  the_fewest_points_win:
    given: |
      move each hearts card in deck to taken
      create queen_of_spades in taken of seat_2
    steps:
      - {winners: [3, 4], expect: score is 13 and score of seat_2 is 13 and score of seat_3 is 0}

  shooting_the_moon:
    given: move deck to taken of seat_2
    steps:
      - {winners: [2], expect: score of seat_2 is 0 and score is 26 and score of seat_4 is 26}
