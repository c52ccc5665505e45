format: 1
game: demo
boards:
  town:
    map:
      ...
      ...
