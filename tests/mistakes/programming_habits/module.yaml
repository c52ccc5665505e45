format: 1
module: solar_boom
extends: greenovation
cards:
  gift:
    kind: chance
    effect: |
      if coins == 3: coins += 1
  windfall:
    kind: chance
    effect: |
      for each resource in board: gain resource.price coins
  bargain:
    kind: chance
    effect: |
      let bonus = 2
      gain bonus coins
