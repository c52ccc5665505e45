format: 1
game: hex
name: Hex
players: 2
credits: Hex is by Piet Hein, and was invented again by John Nash. Rulewright is not affiliated with their publishers.
text: Take turns to place a stone. Seat 1 joins the top row to the bottom row, and seat 2 the left side to the right.

boards:
  diamond:
    cells: hexagons
    map: |
      1 n n n 2
       w . . . e
        w . . . e
         w . . . e
          3 s s s 4
    legend:
      ".": []
      n: [top_row]
      s: [bottom_row]
      w: [left_side]
      e: [right_side]
      "1": [top_row, left_side]
      "2": [top_row, right_side]
      "3": [bottom_row, left_side]
      "4": [bottom_row, right_side]

words:
  top_row: {color: red}
  bottom_row: {color: red}
  left_side: {color: blue}
  right_side: {color: blue}

counters:
  stones: {per: player, type: region, on: diamond}

values:
  home: {is: if seat of player is 1 then top_row of diamond else left_side of diamond, name: home shore}
  goal: {is: if seat of player is 1 then bottom_row of diamond else right_side of diamond, name: far shore}
  joined: connects(stones, home, goal)
  score:
    text: A win scores a point, and a loss costs one.
    is: if joined then 1 else if joined of next of player then -1 else 0

phases:
  game:
    text: Take turns until someone wins. A full board always has a winner.
    effect: |
      repeat: do turn
  turn:
    text: You must place a stone.
    per: player
    effect: take an action or else end game

actions:
  place:
    text: Place a stone on an empty cell. If your stones now join your two shores, you win.
    during: turn
    effect: |
      choose a cell in (cells of diamond without stones without stones of next of player)
      add cell to stones
      if joined: win the game
