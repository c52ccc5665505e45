format: 1
game: demo
kinds:
  resource:
    fields:
      category: [water, heat]
      pirce: number
cards:
  pump: {kind: resource, category: heat, price: 3}
  tap: {kind: resource, category: water, price: 1}
