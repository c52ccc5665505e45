format: 1
game: demo
kinds:
  resource:
    fields:
      category: [water, heat]
      price: number
cards:
  pump:
    kind: resource
    category: heat
    price: 3
