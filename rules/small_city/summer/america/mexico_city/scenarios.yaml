defaults:
  seats: {1: mexico_city}
  given: |
    set host to player
    set round to 1
    take the board mexico_city_map
    put up hall_design at "f1 g1 f2 g2"
    as seat_2: put up city_hall at "a1 b1 a2 b2"

scenarios:
  the_larger_city_hall_holds_five:
    given: |
      for each player:
        repeat 2 times: bring a citizen from supply to hall
        repeat 4 times: store one wood
    expect: |
      hall is a palace and stock of wood is 3
      stock(wood) of seat_2 is 2 and hall_design of seat_2 is city_hall

  nothing_is_built_on_a_mountain:
    given: |
      set money to 1
      do building
    steps:
      - refuse: [build park1, c7]
      - play: [build park1, c6]

  a_stone_takes_only_a_building_that_needs_it:
    given: |
      set money to 1
      store one wood
      set loose_stones to "c6"
      do building
    steps:
      - expect: '"c6" is not in vacant'
      - refuse: [build park1, c6]
        because: stones_block
      - refuse: [build school, c6]
        because: stones_block
      - refuse: [build library, c4 c5]
        because: materials_needed
      - play: [build library, c5 c6]
      - expect: loose_stones is empty and stock of wood is 0

  a_building_covers_no_more_stones_than_it_needs:
    text: The Library needs one stone, and the Metro Station two.
    given: |
      store one wood
      set loose_stones to "c5 c6"
      do building
    steps:
      - refuse: [build library, c5 c6]
        because: stones_needed
      - play: [build metro_station, c5 c6]
      - expect: loose_stones is empty and stock of wood is 1

  in_older_saves_a_building_may_cover_a_stone_too_many:
    options: {no_stone_wasted: no}
    given: |
      store one wood
      set loose_stones to "c5 c6"
      do building
    steps:
      - play: [build library, c5 c6]
      - expect: loose_stones is empty

  a_factory_spot_beside_a_mountain_quarries_a_stone:
    given: |
      put up factory2 at "b5 b6"
      repeat 2 times: bring a citizen from supply to top of borough
      do income
    steps:
      - offered: [c6, b7]
      - play: c6
      - over: yes
      - expect: loose_stones is "c6" and stock of wood is 1 and stock of stone is 1

  a_tourists_extra_stone_stays_in_a_warehouse_or_is_lost:
    given: |
      put up warehouse at "a3 a4"
      store one metal
      put up factory1 at "b6"
      create resident in top of borough at 1 called visitor
      set home of visitor to seat_2
      repeat 2 times: do income
    expect: |
      stock of stone is 1 and hall is empty and loose_stones is empty
      stock(wood) of seat_2 is 2 and stock(stone) of seat_2 is 0

  mexicans_abroad_quarry_nothing:
    given: |
      create factory1 in borough of seat_2 at "b6" called works
      create resident in works at 1 called visitor
      set home of visitor to player
      put up warehouse at "a3 a4"
      do income
    expect: stock of wood is 1 and stock of stone is 0

  smog_over_twenty_kills_one_more_in_mexico_city:
    given: |
      for each player: set pollution to 20
    steps:
      - expect: deaths is 0
      - do: |
          for each player: gain 1 pollution
      - expect: deaths is 1 and deaths of seat_2 is 0
      - do: set added to 6
      - expect: deaths is 2

  smog_takes_the_worker_and_then_a_citizen_but_never_the_teacher:
    with: [workers, teachers]
    given: |
      put up harbor at "d4 e4 d5 e5"
      put up school at "d1"
      move staff_room to top of borough
      bring a citizen from supply to hall
      set pollution to 21
      set added to 6
      do dying
    steps:
      - offered: [worker]
      - play: [worker, a5]
      - offered: [resident]
      - play: [resident, a6]
      - expect: size of cemetery is 2 and population holds a teacher

  an_extra_stone_with_no_empty_cell_is_lost:
    given: |
      for each cell in "c6 b7": put up park1 at cell
      put up factory1 at "b6"
      bring a citizen from supply to top of borough
      do income
    steps:
      - over: yes
      - expect: loose_stones is empty and stock of wood is 1 and stock of stone is 0

  the_worker_quarries_one_stone_like_anyone:
    with: [workers]
    given: |
      put up factory1 at "b6"
      move top of quay to top of borough at 1
      do income
    steps:
      - play: c6
      - over: yes
      - expect: stock of wood is 2 and loose_stones is "c6"
