pieces come oldest first, once for each time:
  main: |
    for each unit in board: destroy unit
    destroy first ant in discards
    for each unit destroyed this main: note power of unit
    note count of red unit destroyed this main
  story: |
    put [bear, ant] in board
    do main
  notes: [2, 1, 1, 1]
an action that is under way counts:
  hero: note count of card played this game
  story: |
    gain 8 coins
    put [hero, hero] in hand
    repeat 2 times: do play
  moves: [play hero, play hero]
  notes: [1, 2]
selections look at you, unless they name others:
  story: |
    do nap
    as rival: repeat 2 times: do nap
    note count of nap this game
    note count of nap by opponent this game
    note count of nap by anyone this game
    note count of nap by rival this game
    note count of nap by previous of player this game
  moves: [nap, nap, nap]
  notes: [50, 50, 50, 1, 2, 3, 2, 2]
this turn counts from when it last began for anyone:
  turn: |
    add 1 to bank
    note bank gained this turn
  story: |
    do turn
    add 5 to bank
    note bank gained this turn
    note bank gained this game
  notes: [1, 1, 6, 7]
last turn is each player's own:
  turn: |
    note gems gained last turn
    add 1 to bank
    gain bank gems
  story: |
    repeat 2 times: do turn
    note gems of rival gained last turn
  notes: [0, 0, 1, 2, 4]
rises and falls are added up apart, as they really were:
  story: |
    gain 25 coins
    pay 3 coins: lose 4 coins
    gain 1 coin
    note coins gained this game
    note coins lost this game
  notes: [21, 7]
events are remembered by place:
  story: |
    put [ant, bear] in deck
    put [wolf] in hand
    move top of deck to hand
    move top of deck to hand of rival
    note sum of power of card for each card that entered hand this game
    note sum of power of card for each card that entered hand from deck this game
    note sum of power of card for each card that entered hand of opponent this game
    note sum of power of card for each card that left deck this game
  notes: [5, 2, 1, 3]
an event enters the history just before its lines run:
  rule: "when a card enters hand: note count of unit that entered hand this game"
  story: |
    put [ant, bear] in market
    move market to hand
  notes: [1, 2]
was asks about one piece, whoever did it:
  story: |
    create ant in board called it
    create ant in hand called twin
    as rival: destroy it
    if it was destroyed this game: note 1
    if twin was destroyed this game: note 2
    if it entered play this game: note 3
    if twin entered play this game: note 4
  notes: [1, 3]
was asks about every player, even in a game with a value called anyone:
  also: {values: {anyone: 7}}
  story: |
    create ant in board called it
    as rival: destroy it
    if it was destroyed this game: note anyone
    if it entered play this game: note 3
  notes: [7, 3]
what happened to a card does not make its line work from elsewhere, or for others:
  hero: "after turn if this was destroyed this game: note seat of player"
  story: |
    create hero in board called it
    repeat 2 times: destroy it
    do turn
    note 7
    move it to board
    do turn
  notes: [7, 1]
during and player of say what is running:
  turn: |
    if during your turn: note 1
    as rival:
      if during your turn: note 2
      if during turn: note 10 + seat of player of this turn
  story: |
    do turn
    if player of this turn is nothing and not during turn: note 0
  notes: [1, 11, 1, 12, 0]
origin is where it started:
  also: {cards: {elk: {kind: unit, power: 1, suit: red, starts_in: bench}}}
  story: |
    move bench of rival to hand
    for each card in hand: move card to origin of card
    note size of bench of rival
    create elk in bench called made
    if origin of made is nothing: note 9
  notes: [1, 9]
while a piece was in a zone counts only what happened then:
  story: |
    do nap
    create hero in hand called it
    repeat 2 times: do nap
    gain 3 coins
    move it to board
    do nap
    gain 4 coins
    note count of nap while it was in hand
    note count of nap while it was in play
    note coins gained while it was in hand
  moves: [nap, nap, nap, nap]
  notes: [50, 50, 50, 50, 2, 1, 3]
twins that have seen different things are different options:
  hero: add (count of unit that entered discards while this was in hand) to bank
  story: |
    gain 8 coins
    put [hero] in hand
    put [ant] in discards
    put [hero] in hand
    repeat 2 times: do play
    note bank
  moves: [[play hero, "play hero #2"], play hero, play hero]
  notes: [1]
a shuffle makes a piece forget where it was:
  story: |
    create hero in hand called it
    gain 3 coins
    move it to deck
    note coins gained while it was in hand
    shuffle deck
    move it to hand
    gain 1 coin
    note coins gained while it was in hand
  notes: [3, 1]
