format: 1
game: demo
kinds:
  house: {is: tile}
cards:
  hut: {kind: house}
