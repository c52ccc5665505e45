format: 1
game: market
players: 2
phases:
  gmae: {effect: do nothing}
