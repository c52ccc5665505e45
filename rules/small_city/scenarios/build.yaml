defaults:
  given: |
    set host to player
    set round to 1
    for each player: put up city_hall at "a1 b1 a2 b2"

scenarios:
  three_buildings_a_round:
    given: |
      set money to 9
      do building
    steps:
      - play: [build park1, d1, build park2, e1 e2, build park3, g1 f2 g2]
      - expect: money is 3
      - offered: [pass]

  the_fourth_building_is_refused_but_growth_is_not:
    given: |
      set money to 9
      put up school at "d1"
      do building
    steps:
      - play: [build r1, c1, build park1, e5, build park1, e6]
      - refuse: build park1
        because: few_buildings
      - play: [grow r1, c1 c2]
      - expect: money is 6 and borough holds an r2

  buildings_need_money_and_free_cells:
    given: |
      set board to expert_side
      set money to 2
      do building
    steps:
      - refuse: build park3
        because: money_needed
      - refuse: [build park1, b2]
      - refuse: [build park1, c3]
      - refuse: [build park1, h1]
      - refuse: build police_station
      - refuse: build city_hall
      - play: [build park2, g6 g7]

  each_level_of_home_needs_as_many_cultural_buildings:
    given: |
      set money to 9
      do building
    steps:
      - expect: supported(r1, "g7")
      - refuse: build r2
        because: homes_need_culture
      - do: put up school at "d1"
      - refuse: [build r2, e1 e2]
        because: homes_need_culture
      - expect: supported(r2, "c2 c3") and not supported(r3, "c2 c3 d3")
      - do: put up library at "a4 b4"
      - expect: supported(r3, "c2 c3 d3") and not supported(r4, "c2 d2 c3 d3")
      - do: put up metro_station at "e2 e3"
      - expect: supported(r4, "c2 d2 c3 d3") and not supported(r5, "c2 d2 c3 d3 c4")
      - do: put up museum at "c5 d5 e5"
      - play: [build r5, c2 d2 c3 d3 c4]
      - expect: money is 4

  homes_cost_a_dollar_a_cell:
    expect: all of cost(residence, nowhere) is level of residence for each residence in designs

  a_home_grows_level_by_level_in_one_phase:
    given: |
      put up r1 at "c3"
      bring a citizen from supply to top of borough
      put up school at "d2"
      put up library at "a4 b4"
      put up metro_station at "d4 e4"
      do building
    steps:
      - refuse: [grow r1, c1 c2]
      - play: [grow r1, c2 c3, grow r2, c2 c3 d3]
      - expect: borough holds an r3 and size of population is 1 and money is 0 and builds is 0
      - refuse: grow r3
        because: grow

  growth_counts_influence_on_the_old_shape:
    given: |
      put up r1 at "c3"
      put up school at "e3"
      set money to 1
      do building
    steps:
      - refuse: grow r1
        because: homes_need_culture

  growth_counts_what_is_forbidden_on_the_new_shape:
    given: |
      put up r1 at "c3"
      put up school at "d2"
      put up factory1 at "c5"
      do building
    steps:
      - refuse: [grow r1, c3 c4]
        because: homes_avoid_factories
      - play: [grow r1, c3 d3]

  a_new_r1_takes_a_citizen_from_city_hall:
    given: |
      set money to 4
      bring a citizen from supply to hall
      put up school at "d1"
      do building
    steps:
      - play: [build r2, c1 c2]
      - expect: hall holds a citizen
      - play: [build r1, e5]
      - expect: top of borough holds a citizen and hall is empty
      - play: [build r1, g7]
      - expect: top of borough is empty

  homes_and_factories_keep_apart:
    given: |
      set money to 9
      put up warehouse at "e4 e5"
      put up r1 at "c3"
      put up factory1 at "f6"
      do building
    steps:
      - refuse: [build r1, g7]
        because: homes_avoid_factories
      - refuse: [build factory1, d4]
        because: factories_avoid_homes
      - play: [build factory1, d5, build r1, g4]

  a_shop_needs_as_many_homes_as_its_level:
    given: |
      set money to 9
      put up r1 at "d4"
      put up r1 at "g4"
      do building
    steps:
      - refuse: build shop3
        because: shops_need_customers
      - refuse: [build shop1, a7]
        because: shops_need_customers
      - refuse: [build shop2, e4 e5]
        because: shops_need_customers
      - play: [build shop2, e4 f4]
      - expect: money is 7

  larger_factories_need_more_suppliers:
    given: |
      set money to 9
      do building
    steps:
      - refuse: build factory1
        because: factories_need_suppliers
      - do: put up warehouse at "d4 d5"
      - refuse: build factory2
        because: factories_need_suppliers
      - play: [build factory1, e5]
      - do: put up refinery at "e6"
      - play: [grow factory1, e4 e5]
      - refuse: grow factory2
        because: factories_need_suppliers
      - do: put up harbor at "f2 g2 f3 g3"
      - play: [grow factory2, e4 e5 f5]
      - expect: borough holds a factory3

  one_harbor_and_one_refinery_each:
    text: Without a sea, the Harbor lies on land.
    given: |
      set money to 9
      do building
    steps:
      - play: [build harbor, d4 e4 d5 e5, build refinery, g7]
      - expect: money is 6
      - refuse: build harbor
        because: one_per_borough
      - refuse: build refinery
        because: one_per_borough

  a_cultural_building_costs_materials_and_wins_votes:
    given: |
      for each material in [wood, stone, wood]: store one material
      do building
    steps:
      - refuse: build museum
        because: materials_needed
      - play: [build library, d1 e1]
      - expect: votes is 4 and stock of wood is 1 and stock of stone is 0

  scarce_buildings_have_one_copy_fewer_than_there_are_players:
    players: 3
    given: |
      repeat 2 times: store one stone
      as seat_2: put up metro_station at "d1 e1"
      set money to 1
      do building
    steps:
      - expect: metro_station is available
      - do: |
          as seat_3: put up metro_station at "d1 e1"
      - refuse: build metro_station
        because: sold_out

  zones_factories_and_parks_go_by_the_cell:
    expect: |
      all of price of district is level of district for each district in designs
      all of spots of district is level of district for each district in designs
      all of size of shape of district is level of district for each district in designs
      all of homes_needed of shop is level of shop for each shop in designs
      all of smoke of factory is level of factory for each factory in designs
      all of price of park is size of shape of park and smoke of park is -price of park for each park in designs
      price of warehouse is 2

  cultural_buildings_have_their_recipes:
    expect: |
      (list of materials(metro_station, material) for each material in goods) is [0, 2, 0]
      (list of materials(clinic, material) for each material in goods) is [2, 1, 0]
      (list of materials(university, material) for each material in goods) is [0, 2, 1]
      spots of university is 2

  the_box_has_enough_for_four_players:
    players: 4
    expect: |
      copies of city_hall is 4
      all of copies of building is tiles_in_box of building for each scarce building in designs
      all of copies of building is 4 for each unique building in designs where building is not scarce

  residents_keep_their_cell_and_workers_their_job_when_a_tile_grows:
    text: Each new cell comes first in its tile, so the spots of the old ones go up by one.
    given: |
      create r1 in borough at "c3" called house
      create shop1 in borough at "f3" called shop
      for each building in [house, shop]: create resident in building at 1
      enlarge house to "c2 c3"
      enlarge shop to "f2 f3"
    expect: |
      perch of top of (first r2 in borough) is "c3"
      spot of top of (first shop2 in borough) is 1
