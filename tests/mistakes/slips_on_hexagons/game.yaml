format: 1
game: demo
boards:
  island:
    cells: hexagons
    map: |
      . . .
       . . .
values:
  above: step("a2", north)
  beside: neighbours of a1
  shore: corners of "a1_north"
