format: 1
game: demo
boards:
  country: {cells: places}
places:
  aster: {next_to: [brok]}
  brook: {neighbours: [aster]}
links:
  loop: {from: aster, to: aster}
