format: 1
game: demo
cards:
  Heat pump: {count: 2}
