format: 1
game: demo
cards:
  gift:
    text: Action: draw 1
