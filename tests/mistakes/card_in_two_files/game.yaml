format: 1
game: demo
cards:
  gift:
    name: Gift
