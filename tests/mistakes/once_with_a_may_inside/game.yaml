format: 1
game: demo
counters:
  coins: {per: player}
  gems: {per: player}
phases:
  game: {effect: do turn}
  turn: {per: player, effect: gain 1 coin}
rules:
  jeweller:
    effect: |
      once each turn:
        when coins increases:
          if coins > 2: may gain 1 gem
