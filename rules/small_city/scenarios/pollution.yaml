defaults:
  given: |
    set host to player
    set round to 1
    for each player: put up city_hall at "a1 b1 a2 b2"

scenarios:
  people_and_factories_pollute_and_parks_help:
    given: |
      set pollution to 10
      repeat 2 times: bring a citizen from supply to hall
      move top 5 of supply to career
      put up park1 at "g1"
      put up factory3 at "e4 e5 f5"
      create resident in top of borough at 1 called visitor
      set home of visitor to seat_2
      do polluting
    expect: pollution is 10 + 2 + 1 + 3 - 1 and pollution of seat_2 is 0 and cemetery is empty

  pollution_never_falls:
    given: |
      set pollution to 10
      put up park3 at "e4 e5 f5"
      do polluting
    expect: pollution is 10

  the_fire_station_cleans_the_factories_under_it:
    given: |
      put up factory2 at "d4 e4"
      put up factory1 at "c7"
      put up factory2 at "g1 g2"
      put up fire_station at "d5 d6 e6"
      do measuring
    expect: pollution is 1 + 0 + 2

  the_worst_polluters_lose_a_citizen:
    players: 3
    given: |
      for each player:
        put up factory3 at "e4 e5 f5"
        bring a citizen from supply to top of borough
        repeat 3 times: bring a citizen from supply to hall
      as seat_2: put up park1 at "g1"
      do polluting
    steps:
      - play: resident on factory3
      - refuse: a1
      - refuse: h8
      - play: g7
      - mover: 3
      - play: [resident on city_hall, a7]
      - expect: |
          (list of size of cemetery for each player) is [1, 0, 1]
          borough holds a grave and "g7" is not in free

  a_small_increase_kills_nobody:
    given: |
      set added to 6
      set added of seat_2 to 5
      set votes to deaths
      set added to 5
    expect: votes is 1 and deaths is 0

  a_player_who_is_out_sends_all_tourists_home:
    players: 3
    given: |
      set pollution to 99
      set pollution of seat_2 to 98
      create shop1 in borough at "d4" called shop
      create resident in shop at 1 called guest
      set home of guest to seat_3
      create shop1 in borough of seat_2 at "d4" called abroad
      create resident in abroad at 1 called visitor
      set home of visitor to player
      do polluting
    expect: |
      out and turn_order is [seat_2, seat_3] and neighbours of seat_2 is [seat_3]
      hall holds a citizen and hall of seat_3 holds a citizen and crowd of seat_2 is empty

  the_last_player_left_wins_at_once:
    given: |
      set pollution to 100
      set votes to 500
      do polluting
      set money to 1
    steps:
      - winners: [2]
      - expect: money is 0

  with_nobody_left_the_most_votes_win:
    given: |
      for each player: set pollution to 100
      set votes of seat_2 to 1
      do polluting
    steps:
      - winners: [2]

  two_players_left_play_on:
    players: 3
    given: |
      set pollution to 100
      do polluting
      set money to 1
    expect: out and money is 1
