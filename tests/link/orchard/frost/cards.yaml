cards:
  leek: {kind: crop, season: winter, price: 3, chill: 1}
