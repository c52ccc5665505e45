# A small game with one of everything, to which random rules are added.
format: 1
game: sandbox
players: 2-4
options:
  pace: {type: number, default: 2}
kinds:
  unit:
    starts_in: deck
    fields:
      power: number
      hue: [red, green, blue]
      tough: {type: truth, default: no}
      needs: {type: number, by: hue, default: 0}
      worth: {type: formula, optional: yes}
  hero: {is: unit}
  plot: {is: tile}
  gem: {is: token}
cards:
  scout: {kind: unit, power: 1, hue: red, count: 5, needs: {red: 1}}
  guard: {kind: unit, power: 2, hue: blue, count: 4, tough: yes, worth: coins + power of this}
  witch: {kind: unit, power: -1, hue: green, count: 3, needs: {green: 2, blue: 1}, keywords: [loot 2]}
  queen: {kind: hero, power: 5, hue: red, count: 2, worth: size of hand}
  giant: {kind: hero, power: 7, hue: green, count: 2, tough: yes}
keywords:
  loot: {takes: {n: number}, effect: gain n coins}
tiles:
  hut: {kind: plot, shape: X}
  barn: {kind: plot, shape: XX}
  hall: {kind: plot, shape: "X.\nXX"}
tokens:
  ruby: {kind: gem}
boards:
  island:
    map: "..~~\n.^.~\n^..."
    legend: {".": [land], "^": [land, hills], "~": [sea]}
zones:
  deck: {visible: nobody, holds: unit}
  pile: {holds: unit}
  hand: {per: player, visible: owner, holds: unit}
  camp: {per: player, in_play: yes, holds: unit}
  estate: {per: player, board: island, holds: plot}
counters:
  coins: {per: player, start: 3, max: 30}
  mood: {min: -9, max: 9}
  tally: {min: none}
  stock: {per: player, by: hue, start: 1, max: 12}
  wounds: {per: unit, max: 5}
  claims: {per: player, type: region, on: island}
  leader: {type: player}
  alarm: {type: truth}
  fashion: {type: hue, start: red}
values:
  score: coins + mood
phases:
  deal:
    effect: |
      shuffle deck
      move top 2 of deck to pile
      for each player:
        move top 2 of deck to hand
        move top of deck to camp
        choose a roll from 0 to 9 at random
        gain roll coins
        choose a site in placements(shape of hall, land of island) at random:
          create hall in estate at site
        choose a cell in cells of island at random:
          add around(cell, 1) within land of island to claims
