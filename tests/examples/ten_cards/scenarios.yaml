# Everyone starts with 3 coins and 5 life, and a turn begins with a coin and a card.
defaults:
  given: |
    for each player:
      for each card in deck: remove card
    set mover to seat_1

scenarios:
  second_thoughts_cancel_a_card:
    given: |
      create windfall in hand
      create second_thoughts in hand of seat_2
      do turn
    steps:
      - play: play windfall
      - mover: 2
      - play: [second_thoughts, pass]
      - {over: yes, expect: coins is 3 and coins of seat_2 is 2 and size of discards is 2}

  second_thoughts_cancel_each_other:
    given: |
      create windfall in hand
      for each player: create second_thoughts in hand
      do turn
    steps:
      - play: [play windfall, second_thoughts, second_thoughts, pass]
      - {over: yes, expect: coins is 4 - 1 - 1 + 2 and size of discards is 3}

  an_echo_of_an_echo_plays_two_cards_twice:
    given: |
      repeat 2 times:
        create echo_chamber in hand
        create windfall in hand
      do turn
    steps:
      - play: [play echo_chamber, pass, echo_chamber, windfall, windfall]
      - expect: coins is 3 + 4 * 2 and size of discards is 4

  the_mimic_copies_figures_and_abilities_while_on_the_table:
    given: |
      create mirror_mimic in hand
      create tax_collector in table of seat_2
      repeat 3 times: do turn
    steps:
      - play: [play mirror_mimic, pass, tax_collector]
      - expect: coins is 3 + 2
      - play: [attack, seat 2]
      - expect: life of seat_2 is 3
      - do: discard top of table
      - expect: discards holds mirror_mimic

  about_face_reverses_and_skips:
    players: 4
    given: |
      create about_face in hand
      repeat 3 times: create ogre in deck of seat_4
      repeat 4 times: do next_turn
    steps:
      - play: [play about_face, pass, pass, pass]
      - {mover: 3, expect: size of hand of seat_4 is 2}
      - play: pass
      - mover: 2

  the_tripwire_costs_an_attacker_a_card_for_each_charge:
    given: |
      create tripwire_ledger in hand
      create ogre in table of seat_2
      repeat 3 times: create windfall in hand of seat_2
      repeat 3 times: do turn
      as seat_2: do turn
    steps:
      - play: play tripwire_ledger
      - expect: face_down holds tripwire_ledger
      - play: [yes, pass, yes, pass, attack, seat 1]
      - expect: size of hand of seat_2 is 1 and life of seat_2 is 5 and face_down is empty

  the_tripwire_kills_an_attacker_with_too_few_cards:
    given: |
      create tripwire_ledger in face_down called trap
      set charges of trap to 1
      create ogre in table of seat_2
      as seat_2: do turn
    steps:
      - play: [attack, seat 1]
      - {winners: [1], expect: life of seat_2 is 0}

  the_informer_needs_the_right_name:
    given: |
      repeat 2 times: create informer in hand
      create ogre in hand of seat_2
      repeat 2 times: do turn
    steps:
      - play: [play informer, pass, seat 2]
      - refuse: informer
      - play: windfall
      - expect: life of seat_2 is 5
      - play: [play informer, pass, seat 2, ogre]
      - winners: [1]

  the_informer_beside_an_echo_must_be_played:
    given: |
      create informer in hand
      create ogre in hand
      do turn
    steps:
      - offered: [play informer, play ogre, pass]
      - do: create echo_chamber in hand
      - offered: [play informer, pass]

  the_carousel_passes_what_is_not_kept:
    players: 4
    given: |
      create carousel_market in hand
      create windfall in hand
      create war_banner in hand
      create about_face in hand of seat_2
      create informer in hand of seat_2
      for each player: create ogre in table
      do turn
    steps:
      - play: [play carousel_market, pass, pass, pass, windfall]
      - offered: [about_face, informer]
      - play: informer
      - expect: |
          hand holds windfall and size of hand is 1
          hand of seat_2 holds informer and hand of seat_2 holds war_banner
          hand of seat_3 holds about_face
          score is 5 + 2 and score of seat_2 is 5

  the_goalposts_replace_the_way_to_win:
    given: |
      create moving_goalposts in centre
      create moving_goalposts in hand
      repeat 6 times: create ogre in hand of seat_2
      create ogre in deck of seat_2
      set life of seat_2 to 1
      repeat 2 times: do next_turn
    steps:
      - expect: not last_standing_wins
      - play: [play moving_goalposts, pass]
      - {winners: [2], expect: size of centre is 1 and discards holds moving_goalposts}

  the_hush_blanks_creatures_under_other_bonuses:
    given: |
      create great_hush in hand of seat_2
      create ogre in table
      create tax_collector in table
      create war_banner in table
      as seat_2: do turn
      do turn
    steps:
      - expect: power of ogre is 4
      - play: [play great_hush, pass]
      - expect: coins is 4 and toughness of ogre is 1
      - play: [attack ogre, seat 2]
      - expect: life of seat_2 is 3

  the_crown_borrows_one_turn:
    given: |
      create borrowed_crown in hand
      create windfall in hand of seat_2
      do turn
      repeat 2 times:
        as seat_2: do turn
    steps:
      - play: [play borrowed_crown, pass, seat 2]
      - mover: 1
      - play: [play windfall, pass]
      - {mover: 2, expect: coins is 3 + 1 + 2 and coins of seat_2 is 3 - 1 + 1}

  without_a_goal_the_last_player_standing_wins:
    given: |
      create ogre in table
      create war_banner in table
      set life of seat_2 to 4
      do game
    steps:
      - play: [attack, seat 2]
      - winners: [1]

  with_a_goal_the_last_player_standing_plays_on:
    given: |
      create moving_goalposts in centre
      set life of seat_2 to 0
      do game
    steps:
      - {over: no, mover: 1}
