format: 1
game: market
players: 2
words:
  heat:
    color: "#c0392b
  water:
    color: "#2b6cb0"
