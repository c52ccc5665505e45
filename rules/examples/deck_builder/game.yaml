format: 1
game: deck_builder
name: Skyport
players: 2-4
minutes: 30
credits: An example made for Rulewright, in the genre that Donald X. Vaccarino's Dominion began. We are not affiliated with him.
text: >-
  Build a port for airships. Everyone starts with the same small deck, and buys crew, cargo and buildings to add to it.
  The most prestige wins.

kinds:
  card:
    starts_in: market
    fields: {cost: {type: number, min: 0, icon: coin}}
  cargo: {name: cargo card, icon: bag, color: "#b7791f", text: It is sold for you when you start buying.}
  building:
    icon: building
    color: "#2f855a"
    text: It does nothing in your hand, but scores at the end.
    fields: {prestige: {type: number, icon: star}}
  crew: {name: crew card, icon: person, color: "#2b6cb0", text: Playing it takes an order.}
  guard:
    is: crew
    icon: shield
    color: "#6b46c1"
    text: Crew that you may also show from your hand when you are attacked, to use its reaction.
    fields: {reaction: effect}

zones:
  market: {ordered: no}
  deck: {per: player, visible: nobody}
  hand: {per: player, visible: owner}
  table: {per: player, in_play: yes}
  berth: {per: player, in_play: yes, capacity: 3}
  discards: {name: discard pile, per: player}
  lookout: {per: player, visible: owner}
  shown: {name: revealed cards}

counters:
  round: {}
  orders: {name: order, per: player, icon: flag}
  buys: {name: buy, per: player, icon: shop}
  coins: {name: coin, per: player, icon: coin}
  safe: {name: safe from the attack, type: truth, per: player, shown: no}

options:
  only_held_cargo_sells:
    {name: cargo that has left the hand isn't sold, default: yes, in_older_saves: no, shown: no}

values:
  hand_size: {is: 5, name: hand size}
  last_round: {is: 20, name: last round}
  damage: {name: damage that you take, takes: {n: number}, is: n}
  score:
    text: Add up the prestige of all the buildings that you own.
    is: sum of prestige of building for each building in pieces where holder of building is player

phases:
  game:
    text: >-
      Shuffle your starting deck and draw {hand_size} cards. Take turns until the end of the round in which the last
      Sky tower is bought, or of round {last_round}.
    effect: |
      for each player:
        shuffle deck
        draw hand_size cards
      while round < last_round and market holds sky_tower:
        add 1 to round
        do turn
  turn:
    per: player
    text: Bring your docked cards back to your table, and take an order and a buy. Then work, buy and clean up.
    effect: |
      move berth to table
      gain 1 order
      gain 1 buy
      do working
      do buying
      do cleanup
  working:
    text: Play crew for as long as you like and have orders.
    effect: |
      while orders > 0: may take an action or else stop
  buying:
    text: Play all the cargo in your hand. Then buy cards for as long as you like and have buys.
    effect: |
      for each cargo in hand:
        # One cargo card may have scrapped another.
        if cargo is in hand or not only_held_cargo_sells:
          move cargo to table
          do effect of cargo
      while buys > 0: may take an action or else stop
  cleanup:
    name: Cleaning up
    text: Discard your table and your hand, and draw {hand_size} cards. Unused orders, buys and coins are lost.
    effect: |
      move table to discards
      move hand to discards
      set orders to 0
      set buys to 0
      set coins to 0
      draw hand_size cards

actions:
  play:
    name: Play crew
    text: Spend an order, put the card on your table, and do what it says.
    during: working
    effect: |
      choose a crew in hand
      pay 1 order
      move crew to table
      do effect of crew
  buy:
    name: Buy a card
    text: Spend a buy and the card's cost, and take it from the market to your discard pile.
    during: buying
    effect: |
      choose a card in market
      pay 1 buy and cost of card coins
      move card to discards

procedures:
  deal:
    text: Whenever you need a card from an empty deck, first shuffle your discard pile to make a new one.
    name: Reshuffling
    takes: {n: number, place: zone}
    phrase: deal {n} card(s) to {place}
    effect: |
      repeat n times:
        if deck is empty:
          move discards to deck
          shuffle deck
        if deck is not empty: move top of deck to place
  draw:
    takes: {n: number}
    phrase: draw {n} card(s)
    fills: hand
    effect: deal n cards to hand
  rearrange:
    takes: {n: number}
    phrase: look at your top {n} cards and put them back in any order
    effect: |
      deal n cards to lookout
      while lookout is not empty:
        choose a card in lookout: move card to deck
  dig:
    phrase: reveal cards until you find cargo
    name: Revealing cards
    text: Take the cargo that you find into your hand, and discard the other revealed cards.
    effect: |
      while (no cargo in shown) and size of deck + size of discards > 0: deal 1 card to shown
      move each cargo in shown to hand
      move shown to discards
  attack:
    name: Attacks
    text: Each opponent in turn may show a guard and use its reaction. Then they discard a card for each damage.
    takes: {n: number}
    phrase: attack for {n} damage
    effect: |
      for each opponent:
        as opponent:
          set safe to no
          may choose a guard in hand:
            reveal guard
            do reaction of guard
          if not safe:
            repeat damage of n times:
              choose a card in hand: move card to discards
  scrap:
    name: Scrapping
    text: A scrapped card leaves the game.
    takes: {card: card}
    phrase: scrap {card}
    effect: remove card
  parry:
    phrase: ignore the attack
    effect: set safe to yes

keywords:
  dock:
    icon: anchor
    text: This stays in play until the end of your next turn, if your berth has room.
    effect: |
      if room of berth > 0: move this to berth

rules:
  no_rebates:
    text: No cost falls below nothing.
    effect: limit cost of card to at least 0
    about: buying
