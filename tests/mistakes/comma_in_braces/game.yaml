format: 1
game: demo
cards:
  gift: {flavor: Smile, then wave}
