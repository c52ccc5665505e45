format: 1
game: demo
counters:
  coins: {per: player}
cards:
  gift:
    effect:
      gain 1 coin
      if coins > 1:
        gain 1 coin
