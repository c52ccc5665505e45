defaults:
  given: |
    set host to player
    set round to 1
    for each player: put up city_hall at "a1 b1 a2 b2"

scenarios:
  eight_of_the_ten_cards_make_the_ring_and_the_mayor_is_one:
    given: |
      repeat 40 times:
        move ring to action_deck
        do laying_the_ring
        if ring holds a mayor: gain 1 vote
        if ring holds a lawyer and not ring holds an urban_planner: gain 1 money
    expect: size of ring is 8 and size of action_deck is 2 and votes is 40 and money > 0

  the_cities_keep_the_urban_planner_in_the_ring:
    with: [america]
    given: |
      repeat 40 times:
        move ring to action_deck
        do laying_the_ring
        if ring holds an urban_planner and ring holds a mayor: gain 1 vote
    expect: votes is 40

  the_landmarks_keep_the_engineer_and_the_architect_in_the_ring:
    with: [landmarks]
    given: |
      repeat 40 times:
        move ring to action_deck
        do laying_the_ring
        if ring holds an engineer and ring holds an architect: gain 1 vote
    expect: votes is 40

  the_lawyer_puts_two_on_one_spot_once:
    given: |
      create lawyer in office
      create r4 in borough at "d1 e1 d2 e2" called house
      repeat 4 times: bring a citizen from supply to house
      put up shop2 at "f7 g7"
      put up museum at "a7 b7 c7"
      do walking
      do income
    steps:
      - play: [walk resident spot 4, museum, 1]
      - refuse: [walk resident on r4 spot 1, museum]
        because: one_to_a_spot
      - refuse: [walk resident on r4 spot 1, r4, 1]
        because: one_to_a_spot
      - play: [walk resident on r4 spot 1, shop2, 2, walk resident on r4 spot 2, shop2, 2]
      - refuse: [walk resident on r4 spot 3, shop2, 2]
        because: one_to_a_spot
      - play: [pass, pass]
      - expect: money is 3 + 3

  the_lawyer_does_not_share_with_a_tourist_or_someone_about_to_leave:
    given: |
      create lawyer in office
      create shop4 in borough at "d4 e4 f4 g4" called shop
      repeat 3 times: bring a citizen from supply to shop
      set home of top of shop to seat_2
      do walking
    steps:
      - play: [walk resident spot 1, shop4]
      - offered: [4]

  nobody_is_forced_to_use_the_lawyer:
    text: The shopkeeper must move, and the only spot for it is the resident's.
    given: &no_spot_but_a_shared_one |
      create lawyer in office
      create shop1 in borough at "d4" called shop
      create r1 in borough at "f4" called house
      bring a citizen from supply to shop
      bring a citizen from supply to house
      do walking
    steps:
      - offered: [walk resident on shop1, pass]
      - play: pass
      - expect: office holds a lawyer and size of hall is 1 and (first shop1 in borough) is empty
      - play: [walk resident on city_hall, r1, 1]
      - expect: drawer holds a lawyer and size of (first r1 in borough) is 2

  doing_without_the_lawyer_does_not_excuse_a_move:
    given: |
      create lawyer in office
      create shop2 in borough at "d4 e4" called shop
      create r1 in borough at "f4" called house
      bring a citizen from supply to shop
      bring a citizen from supply to house
      do walking
    steps:
      - play: pass
      - refuse: pass
      - play: walk resident on shop2
      - offered: [shop2]
      - play: [shop2, 2]
      - expect: office holds a lawyer and hall is empty

  in_older_saves_the_lawyer_can_be_forced:
    options: {lawyer_is_optional: no}
    given: *no_spot_but_a_shared_one
    steps:
      - offered: [walk resident on shop1]

  the_lawyer_scores_five_and_fourteen:
    text: Seat 1's R4 holds only the pair. Seat 2's is full as well.
    given: |
      for each player:
        put up r4 at "d1 e1 d2 e2"
        repeat 2 times: create resident in top of borough at 1
      as seat_2:
        for each place from 2 to 4: create resident in top of borough at place
      do voting
    expect: votes is 1 + 4 and votes of seat_2 is 1 + 2 + 3 + 4 + 4

  a_lodger_joins_a_citizen_who_stays_at_home:
    given: |
      create lawyer in office
      create r2 in borough at "d1 e1" called house
      repeat 2 times: bring a citizen from supply to house
      do walking
      do voting
    steps:
      - play: [walk resident spot 2, r2, 1, pass, pass]
      - expect: votes is 1 + 2

  two_on_a_spot_must_part_but_one_may_stay_at_home:
    given: |
      create r2 in borough at "d1 e1" called house
      repeat 2 times: create resident in house at 1
      put up shop1 at "g7"
      do walking
    steps:
      - refuse: pass
      - play: [walk resident, r2, 2, pass]
      - expect: empty_spots of (first r2 in borough) is empty

  two_on_a_working_spot_both_leave:
    given: |
      create shop3 in borough at "d1 e1 f1" called shop
      repeat 2 times: create resident in shop at 1
      do walking
    steps:
      - play: [walk resident, shop3, 2]
      - refuse: pass
      - play: [walk resident, shop3]
      - offered: [3]

  the_executive_assistant_merges_two_homes:
    given: |
      set money to 3
      create r2 in borough at "f5 g5" called house
      create resident in house at 1
      create r1 in borough at "f6" called cottage
      create resident in cottage at 1
      put up r1 at "e5"
      put up r1 at "a7"
      create executive_assistant in office called card
      do effect of card
    steps:
      - offered: [r1 at f6]
      - play: [r1 at f6, r2 at f5]
      - expect: |
          money is 0 and (count of r1 in borough) is 2
          cells of (first r3 in borough) is "f5 g5 f6" and empty_spots of (first r3 in borough) is [2]

  the_executive_assistant_costs_the_new_level_and_stops_at_r5:
    with: [urban_expansion]
    given: |
      for each player:
        create executive_assistant in office
        put up r1 at "f4"
      put up r4 at "d4 e4 d5 e5"
      as seat_2: put up r5 at "d4 e4 d5 e5 f5"
      set money to 4
      set money of seat_2 to 9
    steps:
      - expect: not can do effect of top of office
      - do: set money to 5
      - expect: all of (can do effect of top of office) is (player is seat_1) for each player

  the_worker_shares_a_spot_and_each_makes_its_own:
    with: [workers]
    given: |
      create lawyer in office
      put up harbor at "d4 e4 d5 e5"
      create r1 in borough at "d1" called house
      create resident in house at 1
      put up factory1 at "g7"
      do walking
      do income
    steps:
      - play: [walk worker, factory1, 1, walk resident, factory1, 1, pass, pass]
      - expect: stock of wood is 2 + 1

  the_lawyer_sends_no_second_tourist:
    given: |
      create lawyer in office
      create shop1 in borough of seat_2 at "g7"
      create r2 in borough at "d1 e1" called house
      repeat 2 times: bring a citizen from supply to house
      do walking
    steps:
      - play: [walk resident spot 1, shop1 of seat 2, 1]
      - refuse: walk resident on r2
        because: few_tourists

  two_on_one_spot_are_no_couple_but_a_lodger_is_beside_the_next_spot:
    with: [new_citizens]
    given: |
      for each player:
        put up clinic at "e4 e5 f5"
        create r2 in borough at "d1 e1" called house
        create man in house at 1
        create woman in house at 1
      create man in top of borough of seat_2 at 2
      do births
    steps:
      - mover: 2
      - play: woman
      - over: yes

  a_pair_with_nowhere_to_go_still_parts:
    given: |
      create r1 in borough at "d1" called house
      repeat 2 times: create resident in house at 1
      do walking
    steps:
      - expect: size of hall is 1 and size of top of borough is 1

  a_lodger_without_water_scores_nothing:
    with: [water_pumps]
    given: |
      set round to 9
      put up r2 at "f7 g7"
      repeat 2 times: create resident in top of borough at 1
    steps:
      - expect: ballots is 0
      - do: put up pump at "g5"
      - expect: ballots is 1 + 2

  merging_leaves_each_resident_on_its_cell:
    given: |
      set money to 3
      create r2 in borough at "f5 g5" called house
      create resident in house at 2
      create r1 in borough at "f4" called cottage
      create resident in cottage at 1
      create executive_assistant in office called card
      do effect of card
    steps:
      - play: [r1, r2]
      - expect: (union of perch of citizen for each citizen in population) is "f4 g5"

  the_lawyer_may_pair_last_rounds_two_on_another_spot:
    given: |
      create lawyer in office
      create r2 in borough at "d1 e1" called house
      repeat 2 times: create resident in house at 1
      do walking
    steps:
      - play: [walk resident, r2, 2, walk resident, r2, 2]
      - expect: all of spot of citizen is 2 for each citizen in population

  the_rulebooks_lawyer:
    example: lodger_votes
    text: >-
      Player 1 has two citizens on one spot of an otherwise empty R4, who score 1 + 4 votes. Player 2's R4 is full as
      well, and scores 1 + 2 + 3 + 4 + 4.
    given: |
      for each player:
        take the board first side in designs
        move hall to borough at "e1 f1 e2 f2"
        put up r4 at "e3 f3 e4 f4"
        repeat 2 times: move top of supply to top of borough at 1
      as seat_2:
        for each place from 2 to 4: move top of supply to top of borough at place
    steps:
      - do: do voting
      - expect: votes is 1 + 4 and votes of seat_2 is 1 + 2 + 3 + 4 + 4
