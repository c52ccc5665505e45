defaults: {players: 3}

scenarios:
  all_pick_and_then_pass_to_the_left:
    given: |
      for each player:
        create wonton in hand
        create item(seat of player, [bean_bun, pork_bun, duck_bun]) in hand
      do pick
    steps:
      - play: [wonton, wonton, duck_bun]
      - expect: |
          plate holds wonton and plate of seat_3 holds duck_bun
          hand holds wonton and hand of seat_2 holds bean_bun and hand of seat_3 holds pork_bun

  a_bun_goes_on_chilli_oil_and_is_tripled:
    given: |
      create chilli_oil in plate
      serve first duck_bun in deck
      serve first pork_bun in deck
    expect: bun_points is 11

  tongs_take_a_second_dish_and_are_passed_on:
    players: 2
    given: |
      create tongs in plate
      for each player:
        create wonton in hand
        create egg_tart in hand
      do pick
    steps:
      - play: [wonton, egg_tart, wonton]
      - expect: |
          size of plate is 2 and not plate holds tongs
          hand of seat_2 holds tongs and hand holds egg_tart

  tongs_cannot_be_used_as_they_are_picked:
    players: 2
    given: |
      for each player:
        create tongs in hand
        create wonton in hand
      do pick
    steps:
      - play: tongs
      - mover: 2

  only_whole_sets_score:
    given: |
      repeat 3 times: create prawn_toast in plate
      repeat 5 times: create turnip_cake in plate
      repeat 6 times: create wonton in plate
    expect: set_points is 5 + 10 + 15

  a_tie_for_the_most_rolls_leaves_no_second_prize:
    given: |
      for each player: create item(seat of player, [two_rolls, two_rolls, one_roll]) in plate
    expect: |
      roll_points is 3 and roll_points of seat_2 is 3
      roll_points of seat_3 is 0

  the_most_tarts_gain_and_the_fewest_share_the_loss:
    given: create egg_tart in desserts
    steps:
      - expect: score is 6 and score of seat_2 is -3 and score of seat_3 is -3
      - winners: [1]

  tarts_cost_nothing_with_two_players:
    players: 2
    given: create egg_tart in desserts
    expect: score is 6 and score of seat_2 is 0

  a_round_scores_the_plates_and_keeps_the_tarts:
    players: 5
    given: |
      remove deck
      repeat 35 times: create egg_tart in deck
      create duck_bun in plate
      do round
    steps:
      - play: [egg_tart, egg_tart, egg_tart, egg_tart, egg_tart, egg_tart, egg_tart]
      - play: [egg_tart, egg_tart, egg_tart, egg_tart, egg_tart, egg_tart, egg_tart]
      - play: [egg_tart, egg_tart, egg_tart, egg_tart, egg_tart, egg_tart, egg_tart]
      - play: [egg_tart, egg_tart, egg_tart, egg_tart, egg_tart, egg_tart, egg_tart]
      - play: [egg_tart, egg_tart, egg_tart, egg_tart, egg_tart, egg_tart, egg_tart]
      - expect: points is 3 and plate is empty and size of desserts is 7 and tart_points is 0

  the_game_begins_with_the_first_pick:
    steps:
      - mover: 1
      - expect: size of hand is 9 and size of deck is 108 - 27
