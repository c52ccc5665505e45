format: 1
game: tic_tac_toe
name: Tic-tac-toe
players: 2
text: Take turns to mark a cell. The first to mark {line} in a row wins.

boards:
  grid:
    map: |
      ...
      ...
      ...

counters:
  marks: {per: player, type: region, on: grid}
  winner: {type: player}

values:
  line: {is: 3, name: length of a winning line}
  free: {is: cells of grid without marks without marks of next of player, name: free cells}
  score: if winner is nothing then 0 else if winner is player then 1 else -1

phases:
  game:
    effect: |
      repeat: do turn
  turn:
    per: player
    effect: take an action or else end game

actions:
  mark:
    during: turn
    effect: |
      choose a cell in free
      add cell to marks
      if has_line(marks, line):
        set winner to player
        end game
