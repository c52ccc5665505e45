format: 1
game: demo
cards:
  gift:
    weight: 3
