scenarios:
  sparks_keep_from_turn_to_turn:
    given: |
      create kite_flyer in hand
      create bottled_lightning in hand
      do turn
    steps:
      - play: kite_flyer
      - expect: sparks is 2 and orders is 1
      - play: pass
      - expect: sparks is 3 and coins is 1
      - play: pass
      - {mover: 2, expect: sparks is 3 and coins is 0}

  a_spark_cost_is_paid_with_the_coins:
    given: |
      set coins to 5
      set sparks to 3
      set buys to 1
      do buying
    steps:
      - {refuse: buy lightning_spire, because: paying_sparks}
      - do: set sparks to 4
      - play: buy lightning_spire
      - expect: coins is 1 and sparks is 0 and score is 3 + 5

  a_docked_shield_softens_an_attack:
    given: |
      create storm_warden in hand
      create pirate in hand of seat_2
      do turn
    steps:
      - play: storm_warden
      - expect: coins is 2
      - play: [pass, pirate, pass, mailbag]
      - {mover: 2, expect: size of hand is 4}

  shields_add_up:
    given: |
      repeat 2 times: create storm_warden in berth of seat_2
      create shed in hand of seat_2
      attack for 2 damage
    steps:
      - play: pass
      - {over: yes, expect: size of hand of seat_2 is 1}

  the_rigger_doubles_each_charge:
    given: |
      create lightning_rigger in hand
      create kite_flyer in hand
      do turn
    steps:
      - play: [lightning_rigger, kite_flyer]
      - expect: sparks is 2 * 2 and orders is 1

  the_stevedore_puts_a_discard_under_the_deck:
    given: |
      create stevedore in hand
      create silk_bale in discards
      do turn
    steps:
      - play: [stevedore, silk_bale]
      - expect: (first card in deck) is silk_bale and discards is empty and coins is 1

  the_weather_watcher_may_take_the_card_that_it_looked_at:
    given: |
      create weather_watcher in hand
      create silk_bale in deck
      do turn
    steps:
      - play: [weather_watcher, yes]
      - expect: hand holds silk_bale and orders is 1

  the_weather_watcher_sees_nothing_in_an_empty_deck:
    given: |
      move deck to discards
      create weather_watcher in hand
      create bosun in hand
      do turn
    steps:
      - play: weather_watcher
      - refuse: yes
      - expect: deck is empty and orders is 1
