defaults:
  given: |
    set host to player
    set round to 1
    for each player: put up city_hall at "a1 b1 a2 b2"

scenarios:
  a_working_citizen_must_change_spot:
    given: |
      create shop2 in borough at "d4 e4" called shop
      create resident in shop at 1
      do walking
    steps:
      - refuse: pass
      - play: [walk resident, shop2]
      - refuse: 1
        because: one_to_a_spot
      - play: 2
      - offered: [pass]
      - expect: spot of item(1, population) is 2

  a_citizen_at_home_may_stay_or_go_to_work:
    given: |
      create r1 in borough at "d4" called house
      create resident in house at 1
      put up shop1 at "e4"
      do walking
    steps:
      - offered: [walk resident, pass]
      - play: [walk resident, shop1, 1]
      - expect: top of borough holds a citizen

  those_who_must_move_go_first:
    given: |
      create r1 in borough at "d4" called house
      create resident in house at 1
      create shop2 in borough at "e4 f4" called shop
      create resident in shop at 1
      do walking
    steps:
      - offered: [walk resident on shop2]

  city_hall_leads_only_to_a_home:
    given: |
      put up r2 at "d4 d5"
      put up shop1 at "e4"
      create resident in hall
      do walking
    steps:
      - offered: [walk resident, pass]
      - refuse: [walk resident, shop1]
        because: housed_first
      - play: [walk resident, r2, 2]
      - expect: hall is empty

  nobody_takes_a_spot_that_their_colour_just_left:
    given: |
      create shop3 in borough at "d4 e4 f4" called shop
      create resident in shop at 1
      create resident in shop at 2
      put up r1 at "g7"
      do walking
    steps:
      - play: [walk resident spot 1, shop3, 3]
      - refuse: [walk resident spot 2, shop3]
        because: no_swapping
      - play: [walk resident spot 2, r1, 1]

  another_colour_may_take_a_spot_just_left:
    given: |
      create shop2 in borough at "d4 e4" called shop
      create resident in shop at 1
      as seat_2:
        create r1 in borough at "g7" called house
        create resident in house at 1
      do walking
    steps:
      - play: [walk resident, shop2, 2, walk resident, shop2, 1]
      - expect: size of crowd is 2 and size of population is 1 and size of travellers of seat_2 is 1

  with_nowhere_to_go_a_citizen_returns_to_city_hall_or_the_career_space:
    given: |
      repeat 3 times: store one wood
      create shop2 in borough at "d4 e4" called shop
      create resident in shop at 1
      create resident in shop at 2
      do walking
    expect: size of hall is 4 and hall holds a citizen and size of career is 1 and top of borough is empty

  one_tourist_goes_to_each_neighbour:
    players: 4
    given: |
      for each opponent:
        create shop2 in borough of opponent at "d4 e4"
        create r1 in borough of opponent at "g7"
      create r2 in borough at "d1 e1" called house
      create resident in house at 1
      create resident in house at 2
      do walking
    steps:
      - play: walk resident spot 1
      - offered: [shop2 of seat 2, shop2 of seat 4]
      - play: [shop2 of seat 2, 1]
      - refuse: [walk resident on r2, shop2 of seat 2]
        because: few_tourists
      - play: [walk resident on r2, shop2 of seat 4, 1]
      - expect: size of travellers is 2 and population is empty

  a_tourist_who_comes_home_is_a_citizen_again:
    given: |
      create shop1 in borough of seat_2 at "d4" called shop
      create resident in shop at 1 called visitor
      set home of visitor to player
      put up r1 at "g7"
      do walking
    steps:
      - play: [walk resident, r1, 1]
      - expect: size of population is 1 and travellers is empty

  the_police_keep_tourists_away:
    given: |
      as seat_2:
        put up shop1 at "d4"
        put up shop1 at "g4"
        put up police_station at "c5 c6"
      create r1 in borough at "d1" called house
      create resident in house at 1
      do walking
    steps:
      - refuse: [walk resident, shop1 at d4]
        because: policed
      - play: [walk resident, shop1 at g4, 1]

  empty_factory_spots_recruit_while_city_hall_has_room:
    given: |
      for each player:
        move top 5 of supply to career
        put up factory3 at "e4 e5 f5"
        bring a citizen from supply to top of borough
      as seat_2:
        repeat 3 times: store one wood
      do recruiting
    expect: size of hall is 2 and size of career is 3 and size of career of seat_2 is 4

  recruits_move_into_empty_r1s:
    given: |
      move top 5 of supply to career
      put up r2 at "d1 e1"
      put up factory2 at "e5 f5"
      put up r1 at "a7"
      do moving
    steps:
      - play: [pass, pass]
      - expect: size of hall is 1 and top of borough holds a citizen and size of population is 2
