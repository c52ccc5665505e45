format: 1
module: port_cards
extends: deck_builder
requires: [guilds]
kinds:
  warehouse: {is: [cargo, building]}
counters:
  away: {name: far from home, type: truth, per: player}
  suns: {name: sun token, start: 5}
cards:
  leak: {kind: building, cost: 0, prestige: -1, count: 10}
  tonic: {kind: cargo, cost: 4, count: 8}
  cloud_ogre:
    kind: crew
    cost: 5
    effect: |
      set away to not away
      if away: gain 1 coin
      else:
        gain 5 coins
        for each opponent:
          as opponent:
            reveal top of deck
            if any card in those where cost of card >= 3 and cost of card <= 6: scrap those
            else:
              move those to discards
              move first leak in market to discards
  still_keeper:
    kind: crew
    cost: 3
    effect: |
      draw 2 cards
      gain 1 order
      before cleanup if table holds tonic: may move this to deck
  curio_hall:
    kind: building
    cost: 6
    prestige: 0
    effect: increase prestige of this by 2 * ((count of different card in pieces where holder of card is player) / 5)
  tally_hand:
    kind: crew
    cost: 4
    effect: |
      move first tea_chest in market to deck
      for each opponent:
        as opponent:
          choose a building in hand:
            reveal building
            move building to deck
          or else: reveal hand
  commodore:
    kind: crew
    cost: 4
    effect: |
      may choose a crew in hand:
        move crew to table
        repeat 2 times: do effect of crew
  gilded_crate:
    kind: cargo
    cost: 3
    effect: |
      gain 1 coin
      after buy if card is this:
        may choose a number from 1 to coins:
          pay number coins
          repeat number times: move first tea_chest in market to discards
  bunkhouse:
    kind: crew
    cost: 5
    effect: |
      draw 2 cards
      gain 2 orders
      choose 2 cards in hand: move those to discards
      when this leaves market:
        choose any number of crew in discards
        move those to deck
        shuffle deck
  mast_boy:
    kind: crew
    cost: 4
    effect: |
      gain 1 order
      reveal top 4 of deck
      move each building in those to hand
      move the rest to deck in any order
  hold_mouser:
    kind: crew
    cost: 2
    effect: |
      draw 2 cards
      if not during your turn:
        for each opponent: move first leak in market to discards of opponent
      when a building leaves market of opponent if this is in hand:
        may:
          move this to table
          do effect of this
  smelter:
    kind: cargo
    cost: 4
    effect: |
      choose a card in hand
      scrap card
      gain cost of card coins
  wrecker:
    kind: crew
    cost: 4
    effect: |
      choose a card in hand
      scrap card
      if cost of card >= 1:
        choose a cheaper in market where cost of cheaper < cost of card: move cheaper to discards
        move first silk_bale in market to discards
  promissory_note:
    kind: cargo
    cost: 3
    effect: |
      gain 1 coin
      reveal cards from deck until a cargo
      move the rest to discards
      may scrap those or else move those to discards
  log_reader:
    kind: crew
    cost: 5
    effect: |
      move hand to discards
      draw 7 cards
  deck_fiddler:
    kind: crew
    cost: 4
    effect: |
      lose 1 suns
      draw 1 card
      gain 1 order
      reveal top of deck
      move each card in those where cost of card <= 3 to hand
  beachcomber:
    kind: crew
    cost: 2
    effect: |
      reveal top of deck
      move each card in those where cost of card <= 3 to hand
  long_jetty:
    kind: crew
    cost: 5
    keywords: [dock]
    effect: |
      draw 2 cards
      gain 1 buy
      at the start of your next turn:
        draw 2 cards
        gain 1 buy
  bonded_store: {kind: warehouse, cost: 6, prestige: 2, effect: gain 2 coins}
  loose_ballast:
    kind: crew
    cost: 3
    effect: |
      gain 1 coin
      when this enters discards from hand or deck if not during cleanup: draw 1 card
  bilge_diver:
    kind: crew
    cost: 2
    effect: |
      look at bottom of deck
      may move those to deck
  tide_table:
    kind: crew
    cost: 3
    effect: |
      this turn:
        once each turn:
          when a card enters discards from market: may move card to deck
  figurehead:
    kind: crew
    cost: 6
    effect: |
      before working: draw 1 card
      when this would leave play if during cleanup: do nothing
  bulwark:
    kind: crew
    cost: 4
    effect: |
      instead of attack by opponent if n >= 2:
        as opponent:
          may:
            move this to discards of holder of this
            attack for n - 2 damage as usual
          or else: attack for n damage as usual
