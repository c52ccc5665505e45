format: 1
module: solar_boom
extends: greenovation
cards:
  gift:
    kind: chance
    effect: |
      gain 1 coin
       draw 1 card
