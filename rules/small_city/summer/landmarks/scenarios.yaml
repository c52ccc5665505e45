defaults:
  given: |
    set host to player
    set round to 1
    for each player:
      take the board easy_beach
      put up city_hall at "f1 g1 f2 g2"

scenarios:
  each_landmark_costs_two_metal_and_is_built_once:
    given: |
      set money to 1
      store one metal
      do building
    steps:
      - refuse: build statue
        because: materials_needed
      - refuse: build bridge
        because: materials_needed
      - do: |
          repeat 3 times: store one metal
      - play: [build statue, a1 b1 a2 b2, economy, 1, economy, 2]
      - expect: stock of metal is 2 and votes is 0
      - refuse: build statue
        because: one_per_borough
      - play: [build bridge, a5 b5 c5 d5]
      - expect: stock of metal is 0

  the_statue_lies_wholly_on_water:
    given: |
      repeat 2 times: store one metal
      set money to 9
      do building
    steps:
      - play: build statue
      - refuse: c4 d4 c5 d5
        because: water_cells
      - play: b4 c4 b5 c5
      - expect: borough holds a statue

  the_bridge_has_exactly_one_cell_on_land:
    given: |
      repeat 2 times: store one metal
      set money to 9
      do building
    steps:
      - play: build bridge
      - refuse: b4 c4 d4 e4
        because: water_cells
      - refuse: a1 a2 a3 a4
        because: water_cells
      - play: a4 b4 c4 d4
      - expect: money is 8

  a_landmark_gives_two_free_council_steps:
    given: |
      repeat 2 times: store one metal
      do building
    steps:
      - play: [build statue, a1 b1 a2 b2]
      - offered: [economy, tourism]
      - play: [economy, 1, tourism, 1]
      - expect: money is 2 and size of population is 1 and (sum of step of disc for each disc in council) is 2
      - play: pass

  steps_that_no_disc_can_take_are_lost:
    given: |
      repeat 2 times: store one metal
      for each disc in council:
        set track of disc to politics
        set step of disc to 1
      do building
    steps:
      - play: [build statue, a1 b1 a2 b2]
      - offered: [pass]
      - expect: money is 0 and population is empty

  the_engineer_brings_a_visitor_to_the_statue_and_the_architect_to_the_bridge:
    given: |
      for each player:
        put up statue at "a1 b1 a2 b2"
        put up bridge at "a5 b5 c5 d5"
      create engineer in ring at 1
      create architect in ring at 2
      put up shop1 at "j7"
      do picking
      do walking
    steps:
      - play: [pick engineer, decline, pick architect, use]
      - expect: |
          size of population is 1 and (first statue in borough) holds a citizen and size of supply is 21
          size of population of seat_2 is 1 and (first bridge in borough of seat_2) holds a citizen
      - play: [walk resident, shop1, 1]

  a_landmark_holds_four_visitors_who_may_stay:
    given: |
      put up statue at "a1 b1 a2 b2"
      put up bridge at "a5 b5 c5 d5"
      for each landmark in borough:
        repeat 5 times: bring a citizen from supply to landmark
      put up shop1 at "j7"
      do walking
    steps:
      - play: pass
      - expect: all of (count of citizens in landmark) is 4 for each landmark in borough

  each_landmark_has_a_special_promise:
    with: [promises]
    given: put up statue at "a1 b1 a2 b2"
    steps:
      - expect: special_pile holds a lady_liberty and lady_liberty is kept and golden_gate is not kept
      - do: put up bridge at "a5 b5 c5 d5"
      - expect: special_pile holds a golden_gate and golden_gate is kept

  landmarks_are_not_cultural:
    given: put up statue at "a1 b1 a2 b2"
    expect: size of cultural_areas is 2 and bridge is not cultural

  the_bridge_may_cross_a_spit_of_land:
    given: |
      take the board expert_beach
      set enlargements to 2
      repeat 2 times: store one metal
      set money to 1
      do building
    steps:
      - refuse: [build bridge, c10 d10 e10 f10]
        because: water_cells
      - play: [build bridge, b10 c10 d10 e10]
      - expect: borough holds a bridge and money is 0

  a_landmark_goes_on_from_the_last_step_and_stops_at_the_end_of_a_row:
    given: |
      repeat 2 times: store one metal
      for each column from 1 to 3: advance on economy to column
      advance on politics to 1
      set money to 0
      do building
    steps:
      - play: [easy, build statue, a1 b1 a2 b2]
      - offered: [economy]
      - play: [economy, 4]
      - play: pass
      - expect: money is 8 and (sum of step of disc for each disc in council) is 4 + 1
