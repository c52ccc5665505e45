format: 1
game: demo
countres:
  coins: {per: player}
cards:
  gift: {effect: gain 1 coin}
