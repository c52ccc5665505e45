each chooses on the table as it was, and then all is carried out:
  game: |
    for each player at once:
      choose a bid from 1 to 2 + (sum of coins for each player):
        gain bid coins
  moves: [["1", "2"], "2", ["1", "2"], "1", ["1", "2"], "2"]
  scores: [2, 1, 2]
a name that the block changes counts each player once:
  game: |
    let total be 0
    for each player at once:
      choose one:
        for: add 1 to total
        against: do nothing
    note total
  moves: [for, against, for]
  notes: [2]
whoever finds their choice gone chooses again:
  game: |
    put [ant, bee, cat] in market
    for each player at once:
      choose a card in market: move card to board
  moves: [ant, ant, cat, [bee, cat], cat, [bee], bee]
  laid: [[ant], [cat], [bee]]
a twin will do for a piece that is gone:
  game: |
    put [ant, ant, cat] in market
    for each player at once:
      choose a card in market: move card to board
  moves: [ant, ant, cat]
  laid: [[ant], [ant], [cat]]
a choice after something is learnt is made in the open:
  game: |
    shuffle deck
    for each player where seat of player < 3 at once:
      choose a n from 1 to 2
      move top of deck to hand
      choose a m from 3 to 4
      note 10 * n + m
  moves: [["1", "2"], "1", ["1", "2"], "2", ["3", "4"], "4", "3"]
  notes: [14, 23]
another player is asked in the open:
  game: |
    for each player where seat of player < 3 at once:
      choose a n from 1 to 2
      as next of player:
        choose a m from 3 to 4
        note 10 * n + m
  moves: ["2", "1", ["3", "4"], "3", "4"]
  notes: [23, 14]
pieces change hands together:
  game: |
    for each player: put [item(seat of player, [ant, bee, cat]), elk] in board
    for each player at once:
      move board to board of next of player
      note size of board
  notes: [2, 2, 2]
  laid: [[cat, elk], [ant, elk], [bee, elk]]
the game only ends once that part is carried out:
  game: |
    for each player at once:
      note seat of player
      may: win the game
  moves: [pass, "yes", "yes"]
  notes: [1, 2]
  winners: [2]
  cause: game
one such step inside another:
  game: |
    for each player where seat of player is 1 at once:
      choose a n from 1 to 2
      for each player where seat of player > 1 at once:
        choose a m from 3 to 4
        note 10 * n + m
  moves: ["2", "3", "4"]
  notes: [23, 24]
with nobody to act, nothing happens:
  game: |
    for each player where coins > 0 at once: note 1
    note 2
  notes: [2]
a swap:
  game: |
    for each player: put [item(seat of player, [ant, bee, cat])] in board
    for each player where seat of player is 1: swap board with board of previous of player
  laid: [[cat], [bee], [ant]]
full zones can be swapped and passed:
  zones: {board: {per: player, capacity: 1}}
  game: |
    for each player: put [item(seat of player, [ant, bee, cat])] in board
    for each player where seat of player is 1: swap board with board of previous of player
    for each player at once: move board to board of next of player
  laid: [[ant], [cat], [bee]]
a zone that is too full for a moment has no room:
  zones: {board: {per: player, capacity: 1}}
  game: |
    for each player: put [ant] in board
    for each player where seat of player is 1:
      the next time:
        when a card enters board of rival: note room of board of rival
      swap board with board of next of player
  notes: [0]
a piece that has been sent can't be chosen again:
  game: |
    for each player where seat of player is 1: put [ant, bee, cat, dog] in board
    for each player where seat of player is 1 at once:
      repeat 2 times:
        choose a card in board: move card to board of next of player
      choose up to 1 cards in board
      move cards to board of previous of player
  moves: [ant, [bee, cat, dog], bee, [cat, dog, pass], cat]
  laid: [[dog], [ant, bee], [cat]]
