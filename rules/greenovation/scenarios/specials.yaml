# The draw pile is emptied first, so that only the cards named here are in the game.
defaults:
  given: |
    for each card in deck: remove card

scenarios:
  the_grant_lowers_its_players_prices:
    given: |
      for each player:
        set coins to 5
        create dry_toilet in hand
      create renovation_grant in played
      do turn
    steps:
      - play: [play dry_toilet, play dry_toilet]
      - expect: coins is 1 and coins of seat_2 is 0

  the_pay_rise_lasts:
    given: |
      create pay_rise in hand
      do turn
      repeat 2 times: do payday
    steps:
      - play: use pay_rise
      - expect: coins is 4 and coins of seat_2 is 0

  a_chance_card_does_nothing_from_the_hand:
    given: |
      create pay_rise in hand
      do payday
    expect: coins is 0

  the_adviser_adds_a_card_at_once:
    given: |
      repeat 12 times: create water_butt in deck
      create energy_adviser in hand
      do turn
    steps:
      - play: use energy_adviser
      - expect: size of hand is 6 and size of hand of seat_2 is 5

  the_salvage_yard_pays_more_for_a_discard:
    given: |
      create salvage_yard in played
      create water_butt in hand
      do turn
    steps:
      - play: discard water_butt
      - expect: coins is 3

  the_group_purchase_leaves_the_water_bill_alone:
    given: |
      create group_purchase in played
      do payday
    expect: bill of heat is 1 and bill of electricity is 1 and bill of water is 2 and coins is 2

  the_tariff_pays_for_electricity_cards:
    text: The bills are 1 + 2 + 0, and the two electricity cards earn 2.
    given: |
      create feed_in_tariff in played
      create water_butt in board
      for each player:
        create led_bulbs in board
        create clothes_line in board
      do payday
    expect: coins is 5 and coins of seat_2 is 2

  local_materials_help_level_two_cards:
    text: Both boards net (2 - 1) + (2 - 1) + (6 - 3), and the boiler's grey energy is 1 less for seat 1.
    given: |
      create local_materials in played
      for each player:
        create water_butt in board
        create radiator_valves in board
        create gas_condensing_boiler in board
    expect: score is 6 and score of seat_2 is 5

  grey_energy_never_turns_into_a_bonus:
    text: The reed bed has none to save, so it still scores its performance of 6.
    given: |
      create local_materials in played
      create reed_bed in board
    expect: score is 6

  grants_never_pay_more_than_the_price:
    given: |
      repeat 3 times: create renovation_grant in played
      create water_butt in hand
      do turn
    steps:
      - expect: price of water_butt is 0
      - play: play water_butt
      - expect: coins is 0

  the_label_needs_every_category:
    text: Each of these cards nets 1 point.
    given: |
      for each player:
        create eco_label in played
        create water_butt in board
        create draught_strips in board
      create led_bulbs in board
    expect: score is 5 and score of seat_2 is 2

  the_refund_pays_once:
    given: |
      create tax_refund in hand
      do turn
      do turn
    steps:
      - play: use tax_refund
      - expect: coins is 4

  the_open_house_pays_for_each_card:
    given: |
      create water_butt in board
      create led_bulbs in board
      create led_bulbs in board of seat_2
      create open_house in hand
      do turn
    steps:
      - play: use open_house
      - expect: coins is 2

  a_holiday_costs_one_turn:
    given: |
      create holiday in hand
      create water_butt in hand of seat_2
      repeat 2 times: do week
    steps:
      - play: [send holiday, seat 2]
      - {mover: 2, expect: week is 2 and holidays of seat_2 is 0}

  two_holidays_cost_two_turns:
    given: |
      create water_butt in hand
      repeat 2 times: miss your next turn
      repeat 3 times: do week
    steps:
      - {mover: 1, expect: week is 3}

  the_plumbing_theft_takes_a_water_card:
    given: |
      create plumbing_theft in hand of seat_2
      create water_butt in board
      create dual_flush_toilet in board
      create led_bulbs in board
      do turn
    steps:
      - play: [send plumbing_theft, seat 1]
      - {mover: 2, offered: [water_butt]}
      - play: water_butt
      - expect: board of seat_2 holds water_butt and size of board is 2

  the_cable_theft_takes_an_electricity_card:
    given: |
      create cable_theft in hand
      create water_butt in board of seat_2
      create led_bulbs in board of seat_2
      do turn
    steps:
      - play: [send cable_theft, seat 2]
      - offered: [led_bulbs]
      - play: led_bulbs
      - expect: board holds led_bulbs

  a_theft_may_find_nothing:
    given: |
      create heating_theft in hand
      create water_butt in board of seat_2
      do turn
    steps:
      - play: [send heating_theft, seat 2]
      - {over: yes, expect: board is empty}

  the_leak_raises_its_targets_water_bill:
    given: |
      for each player: set coins to 5
      create leaking_pipe in hand
      do turn
      do payday
    steps:
      - play: [send leaking_pipe, seat 2]
      - expect: coins is 5 and coins of seat_2 is 4

  the_shortage_raises_prices:
    given: |
      set coins to 10
      create supply_shortage in played
      create draught_strips in hand
      create gas_condensing_boiler in hand
      repeat 2 times: do turn
    steps:
      - play: play draught_strips
      - expect: coins is 7
      - play: play gas_condensing_boiler
      - expect: coins is 2

  the_cowboy_builder_costs_its_target:
    given: |
      for each player: set coins to 5
      create cowboy_builder in hand
      do turn
    steps:
      - play: [send cowboy_builder, seat 2]
      - expect: coins is 5 and coins of seat_2 is 2

  the_dispute_moves_only_the_coins_that_are_there:
    given: |
      set coins of seat_2 to 3
      repeat 2 times: create boundary_dispute in hand
      repeat 2 times: do turn
    steps:
      - play: [send boundary_dispute, seat 2]
      - expect: coins is 2 and coins of seat_2 is 1
      - play: [send boundary_dispute, seat 2]
      - expect: coins is 3 and coins of seat_2 is 0

  lost_paperwork_is_an_unpaid_discard:
    given: |
      create lost_paperwork in hand of seat_2
      repeat 4 times: create water_butt in hand
      create led_bulbs in hand
      repeat 9 times: create tap_aerators in deck
      do turn
    steps:
      - play: [discard water_butt, send lost_paperwork, seat 1]
      - mover: 1
      - play: led_bulbs
      - expect: |
          discards holds led_bulbs
          size of hand is 4
          coins is 0

  lost_paperwork_costs_its_coins_with_an_empty_hand_too:
    given: &paperwork_and_no_hand |
      set coins to 5
      create lost_paperwork in played called paperwork
      do effect of paperwork
    expect: hand is empty and coins is 3

  in_older_saves_an_empty_hand_escapes_lost_paperwork:
    options: {paperwork_always_costs: no}
    given: *paperwork_and_no_hand
    expect: coins is 5

  the_drought_hits_homes_without_water_works:
    given: |
      for each player: set coins to 5
      create water_butt in board
      create led_bulbs in board of seat_2
      create summer_drought in deck
      draw 1 card
    expect: coins is 5 and coins of seat_2 is 3

  the_sunny_spell_pays_for_electricity_cards:
    given: |
      create water_butt in board
      create led_bulbs in board of seat_2
      create clothes_line in board of seat_2
      create sunny_spell in deck
      draw 1 card
    expect: coins is 0 and coins of seat_2 is 2

  a_theft_goes_by_the_thiefs_prices:
    text: The toilet costs 3, which the grant brings within a theft's 2. The taps cost 4.
    given: |
      create plumbing_theft in hand
      create renovation_grant in played
      create thermostatic_taps in board of seat_2
      create dual_flush_toilet in board of seat_2
      do turn
    steps:
      - play: [send plumbing_theft, seat 2]
      - offered: [dual_flush_toilet]
