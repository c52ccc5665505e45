format: 1
game: company
players: 3
kinds:
  card: {fields: {colour: [red, blue], rank: number}}
cards:
  ant: {colour: red, rank: 1, count: 2, starts_in: deck}
  bee: {colour: blue, rank: 1, count: 2, starts_in: deck}
  cat: {colour: red, rank: 2, count: 2, starts_in: deck}
  dog: {colour: blue, rank: 2, count: 2, starts_in: deck}
  elk: {colour: red, rank: 3, count: 2, starts_in: deck}
zones:
  deck: {visible: nobody}
  market: {}
  hand: {per: player, visible: owner}
  rack: {per: player, visible: others}
  board: {per: player}
counters:
  coins: {per: player, min: none}
  code: {per: player, visible: owner, max: 9}
  notes: {}
values:
  score: coins
procedures:
  note:
    takes: {n: number}
    phrase: note {n}
    effect: set notes to notes * 100 + n + 1
  put:
    takes: {faces: list of card design, place: zone}
    phrase: put {faces} in {place}
    effect: "for each face in faces: create face in place"
phases:
  game: {effect: do nothing}
  round: {effect: do turn}
  turn: {per: player, effect: note seat of player}
actions:
  work: {during: turn, effect: gain 1 coin}
