defaults:
  seats: {1: miami}
  given: |
    set host to player
    set round to 1
    take the board miami_map
    put up hall_design at "h1 i1 h2 i2"
    as seat_2: put up city_hall at "a1 b1 a2 b2"

scenarios:
  new_homes_take_the_coast_while_it_has_room:
    given: |
      set money to 9
      put up school at "i4"
      do building
    steps:
      - refuse: [build r1, d4]
        because: seafront_first
      - refuse: [build r2, i3 j3]
        because: seafront_first
      - play: [build r1, j3, grow r1, i3 j3]
      - do: |
          for each cell in free within coast: create grave in borough at cell
      - play: [build r1, d4]

  a_coastal_cell_under_the_mayor_is_not_free:
    given: |
      set money to 1
      for each cell in free within coast without "j5 j6": create grave in borough at cell
      do building
    steps:
      - refuse: [build r1, d4]
        because: seafront_first
      - do: move top of wings to borough at "j5 j6"
      - play: [build r1, d4]

  shops_and_factories_stay_off_the_coast:
    given: |
      set money to 9
      put up r1 at "j4"
      put up warehouse at "i6 i7"
      do building
    steps:
      - refuse: [build shop1, j3]
        because: quiet_seafront
      - refuse: [build factory1, j7]
        because: quiet_seafront
      - play: [build shop1, i4, build factory1, h7]

  the_ocean_is_cultural_and_its_coast_costs_no_more:
    given: |
      set money to 4
      do building
    steps:
      - refuse: [build r2, j4 j5]
        because: homes_need_culture
      - play: [build r2, j1 j2]
      - refuse: [build harbor, d4 e4 d5 e5]
        because: water_cells
      - play: [build harbor, j5 k5 j6 k6]
      - expect: money is 0
