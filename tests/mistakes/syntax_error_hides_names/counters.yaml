counters:
  coins: {per: player
