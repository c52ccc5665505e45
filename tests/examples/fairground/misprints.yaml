format: 1
module: misprints
corrects: yes
change:
  carousel: {price: 4}
