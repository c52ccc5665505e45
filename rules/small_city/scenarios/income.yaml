defaults:
  given: |
    set host to player
    set round to 1
    for each player: put up city_hall at "a1 b1 a2 b2"

scenarios:
  commercial_spots_pay_and_trade:
    given: |
      store one wood
      store one metal
      put up shop4 at "d4 e4 f4 g4"
      repeat 4 times: bring a citizen from supply to top of borough
      do income
    steps:
      - expect: money is 2 + 3
      - offered: [wood, metal, pass]
      - play: [metal, wood]
      - expect: money is 2 + 3 + 5 and votes is 5 and hall is empty

  a_trade_is_optional:
    given: |
      store one wood
      put up shop3 at "d4 e4 f4"
      create resident in top of borough at 3
      do income
    steps:
      - play: pass
      - expect: money is 0 and stock of wood is 1

  each_factory_spot_makes_one_of_its_material:
    given: |
      put up factory3 at "e4 e5 f5"
      repeat 3 times: bring a citizen from supply to top of borough
      do income
    expect: stock of wood is 1 and stock of stone is 1 and stock of metal is 1

  what_does_not_fit_is_lost:
    text: City Hall's four spots are shared with citizens, and a Warehouse has two.
    given: |
      repeat 4 times: bring a citizen from supply to hall
      put up warehouse at "d4 d5"
      put up factory3 at "e4 e5 f5"
      repeat 3 times: bring a citizen from supply to top of borough
      do income
    expect: stock of wood is 1 and stock of stone is 1 and stock of metal is 0

  warehouses_fill_first_and_city_hall_empties_first:
    given: |
      put up warehouse at "d4 d5"
      repeat 4 times: store one wood
      spend 1 unit of wood
    expect: size of hall is 1 and size of top of borough is 2

  tourists_earn_for_their_owner_before_commerce_opens:
    players: 3
    given: |
      create factory2 in borough of seat_2 at "d4 e4" called works
      create resident in works at 2 called maker
      set home of maker to player
      create shop1 in borough of seat_3 at "d4" called shop
      create resident in shop at 1 called buyer
      set home of buyer to player
      put up shop3 at "d4 e4 f4"
      create resident in top of borough at 3
      do income
    steps:
      - expect: money is 2 and stock of stone is 1 and stock(stone) of seat_2 is 0
      - play: stone
      - expect: money is 7 and money of seat_3 is 0

  the_citizens_of_one_home_score_more_and_more:
    given: |
      put up r5 at "d4 e4 d5 e5 f5"
      repeat 5 times: bring a citizen from supply to top of borough
      as seat_2:
        put up r3 at "d4 d5 e5"
        create resident in top of borough at 3
        put up r2 at "g1 g2"
        repeat 2 times: bring a citizen from supply to top of borough
        put up r1 at "a7"
        bring a citizen from supply to hall
      do voting
    expect: votes is 1 + 2 + 3 + 4 + 5 and votes of seat_2 is 1 + (1 + 2)

  students_vote:
    given: |
      put up university at "d4 e4 d5 e5"
      repeat 2 times: bring a citizen from supply to top of borough
      do voting
    expect: votes is 6
