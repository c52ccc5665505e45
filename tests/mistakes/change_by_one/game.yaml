format: 1
game: demo
kinds:
  shop:
    fields: {price: number}
  event:
cards:
  bakery: {kind: shop, price: 3}
