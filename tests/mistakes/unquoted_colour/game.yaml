format: 1
game: demo
cards:
  gift:
    color: #c0392b
