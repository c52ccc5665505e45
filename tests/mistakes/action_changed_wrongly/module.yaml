format: 1
module: solar_boom
extends: greenovation
cards:
  toll:
    kind: chance
    effect: |
      to turn: pay 1 coin
  echo:
    kind: chance
    effect: |
      gain 1 coin as usual
  escape:
    kind: chance
    effect: |
      leave the loop
  compost:
    kind: chance
    effect: |
      refill deck from discards
