format: 1
game: market
players: 2
counters:
  coins: {per: player}
procedures:
  earn:
    phrase: collect your waegs
    effect: gain 2 coins
phases:
  game:
    effect: |
      for each player: collect your wages
      for each player: collect your wages
