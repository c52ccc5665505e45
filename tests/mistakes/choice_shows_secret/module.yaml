format: 1
module: solar_boom
extends: greenovation
cards:
  gift:
    kind: chance
    effect: |
      choose an opponent
      choose a card in hand of opponent
      move card to hand
