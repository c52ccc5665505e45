defaults:
  seats: {1: toronto}
  given: |
    set host to player
    set round to 1
    take the board toronto_map
    put up hall_design at "c3 d3 c4 d4"
    as seat_2: put up city_hall at "a1 b1 a2 b2"

scenarios:
  toronto_starts_polluted_and_grows_outward:
    steps:
      - expect: pollution is 5 and pollution of seat_2 is 0 and "b2" is not in free
      - do: set enlargements to 1
      - expect: '"b2" is in free and "a1" is not in free'
      - do: set enlargements to 2
      - expect: '"a1" is in free'

  only_shops_stand_around_the_tower:
    given: |
      set money to 9
      put up r1 at "e7"
      do building
    steps:
      - refuse: [build park1, f9]
      - refuse: [build park1, e8]
        because: tower_shops
      - play: [build shop1, e8]
