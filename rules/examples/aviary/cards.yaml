# The birds are made up, but for the three plain ones.
cards:
  sparrow: {kind: bird, count: 6, price: {seed: 1}, wingspan: 20}
  duck: {kind: bird, count: 6, points: 3, price: {worm: 1}, habitats: [wetland], nest: ground, wingspan: 90}
  owl: {kind: bird, count: 6, points: 3, price: {rodent: 1}, habitats: [forest], nest: cavity, wingspan: 100}

  # When played
  lantern_lark:
    kind: bird
    price: {seed: 1}
    effect: |
      look at top 3 of deck
      choose a bird in those: move bird to hand
      move the rest to deck in any order
  twin_plover:
    kind: bird
    price: {worm: 1}
    effect: may do play where wingspan of bird <= 30
  generous_goose:
    kind: bird
    price: {seed: 2, fruit: 1}
    wingspan: 140
    effect: may do play without paying where row is wetland
  nest_lender:
    kind: bird
    price: {fruit: 1}
    effect: "this round: decrease egg_cost(row) by 1"
  early_riser:
    kind: bird
    points: 1
    price: {worm: 2}
    effect: take an extra turn
  dozing_bustard:
    kind: bird
    points: 9
    price: {seed: 1}
    nest: ground
    wingspan: 200
    effect: skip your next turn
  fussy_heron:
    kind: bird
    points: 6
    price: {fish: 1}
    nest: platform
    wingspan: 170
    effect: |
      to play if bird is this:
        choose another card in hand
        discard card
  slow_stork:
    kind: bird
    price: {fish: 1}
    nest: platform
    wingspan: 160
    effect: "at the end of this round: lay 3 eggs"

  # When activated
  hoarding_jay:
    kind: bird
    price: {seed: 1}
    habitats: [forest]
    power: |
      choose a food
      pay 1 stock(food)
      add 2 to cached of this
  gossip_starling:
    kind: bird
    price: {fruit: 1}
    power: |
      choose up to 2 birds in hand
      tuck those behind this
      draw that many cards
  patient_kite:
    kind: bird
    price: {rodent: 1}
    wingspan: 120
    power: |
      reveal cards from deck until a bird where wingspan of bird < 30
      tuck those behind this
      discard the rest
  tide_piper:
    kind: bird
    price: {worm: 1}
    habitats: [wetland]
    power: |
      choose a food
      collect each die in feeder where food of die is food
  dicing_dipper:
    kind: bird
    price: {fish: 1}
    power: |
      roll spent
      gain 1 stock(fish) for each die in spent where food of die is fish
  mirror_mynah:
    kind: bird
    price: {fruit: 1, worm: 1}
    power: |
      choose a power bird in reserve of next of player where bird is not a mirror_mynah
      do power of bird as this
  fair_share_dove:
    kind: bird
    price: {seed: 1}
    power: |
      for each player with the lowest size of reserve: gain 1 stock(seed)
  roving_swift:
    kind: bird
    price: {worm: 1}
    power: |
      choose a row in habitats of this where row is not habitat of this and flock(row) < 5
      set habitat of this to row
  bargain_crow:
    kind: bird
    price: {rodent: 1}
    power: |
      choose birds in hand totalling at least 5 points
      discard those
      lay 4 eggs
  tally_wren:
    kind: bird
    price: {worm: 1}
    wingspan: 15
    power: draw count of bird played this round cards
  lucky_dip_tern:
    kind: bird
    price: {fish: 1}
    power: |
      choose an opponent
      choose a bird in hand of opponent at random: move bird to hand
      as opponent: draw 1 card
  market_linnet:
    kind: bird
    price: {seed: 1}
    power: |
      choose a card in hand
      choose a bird in tray
      swap card with bird
  egg_trader_coot:
    kind: bird
    price: {worm: 1}
    power: |
      choose a bird in reserve:
        pay 1 eggs of bird
        draw 2 cards

  # At the end of each round
  motley_weaver:
    kind: bird
    price: {seed: 1, fruit: 1}
    round_end: lay count of bird in reserve with different nest eggs
  late_layer:
    kind: bird
    price: {seed: 1}
    game_end: "for each bird in reserve where eggs of bird is 0: put an egg on bird"
  thrifty_tit:
    kind: bird
    price: {seed: 1}
    nest: cavity
    round_end: "if stock(seed) lost this round is 0: add 2 to cached of this"
  tidy_bowerbird:
    kind: bird
    price: {fruit: 1}
    round_end: |
      choose all but 2 birds in hand
      tuck those behind this

  # While in your reserve
  watchful_shrike:
    kind: bird
    price: {rodent: 1}
    effect: |
      after turn:
        until your next turn:
          the next time:
            after forage by opponent: gain 1 stock(rodent)
  light_sleeper_cuckoo:
    kind: bird
    price: {worm: 1}
    effect: "after breed by opponent: wake this"
    between_turns: lay 1 egg
  crumb_pigeon:
    kind: bird
    price: {seed: 1}
    effect: |
      the first time each round:
        when stock(seed) of opponent increases: gain 1 stock(seed)
  rag_picker:
    kind: bird
    price: {worm: 1, seed: 1}
    effect: "when a bird would enter discards from hand: tuck bird behind this"
  welcome_robin:
    kind: bird
    price: {worm: 1}
    effect: "when another bird enters reserve: put an egg on this"
  brimming_quail:
    kind: bird
    price: {seed: 1}
    nest: ground
    effect: "as soon as eggs of this is egg_limit of this: draw 2 cards"
  collector_magpie:
    kind: bird
    points: 1
    price: {fruit: 1}
    nest: star
    effect: increase points of this by 4 * sets(reserve, [bowl, cavity, ground])
