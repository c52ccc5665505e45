# Before it is shuffled, a starting deck is 3 sheds on top of 7 mailbags.
scenarios:
  the_bosun_lets_two_more_crew_work:
    given: |
      create bosun in hand
      create courier in hand
      create sentry in hand
      do turn
    steps:
      - play: bosun
      - expect: orders is 2 and size of hand is 3
      - play: courier
      - expect: size of hand is 5
      - play: sentry
      - expect: orders is 0 and size of deck is 4

  the_scrapper_thins_the_deck:
    given: |
      create scrapper in hand
      draw 1 card
      do turn
    steps:
      - play: [scrapper, shed]
      - expect: coins is 1 and score is 2

  hagglers_add_up_but_never_below_nothing:
    given: |
      repeat 3 times: create haggler in hand
      set orders to 2
      do turn
    steps:
      - play: [haggler, haggler, haggler]
      - expect: coins is 3 and buys is 4 and cost of sentry is 0
      - play: [buy hangar, buy sentry]
      - expect: coins is 1
      - play: pass
      - expect: cost of hangar is 5

  the_navigator_orders_the_top_three:
    text: The last card put back is on top, and is drawn.
    given: |
      create hangar in deck
      create tea_chest in deck
      create navigator in hand
      do turn
    steps:
      - play: navigator
      - offered: [shed, tea_chest, hangar]
      - play: [tea_chest, shed, hangar]
      - expect: |
          hand holds hangar and orders is 1
          top of deck is shed
          item(2, top 2 of deck) is tea_chest

  the_prospector_reveals_until_cargo:
    given: |
      create prospector in hand
      do turn
    steps:
      - play: prospector
      - expect: |
          hand holds mailbag and size of hand is 1
          (count of sheds in discards) is 3
          size of deck is 6 and orders is 1

  the_prospector_may_find_nothing:
    given: |
      for each cargo in deck: remove cargo
      move top of deck to discards
      create prospector in hand
      do turn
    steps:
      - play: prospector
      - expect: hand is empty and size of discards is 3

  the_captain_plays_a_card_twice:
    given: |
      create captain in hand
      create bosun in hand
      do turn
    steps:
      - play: [captain, bosun]
      - expect: orders is 4 and size of hand is 2

  a_captain_on_a_captain_plays_two_cards_twice:
    given: |
      repeat 2 times: create captain in hand
      create bosun in hand
      create courier in hand
      do turn
    steps:
      - play: [captain, captain, courier]
      - expect: size of hand is 1 + 6
      - play: bosun
      - expect: size of hand is 8 and orders is 4 and size of table is 4

  the_night_pilot_lasts_into_the_next_turn:
    given: |
      create night_pilot in hand
      repeat 2 times: do turn
    steps:
      - play: night_pilot
      - expect: coins is 1
      - play: pass
      - {mover: 2, expect: berth holds night_pilot and size of hand is 5 and hand of seat_2 is empty}
      - play: [pass, pass]
      - {mover: 1, expect: size of hand is 7}
      - play: [pass, pass]
      - expect: berth is empty and table is empty

  a_sentry_answers_the_pirate_out_of_turn:
    players: 3
    given: |
      create pirate in hand
      create sentry in hand of seat_2
      for each opponent: move top 4 of deck of opponent to hand of opponent
      do turn
    steps:
      - play: pirate
      - {mover: 2, offered: [sentry, pass]}
      - play: sentry
      - {mover: 3, offered: [pass]}
      - play: [pass, shed, mailbag]
      - {mover: 1, expect: coins is 2 and size of hand of seat_2 is 5 and size of hand of seat_3 is 2}

  each_attack_needs_its_own_answer:
    given: |
      create captain in hand
      create pirate in hand
      create sentry in hand of seat_2
      move top 2 of deck of seat_2 to hand of seat_2
      do turn
    steps:
      - play: [captain, pirate, sentry, pass, shed, shed]
      - expect: coins is 4 and size of hand of seat_2 is 1

  a_full_berth_takes_no_more_crew:
    given: |
      repeat 4 times: create night_pilot in hand
      set orders to 3
      do turn
    steps:
      - play: [night_pilot, night_pilot, night_pilot, night_pilot]
      - expect: size of berth is 3 and size of table is 1 and coins is 4
