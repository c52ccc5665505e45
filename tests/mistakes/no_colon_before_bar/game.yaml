format: 1
game: market
players: 2
boards:
  island:
    map |
      ...
      ...
