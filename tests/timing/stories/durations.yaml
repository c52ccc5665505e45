this turn lasts through its after triggers:
  rule: "after turn: note toll"
  turn: "if seat of player is 1: this turn: increase toll by 2"
  story: |
    do turn
    note toll
  notes: [9, 7, 7]
the lines are yours alone, or another's under as:
  story: |
    this game: increase toll by 1
    as rival: this game: increase toll by 10
    note toll
    note toll of rival
  notes: [8, 17]
until your next turn ends before its before triggers:
  rule: "before turn: note toll of first player"
  turn: |
    add 1 to bank
    if bank is 1: until your next turn: increase toll by 1
  story: "repeat 2 times: do turn"
  notes: [7, 8, 7, 7]
until the end of your next turn outlasts this one:
  turn: |
    add 1 to bank
    if bank is 1: until the end of your next turn: increase toll by 1
    note toll of first player
  story: "repeat 2 times: do turn"
  notes: [8, 8, 8, 7]
until your next play waits for one that fits and hasn't begun:
  hero: "until your next play if card is red: increase toll by 1"
  story: |
    gain 20 coins
    put [hero, ant, bear] in hand
    repeat 3 times:
      do play
      note toll
  moves: [play hero, play ant, play bear]
  notes: [8, 8, 7]
by opponent waits for theirs:
  story: |
    until your next nap by opponent: increase toll by 1
    for each player:
      do nap
      note toll of first player
  moves: [nap, nap]
  notes: [50, 8, 50, 7]
until an event of a chosen piece:
  story: |
    create ant in board called kept
    create ant in board called twin
    until kept leaves play: increase toll by 1
    move twin to hand
    note toll
    move kept to hand
    note toll
  notes: [8, 7]
the next time ends as one of its triggers fires:
  story: |
    the next time:
      when gems increases:
        note 1
        gain 1 gem
      when coins increases: note 2
    gain 1 gem
    gain 1 coin
  notes: [1]
one inside another ends with the first:
  main: |
    this main:
      until gems increases: increase toll by 1
      until coins increases: increase toll by 10
    gain 1 gem
    note toll
  story: |
    do main
    note toll
  notes: [17, 7]
a line about a chosen piece holds whoever asks, and is worked out at once:
  story: |
    create bear in board called big
    create bear in board called small
    this game: increase power of big by power of big
    this game: increase power of small by gems
    gain 3 gems
    as rival: note power of big
    note power of small
  notes: [4, 2]
an amount with the line's own names is worked out each time:
  story: |
    create bear in board called it
    this game: increase power of unit by wounds of unit
    deal 3 to it
    note power of it
  notes: [5]
each run keeps its own names:
  story: |
    for each n from 1 to 3: this game: when gems increases: note n
    gain 1 gem
  notes: [1, 2, 3]
lines with a duration go as written, and then oldest first:
  story: |
    for each n from 1 to 2:
      this game: when gems increases: note n
      this game: when gems increases: note 10 + n
    gain 1 gem
  notes: [1, 2, 11, 12]
the later replace wins, and either wins over one that always holds:
  rule: replace toll with 1
  main: |
    this main: replace toll with 2
    note toll
    this game: replace toll with 3
    note toll
  story: |
    note toll
    repeat 2 times: do main
  notes: [1, 2, 3, 2, 3]
a replacement with a duration goes before the others:
  rule: "when gems would increase: note 1"
  story: |
    the next time: when gems would increase: note 2
    repeat 2 times: gain 1 gem
  notes: [2, 1]
a trigger misses an action that had begun, but not a phase:
  hero: |
    this game:
      after play: note 1
      after main: note 2
  main: "repeat 2 times: do play"
  story: |
    gain 5 coins
    put [hero, ant] in hand
    do main
  moves: [play hero, play ant]
  notes: [1, 2]
a trigger misses the event that began it:
  rule: "when gems increases: this game: when gems increases: note gems"
  story: "repeat 2 times: gain 1 gem"
  notes: [2]
a kept piece is an option of its own:
  story: |
    create bear in board
    create bear in board called big
    this game: increase power of big by 5
    choose a unit in board: note power of unit
  moves: [[bear, "bear #2"], "bear #2"]
  notes: [7]
a phase runs in this order:
  rule: |
    before main: note 10 + toll
    after main: note 30 + toll
  main: |
    this main: increase toll by 2
    at the end of this main: note 40 + toll
  story: |
    until your next main: increase toll by 1
    at the start of your next main: note 20
    do main
    note toll
  notes: [17, 20, 39, 49, 7]
delays happen once, for you, oldest first:
  story: |
    for each n from 1 to 2:
      at the end of your next turn: note n
      as rival: at the start of your next turn: note 20 + seat of player
      at the end of your next turn: note 10 + n
    repeat 2 times: do turn
  notes: [1, 11, 2, 12, 22, 22]
outside a turn, this turn means the next:
  turn: note seat of player
  story: |
    as rival: at the end of this turn: note 9
    do turn
  notes: [1, 9, 2]
this main is the innermost run:
  main: |
    add 1 to bank
    let depth be bank
    at the end of this main: note depth
    if depth is 1: do main
    note 0
  story: do main
  notes: [0, 2, 0, 1]
divide comes between multiply and increase:
  rule: |
    increase toll by 1
    divide toll by 2
    multiply toll by 3
    divide power of unit by 2 rounded up
  story: |
    note toll
    note power of dragon
  notes: [11, 3]
a delay that is made as the phase ends is still in time:
  main: |
    at the end of this main:
      note 1
      at the end of this main: note 2
  story: |
    do main
    note 3
  notes: [1, 2, 3]
a duration on a phase for the table holds whoever made it:
  game: |
    as last player: this game: before story: note 1
    do story
  notes: [1]
replace sets a figure afresh, while it lasts:
  rule: increase toll by 1
  main: |
    this main: replace toll with 20
    note toll
    this game: increase toll by 4
    note toll
  story: |
    this game: increase toll by 2
    do main
    note toll
  notes: [21, 25, 14]
allow gives a keyword, and forbid takes it away:
  story: |
    create ant in board called it
    create dragon in board called big
    this game: allow loud of it
    this game: forbid loud of big
    do effect of it
    do effect of big
  notes: [41, 40]
a trigger that opens with a choice is skipped if there is no option:
  rule: |
    after main:
      choose a unit in hand
      note power of unit
  story: |
    do main
    put [bear] in hand
    do main
  moves: [bear]
  notes: [2]
a duration that a replacement begins leaves the rest of that run as usual:
  rule: |
    instead of hurt if n is 1:
      this game:
        instead of hurt: note 9
      deal n to target as usual
  story: |
    create ant in board called it
    deal 1 to it
    note wounds of it
    deal 2 to it
  notes: [1, 9]
