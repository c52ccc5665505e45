defaults:
  given: "repeat 8 times: create duck in deck"

scenarios:
  a_second_bird_in_a_row_costs_an_egg:
    given: |
      create owl in reserve called first_owl
      set habitat of first_owl to forest
      create owl in hand
      do turn
    steps:
      - refuse: play owl
      - do: put an egg on first owl in reserve
      - play: [play owl, forest, owl]
      - expect: stock(rodent) is 0 and score is 3 + 3

  the_rows_give_food_eggs_and_birds:
    given: |
      create sparrow in reserve
      repeat 2 times: do turn
    steps:
      - play: [forage, food_die]
      - expect: stock(seed) is 2 and size of spent is 1
      - play: [scout, duck]
      - expect: hand of seat_2 holds duck and size of tray is 3
      - play: [breed, sparrow, sparrow]
      - expect: score is 2 + 2

  an_empty_feeder_is_rolled_again:
    given: |
      move feeder to spent
      take a die
    expect: size of feeder is 5

  an_empty_deck_is_refilled:
    given: |
      move deck to discards
      draw 2 cards
    expect: size of hand is 2 and discards is empty

  the_game_opens_with_four_cards:
    given: do game
    expect: size of hand of seat_2 is 4 and size of tray is 3

  a_row_offers_its_powers:
    given: |
      create hoarding_jay in reserve called jay
      set habitat of jay to forest
      do turn
    steps:
      - play: [forage, food_die, "yes", fish]
      - expect: stock(fish) is 0 and score is 2 + 2

  lantern_lark:
    given: |
      create owl in deck
      create sparrow in deck
      create lantern_lark in hand
      do turn
    steps:
      - play: [play lantern_lark, forest, owl]
      - offered: [sparrow, duck]
      - expect: hand holds owl

  twin_plover:
    given: |
      create twin_plover in hand
      create sparrow in hand
      create owl in hand
      do turn
    steps:
      - {play: [play twin_plover, wetland], offered: [play sparrow, pass]}
      - {play: [sparrow, forest], expect: size of reserve is 2 and stock(seed) is 0}

  generous_goose:
    given: |
      set stock(seed) to 2
      create generous_goose in hand
      create sparrow in hand
      do turn
    steps:
      - {play: [play generous_goose, forest, play sparrow], offered: [wetland]}
      - {play: wetland, expect: flock(wetland) is 1 and stock(seed) is 0}

  nest_lender:
    given: |
      create nest_lender in hand
      do round
    steps:
      - play: [play nest_lender, forest]
      - expect: egg_cost(forest) is 0 and egg_cost(wetland) is 0

  early_riser:
    given: |
      set stock(worm) to 2
      create early_riser in hand
      do turn
    steps: [{play: [play early_riser, forest], mover: 1}, {play: [scout, pass], mover: 2}]

  dozing_bustard:
    given: |
      create dozing_bustard in hand
      do round
    steps: [{play: [play dozing_bustard, forest, scout, pass], mover: 2}]

  fussy_heron:
    given: |
      create fussy_heron in hand
      do turn
    steps:
      - refuse: play fussy_heron
      - do: create owl in hand
      - {play: [play fussy_heron, wetland, owl], expect: discards holds owl and score is 6}

  slow_stork:
    given: |
      create slow_stork in hand
      this game: replace turns with 1
      do round
    steps:
      - {play: [play slow_stork, wetland], expect: score is 2}
      - {play: [scout, pass, slow_stork, slow_stork, slow_stork], expect: score is 2 + 3}

  gossip_starling:
    given: |
      repeat 3 times: create owl in hand
      create gossip_starling in reserve called bird
      do power of bird
    steps: [{play: [owl, owl], over: yes, expect: count of duck in hand is 2 and score is 2 + 2}]

  patient_kite:
    given: |
      create sparrow in deck
      create owl in deck
      create patient_kite in reserve called bird
      do power of bird
    expect: first bird in reserve holds sparrow and discards holds owl and size of discards is 1

  tide_piper:
    given: |
      set food of top of feeder to fish
      create tide_piper in reserve called bird
      do power of bird
    steps: [{play: seed, expect: stock(seed) is 1 + 4 and size of feeder is 1}]

  dicing_dipper:
    given: |
      repeat 30 times: create food_die in spent
      create dicing_dipper in reserve called bird
      do power of bird
    expect: stock(fish) > 1 and stock(fish) is 1 + (count of die in spent where food of die is fish)

  mirror_mynah_caches_on_itself:
    given: |
      create hoarding_jay in reserve of seat_2
      create mirror_mynah in reserve called bird
      do power of bird
    steps: [{play: [hoarding_jay, worm], expect: score is 2 + 2 and score of seat_2 is 2}]

  fair_share_dove:
    players: 3
    given: |
      create fair_share_dove in reserve called bird
      do power of bird
    expect: stock(seed) is 1 and stock(seed) of seat_2 is 2 and stock(seed) of seat_3 is 2

  roving_swift:
    given: |
      create roving_swift in reserve called bird
      set habitat of bird to forest
      do power of bird
    steps: [{offered: [grassland, wetland]}, {play: wetland, expect: flock(wetland) is 1}]

  bargain_crow:
    given: |
      repeat 3 times: create owl in hand
      create bargain_crow in reserve called bird
      do power of bird
    steps:
      - play: [owl, owl, bargain_crow, bargain_crow, bargain_crow]
      - {over: yes, expect: size of hand is 1 and score is 2 + 3}

  tally_wren:
    given: |
      create tally_wren in hand
      do round
    steps:
      - play: [play tally_wren, grassland, scout, pass, breed, tally_wren, tally_wren, "yes"]
      - expect: size of hand is 1

  lucky_dip_tern:
    given: |
      create owl in hand of seat_2
      create lucky_dip_tern in reserve called bird
      do power of bird
    steps: [{play: seat 2, expect: hand holds owl and hand of seat_2 holds duck}]

  motley_weaver:
    given: |
      create motley_weaver in reserve
      create sparrow in reserve
      create owl in reserve
      do ending
    steps: [{play: [owl, owl], over: yes, expect: eggs of first owl in reserve is 2}]

  thrifty_tit:
    given: |
      for each player: create thrifty_tit in reserve
      lose 1 stock(seed)
      do ending
    expect: score is 2 and score of seat_2 is 2 + 2

  tidy_bowerbird:
    given: |
      create tidy_bowerbird in reserve
      draw 3 cards
      do ending
    steps: [{play: duck, over: yes, expect: size of hand is 2 and score is 2 + 1}]

  watchful_shrike_acts_once_between_turns:
    players: 3
    given: |
      create watchful_shrike in reserve
      do round
    steps:
      - {play: [forage, food_die, forage, food_die, forage, food_die], expect: stock(rodent) is 2}
      - {play: [scout, pass, forage, food_die], expect: stock(rodent) is 3}

  crumb_pigeon:
    given: |
      create crumb_pigeon in reserve
      repeat 2 times: add 1 to stock(seed) of seat_2
    expect: stock(seed) is 2

  rag_picker:
    given: |
      create rag_picker in reserve
      for each player:
        draw 1 card
        discard hand
    expect: score is 2 + 1 and size of discards is 1

  welcome_robin:
    given: |
      create welcome_robin in reserve
      for each player: create sparrow in reserve
    expect: eggs of first welcome_robin in reserve is 1

  brimming_quail:
    given: |
      create brimming_quail in reserve called bird
      repeat 4 times: put an egg on bird
    expect: size of hand is 2

  collector_magpie:
    given: |
      create collector_magpie in reserve
      create owl in reserve
      create duck in reserve
      repeat 2 times: create sparrow in reserve
    expect: points of first collector_magpie in reserve is 1 + 4

  the_coot_needs_an_egg:
    given: |
      create sparrow in reserve
      create egg_trader_coot in reserve called coot
      put an egg on coot
      repeat 2 times: do power of coot
    steps:
      - {offered: [egg_trader_coot]}
      - {play: egg_trader_coot, over: yes, expect: size of hand is 2 and eggs of top of reserve is 0}

  the_cuckoo_wakes_once_between_turns:
    players: 3
    given: |
      create light_sleeper_cuckoo in reserve
      do round
    steps:
      - {play: [forage, food_die, breed, light_sleeper_cuckoo, breed], expect: eggs of top of reserve is 1}
      - {play: [forage, food_die, breed, light_sleeper_cuckoo], expect: eggs of top of reserve is 2}

  the_linnet_trades_with_a_full_tray:
    given: |
      repeat 3 times: create owl in tray
      create duck in hand
      create market_linnet in reserve called linnet
      do power of linnet
    steps: [{play: [duck, owl], over: yes, expect: hand holds owl and tray holds duck and size of tray is 3}]

  the_late_layer_fills_only_empty_nests:
    given: |
      create late_layer in reserve
      create owl in reserve called mother
      put an egg on mother
      do parting
    expect: all of eggs of bird is 1 for each bird in reserve
