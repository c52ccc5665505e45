# What lasting.md says that its cards do. Each card is named after its section, and costs 4.
scenarios:
  two_copies_give_the_discount_twice_and_only_to_their_player:
    given: |
      repeat 2 times: create lasting_rules_1 in table
    expect: |
      cost of hangar is 3
      cost(hangar) of seat_2 is 5
  a_card_reaches_other_players:
    given: |
      create reach_other_players_1 in table
      as seat_2:
        set buys to 1
        set coins to 5
        do buy
    steps:
      - play: buy hangar
      - expect: |
          coins is 1
          size of hand of seat_2 is 1
          hand_size is 5
          hand_size of seat_2 is 4
  a_card_works_from_the_hand_and_not_from_play:
    given: |
      create a_card_that_works_from_your_hand_1 in hand
      create a_card_that_works_from_your_hand_1 in table
      set buys to 1
      set coins to 5
      do buy
    steps:
      - play: buy hangar
      - expect: coins is 1
  a_card_changes_itself_in_the_market:
    given: |
      repeat 3 times: create courier in table
      set buys to 1
      set coins to 1
      do buy
    steps:
      - play: buy a_card_that_changes_itself_wherever_it_is_1
      - expect: coins is 0 and buys is 1
