format: 1
game: aviary
name: Aviary
players: 2-4
minutes: 40
credits: An example made for Rulewright, in the manner of Elizabeth Hargrave's Wingspan. We are not affiliated with her.
text: Draw birds to the forest, grassland and wetland of your reserve. Each makes its row's action stronger.

kinds:
  bird:
    starts_in: deck
    color: "#2c7a7b"
    text: Its effect happens when you play it, and its power when you use its row.
    fields:
      points: {type: number, default: 2, name: point}
      habitats: {type: list of habitat, default: [forest, grassland, wetland]}
      nest: {type: [bowl, cavity, ground, platform, star], default: bowl}
      egg_limit: {type: number, default: 3}
      wingspan: {type: number, default: 40}
      price: {type: number, by: food, default: 0}
      power: {type: effect, name: when activated}
      between_turns: {type: effect, name: when woken}
      round_end: {type: effect, name: round end}
      game_end: {type: effect, name: game end}
  die: {is: token, plural: dice}

tokens:
  food_die: {kind: die, count: 5, starts_in: feeder}

zones:
  deck: {visible: nobody}
  tray: {capacity: 3, ordered: no}
  discards: {name: discard pile}
  feeder: {ordered: no}
  spent: {name: dice outside the feeder, ordered: no}
  hand: {per: player, visible: owner}
  reserve: {per: player, in_play: yes}

counters:
  food: {type: [worm, seed, fish, fruit, rodent], per: die, start: seed}
  stock: {name: food, plural: food, per: player, by: food, start: 1}
  habitat: {type: [forest, grassland, wetland], per: bird}
  eggs: {name: egg, per: bird}
  cached: {name: cached food, plural: cached food, per: bird}
  awake: {type: truth, per: bird}

values:
  rounds: 4
  turns: {is: 5, name: turns in a round}
  flock:
    takes: {row: habitat}
    is: count of birds in reserve where habitat of bird is row
    phrase: the number of birds in your {row}
  egg_cost: {takes: {row: habitat}, is: (flock(row) + 1) / 2, name: egg cost}
  food_cost: {takes: {bird: bird, food: food}, is: "price(bird, food)", name: food cost}
  score:
    text: Add up your birds' points, and 1 for each egg, cached food and tucked card.
    is: sum of points of bird + eggs of bird + cached of bird + size of bird for each bird in reserve

phases:
  game:
    text: Shuffle the birds, fill the tray, roll the dice into the feeder, and draw 4 cards each. Play {rounds} rounds.
    effect: |
      shuffle deck
      refill the tray
      reroll the feeder
      for each player: draw 4 cards
      repeat rounds times: do round
      do parting
  round:
    text: Everyone takes {turns} turns. Then the round ends, and the tray is reset.
    effect: |
      repeat turns times: do turn
      do ending
      reset the tray
  turn:
    per: player
    text: Take one action. Then refill the tray.
    effect: |
      take an action
      refill the tray
  ending:
    name: End of the round
    per: player
    effect: "for each bird in reserve: do round_end of bird"
  parting:
    name: End of the game
    per: player
    effect: "for each bird in reserve: do game_end of bird"

actions:
  play:
    name: Play a bird
    text: Pay its food, and put it in one of its habitats. A row holds 5 birds, which cost 0, 1, 1, 2 and 2 eggs.
    during: turn
    effect: |
      choose a bird in hand
      choose a row in habitats of bird
      require flock(row) < 5
      require (sum of eggs of layer for each layer in reserve) >= egg_cost(row)
      pay food_cost(bird, worm) stock(worm) and food_cost(bird, seed) stock(seed) and food_cost(bird, fish) stock(fish)
      pay food_cost(bird, fruit) stock(fruit) and food_cost(bird, rodent) stock(rodent)
      reveal bird
      spend egg_cost(row) eggs
      set habitat of bird to row
      move bird to reserve
      do effect of bird
  forage:
    name: Gain food
    text: Take a die, and another for every two birds in your forest. Then activate that row.
    during: turn
    effect: |
      repeat 1 + flock(forest) / 2 times: take a die
      activate forest
  breed:
    name: Lay eggs
    text: Lay 2 eggs, and another for every two birds in your grassland. Then activate that row.
    during: turn
    effect: |
      lay 2 + flock(grassland) / 2 eggs
      activate grassland
  scout:
    name: Draw birds
    text: Take a bird from the tray or the deck, and another for every two birds in your wetland. Then activate that row.
    during: turn
    effect: |
      repeat 1 + flock(wetland) / 2 times:
        may choose a bird in tray: move bird to hand
        or else: draw 1 card
      activate wetland

procedures:
  activate:
    text: You may use the power of each bird in the row, oldest first.
    takes: {row: habitat}
    phrase: activate {row}
    effect: "for each power bird in reserve where habitat of bird is row: may do power of bird"
  wake:
    text: A bird can be woken once between your turns.
    takes: {bird: bird}
    phrase: wake {bird}
    effect: |
      if bird is not awake and not during your turn:
        set awake of bird to yes
        do between_turns of bird
  draw:
    takes: {n: number}
    phrase: draw {n} card(s)
    fills: hand
    effect: move top (n) of deck to hand
  discard:
    takes: {card: bird}
    phrase: discard {card}
    effect: move card to discards
  tuck:
    takes: {card: bird, host: bird}
    phrase: tuck {card} behind {host}
    effect: move card to host
  lay_on:
    takes: {bird: bird}
    phrase: put an egg on {bird}
    effect: "if eggs of bird < egg_limit of bird: add 1 to eggs of bird"
  lay:
    takes: {n: number}
    phrase: lay {n} egg(s)
    effect: |
      repeat n times:
        choose a bird in reserve where eggs of bird < egg_limit of bird: put an egg on bird
  spend:
    takes: {n: number}
    phrase: spend {n} egg(s)
    effect: |
      repeat n times:
        choose a bird in reserve where eggs of bird > 0: subtract 1 from eggs of bird
  roll:
    takes: {die: die}
    phrase: roll {die}
    effect: "choose a food at random: set food of die to food"
  reroll:
    phrase: reroll the feeder
    effect: |
      move spent to feeder
      roll feeder
  collect:
    text: Gain the food that the die shows, and put it outside the feeder.
    takes: {die: die}
    phrase: collect {die}
    effect: |
      move die to spent
      gain 1 stock(food of die)
  take_die:
    phrase: take a die
    effect: |
      if feeder is empty: reroll the feeder
      choose a die in feeder: collect die
  refill:
    phrase: refill the tray
    effect: move top (room of tray) of deck to tray
  reset:
    phrase: reset the tray
    effect: |
      move tray to discards
      refill the tray

rules:
  reshuffling: {effect: refill deck from discards}
  roosting:
    text: Your birds go back to sleep as your turn begins.
    effect: |
      before turn:
        for each awake bird in reserve: set awake of bird to no
  no_rebates:
    text: No cost falls below nothing.
    effect: limit egg_cost(row) to at least 0
