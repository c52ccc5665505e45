format: 1
game: demo
kinds:
  shop:
    fields: {price: number}
  event:
cards:
  flood:
    kind: event
    text: Disaster: lose a turn
  bakery:
    kind: shop
    prise: 3
    text: Earn the # of loaves
