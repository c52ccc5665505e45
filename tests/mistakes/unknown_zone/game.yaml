format: 1
game: demo
kinds:
  card: {starts_in: pile}
cards:
  gift:
  theft:
zones:
  deck:
