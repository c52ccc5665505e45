a piece enters from anywhere else, or is created there:
  rule: "when a card enters hand: note power of card"
  story: |
    create ant in hand
    create bear in deck
    move deck to hand
    move hand to hand
  notes: [1, 2]
from names the zone that it came from:
  rule: "when a card enters hand from deck: note power of card"
  story: |
    put [ant] in hand
    put [bear] in deck
    put [wolf] in market
    move market to hand
    move deck to hand
  notes: [2]
play is all the zones in play together:
  hero: |
    when this enters play: note 1
    when this leaves play: note 2
  story: |
    create hero in hand called it
    move it to board
    move it to bench
    move it to board of rival
    note 0
    move it to discards
  notes: [1, 0, 2]
a piece is put on this one, and travels without an event:
  hero: "when a card enters this: note power of card"
  rule: "when a card enters discards: note 10 + power of card"
  story: |
    create hero in board called it
    create wolf in board called other_one
    create ant in other_one
    create bear in it
    move it to discards
  notes: [2, 14]
a description narrows the piece, and another leaves out the card itself:
  hero: "when another red unit enters board: note power of unit"
  story: put [hero, wolf, bear] in board
  notes: [2]
a card reacts to its own player, unless it names others:
  hero: |
    when a card enters hand: note 1
    when a card enters hand of opponent: note 2
    when a card enters hand of anyone: note 10 + seat of anyone
  story: |
    put [hero] in board
    put [ant] in hand
    put [ant] in hand of rival
  notes: [1, 11, 2, 12]
the event of a shared place goes to the other end, or else to the mover:
  rule: "when a card leaves market: note seat of player"
  story: |
    put [ant, ant] in market
    move top of market to hand of rival
    remove top of market
  notes: [2, 1]
a line about this acts for its holder wherever it is:
  hero: "when this enters hand from deck: note seat of player"
  story: |
    put [hero] in deck of rival
    move deck of rival to hand of rival
  notes: [2]
a counter really changes, by any line:
  rule: |
    when coins increases by n: note n
    when coins decreases: note 30 + that many
  story: |
    gain 25 coins
    gain 1 coin
    pay 2 coins: set coins to 15
    lose 99 coins
  notes: [20, 32, 33, 45]
changes has a sign, and suits any counter:
  rule: |
    when gems changes by n: note 10 + n
    when alarm changes: note 1
  story: |
    gain 3 gems
    lose 2 gems
    set alarm to yes
    set alarm to yes
  notes: [13, 8, 1]
a counter on a piece is its holder's, and one with by has its key:
  hero: |
    when wounds of a unit increases by n: note n
    when stock(red) increases: note 9
  story: |
    create hero in board
    create ant in hand called mine
    create ant in hand of rival called theirs
    deal 2 to theirs
    as rival: deal 3 to mine
    gain 1 stock(blue)
    gain 1 stock(red)
  notes: [3, 9]
would happens in place of the move:
  hero: |
    when this would leave play: move this to hand
    when this enters hand: note 1
    when this enters discards: note 2
  story: |
    create hero in board called it
    destroy it
  notes: [1]
would gets the amount that is asked for, and applies once for each copy:
  hero: "when coins would increase by n: gain n - 4 coins"
  story: |
    put [hero, hero] in board
    gain 25 coins
    note coins
  notes: [17]
the first of several would lines replaces the event:
  rule: |
    when gems would increase: note 1
    when gems would increase: note 2
  story: |
    gain 1 gem
    note gems
  notes: [1, 0]
a pay and a create can't be replaced:
  rule: |
    when coins would decrease: note 1
    when a card would enter hand: note 2
  story: |
    gain 3 coins
    pay 2 coins: create ant in hand
    note coins + size of hand
  notes: [2]
replacements come first, then all move, then each has its lines:
  rule: |
    when a red card would enter hand: note 10 + size of hand
    when a card enters hand: note power of card * 10 + size of hand
    when a card leaves market: note power of card
  story: |
    put [ant, bear, wolf] in market
    move market to hand
  notes: [10, 12, 1, 32, 3]
a piece that a replacement took away stays away:
  rule: "when a bear would enter hand: move each ant in market to discards"
  story: |
    put [ant, bear, wolf] in market
    move market to hand
    note size of hand
    note size of discards
  notes: [1, 1]
a head's costs are all paid before any line runs:
  rule: "when coins decreases by n: note n * 10 + gems"
  story: |
    gain 5 coins
    gain 5 gems
    pay 1 coin and 2 gems and 2 coins: note 0
  notes: [33, 0]
each line runs to its end, rules before cards and durations last:
  rule: |
    when gems increases:
      add 1 to bank
      note 2
    when bank increases: note 1
  hero: "when gems increases: note 3"
  story: |
    this game: when gems increases: note 4
    create hero in board
    gain 1 gem
  notes: [1, 2, 3, 4]
as soon as runs again only after it has been false:
  rule: "as soon as gems >= 2: note gems"
  story: |
    repeat 3 times: gain 1 gem
    lose 3 gems
    gain 5 gems
  notes: [2, 5]
as soon as is tested at the start, and after the events of a line:
  rule: |
    as soon as bank is 0: note 1
    as soon as gems > 0: note 4
    when gems increases: note 3
  story: |
    note 2
    gain 1 gem
  notes: [1, 2, 3, 4]
as soon as starts afresh for a card that comes back:
  hero: "as soon as gems is 0: note 1"
  story: |
    create hero in board called it
    move it to hand
    note 0
    move it to board
  notes: [1, 0, 1]
as soon as sees a duration begin and end:
  rule: |
    as soon as toll > 7: note 1
    as soon as toll is 7: note 2
  main: |
    this main: increase toll by 1
    note 0
  story: do main
  notes: [2, 1, 0, 2]
the first time counts for each copy until the phase begins for anyone:
  hero: |
    the first time each turn:
      when bank increases: note bank
  turn: "repeat 2 times: add 1 to bank"
  story: |
    put [hero, hero] in board
    do turn
  notes: [1, 1, 3, 3]
the first time of a rule counts for each player:
  rule: |
    the first time each main:
      when gems increases: note seat of player
  main: "repeat 2 times: for each player: gain 1 gem"
  story: do main
  notes: [1, 2]
a move may come from any of several zones:
  rule: |
    when a unit enters discards from hand or deck: note power of unit
  story: |
    put [ant] in hand
    put [bear] in deck
    put [wolf] in market
    move hand with market with deck to discards
    note 10 + count of unit that entered discards from market or from deck this story
  notes: [1, 2, 12]
once each turn waits until it is taken, for each copy:
  hero: |
    once each turn:
      when gems increases by n:
        may: note n
        or else: note 9
  turn: |
    if seat of player is 1:
      gain 1 gem
      gain 2 gems
      gain 3 gems
      gain 4 gems
  story: |
    put [hero, hero] in board
    do turn
    do turn
  moves: [pass, "yes", pass, "yes", "yes", "yes"]
  notes: [9, 1, 9, 3, 1, 1]
two pieces that are swapped take each other's turn in the pile, and both have moved before any event:
  rule: "when a card enters hand: note power of top of market"
  story: |
    put [ant, bear, wolf] in market
    put [dragon] in discards
    move discards to hand
    swap top of hand with top of market
    swap bottom of market with top of market
    for each card in market: note power of card
  notes: [3, 5, 5, 2, 1]
a swapped piece takes the other's spot, and keeps what lies on it:
  story: |
    create ant in board at 2 called one
    create bear in bench at 7 called other
    create wolf in one
    swap one with other
    note spot of top of board
    note power of top of board
    note spot of one
    note size of one
  notes: [2, 2, 7, 1]
if either move of a swap is replaced, the other piece stays:
  rule: "when a card would enter hand from market: note 9"
  story: |
    put [ant] in hand
    put [bear] in market
    swap top of hand with top of market
    swap top of market with top of hand
    note power of top of hand
    note size of market
  notes: [9, 9, 1, 1]
a swap with nothing does nothing:
  story: |
    put [ant] in hand
    swap top of hand with top of market
    note size of hand
  notes: [1]
a card that is swapped into play holds, and one that is swapped out doesn't:
  hero: increase toll by 1
  story: |
    put [ant] in board
    put [hero] in hand
    repeat 2 times:
      swap top of hand with top of board
      note toll
  notes: [8, 7]
keywords act once, however often a replacement does the effect:
  rule: |
    instead of effect of unit:
      do effect of unit
      do effect of unit as usual
  story: |
    create dragon in board called it
    do effect of it
  notes: [40, 40, 41]
a piece that a list names twice has moved once:
  rule: "when a card enters hand: note power of card"
  story: |
    create bear in board called it
    repeat 2 times: destroy it
    move (each unit destroyed this game) to hand
  notes: [2]
