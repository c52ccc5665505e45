format: 1
game: demo
cards: ../../cards.csv
