scenarios:
  a_turn_is_one_action_and_a_refill:
    given: |
      set coins to 2
      create water_butt in hand
      create pay_rise in hand
      create holiday in hand
      create led_bulbs in hand of seat_2
      do turn
    steps:
      - offered: [play water_butt, use pay_rise, send holiday, discard water_butt, discard pay_rise, discard holiday]
      - play: discard pay_rise
      - mover: 2
      - expect: |
          coins is 4
          size of hand is 5
          size of discards is 1
          discards holds pay_rise
          size of deck is 61

  a_resource_costs_its_whole_price:
    given: |
      set coins to 4
      create dry_toilet in hand
      do turn
    steps:
      - refuse: play dry_toilet
        because: play
      - do: set coins to 5
      - play: play dry_toilet
      - expect: |
          coins is 0
          board holds dry_toilet
          not hand holds dry_toilet

  each_level_two_needs_its_own_level_one:
    given: |
      for each card in deck: remove card
      set coins to 20
      create water_butt in board
      create gas_condensing_boiler in hand
      create polystyrene_cladding in hand
      repeat 2 times: do turn
    steps:
      - refuse: play gas_condensing_boiler
        because: pairs
      - do: create draught_strips in board
      - play: play gas_condensing_boiler
      - refuse: play polystyrene_cladding
        because: pairs
      - do: create radiator_valves in board
      - play: play polystyrene_cladding
      - expect: board holds polystyrene_cladding

  level_ones_may_follow_each_other:
    text: Two level 1 cards in a row then carry two level 2 cards in a row.
    given: |
      for each card in deck: remove card
      set coins to 20
      create draught_strips in hand
      create radiator_valves in hand
      create gas_condensing_boiler in hand
      create polystyrene_cladding in hand
      repeat 4 times: do turn
    steps:
      - play: [play draught_strips, play radiator_valves, play gas_condensing_boiler, play polystyrene_cladding]
      - expect: size of board is 4

  a_board_never_holds_both_condensing_boilers:
    given: |
      set coins to 20
      create draught_strips in board
      create radiator_valves in board
      create gas_condensing_boiler in board
      create pellet_condensing_boiler in hand
      do turn
    steps:
      - refuse: play pellet_condensing_boiler
        because: no_twins

  cards_that_differ_in_any_one_way_go_together:
    text: The monitor differs from the valves in category, the loft in type; the glazing from the strips in level.
    given: |
      set coins to 20
      create draught_strips in board
      create radiator_valves in board
      create energy_monitor in hand
      create cellulose_loft in hand
      create triple_glazing in hand
      do turn
    steps:
      - offered:
          - play energy_monitor
          - play cellulose_loft
          - play triple_glazing
          - discard energy_monitor
          - discard cellulose_loft
          - discard triple_glazing

  replacing_is_free_and_takes_the_turn:
    given: |
      create draught_strips in board
      create gas_condensing_boiler in board
      create pellet_condensing_boiler in hand
      create triple_glazing in hand
      create led_bulbs in hand of seat_2
      do turn
    steps:
      - refuse: replace triple_glazing
        because: like_for_like
      - play: replace pellet_condensing_boiler
      - mover: 2
      - expect: |
          coins is 0
          size of board is 2
          board holds pellet_condensing_boiler

  a_replaced_card_is_discarded:
    given: |
      create draught_strips in board
      create double_glazing in hand
      do turn
    steps:
      - play: replace double_glazing
      - expect: |
          discards holds draught_strips
          not board holds draught_strips

  special_cards_are_free_and_stay_with_their_target:
    players: 3
    given: |
      for each card in deck: remove card
      create pay_rise in hand
      create leaking_pipe in hand
      repeat 2 times: do turn
    steps:
      - play: [use pay_rise, send leaking_pipe]
      - offered: [seat 2, seat 3]
      - play: seat 3
      - expect: |
          coins is 0
          hand is empty
          played holds pay_rise
          played of seat_2 is empty
          played of seat_3 holds leaking_pipe

  events_are_resolved_and_drawn_past:
    text: Two Events lie on the bulbs. Both happen, and the one card that was missing is the bulbs.
    given: |
      set coins to 10
      repeat 5 times: create water_butt in hand
      create led_bulbs in deck
      create summer_drought in deck
      create very_cold_winter in deck
      do turn
    steps:
      - play: discard water_butt
      - expect: |
          coins is 10 + 2 - 3 - 2
          size of hand is 5
          hand holds led_bulbs

  an_event_gives_no_second_action:
    given: |
      create water_butt in hand
      create led_bulbs in hand of seat_2
      create sunny_spell in deck
      do turn
    steps:
      - play: discard water_butt
      - {mover: 2, expect: not deck holds sunny_spell}

  the_cold_winter_spares_a_well_heated_home:
    text: It costs 3 coins, whoever drew it, unless you have 2 heat cards.
    players: 3
    given: |
      for each player: set coins to 5
      create draught_strips in board of seat_2
      create radiator_valves in board of seat_2
      create draught_strips in board of seat_3
      create water_butt in board of seat_3
      create very_cold_winter in deck
      draw 1 card
    expect: |
      coins is 2
      coins of seat_2 is 5
      coins of seat_3 is 2

  an_empty_pile_is_rebuilt_from_the_discards:
    text: The Event is the pile's last card. It leaves the game, so only the two discards are left to draw.
    given: |
      for each card in deck: remove card
      create sunny_spell in deck
      create water_butt in discards
      create led_bulbs in discards
      draw 5 cards
    expect: |
      size of hand is 2
      deck is empty
      discards is empty
      box holds sunny_spell

  the_rebuilt_pile_is_shuffled:
    text: Unshuffled, the five cards drawn would all be electricity.
    given: |
      move deck to discards
      draw 5 cards
    expect: |
      size of deck is 59
      (count of electricity resources in hand) < 5

  a_player_with_no_card_passes:
    given: |
      for each card in deck: remove card
      create water_butt in hand of seat_2
      do turn
    steps:
      - {mover: 2, expect: hand is empty and coins is 0}

  a_thief_takes_only_what_they_could_place:
    text: The thief has no coins. Their strips bar the glazing, and their one level 1 card is already paired.
    given: |
      create draught_strips in board
      create triple_glazing in board
      create double_glazing in board of seat_2
      create radiator_valves in board of seat_2
      create gas_condensing_boiler in board of seat_2
      create polystyrene_cladding in board of seat_2
      create water_butt in board of seat_2
      set sender to player
      as seat_2: let the sender steal one of your heat cards that costs at most 9 coins
    steps:
      - {mover: 1, offered: [radiator_valves]}
      - play: radiator_valves
      - expect: |
          board holds radiator_valves
          size of board of seat_2 is 4
          board of seat_2 holds gas_condensing_boiler and board of seat_2 holds polystyrene_cladding
