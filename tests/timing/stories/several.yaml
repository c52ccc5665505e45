a number asks for that many, or all that there are:
  story: |
    put [ant, bear, bear] in hand
    let n be 2
    choose n cards in hand
    for each card in those: note power of card
    for each card in the rest: note 10 + power of card
    choose 5 units in hand
    note that many
  moves: [[ant, bear], bear, [ant, bear], ant, ant, [bear], bear, bear]
  notes: [2, 1, 12, 3]
pass comes once there are enough, and the most ends it:
  story: |
    put [ant, bear, wolf] in hand
    choose up to 2 cards in hand: note size of cards
    choose at least 1 card in hand: note that many
    choose any number of cards in hand: note 9
    note that many
  moves: [[ant, bear, wolf, pass], ant, bear, [ant, bear, wolf], ant, [bear, wolf, pass], pass, pass]
  notes: [2, 1, 0]
all but leaves that many:
  story: |
    put [ant, bear, wolf] in hand
    choose all but 5 cards in hand: note 9
    choose all but 1 cards in hand
    note sum of power of card for each card in the rest
  moves: [ant, wolf]
  notes: [2]
chance asks nobody:
  story: |
    put [ant, bear, wolf] in hand
    choose 2 cards in hand at random
    move those to discards
    note size of hand
  notes: [1]
different keeps two alike from being chosen:
  story: |
    put [ant, bear, bear] in hand
    choose 3 different cards in hand: note that many
  moves: [bear, [ant], ant]
  notes: [2]
at least ends as soon as the total is met:
  story: |
    put [ant, bear, wolf] in hand
    choose cards in hand totalling at least 4 power: note that many
  moves: [[ant, bear, wolf], wolf, [ant, bear], ant]
  notes: [2]
exactly offers only what can still meet it:
  story: |
    put [ant, bear, wolf, dragon] in hand
    choose cards in hand totalling exactly 7 power: note that many
  moves: [[bear, dragon], bear, [dragon], dragon]
  notes: [2]
at most can stop at any time:
  story: |
    put [ant, bear, wolf, dragon] in hand
    choose cards in hand totalling at most 4 power: note that many
  moves: [[ant, bear, wolf, pass], wolf, [ant, pass], ant]
  notes: [2]
with or else or may it is a cost:
  story: |
    put [ant] in hand
    choose 2 cards in hand: note 1
    or else: note 2
    may choose 2 cards in hand: note 3
    put [bear] in hand
    may choose 2 cards in hand
    if you do: note 4
  moves: [[pass], pass, [ant, bear, pass], ant, [bear], bear]
  notes: [2, 4]
at the top of an alternative it is a cost:
  story: |
    put [ant] in hand
    choose one:
      many:
        choose 2 cards in hand
        note 2
      few:
        choose 1 card in hand
        note 1
    or else: note 0
  moves: [[few], few, ant]
  notes: [1]
an order goes from first to last, and the last isn't asked for:
  story: |
    put [ant, bear, wolf] in hand
    for each card in hand in any order: note power of card
    move hand to market in any order
    for each card in market: note power of card
  moves: [wolf, [ant, bear], ant, bear, wolf]
  notes: [3, 1, 2, 2, 3, 1]
choose two carries out each before it asks again:
  story: |
    choose two:
      earn: gain 1 coin
      spend:
        pay 1 coin
        note 1
      idle: note 2
  moves: [[earn, idle], earn, [spend, idle], spend]
  notes: [1]
a procedure takes several in turn:
  rule: "after hurt: note n"
  story: |
    put [ant, bear] in board
    let units be each unit in board
    deal 1 + (sum of wounds of unit for each unit in board) to units
  notes: [1, 1]
the rest shrinks as pieces are chosen or moved:
  story: |
    put [dragon, wolf, bear, ant] in deck
    reveal top 9 of deck
    note that many
    move each red card in those to hand
    choose a card in the rest: note power of card
    for each card in the rest: note power of card
    note size of those
  moves: [[ant, wolf], ant]
  notes: [4, 1, 3, 4]
an empty pile does nothing:
  story: |
    move first ant in market to hand
    if you do: note 1
    else: note 2
    put [ant] in market
    remove first ant in market
    if you do: note 3
    reveal top of market
    note that many
  notes: [2, 3, 0]
that many is what was really lost:
  story: |
    gain 2 coins
    lose 5 coins
    note that many
  notes: [2]
reveal until stops at those that fit:
  story: |
    put [ant, dragon, wolf, bear, ant] in deck
    reveal cards from deck until 2 red units
    for each card in those: note power of card
    for each card in the rest: note 10 + power of card
    note size of deck
    reveal cards from deck until a hero
    note size of the rest
  notes: [2, 5, 11, 13, 5, 5]
reveal up to may stop before each:
  story: |
    put [wolf, bear, ant] in deck
    reveal up to 5 cards from deck
    for each card in those: note power of card
  moves: [[yes, pass], yes, yes, pass]
  notes: [1, 2]
a refill goes under a short deck, without an event:
  rule: |
    refill deck from discards
    when a card leaves discards: note 99
  story: |
    put [wolf, ant] in deck
    put [bear, bear] in discards
    move top of deck to hand
    note size of discards
    move top 2 of deck to hand
    for each card in hand: note power of card
    note size of deck
  notes: [2, 1, 3, 2, 1]
revealing refills as it goes:
  rule: refill deck from discards
  story: |
    put [ant] in deck
    put [bear] in discards
    reveal cards from deck until a bear
    note that many
  notes: [1]
leave the loop leaves the innermost:
  story: |
    repeat 2 times:
      for each n from 1 to 5:
        if n is 3: leave the loop
        note n
      note 0
  notes: [1, 2, 0, 1, 2, 0]
counting with ties, differences and sets:
  story: |
    put [ant, ant, bear, bear, wolf, wolf, ant] in hand
    note count of different cards in hand
    note count of cards in hand with different suit
    note count of cards in hand with the highest power
    note count of cards in hand with the lowest power
    note sets(hand, [ant, ant, bear])
    note sets(hand, [red, blue])
  notes: [3, 2, 2, 3, 1, 2]
in a piece selects what lies on those:
  story: |
    for each host in [ant, wolf]:
      create host in board called made
      put [bear] in made
    note count of bear in a unit in board where power of unit > 2
  notes: [1]
the bottom of a deck is its other end, and refills too:
  rule: refill deck from discards
  story: |
    put [wolf] in discards
    note power of bottom of deck
    put [ant, bear] in deck
    for each card in bottom 2 of deck: note power of card
    note size of bottom (2 + 3) of deck
    move bottom of hand to deck
    note size of bottom(-1, deck)
  notes: [3, 3, 1, 3, 0]
how many from the top may be worked out:
  story: |
    put [ant, bear, wolf] in deck of rival
    let n be 1
    for each card in top (n + 1) of deck of rival: note power of card
  notes: [3, 2]
a refill comes for an amount that is counted:
  rule: refill deck from discards
  story: |
    put [bear, dragon, ant] in hand
    put [wolf, wolf, wolf] in discards
    move top (count of unit in hand where power of unit > 1) of deck to board
    note size of board
    move deck with board to discards
    move top (count of unit that entered board this story) of deck to market
    note size of market
  notes: [2, 2]
play is your own zones, and anyone is every player:
  story: |
    put [ant] in board
    put [bear] in bench
    put [dragon] in hand
    as rival: put [wolf, wolf] in board
    note sum of power of unit for each unit in play
    note sum of power of unit for each unit in play of rival
    note sum of power of unit for each unit in play of anyone
    note sum of power of unit for each unit in board of anyone
  notes: [3, 6, 9, 7]
kinds counts each kind that some piece is, but not one that only joins others:
  also:
    kinds:
      unit: {starts_in: nothing, fields: {power: number, suit: [red, blue], cry: effect}}
      flier: {is: unit}
      relic: {starts_in: nothing}
      golem: {is: [unit, relic]}
    cards:
      bat: {kind: flier, power: 1, suit: red}
      statue: {kind: golem, power: 1, suit: red}
  story: |
    note kinds of hand
    put [ant, bear] in hand
    note kinds of hand
    note kinds of bat
    note kinds of statue
    put [bat, statue] in hand
    note kinds of hand
    note kinds of top of deck
  notes: [0, 1, 2, 2, 3, 0]
a procedure that fills a zone gives the pieces that are new there:
  also:
    procedures:
      fetch: {takes: {n: number}, fills: hand, effect: move top (n) of market to hand}
  story: |
    put [dragon] in hand
    put [ant, bear] in market
    fetch 3
    note that many
    for each unit in those: note power of unit
    as rival:
      fetch 1
      note that many
  notes: [2, 2, 1, 0]
a shared zone in play is nobody's own, but it is in play of anyone:
  also:
    zones:
      field: {in_play: yes}
  story: |
    put [ant] in board
    put [bear] in field
    note sum of power of unit for each unit in play
    note sum of power of unit for each unit in play of anyone
  notes: [1, 3]
a pack's own play keeps its meaning:
  also:
    counters:
      mood: {type: [play, work], start: work}
    values:
      usual: play
  story: |
    set mood to usual
    for each one in [play, work] where one is mood: note position(one, [work, play])
  notes: [2]
