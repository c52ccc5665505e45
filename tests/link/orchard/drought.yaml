module: drought
excludes: [frost]
change:
  bean: {price: 7}
