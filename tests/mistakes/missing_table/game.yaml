format: 1
game: demo
cards: card.csv
values:
  most: copies of gift
