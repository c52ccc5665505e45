format: 1
game: demo
counters:
  coins: {per: player}
zones:
  coins: {}
