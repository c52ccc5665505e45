format: 1
module: solar_boom
extends: greenovation
cards:
  archive:
    kind: chance
    effect: |
      gain 1 coin for each card drawn this turn
  audit:
    kind: chance
    effect: |
      gain 1 coin for each resorce played this turn
