format: 1
game: demo
boards:
  island:
    cells: hexagons
    map: |
      . . .
      . . .
