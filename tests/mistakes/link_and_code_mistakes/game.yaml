format: 1
game: demo
counters:
  coins: {per: player}
cards:
  gift:
    count: many
    effect: gain 3 coinz
