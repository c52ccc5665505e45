defaults:
  given: |
    set host to player
    set round to 1
    for each player: put up city_hall at "a1 b1 a2 b2"

scenarios:
  the_game_lasts_eight_rounds:
    given: set round to 7
    steps:
      - expect: not game_over
      - do: set round to 8
      - expect: game_over

  promises_count_and_pollution_is_subtracted:
    given: |
      set votes to 20
      set pollution to 7
      put up school at "d1"
      for each promise in [back_to_school, safe_streets, skyline, long_life]: create promise in pledges
      do election
    expect: score is 20 + 6 - 6 - 9 + 10 - 7

  the_richer_player_wins_a_tie:
    given: set money of seat_2 to 1
    steps:
      - winners: [2]

  other_goals_mean_nothing_in_a_vote_victory:
    given: |
      set money to 40
      set votes of seat_2 to 1
    steps:
      - expect: not game_over
      - winners: [2]

  an_economic_victory_breaks_ties_by_votes:
    players: 4
    options: {victory: economic}
    given: |
      for each player:
        set money to item(seat of player, [50, 40, 39, 0])
        set votes to seat of player
    steps:
      - expect: game_over
      - winners: [2]

  a_citizen_victory_takes_fourteen:
    options: {victory: citizen}
    given: |
      for each player:
        repeat 13 times: create resident in hall
      create resident in hall
      set votes of seat_2 to 9
    steps:
      - expect: game_over
      - winners: [1]

  a_cultural_victory_takes_six_with_city_hall:
    options: {victory: cultural}
    given: |
      for each player:
        put up school at "d1"
        put up library at "f1 g1"
        put up museum at "a4 b4 c4"
        put up metro_station at "a6 b6"
      put up clinic at "e4 e5 f5"
      set votes of seat_2 to 9
    steps:
      - expect: game_over
      - winners: [1]

  seven_by_seven_counts_blocked_cells_and_graves_but_not_the_mayor:
    given: |
      set board to expert_side
      for each cell in free without "g7": put up park1 at cell
    steps:
      - expect: seven_by_seven is not kept
      - do: move top of wings to borough at "g7 h7"
      - expect: seven_by_seven is not kept
      - do: create grave in borough at "g7"
      - expect: seven_by_seven is kept

  an_empty_borough_keeps_one_promise_only:
    expect: (each promise in designs where promise is kept) is [long_life]

  a_thriving_borough_keeps_every_promise:
    given: |
      set money to 10
      set pollution of seat_2 to 1
      for each column from 1 to 4: advance on economy to column
      for each plan in [park1, park1, park1, warehouse, warehouse, shop4, school, library, university, factory3,
          factory3, r5, police_station]:
        put up plan at first cell in free
      for each cell in free: create grave in borough at cell
      set enlargements to 2
      repeat 9 times: create resident in hall
    expect: all of promise is kept for each promise in designs

  a_promise_is_kept_at_exactly_its_target:
    given: |
      set money to 10
      put up shop2 at "d1 e1"
      put up r3 at "d4 d5 e5"
      put up shop4 at "a7 b7 c7 d7"
      create department_store in pledges
    steps:
      - expect: score is 18
      - do: remove top of borough
      - expect: high_street is kept and family_homes is kept and balanced_books is kept
