module: boom
change:
  pump: {price: 5}
