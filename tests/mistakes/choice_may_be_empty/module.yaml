format: 1
module: solar_boom
extends: greenovation
cards:
  gift:
    kind: chance
    effect: |
      gain 1 coin
      choose a card in hand
      move card to discards
