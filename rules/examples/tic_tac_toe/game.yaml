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
  score:
    text: A win scores a point, a loss costs one, and a draw scores nothing.
    is: if winner is nothing then 0 else if winner is player then 1 else -1

phases:
  game:
    text: Take turns until someone wins. If the grid fills up first, the game is a draw.
    effect: |
      repeat: do turn
  turn:
    text: You must mark a cell.
    per: player
    effect: take an action or else end game

actions:
  mark:
    text: Mark a free cell. You win if you now have {line} in a row, a column or a diagonal.
    during: turn
    effect: |
      choose a cell in free
      add cell to marks
      if has_line(marks, line):
        set winner to player
        end game
