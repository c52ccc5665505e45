format: 1
game: market
players: 2
boards:
  island:
    map: |
      .^^
      ~~H
    legend: {".": [land], "^": [land, hills], H: [land, hilsl], "~": [sea]}
values:
  score: size of hills of island
phases:
  game: {effect: do nothing}
