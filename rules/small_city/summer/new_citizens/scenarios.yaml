defaults:
  given: |
    set host to player
    set round to 1
    for each player: put up city_hall at "a1 b1 a2 b2"

scenarios:
  men_and_women_start_in_equal_numbers:
    given: send out the first citizens
    expect: |
      (count of men in hall) is 1 and (count of women in hall) is 1 and size of hall is 2
      (count of men in career) is 5 and (count of women in career) is 5 and size of career is 10
      (count of men in supply) is 5 and (count of women in supply) is 5 and size of supply is 10

  a_new_r1_takes_a_man_or_a_woman:
    given: |
      send out the first citizens
      put up r2 at "d1 e1"
      put up r1 at "g7"
      put up r1 at "g5"
    steps:
      - offered: [man, woman]
      - play: man
      - offered: [woman]
      - play: woman
      - expect: top of borough holds a woman and (first r2 in borough) is empty

  tourism_brings_men_and_women_to_city_hall_and_then_the_career_space:
    given: |
      repeat 2 times: store one wood
      advance on tourism to 1
      advance on tourism to 2
    steps:
      - offered: [man, woman]
      - play: [woman, woman, man]
      - expect: (count of women in hall) is 2 and career holds a man and size of supply is 19

  a_couple_has_a_child_in_the_clinic:
    given: |
      for each player:
        put up r2 at "d1 e1"
        create man in top of borough at 1
        create woman in top of borough at 2
      put up r1 at "a7"
      put up clinic at "e4 e5 f5"
      do council_meeting
      do walking
    steps:
      - play: [pass, pass]
      - offered: [man, woman]
      - play: woman
      - expect: top of borough holds a woman and size of population is 3 and size of population of seat_2 is 2
      - play: [walk woman on clinic, r1, 1]

  a_couple_is_a_man_and_a_woman_who_share_an_edge_of_one_home:
    given: |
      put up clinic at "e4 e5 f5"
      create r4 in borough at "d1 e1 d2 e2" called block
      create man in block at 1
      create woman in block at 4
      create r2 in borough at "f1 f2" called house
      create man in house at 1
      create man in house at 2
      create shop2 in borough at "a7 b7" called shop
      create man in shop at 1
      create woman in shop at 2
      do births
    steps:
      - over: yes
      - expect: size of population is 6

  a_citizen_is_in_one_couple_at_most:
    given: |
      put up clinic at "e4 e5 f5"
      create r3 in borough at "d1 e1 d2" called house
      create man in house at 1
      create woman in house at 2
      create woman in house at 3
      do births
    steps:
      - play: man
      - over: yes

  couples_form_so_that_none_is_left_out:
    text: Pairing the first man with the first woman would leave the two ends of the row apart.
    given: |
      put up clinic at "e4 e5 f5"
      create r5 in borough at "d1 e1 d2 e2 f2" called house
      create man in house at 2
      create woman in house at 4
      create woman in house at 1
      create man in house at 5
      do births
    steps:
      - play: [man, man]
      - over: yes

  births_stop_when_the_clinic_or_the_supply_runs_out:
    given: |
      for each player:
        for each site in ["d1 e1", "d2 e2", "f1 g1"]:
          create r2 in borough at site called house
          create man in house at 1
          create woman in house at 2
        put up clinic at "e4 e5 f5"
      remove supply of seat_2
      do births
    steps:
      - play: [man, woman]
      - over: yes
      - expect: size of population is 8 and size of population of seat_2 is 6

  a_newborn_cannot_stay_in_the_clinic:
    given: |
      put up clinic at "e4 e5 f5"
      create man in top of borough at 1
      put up r1 at "a7"
      do walking
    steps:
      - offered: [walk man]

  a_couple_stays_side_by_side_when_its_home_grows:
    given: |
      put up clinic at "e4 e5 f5"
      create r2 in borough at "c3 d3" called house
      create man in house at 1
      create woman in house at 2
      enlarge house to "d2 c3 d3"
      do births
    steps:
      - offered: [man, woman]

  a_recruit_is_a_man_or_a_woman_too:
    given: |
      send out the first citizens
      put up factory1 at "g7"
      do recruiting
    steps:
      - offered: [man, woman]
      - play: woman
      - expect: (count of women in hall) is 2 and (count of women in career) is 4
