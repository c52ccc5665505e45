format: 1
game: demo
zones:
  deck: {}
  hand: {per: player}
procedures:
  deal:
    takes: {who: player}
    phrase: deal to {who}
    fills: hand
    effect: move top of deck to hand of who
phases:
  game: {effect: "for each player: deal to next of player"}
