change:
  pump: {price: 5}
