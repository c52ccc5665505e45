defaults:
  seats: {1: new_york}
  given: |
    set host to player
    set round to 1
    take the board new_york_map
    put up hall_design at "c1 d1 c2 d2"
    as seat_2: put up city_hall at "a1 b1 a2 b2"

scenarios:
  central_park_holds_four_citizens:
    given: |
      create r2 in borough at "a7 b7" called house
      repeat 2 times: bring a citizen from supply to house
      do walking
    steps:
      - play: [walk resident spot 1, central_park]
      - offered: [1, 2, 3, 4]
      - play: 2
      - refuse: [walk resident on r2, central_park, 2]
        because: one_to_a_spot

  each_river_cell_costs_a_metal:
    given: |
      set money to 9
      store one metal
      do building
    steps:
      - refuse: [build park2, f1 f2]
        because: tolls_needed
      - play: [build park2, f1 g1]
      - expect: stock of metal is 0 and money is 7
      - refuse: [build park1, f2]
        because: tolls_needed

  growing_onto_the_river_costs_a_metal:
    given: |
      put up r1 at "e2"
      put up school at "d3"
      do building
    steps:
      - refuse: [grow r1, e2 f2]
        because: tolls_needed
      - do: store one metal
      - play: [grow r1, e2 f2]
      - expect: stock of metal is 0

  citizens_in_central_park_cut_more_and_more:
    text: Each still adds its own 1, and the Park still cuts 4.
    given: |
      for each site in ["a7 b7 a6", "c7 d7 d6", "f7 g7 g6", "c4 d4 c5", "g2 g3 g4"]: put up factory3 at site
    steps:
      - expect: emissions is 15 - 4
      - do: bring a citizen from supply to first central_park in borough
      - expect: emissions is 15 - 4 + 1 - 1
      - do: bring a citizen from supply to first central_park in borough
      - expect: emissions is 15 - 4 + 2 - 3
      - do: bring a citizen from supply to first central_park in borough
      - expect: emissions is 15 - 4 + 3 - 6
      - do: bring a citizen from supply to first central_park in borough
      - expect: emissions is 15 - 4 + 4 - 10
      - do: remove (each factory in borough)
      - expect: emissions is 0

  a_stroller_must_change_spot_and_no_tourist_comes:
    given: |
      bring a citizen from supply to first central_park in borough
      as seat_2:
        create r1 in borough at "g7" called house
        create resident in house at 1
      do walking
    steps:
      - refuse: pass
      - play: [walk resident, central_park, 2, pass]
      - {mover: 2, offered: [pass]}

  a_free_building_still_pays_for_the_river:
    given: advance on construction to 1
    steps:
      - refuse: [park1, f1]
        because: tolls_needed
      - do: store one metal
      - play: [park1, f1]
      - expect: stock of metal is 0

  the_architect_saves_no_toll:
    given: |
      create architect in office
      store one wood
      do building
    steps:
      - refuse: [build school, f1]
        because: tolls_needed
      - do: store one metal
      - play: [build school, f1, wood]
      - expect: stock of wood is 1 and stock of metal is 0
