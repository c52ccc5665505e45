format: 1
game: greenovation
name: Greenovation
players: 2-6
minutes: 45-60
credits: >-
  After the educational card game Greenovation, whose rulebook names no author. Rulewright is not affiliated with
  its makers. The figures on the cards are our stand-ins, not theirs.
languages: [en, fr]
text: >-
  You have {weeks} weeks to renovate your home. Works in water, heat and electricity cut your bills and earn points
  for their performance, but the grey energy that went into making them counts against you.
source: {status: rulebook, ref: Greenovation rulebook}
sources:
  players: {status: ruling, note: The rulebook gives only the most players. We take two as the fewest.}

kinds:
  resource:
    name: Resource card
    text: A piece of renovation work. You pay its price to put it on your board, where it lowers a bill and scores.
    color: "#3f7d4e"
    icon: house
    starts_in: deck
    fields:
      category: [water, heat, electricity]
      type: word
      level: {type: number, min: 1, max: 2, text: Whether a card is groundwork or builds on groundwork of its category.}
      price: {type: number, min: 0, icon: coin}
      performance: {type: number, min: 0, icon: leaf, text: How much a piece of work saves. It adds to your score.}
      grey_energy:
        type: number
        min: 0
        name: grey energy
        icon: factory
        text: The energy that it takes to make, carry and dispose of the materials. It comes off your score.
  special:
    name: Special card
    text: A Chance, Action or Event card.
    starts_in: aside
  chance:
    is: special
    name: Chance card
    text: A stroke of luck for whoever plays it. It stays face up in front of them.
    color: "#6cc9b4"
    icon: star
  action:
    is: special
    name: Action card
    text: A setback that you send to an opponent. It stays face up in front of them, and its “you” means them.
    color: "#8d54ab"
    icon: sword
  event:
    is: special
    name: Event card
    text: It happens as soon as it is drawn, and its “you” means each player.
    color: "#272e3b"
    icon: cloud

words:
  water: {color: "#2b7bba", icon: drop}
  heat: {color: "#c8452d", icon: flame}
  electricity: {color: "#d9a406", icon: bolt}

tokens:
  # Only for printing. In play, coins are a counter.
  coin_token: {name: coin, count: 80, icon: coin, color: "#a87400"}

zones:
  deck: {name: draw pile, visible: nobody}
  discards:
    name: discard pile
    text: Discarded and replaced cards, face up.
    holds: [resource, chance, action]
    source: {status: ruling, note: The rulebook gives the discards a pile without saying which way up it lies.}
  aside: {name: pile set aside, holds: [special]}
  hand: {per: player, visible: owner, holds: [resource, chance, action]}
  board: {per: player, holds: [resource], in_play: yes, text: "Your home, where your Resource cards lie face up."}
  played: {name: Special cards in play, per: player, holds: [chance, action], in_play: yes}

counters:
  coins: {name: coin, plural: coins, per: player, icon: coin}
  week: {name: week}
  holidays:
    name: turn to miss
    plural: turns to miss
    per: player
    source: {status: assumed, note: The rulebook doesn't say what a holiday does.}
  sender: {type: player, shown: no, text: The player who played the Action card.}

checks:
  resource_cards:
    that: (sum of copies of resource for each resource in designs) is 64
    text: The box has 64 Resource cards.
  special_cards:
    that: (sum of copies of special for each special in designs) is 23
    text: The box has 23 Special cards.
  chance_cards:
    that: (sum of copies of chance for each chance in designs) is 10
    text: The box has 10 Chance cards.
  action_cards:
    that: (sum of copies of action for each action in designs) is 10
    text: The box has 10 Action cards.
  event_cards:
    that: (sum of copies of event for each event in designs) is 3
    text: The box has 3 Event cards.
  coins_to_start:
    that: coins_in_box is 80 and starting_coins * 6 <= coins_in_box
    text: The box has 80 coins, enough to start 6 players.
  paydays:
    that: weeks is 4 * weeks_per_payday
    text: There are 4 paydays, and the last one ends the game.
  twin_boilers:
    that: |
      category of gas_condensing_boiler is category of pellet_condensing_boiler
        and level of gas_condensing_boiler is level of pellet_condensing_boiler
        and type of gas_condensing_boiler is type of pellet_condensing_boiler
    text: The gas and the pellet condensing boilers have the same category, level and type.
