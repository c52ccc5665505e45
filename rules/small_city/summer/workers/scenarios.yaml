defaults:
  given: |
    set host to player
    set round to 1
    for each player: put up city_hall at "a1 b1 a2 b2"

scenarios:
  the_harbor_brings_the_worker_who_moves_that_round:
    given: |
      set money to 3
      put up factory1 at "g7"
      do building
      do moving
    steps:
      - play: [build park1, g1]
      - expect: quay holds a worker and population is empty
      - play: [build harbor, d4 e4 d5 e5]
      - expect: top of borough holds a worker and quay of seat_2 holds a worker
      - play: [walk worker, factory1, 1]
      - expect: carrier of item(1, population) is a factory

  the_worker_only_goes_to_its_own_factories:
    given: |
      put up harbor at "d4 e4 d5 e5"
      put up r1 at "d1"
      put up shop1 at "e1"
      for each player: put up factory1 at "g7"
      do walking
    steps:
      - play: walk worker
      - refuse: factory1 of seat 2
        because: worker_stays_local
      - offered: [factory1 at g7]

  a_worker_without_a_job_waits_in_the_harbor:
    given: |
      for each player: put up harbor at "d4 e4 d5 e5"
      put up factory1 at "g7"
      move first worker in population to top of borough at 1
      do walking
    expect: all of (first port in borough) holds a worker and hall is empty for each player

  other_citizens_do_not_wait_in_the_harbor:
    given: |
      put up harbor at "d4 e4 d5 e5"
      put up shop1 at "g7"
      bring a citizen from supply to top of borough
      do walking
    expect: hall holds a resident

  the_worker_makes_two_if_there_is_room:
    text: Any Warehouse will do, or City Hall.
    given: |
      for each player:
        put up factory2 at "f7 g7"
        move top of quay to top of borough at 2
        repeat 3 times: bring a citizen from supply to hall
      put up warehouse at "d1 e1"
      do income
    expect: stock of stone is 2 and stock(stone) of seat_2 is 1

  the_worker_pollutes_two_in_the_harbor_too:
    given: |
      put up harbor at "d4 e4 d5 e5"
      do measuring
    expect: pollution is 2 and pollution of seat_2 is 0

  the_worker_dies_first_and_never_returns:
    given: |
      bring a citizen from supply to hall
      put up harbor at "d4 e4 d5 e5"
      set added to 6
      repeat 2 times: do dying
    steps:
      - refuse: resident
        because: worker_dies_first
      - play: [worker, g7]
      - offered: [resident]
      - do: put up harbor at "f1 g1 f2 g2"
      - expect: cemetery holds a worker and not population holds a worker

  a_dead_worker_keeps_the_special_promise:
    with: [promises]
    given: |
      for each player: create worked_to_death in pledges
      move quay to cemetery
    expect: score is 10 and score of seat_2 is -5

  the_worker_counts_as_a_citizen_of_the_borough:
    given: put up harbor at "d4 e4 d5 e5"
    expect: size of population is 1 and population of seat_2 is empty

  a_harbor_from_the_council_brings_the_worker_too:
    given: take a free building of up to 4 cells
    steps:
      - play: [harbor, d4 e4 d5 e5]
      - expect: top of borough holds a worker
