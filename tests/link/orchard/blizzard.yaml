module: blizzard
requires: frost
source: rulebook
change:
  bean: {price: 4, effect: gain 2 coins}
remove: [pear]
