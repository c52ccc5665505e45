# The cards that bring a rule for the whole game.
format: 1
module: port_nights
extends: deck_builder
kinds:
  spirit: {is: crew, starts_in: beyond}
  night: {name: night card}
zones:
  beyond: {name: spirit piles, ordered: no}
counters:
  coffers: {name: coffer, per: player}
phases:
  nightfall: {after: buying, effect: "repeat: may take an action or else stop"}
actions:
  cash_in:
    during: buying
    effect: |
      pay 1 coffer
      gain 1 coin
  haunt:
    during: nightfall
    effect: |
      choose a night in hand
      move night to table
      do effect of night
rules:
  light_fingers: {effect: "when a card leaves market if during working: draw 1 card"}
cards:
  wisp: {kind: spirit, cost: 0, count: 6, effect: draw 1 card}
  dock_rat:
    kind: crew
    cost: 5
    effect: |
      gain 2 coffers
      for each opponent:
        as opponent:
          choose all but 3 cards in hand: move those to discards
  lamp_snuffer:
    kind: night
    cost: 4
    effect: |
      choose a card in hand
      scrap card
      choose a spirit in beyond where cost of spirit < cost of card: move spirit to discards
