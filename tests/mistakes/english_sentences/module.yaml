format: 1
module: solar_boom
extends: greenovation
cards:
  gift:
    kind: chance
    effect: |
      Each player gains 1 coin.
  windfall:
    kind: chance
    effect: |
      Opponent loses 2 coins.
  bargain:
    kind: chance
    effect: |
      Gain 3 coins. Draw 1 card.
  storm:
    kind: chance
    effect: |
      You may gain 1 coin per resource in your board.
