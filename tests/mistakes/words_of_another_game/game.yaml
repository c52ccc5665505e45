format: 1
game: demo
kinds:
  mill: {is: tile}
  order: {}
zones:
  valley: {per: player, holds: mill}
  hand: {per: player, holds: order}
counters:
  stock: {per: player, by: good}
  good: {type: [flour, timber]}
phases:
  game: {effect: do turn}
  turn:
    per: player
    effect: |
      gain 1 flour
      gain 1 stock(timber) for each mill in town
