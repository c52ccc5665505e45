defaults:
  given: |
    set host to player
    set round to 1
    for each player: put up city_hall at "a1 b1 a2 b2"

scenarios:
  the_game_lasts_ten_rounds:
    given: set round to 9
    steps:
      - expect: not game_over
      - do: set round to 10
      - expect: game_over

  urban_expansion_decides_the_end_and_the_drought_goes_on:
    with: [urban_expansion]
    given: |
      set round to 15
      put up r1 at "g7"
      bring a citizen from supply to top of borough
    expect: rounds is 20 and not game_over and ballots is 0

  a_pump_costs_three_and_there_are_twenty_four:
    given: |
      set money to 6
      as seat_2:
        repeat 23 times: put up pump at first cell in free
      do building
    steps:
      - play: [build pump, d4]
      - expect: money is 3 and watered is near("d4", 2) and "f5" is not in watered
      - refuse: build pump
        because: sold_out

  one_supplied_cell_supplies_the_whole_building:
    given: |
      set round to 9
      put up pump at "c5"
      put up r3 at "e5 f5 f6"
      create resident in top of borough at 2
      create resident in top of borough at 3
    expect: ballots is 1 + 2

  the_sea_supplies_its_neighbours:
    with: [beach]
    given: take the board easy_beach
    expect: '"d4" is in watered and "e4" is not in watered'

  a_river_supplies_its_neighbours:
    seats: {1: new_york}
    given: set board to new_york_map
    expect: '"e1 g1" is in watered and "d1" is not in watered'

  from_round_nine_only_supplied_homes_vote:
    given: |
      set round to 8
      put up pump at "g5"
      for each site in ["g7", "a7"]:
        put up r1 at site
        bring a citizen from supply to top of borough
    steps:
      - expect: ballots is 2
      - do: set round to 9
      - expect: ballots is 1
      - do: set round to 10
      - expect: ballots is 1

  four_pumps_keep_a_promise:
    given: |
      repeat 3 times: put up pump at first cell in free
    steps:
      - expect: running_water is not kept
      - do: put up pump at "g7"
      - expect: running_water is kept and worth of running_water is 12

  the_most_pumps_keep_the_special_promise_ties_included:
    with: [promises]
    steps:
      - expect: water_baron is not kept
      - do: |
          for each player: put up pump at "g7"
      - expect: water_baron is kept
      - do: |
          as seat_2: put up pump at "g5"
      - expect: water_baron is not kept

  special_promises_need_the_promises_module:
    expect: medium_pile holds a running_water and size of special_pile is 4
