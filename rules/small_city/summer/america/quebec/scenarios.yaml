defaults:
  seats: {1: quebec}
  given: |
    set host to player
    set round to 1
    take the board quebec_map
    put up hall_design at "a3 b3 a4 b4"
    as seat_2: put up city_hall at "a1 b1 a2 b2"

scenarios:
  the_printed_harbor_works_and_pollutes:
    given: |
      set money to 9
      put up warehouse at "c7 c8"
      put up refinery at "d6"
      do building
    steps:
      - expect: emissions is 1
      - play: [build factory3, d7 d8 e8, build harbor, g3 h3 g4 h4]
      - expect: (count of ports in borough) is 2

  the_printed_harbor_brings_the_worker_at_set_up:
    with: [workers]
    expect: (first old_harbor in borough) holds a worker and quay of seat_2 holds a worker

  the_dark_grey_area_opens_at_the_second_enlargement:
    given: create urban_planner in office
    steps:
      - do: do effect of top of office
      - expect: enlargements is 1 and "a1" is not in free
      - do: do effect of top of office
      - expect: '"a1" is in free and not can do effect of top of office'

  smog_over_twenty_kills_one_more_in_quebec:
    given: set pollution to 20
    steps:
      - expect: deaths is 0
      - do: gain 1 pollution
      - expect: deaths is 1

  a_second_harbor_brings_no_second_worker:
    with: [workers]
    given: |
      put up harbor at "g3 h3 g4 h4"
      do walking
      do measuring
    steps:
      - play: [pass, pass]
      - expect: (first old_harbor in borough) holds a worker and size of population is 1 and pollution is 1 + 2

  the_river_waters_its_bank_and_takes_no_building:
    with: [water_pumps]
    expect: '"a9" is in watered and "a8" is not in watered and "a10" is not in ground of harbor'
