format: 1
game: market
players: 2
zones:
  deck: {visible: nobody}
  hand: {per: player, visible: owner}
counters:
  coins: {per: player}
values:
  wage: bonus + 1
  bonus: wage / 2
phases:
  game:
    effect: |
      for each player:
        move top of deck to hand
        gain wage coins
