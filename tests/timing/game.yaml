# The game that each story of this folder is added to. `note 3` leaves a mark, so that the order of things shows.
format: 1
game: demo
players: 2
kinds:
  unit:
    starts_in: nothing
    fields: {power: number, suit: [red, blue], cry: effect}
cards:
  ant: {kind: unit, power: 1, suit: blue}
  bear: {kind: unit, power: 2, suit: red}
  wolf: {kind: unit, power: 3, suit: blue, cry: note power of this}
  dragon: {kind: unit, power: 5, suit: red, keywords: [loud], effect: note 40}
  hero: {kind: unit, power: 4, suit: red}
keywords:
  loud: {effect: note 41}
zones:
  deck: {per: player, visible: nobody}
  hand: {per: player}
  board: {per: player, in_play: yes}
  bench: {per: player, in_play: yes}
  discards: {per: player}
  market: {}
counters:
  notes: {}
  coins: {per: player, max: 20}
  gems: {per: player}
  stock: {per: player, by: suit}
  wounds: {per: unit}
  bank: {}
  alarm: {type: truth}
values:
  rival: next of player
  toll: 7
procedures:
  note: {takes: {n: number}, effect: set notes to notes * 100 + n + 1}
  put: {takes: {what: list of design, where: zone}, phrase: "put {what} in {where}", effect: "for each one in what: create one in where"}
  hurt: {takes: {n: number, target: unit}, phrase: "deal {n} to {target}", effect: add n to wounds of target}
  destroy: {takes: {unit: unit}, effect: move unit to discards}
actions:
  play:
    during: main
    effect: |
      choose a card in hand
      pay power of card coins
      move card to board
      do effect of card
  nap: {during: main, effect: note 50}
phases:
  game: {effect: "as first player: do story"}
  story: {effect: do nothing}
  turn: {per: player, effect: do nothing}
  main: {effect: do nothing}
