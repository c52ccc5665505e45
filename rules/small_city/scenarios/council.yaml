defaults:
  given: |
    set host to player
    set round to 1
    for each player: put up city_hall at "a1 b1 a2 b2"

scenarios:
  a_step_costs_money_or_votes_by_its_column:
    given: |
      set money to 1
      set votes to 4
      repeat 2 times: do council_meeting
    steps:
      - play: [lobby economy, 1, in_money]
      - expect: money is 2
      - play: [lobby economy, 2, in_votes]
      - expect: money is 2 + 4 and votes is 0

  a_disc_stays_in_its_row_and_two_may_share_one:
    given: |
      set money to 9
      advance on economy to 1
      repeat 2 times: do council_meeting
    steps:
      - offered: [lobby construction, lobby economy, lobby politics, lobby tourism, pass]
      - play: [lobby economy, 1, in_money]
      - play: pass
      - offered: [lobby economy, pass]
      - play: lobby economy
      - offered: [2]

  a_row_ends_at_its_fourth_column:
    given: |
      for each column from 1 to 4: advance on economy to column
    expect: money is 2 + 4 + 6 + 8 and next_columns of economy is [1]

  the_construction_row_gives_a_free_building:
    given: |
      store one wood
      advance on construction to 1
      advance on construction to 2
    steps:
      - offered: [r1, refinery, park1, pass]
      - play: pass
      - refuse: fire_station
        because: grant
      - refuse: r2
        because: homes_need_culture
      - play: [police_station, d4 e4]
      - expect: borough holds a police_station

  the_politics_row_draws_a_promise:
    given: advance on politics to 1
    steps:
      - play: medium
      - expect: pledges holds a medium_promise

  the_tourism_row_fills_city_hall_and_then_the_career_space:
    given: |
      repeat 2 times: store one wood
      advance on tourism to 1
      advance on tourism to 2
    expect: size of population is 2 and size of career is 1 and size of supply is 19

  the_tourism_row_stops_with_the_supply:
    given: |
      repeat 4 times: store one wood
      remove supply
      advance on tourism to 1
    expect: career is empty and population is empty
