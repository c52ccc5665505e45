a sudden win has its cause, whatever the scores:
  game: do turn
  turn: gain seat of player coins
  rule: "as soon as coins is 2: win the game"
  scores: [1, 2, 0]
  winners: [2]
  cause: rule
nobody wins:
  game: end the game won by nobody
  winners: []
  cause: game
several win:
  game: end the game won by each player where seat of player > 1
  winners: [2, 3]
  cause: game
all lose together:
  teams: everyone
  game: lose the game
  winners: []
  cause: game
all win together if nothing stops them:
  teams: everyone
  game: "for each player: gain seat of player coins"
  winners: [1, 2, 3]
the best player's team wins:
  teams: seat of player mod 2
  game: "for each player: gain seat of player coins"
  winners: [1, 3]
a team that loses leaves the other:
  teams: seat of player mod 2
  game: do turn
  turn: lose the game
  winners: [2]
  cause: turn
the last one standing wins:
  game: do turn
  turn: |
    note seat of player
    lose the game
  notes: [1, 2]
  winners: [3]
  cause: turn
whoever is out of the game can't win on points:
  game: do turn
  turn: |
    gain seat of player coins
    if coins is 3: drop out of the game
  winners: [2]
but wins with their team:
  teams: seat of player mod 2
  game: do turn
  turn: |
    if seat of player is 1: gain 1 coin
    if seat of player is 3: drop out of the game
  winners: [1, 3]
a solo player can lose:
  players: "1"
  game: lose the game
  winners: []
  cause: game
prizes for a tie for first place:
  game: |
    for each player: gain item(seat of player, [5, 5, 1]) coins
    for each player where seat of player > 1:
      note prize [9, 4, 2] for most coins
      note prize [9, 4, 2] for most coins with ties split
      note prize [9, 4, 2] for most coins with ties friendly
      note prize [9, 4, 2] for most coins with ties lowered
      note prize [9, 4, 2] for most coins with ties cancelled
  notes: [6, 4, 9, 4, 0, 2, 2, 2, 2, 2]
the most needs some, and the fewest doesn't:
  game: |
    for each player where seat of player is 1: put [ant] in board
    for each player: gain prize [6, 3] for most board + prize -5 for fewest board coins
  scores: [6, -2, -2]
