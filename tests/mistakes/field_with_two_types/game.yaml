format: 1
game: demo
kinds:
  resource:
    fields:
      category: [water, heat]
      price: number
  event:
    fields:
      price: truth
