# The course of a game: set-up, weeks, paydays and the final score.
source: {status: rulebook, ref: Greenovation rulebook}

values:
  coins_in_box: {is: copies of coin_token, name: coins in the box}
  starting_coins: {is: 6, name: starting coins}
  weeks: {is: 16, name: number of weeks}
  weeks_per_payday: {is: 4, name: weeks between paydays}
  income: {is: 6, name: income}
  full_bill: {is: 2, name: full bill}
  saving: {is: 1, name: saving for each card}
  coins_per_point: {is: 3, name: coins for each point}
  works:
    name: cards in a category
    takes: {category: category}
    is: count of resources in board where category of resource is category
    phrase: the number of {category} cards on your board
  bill:
    name: bill
    takes: {category: category}
    is: max(0, full_bill - saving * works of category)
    phrase: your {category} bill
  score:
    name: final score
    text: >-
      Score a point for every {coins_per_point} coins. Add the performance of the cards on your board, and take away
      their grey energy. The highest score wins.
    is: coins / coins_per_point + (sum of performance of resource - grey_energy of resource for each resource in board)

phases:
  game:
    name: The game
    text: The game lasts {weeks} weeks, with a payday after every {weeks_per_payday}.
    effect: |
      do setup
      repeat weeks times:
        do week
        if week mod weeks_per_payday is 0: do payday
  setup:
    name: Set-up
    text: >-
      Each player takes {starting_coins} coins and a board; any space in front of them will do for one. Shuffle the
      Resource cards alone and deal {hand_size} to each player. Then shuffle the rest together with all the Special
      cards to make the draw pile.
    effect: |
      shuffle deck
      for each player:
        gain starting_coins coins
        move top (hand_size) of deck to hand
      move aside to deck
      shuffle deck
  week:
    name: A week
    text: Everyone takes a turn, going clockwise from the youngest player.
    effect: |
      add 1 to week
      do turn
  payday:
    name: Payday
    per: player
    text: >-
      First receive {income} coins. Then pay a bill for each of water, heat and electricity. A bill is {full_bill}
      coins, less {saving} for each card of that category on your board.
    effect: |
      gain income coins
      for each category: lose bill of category coins

rules:
  youngest_first:
    name: Seats
    text: The youngest player takes the first seat.
    about: setup
    source: ruling
  endless_bank:
    name: The bank
    text: The box has {coins_in_box} coins, but the bank never runs out. Use anything to stand for more.
    about: setup
    source: {status: ruling, note: The rulebook counts the coins without saying that they are a limit.}
  no_refunds:
    name: No refunds
    text: However many cards you have in a category, its bill never pays you.
    effect: limit bill of category to at least 0
    about: payday
    source: {status: ruling, note: The rulebook's table of bills stops at two cards.}
  no_debts:
    name: No debts
    text: If you owe more than you have, pay what you have.
    about: payday
    source: ruling
  leftovers_and_ties:
    name: Leftover coins and ties
    text: Coins short of the next point score nothing. Tied players share the win.
    about: game
    source: ruling
