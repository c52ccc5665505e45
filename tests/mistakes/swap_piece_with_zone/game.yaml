format: 1
game: demo
players: 2
cards:
  ant: {count: 4, starts_in: market}
zones:
  market: {}
  hand: {per: player}
values:
  score: size of hand
phases:
  game: {effect: do turn}
  turn:
    per: player
    effect: |
      choose a card in hand: swap card with market
