format: 1
game: demo
kinds:
  resource:
    fields:
      category: [water, heat]
      price: number
cards:
  pump:
    category: heat
    price: 3
