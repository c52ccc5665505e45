format: 1
module: bird_cards
extends: aviary
cards:
  hole_warden: {kind: bird, effect: put an egg on each cavity bird in reserve}
  bowing_crane:
    kind: bird
    power: |
      choose an opponent
      as opponent: lay 1 egg
      draw 2 cards
  crest_parrot:
    kind: bird
    power: |
      pay 1 stock(seed)
      choose a bird in tray
      tuck bird behind this
  reed_hunter:
    kind: bird
    power: |
      reveal up to 3 cards from deck
      if (sum of wingspan of bird for each bird in those) < 110: tuck those behind this
      else: discard those
  tall_wader: {kind: bird, effect: may do play where row is wetland}
  white_wader:
    kind: bird
    power: |
      draw 1 card
      for each opponent:
        reveal top of deck
        move each bird in those where wetland is in habitats of bird to hand of opponent
        discard the rest
  berry_finch: {kind: bird, power: gain 1 stock(fruit)}
  horned_diver:
    kind: bird
    power: |
      choose 2 dice in feeder with spent at random
      roll those
      if any die in those where food of die is fish: add 1 to cached of this
      for each player:
        may choose a bird in hand:
          discard bird
          gain 1 stock(fish)
  tiny_flame:
    kind: bird
    effect: |
      may choose one:
        worm: do play where row is forest: decrease food_cost(bird, worm) by 1
        egg: do play where row is forest: decrease egg_cost(forest) by 1
  tray_flitter:
    kind: bird
    power: |
      may choose one:
        reset: reset the tray
        refill: refill the tray
      choose a bird in tray where bird is bowl or bird is star: move bird to hand
