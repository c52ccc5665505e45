format: 1
module: solar_boom
extends: greenovation
cards:
  wake:
    kind: chance
    effect: |
      when this dies: gain 1 coin
  alarm:
    kind: chance
    effect: |
      when coins > 9: lose 1 coin
  ledger:
    kind: chance
    effect: |
      when price of this increases: gain 1 coin
  porch:
    kind: chance
    effect: |
      when a card enters the garden: gain 1 coin
  envy:
    kind: chance
    effect: |
      when opponent coins increases: gain 1 coin
