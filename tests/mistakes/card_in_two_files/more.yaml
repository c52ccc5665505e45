cards:
  gift: {name: Present}
