format: 1
game: demo
counters:
  coins: {per: player}
phases:
  game: {effect: do turn}
  turn: {per: player, effect: "if coins of anyone > 3: gain 1 coin"}
