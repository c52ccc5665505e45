format: 1
game: demo
kinds:
  shop:
    fields: {price: number}
  event:
cards: cards.csv
