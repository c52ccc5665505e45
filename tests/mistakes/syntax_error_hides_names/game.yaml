format: 1
game: demo
cards:
  gift:
    effect: gain 1 coin
