format: 1
game: demo
kinds:
  land: {is: tile, sides: [field, road]}
tiles:
  bend: {kind: land, sides: [road, road, field]}
  straight: {kind: land, sides: [road, field, raod, field]}
boards:
  valley: {cells: growing squares}
