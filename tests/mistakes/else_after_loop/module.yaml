format: 1
module: solar_boom
extends: greenovation
cards:
  gift:
    kind: chance
    effect: |
      for each resource in board:
        gain 1 coin
      else:
        lose 1 coin
