module: boom
change:
  pupm: {price: 5}
