format: 1
game: market
players: 2
zones:
  deck: {visible: nobody}
  hand: {per: player, visible: owner}
counters:
  coins: {per: player}
values:
  wage: 2
rules:
  boom: {effect: replace wage with 3}
  bust: {effect: replace wage with 1}
phases:
  game:
    effect: |
      for each player:
        move top of deck to hand
        gain wage coins
