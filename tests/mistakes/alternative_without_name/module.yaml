format: 1
module: solar_boom
extends: greenovation
cards:
  gift:
    kind: chance
    effect: |
      choose one:
        money: gain 2 coins
        draw 1 card
