scenarios:
  the_box_serves_six_players:
    players: 6
    expect: |
      size of players is 6
      (count of resources in pieces) is 64
      (count of chances in pieces) is 10
      (count of actions in pieces) is 10
      (count of events in pieces) is 3
      coins_in_box is 80

  everyone_starts_with_coins_and_resource_cards:
    text: Three hands take 15 of the 87 cards, and all 23 Special cards are in the 72 that remain.
    players: 3
    expect: |
      all of coins is 6 for each player
      all of size of hand is 5 for each player
      all of (count of resources in hand) is 5 for each player
      size of deck is 72
      (count of specials in deck) is 23
      aside is empty

  both_piles_are_shuffled:
    text: Unshuffled, the first hand would be all electricity, and the Special cards would lie on top.
    expect: |
      (count of electricity resources in hand) < 5
      any resource in (top 23 of deck)

  turns_go_clockwise:
    players: 3
    given: |
      for each player: create water_butt in hand
      do week
      do week
    steps:
      - {mover: 1, expect: week is 1}
      - play: discard water_butt
      - mover: 2
      - play: discard water_butt
      - {mover: 3, expect: week is 1}
      - play: discard water_butt
      - {mover: 1, expect: week is 2}

  the_game_lasts_sixteen_weeks:
    text: With no cards to draw everyone passes. Two water cards save 2 coins on each of 4 paydays.
    given: |
      for each card in pieces: remove card
      create water_butt in board
      create tap_aerators in board
      do game
    steps:
      - over: yes
      - expect: |
          week is 16
          coins is 14
          coins of seat_2 is 6

  the_first_seat_of_two_begins:
    players: 2
    steps:
      - {mover: 1, expect: size of players is 2}

  payday_comes_after_every_fourth_week:
    text: The only card is discarded and drawn again each week for 2 coins. Each payday nets 2 more.
    given: |
      for each card in pieces: remove card
      create water_butt in board
      create tap_aerators in board
      create led_bulbs in hand
      do game
    steps:
      - play: [discard led_bulbs, discard led_bulbs, discard led_bulbs]
      - expect: week is 4 and coins is 12
      - play: discard led_bulbs
      - expect: week is 5 and coins is 16
      - play: [discard led_bulbs, discard led_bulbs, discard led_bulbs]
      - expect: week is 8 and coins is 22
      - play: discard led_bulbs
      - expect: week is 9 and coins is 26

  each_card_lowers_its_own_bill:
    text: Seat 1 pays 0 + 1 + 2 of its 6. Seat 2 starts with nothing, and can pay all 6 since income comes first.
    given: |
      set coins to 1
      create water_butt in board
      create tap_aerators in board
      create draught_strips in board
      do payday
    expect: |
      bill of water is 0
      bill of heat is 1
      bill of electricity is 2
      coins is 4
      coins of seat_2 is 0

  three_cards_pay_no_bill:
    given: |
      create water_butt in board
      create tap_aerators in board
      create dry_toilet in board
      do payday
    expect: |
      bill of water is 0
      coins is 2

  a_discount_never_turns_a_bill_into_income:
    given: |
      create draught_strips in board
      create radiator_valves in board
      create group_purchase in played
      do payday
    expect: |
      bill of heat is 0
      coins is 3

  a_player_who_owes_too_much_pays_what_they_have:
    text: The leak brings the bills to 7, against an income of 6.
    given: |
      create leaking_pipe in played
      do payday
    expect: coins is 0

  the_bank_never_runs_out:
    given: |
      set coins to 80
      create water_butt in hand
      do turn
    steps:
      - play: discard water_butt
      - expect: coins is 82

  the_score_is_coins_and_performance_less_grey_energy:
    text: Seat 1 has 9 / 3 + (2 + 6) - (1 + 3). Cards in hand count for nothing.
    given: |
      set coins to 9
      create radiator_valves in board
      create gas_condensing_boiler in board
      create reed_bed in hand
      set coins of seat_2 to 18
    steps:
      - expect: |
          score is 7
          score of seat_2 is 6
      - winners: [1]

  leftover_coins_round_down_and_ties_share_the_win:
    players: 3
    given: |
      set coins to 8
      set coins of seat_2 to 5
      set coins of seat_3 to 6
    steps:
      - expect: score is 2 and score of seat_2 is 1 and score of seat_3 is 2
      - winners: [1, 3]
