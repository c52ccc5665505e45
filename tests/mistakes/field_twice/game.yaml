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
    price: 3
    category: heat
    price: 4
