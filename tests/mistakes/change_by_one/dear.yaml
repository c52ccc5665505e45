module: dear
change:
  bakery: {price: +1}
