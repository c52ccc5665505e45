format: 1
game: demo
cards:
  gift:
    flavor: Draw #2 cards
