# These are only for printing. In play, money is a counter and the bank never runs out.
source: {status: assumed, note: No report gives the coins of the box.}

tokens:
  one_dollar: {name: $1 coin, count: 40, icon: coin, color: "#c9a227"}
  five_dollars: {name: $5 coin, count: 20, icon: coin, color: "#4c9a5b"}
