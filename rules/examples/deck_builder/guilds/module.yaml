format: 1
module: guilds
name: Guilds
color: "#975a16"
text: Cards with abilities, which you use when you like while they are in play on your turn.

kinds:
  card:
    fields:
      ability: {type: effect, name: once a turn}
      salvage: {type: effect, name: scrap this from play}

values:
  belongings: {is: each card in pieces where holder of card is player, phrase: your cards}

rules:
  short_decks:
    text: When a card needs more from your deck than it has, shuffle your discard pile and put it under your deck.
    effect: refill deck from discards

actions:
  use:
    name: Use an ability
    text: Each of your cards in play can use its ability once in each of your turns.
    during: [working, buying]
    effect: |
      choose an ability card in table with berth where not card was used this turn
      require can do ability of card
      do ability of card
  jettison:
    name: Scrap a card from play
    text: Scrap one of your cards in play that gives something for it.
    during: [working, buying]
    effect: |
      choose a salvage card in table with berth
      scrap card
      do salvage of card

cards:
  rope_maker:
    kind: crew
    cost: 3
    count: 5
    effect: gain 1 order
    ability: |
      require any other crew in table
      gain 2 coins
  old_ballast: {kind: cargo, cost: 2, count: 6, effect: gain 1 coin, salvage: gain 2 coins}
  harbor_clerk:
    kind: crew
    cost: 3
    count: 5
    effect: |
      gain 2 coins
      when a card leaves market if card is in belongings: may move card to deck
  signed_charter:
    kind: cargo
    cost: 5
    count: 5
    effect: |
      gain 1 coin
      increase score by count of sky_tower in belongings if this is in belongings
