format: 1
game: demo
counters:
  coins: {per: player}
cards:
  gift:
    effect: >
      gain 3
      coinz
