format: 1
game: demo
kinds:
  card:
    fields:
      cost: {type: number, by: [wood, stone]}
cards:
  hut:
    cost: {wood:2}
