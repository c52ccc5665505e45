cards:
  # Each player's starting deck
  mailbag: {kind: cargo, cost: 0, count: 7, starts_in: deck, effect: gain 1 coin}
  shed: {kind: building, cost: 2, prestige: 1, count: 3, starts_in: deck}

  # The market
  tea_chest: {kind: cargo, cost: 3, count: 12, effect: gain 2 coins}
  silk_bale: {kind: cargo, cost: 6, count: 8, effect: gain 3 coins}
  hangar: {kind: building, cost: 5, prestige: 3, count: 8}
  sky_tower: {kind: building, cost: 8, prestige: 6, count: 6}
  courier:
    kind: crew
    cost: 4
    count: 5
    effect: draw 3 cards
  bosun:
    kind: crew
    cost: 3
    count: 5
    effect: |
      draw 1 card
      gain 2 orders
  scrapper:
    kind: crew
    cost: 2
    count: 5
    effect: |
      gain 1 coin
      may choose a card in hand: scrap card
  haggler:
    kind: crew
    cost: 4
    count: 5
    effect: |
      gain 1 buy
      gain 1 coin
      decrease cost of card by 1
  navigator:
    kind: crew
    cost: 3
    count: 5
    effect: |
      look at your top 3 cards and put them back in any order
      draw 1 card
      gain 1 order
  prospector:
    kind: crew
    cost: 3
    count: 5
    effect: |
      reveal cards until you find cargo
      gain 1 order
  captain:
    kind: crew
    cost: 4
    count: 5
    effect: |
      may choose a crew in hand:
        move crew to table
        repeat 2 times: do effect of crew
  night_pilot:
    kind: crew
    cost: 4
    count: 5
    keywords: [dock]
    effect: |
      gain 1 coin
      before turn: draw 2 cards
  pirate:
    kind: crew
    cost: 5
    count: 5
    effect: |
      gain 2 coins
      attack for 2 damage
  sentry:
    kind: guard
    cost: 2
    count: 5
    effect: draw 2 cards
    reaction: ignore the attack
