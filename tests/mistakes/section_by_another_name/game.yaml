format: 1
game: demo
kinds:
  card: {starts_in: deck}
decks:
  deck: {visible: nobody}
