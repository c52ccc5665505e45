module: bust
change:
  pump: {price: 1}
