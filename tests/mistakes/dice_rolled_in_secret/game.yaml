format: 1
game: demo
players: 2
dice:
  die: {count: 5, faces: 1-6, starts_in: cup}
zones:
  cup: {per: player, visible: owner}
values:
  score: sum of face of die for each die in cup
phases:
  game:
    effect: "for each player: roll cup"
