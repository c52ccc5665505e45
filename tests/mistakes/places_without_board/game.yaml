format: 1
game: demo
places:
  aster: {next_to: [brook]}
  brook: {}
