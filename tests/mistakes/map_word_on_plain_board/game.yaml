format: 1
game: demo
boards:
  field: {map: "..."}
values:
  beside: neighbours of "a1"
