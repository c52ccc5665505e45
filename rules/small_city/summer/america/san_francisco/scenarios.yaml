defaults:
  seats: {1: san_francisco}
  given: |
    set host to player
    set round to 1
    take the board san_francisco_map
    put up hall_design at "a1 b1 a2 b2"
    as seat_2: put up city_hall at "a1 b1 a2 b2"

scenarios:
  a_park_is_printed_and_the_hills_are_barred:
    given: |
      set money to 1
      repeat 4 times: bring a citizen from supply to hall
      do building
    steps:
      - expect: cells of (first park3 in borough) is "a3 a4 b4" and emissions is 4 - 3 and size of blocked is 14
      - refuse: [build park1, d5]
      - play: [build park1, e5]
