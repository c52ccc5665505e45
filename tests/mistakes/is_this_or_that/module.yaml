format: 1
module: solar_boom
extends: greenovation
cards:
  gift:
    kind: chance
    effect: |
      gain 1 coin for each resource in board where category of resource is heat or water
