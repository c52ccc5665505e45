whoever drops out loses the turn that was to come, and is back once the phase ends:
  game: |
    do round
    do turn
  turn: |
    note seat of player
    if notes < 100:
      as next of player: drop out of the round
  notes: [1, 3, 1, 2, 3]
whoever is out takes no action:
  game: do round
  turn: |
    drop out of the round
    take an action or else note count of player where out
  notes: [1, 2, 3]
until is tested before each turn:
  game: do turn until (sum of coins for each player) is 4
  turn: |
    gain 1 coin
    note seat of player
  notes: [1, 2, 3, 1]
until ends too once all are out:
  game: do round
  round: do turn until no
  turn: |
    note seat of player
    gain 1 coin
    if coins is seat of player: drop out of the round
  notes: [1, 2, 3, 2, 3, 3]
until repeats a phase for the table:
  game: do round until notes > 10000
  notes: [1, 2, 3]
all must pass in a row:
  game: do turn until all have passed
  turn: |
    note seat of player
    may take an action
  moves: [pass, pass, work, pass, pass, pass]
  notes: [1, 2, 3, 1, 2, 3]
those who are out need not pass:
  game: do round
  round: do turn until all have passed
  turn: |
    note seat of player
    if seat of player is 2: drop out of the round
    else: may take an action
  moves: [pass, work, pass, pass]
  notes: [1, 2, 3, 1, 3]
reversing turns play round at once:
  game: do turn until (sum of coins for each player) is 5
  turn: |
    gain 1 coin
    if seat of player is 2 and coins is 1: reverse the turn order
    note 10 * seat of player + seat of next_in_turn
  notes: [12, 21, 13, 32, 21]
a reversed round starts with the same player:
  game: |
    reverse the turn order
    do turn
  notes: [1, 3, 2]
the first player moves round:
  game: |
    repeat 2 times:
      do turn
      set first_player to next of first_player
  notes: [1, 2, 3, 2, 3, 1]
all must have passed, even if the order is reversed meanwhile:
  game: do turn until all have passed
  turn: |
    note seat of player
    may take an action
    if seat of player is 2: reverse the turn order
  moves: [pass, pass, pass, pass]
  notes: [1, 2, 1, 3]
