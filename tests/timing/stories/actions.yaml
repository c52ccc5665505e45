do offers one action, and does nothing if it can't be taken:
  story: |
    put [ant, bear] in hand
    do play or else note 0
    gain 1 coin
    do play
    if you do: note 1
    may do nap
    or else: note 2
  moves: [[play ant], play ant, [nap, pass], pass]
  notes: [0, 1, 2]
where and without paying hold for that action's head alone:
  hero: "do play or else note 0"
  story: |
    put [ant, hero, bear] in hand
    do play without paying coins where card is red
    note size of board
  moves: [[play hero, play bear], play hero]
  notes: [0, 1]
lines under do last for that action:
  story: |
    put [wolf] in hand
    gain 1 coin
    do play:
      decrease power of card by 2
      after play: note coins
    note power of wolf
  moves: [play wolf]
  notes: [0, 3]
a to line's costs are paid with the action's own:
  hero: |
    to play if card is this: pay 1 coin and 1 gem
  story: |
    put [hero, ant] in hand
    gain 4 coins
    gain 1 gem
    may do play
    gain 1 coin
    do play
    note coins + gems
  moves: [[play ant, pass], pass, [play ant, play hero], play hero]
  notes: [0]
without paying leaves what a to line adds:
  rule: "to play: pay 1 gem"
  story: |
    put [wolf] in hand
    do play without paying or else note 9
    gain 1 gem
    do play without paying
    note gems
  moves: [play wolf]
  notes: [9, 0]
a to line's choice must be possible, and comes before the triggers:
  rule: |
    before nap: note 9
    to nap:
      choose a unit in board
      note power of unit
  story: |
    do nap or else note 0
    put [bear] in board
    do nap
  moves: [nap, bear]
  notes: [0, 2, 9, 50]
extra turns come right after, oldest first:
  turn: |
    note seat of player
    add 1 to bank
    if bank is 1:
      as rival: take an extra turn
      take an extra turn
  story: do turn
  notes: [1, 2, 1, 2]
outside a turn, an extra one follows the next:
  turn: note seat of player
  story: |
    as rival: take an extra turn
    do turn
  notes: [1, 2, 2]
a skip leaves out the triggers too, and cancels an extra turn:
  rule: "before turn: note seat of player"
  turn: |
    add 1 to bank
    if bank is 1:
      take an extra turn
      skip your next turn
  story: |
    skip your next turn
    repeat 2 times: do turn
  notes: [2, 1, 2]
has asks for code in a field:
  story: |
    put [wolf, bear] in hand
    note count of cry unit in hand
    for each unit in hand where unit has cry: note power of unit
  notes: [1, 3]
a copy puts this card in the other's place, without keywords:
  story: |
    create wolf in hand called model
    create dragon in hand called big
    do cry of model as big
    do effect of big as model
  notes: [5, 40]
a card doesn't copy what it is already copying:
  hero: |
    note 1
    for each unit in board of rival: do effect of unit as this
    note 2
  story: |
    create hero in board called mine
    create hero in board of rival
    repeat 2 times: do effect of (first hero in board of rival) as mine
  notes: [1, 2, 1, 2]
a card may be of two kinds:
  also:
    kinds:
      relic: {fields: {age: number}}
      golem: {is: [unit, relic]}
    cards:
      idol: {kind: relic, age: 7}
      statue: {kind: golem, power: 6, suit: red, age: 9}
  story: |
    put [ant, idol, statue] in hand
    for each unit in hand: note power of unit
    for each relic in hand: note age of relic
    for each unit in hand where unit is a relic: note age of unit
    note count of relic unit in hand
  notes: [1, 6, 7, 9, 9, 1]
triggers surround an effect that is there:
  rule: |
    before cry of unit: note 10
    after cry of unit: note 20 + power of unit
  story: |
    put [bear, wolf] in hand
    for each unit in hand: do cry of unit
  notes: [10, 3, 23]
a replacement of an effect doesn't apply inside itself:
  story: |
    create wolf in hand called it
    this game: instead of cry of unit: repeat 2 times: do cry of unit
    do cry of it
  notes: [3, 3]
keywords act though the effect is cancelled:
  rule: "instead of effect of unit: do nothing"
  story: |
    create dragon in hand called it
    do effect of it
  notes: [41]
in_force switches off one card:
  hero: increase toll by 1
  story: |
    create hero in board
    create hero in board called quiet
    as rival: this game: forbid in_force of quiet
    note toll
  notes: [8]
as usual skips the triggers, and lets each card have its say:
  hero: "instead of hurt: deal n - 1 to target as usual"
  rule: "after hurt: note n"
  story: |
    create hero in board
    create hero in board called it
    deal 5 to it
    note wounds of it
  notes: [5, 3]
as usual is done by whoever was doing it:
  hero: |
    instead of turn by anyone:
      note 10 + seat of player
      do turn as usual
  turn: note seat of player
  story: |
    put [hero] in board
    do turn
  notes: [11, 1, 11, 2]
