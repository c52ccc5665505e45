defaults:
  given: |
    set host to player
    set round to 1
    for each player: put up city_hall at "a1 b1 a2 b2"

scenarios:
  no_teacher_before_the_school:
    given: |
      set money to 5
      repeat 10 times: create resident in hall
      put up r1 at "g7"
      create resident in top of borough at 1
      put up shop1 at "g6"
      do optional_moves
    steps:
      - expect: staff_room holds a teacher
      - refuse: hire
        because: teacher_needs_school
      - do: put up school at "d1"
      - play: hire

  hiring_takes_ten_citizens_and_five_dollars:
    given: |
      set money to 5
      put up school at "d1"
      repeat 9 times: create resident in hall
      put up r2 at "g6 g7"
      do optional_moves
    steps:
      - refuse: hire
        because: teacher_needs_pupils
      - do: |
          create resident in hall
          set money to 4
      - refuse: hire
        because: hire
      - do: set money to 5
      - play: hire
      - expect: money is 0 and (first school in borough) holds a teacher

  new_arrivals_count_towards_the_teacher:
    given: |
      set money to 5
      move top of supply to career
      put up school at "d1"
      put up factory1 at "a7"
      create r1 in borough at "g7" called house
      repeat 9 times: create resident in house at 1
      do recruiting
      do moving_in
    steps:
      - play: hire
      - expect: population holds a teacher

  the_teacher_never_leaves_the_school:
    given: |
      put up school at "d1"
      move staff_room to top of borough
      for each player: put up shop1 at "g7"
      create r1 in borough at "g6" called house
      create resident in house at 1
      do walking
    steps:
      - refuse: walk teacher
        because: teacher_stays
      - play: pass
      - expect: (first school in borough) holds a teacher

  the_teacher_lifts_an_r1_to_an_r2:
    text: The School reaches one cell further, which brings the R1 under two cultural buildings.
    given: |
      set money to 1
      put up r1 at "c1"
      put up r1 at "b3"
      put up school at "e1"
      do building
    steps:
      - refuse: grow r1 at c1
        because: homes_need_culture
      - do: move staff_room to top of borough
      - refuse: grow r1 at b3
        because: homes_need_culture
      - play: [grow r1 at c1, c1 c2]
      - expect: borough holds an r2 and reach of hall is 1

  an_unpaid_teacher_leaves_and_can_be_hired_again:
    given: |
      set money to 1
      put up r2 at "c1 c2"
      put up school at "e1"
      move staff_room to top of borough
      do income
      set votes to count of teachers in population
      do income
      repeat 10 times: create resident in hall
      gain 5 money
      do optional_moves
    steps:
      - expect: votes is 1 and money is 5 and staff_room holds a teacher and borough holds an r2
      - play: hire
      - expect: money is 0 and population holds a teacher

  the_teacher_pollutes_but_never_dies:
    given: |
      bring a citizen from supply to hall
      put up school at "e1"
      move staff_room to top of borough
      do measuring
      set added to 6
      do dying
    steps:
      - expect: pollution is 2
      - refuse: teacher
        because: teacher_survives
      - play: resident

  a_teacher_in_the_school_keeps_the_special_promise:
    with: [promises]
    given: |
      for each player:
        create tenure in pledges
        put up school at "e1"
      move staff_room to top of borough
    expect: score is 10 and score of seat_2 is -5

  the_teacher_can_be_hired_before_the_tenth_citizen_must_leave:
    text: The shopkeeper's only way out is abroad, which would leave nine.
    given: |
      set money to 5
      put up school at "d1"
      repeat 9 times: create resident in hall
      for each player: put up shop1 at "g7"
      create resident in top of borough at 1
      do walking
    steps:
      - offered: [hire, pass]
      - play: hire
      - offered: [walk resident on shop1]

  this_rounds_income_pays_the_teacher_who_counts_as_a_citizen:
    given: |
      put up school at "d1"
      move staff_room to top of borough
      put up shop1 at "g7"
      bring a citizen from supply to top of borough
      do income
    expect: money is 2 - 1 and population holds a teacher and size of population is 2

  the_rulebooks_teacher:
    example: wider_school
    text: >-
      The R1 is under City Hall alone, so it can't grow. The teacher arrives, and the School now reaches the R1 too.
      Under two cultural buildings, it becomes an R2.
    given: |
      take the board first side in designs
      move hall to borough at "e1 f1 e2 f2"
      put up r1 at "f3"
      put up school at "f5"
      do building
    steps:
      - {refuse: grow r1, because: homes_need_culture}
      - do: move staff_room to first school in borough
      - play: [grow r1, f3 g3]
      - expect: borough holds an r2
