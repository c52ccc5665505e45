format: 1
game: connect_four
name: Connect Four
players: 2
credits: Connect Four is by Howard Wexler and Ned Strongin. Rulewright is not affiliated with them or its publisher.
text: Take turns to drop a disc into a column. The first with {line} in a row wins.

boards:
  rack:
    map: |
      vvvvvvv
      .......
      .......
      .......
      .......
      .......
    legend: {v: [openings], ".": []}

counters:
  discs: {per: player, type: region, on: rack}
  winner: {type: player}

values:
  line: {is: 4, name: length of a winning line}
  free: {is: cells of rack without discs without discs of next of player, name: free cells}
  score:
    text: A win scores a point, a loss costs one, and a draw scores nothing.
    is: if winner is nothing then 0 else if winner is player then 1 else -1

phases:
  game:
    text: Take turns until someone wins. If the rack fills up first, the game is a draw.
    effect: |
      repeat: do turn
  turn:
    text: You must drop a disc.
    per: player
    effect: take an action or else end game

actions:
  drop:
    text: Your disc falls to the lowest free cell of its column. You win with {line} in a line, diagonals included.
    during: turn
    effect: |
      choose an opening in (openings of rack within free)
      add last cell in (column of opening within free) to discs
      if has_line(discs, line):
        set winner to player
        end game
