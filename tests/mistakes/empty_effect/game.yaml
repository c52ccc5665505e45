format: 1
game: demo
cards:
  gift:
    effect:
    name: Gift
