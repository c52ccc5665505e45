defaults:
  given: |
    set host to player
    set round to 1
    for each player: put up city_hall at "a1 b1 a2 b2"

scenarios:
  the_player_on_the_right_places_the_mayor:
    players: 3
    given: |
      set money to 5
      do blocking
      do building
    steps:
      - mover: 3
      - refuse: b2 c2
      - refuse: g7 h7
      - play: d4 e4
      - mover: 1
      - refuse: [build park1, d4]
      - play: [build park1, f4]

  a_full_borough_has_no_room_for_the_mayor:
    given: |
      for each cell in free: create grave in borough at cell
      do blocking
    steps:
      - over: yes
      - expect: wings holds a mayor_figure

  skipping_free_cards_costs_money:
    players: 3
    given: |
      let cards be each card in action_deck
      for each card in cards: move card to ring at position(card, cards)
      set money of seat_2 to 2
      do picking
    steps:
      - play: [pick city_councilor, decline]
      - offered: [pick opponent_card, pick mayor, pick architect]
      - play: [pick architect, decline]
      - expect: money of seat_2 is 0
      - offered: [pick mediator]

  taken_cards_are_skipped_for_free:
    players: 3
    given: |
      let cards be each card in action_deck
      for each card in cards: move card to ring at position(card, cards)
      set money of seat_2 to 6
      do picking
    steps:
      - play: [pick architect, decline, pick mayor, decline]
      - offered: [pick mediator]

  a_declined_card_does_nothing:
    given: |
      move (each engineer in action_deck) to ring
      put up factory2 at "e5 f5"
      do picking
    steps:
      - play: [pick engineer, decline]
      - expect: emissions is 2

  the_mayor_card_keeps_the_mayor:
    given: |
      create mayor in office at 3
      do mayors_visit
    expect: |
      host is seat_1
      office is empty and spot of top of ring is 3

  the_mayor_moves_clockwise_past_players_who_are_out:
    players: 3
    given: |
      move top of wings to borough at "d4 e4"
      set out of seat_2 to yes
      do mayors_visit
    expect: |
      host is seat_3
      "d4 e4" is in free

  the_architect_saves_one_material_once:
    given: |
      create architect in office
      store one stone
      do building
    steps:
      - refuse: build clinic
        because: materials_needed
      - play: [build library, d1 e1]
      - offered: [wood]
      - play: wood
      - expect: stock of stone is 0 and borough holds a library
      - refuse: build school
        because: materials_needed

  the_mediator_takes_a_dollar_off_but_never_the_last:
    given: |
      create mediator in office
      set money to 3
      do building
    steps:
      - play: [build park3, e4 e5 f5]
      - expect: money is 1
      - play: [build park1, g7]
      - expect: money is 0

  the_engineer_stops_factories_polluting:
    given: |
      create engineer in office
      for each player: put up factory3 at "e4 e5 f5"
      do measuring
    expect: pollution is 0 and pollution of seat_2 is 3

  the_supporter_gives_money_or_votes:
    given: |
      create supporter in office called card
      do effect of card
      as seat_2: do effect of card
    steps:
      - play: [money, votes]
      - expect: money is 1 and votes is 0 and money of seat_2 is 0 and votes of seat_2 is 2

  the_urban_planner_enlarges_the_borough_three_times:
    given: |
      create urban_planner in office called card
      do effect of card
      set votes to size of buildable
      do effect of card
      set money to size of buildable
      repeat 2 times: do effect of card
    expect: votes is 64 and money is 81 and size of buildable is 100 and enlargements is 3

  the_city_councilor_advances_a_disc_at_its_price:
    given: |
      set money to 1
      create city_councilor in office called card
      do effect of card
    steps:
      - play: [lobby economy, 1, in_money]
      - expect: money is 2

  the_opponent_does_nothing:
    given: |
      move (each opponent_card in action_deck) to ring
      do picking
    steps:
      - play: [pick opponent_card, use]
      - expect: office holds an opponent_card and money is 0 and votes is 0

  the_architect_saves_one_of_two_like_materials:
    given: |
      create architect in office
      repeat 2 times: store one stone
      do building
    steps:
      - play: [build metro_station, d1 e1, stone]
      - expect: stock of stone is 1

  the_mediator_leaves_cultural_buildings_alone:
    given: create mediator in office
    expect: cost(school, "d1") is 0
