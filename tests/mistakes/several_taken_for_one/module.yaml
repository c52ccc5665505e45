format: 1
module: solar_boom
extends: greenovation
cards:
  clearout:
    kind: chance
    effect: |
      choose 2 cards in hand
      move card to discards
  appraisal:
    kind: chance
    effect: |
      choose up to 2 resources in board
      gain price of those coins
  lottery:
    kind: chance
    effect: |
      choose up to 2 cards in hand at random
      move those to discards
  refund:
    kind: chance
    effect: |
      gain that many coins
  hunch:
    kind: chance
    effect: |
      gain 1 coin
      if you do: gain 1 coin
