format: 1
module: solar_boom
extends: greenovation
cards:
  bonus:
    kind: chance
    effect: |
      this turn: gain 2 coins
  sale:
    kind: chance
    effect: |
      this turn:
        choose a resource in hand
        decrease price of resource by 1
  coupon:
    kind: chance
    effect: |
      the next time: decrease price of resource by 1
  habit:
    kind: chance
    effect: |
      the first time each turn: gain 1 coin
  rent:
    kind: chance
    effect: |
      at the end of turn: lose 1 coin
  thrift:
    kind: chance
    effect: |
      as long as coins > 3: decrease price of resource by 1
  tab:
    kind: chance
    effect: |
      let owed be 0
      this turn: when coins decreases: add 1 to owed
