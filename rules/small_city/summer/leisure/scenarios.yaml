defaults:
  given: |
    set host to player
    set round to 1
    for each player: put up city_hall at "a1 b1 a2 b2"

scenarios:
  one_pool_one_cinema_and_one_stadium_each:
    given: |
      set money to 8
      put up r3 at "d3 e3 e2"
      put up shop3 at "c4 c5 c6"
      put up park3 at "e4 f4 f3"
      put up r2 at "b7 c7"
      put up park1 at "e7"
      put up shop1 at "g2"
      do building
    steps:
      - play: [build pool, d4]
      - expect: money is 7
      - refuse: build pool
        because: one_per_borough
      - play: [build cinema, f1 f2]
      - expect: money is 5
      - play: [build stadium, d5 e5 d6 e6]
      - expect: money is 1

  leisure_keeps_away_from_industry:
    given: |
      put up factory1 at "g1"
      put up refinery at "g7"
      put up harbor at "a6 b6 a7 b7"
      put up warehouse at "d1 d2"
    expect: |
      no cell in ["f2", "f6", "c5", "e3"] where allowed(pool, cell)
      allowed(pool, "e4") and allowed(park1, "f2")

  the_stadium_is_refused_if_no_one_cell_has_all_three:
    given: |
      set money to 4
      put up r1 at "c4"
      put up shop1 at "d3"
      put up park1 at "f6"
      do building
    steps:
      - expect: all of influence of building overlaps "d4 e4 d5 e5" or building is hall for each building in borough
      - refuse: build stadium
        because: leisure_needs_company
      - do: put up park1 at "c5"
      - play: [build stadium, d4 e4 d5 e5]

  a_leisure_building_holds_one_visitor_who_must_move_on:
    given: |
      for each player: put up cinema at "f7 g7"
      bring a citizen from supply to top of borough
      create r2 in borough at "d1 e1" called house
      create resident in house at 1
      do walking
    steps:
      - refuse: pass
      - refuse: [walk resident on cinema, cinema at f7 of seat 2, 2]
      - play: [walk resident on cinema, cinema of seat 2, 1]
      - refuse: [walk resident on r2, cinema]
        because: no_swapping
      - expect: size of travellers is 1

  each_visit_wins_five_votes_in_any_borough:
    given: |
      put up pool at "g7"
      bring a citizen from supply to top of borough
      put up stadium at "d4 e4 d5 e5"
      create cinema in borough of seat_2 at "f7 g7" called screen
      create resident in screen at 1 called visitor
      set home of visitor to player
      do voting
    expect: votes is 10 and votes of seat_2 is 0

  leisure_promises_ask_for_one_building_or_all_three:
    given: |
      for each promise in [swimming_lessons, film_night, match_day, fun_for_all]: create promise in pledges
    steps:
      - expect: score is -3 - 3 - 3 - 6
      - do: put up pool at "g7"
      - expect: score is 6 - 3 - 3 - 6
      - do: put up cinema at "f1 g1"
      - expect: score is 6 + 6 - 3 - 6
      - do: put up stadium at "d4 e4 d5 e5"
      - expect: score is 6 + 6 + 6 + 12

  industry_may_come_later:
    given: |
      set money to 2
      put up pool at "e4"
      do building
    steps:
      - play: [build warehouse, f4 f5]
      - expect: borough holds a pool and not allowed(cinema, "e5 e6")

  the_rulebooks_stadium:
    example: leisure_needs_company
    text: >-
      A Stadium between these tiles would be under the residential zone, the commercial zone and the Park. But none of
      its cells would be under all three, so it can't be built.
    given: |
      take the board first side in designs
      move hall to borough at "f1 g1 f2 g2"
      set money to 9
      put up r1 at "d4"
      put up shop1 at "e3"
      put up park1 at "g6"
      do building
    steps:
      - expect: all of influence of building overlaps "e4 f4 e5 f5" or building is hall for each building in borough
      - {refuse: build stadium, because: leisure_needs_company}
