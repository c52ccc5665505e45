# A small game with one of everything, to which random code is added.
format: 1
game: arena
players: 2-3
options:
  pace: {default: 2}
  weather: {type: [sun, rain], default: sun}
kinds:
  unit:
    starts_in: deck
    fields:
      power: number
      hue: [red, blue]
      tough: {type: truth, default: no}
      needs: {type: number, by: hue, default: 0}
      worth: {type: formula, optional: yes}
      upgrade: {type: unit, optional: yes}
  hero: {is: unit}
  plot: {is: tile}
  gem: {is: token}
cards:
  scout: {kind: unit, power: 1, hue: red, count: 6, needs: {red: 1}, upgrade: queen}
  queen: {kind: hero, power: 5, hue: blue, count: 4, tough: yes, worth: size of hand, keywords: [shield 2]}
tiles:
  hut: {kind: plot, shape: X}
  hall: {kind: plot, shape: X./XX}
tokens:
  ruby: {kind: gem}
boards:
  island:
    map: |
      ..~
      ...
    legend: {".": [land], "~": [sea]}
zones:
  deck: {visible: nobody, holds: unit}
  pile: {}
  hand: {per: player, visible: owner, holds: unit}
  camp: {per: player, in_play: yes, capacity: 20}
  estate: {per: player, board: island, holds: plot}
counters:
  coins: {per: player, start: 3}
  mood: {min: none}
  stock: {per: player, by: hue, start: 1, max: 12}
  wounds: {per: unit, max: 5}
  claims: {per: player, type: region, on: island}
  leader: {type: player}
  alarm: {type: truth}
  fashion: {type: hue, start: red}
  favourite: {type: unit}
keywords:
  shield: {takes: {n: number}, effect: increase score by n}
values:
  score: coins + mood
  cost: {takes: {unit: unit}, is: power of unit + pace}
  ready: {takes: {unit: unit}, is: wounds of unit < 2}
  ground: land of island
  guests: "[scout, queen]"
procedures:
  draw: {takes: {n: number}, phrase: "draw {n} card(s)", effect: "move top(n, deck) to hand"}
  hurt: {takes: {unit: unit}, phrase: "hurt {unit}", effect: add 1 to wounds of unit}
phases:
  game:
    effect: |
      shuffle deck
      for each player:
        draw 2 cards
        move top of deck to camp
        create hut in estate at "a1"
      repeat 12 times: do turn
  turn: {per: player, effect: take an action or else do nothing}
  rest: {effect: add 1 to mood}
actions:
  play:
    during: turn
    effect: |
      choose a unit in hand
      move unit to camp
      do effect of unit
      draw 1 card
rules:
  no_heroes: {effect: forbid play if unit is a hero and coins < 1}
