# A pack that uses every part of the format.
format: 1
game: orchard
name: Orchard
players: 2-4
languages: [en, fr]
source: assumed

kinds:
  crop:
    starts_in: deck
    back: seed
    fields:
      season: [spring, summer]
      price: {type: number, min: 0, max: 9, source: rulebook}
      needs: {type: number, by: [water, sun], default: 0}
      rival: {type: crop, optional: yes}
      tags: {type: list of season, optional: yes}
      ripe: {type: condition, default: yes}
  tree:
    is: crop
    fields:
      price: {default: 5}
  plot: {is: tile}
  field:
    is: board
    legend: {".": [soil], "~": [pond]}

cards:
  bean: {kind: crop, season: spring, price: 1, count: 3, needs: {water: 2}, text: Gain 1 coin., effect: gain 1 coin}
  pear:
    kind: tree
    season: summer
    rival: bean
    tags: [spring, summer]
    keywords: [hardy 2, early]
    ripe: price of this > 2
    sources: {season: rulebook}
tiles:
  corner:
    kind: plot
    shape: |
      ...
      .X.
      .XX
boards:
  home:
    kind: field
    map: |
      .~_
      ..r
    legend: {r: [soil, rock]}

zones:
  deck: {visible: nobody, holds: crop}
  hand: {per: player, visible: owner}
  garden: {per: player, board: home, in_play: yes}
counters:
  coins: {per: player, start: 3}
  debt: {min: none}
  stock: {by: season, start: 2}
  dug: {type: region, on: home, start: a1 b2}
options:
  length: {type: [short, long], default: long}
  rounds: {default: 3, min: 1, max: 9}

keywords:
  hardy: {takes: {n: number}, text: "Survives {n} frosts."}
  early: {text: Ripens first.}
values:
  bonus: 2
  standing: [coins, bonus]
phases:
  game:
    effect: |
      repeat rounds times:
        for each player: gain bonus coins
words:
  pond: {name: duck pond, color: blue}
