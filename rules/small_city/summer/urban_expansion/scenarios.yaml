defaults:
  given: |
    set host to player
    set round to 1
    for each player: put up city_hall at "a1 b1 a2 b2"

scenarios:
  an_r5_under_six_cultural_buildings_grows_into_an_r6:
    given: |
      set money to 1
      put up r5 at "c3 d3 c4 d4 e4"
      put up school at "c2"
      put up library at "d2 d1"
      put up museum at "b4 b5 b6"
      put up metro_station at "c5 c6"
      do building
    steps:
      - refuse: grow r5
        because: homes_need_culture
      - do: put up clinic at "d5 e5 d6"
      - play: [grow r5, c3 d3 e3 c4 d4 e4]
      - do: |
          repeat 6 times: bring a citizen from supply to first r6 in borough
      - expect: ballots is 1 + 2 + 3 + 4 + 5 + 6 and level of r6 is 6 and spots of r6 is 6 and price of r6 is 6

  there_are_four_r6_tiles:
    given: |
      for each site in ["e1 f1 g1 e2 f2 g2", "a4 b4 c4 a5 b5 c5", "e4 f4 g4 e5 f5 g5"]: put up r6 at site
    steps:
      - expect: r6 is available
      - do: put up r6 at "a6 b6 c6 a7 b7 c7"
      - expect: r6 is not available

  the_game_ends_with_the_round_of_the_first_r6:
    given: set round to 8
    steps:
      - expect: not game_over
      - do: |
          set round to 3
          put up r6 at "e1 f1 g1 e2 f2 g2"
      - expect: game_over

  the_builder_with_the_most_votes_wins_whatever_the_pollution:
    players: 3
    given: |
      for each player:
        set votes to item(seat of player, [10, 9, 50])
        if player is not seat_3: put up r6 at "e1 f1 g1 e2 f2 g2"
      set pollution to 30
      set money of seat_2 to 5
    steps:
      - winners: [1]
      - expect: score is 10

  money_parts_two_builders_with_equal_votes:
    given: |
      for each player: put up r6 at "e1 f1 g1 e2 f2 g2"
      set money of seat_2 to 1
    steps:
      - winners: [2]

  without_an_r6_the_votes_decide_after_round_twenty:
    given: |
      set round to 19
      set votes to 10
      set pollution to 11
    steps:
      - expect: not game_over
      - do: set round to 20
      - expect: game_over
      - winners: [2]

  promises_count_between_two_builders:
    given: |
      for each player: put up r6 at "e1 f1 g1 e2 f2 g2"
      set votes of seat_2 to 5
      create family_homes in pledges
    steps:
      - winners: [1]

  a_builder_who_is_out_neither_wins_nor_ends_the_game:
    players: 3
    given: |
      put up r6 at "e1 f1 g1 e2 f2 g2"
      set pollution to 100
      set votes of seat_3 to 1
      do polluting
    steps:
      - expect: not game_over
      - winners: [3]
