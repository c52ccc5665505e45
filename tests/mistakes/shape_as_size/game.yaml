format: 1
game: demo
tiles:
  barn: {shape: 2x2}
