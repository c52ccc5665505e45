format: 1
game: demo
zones:
  hand: {visible: owner}
