module: frost
corrects: X
change:
  bean: {price: 1 000, season: SUMMER}
