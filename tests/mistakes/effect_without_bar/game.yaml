format: 1
game: demo
counters:
  coins: {per: player}
cards:
  gift:
    effect:
      if coins > 1:
        gain 1 coin
