format: 1
game: market
players: 2
zones:
  deck: {visible: nobody}
  hand: {per: player, visible: owner}
counters:
  coins: {per: player}
procedures:
  earn: {effect: gain 1 coin}
rules:
  twice:
    effect: |
      after earn: earn
phases:
  game:
    effect: |
      for each player:
        move top of deck to hand
        earn
