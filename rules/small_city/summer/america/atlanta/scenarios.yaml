defaults:
  seats: {1: atlanta}
  given: |
    set host to player
    set round to 1
    take the board atlanta_map
    put up hall_design at "c6 d6 c7 d7"
    as seat_2: put up city_hall at "a1 b1 a2 b2"

scenarios:
  atlanta_grows_northward_from_its_airport:
    steps:
      - expect: borough holds an airport and "e6" is in free and "e5" is not in free
      - do: set enlargements to 1
      - expect: '"e4" is in free and "e3" is not in free'
      - do: set enlargements to 2
      - expect: '"e1" is in free'

  a_citizen_lands_each_round_and_moves_like_any_other:
    given: |
      for each cell in free: create grave in borough at cell
      create shop1 in borough of seat_2 at "g7"
      repeat 2 times: do special_actions
      do walking
    steps:
      - expect: size of population is 1 and size of supply is 21 and size of supply of seat_2 is 22
      - play: [walk resident on airport, shop1 of seat 2, 1]

  a_passenger_may_go_on_waiting_and_then_nobody_lands:
    given: |
      for each cell in free: create grave in borough at cell
      create shop1 in borough of seat_2 at "g7"
      do special_actions
      do walking
      do special_actions
    steps:
      - offered: [walk resident, pass]
      - play: [pass, pass]
      - expect: size of (first airport in borough) is 1 and hall is empty and size of supply is 21

  a_passenger_with_nowhere_to_go_stays_at_the_airport:
    given: |
      bring a citizen from supply to first airport in borough
      do walking
    steps:
      - offered: [pass]
      - expect: size of (first airport in borough) is 1 and hall is empty

  in_older_saves_a_passenger_must_leave:
    options: {passengers_may_wait: no}
    given: |
      bring a citizen from supply to first airport in borough
      do walking
    expect: size of (first airport in borough) is 0 and size of hall is 1

  the_airport_pollutes_two:
    given: do measuring
    expect: pollution is 2

  nobody_lands_for_a_player_who_is_out:
    players: 3
    given: |
      set out to yes
      set host to seat_2
      for each cell in free of seat_2: create grave in borough of seat_2 at cell
      do special_actions
    expect: population is empty and size of supply is 22
