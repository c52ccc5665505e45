defaults:
  seats: {1: houston}
  given: |
    set host to player
    set round to 1
    take the board houston_map
    put up hall_design at "f1 g1 f2 g2"
    as seat_2: put up city_hall at "a1 b1 a2 b2"

scenarios:
  a_factory_and_two_warehouses_are_printed:
    expect: |
      borough holds a factory3 and (count of warehouses in borough) is 2 and emissions is 3
      size of borough of seat_2 is 1

  buildings_are_priced_by_the_cell:
    given: |
      set money to 8
      do building
    steps:
      - play: [build park3, e3 e4 f4]
      - expect: money is 0 and cost(park3, "c4 d4 c5") is 1 + 2 + 1 and cost(school, "e5") is 0
      - expect: cost(park1, "e5") is 3 and cost(park1, "e5") of seat_2 is 1

  growing_downtown_is_free:
    given: |
      put up r1 at "f3"
      put up school at "g3"
      do building
    steps:
      - play: [grow r1, f3 f4]
      - expect: borough holds an r2

  the_highway_saves_a_material_of_your_choice:
    given: |
      store one wood
      store one stone
      do building
    steps:
      - refuse: [build museum, a5 b5 c5]
        because: materials_needed
      - expect: discount(park1, "a6") is 0
      - play: [build library, a6 a7]
      - offered: [wood, stone]
      - play: stone
      - expect: stock of stone is 1 and stock of wood is 0

  lying_beside_the_highway_saves_nothing:
    given: |
      store one wood
      store one stone
      do building
    steps:
      - play: [build library, a7 b7]
      - expect: stock of stone is 0 and stock of wood is 0

  the_highway_and_the_architect_add_up:
    given: |
      create architect in office
      store one metal
      do building
    steps:
      - play: [build museum, a6 b6 c6]
      - offered: [wood, stone]
      - play: [wood, stone]
      - expect: stock of metal is 0

  the_mediator_takes_a_dollar_off_the_price_by_the_cell:
    given: create mediator in office
    expect: cost(park2, "e4 e5") is 3 + 3 - 1 and cost(park1, "a7") is 1
