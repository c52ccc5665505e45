format: 1
game: demo
cards:
  gift:
    text: {price}
