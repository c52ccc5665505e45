format: 1
module: solar_boom
extends: greenovation
cards:
  gift:
    kind: chance
    effect: |
      gain 2 coinz for each resource in borad
