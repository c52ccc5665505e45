format: 1
game: demo
kinds:
  resource:
    fields:
      category: [water, heat]
      price: int
cards:
  pump:
    kind: resource
    category: heat
    price: 3
