defaults:
  given: |
    set host to player
    set round to 1
    for each player: put up city_hall at "a1 b1 a2 b2"

scenarios:
  the_promises_come_with_the_leisure_buildings:
    expect: (count of venues in designs) is 3 and rounds is 8

  new_promises_join_their_piles:
    with: [water_pumps, workers]
    expect: |
      easy_pile holds a film_night and medium_pile holds a fun_for_all and medium_pile holds a running_water
      special_pile holds a water_baron and special_pile holds a worked_to_death and size of special_pile is 4 + 2

  special_promises_stay_out_of_the_basic_game:
    with: [workers]
    given: |
      for each player: remove borough
      do founding
    steps:
      - play: [a1 b1 a2 b2, easy, a1 b1 a2 b2, easy]
      - expect: all of not pledges holds a special_promise for each player

  a_modules_special_promise_is_drawn_in_the_advanced_game:
    with: [workers]
    options: {advanced: yes}
    given: |
      move (each worked_to_death in special_pile) to special_pile
      for each player: remove borough
      do founding
    steps:
      - play: [a1 b1 a2 b2, easy]
      - expect: pledges holds a worked_to_death
