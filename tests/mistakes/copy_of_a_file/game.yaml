format: 1
game: demo
